package grammar

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A reader takes a source through the stages: its rows, the lines of a log among
// them, the layout of the other marks, and the accounting for any that are left.
// What lies between two pieces of play is a text block, which is read for facts.
type reader struct {
	source      *Source
	text        *table.Table
	parser      *syntax.Parser
	sheet       *Sheet
	onlyPlay    bool // the source is one proposed line, which is never a remark
	isBelowZero bool // some handicap or column is negative
	err         error
	names       names
	notation    notation
	facts       fact.Reader
	records     record.Reader
	marked      names          // the players who have marks, or are in a line-up
	level       fact.DetailKey // whether the last heading above a result named an event or a round
	sections    sections
	doubts      []doubt
	counts      counts
	headings    Span // of the last block of marks, which the next may share

	tab  tabState
	game gameState
}

// tabState is what holds for one tab, or for the whole of a text.
type tabState struct {
	heading   *Game // the game that the tab's name gives, until there is play for it to head
	isSummary bool  // other tabs have the play
}

// gameState is the game that was last begun.
type gameState struct {
	number    int   // as its heading gives it, or by counting
	heading   *Game // if it has one
	form      form  // of its last play on this tab
	hasPlayed bool  // this game or an earlier one has had play

	isAwarded   bool // a line such as "game to A" has decided it, so it needs no other play
	isCalledSet bool // its heading is "Set 2" rather than "Game 2"
}

// A form is a way to record play.
type form uint8

const (
	noPlay form = iota
	logForm
	gridForm
)

// counts are kept for the limits.
type counts struct {
	rows          int
	others        int // rows that are not lines of a log
	grids         int
	prose         int // bytes that were read for facts
	games         int // in the current match
	inGame        int // statements in the current game
	inPassage     int // rows in the current text block
	unread        int // unreadable statements
	unreadInMatch int
}

func newReader(source *Source, words Words) *reader {
	r := &reader{source: source, text: &source.text, sheet: &Sheet{Source: source}}
	r.parser, source.words = syntax.NewParser(source.text.Text, words), words
	r.notation = notation{source: source, names: &r.names, parser: r.parser}
	r.facts = fact.Reader{Page: r.text, Lexer: r.parser.Lexer, IsName: r.names.knows}
	r.records = record.Reader{Page: r.text, Lexer: r.parser.Lexer, HasMarks: r.marked.knows}
	return r
}

func (r *reader) read() (*Sheet, error) {
	if r.source.tabs != nil {
		r.readWorkbook()
	} else {
		r.readPage(r.layOut(Span{End: len(r.text.Text)}, &tabStart{}))
	}
	if r.err != nil {
		return nil, r.err
	}
	r.settleDoubts()
	r.settleDashes()
	slices.SortFunc(r.sheet.Comments, func(a, b Span) int { return a.Start - b.Start })
	return r.sheet, nil
}

// A page is a text, or one tab of a workbook, as far as its layout.
type page struct {
	rows   []layout.Row
	writes []*Write // for each row, its one mark if it is just that
	blocks []layout.Block
}

// layOut splits a part of the text into rows, and finds the lines of logs and the blocks of marks among them.
func (r *reader) layOut(part Span, tab *tabStart) *page {
	p := &page{rows: make([]layout.Row, 0, min(part.Len()/20, 1<<16))}
	for row := range r.text.Rows(part) {
		r.counts.rows++
		switch whole := row.Whole(); {
		case whole.Len() > table.MaxRowSize && tab.hidden:
			continue
		case whole.Len() > table.MaxRowSize:
			r.refuse(whole, "the line is longer than the limit of %d KiB", table.MaxRowSize>>10)
		case r.counts.rows > maxRows:
			r.refuse(whole, "the file has more lines than the limit of %d", maxRows)
		}
		if r.err != nil {
			return &page{}
		}
		p.rows = append(p.rows, layout.Row{Row: row})
	}
	r.findLog(p)
	if r.err != nil {
		return &page{}
	}
	p.blocks = r.account(layout.Read(r.text, r.parser, p.rows), p.rows, tab)
	if !tab.hidden {
		r.readComments(p.rows)
		r.learnLabels(p.blocks)
	}
	return p
}

// findLog notes which rows are marks or rallies by the grammar of a log.
func (r *reader) findLog(p *page) {
	const mostCells = 8 // more make a row of a table, which the layout has to see first
	p.writes = make([]*Write, len(p.rows))
	var cells []table.Cell
	for i := 0; i < len(p.rows) && r.err == nil; i++ {
		row := &p.rows[i]
		if row.Separator != table.Spaces {
			cells = r.text.Cells(cells[:0], row.Span, row.Separator)
			if len(cells) > 1 && (cells[len(cells)-1].To > mostCells || cells[len(cells)-1].To > len(cells)) {
				r.countOther(row.Span)
				continue
			}
		}
		line := r.notation.readPlay(row.Span)
		row.IsPlay = line != nil
		if !row.IsPlay {
			r.countOther(row.Span)
		} else if w, ok := line.statements[0].(*Write); ok && line.isPlain() {
			p.writes[i] = w
		}
	}
}

// countOther counts a row that is not a line of a log. Such rows have a lower limit, since they must be laid out.
func (r *reader) countOther(row Span) {
	r.counts.others += min(row.Len(), 1)
	if r.counts.others > MaxGridLines {
		r.refuse(row, "the file has more lines outside its logs than the limit of %d", MaxGridLines)
	}
}

