package grammar

import (
	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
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
	ambiguities []ambiguity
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
	inTextBlock   int // rows in the current text block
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
	r.ambiguities = append(r.ambiguities, line.ambiguities...)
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

func (r *reader) keepComment(comment Span) {
	if !comment.Empty() {
		r.sheet.Comments = append(r.sheet.Comments, comment)
	}
}

func goesBelowZero(statement Statement) bool {
	switch s := statement.(type) {
	case *Setting:
		return min(s.Starts[0].Points, s.Starts[1].Points) < 0
	case *Write:
		return s.Col < 0
	}
	return false
}
