// Package grid finds the play that is laid out on a page. It takes the page's
// rows, and returns them in reading order as blocks: grids, marks listed in the
// order of play, and the rows that are neither.
//
// A grid is known by its shape: a run of column numbers from 0, wherever it
// stands, and rows of marks under it.
package grid

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// MaxColumn is the last column that a grid may have.
const MaxColumn = 199

// A Block is one piece of a page.
type Block struct {
	page.Row
	Kind Kind
	Grid *Grid // for Marks and Listed
}

// A Kind says what a block is.
type Kind uint8

const (
	Text      Kind = iota // a row that is no part of a grid
	Panel                 // text that stands beside a grid
	Marks                 // a grid
	Listed                // marks in the order of play: each row of its Grid is one player's run of them
	Commented             // a row of marks behind #
	Headless              // entries of a vertical sheet, under no names
)

// A Grid is one game's rows of marks. Its span is that of the row of numbers,
// which several grids may share.
type Grid struct {
	page.Span
	Layout
	Corner   page.Span // what stands before the numbers
	Rows     []Row
	Problems []Problem
	Vertical *Columns // if it is a game of a vertical sheet
	Damaged  bool     // a problem leaves the marks saying too little to be checked
}

// A Layout is how the rows of a grid are cut into cells.
type Layout struct {
	Separator  page.Separator // zero unless they stand under a row of numbers
	HasColon   bool           // that parts the label from column 0: "Hale: R,L/"
	LabelCells int            // before column 0 in a row
	Zero       int            // the slot of the header that holds the first number
	Columns    int            // that are numbered
	Slots      int            // in the whole header
	ReadOnly   bool           // there is no sure way to write in it
	Numbers    []page.Span    // of the columns, if they run down the page
}

// Split appends the slots of a row.
func (l *Layout) Split(p *page.Page, slots []page.Span, row page.Span) []page.Span {
	first := len(slots)
	slots = p.Split(slots, row, l.Separator)
	if !l.HasColon {
		return slots
	}
	glued := slots[first]
	colon := glued.Start + strings.LastIndexByte(p.Of(glued), ':')
	if colon < glued.Start {
		return slots
	}
	return slices.Replace(slots, first, first+1, page.Span{Start: glued.Start, End: colon}, page.Span{Start: colon + 1, End: glued.End})
}

// A Row is one player's marks, and the text in the columns around them.
type Row struct {
	page.Span
	Label Label
	Cells []Cell

	Lead []fact.Labelled // of the game: its number, its match, its date
	Tail []fact.Labelled // of the row: a total, a note
}

// A Label says whose a row is.
type Label struct {
	page.Span
	Row  mark.Row
	Name string
	Club string
}

// A Cell is what is written in one column of a row.
type Cell struct {
	page.Span
	Col   int
	Value mark.Value
	Flaw  Flaw
}

// A Flaw is what kept a cell from being read plainly. The values are those of the exported grammar.Flaw.
type Flaw uint8

const (
	NoFlaw Flaw = iota
	Illegible
	NotAMark
	Misaligned
	Crowded
)

// A Problem is a part of a grid that could not be read.
type Problem struct {
	page.Span
	Reason string
}
