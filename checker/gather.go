package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An origin is where one of the search's items was written.
type origin struct {
	statement grammar.Statement
	cell      *grammar.Cell // for a cell of a grid
}

func (o *origin) span() grammar.Span {
	if o.cell != nil {
		return o.cell.Span
	}
	return o.statement.Extent()
}

// A game is a section on its way through the search.
type game struct {
	*section
	rows     [mark.TeamB + 1]gridRow
	suspects []int // items that name a stranger, or a player and the wrong team
	reading  *search.Reading

	murky        bool // a line that could not be used may have been any play
	unsearchable bool // a fault leaves too little to go on
}

// mostMarks is well past the longest legal game. Whatever follows so many is
// play after the game, or lost among other faults, and need not be looked at.
const mostMarks = 5 * grammar.MaxColumn

// gather turns a section's statements into the search's items.
func (c *checker) gather(section *section) *game {
	g := &game{section: section}
	c.items, c.origins = c.items[:0], c.origins[:0]
	plays := 0
	for _, s := range section.statements {
		if isRallyOrMark(s) {
			if plays++; plays > mostMarks {
				break
			}
		}
		switch s := s.(type) {
		case *grammar.Write:
			row, sure := c.writer(s)
			if !sure {
				g.suspects = append(g.suspects, len(c.items))
			}
			c.pushMark(s, nil, row, s.Value, s.Col)
		case *grammar.Grid:
			if len(section.grids) > 0 && s == section.grids[0] { // not a blank one from above the game
				c.gatherGrid(g)
			}
		case *grammar.Unreadable:
			c.gatherUnreadable(g, s)
		case *grammar.Roster:
			c.gatherOrder(g, s)
		default:
			c.gatherOther(g, s)
		}
	}
	return g
}

func (c *checker) push(s grammar.Statement, item search.Item) {
	c.items, c.origins = append(c.items, item), append(c.origins, origin{statement: s})
}

// pushMark fills its item in place, which matters at a million marks a run.
func (c *checker) pushMark(s grammar.Statement, cell *grammar.Cell, row mark.Row, value mark.Value, col int) {
	c.items, c.origins = append(c.items, search.Item{}), append(c.origins, origin{s, cell})
	item := &c.items[len(c.items)-1]
	item.Mark.Row, item.Mark.Value, item.Mark.Col = row, value, col
	if value == mark.Blank {
		item.Kind = search.Blot
	}
}

// gatherOrder binds a team to the order listed at the top of a game (S5). The
// match's own header binds game 1 only, which startGame has seen to.
func (c *checker) gatherOrder(g *game, r *grammar.Roster) {
	aboveGame := len(c.items) == 0 && (g.heading == nil || r.Start < g.heading.Start)
	if aboveGame && (len(c.report.Games) == 0 || slices.Contains(c.namings, r)) {
		return
	}
	order := engine.Event{Kind: engine.Order, Row: c.leader(r)}
	switch {
	case order.Row == mark.NoRow:
	case len(c.items) == 0 || g.grids != nil:
		c.state, _ = c.engine.Step(c.state, order)
	case order.Row.Player() == 2: // further down, a line-up in its first order only names the players
		c.push(r, search.Item{Kind: search.Event, Event: order})
	}
}

func (c *checker) gatherUnreadable(g *game, u *grammar.Unreadable) {
	if g.heading != nil && u.Start < g.heading.Start {
		return
	}
	g.murky = true
	g.unsearchable = g.unsearchable || c.startsWith(u, "at")
	if len(u.Meant) < 2 {
		c.push(u, search.Item{Kind: search.Blot})
		return
	}
	c.push(u, search.Item{Kind: search.Blot, Len: len(u.Meant)})
	for _, s := range u.Meant {
		item := search.Item{Kind: search.Blot}
		if rally, ok := s.(*grammar.Rally); ok && rally.Winner.Row != mark.NoRow {
			item = search.Item{Kind: search.Rally, Winner: rally.Winner.Row.Team()}
		}
		c.push(u, item)
	}
}

func (c *checker) gatherOther(g *game, s grammar.Statement) {
	item, stranger, ok := c.item(s)
	_, isAt := s.(*grammar.At)
	switch {
	case stranger != nil:
		c.blameStranger(stranger)
		g.murky, g.unsearchable = true, g.unsearchable || isAt
		if _, isRally := s.(*grammar.Rally); isRally || eventKind(s) == grammar.ExtraPoint {
			c.push(s, search.Item{Kind: search.Blot})
		}
	case ok:
		if _, refusal := c.engine.Step(c.state, item.Event); isAt && refusal != "" {
			c.addFinding(c.refused(s, &c.state, refusal))
			g.unsearchable = true
		}
		c.push(s, item)
	}
}

// blameStranger reports a name once, however often it is used: a slip in the
// roster is still one slip.
func (c *checker) blameStranger(who *grammar.Who) *Finding {
	key := grammar.Fold(who.String())
	if c.blamedNames[key] || len(c.blamedNames) > grammar.MaxFindings {
		return &Finding{}
	}
	if c.blamedNames == nil {
		c.blamedNames = map[string]bool{}
	}
	c.blamedNames[key] = true
	return c.addFinding(c.stranger(who))
}
