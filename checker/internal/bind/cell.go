package bind

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A cell is the origin of an item in a grid: one of its cells, or the whole of it.
type cell struct {
	game *Game
	item int
	ref
}

func (c cell) written() mark.Mark { return c.game.Items[c.item].Mark }

func (c cell) Field(search.Fields) grammar.Span { return c.Span() }

func (c cell) Gap(due mark.Mark) grammar.Span { return c.game.slot(due) }

func (c cell) Terms(due mark.Mark) Terms {
	say := func(m mark.Mark) string {
		return fmt.Sprintf("%s in column %d", phrase.Of(&c.game.Match).Mark(m), m.Col)
	}
	written := c.written()
	terms := Terms{Place: say(written), Due: say(due), Rewrite: "change it to " + say(due)}
	if search.Diff(written, due) == search.Column {
		terms.Rewrite = fmt.Sprintf("move it to column %d", due.Col)
	}
	return terms
}

func (c cell) Rewrite(due mark.Mark) []grammar.Edit { return c.game.change(c.cells(), due) }
func (c cell) Insert(due mark.Mark) []grammar.Edit  { return c.game.change(nil, due) }
func (c cell) Remove() []grammar.Edit               { return c.game.change(c.cells()) }
func (c cell) Swap() []grammar.Edit                 { return nil }

// Shift moves this cell and the rest of its row by one column, if all of them were read and none is overwritten.
func (c cell) Shift(by int) []grammar.Edit {
	from := c.written()
	row := c.game.rows[from.Row]
	isInTheWay := func(other grammar.Cell) bool {
		return other.Flaw != grammar.NoFlaw || other.Col == from.Col+by && by < 0
	}
	if !isOneColumn(by) || slices.ContainsFunc(row.Cells, isInTheWay) {
		return nil
	}
	return row.grid.Shift(row.GridRow, from.Col, by)
}

func isOneColumn(by int) bool { return by == 1 || by == -1 }

// cells returns the cells of the item: one, or each that an X is written in.
func (c cell) cells() (cells []mark.Mark) {
	at := c.written()
	for i := range c.game.Items {
		m := c.game.Items[i].Mark
		isSameX := at.Value == mark.X && m.Value == mark.X && m.Col == at.Col && m.Row.Team() == at.Row.Team()
		if i == c.item || isSameX {
			cells = append(cells, m)
		}
	}
	return cells
}

// Respell puts a mark in place of a look-alike.
func (c cell) Respell(fit mark.Mark) []grammar.Edit {
	if typed := strings.Trim(c.game.Source().Text(c.Span()), `"`); strings.EqualFold(asL.Replace(typed), fit.Value.String()) {
		return c.Rewrite(fit)
	}
	return nil
}

// asL reads the characters that are typed for an L because they look like an l.
var asL = strings.NewReplacer("1", "L", "I", "L", "i", "L")

// A refilling is the new values of some cells, by row and column.
type refilling [mark.TeamB + 1]map[int]mark.Value

func (r *refilling) set(row mark.Row, col int, value mark.Value) {
	if r[row] == nil {
		r[row] = map[int]mark.Value{}
	}
	r[row][col] = value
}

// refill returns the edits that give some cells their new values, or none unless all can be made.
func (g *Game) refill(r *refilling) (edits []grammar.Edit) {
	for row, values := range r {
		if values != nil && !g.HasRow(mark.Row(row)) {
			return nil
		}
	}
	for _, grid := range g.Grids {
		own := map[*grammar.GridRow]map[int]mark.Value{}
		for row, values := range r {
			if values != nil && g.rows[row].grid == grid {
				own[g.rows[row].GridRow] = values
			}
		}
		made := grid.Set(own)
		if made == nil && len(own) > 0 {
			return nil
		}
		edits = append(edits, made...)
	}
	return edits
}

// change returns the edits that rub some cells out and write some marks. There
// are none if that would overwrite anything else.
func (g *Game) change(rubbed []mark.Mark, written ...mark.Mark) []grammar.Edit {
	var values refilling
	for _, old := range rubbed {
		values.set(old.Row, old.Col, mark.Blank)
	}
	for _, m := range written {
		rows := g.rowsFor(m)
		if m.Value == mark.X && len(rubbed) > 1 && rubbed[0].Row.Team() == m.Row.Team() {
			rows = []mark.Row{rubbed[0].Row, rubbed[1].Row}
		}
		if len(rows) == 0 {
			return nil
		}
		for _, row := range rows {
			_, cleared := values[row][m.Col]
			if !cleared && slices.ContainsFunc(g.rows[row].Cells, func(other grammar.Cell) bool { return other.Col == m.Col }) {
				return nil
			}
			values.set(row, m.Col, m.Value)
		}
	}
	return g.refill(&values)
}
