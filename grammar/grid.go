package grammar

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Grid is a paper sheet typed out: a header row that numbers the columns,
// and the rows below it. Its span is that of the header row, which the games of
// one long table share; if its marks are listed by row, that of the first list.
type Grid struct {
	Span
	Rows []GridRow

	// Damaged is set if the header or a whole row was unreadable, so that the
	// marks which remain say too little to be checked.
	Damaged bool

	// Vertical is set if it only heads the columns of a vertical sheet, with a
	// row for each. The entries follow it as writes.
	Vertical bool

	source *Source
	layout grid.Layout
}

// A GridRow is one line of a grid.
type GridRow struct {
	Span
	Label Who
	Club  string // or any other name that is given for the row's team
	Cells []Cell // those that are not empty, from left to right
}

// A Cell is what is written in one column of a row.
type Cell struct {
	Span
	Col   int
	Value mark.Value // Blank if a flaw hides it
	Flaw  Flaw
}

// A Flaw is what kept a cell from being read plainly.
type Flaw uint8

const (
	NoFlaw    Flaw = iota
	Illegible      // "?": it could not be read on paper
	NotAMark
	Misaligned // it stands under no column number
	Crowded    // no separator parts it from the mark before
)

// String returns the grid as it was typed.
func (g *Grid) String() string {
	if g.Vertical {
		return g.source.Text(g.Span)
	}
	var lines []string
	if !g.isListed() {
		lines = append(lines, g.source.Text(g.Span))
	}
	for _, row := range g.Rows {
		lines = append(lines, g.source.Text(row.Span))
	}
	return strings.Join(lines, "\n")
}
