// Package layout finds the marks on a page, and gives each its coordinates.
//
// There is no finder for any layout. A mark's column is in its own cell, in the
// numbers above it, in a field of its row, or in its place in that row. Its
// player is in its cell, in a field, to its left, or at the head of its column.
// Marks that lack either are left in the text, for the reader to account for.
package layout

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Row is one of a page's.
type Row struct {
	table.Row
	IsPlay bool // it is a line of a log
}

// A Block is one piece of a page: a game's marks, or text.
type Block struct {
	table.Row
	Index   int   // of its first row
	IsPanel bool  // it is text that stands beside marks
	Game    *Game // nil for text

	band, zone int // for the order of reading
}

// A Game is the marks of one game, or of a part of one. Its span is that of
// the row of headings, which several may share, or else of its first row.
type Game struct {
	table.Span
	Form    Form
	Origin  Origin
	Corner  table.Span // what stands before the headings
	Seats   []Seat
	Entries []Entry // in the order of play, if it has one
	Problem Problem // if it could not be read; the marks are then left out

	text  *table.Table
	frame *frame
	lines []table.Span // of each column, if they run down the page

	lastLine *line
}

// HasPlay reports whether a game is more than a blank form.
func (g *Game) HasPlay() bool {
	return g.Entries != nil || g.Problem.Reason != "" || slices.ContainsFunc(g.Seats, func(s Seat) bool { return len(s.Marks) > 0 })
}

// A Form says whether marks are in the order of play.
type Form uint8

const (
	Grid     Form = iota // they are by player, in the seats
	Sequence             // they are entries
	Vertical             // they are entries with no slashes, under the seats
)

// An Origin says where a game's coordinates were found.
type Origin struct{ Players, Columns Source }

// A Source is a place in which a coordinate is looked up.
type Source uint8

const (
	InCell Source = iota
	InField
	ToTheLeft
	Above
	Below
	ByPlace
	InTabName
)

// A Problem is why some marks could not be read, and how to write them.
type Problem struct {
	table.Span
	Reason string
}

// A Seat is one player's marks, or a team's Xs, and the text in the columns around them.
type Seat struct {
	table.Span
	Label Label
	Marks []Mark
	Lead  []Field // of the game: its number, its match, its date
	Tail  []Field // of the seat: a total, a note

	line   table.Span   // if its marks are in a row,
	boxes  []table.Cell // where each column is,
	offset int          // and how far from that they stand
	rest   *half
	lane   table.Reach // where it is, if they are in a column
	listed []Parts     // of each mark, if they carry their columns
}

// A Label says whose some marks are.
type Label struct {
	table.Span
	Row  mark.Row
	Name string
	Club string
}

// A Field is a cell with the heading that it stands under, which may be empty.
type Field struct{ Heading, Value table.Span }

// A Mark is what is written in one column of a row.
type Mark struct {
	table.Span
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
	Crowded // no separator parts it from the mark before
)

// An Entry is a mark in the order of play, or on a vertical sheet a score alone or some words.
type Entry struct {
	Mark
	Label   Label
	IsAside bool
	Parts   Parts
}

const players = 4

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

// A reader is one pass over a page.
type reader struct {
	*table.Table
	parser *syntax.Parser
	rows   []Row
	lines  []line // the rows that are neither a log's nor only a comment
	frames []*frame
	blocks []Block // the games so far, and their panels

	cells  []table.Cell
	tokens []syntax.Token
	items  []syntax.Item
	pieces []piece
}

// A line is a row that may have a part in a game.
type line struct {
	table.Row
	index     int
	pieces    []piece
	cutAt     table.Separator // that gave the pieces
	frame     *frame          // whose headings it stands under, or which it heads
	isHeading bool
	hasMarks  bool // as its own separator cuts it
	followsOn bool // nothing but comments is between it and the line before

	taken uint32 // the zones in which it is part of a game
	band  *band  // if games stand side by side here
}

// A band is the lines that several games share.
type band struct {
	first int // row
	frame *frame
}

func (r *reader) lex(span table.Span) []syntax.Token {
	r.tokens = r.parser.Lex(r.tokens[:0], span)
	return r.tokens
}

func (r *reader) add(g *Game, first *line, zone int) {
	g.text = r.Table
	r.blocks = append(r.blocks, Block{Row: first.Row, Index: first.index, Game: g, zone: zone})
}

// inOrder puts the text that no game has taken among the games. Where they stand side by side, each is followed by its own text.
func (r *reader) inOrder() []Block {
	slices.SortStableFunc(r.blocks, func(a, b Block) int { return a.Index - b.Index })
	blocks := make([]Block, 0, len(r.rows)+len(r.blocks))
	lines, found, hasBands := r.lines, r.blocks, false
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
			blocks[j].band = i
			if l.band != nil {
				blocks[j].band, hasBands = l.band.first, true
			}
		}
	}
	if hasBands {
		slices.SortStableFunc(blocks, func(a, b Block) int { return cmp.Or(a.band-b.band, a.zone-b.zone) })
		r.sortByGame(blocks)
	}
	return blocks
}

func (r *reader) appendText(blocks []Block, l *line) []Block {
	if l.band == nil {
		if l.taken == 0 {
			blocks = append(blocks, Block{Row: l.Row, Index: l.index})
		}
		return blocks
	}
	for zone, part := range r.partsOf(l, l.band.frame) {
		if l.taken&(1<<zone) == 0 && !part.Empty() {
			row := table.Row{Span: part, Separator: l.band.frame.separator, AfterGap: l.AfterGap || l.index == l.band.first}
			blocks = append(blocks, Block{Row: row, Index: l.index, zone: zone})
		}
	}
	return blocks
}
