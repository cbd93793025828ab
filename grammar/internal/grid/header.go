package grid

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A header is a row of column numbers, and the headings around them.
type header struct {
	page.Span
	Layout
	problem     Problem
	misnumbered bool // so that no mark's column can be trusted
	right       int  // how many numbers are as they should be

	numbers    []page.Cell // where they stand, if the grid is only lined up
	lead, tail []column
	panel      page.Span // other text to the right, which heads no column
	corner     page.Span
}

// A column is a heading that is not a number.
type column struct {
	page.Cell
	role fact.Role
}

// columnOf returns the heading that a cell stands under, which may be none.
func columnOf(columns []column, cell page.Cell) (under column) {
	for _, c := range columns {
		if cell.Under([]page.Cell{c.Cell}) == 0 {
			under = c
		}
	}
	return under
}

// numbersIn counts the numbers in a row that stand by themselves, up to a few.
// It rules out a line of a log at little cost.
func numbersIn(text string) (n int) {
	for i := 0; i < len(text) && n < 3; i++ {
		if page.IsDigit(text[i]) && (i == 0 || !page.IsDigit(text[i-1]) && !page.IsLetter(text[i-1])) {
			n++
		}
	}
	return n
}

// headerOf reports whether a row numbers the columns of a grid, or very nearly does.
func (f *Finder) headerOf(row page.Span) (h header, ok bool) {
	text := f.Page.Of(row)
	if last := &f.lastHeader; last.isBare() && text == f.Page.Of(last.Span) {
		h = *last
		h.Span = row
		return h, true
	}
	for _, separator := range page.Separators {
		if separator != page.Spaces && strings.IndexByte(text, byte(separator)) < 0 {
			continue
		}
		layout := Layout{Separator: separator}
		layout.HasColon = separator != page.Spaces && strings.Contains(text, ":") &&
			strings.Contains(strings.ReplaceAll(text, " ", ""), ":0"+string(separator)+"1")
		f.slots = layout.Split(f.Page, f.slots[:0], row)
		h, ok = numbering(f.Page, f.slots, separator)
		if ok {
			h.Span, h.HasColon = row, layout.HasColon
			f.readHeadings(&h)
			f.lastHeader = h
			return h, true
		}
	}
	return h, false
}

// isBare reports whether a header holds no position but its own span.
func (h *header) isBare() bool {
	return !h.Empty() && h.Separator != page.Spaces && h.corner.Empty() && h.panel.Empty() && h.tail == nil && h.problem.Empty()
}

// runStart returns the first slot from which the numbers count first, first+1, or -1.
func runStart(p *page.Page, slots []page.Span, first int) int {
	for i := range len(slots) - 1 {
		if isNumber(p, slots[i], first) && isNumber(p, slots[i+1], first+1) {
			return i
		}
	}
	return -1
}

func isNumber(p *page.Page, slot page.Span, want int) bool {
	n, ok := columnNumber(p, slot)
	return ok && n == want
}

// columnNumber reads "3", and also "Pt 3" or "col_3", since a table's headings are often words.
func columnNumber(p *page.Page, slot page.Span) (n int, ok bool) {
	n, ok = p.Number(slot)
	if ok || slot.Len() > len(`"column 10"`) {
		return n, ok
	}
	text := p.Of(p.Unquote(slot))
	if text == "" || !page.IsDigit(text[len(text)-1]) {
		return 0, false
	}
	prefix := strings.TrimRight(text, "0123456789")
	isColumn := slices.Contains(columnWords, strings.ToLower(strings.TrimRight(prefix, " _.")))
	return page.Atoi(text[len(prefix):]), isColumn
}

var columnWords = []string{"c", "col", "column", "p", "pt", "pts", "point", "s", "score", "box"}

// mayNumber reports at little cost whether a row could number columns.
func mayNumber(text string, numbers int) bool {
	const shortestPrefixed = len("c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11")
	return numbers > 1 || numbers == 1 && strings.IndexByte(text, '|') >= 0 || len(text) >= shortestPrefixed && strings.Contains(text, "10")
}

// runLength returns how many slots a run of numbers covers, how many of them
// are right, and which is the first that is not.
func runLength(p *page.Page, slots []page.Span, first int) (length, right, wrong int) {
	wrong = -1
	for i := 0; i < len(slots) && i < length+3; i++ {
		n, ok := columnNumber(p, slots[i])
		switch {
		case ok && n == first+i:
			length = i + 1
			right++
			continue
		case ok && n == 0:
			return length, right, wrong // another run
		case ok && i == length:
			length = i + 1
		}
		if wrong < 0 {
			wrong = i
		}
	}
	return length, right, wrong
}

