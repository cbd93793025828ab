package grammar

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func (g *Grid) isSpaced() bool { return g.layout.Separator == page.Spaces }
func (g *Grid) isListed() bool { return g.layout.Separator == 0 }

func (g *Grid) split(row Span) (slots []Span) {
	for _, slot := range g.layout.Split(&g.source.page, nil, page.Span(row)) {
		slots = append(slots, Span(slot))
	}
	return slots
}

func (g *Grid) headings() []page.Cell {
	return grid.Headings(&g.source.page, page.Span(g.Span), g.layout)
}

// afterLabel returns the part of a row that has its marks. Its label may be in another row or grid.
func (g *Grid) afterLabel(row *GridRow) page.Span {
	return page.Span{Start: min(max(row.Start, row.Label.End), row.End), End: row.End}
}

// slotsOf returns a row's cells with their padding, by column, as far as the
// line reaches.
func (g *Grid) slotsOf(row *GridRow) []Span {
	if !g.isSpaced() {
		slots := g.split(row.Span)
		return slots[min(g.layout.LabelCells, len(slots)):]
	}
	var starts []int
	if words := grid.RowWords(&g.source.page, g.afterLabel(row)); g.isDotted() {
		for _, w := range words {
			starts = append(starts, w.Start)
		}
	} else {
		starts = g.startsUnderHeadings(row)
	}
	slots := make([]Span, len(starts))
	for i, start := range starts {
		slots[i] = Span{start, row.End}
		if i > 0 {
			slots[i-1].End = start
		}
	}
	return slots
}

func (g *Grid) isDotted() bool {
	return slices.ContainsFunc(g.Rows, func(row GridRow) bool {
		return grid.HasDots(&g.source.page, g.source.page.Words(nil, g.afterLabel(&row)))
	})
}

// startsUnderHeadings returns the offset in a lined-up row of each column.
func (g *Grid) startsUnderHeadings(row *GridRow) (starts []int) {
	at := g.afterLabel(row).Start
	x := uniseg.StringWidth(g.source.page.Text[g.source.Line(at).Start:at])
	for col, heading := range g.headings() {
		for x < heading.From && at < row.End {
			_, size := utf8.DecodeRuneInString(g.source.page.Text[at:])
			at, x = at+size, x+1
		}
		if cell := row.cell(col); cell != nil {
			at, x = cell.Start, heading.From
		}
		if at >= row.End {
			break
		}
		starts = append(starts, at)
	}
	for i := len(starts) - 1; i > 0; i-- { // a mark may stand left of its heading
		starts[i-1] = min(starts[i-1], starts[i])
	}
	return starts
}

func (r *GridRow) cell(col int) *Cell {
	if i := slices.IndexFunc(r.Cells, func(c Cell) bool { return c.Col == col }); i >= 0 {
		return &r.Cells[i]
	}
	return nil
}

// Slot returns where a column of one of g's rows is, even if it is empty. If
// the row stops short of it, that is the row's end.
func (g *Grid) Slot(row *GridRow, col int) Span {
	col = max(col, 0)
	if numbers := g.layout.Numbers; numbers != nil && row.cell(col) == nil {
		return Span(numbers[min(col, len(numbers)-1)])
	}
	if g.isListed() {
		return g.listedSlot(row, col)
	}
	slots := g.slotsOf(row)
	if col >= len(slots) {
		return Span{row.End, row.End}
	}
	slot := slots[col]
	if content := g.source.trim(slot); content.Start < content.End {
		return content
	}
	if slot.End-slot.Start > 2 && g.source.page.Text[slot.End-1] == ' ' {
		slot.End--
		if !g.isSpaced() && g.source.page.Text[slot.Start] == ' ' {
			slot.Start++
		}
	}
	return slot
}

// Set returns the edits that give some columns of one of g's rows new values,
// keeping the other columns where they stand.
func (g *Grid) Set(row *GridRow, values map[int]mark.Value) (edits []Edit) {
	if g.isListed() {
		return g.relist(row, values)
	}
	slots := g.slotsOf(row)
	last := -1
	for col, value := range values {
		if value != mark.Blank || col < len(slots) {
			last = max(last, col)
		}
	}
	line := g.source.Text(row.Span)
	for col := 0; col <= last; col++ {
		value, changed := values[col]
		// The stub after a closing "|" is not a cell yet.
		if stub := col == len(slots)-1 && g.layout.Separator == page.Bar && slots[col].Start == row.End; col >= len(slots) || stub {
			added := g.appended(line, col, g.spell(row, col, value))
			edits = append(edits, Edit{Span{row.End, row.End}, added})
			line += added
		} else if changed {
			edits = append(edits, Edit{slots[col], g.refill(row, slots[col], g.spell(row, col, value))})
		}
	}
	return edits
}

