package grammar

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Grid is a paper sheet typed out, in any layout: a row of marks for each player. Its span
// is that of its headings, which several games may share, or else of its first row.
type Grid struct {
	Span
	Rows []GridRow

	// Damaged is set if its marks could not be read, and so are left out. An [Unreadable] follows it.
	Damaged bool

	// Vertical is set if it only heads the columns of a vertical sheet, with a
	// row for each. The entries follow it as writes.
	Vertical bool

	source *Source
	game   *layout.Game
}

// A GridRow is one player's marks, or a team's Xs.
type GridRow struct {
	Span
	Label Who
	Club  string // or any other name that is given for the row's team
	Cells []Cell // those that are not empty

	Slots []Span // of each column, in a grid that is not typed text

	seat *layout.Seat
}

// A Cell is what is written in one column of a row.
type Cell = layout.Mark

// A Flaw is what kept a cell from being read plainly.
type Flaw = layout.Flaw

const (
	NoFlaw    = layout.NoFlaw
	Illegible = layout.Illegible // "?": it could not be read on paper
	NotAMark  = layout.NotAMark
	Crowded   = layout.Crowded // no separator stands between it and the mark before
)

// String returns the grid as it was typed.
func (g *Grid) String() string {
	if g.source == nil {
		return "# an activity grid"
	}
	whole := g.Span
	for _, row := range g.Rows {
		whole = whole.Union(row.Span)
		for _, cell := range row.Cells {
			whole = whole.Union(cell.Span)
		}
	}
	return strings.ReplaceAll(g.source.Text(whole), g.source.LineEnd(), "\n")
}

// Slot returns where a column of one of g's rows is, even if it is empty.
func (g *Grid) Slot(row *GridRow, col int) Span {
	switch {
	case g.game != nil:
		return g.game.Locate(row.seat, col)
	case 0 <= col && col < len(row.Slots):
		return row.Slots[col]
	}
	return table.Between(row.End-1, row.End)
}

// Set returns the edits that give some columns of some of g's rows new values,
// keeping the others where they stand. It returns nil if that cannot be done.
func (g *Grid) Set(values map[*GridRow]map[int]mark.Value) []Edit {
	if g.game == nil {
		return nil
	}
	bySeat := map[*layout.Seat]map[int]mark.Value{}
	for row, own := range values {
		bySeat[row.seat] = own
	}
	return g.game.Set(bySeat)
}

// Shift returns the edits that move the marks of one of g's rows, from a
// column on, by one cell to the left (-1) or right (+1).
func (g *Grid) Shift(row *GridRow, from, by int) []Edit {
	if g.game == nil {
		return nil
	}
	return g.game.Shift(row.seat, from, by)
}

// An Origin says where the coordinates of a block of marks were found.
type Origin struct {
	Span
	Players, Columns, Game Place
}

// A Place is where a coordinate was found.
type Place = layout.Source

const (
	InCell    = layout.InCell
	InField   = layout.InField
	ToTheLeft = layout.ToTheLeft
	Above     = layout.Above
	Below     = layout.Below
	ByPlace   = layout.ByPlace // by counting the rows, columns or games before it
	InTabName = layout.InTabName
)
