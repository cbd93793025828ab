package convert

import (
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
)

// A block is a line or a grid. With neither it is a blank line.
type block struct {
	text  string
	cells []string // the text divided into cells, for a spreadsheet
	table *draw.Table

	remark *grammar.Note // the remark that the line is, if any
	lines  []string      // what to write in place of the text, if anything

	value string // the value of a field
	tab   string // the name of the workbook's tab that the block starts

	isHeading bool
	isField   bool // in a blank workbook, it is a label with a line beside it to fill in
	hasTotals bool // in a blank workbook, its grid has a column for totals, as the paper does
}

func blocksOf(statements ...grammar.Statement) (blocks []block) {
	for _, statement := range statements {
		b := block{text: statement.String()}
		switch s := statement.(type) {
		case *grammar.Game, *grammar.Match:
			b.isHeading = true
		case *grammar.Note:
			b.remark = s
		case *grammar.Roster:
			b.cells = []string{s.Row.String() + ":"}
			for _, who := range s.Names {
				b.cells = append(b.cells, who.Name)
			}
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// spread replaces each block that has several lines with a block for each of them.
func spread(blocks []block) (flat []block) {
	for _, b := range blocks {
		if b.lines == nil {
			flat = append(flat, b)
		}
		for _, line := range b.lines {
			flat = append(flat, block{text: line})
		}
	}
	return flat
}

// size returns how many lines a block fills, and at least how many bytes.
func (b *block) size() (lines, bytes int) {
	if b.table == nil {
		return 1, len(b.text) + 1
	}
	lines, bytes = len(b.table.Rows)+1, (len(b.table.Rows)+1)*b.table.Columns
	if b.table.IsVertical {
		lines = b.table.Columns + 1
	}
	return lines, bytes
}
