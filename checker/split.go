package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A section is the statements of one game.
type section struct {
	statements []grammar.Statement
	heading    *grammar.Game // if it has one
	grids      []*grammar.Grid
	rallied    bool // it has marks or rallies in log form
	eventful   bool // it has more than a header, a heading and empty grids
}

// split parts the statements into games, leaving out grids that were left blank.
func (c *checker) split(statements []grammar.Statement) []section {
	sections := make([]section, 0, 5)
	var open section
	start := 0
	next := func(at int) {
		// A line-up just above a game's heading speaks of that game.
		for at > start && isHeaderLine(statements[at-1]) {
			at--
		}
		if open.statements = statements[start:at]; open.eventful || open.heading != nil && open.grids == nil {
			sections = append(sections, open)
		} else if len(sections) == 0 {
			at = start // keep the match's header with its first game
		}
		open, start = section{}, at
	}
	for i, s := range statements {
		switch s := s.(type) {
		case *grammar.Game:
			if open.heading != nil || open.grids != nil || open.rallied || open.eventful && len(sections) > 0 {
				next(i)
			}
			open.heading = s
		case *grammar.Grid:
			if open.rallied || c.hasBothTeams(open.grids) {
				next(i)
			}
			open.grids = append(open.grids, s)
			open.eventful = open.eventful || s.Damaged || slices.ContainsFunc(s.Rows, func(row grammar.GridRow) bool { return len(row.Cells) > 0 })
		case *grammar.Write, *grammar.Rally:
			open.rallied, open.eventful = true, true
		case *grammar.At, *grammar.Score, *grammar.NextServer:
			open.eventful = true
		case *grammar.Event:
			// "first server" above a blank grid does not make it a game.
			open.eventful = open.eventful || s.Kind != grammar.Winner && (s.Kind != grammar.FirstServer || open.grids == nil)
			open.rallied = open.rallied || s.Kind == grammar.GameTo || s.Kind == grammar.ExtraPoint
		case *grammar.Unreadable:
			open.eventful = open.eventful || s.Meant != nil
		}
	}
	open.statements = statements[start:]
	switch {
	case open.eventful || open.heading != nil && open.grids == nil:
		sections = append(sections, open)
	case len(sections) > 0:
		c.noteClaims(open.statements, len(sections)-1)
	}
	return sections
}

func isHeaderLine(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Roster, *grammar.Setting, *grammar.Note:
		return true
	}
	return false
}

// hasBothTeams reports whether a game's grids are complete, so that a further
// header row starts a new game.
func (c *checker) hasBothTeams(grids []*grammar.Grid) bool {
	var seen [mark.B + 1]bool
	rows := 0
	for _, grid := range grids {
		for i := range grid.Rows {
			label := &grid.Rows[i].Label
			seen[label.Row.Team()], seen[c.identify(label, mark.NoTeam).Team()] = true, true
			rows++
		}
	}
	return seen[mark.A] && seen[mark.B] || rows > c.engine.Players+1 || len(grids) > 1
}

// span returns where to report what concerns the game as a whole.
func (s *section) span() grammar.Span {
	if s.heading != nil {
		return s.heading.Span
	}
	for _, statement := range s.statements {
		if isStep(statement) {
			return statement.Extent()
		}
	}
	return s.statements[len(s.statements)-1].Extent()
}
