package page

import (
	"strings"

	"github.com/rivo/uniseg"
)

// A Separator parts the cells of a row.
type Separator byte

const (
	Bar       Separator = '|'
	Tab       Separator = '\t'
	Semicolon Separator = ';'
	Comma     Separator = ','
	Spaces    Separator = ' ' // the cells are only lined up
)

// Separators lists them from the one that is least likely to be mere punctuation.
var Separators = [...]Separator{Bar, Tab, Semicolon, Comma, Spaces}

// A Cell is a piece of text in a row, and how far across the page it stands: in
// cells if the row has a separator, and otherwise in screen columns.
type Cell struct {
	Span
	From, To int
}

// Under returns the index of the heading that a cell stands under, or -1.
func (c Cell) Under(headings []Cell) int {
	best, most := -1, 0
	for i, heading := range headings {
		if overlap := min(c.To, heading.To) - max(c.From, heading.From); overlap > most {
			best, most = i, overlap
		}
	}
	return best
}

// Split appends the slots of a row: its cells, empty or not, with their padding
// and quotes. encoding/csv would do, but it does not say where a field ends.
func (p *Page) Split(slots []Span, row Span, separator Separator) []Span {
	if separator == Spaces {
		return p.Words(slots, row)
	}
	quoting := separator != Bar && !p.Workbook
	start, text := row.Start, p.Text[:row.End]
	for at := start; at < len(text); at++ {
		switch c := text[at]; {
		case c == byte(separator):
			slots = append(slots, Span{start, at})
			start = at + 1
		case c == '"' && quoting && p.Trim(Span{start, at}).Empty():
			at = max(at, p.closingQuote(at, row.End))
		}
	}
	return append(slots, Span{start, row.End})
}

// Words appends the runs of a row that have no blank or drawn line in them.
func (p *Page) Words(words []Span, row Span) []Span {
	start := -1
	for i, r := range p.Of(row) {
		switch parts := IsBlank(r) || r == '|' || r == '[' || r == ']' || isBoxDrawing(r); {
		case !parts && start < 0:
			start = row.Start + i
		case parts && start >= 0:
			words = append(words, Span{start, row.Start + i})
			start = -1
		}
	}
	if start >= 0 {
		words = append(words, Span{start, row.End})
	}
	return words
}

// Cells returns the cells of a row that are not empty, parted as the row itself suggests.
func (p *Page) Cells(row Span) []Cell {
	return p.CellsBy(row, p.SeparatorOf(row))
}

// IsOneCell reports at little cost whether a row has no second cell.
func (p *Page) IsOneCell(row Span) bool {
	return p.SeparatorOf(row) == Spaces && !strings.Contains(p.Of(row), "  ")
}

// CellsBy returns the cells of a row that are not empty. Among spaces it takes
// two to part cells, since one only parts words.
func (p *Page) CellsBy(row Span, separator Separator) (cells []Cell) {
	if separator != Spaces {
		for i, slot := range p.Split(nil, row, separator) {
			if text := p.Unquote(slot); !text.Empty() {
				cells = append(cells, Cell{text, i, i + 1})
			}
		}
		return cells
	}
	for _, word := range p.Measure(row, p.Words(nil, row), uniseg.StringWidth) {
		last := len(cells) - 1
		if last >= 0 && (word.From-cells[last].To <= 1 || isBracketGap(p.Text[cells[last].End:word.Start])) {
			cells[last].End, cells[last].To = word.End, word.To
		} else {
			cells = append(cells, word)
		}
	}
	return cells
}

// SeparatorOf returns what parts a row's cells. People put a space after a
// comma, and spreadsheets do not.
func (p *Page) SeparatorOf(row Span) Separator {
	text := p.Of(p.Trim(row))
	switch {
	case p.Workbook || strings.Contains(text, "\t"):
		return Tab
	case strings.Contains(text, "|") && !strings.Contains(text, ",,"):
		return Bar
	}
	tight := func(sign string) int { return strings.Count(text, sign) - strings.Count(text, sign+" ") }
	switch commas, semicolons := tight(","), tight(";"); {
	case semicolons > 0 && semicolons >= commas:
		return Semicolon
	case commas > 0:
		return Comma
	}
	return Spaces
}

// Measure returns some words of a row with the screen columns that they cover,
// counted from the start of their line.
func (p *Page) Measure(row Span, words []Span, width func(string) int) []Cell {
	const tabStop = 8
	cells := make([]Cell, len(words))
	at := strings.LastIndexAny(p.Text[:row.Start], "\r\n") + 1
	x := 0
	for i, word := range words {
		for _, r := range p.Text[at:word.Start] {
			x++
			if r == '\t' {
				x += (tabStop - x%tabStop) % tabStop
			}
		}
		cells[i] = Cell{word, x, x + width(p.Of(word))}
		at, x = word.End, cells[i].To
	}
	return cells
}

// isBracketGap reports whether all that parts two words is a bracket, and the spaces that go with one.
func isBracketGap(gap string) bool {
	return strings.ContainsAny(gap, "[]") && !strings.Contains(gap, "   ")
}
