package grid

import (
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A grid needs no row of numbers if every one of its cells is typed, the empty
// ones too, and the game's first serve shows which column is 0.

const fewestUnnumbered = 12 // columns, for a game to 11

// takeUnnumbered takes such a grid from the top of some lines, and returns how many it fills.
func (s *search) takeUnnumbered(lines []line, numbers int) int {
	if s.header != nil || numbers > 0 || len(lines) < players || lines[0].Len() < 2*fewestUnnumbered {
		return 0
	}
	g := &Grid{Span: lines[0].Span, Layout: Layout{ReadOnly: true}}
	openers := 0
	for _, l := range lines[:players] {
		row, columns := s.wholeRow(l.Span)
		if columns < fewestUnnumbered || g.Columns != 0 && columns != g.Columns {
			return 0
		}
		if len(row.Cells) > 0 && row.Cells[0].Col == 0 && row.Cells[0].Value.IsServe() {
			openers++
		}
		g.Columns, g.Rows = columns, append(g.Rows, row)
	}
	if openers != 1 {
		return 0
	}
	s.addWhole(lines[0].Row, g)
	return players
}

// wholeRow reads a label and then nothing but cells, and returns how many of those there are.
func (s *search) wholeRow(span page.Span) (row Row, columns int) {
	slots := s.Page.Split(nil, span, s.Page.SeparatorOf(span))
	if len(slots) <= fewestUnnumbered {
		return row, 0
	}
	label := len(slots)
	for label > 0 && isCell(s.Page, slots[label-1]) {
		label--
	}
	if label == 0 || label > 4 {
		return row, 0
	}
	row.Span = span
	name := s.Page.Unquote(page.Span{Start: span.Start, End: slots[label-1].End})
	if !s.readName(&row.Label, name, false) {
		return row, 0
	}
	for col, slot := range slots[label:] {
		value, flaw := valueOf(s.Page.Of(slot))
		if value != mark.Blank || flaw != NoFlaw {
			row.Cells = append(row.Cells, Cell{s.Page.Trim(slot), col, value, flaw})
		}
	}
	return row, len(slots) - label
}
