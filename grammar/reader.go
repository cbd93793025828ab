package grammar

import (
	"fmt"
	"slices"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// A reader takes a source through the stages: the page's rows, then the grids
// among them, and then the lines of a log. What lies between play is a passage,
// which is read for facts.
type reader struct {
	source      *Source
	page        *page.Page
	sheet       *Sheet
	onlyPlay    bool // it is a proposed line, and so never a remark
	isThorough  bool // it takes no short cut
	isBelowZero bool // some game starts there
	err         error
	names       names
	above       *names // that the top of the tab lists, once they have been asked for
	notation    notation
	facts       fact.Reader
	finder      grid.Finder
	rows        []page.Row
	entries     []entry // of the passage in hand
	cells       []Cell  // of the plain grid in hand
	statements  []Statement
	doubts      []doubt
	counts      counts

	tab  tabState
	game gameState
}

// tabState is what holds for one tab, or for the whole of a text.
type tabState struct {
	heading   *Game // from its name, until there is play to head
	unsaved   []Span
	isSummary bool // other tabs have the play
}

// gameState is the game that was last begun.
type gameState struct {
	number    int // as its heading gives it, or by counting
	isHeaded  bool
	form      form // of its last play on this tab
	hasPlayed bool // any game has

	isAwarded   bool // which is all the play that it needs
	isCalledSet bool // by its heading
}

// A form is a way to record play.
type form uint8

const (
	noPlay form = iota
	logForm
	gridForm
)

// counts are kept for the limits.
type counts struct{ rows, prose, games, inGame, inPassage, unread, unreadInMatch int }

var readers = sync.Pool{New: func() any { return new(reader) }}

func newReader(source *Source) *reader {
	r := readers.Get().(*reader)
	r.source, r.page, r.sheet = source, &source.page, &Sheet{Source: source}
	r.notation.source, r.notation.names = source, &r.names
	r.facts = fact.Reader{Page: r.page, IsName: r.names.knows}
	r.finder.Page, r.finder.Facts = r.page, &r.facts
	r.finder.IsStatement, r.finder.IsPlay, r.finder.IsListed = r.notation.isStatement, r.notation.isPlay, r.isListedAbove
	return r
}

// release keeps the buffers for the next sheet, unless this one made them huge.
func (r *reader) release() {
	const mostKept = 1 << 12
	if cap(r.rows) > mostKept || cap(r.statements) > 4*mostKept {
		return
	}
	clear(r.statements)
	clear(r.entries[:cap(r.entries)])
	r.notation.budget.Reset()
	*r = reader{
		cells:      r.cells,
		rows:       r.rows[:0],
		entries:    r.entries[:0],
		statements: r.statements[:0],
		notation:   notation{scanner: scanner{tokens: r.notation.tokens}, budget: r.notation.budget, kinds: r.notation.kinds},
		finder:     grid.Finder{Buffers: r.finder.Buffers},
	}
	readers.Put(r)
}

func (r *reader) read() (*Sheet, error) {
	defer r.release()
	if r.source.tabs != nil {
		r.readWorkbook()
	} else if r.isThorough || !r.readPlain() {
		r.readBlocks(r.findBlocks(page.Span{End: len(r.page.Text)}, false))
	}
	if r.err != nil {
		return nil, r.err
	}
	r.settleDoubts()
	if r.notation.hasMinus || r.isBelowZero {
		r.settleDashes()
	}
	r.keepLostComments()
	r.sheet.Statements = slices.Clone(r.statements)
	return r.sheet, nil
}

// findBlocks takes a part of the page as far as its grids.
func (r *reader) findBlocks(part page.Span, hidden bool) []grid.Block {
	r.rows, r.above = r.rows[:0], nil
	for row := range r.page.Rows(part) {
		r.counts.rows++
		switch {
		case row.Len() > page.MaxRowSize && hidden:
			continue
		case row.Len() > page.MaxRowSize:
			r.refuse(Span(row.Span), "the line is longer than the limit of %d KiB", page.MaxRowSize>>10)
		case r.counts.rows > maxRows:
			r.refuse(Span(row.Span), "the file has more lines than the limit of %d", maxRows)
		}
		if r.err != nil {
			return nil
		}
		r.rows = append(r.rows, row)
	}
	r.finder.Found = func(grid.Label) {}
	if !hidden {
		r.readComments(r.rows)
		r.finder.Found = func(label grid.Label) {
			r.names.learn(label.Name)
			r.names.learn(label.Club)
		}
	}
	blocks := r.finder.Find(r.rows)
	if limit := r.finder.Spent(); limit != "" && r.err == nil {
		r.err = fmt.Errorf("the file has more %s", limit)
	}
	return blocks
}

// isListedAbove looks for a name in the line-ups at the top, before they have been read in their turn.
func (r *reader) isListedAbove(name string) bool {
	const headerRows = 32
	if r.above != nil {
		return r.above.isListed(name)
	}
	r.above = new(names)
	for _, row := range r.rows[:min(len(r.rows), headerRows)] {
		for _, s := range r.notation.read(row.Span).statements {
			if roster, ok := s.(*Roster); ok {
				r.above.listRoster(roster)
			}
		}
	}
	return r.above.isListed(name)
}

// readBlocks reads the play of a tab, and each passage when the play after it is reached.
func (r *reader) readBlocks(blocks []grid.Block) {
	r.game.form = noPlay
	start := 0
	for i := 0; i < len(blocks) && !r.isDone(); i++ {
		block := &blocks[i]
		switch {
		case block.Kind == grid.Marks:
			r.readPassage(blocks[start:i], gridForm, block.Grid)
			r.addGrid(block.Grid)
		case block.Kind == grid.Listed:
			r.readPassage(blocks[start:i], logForm, block.Grid)
			r.addListed(block.Grid)
		case block.Kind == grid.Text && r.isLogLine(block.Span, start == i):
			if start < i || r.game.form != logForm {
				r.readPassage(blocks[start:i], logForm, nil)
				r.notation.read(block.Span)
			}
			r.listRosters(r.notation.statements)
			r.commit(&r.notation.parsed)
			r.game.form = logForm
		case r.isPastPassage(i - start):
			r.refuse(Span(block.Span), "there are more lines without play than the limit of %d", maxPassage)
		default:
			continue
		}
		start = i + 1
	}
	if r.source.tabs == nil {
		r.facts.HasNoPlay = start == 0 && !r.onlyPlay
	}
	if !r.isDone() {
		r.readPassage(blocks[start:], noPlay, nil)
	}
	r.checkBudgets()
}

// isPastPassage counts the line that was last scanned, if it is more than a comment.
func (r *reader) isPastPassage(since int) bool {
	if since == 0 {
		r.counts.inPassage = 0
	}
	r.counts.inPassage += min(len(r.notation.tokens), 1)
	return r.counts.inPassage > maxPassage
}

func (r *reader) isDone() bool {
	isGarbled := r.counts.unreadInMatch > MaxFindings || r.counts.unread > maxUnread
	return r.err != nil || isGarbled || r.facts.Spent() || r.notation.budget.Spent()
}

func (r *reader) checkBudgets() {
	if r.err == nil && (r.facts.Spent() || r.notation.budget.Spent()) {
		r.err = fmt.Errorf("the file has more words of prose than the limit of %d", shape.MaxWords)
	}
}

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
		r.counts.games, r.counts.inGame, r.counts.unreadInMatch = 0, 0, 0 // the checker knows where a match ends, and holds it to the limit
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
	r.isBelowZero = r.isBelowZero || goesBelowZero(s)
	r.counts.inGame++
	switch {
	case r.counts.inGame > MaxStatements+1: // the game line is not one of its statements
		r.refuse(s.Extent(), "a game has more statements than the limit of %d", MaxStatements)
	case len(r.statements) == maxFileStatements:
		r.refuse(s.Extent(), "the file has more statements than the limit of %d", maxFileStatements)
	}
	r.statements = append(r.statements, s)
}

func (r *reader) startGame(g *Game) {
	r.game.number++
	if !g.Next {
		r.game.number = g.Number
	}
	r.game.isHeaded, r.game.form, r.tab.heading = true, noPlay, nil
	r.game.isCalledSet = g.Start < g.End && r.page.Text[g.Start]|0x20 == 's' && r.page.Text[g.End-1] <= '9'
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
		}
		if len(r.names.listed) > maxNames {
			r.refuse(s.Extent(), "the file lists more names than the limit of %d", maxNames)
		}
	}
}
