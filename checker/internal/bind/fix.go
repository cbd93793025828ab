package bind

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Fix returns the edits that undo a slip, or none unless all of them can be made safely.
func (g *Game) Fix(step *search.Step) []grammar.Edit {
	origin := g.Origin(step.Item)
	switch step.Slip.Traits().Fix {
	case search.Rewrite:
		return origin.Rewrite(step.Mark)
	case search.Insert:
		return origin.Insert(step.Mark)
	case search.Remove:
		return g.remove(step.Item, max(step.Len, 1))
	case search.Swap:
		return origin.Swap()
	case search.Shift:
		return origin.Shift(step.Mark.Col - g.Items[step.Item].Mark.Col)
	case search.Move:
		return g.move(step.Block)
	case search.FixEach:
		return g.fixEach(step.Block.Cases)
	}
	return nil
}

// all joins the edits for each of some parts, unless any has none.
func all[T any](parts []T, edit func(T) []grammar.Edit) (edits []grammar.Edit) {
	for _, part := range parts {
		own := edit(part)
		if own == nil {
			return nil
		}
		for _, e := range own {
			if last := len(edits) - 1; last >= 0 && continuesRemoval(edits[last], e) {
				edits[last].End = e.End // two removals may share a comma or a line end
			} else {
				edits = append(edits, e)
			}
		}
	}
	return edits
}

// continuesRemoval reports whether two edits both only remove text, and the second carries on from the first.
func continuesRemoval(first, second grammar.Edit) bool {
	areRemovals := first.Text == "" && second.Text == ""
	return areRemovals && second.Start <= first.End && second.End >= first.End
}

// remove returns the edits that take out count items, starting at first.
func (g *Game) remove(first, count int) []grammar.Edit {
	origins := make([]Origin, count)
	for i := range origins {
		origins[i] = g.Origin(first + i)
	}
	edits, source := all(origins, Origin.Remove), g.Source()
	for i, e := range edits {
		top, bottom := source.Line(e.Start), source.Line(e.End)
		emptiesLine := e.Start == top.Start && e.End == bottom.End && !bottom.Empty()
		if emptiesLine {
			edits[i].End = min(e.End+len(source.LineEnd()), len(source.String()))
		}
	}
	return edits
}

// isPlainGrid reports whether the game's marks are all in a grid, and all could be read.
func (g *Game) isPlainGrid() bool {
	for i, at := range g.refs {
		isOutside := at.cell == nil && g.Items[i].Kind == search.Written
		if isOutside || at.isFlawed() {
			return false
		}
	}
	return true
}

// move returns the edits that put each mark of a block where it belongs.
func (g *Game) move(block *search.Block) []grammar.Edit {
	switch {
	case g.Grids == nil:
		return all(block.Moves, func(m search.Moved) []grammar.Edit { return g.Origin(m.Item).Rewrite(m.To) })
	case !g.isPlainGrid():
		return nil
	case isOneColumn(block.By): // the fix may be to add or remove one separator in each row
		isSameRow := func(a, b search.Moved) bool { return a.To.Row == b.To.Row }
		firsts := slices.CompactFunc(slices.Clone(block.Moves), isSameRow)
		return all(firsts, func(m search.Moved) []grammar.Edit { return g.Origin(m.Item).Shift(-block.By) })
	}
	var values refilling
	for _, m := range block.Moves {
		values.set(g.Items[m.Item].Mark.Row, g.Items[m.Item].Mark.Col, mark.Blank)
	}
	for _, m := range block.Moves {
		values.set(m.To.Row, m.To.Col, m.To.Value)
	}
	return g.refill(&values)
}

// fixEach returns the edits that undo every case of a habit.
func (g *Game) fixEach(cases []search.Step) []grammar.Edit {
	switch {
	case g.Grids == nil:
		return all(cases, func(step search.Step) []grammar.Edit { return g.Fix(&step) })
	case !g.isPlainGrid():
		return nil
	}
	var rubbed, written []mark.Mark
	for _, step := range cases {
		if step.Reads {
			rubbed = append(rubbed, cell{g, step.Item, g.refs[step.Item]}.cells()...)
		}
		if !step.Slip.Traits().Spare {
			written = append(written, step.Mark)
		}
	}
	return g.change(rubbed, written...)
}
