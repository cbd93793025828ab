package record

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file gathers a grid: its headings, and the rows under them.

// A grid is a row of headings and the rows under it. It has no runs if it is not a table of results.
type grid struct {
	*Reader
	separator table.Separator
	headings  []table.Cell
	columns   []column
	rows      []row
	lines     []row // the rows, and those between them that have a single cell
	end       int   // the first row of the page that is past it

	runs map[int]Run // by their first rows
}

// A row is a row of a grid, with a cell for each column.
type row struct {
	span
	index int
	cells []cell
}

const fewestColumns, mostColumns = 2, 64

// readHeadings takes a row that has several cells, and no score in any of them. People may type a space after each comma.
func (g *grid) readHeadings(row span) bool {
	if g.separator == table.Spaces && strings.Count(g.Page.Of(row), ", ") >= fewestColumns {
		g.separator = table.Comma
	}
	if g.separator == table.Spaces && !strings.Contains(g.Page.Of(row), "  ") {
		return false
	}
	g.headings = g.Page.Cells(nil, row, g.separator)
	if len(g.headings) == 2 && strings.HasSuffix(g.Page.Of(g.headings[0].Span), ":") {
		return false // a label and its value
	}
	if len(g.headings) < fewestColumns {
		return false
	}
	isTooWide := g.separator != table.Spaces && g.headings[len(g.headings)-1].To > mostColumns
	if isTooWide || g.hasValues(row) {
		return false
	}
	g.columns = make([]column, len(g.headings))
	if g.separator != table.Spaces {
		g.columns = make([]column, min(len(g.Page.Slots(row, g.separator)), mostColumns))
	}
	for i, h := range g.headings {
		c := &g.columns[g.indexOf(h, i)]
		c.title, c.heading = h.Span, g.headingOf(h.Span)
	}
	return len(g.columns) <= mostColumns
}

// hasValues reports whether a row has a score, a date, a time or a stray number, and so is not a row of headings.
func (g *grid) hasValues(row span) bool {
	g.tokens = g.Lexer.Lex(g.tokens[:0], row)
	counted := 0 // a number by itself heads a game, or a side of a cross-table, so they count up from 1
	for i, t := range g.tokens {
		isLabelled := i > 0 && (g.tokens[i-1].IsWord() || g.tokens[i-1].Kind == syntax.Hash)
		isAlone := t.Kind == syntax.Number && !isLabelled
		countsUp := t.Value == 1 || t.Value == counted || t.Value == counted+1
		if isAlone && !countsUp || t.Is(syntax.Score, syntax.Slashed, syntax.Date, syntax.Clock) {
			return true
		}
		if isAlone {
			counted = t.Value
		}
	}
	return false
}

// indexOf returns the column of a cell. Among spaces, that is the heading which it stands under, or else the nearest.
func (g *grid) indexOf(c table.Cell, least int) int {
	if g.separator != table.Spaces {
		return min(c.From, len(g.columns)-1)
	}
	best := min(least, len(g.headings)-1)
	for i := best; i < len(g.headings); i++ {
		if c.Overlap(g.headings[i].Reach) > c.Overlap(g.headings[best].Reach) && c.Overlap(g.headings[i].Reach) >= 0 {
			best = i
		}
	}
	return best
}

// readSubheadings takes a second row of headings, which says whose each half of a game's columns is.
func (g *grid) readSubheadings(row span) bool {
	cells := g.Page.Cells(nil, row, g.separator)
	marked := 0
	for _, c := range cells {
		if c.Len() <= len("Visitors") && g.headingOf(c.Span).marker != unmarked {
			marked++
		}
	}
	isMostlyMarkers := marked >= 4 && 2*marked >= len(cells)
	if g.separator == table.Spaces || !isMostlyMarkers || g.hasValues(row) {
		return false
	}
	above := span{}
	for _, c := range cells {
		column := &g.columns[g.indexOf(c, 0)]
		if !column.title.Empty() {
			above = column.title
		}
		column.heading = g.headingOf(above, c.Span)
	}
	return true
}

// gather collects the rows down to the next row of headings. A row with a single cell is skipped, but does not end the table.
func (g *grid) gather(rows []table.Row, from int) {
	const mostBetween = 3
	between := 0
	for g.end = from; g.end < len(rows) && between <= mostBetween; g.end++ {
		typed := textOf(g.Page, rows[g.end])
		cells := g.Page.Cells(nil, typed, g.separator)
		if len(cells) == 1 {
			g.lines = append(g.lines, g.rowOf(typed, cells))
		}
		if len(cells) < fewestColumns || g.opensSentence(cells[0].Span) {
			between++
			continue
		}
		isMuchNarrower := len(g.rows) > 0 && 2*len(cells) <= g.rows[0].filled()
		if g.isHeadings(typed, cells, rows[g.end].AfterGap) || rows[g.end].AfterGap && isMuchNarrower {
			return
		}
		between = 0
		r := g.rowOf(typed, cells)
		g.rows, g.lines = append(g.rows, r), append(g.lines, r)
	}
}

// opensSentence reports whether a first cell is a result up to its first comma: "Hale d. Lee 15-9".
func (g *grid) opensSentence(first span) bool {
	c := cell{span: first, terms: g.sentenceOf(capitalsAreNames, first).terms}
	return g.contentOf(&c) == aMeeting && c.terms[len(c.terms)-1].class == score
}

func (r *row) filled() (n int) {
	for _, c := range r.cells {
		n += int(min(c.content, 1))
	}
	return n
}

// isHeadings reports whether a row is mostly known headings, or repeats the headings of this grid.
// After a blank line, where a new table is likely, half is enough.
func (g *grid) isHeadings(row span, cells []table.Cell, afterGap bool) bool {
	if g.hasValues(row) {
		return false
	}
	known := 0
	for _, c := range cells {
		if h := g.headingOf(c.Span); h.role != unknownRole || h.marker != unmarked && c.Len() > 1 {
			known++
		}
	}
	isKnown := 2*known > len(cells) || afterGap && 2*known == len(cells) && known > 1
	isRepeat := len(cells) == len(g.headings) && g.Page.Of(cells[0].Span) == g.Page.Of(g.headings[0].Span)
	return isKnown || isRepeat
}

func (g *grid) rowOf(typed span, cells []table.Cell) row {
	r := row{span: g.Page.Trim(typed), index: g.end, cells: make([]cell, len(g.columns))}
	spare := 0 // cells that commas in a list of scores have made
	if g.separator != table.Spaces {
		spare = max(len(g.Page.Slots(typed, g.separator))-len(g.columns), 0)
	}
	at, shift := 0, 0
	for i, c := range cells {
		mayBeSpare := i > 0 && shift < spare && g.columns[at].game == 0
		if mayBeSpare && g.startsWithScore(cells[i-1].Span) && g.startsWithScore(c.Span) {
			shift++
		}
		if g.separator != table.Spaces {
			c.From -= shift
		}
		at = g.indexOf(c, at)
		r.cells[at].span = r.cells[at].Union(c.Span)
	}
	for i := range r.cells {
		g.readCell(&r.cells[i], &g.columns[i])
	}
	return r
}

func (g *grid) startsWithScore(cell span) bool {
	g.tokens = g.Lexer.Lex(g.tokens[:0], cell)
	if len(g.tokens) == 0 {
		return false
	}
	t := g.tokens[0]
	return t.Is(syntax.Score, syntax.Slashed) && !isTally(fact.Score{First: t.Value, Second: t.Second})
}
