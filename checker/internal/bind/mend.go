package bind

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Mend returns the edits that undo a slip, or none unless all of them can be made safely.
func (g *Game) Mend(step *search.Step) []grammar.Edit {
	origin := g.Origin(step.Item)
	switch step.Slip.Traits().Mend {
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
	case search.MendEach:
		return g.mendEach(step.Block.Cases)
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
			last := len(edits) - 1
			if last >= 0 && e.Text+edits[last].Text == "" && e.Start <= edits[last].End && e.End >= edits[last].End {
				edits[last].End = e.End // two removals may share a comma or a line end
			} else {
				edits = append(edits, e)
			}
		}
	}
	return edits
}

func (g *Game) remove(first, count int) []grammar.Edit {
	origins := make([]Origin, count)
	for i := range origins {
		origins[i] = g.Origin(first + i)
	}
	edits, source := all(origins, Origin.Remove), g.Source()
	for i, e := range edits {
		if last := source.Line(e.End); e.Start == source.Line(e.Start).Start && e.End == last.End && e.End > last.Start {
			edits[i].End = min(e.End+len(source.LineEnd()), len(source.String())) // together they have emptied a line
		}
	}
	return edits
}

// isPlainGrid reports whether the game's marks are all in a grid, and all could be read.
func (g *Game) isPlainGrid() bool {
	for i, at := range g.refs {
		if at.cell == nil && g.Items[i].Kind == search.Written || at.cell != nil && at.cell.Flaw != grammar.NoFlaw {
			return false
		}
	}
	return true
}

func (g *Game) move(block *search.Block) []grammar.Edit {
	switch {
	case g.Grids == nil:
		return all(block.Moves, func(m search.Moved) []grammar.Edit { return g.Origin(m.Item).Rewrite(m.To) })
	case !g.isPlainGrid():
		return nil
	case block.By*block.By == 1: // it may be a separator that is to be mended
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

func (g *Game) mendEach(cases []search.Step) []grammar.Edit {
	switch {
	case g.Grids == nil:
		return all(cases, func(step search.Step) []grammar.Edit { return g.Mend(&step) })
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
