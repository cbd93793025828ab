// Package divide sorts a match's statements into games.
package divide

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Game is the statements of one game.
type Game struct {
	Statements []grammar.Statement
	Heading    *grammar.Game // if it has one
	Grids      []*grammar.Grid
	Columns    *grammar.Grid // the names, if it is on a vertical sheet
	Eventful   bool          // it has more than a header, a heading and empty grids

	hasLoggedPlay bool // it has marks or rallies in log form
	hasPlay       bool // it has those, or marks in a grid
}

// A Stated is a statement about whole games, with where it stands among them.
type Stated struct {
	grammar.Statement
	Game int // the index of the game that it is in or under

	Above   bool // none of that game's play comes before it
	Before  bool // some of that game's play comes after it
	Headed  bool // the game's heading comes before it
	Number  int  // the number in the heading above it, if any
	InBlank bool // it is by a grid that was left blank, and Game is the last before that
}

// Games separates a match into its games, leaving out grids that were left blank.
func Games(statements []grammar.Statement, players *roster.Roster) (games []Game, stated []Stated) {
	statements = withoutScoredHeadings(statements)
	d := divider{statements: statements, games: make([]Game, 0, 5)}
	for i, s := range statements {
		if d.startsGame(s, players) {
			d.close(HeaderStart(statements, d.start, i))
		}
		d.note(s)
	}
	d.close(len(statements))
	return d.games, d.stated
}

type divider struct {
	statements []grammar.Statement
	games      []Game
	stated     []Stated

	open      Game
	start     int // the index of the open game's first statement
	ownStated int // the index in stated of the first that is the open game's
}

func (d *divider) startsGame(s grammar.Statement, players *roster.Roster) bool {
	switch open := &d.open; s.(type) {
	case *grammar.Game:
		return open.Heading != nil || open.hasTable() || open.hasLoggedPlay // above the first heading, events are the first game's
	case *grammar.Grid:
		return open.hasLoggedPlay || open.Columns != nil || hasBothTeams(open.Grids, players)
	}
	return false
}

// HeaderStart returns where the header lines just above a statement start, going back no further than least.
// Such lines speak of the game below them.
func HeaderStart(statements []grammar.Statement, least, at int) int {
	for at > least && isHeaderLine(statements[at-1]) {
		at--
	}
	return at
}

func isHeaderLine(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Roster, *grammar.Setting, *grammar.Note, *grammar.Format,
		*grammar.Side, *grammar.Match, *grammar.Unchecked, *grammar.Step:
		return true
	}
	return false
}

// close ends the open game before a statement. A blank game is dropped, and what is stated in it goes to the game before.
func (d *divider) close(end int) {
	d.open.Statements = d.statements[d.start:end]
	switch {
	case d.open.Eventful || d.open.Heading != nil && !d.open.hasTable():
		d.games = append(d.games, d.open)
	case len(d.games) == 0:
		end = d.start // keep the match's header with its first game
	default:
		for i := range d.stated[d.ownStated:] {
			s := &d.stated[d.ownStated+i]
			*s = Stated{Statement: s.Statement, Game: len(d.games) - 1, InBlank: true, Number: d.numberIfWithin(*s)}
		}
	}
	d.open, d.start, d.ownStated = Game{}, end, len(d.stated)
}

// numberIfWithin returns the number of a blank game, if a statement stands in its heading or beside its rows, and not under it.
func (d *divider) numberIfWithin(s Stated) int {
	grids := d.open.Grids
	if grids == nil || len(grids[len(grids)-1].Rows) == 0 {
		return 0
	}
	rows := grids[len(grids)-1].Rows
	if s.Extent().Start > rows[len(rows)-1].End {
		return 0
	}
	return s.Number
}

func (d *divider) note(statement grammar.Statement) {
	open := &d.open
	switch s := statement.(type) {
	case *grammar.Write, *grammar.Rally:
		open.hasLoggedPlay = true
		d.notePlay()
	case *grammar.Game:
		open.Heading = s
	case *grammar.Grid:
		if s.Vertical {
			open.Columns = s
			break
		}
		open.Grids = append(open.Grids, s)
		if s.Damaged || hasMarks(s) {
			d.notePlay()
		}
	case *grammar.At, *grammar.NextServer:
		open.Eventful = true
	case *grammar.Score:
		d.noteUnlessByTable()
	case *grammar.Result:
		d.noteStated(s)
	case *grammar.Outcome:
		if !s.OfTie {
			d.noteStated(s)
		}
	case *grammar.Event:
		d.noteEvent(s)
	case *grammar.Unreadable:
		if s.Meant != nil {
			open.Eventful = true
		}
	}
}

func (d *divider) noteEvent(e *grammar.Event) {
	switch e.Kind {
	case grammar.Winner:
		d.noteStated(e)
	case grammar.GameTo, grammar.ExtraPoint:
		d.open.hasLoggedPlay = true
		d.notePlay()
	case grammar.FirstServer:
		d.noteUnlessByTable()
	default:
		d.open.Eventful = true
	}
}

// noteUnlessByTable notes a score or a first server. Either makes a game of a log, but not of a grid that was left blank.
func (d *divider) noteUnlessByTable() {
	if !d.open.hasTable() {
		d.open.Eventful = true
	}
}

func (d *divider) notePlay() {
	d.open.Eventful, d.open.hasPlay = true, true
	for i := len(d.stated) - 1; i >= d.ownStated && !d.stated[i].Before; i-- {
		d.stated[i].Before = true
	}
}

func (d *divider) noteStated(s grammar.Statement) {
	stated := Stated{Statement: s, Game: len(d.games), Above: !d.open.hasPlay, Headed: d.open.Heading != nil}
	if stated.Headed {
		stated.Number = d.open.Heading.Number
	}
	d.stated = append(d.stated, stated)
}

// hasMarks reports whether anything is written in a grid.
func hasMarks(grid *grammar.Grid) bool {
	return slices.ContainsFunc(grid.Rows, func(row grammar.GridRow) bool { return len(row.Cells) > 0 })
}

// hasBothTeams reports whether a game's grids are complete, so that a further
// header row starts a new game.
func hasBothTeams(grids []*grammar.Grid, players *roster.Roster) bool {
	if len(grids) != 1 {
		return len(grids) > 1 // each team may have its own row of numbers
	}
	rows := grids[0].Rows
	if grids[0].Damaged || len(rows) > players.Size+1 {
		return true
	}
	var seen [mark.B + 1]bool
	for i := range rows {
		label := &rows[i].Label
		seen[label.Row.Team()] = true
		seen[players.Identify(label, mark.NoTeam).Team()] = true
	}
	return seen[mark.A] && seen[mark.B]
}

func (g *Game) hasTable() bool { return g.Grids != nil || g.Columns != nil }

// Span returns where to report what concerns the game as a whole.
func (g *Game) Span() grammar.Span {
	if g.Heading != nil {
		return g.Heading.Span
	}
	if i := slices.IndexFunc(g.Statements, match.IsStep); i >= 0 {
		return g.Statements[i].Extent()
	}
	return g.Statements[len(g.Statements)-1].Extent()
}

// End returns where the game's record stops.
func (g *Game) End() grammar.Span {
	for _, s := range slices.Backward(g.Statements) {
		if grid, ok := s.(*grammar.Grid); ok && len(grid.Rows) > 0 {
			return grid.Rows[len(grid.Rows)-1].Label.Span
		}
		if _, isOutcome := s.(*grammar.Outcome); !isHeaderLine(s) && !isOutcome {
			return s.Extent()
		}
	}
	return g.Span()
}
