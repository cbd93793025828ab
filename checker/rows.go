package checker

import (
	"fmt"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A gridRow is a row of a grid, with the grid that it is in.
type gridRow struct {
	*grammar.GridRow
	grid *grammar.Grid
}

// gatherGrid pushes a game's grid and then its cells, row by row.
func (c *checker) gatherGrid(g *game) {
	c.placeRows(g)
	at := len(c.items)
	c.push(g.grids[0], search.Item{Kind: search.Grid})
	for row, typed := range g.rows {
		for i := 0; typed.GridRow != nil && i < len(typed.Cells); i++ {
			cell := &typed.Cells[i]
			c.pushMark(typed.grid, cell, mark.Row(row), cell.Value, min(cell.Col, grammar.MaxColumn+1))
		}
	}
	c.items[at].Len = len(c.items) - at - 1
}

// placeRows decides whose each row is. A row with a faulty label gets the
// place that is left over, so that its marks are not blamed as well.
func (c *checker) placeRows(g *game) {
	var strays []gridRow
	for _, grid := range g.grids {
		g.unsearchable = g.unsearchable || grid.Damaged
		for i := range grid.Rows {
			typed := gridRow{&grid.Rows[i], grid}
			row := c.identify(&typed.Label, mark.NoTeam)
			if typed.Label.Name == "" && typed.Label.Row.Player() == 0 && g.rows[row].GridRow != nil {
				row = typed.Label.Row
			}
			if typed.Label.Name != "" && typed.Label.Row == mark.NoRow && (row == mark.NoRow || g.rows[row].GridRow != nil) {
				row = c.namesake(g, typed.Label.Name)
			}
			mismatched := typed.Label.Row != mark.NoRow && typed.Label.Row.Team() != row.Team()
			if row == mark.NoRow || mismatched || g.rows[row].GridRow != nil {
				strays = append(strays, typed)
			} else {
				g.rows[row] = typed
			}
		}
	}
	for _, typed := range strays {
		c.placeStray(g, typed)
	}
}

// namesake returns the first player with exactly this name who has no row yet.
func (c *checker) namesake(g *game, name string) mark.Row {
	for row := mark.A1; row <= mark.B2; row++ {
		if c.roster.folded[row] == grammar.Fold(name) && g.rows[row].GridRow == nil {
			return row
		}
	}
	return mark.NoRow
}

func (c *checker) placeStray(g *game, typed gridRow) {
	label := &typed.Label
	named := c.identify(label, mark.NoTeam)
	if label.Name != "" && label.Row == mark.NoRow && len(typed.Cells) == 0 && named == mark.NoRow && c.hasAllRows(g) {
		c.add(Syntax, "", label.Span, quote(label.Name)+" is not a player's row, a mark or an event; put # before a remark")
		return
	}
	switch {
	case named == mark.NoRow:
		c.blameStranger(label)
	case label.Row != mark.NoRow && label.Row.Team() != named.Team():
		c.add(UnknownPlayer, "", label.Span, fmt.Sprintf("%s plays for %s, but this row is labelled %s", c.name(named), named.Team(), label.Row))
	default:
		c.add(UnknownPlayer, "", label.Span, fmt.Sprintf("%s has a row already in this game", c.name(named)))
	}
	var names []string
	for row := mark.A1; row <= mark.B2; row++ {
		names = append(names, c.roster.Of(row))
	}
	guess := c.roster.find(nearest(label.Name, names), mark.NoTeam)
	for _, row := range []mark.Row{label.Row, named, named.Partner(), guess, mark.A1, mark.A2, mark.B1, mark.B2} {
		if row.Player() != 0 && row.Player() <= c.engine.Players && g.rows[row].GridRow == nil {
			g.rows[row] = typed
			return
		}
	}
	g.unsearchable = g.unsearchable || len(typed.Cells) > 0
}

func (c *checker) hasAllRows(g *game) bool {
	for row := mark.A1; row <= mark.B2; row++ {
		if row.Player() <= c.engine.Players && g.rows[row].GridRow == nil {
			return false
		}
	}
	return true
}

// rowsFor returns the typed rows where a mark would go. An X follows the habit
// of the game's other Xs: the team's own row, both players' rows, or one.
func (g *game) rowsFor(m mark.Mark) []mark.Row {
	upper, lower := g.pair(m.Row.Team())
	if m.Value != mark.X || g.rows[m.Row].GridRow != nil {
		upper, lower = m.Row, mark.NoRow
	} else if inUpper, inLower := g.xHabit(); inLower > 2*inUpper {
		upper = mark.NoRow
	} else if 2*inLower <= inUpper {
		lower = mark.NoRow
	}
	var rows []mark.Row
	for _, row := range []mark.Row{upper, lower} {
		if g.rows[row].GridRow != nil {
			rows = append(rows, row)
		}
	}
	return rows
}

// pair returns a team's player rows in the order typed.
func (g *game) pair(team mark.Team) (upper, lower mark.Row) {
	upper, lower = team.First(), team.First().Partner()
	if g.rows[upper].GridRow == nil || g.rows[lower].GridRow != nil && g.rows[lower].Start < g.rows[upper].Start {
		return lower, upper
	}
	return upper, lower
}

func (g *game) xHabit() (inUpper, inLower int) {
	xs := func(row mark.Row) (n int) {
		for i := 0; g.rows[row].GridRow != nil && i < len(g.rows[row].Cells); i++ {
			if g.rows[row].Cells[i].Value == mark.X {
				n++
			}
		}
		return n
	}
	for team := mark.A; team <= mark.B; team++ {
		upper, lower := g.pair(team)
		inUpper, inLower = inUpper+xs(upper), inLower+xs(lower)
	}
	return inUpper, inLower
}

// slot returns the cell where a mark belongs, or the header row if its row was
// not typed.
func (g *game) slot(m mark.Mark) grammar.Span {
	if rows := g.rowsFor(m); rows != nil {
		typed := g.rows[rows[0]]
		return typed.grid.Slot(typed.GridRow, m.Col)
	}
	return g.grids[0].Span
}
