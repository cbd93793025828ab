// Package layout finds the marks on a page, and works out the column and the player of each.
//
// No layout has a reader of its own. Instead, each coordinate is looked up in the places where
// people put it. A mark's column is in its own cell ("3R/"), in the numbers above it, in a field
// of its row, or given by its position in that row. Its player is in its cell, in a field, to its
// left, or at the head of its column. Marks that lack either coordinate are returned as text, and
// the caller reports them.
//
// [Read] cuts each row into pieces, finds the rows of headings (frames), reads what each line
// holds for each player (strands), and groups the strands into games. The methods of [Game] turn
// a change of marks into edits of the text.
package layout

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Block is one piece of a page: a game's marks, or text.
type Block struct {
	table.Row
	Index   int   // of its first row
	IsPanel bool  // it is text that stands beside marks
	Game    *Game // nil for text

	group, zone int // the order of reading; games that stand side by side are in one group
}

// Read returns the blocks of a page, in the order in which to read them.
func Read(text *table.Table, parser *syntax.Parser, rows []Row) []Block {
	r := reader{Table: text, parser: parser, rows: rows}
	r.cutRows()
	r.findFrames()
	for _, f := range r.frames {
		switch f.kind {
		case ruled:
			r.readRows(f)
		case named:
			r.readColumns(f)
		}
	}
	r.readLists()
	return r.inOrder()
}

// inOrder returns the games, and the text that is in no game, in the order of reading. Games that stand side by side
// are read one after another, each with the text above and below it.
func (r *reader) inOrder() []Block {
	slices.SortStableFunc(r.blocks, func(a, b Block) int { return a.Index - b.Index })
	blocks := make([]Block, 0, len(r.rows)+len(r.blocks))
	lines, found, hasSideBySide := r.lines, r.blocks, false
	for i := range r.rows {
		l := &line{Row: r.rows[i].Row, index: i}
		if len(lines) > 0 && lines[0].index == i {
			l, lines = &lines[0], lines[1:]
		}
		start := len(blocks)
		for ; len(found) > 0 && found[0].Index == i; found = found[1:] {
			blocks = append(blocks, found[0])
		}
		blocks = r.appendText(blocks, l)
		for j := start; j < len(blocks); j++ {
			blocks[j].group = i
			if l.sideBySide != nil {
				blocks[j].group = l.sideBySide.first
				hasSideBySide = true
			}
		}
	}
	if hasSideBySide {
		slices.SortStableFunc(blocks, func(a, b Block) int { return cmp.Or(a.group-b.group, a.zone-b.zone) })
		r.sortByGame(blocks)
	}
	return blocks
}

// appendText appends a block for each zone of a line that no game has taken.
func (r *reader) appendText(blocks []Block, l *line) []Block {
	if l.sideBySide == nil {
		if l.taken == 0 {
			blocks = append(blocks, Block{Row: l.Row, Index: l.index})
		}
		return blocks
	}
	f := l.sideBySide.frame
	afterGap := l.AfterGap || l.index == l.sideBySide.first // a zone's text does not run on from that of the zone before
	for zone, part := range r.textByZone(l, f) {
		if l.taken&(1<<zone) == 0 && !part.Empty() {
			row := table.Row{Span: part, Separator: f.separator, AfterGap: afterGap}
			blocks = append(blocks, Block{Row: row, Index: l.index, zone: zone})
		}
	}
	return blocks
}

// addBeside adds a block for text that stands beside the marks of a line.
func (r *reader) addBeside(text table.Span, l *line, zone int) {
	r.blocks = append(r.blocks, Block{Row: table.Row{Span: text, Separator: l.frame.separator}, Index: l.index, IsPanel: true, zone: zone})
}
