package grammar

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A grid with nothing but spaces between its cells is read in one of two ways.
// If empty cells are dotted, cells count in order. Otherwise a mark belongs to
// the column number that it stands under.

// A ruler measures text as it looks in an editor.
type ruler func(string) int

// rulers are tried in turn: people line up by eye, and programs by counting
// characters. The two differ after a wide or a combining character.
var rulers = []ruler{uniseg.StringWidth, utf8.RuneCountInString}

// stretch returns the screen columns that each word of a line covers.
func (s *Source) stretch(line Span, words []Span, width ruler) []Span {
	const tabStop = 8
	covered := make([]Span, len(words))
	at, x := line.Start, 0
	for i, w := range words {
		for _, r := range s.text[at:w.Start] {
			if x++; r == '\t' {
				x += (tabStop - x%tabStop) % tabStop
			}
		}
		covered[i] = Span{x, x + width(s.Text(w))}
		at, x = w.End, covered[i].End
	}
	return covered
}

// headings returns the screen columns of a spaced grid's column numbers.
func (g *Grid) headings() []Span {
	covered := g.source.stretch(g.Span, g.source.fields(nil, g.Span), uniseg.StringWidth)
	return covered[g.zero:][:g.columns]
}

// rowWords splits a spaced row, keeping "R /" as one word. The "L /" of
// "Anne L / . ." is not one: that letter follows the name too closely.
func (s *Source) rowWords(line Span) (words []Span) {
	for _, w := range s.fields(nil, line) {
		if n := len(words); n > 1 && w.Start-words[n-1].End == 1 {
			letter, _ := cellValue(s.Text(words[n-1]))
			sign, _ := cellValue(s.Text(w))
			_, name := cutRow(s.Text(words[n-2]))
			endsName := letter == mark.L && name != "" && !s.isCell(words[n-2]) && words[n-1].Start-words[n-2].End == 1
			if sign == mark.Slash && (letter == mark.R || letter == mark.L) && !endsName {
				words[n-1].End = w.End
				continue
			}
		}
		words = append(words, w)
	}
	return words
}

func (s *Source) isDot(w Span) bool {
	value, flaw := cellValue(s.Text(w))
	return value == mark.Blank && flaw == NoFlaw
}

func (p *parser) readSpacedRows(g *Grid) {
	headings := g.headings()
	rows := make([][]Span, len(g.Rows))
	dotted := false
	for i, row := range g.Rows {
		rows[i] = p.source.rowWords(row.Span)
		dotted = dotted || p.source.hasDots(rows[i])
	}
	kept := g.Rows[:0]
	for i, row := range g.Rows {
		label, cols := g.columnsOf(row.Span, rows[i], headings, dotted, p.isListed)
		var ok bool
		if label > 0 {
			row.Label, ok = p.readLabel([]Span{{rows[i][0].Start, rows[i][label-1].End}})
		}
		adrift := len(slices.DeleteFunc(slices.Clone(cols), func(c placing) bool { return c.sure }))
		if !ok || adrift > 1 {
			reason := "the marks of this row do not stand under the column numbers; line them up, or put a dot in every empty cell"
			if !ok {
				reason = "a row starts with its player, to the left of the 0 of the header row"
			}
			g.Damaged = true
			p.unreadable(p.source.trim(row.Span), reason)
			continue
		}
		for j, w := range rows[i][label:] {
			cell := Cell{Span: w, Col: cols[j].col}
			if cell.Value, cell.Flaw = cellValue(p.source.Text(w)); !cols[j].sure && cell.Flaw == NoFlaw && cell.Value != mark.Blank {
				cell.Value, cell.Flaw = mark.Blank, Misaligned
			}
			if cell.Col > MaxColumn {
				p.refuse(w, pastLastColumn, MaxColumn)
			}
			if (cell.Value != mark.Blank || cell.Flaw != NoFlaw) && !(g.closed && cell.Col >= g.columns) {
				row.Cells = append(row.Cells, cell)
			}
		}
		kept = append(kept, row)
	}
	g.Rows = kept
}

// hasDots reports whether a row marks its empty cells. A dash that a name
// follows belongs to the label.
func (s *Source) hasDots(words []Span) bool {
	for i, w := range words {
		if s.isDot(w) && (i+1 == len(words) || s.isCell(words[i+1])) {
			return true
		}
	}
	return false
}

func (s *Source) isCell(w Span) bool {
	_, flaw := cellValue(s.Text(w))
	return flaw != NotAMark && !(w.End-w.Start == 2 && s.text[w.End-1] == '.') // an initial
}

type placing struct {
	col  int
	sure bool
}

// columnsOf returns how many of a row's words are its label, and the column of
// each of the others.
func (g *Grid) columnsOf(line Span, words, headings []Span, dotted bool, listed func(string) bool) (label int, cols []placing) {
	aligned := false
	for _, width := range rulers {
		n, placed, ok := align(g.source.stretch(line, words, width), headings)
		if ok || cols == nil {
			label, cols = n, placed
		}
		if aligned = ok; ok {
			break
		}
	}
	own := g.source.hasDots(words)
	if !dotted || aligned && (!own || len(cols) > 0 && cols[len(cols)-1].col == len(cols)-1) && !slices.ContainsFunc(words[:label], g.source.isDot) {
		return label, cols
	}
	for label = 1; label < len(words) && !g.source.isCell(words[label]); label++ {
	}
	if label < len(words) && words[label].End-words[label].Start == 1 && !g.source.isDot(words[label]) {
		_, name := cutRow(g.source.text[words[0].Start:words[label].End])
		if strings.Contains(name, " ") && (listed(name) || len(words)-label == g.columns+1) {
			label++ // "Anne L"
		}
	}
	cols = cols[:0]
	for i := range words[label:] {
		cols = append(cols, placing{i, true})
	}
	return label, cols
}

// align places words under headings. Past the last heading, columns go on at
// the same pitch.
func align(words, headings []Span) (label int, cols []placing, ok bool) {
	for label < len(words) && words[label].End <= headings[0].Start {
		label++
	}
	ok = label > 0
	last := len(headings) - 1
	heading := func(col int) Span {
		if col <= last {
			return headings[col]
		}
		step := 3
		if last > 0 {
			step = headings[last].Start - headings[last-1].Start
		}
		return Span{headings[last].Start + step*(col-last), headings[last].End + step*(col-last)}
	}
	col := 0
	for _, w := range words[label:] {
		for heading(col).End+heading(col+1).Start <= w.Start+w.End-1 {
			col++
		}
		sure := w.Start < heading(col).End && heading(col).Start < w.End
		cols, ok = append(cols, placing{col, sure}), ok && sure
		col++
	}
	return label, cols, ok
}