// spell writes a value, or an empty cell, as the rest of the grid does.
func (g *Grid) spell(row *GridRow, col int, value mark.Value) string {
	if old := row.cell(col); old != nil && old.Value.IsServe() && value.IsServe() {
		return respell(strings.Trim(g.source.Text(old.Span), `"`), value)
	}
	for i := range g.Rows {
		other := &g.Rows[i]
		for col, slot := range g.slotsOf(other) {
			text := strings.Trim(g.source.Text(g.source.trim(slot)), `"`)
			if cell := other.cell(col); cell == nil && value == mark.Blank || cell != nil && cell.Value == value && cell.Flaw == NoFlaw {
				return text
			}
		}
	}
	if value == mark.Blank && g.isSpaced() && g.isDotted() {
		return "."
	}
	return value.String()
}

// refill returns a slot's new text. In a column that is lined up it is as wide
// as the old; in any other it has the same padding.
func (g *Grid) refill(row *GridRow, slot Span, text string) string {
	old, content := g.source.Text(slot), g.source.trim(slot)
	if strings.HasPrefix(g.source.Text(content), `"`) {
		text = `"` + text + `"`
	}
	before, after := g.source.page.Text[slot.Start:content.Start], g.source.page.Text[content.End:slot.End]
	if content.Start == content.End {
		before, after = "", ""
		if !g.isSpaced() && g.isPadded() {
			before, after = " ", old[:min(1, max(len(old)-1, 0))]
		}
	}
	spare := utf8.RuneCountInString(old) - utf8.RuneCountInString(before+text)
	switch {
	case slot.End == row.End:
		return before + text
	case g.isSpaced():
		return text + strings.Repeat(" ", max(spare, 1))
	case g.isLinedUp():
		return before + text + strings.Repeat(" ", max(spare, 0))
	}
	return before + text + after
}

// isLinedUp reports whether the rows pad their cells to the header's widths.
func (g *Grid) isLinedUp() bool {
	matching, all := 0, 0
	for i := range g.Rows {
		for col, slot := range g.slotsOf(&g.Rows[i]) {
			if slot.End < g.Rows[i].End && g.Rows[i].cell(col) == nil {
				all++
				if slot.End-slot.Start == g.headerWidth(col) {
					matching++
				}
			}
		}
	}
	return 2*matching >= all
}

// isPadded reports whether the header has a space after its separators.
func (g *Grid) isPadded() bool {
	return strings.Contains(g.source.Text(g.Span), string(g.layout.Separator)+" ")
}

// headerWidth returns how wide a column's slot is in the header row.
func (g *Grid) headerWidth(col int) int {
	slots := g.split(g.Span)
	slot := slots[g.layout.Zero+min(col, g.layout.Columns-1)]
	return slot.End - slot.Start
}

// appended returns what adds a column to a line that stops just short of it.
func (g *Grid) appended(line string, col int, text string) string {
	switch {
	case g.isSpaced() && text == "":
		return ""
	case g.isSpaced():
		headings := g.headings()
		start := headings[min(col, len(headings)-1)].From + 3*max(0, col-len(headings)+1)
		return strings.Repeat(" ", max(1, start-uniseg.StringWidth(line))) + text
	case g.isPadded():
		text = " " + text
	}
	if g.layout.Separator == page.Bar && strings.HasSuffix(line, "|") {
		return text + strings.Repeat(" ", max(0, g.headerWidth(col)-len(text))) + "|"
	}
	return string(g.layout.Separator) + text
}

// Shift returns the edits that move the marks of one of g's rows, from a
// column on, by one cell to the left (-1) or right (+1). If the row has a
// separator too many or too few, that is what is mended.
func (g *Grid) Shift(row *GridRow, from, by int) []Edit {
	slots := g.slotsOf(row)
	if !g.isSpaced() && !g.isListed() && g.layout.LabelCells+len(slots)+by == g.layout.Slots && from < len(slots) && from+by >= 0 {
		if by > 0 {
			blank := g.spell(row, -1, mark.Blank)
			if g.isPadded() {
				blank = " " + blank + strings.Repeat(" ", max(0, g.headerWidth(from)-len(blank)-1))
			}
			return []Edit{{Span{slots[from].Start, slots[from].Start}, blank + string(g.layout.Separator)}}
		}
		spare := from - 1
		for col := spare; col >= 0 && row.cell(col) == nil; col-- {
			if slots[col].End-slots[col].Start < slots[spare].End-slots[spare].Start {
				spare = col
			}
		}
		return []Edit{{Span: Span{slots[spare].Start, slots[spare].End + 1}}}
	}
	values := map[int]mark.Value{}
	for _, cell := range row.Cells {
		if cell.Col >= from {
			values[cell.Col] = mark.Blank
		}
	}
	for _, cell := range row.Cells {
		if cell.Col >= from {
			values[cell.Col+by] = cell.Value
		}
	}
	return g.Set(row, values)
}
