package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file works out how marks are lined up with their numbers when only spaces separate them.

// alignment is how the rows of a frame that has only spaces are lined up.
type alignment struct {
	offset   int  // of the marks from their numbers
	isDotted bool // empty cells have a dot or a dash
	width    int  // the commonest number of cells in a row, if it is dotted
}

// alignmentOf works out how the rows of a frame are lined up. The marks may all stand one screen column to the left
// or the right of their numbers.
func alignmentOf(f *frame) (a alignment) {
	if f.separator != table.Spaces {
		return a
	}
	a.isDotted = slices.ContainsFunc(f.lines, hasDottedCells)
	a.width = commonestWidth(f.lines)
	if f.heading == nil || a.isDotted || f.fitsAt(0) {
		return a
	}
	switch left, right := f.fitsAt(-1), f.fitsAt(1); {
	case left && !right:
		a.offset = -1
	case right && !left:
		a.offset = 1
	}
	return a
}

// hasDottedCells reports whether a line of marks has a dot or a dash in an empty cell, as in "R . . L/".
func hasDottedCells(l *line) bool {
	for i := 1; i < len(l.pieces); i++ {
		if l.pieces[i].kind == blank && l.pieces[i-1].mayBeCell() {
			return slices.ContainsFunc(l.pieces, piece.isBox)
		}
	}
	return false
}

// commonestWidth returns the commonest number of cells in the lines that have any. A tie goes to the smaller.
func commonestWidth(lines []*line) (width int) {
	seen := map[int]int{}
	for _, l := range lines {
		n := count(l.pieces, piece.mayBeCell)
		if n == 0 {
			continue
		}
		seen[n]++
		if seen[n] > seen[width] || seen[n] == seen[width] && n < width {
			width = n
		}
	}
	return width
}

// fitsAt reports whether every mark in the grid stands under a number, once it is moved left by an offset.
func (f *frame) fitsAt(offset int) bool {
	missesNumber := func(p piece) bool {
		at := p.moved(offset)
		z := &f.zones[f.zoneOf(at)]
		isInGrid := at.To >= z.boxes[0].From && at.From < z.limit
		return p.isBox() && isInGrid && at.Overlap(z.box(z.nearest(at, 0))) <= 0
	}
	for _, l := range f.lines {
		if showsPlay(l.pieces) && slices.ContainsFunc(l.pieces, missesNumber) {
			return false
		}
	}
	return true
}

// moved returns where a mark stands once it is moved left by an offset. It leaves out any note after the mark, such as
// the "(let)" of "R/(let)".
func (p piece) moved(offset int) table.Reach {
	return table.Reach{From: p.From - offset, To: min(p.To, p.From+len("R/")) - offset}
}
