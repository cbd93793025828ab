package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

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

// indexOf returns the index of a line in r.lines.
func (r *reader) indexOf(l *line) int {
	i, _ := slices.BinarySearchFunc(r.lines, l.index, func(l line, index int) int { return l.index - index })
	return i
}

// isQuiet reports whether a line has neither headings nor marks.
func (r *reader) isQuiet(i int) bool { return !r.lines[i].isHeading && !r.lines[i].hasMarks }

// A Row is one row of the page that is to be read.
type Row struct {
	table.Row
	IsPlay bool // it is a line of a log
}

// players is the number of players in a game of doubles.
const players = 4
