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
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Row is one row of the page that is to be read.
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

	group, zone int // the order of reading; games that stand side by side are in one group
}

// A Game is the marks of one game, or of a part of one. Its span is that of the row of headings, which several games
// may share, or else that of its first row.
type Game struct {
	table.Span
	Form    Form
	Origin  Origin
	Corner  table.Span // what stands before the headings
	Seats   []Seat
	Entries []Entry // in the order of play, if it has one
	Problem Problem // if it could not be read; the marks are then left out

	text     *table.Table
	frame    *frame
	lines    []table.Span // the line of each column, if the columns run down the page
	lastLine *line
}

// HasPlay reports whether a game is more than a blank form.
func (g *Game) HasPlay() bool {
	hasMarks := func(s Seat) bool { return len(s.Marks) > 0 }
	return g.Entries != nil || g.Problem.Reason != "" || slices.ContainsFunc(g.Seats, hasMarks)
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
	Lead  []Field // fields about the game: its number, its match, its date
	Tail  []Field // fields about the seat: a total, a note

	line   table.Span   // the row, if the marks run across the page
	boxes  []table.Cell // where each column is in that row
	offset int          // how far to the right of the boxes the marks stand
	rest   *half        // the second half of the row, if the grid was split
	lane   table.Reach  // where the marks stand, if they run down the page
	listed []Parts      // the parts of each mark, if the marks carry their columns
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
	Crowded // it shares a cell with the mark before, because a separator is missing
)

// An Entry is a mark in the order of play, or on a vertical sheet a score alone or some words.
type Entry struct {
	Mark
	Label   Label
	IsAside bool
	Parts   Parts
}

// players is the number of players in a game of doubles.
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

	// These buffers are reused from one row to the next.
	cells  []table.Cell
	tokens []syntax.Token
	items  []syntax.Item
	pieces []piece
}

// A line is a row that may belong to a game.
type line struct {
	table.Row
	index     int // in reader.rows
	pieces    []piece
	cutAt     table.Separator // the separator that gave the pieces
	frame     *frame          // the frame that the line is in, or whose headings it holds
	isHeading bool
	hasMarks  bool // when it is cut at its own separator
	followsOn bool // nothing but comments is between it and the line before

	taken      uint32      // a bit for each zone in which the line belongs to a game
	sideBySide *sideBySide // nil unless several games share the line
}

// A sideBySide is a run of lines that several games share, each in a zone of its own.
type sideBySide struct {
	first int // the index of its first row
	frame *frame
}

// lex returns the tokens of a span. They are valid until the next call.
func (r *reader) lex(span table.Span) []syntax.Token {
	r.tokens = r.parser.Lex(r.tokens[:0], span)
	return r.tokens
}

// add records a game that starts at a line.
func (r *reader) add(g *Game, first *line, zone int) {
	g.text = r.Table
	r.blocks = append(r.blocks, Block{Row: first.Row, Index: first.index, Game: g, zone: zone})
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
	for zone, part := range r.textByZone(l, l.sideBySide.frame) {
		if l.taken&(1<<zone) == 0 && !part.Empty() {
			row := table.Row{Span: part, Separator: l.sideBySide.frame.separator, AfterGap: l.AfterGap || l.index == l.sideBySide.first}
			blocks = append(blocks, Block{Row: row, Index: l.index, zone: zone})
		}
	}
	return blocks
}