func numbering(p *page.Page, slots []page.Span, separator page.Separator) (h header, ok bool) {
	zero, first := runStart(p, slots, 0), 0
	if zero < 0 {
		zero = slices.IndexFunc(slots, func(slot page.Span) bool { return isNumber(p, slot, 0) })
	}
	if one := runStart(p, slots, 1); one >= 0 && (zero < 0 || zero > one) {
		zero, first = one, 1
	}
	if zero < 0 {
		return h, false
	}
	columns, right, wrong := runLength(p, slots[zero:], first)
	h.Layout = Layout{Separator: separator, LabelCells: max(zero, 1), Zero: zero, Columns: columns, Slots: len(slots)}
	switch {
	case first == 1:
		h.misnumbered = true
		h.problem = Problem{p.Trim(slots[zero]), "the columns of a grid are numbered from 0, for love; this row starts at 1"}
		_, isPlain := p.Number(slots[zero])
		return h, right >= 5 && (isPlain || right >= 10)
	case 0 <= wrong && wrong < columns:
		h.right, h.misnumbered = right, right < columns-1
		h.problem = misnumbered(p.Trim(slots[zero+wrong]), wrong)
		return h, right >= 3 || right >= 2 && columns >= 5
	}
	// So few numbers make a header only with nothing before them: "Court 0 1" is none.
	h.right = right
	bare := strings.TrimFunc(p.Text[slots[0].Start:slots[zero].Start], isBarOrBlank) == ""
	alone := strings.TrimFunc(p.Text[slots[zero].End:slots[len(slots)-1].End], isBarOrBlank) == ""
	return h, right >= 3 || right == 2 && (separator != page.Spaces || bare) || separator == page.Bar && bare && alone
}

func isBarOrBlank(r rune) bool { return r == '|' || page.IsBlank(r) }

func misnumbered(at page.Span, due int) Problem {
	return Problem{at, fmt.Sprintf("the columns of a grid are numbered 0, 1, 2 … in order; this one should be %d", due)}
}

// readHeadings reads what stands to the left and the right of the numbers.
func (f *Finder) readHeadings(h *header) {
	first, last := f.slots[h.Zero], f.slots[h.Zero+h.Columns-1]
	left, right := page.Span{Start: h.Start, End: first.Start}, page.Span{Start: last.End, End: h.End}
	var before, after []page.Cell
	if h.Separator == page.Spaces {
		h.numbers = Headings(f.Page, h.Span, h.Layout)
		before, after = f.Page.CellsBy(left, page.Spaces), f.Page.CellsBy(right, page.Spaces)
	} else {
		before = f.filled(nil, f.slots[:h.Zero], 0)
		after = f.filled(nil, f.slots[h.Zero+h.Columns:], h.LabelCells+h.Columns)
	}
	for _, cell := range before {
		c := column{cell, f.Facts.RoleOf(cell.Span)}
		h.lead = append(h.lead, c)
		h.corner = h.corner.Union(cell.Span)
	}
	edge := h.LabelCells + h.Columns
	for i, cell := range after {
		c := column{cell, f.Facts.RoleOf(cell.Span)}
		hasValue := i+1 < len(after) && page.IsDigit(f.Page.Text[after[i+1].Start]) || strings.HasSuffix(f.Page.Of(cell.Span), ":")
		isAttached := cell.From == edge && h.Separator != page.Spaces || i == 0 && h.Separator == page.Spaces && len(after) == 1
		switch {
		case strings.Trim(f.Page.Of(cell.Span), ".…") == "", f.Page.Text[cell.Start] == '#':
			return
		case hasValue || !isAttached && (!f.isAfterMarks(cell.Span) || f.headsTable(after[i:])):
			h.panel = page.Span{Start: cell.Start, End: h.End}
			h.tail = append(h.tail, column{Cell: page.Cell{From: cell.From, To: cell.From}})
			return
		}
		h.tail = append(h.tail, c)
		edge = cell.To
	}
}

// headsTable tells "Result | Toronto | Buffalo" from the headings of a row's own totals and notes.
func (f *Finder) headsTable(cells []page.Cell) bool {
	return len(cells) > 2 && f.Facts.RoleOf(cells[1].Span) == fact.Unknown && f.Facts.RoleOf(cells[2].Span) == fact.Unknown
}

// filled appends the slots that are not empty, which are counted from first.
func (f *Finder) filled(cells []page.Cell, slots []page.Span, first int) []page.Cell {
	for i, slot := range slots {
		if text := f.Page.Unquote(slot); !text.Empty() {
			cells = append(cells, page.Cell{Span: text, From: first + i, To: first + i + 1})
		}
	}
	return cells
}

// Headings returns where the numbers of a grid that is only lined up stand.
func Headings(p *page.Page, row page.Span, layout Layout) []page.Cell {
	return p.Measure(row, p.Words(nil, row), uniseg.StringWidth)[layout.Zero:][:layout.Columns]
}
