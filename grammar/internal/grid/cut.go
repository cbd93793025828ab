package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A cutRow is a row parted by a header, before it is known to be a row of marks at all.
type cutRow struct {
	line
	lead  []page.Cell
	cells []Cell
	tail  []page.Cell

	adrift int // cells that stand under no number
}

// count returns how many cells are marks, and how many are not.
func (r *cutRow) count() (marks, junk int) {
	for i := range r.cells {
		if r.cells[i].Flaw == NotAMark {
			junk++
		}
	}
	return len(r.cells) - junk, junk
}

// serves reports whether the row has a mark that only a player's row can.
func (r *cutRow) serves() bool {
	return slices.ContainsFunc(r.cells, func(c Cell) bool { return c.Value != mark.X })
}

// cut parts a row as its header is parted.
func (f *Finder) cut(h *header, l line) cutRow {
	r := cutRow{line: l}
	if h.Separator == page.Spaces {
		f.cutSpaced(h, &r, false)
	} else {
		f.cutSeparated(h, &r)
	}
	if len(r.lead) == 0 && !l.shared.Empty() {
		r.lead = f.Page.CellsBy(l.shared, h.Separator)
	}
	return r
}

func (f *Finder) cutSeparated(h *header, r *cutRow) {
	f.slots = h.Split(f.Page, f.slots[:0], r.Span)
	labels := min(h.LabelCells, len(f.slots))
	leads, cells := len(f.leads), len(f.cells)
	f.leads = f.filled(f.leads, f.slots[:labels], 0)
	r.lead = slices.Clip(f.leads[leads:])

	col := 0
	for i, slot := range f.slots[labels:] {
		col++
		if f.Page.Of(slot) == "    " { // over half of all cells
			continue
		}
		cell := Cell{Span: f.Page.Trim(slot), Col: col - 1}
		if cell.Empty() {
			continue
		}
		cell.Value, cell.Flaw = valueOf(f.Page.Of(cell.Span))
		isClosed := h.tail != nil && cell.Col >= h.Columns && labels+i >= h.tail[0].From
		if isClosed || cell.Flaw == NotAMark && f.startsTail(h, cell, f.slots[labels+i+1:]) {
			r.tail = f.filled(nil, f.slots[labels+i:], labels+i)
			break
		}
		if cell.Flaw == NotAMark && len(f.slots) < h.Slots {
			if first, second, ok := twoMarks(f.Page, cell.Span); ok {
				first.Col, second.Col = cell.Col, cell.Col+1
				f.cells = append(f.cells, first, second)
				col++
				continue
			}
		}
		if cell.Value != mark.Blank || cell.Flaw != NoFlaw {
			f.cells = append(f.cells, cell)
		}
	}
	r.cells = slices.Clip(f.cells[cells:])
}

// startsTail reports whether a cell that is no mark is a total or a note after
// the marks of its row, rather than one of them mistyped.
func (f *Finder) startsTail(h *header, cell Cell, rest []page.Span) bool {
	text := f.Page.Of(f.Page.Unquote(cell.Span))
	n, isNumber := f.Page.Number(cell.Span)
	isNote := len(text) > 2 && !isMarksRunTogether(text) || strings.EqualFold(text, "w") || !strings.ContainsFunc(text, isWritten)
	if cell.Col >= h.Columns {
		return isNote || isNumber
	}
	isServe := func(span page.Span) bool {
		value, _ := valueOf(f.Page.Of(span))
		return value.IsServe()
	}
	within := rest[:min(len(rest), h.Columns-cell.Col-1)]
	return (isNote || isNumber && n > 1) && !slices.ContainsFunc(within, isServe)
}

func isWritten(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || page.IsSlash(r) }

func isMarksRunTogether(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune("RLXrlx/\\ 01I", r) }) && page.Digits(text) < 2
}
