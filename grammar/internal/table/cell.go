package table

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// A Separator stands between the cells of a row.
type Separator byte

const (
	Bar       Separator = '|'
	Tab       Separator = '\t'
	Semicolon Separator = ';'
	Comma     Separator = ','
	Spaces    Separator = ' ' // the cells are only lined up
)

// A Reach says how far across the page something stands: in cells if its row
// has a separator, and otherwise in screen columns. To is exclusive.
type Reach struct{ From, To int }

// Overlap returns how much two reaches have in common. It is negative if there is room between them.
func (r Reach) Overlap(other Reach) int { return min(r.To, other.To) - max(r.From, other.From) }

// A Cell is a piece of text in a row, without its padding and quotes.
type Cell struct {
	Span
	Reach
}

// Under returns the index of the heading that a cell overlaps most, or -1.
func (c Cell) Under(headings []Cell) int {
	best, most := -1, 0
	for i, heading := range headings {
		if overlap := c.Overlap(heading.Reach); overlap > most {
			best, most = i, overlap
		}
	}
	return best
}

// SeparatorOf returns what separates a row's cells. People put a space after a comma
// and spreadsheets do not, so such commas count only around an empty cell or in a row of numbers.
func (t *Table) SeparatorOf(row Span) Separator {
	text := strings.TrimSpace(t.Of(row))
	isFromCells := t.Unquoted && strings.Contains(t.Of(row), "\t")           // even a tab at either end stands for an empty cell
	isTabbed := strings.Contains(text, "\t") && strings.Count(text, "|") < 2 // among bars, tabs are only padding
	switch {
	case isFromCells, isTabbed:
		return Tab
	case strings.Contains(text, "|") && !strings.Contains(text, ",,"):
		return Bar
	}
	switch commas, semicolons := separating(text, ","), separating(text, ";"); {
	case semicolons > 0 && semicolons >= commas:
		return Semicolon
	case commas > 0:
		return Comma
	}
	return Spaces
}

// separating counts the commas, or the semicolons, that stand between a row's cells.
func separating(text, sign string) int {
	all := strings.Count(text, sign)
	tight := all - strings.Count(text, sign+" ")
	if all > tight && isSpacedOut(text, sign) {
		return all
	}
	return tight
}

var withoutFilling = strings.NewReplacer(" ", "", "-", "", ".", "")

// isSpacedOut reports whether a row has an empty cell or a run of column numbers, as in "Hale, , R" or "0, 1, 2".
func isSpacedOut(text, sign string) bool {
	bare := sign + withoutFilling.Replace(text)
	return strings.Contains(bare, sign+sign) || strings.Contains(bare, "0"+sign+"1"+sign+"2")
}

// Slots returns the cells of a row that has a separator, empty or not, with their padding and quotes.
func (t *Table) Slots(row Span, separator Separator) (slots []Span) {
	for start := row.Start; start <= row.End; {
		slots = append(slots, t.slotAt(start, row.End, separator))
		start = slots[len(slots)-1].End + 1
	}
	return slots
}

// slotAt returns the slot that begins at start. encoding/csv is not used, because it does not say where a field ends.
func (t *Table) slotAt(start, limit int, separator Separator) Span {
	end := start
	for end < limit && t.Text[end] == ' ' {
		end++
	}
	mayQuote := separator != Bar && !t.Unquoted
	if mayQuote && end < limit && t.Text[end] == '"' {
		end = max(end, t.closingQuote(end, limit))
	}
	for end < limit && t.Text[end] != byte(separator) {
		end++
	}
	return Span{start, end}
}

// Cells appends the cells of a row that are not empty. If the separator is Spaces, it takes two to separate cells,
// since one only separates words.
func (t *Table) Cells(cells []Cell, row Span, separator Separator) []Cell {
	if separator == Spaces {
		return t.phrases(cells, row)
	}
	for i, start := 0, row.Start; start <= row.End; i++ {
		slot := t.slotAt(start, row.End, separator)
		if text := t.Unquote(slot); !text.Empty() {
			cells = append(cells, Cell{text, Reach{i, i + 1}})
		}
		start = slot.End + 1
	}
	return cells
}

func (t *Table) phrases(cells []Cell, row Span) []Cell {
	first := len(cells)
	for _, word := range t.Words(row) {
		last := len(cells) - 1
		if last >= first && t.isOneSpace(Span{cells[last].End, word.Start}) {
			cells[last].End, cells[last].To = word.End, word.To
		} else {
			cells = append(cells, word)
		}
	}
	return cells
}

func (t *Table) isOneSpace(gap Span) bool {
	r, size := utf8.DecodeRuneInString(t.Of(gap))
	return size == gap.Len() && r != '\t' && IsBlank(r)
}

// Words returns the runs of a row that have no blank or drawn line in them, with their screen columns.
func (t *Table) Words(row Span) (words []Cell) {
	isBetween := func(r rune) bool { return IsBlank(r) || r == '|' || IsBoxDrawing(r) }
	at, x := row.Start, t.columnOf(row.Start)
	for rest := row; ; rest.Start = at {
		rest.Start = rest.End - len(strings.TrimLeftFunc(t.Of(rest), isBetween))
		if rest.Empty() {
			return words
		}
		word := rest
		if n := strings.IndexFunc(t.Of(rest), isBetween); n >= 0 {
			word.End = word.Start + n
		}
		from := advance(x, t.Text[at:word.Start])
		at = word.End
		x = advance(from, t.Of(word))
		words = append(words, Cell{word, Reach{from, x}})
	}
}

// Part returns a part of a cell that is lined up with spaces.
func (t *Table) Part(whole Cell, part Span) Cell {
	from := advance(whole.From, t.Text[whole.Start:part.Start])
	return Cell{part, Reach{from, advance(from, t.Of(part))}}
}

const tabStop = 8

// columnOf returns the screen column of an offset. The text after "> " is taken to start at a tab stop, so that its tabs
// line up as they did before it was quoted.
func (t *Table) columnOf(offset int) int {
	before := t.Text[t.lineStart(offset):offset]
	if markers := markersOf(before); markers != "" {
		return advance(tabStop-len(" "), before[len(markers):])
	}
	return advance(0, before)
}

// advance returns the screen column after some text that starts in column x.
func advance(x int, text string) int {
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\t':
			x += tabStop - x%tabStop
		case c < utf8.RuneSelf:
			x++
		default:
			plain, _, _ := strings.Cut(text[i:], "\t")
			return advance(x+uniseg.StringWidth(plain), text[i+len(plain):])
		}
	}
	return x
}
