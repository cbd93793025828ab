package grammar

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// listedSlot returns a listed mark, or the place between two where it would go.
func (g *Grid) listedSlot(row *GridRow, col int) Span {
	at := row.End
	for _, cell := range slices.Backward(row.Cells) {
		if cell.Col == col {
			return cell.Span
		} else if cell.Col > col {
			at = cell.Start
		}
	}
	return Span{at, at}
}

// relist is Set for a row whose marks are listed with their columns. It writes
// the list again, in the style of the longest in the grid.
func (g *Grid) relist(row *GridRow, values map[int]mark.Value) []Edit {
	model := slices.MaxFunc(g.Rows, func(a, b GridRow) int { return len(a.Cells) - len(b.Cells) }).Cells
	if g.layout.ReadOnly || len(row.Cells) == 0 || len(model) < 2 {
		return nil
	}
	entries := map[int]string{}
	for _, cell := range row.Cells {
		entries[cell.Col] = g.source.Text(cell.Span)
	}
	for col, value := range values {
		delete(entries, col)
		if value != mark.Blank {
			entries[col] = g.entryLike(model[0], col, value)
		}
	}
	var list []string
	for _, col := range slices.Sorted(maps.Keys(entries)) {
		list = append(list, entries[col])
	}
	between := g.source.Text(Span{model[0].End, model[1].Start})
	whole := Span{row.Cells[0].Start, row.Cells[len(row.Cells)-1].End}
	for i := 1; i < len(row.Cells); i++ {
		if g.source.Text(Span{row.Cells[i-1].End, row.Cells[i].Start}) != between {
			return nil // a remark or a line end between two marks would be lost
		}
	}
	return []Edit{{whole, strings.Join(list, between)}}
}

// entryLike spells a listed mark as another is spelt.
func (g *Grid) entryLike(model Cell, col int, value mark.Value) string {
	parts := g.source.Parts(&Write{Span: model.Span})
	edits := []Edit{{parts.Value, inCaseOf(g.source.Text(parts.Value), value.String())}, {parts.Col, strconv.Itoa(col)}}
	slices.SortFunc(edits, func(a, b Edit) int { return b.Start - a.Start })
	text := g.source.Text(model.Span)
	if model.Value.Lost() && !strings.ContainsAny(g.source.Text(parts.Value), `/\`) { // "R3/"
		text = text[:len(text)-1]
	}
	for _, e := range edits {
		text = text[:e.Start-model.Start] + e.Text + text[e.End-model.Start:]
	}
	return text
}
