package checker

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// repair returns what undoes a slip of the pen. A slip in play has no repair,
// since the sheet is true to what happened.
func (c *checker) repair(g *game, step *search.Step) *Repair {
	if step.Item == len(c.items) {
		return nil
	}
	o, source := &c.origins[step.Item], c.sheet.Source
	write, _ := o.statement.(*grammar.Write)
	r := &Repair{Text: c.remedy(step)}
	switch step.Slip {
	case search.Miswritten:
		if o.cell != nil {
			r.Edits = g.change(c.cellsOf(step.Item), &step.Mark)
		} else if write != nil && !slices.Contains(g.suspects, step.Item) && c.canName(write, step.Mark.Row) {
			r.Edits = c.rewrite(write, step.Mark).Edits
		}
	case search.Missing, search.NoSlash:
		if !step.Mark.Value.IsServe() && (step.Slip == search.Missing || len(g.reading.Faults) == 1) {
			r.Edits = c.insertion(g, step)
		}
	case search.Extra, search.Repeated:
		if spare := step.Slip == search.Repeated || !c.items[step.Item].Mark.Value.IsServe(); spare && o.cell != nil {
			r.Edits = g.change(c.cellsOf(step.Item), nil)
		} else if spare && write != nil {
			r.Edits = []grammar.Edit{source.Remove(write)}
		}
	case search.Swapped:
		if _, fromApp := o.statement.(*grammar.Rally); !fromApp {
			r.Edits = source.Swap(o.statement, c.origins[step.Item+1].statement)
		}
	case search.Shifted:
		at := c.items[step.Item].Mark
		row := g.rows[at.Row]
		by := step.Mark.Col - at.Col
		plain := !slices.ContainsFunc(row.Cells, func(cell grammar.Cell) bool { return cell.Flaw != grammar.NoFlaw || cell.Col == at.Col+by && by < 0 })
		if plain && by*by == 1 && c.shifts(g, at.Row) == 1 {
			r.Edits = row.grid.Shift(row.GridRow, at.Col, by)
		}
	default:
		return nil
	}
	if step.Slip != search.Shifted && c.shifts(g, mark.NoRow) > 0 {
		r.Edits = nil // its columns mean something else until the row is put back
	}
	return r
}

// shifts counts the times that a row, or with NoRow any row, is shifted.
func (c *checker) shifts(g *game, row mark.Row) (n int) {
	for _, fault := range g.reading.Faults {
		if fault.Slip == search.Shifted && (row == mark.NoRow || c.items[fault.Item].Mark.Row == row) {
			n++
		}
	}
	return n
}

// canName reports whether a player can be referred to in the way that a write
// refers to its own.
func (c *checker) canName(w *grammar.Write, row mark.Row) bool {
	return w.Who.Name == "" || row.Player() == 0 || c.roster.Of(row) != ""
}

// like returns a mark as a write that refers to its player as model does.
func (c *checker) like(model *grammar.Write, m mark.Mark) *grammar.Write {
	w := c.write(m)
	switch current := c.identify(&model.Who, model.Team); {
	case current == m.Row || m.Value == mark.X && current.Team() == m.Row.Team():
		w.Who = model.Who
	case model.Who.Row.Player() == 0 && model.Who.Name == "" || m.Value == mark.X:
		w.Who = grammar.Who{Row: m.Row.Team().Row()}
	case model.Who.Name == "":
		w.Who = grammar.Who{Row: m.Row}
	}
	return w
}

func (c *checker) rewrite(w *grammar.Write, due mark.Mark) *Repair {
	if due.Value == mark.Slash && w.Col == 0 {
		due.Col = 0
	}
	return &Repair{Text: "write " + quote(c.write(due).String()), Edits: c.sheet.Source.Rewrite(w, c.like(w, due))}
}

// insertion adds an X or a lone slash after the serve that caused it.
func (c *checker) insertion(g *game, step *search.Step) []grammar.Edit {
	if c.items[step.Item].Kind == search.Grid {
		return g.change(nil, &step.Mark)
	}
	before := step.Item - 1
	for before > 0 && c.items[before].Kind >= search.Score {
		before--
	}
	serve, ok := c.origins[max(before, 0)].statement.(*grammar.Write)
	if !ok || !c.canName(serve, step.Mark.Row) {
		return nil
	}
	model := serve
	if step.Mark.Value == mark.X {
		model = c.anX()
	}
	w := c.write(step.Mark)
	if model != nil {
		w = c.like(model, step.Mark)
	}
	return []grammar.Edit{c.sheet.Source.InsertAfter(serve, w, model)}
}

// anX returns an X that the sheet has written already, to copy its style.
func (c *checker) anX() *grammar.Write {
	for _, s := range c.sheet.Statements {
		if w, ok := s.(*grammar.Write); ok && w.Value == mark.X && (w.Team != mark.NoTeam || w.Who.String() != "") {
			return w
		}
	}
	return nil
}

// cellsOf returns the cells of an item: one, or each that an X is written in.
func (c *checker) cellsOf(item int) (cells []mark.Mark) {
	at := c.items[item].Mark
	for i := range c.items {
		m := c.items[i].Mark
		if i == item || c.origins[i].cell != nil && at.Value == mark.X && m.Value == mark.X && m.Col == at.Col && m.Row.Team() == at.Row.Team() {
			cells = append(cells, m)
		}
	}
	return cells
}

// change returns the edits that rub some cells out and write a mark, if there
// is one. There are none if that would overwrite anything else.
func (g *game) change(rubbed []mark.Mark, m *mark.Mark) (edits []grammar.Edit) {
	var values [mark.TeamB + 1]map[int]mark.Value
	set := func(row mark.Row, col int, value mark.Value) {
		if values[row] == nil {
			values[row] = map[int]mark.Value{}
		}
		values[row][col] = value
	}
	for _, old := range rubbed {
		set(old.Row, old.Col, mark.Blank)
	}
	if m != nil {
		rows := g.rowsFor(*m)
		if m.Value == mark.X && len(rubbed) > 1 && rubbed[0].Row.Team() == m.Row.Team() {
			rows = []mark.Row{rubbed[0].Row, rubbed[1].Row}
		}
		for _, row := range rows {
			_, cleared := values[row][m.Col]
			if !cleared && slices.ContainsFunc(g.rows[row].Cells, func(cell grammar.Cell) bool { return cell.Col == m.Col }) {
				return nil
			}
			set(row, m.Col, m.Value)
		}
		if rows == nil {
			return nil
		}
	}
	for row, changed := range values {
		if changed != nil {
			edits = append(edits, g.rows[row].grid.Set(g.rows[row].GridRow, changed)...)
		}
	}
	return edits
}

// remedy says what to do about a slip, at the finding's own place.
func (c *checker) remedy(step *search.Step) string {
	inGrid := c.items[step.Item].Kind == search.Grid || c.origins[step.Item].cell != nil
	what := quote(c.write(step.Mark).String())
	if inGrid {
		what = fmt.Sprintf("%s in column %d", c.mark(step.Mark), step.Mark.Col)
	}
	switch step.Slip {
	case search.Miswritten:
		if inGrid {
			return "make it " + what
		}
		return "write " + what
	case search.Missing, search.NoSlash:
		if inGrid {
			return "add " + what
		}
		return "add " + what + " before this"
	case search.Swapped:
		return "swap the two lines"
	case search.Shifted:
		return "move the rest of the row one cell to the " + side(c.drift(step).Other())
	}
	return "remove it"
}