// learnLabels makes the names in a page's grids known, since a summary may come before them.
func (r *reader) learnLabels(blocks []layout.Block) {
	for _, block := range blocks {
		for i := 0; block.Game != nil && i < len(block.Game.Seats); i++ {
			label := &block.Game.Seats[i].Label
			for _, name := range [...]string{label.Name, label.Club} {
				r.names.learn(name)
				r.marked.learn(name)
			}
		}
	}
}

// readPage reads the play of a page. Each text block is read when the play after it is reached.
func (r *reader) readPage(p *page) {
	r.game.form = noPlay
	r.sheet.Statements = slices.Grow(r.sheet.Statements, len(p.blocks))
	start := 0
	for i := 0; i < len(p.blocks) && !r.isDone(); i++ {
		block := &p.blocks[i]
		switch {
		case block.Game != nil:
			r.readPassage(p.blocks[start:i], formOf(block.Game), block.Game)
			r.addGame(block.Game)
		case p.writes[block.Index] != nil && start == i && r.game.form == logForm:
			r.add(p.writes[block.Index])
		case !block.IsPanel && r.isLogLine(block.Span):
			if start < i || r.game.form != logForm {
				r.readPassage(p.blocks[start:i], logForm, nil)
				r.notation.read(block.Span)
			}
			r.listRosters(r.notation.statements)
			r.commit(&r.notation.parsed)
			r.keepComment(r.notation.aside)
			r.game.form = logForm
		case r.isPastPassage(block, i-start):
			r.refuse(block.Span, "there are more lines without play than the limit of %d", maxPassage)
		default:
			continue
		}
		start = i + 1
	}
	if !r.isDone() {
		r.readPassage(p.blocks[start:], noPlay, nil)
	}
	if r.err == nil && r.isSpent() {
		r.err = fmt.Errorf("the file has more words of prose than the limit of %d", shape.MaxWords)
	}
}

func formOf(g *layout.Game) form {
	if g.Form == layout.Sequence && g.Problem.Reason == "" {
		return logForm
	}
	return gridForm
}

// isPastTextBlockLimit counts a row that has since others before it in its text block,
// and reports whether the block is now too long. Comments do not count.
func (r *reader) isPastPassage(block *layout.Block, since int) bool {
	if since == 0 {
		r.counts.inPassage = 0
	}
	r.counts.inPassage += min(block.Len(), 1)
	return r.counts.inPassage > maxPassage
}

// isDone reports whether reading should stop, because of an error or too much text that cannot be read.
func (r *reader) isDone() bool {
	isGarbled := r.counts.unreadInMatch > MaxFindings || r.counts.unread > maxUnread
	return r.err != nil || isGarbled || r.isSpent()
}

func (r *reader) isSpent() bool { return r.facts.Spent() || r.parser.Spent() || r.records.Spent() }

// refuse stops reading, because the text at span is past a limit.
func (r *reader) refuse(at Span, what string, limit int) {
	if r.err == nil {
		r.err = r.source.pastLimit(at, what, limit)
	}
}

// commit adds what a line of the notation says.
func (r *reader) commit(line *parsed) {
	if r.err == nil {
		r.err = line.err
	}
	r.doubts = append(r.doubts, line.doubts...)
	r.keepComment(line.comment)
	for _, s := range line.statements {
		r.add(s)
	}
}

// add appends a statement, and keeps count for the limits.
func (r *reader) add(s Statement) {
	switch s := s.(type) {
	case *Game:
		r.startGame(s)
	case *Grid, *Match, *Side, *Outcome:
		// A new match may start here. Only the checker knows for sure, so it enforces the limits too.
		r.counts.games, r.counts.inGame, r.counts.unreadInMatch = 0, 0, 0
	case *Unreadable:
		r.counts.unread++
		r.counts.unreadInMatch++
		if len(s.Meant) == 1 {
			if game, ok := s.Meant[0].(*Game); ok {
				r.startGame(game)
			}
		}
	}
	switch s := s.(type) {
	case *Event:
		r.game.isAwarded = r.game.isAwarded || s.Kind == GameTo
	case *Game, *Grid, *Match, *Note:
		r.game.isAwarded = false
	}
	r.sections.follow(s)
	r.isBelowZero = r.isBelowZero || goesBelowZero(s)
	r.counts.inGame++
	switch {
	case r.counts.inGame > MaxStatements+1: // the game line is not one of its statements
		r.refuse(s.Extent(), "a game has more statements than the limit of %d", MaxStatements)
	case len(r.sheet.Statements) == maxFileStatements:
		r.refuse(s.Extent(), "the file has more statements than the limit of %d", maxFileStatements)
	}
	r.sheet.Statements = append(r.sheet.Statements, s)
}

func (r *reader) startGame(g *Game) {
	r.game.number++
	if !g.Next {
		r.game.number = g.Number
	}
	r.game.heading, r.game.form, r.tab.heading = g, noPlay, nil
	r.game.isCalledSet = g.Start < g.End && r.text.Text[g.Start]|0x20 == 's' && r.text.Text[g.End-1] <= '9'
	if g.Number == 1 {
		r.counts.games, r.counts.unreadInMatch = 0, 0
	}
	r.counts.games++
	r.counts.inGame = 0
	if r.counts.games > MaxGames {
		r.refuse(g.Span, "a match has more games than the limit of %d", MaxGames)
	}
}

// listRosters makes the names of a line known, for the lines after it.
func (r *reader) listRosters(statements []Statement) {
	for _, s := range statements {
		if roster, ok := s.(*Roster); ok {
			r.names.listRoster(roster)
			r.marked.listRoster(roster)
		}
		if len(r.names.listed) > maxNames {
			r.refuse(s.Extent(), "the file lists more names than the limit of %d", maxNames)
		}
	}
}
