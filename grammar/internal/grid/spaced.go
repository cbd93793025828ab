package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A grid with nothing but spaces between its cells is read in one of two ways.
// If empty cells are dotted, cells count in order. Otherwise a mark belongs to
// the column number that it stands under.

// rulers are tried in turn: people line up by eye, and programs by counting
// characters. The two differ after a wide or a combining character.
var rulers = []func(string) int{uniseg.StringWidth, utf8.RuneCountInString}

// RowWords splits a spaced row, keeping "R /" as one word and leaving out a
// decision after a mark. The "L /" of "Anne L / . ." is not one word: that
// letter follows the name too closely.
func RowWords(p *page.Page, row page.Span) (words []page.Span) {
	for _, w := range p.Words(nil, row) {
		n := len(words)
		if n < 2 || w.Start-words[n-1].End != 1 {
			words = append(words, w)
			continue
		}
		letter, _ := valueOf(p.Of(words[n-1]))
		sign, _ := valueOf(p.Of(w))
		_, name := cutRowName(p.Of(words[n-2]))
		endsName := letter == mark.L && name != "" && !isCell(p, words[n-2]) && words[n-1].Start-words[n-2].End == 1
		switch {
		case sign == mark.Slash && (letter == mark.R || letter == mark.L) && !endsName:
			words[n-1].End = w.End
		case letter == mark.Blank || !isDecision(p.Of(w)):
			words = append(words, w)
		}
	}
	return words
}

func isDot(p *page.Page, w page.Span) bool {
	value, flaw := valueOf(p.Of(w))
	return value == mark.Blank && flaw == NoFlaw
}

func isCell(p *page.Page, w page.Span) bool {
	_, flaw := valueOf(p.Of(w))
	return flaw != NotAMark && !(w.Len() == 2 && p.Text[w.End-1] == '.' && page.IsLetter(p.Text[w.Start])) // an initial
}

// HasDots reports whether a row marks its empty cells. A dash that a name
// follows belongs to the label, and so does a line of dots that leads from it.
func HasDots(p *page.Page, words []page.Span) bool {
	for i, w := range words {
		if isDot(p, w) && utf8.RuneCountInString(p.Of(w)) <= 2 && (i+1 == len(words) || isCell(p, words[i+1])) {
			return true
		}
	}
	return false
}

// cutSpaced cuts a row as dotted if it has dots itself, or if others of its grid do.
func (f *Finder) cutSpaced(h *header, r *cutRow, dotted bool) {
	words := RowWords(f.Page, r.Span)
	if i := f.tailStart(h, r.Span, words); i < len(words) {
		r.tail = f.Page.CellsBy(page.Span{Start: words[i].Start, End: r.End}, page.Spaces)
		words = words[:i]
	}
	if len(words) == 0 {
		return
	}
	label, cols := f.columnsOf(h, r.Span, words, dotted || HasDots(f.Page, words))
	r.lead, r.cells, r.adrift = nil, nil, 0
	if label > 0 {
		r.lead = f.Page.CellsBy(words[0].Union(words[label-1]), page.Spaces)
	}
	for i, w := range words[label:] {
		cell := Cell{Span: w, Col: cols[i].col}
		cell.Value, cell.Flaw = valueOf(f.Page.Of(w))
		if !cols[i].sure {
			r.adrift++
		}
		if !cols[i].sure && cell.Value != mark.Blank {
			cell.Value, cell.Flaw = mark.Blank, Misaligned
		}
		if cell.Value != mark.Blank || cell.Flaw != NoFlaw {
			r.cells = append(r.cells, cell)
		}
	}
}

// tailStart returns how many of a row's words are its label and its marks.
func (f *Finder) tailStart(h *header, row page.Span, words []page.Span) int {
	last := h.numbers[len(h.numbers)-1]
	marked := false
	for i, w := range f.Page.Measure(row, words, uniseg.StringWidth) {
		isPast := w.From > last.To
		switch {
		case isPast && h.tail != nil && w.To > h.tail[0].From:
			return i
		case isCell(f.Page, w.Span):
			marked = marked || w.To > h.numbers[0].From || isDot(f.Page, w.Span) && i > 0 && i+1 < len(words) && isCell(f.Page, words[i+1])
		case isPast && f.startsTail(h, Cell{Span: w.Span, Col: h.Columns}, nil):
			return i
		case marked && f.startsTail(h, Cell{Span: w.Span, Col: -1}, words[i+1:]):
			return i
		}
	}
	return len(words)
}

type placing struct {
	col  int
	sure bool
}

// columnsOf returns how many of a row's words are its label, and the column of
// each of the others.
func (f *Finder) columnsOf(h *header, row page.Span, words []page.Span, dotted bool) (label int, cols []placing) {
	aligned := false
	for _, width := range rulers {
		n, placed, ok := align(f.Page.Measure(row, words, width), h.numbers)
		if ok || cols == nil {
			label, cols = n, placed
		}
		if ok {
			aligned = true
			break
		}
	}
	isDotAt := func(w page.Span) bool { return isDot(f.Page, w) && w.Len() <= 2 }
	isInOrder := len(cols) > 0 && cols[len(cols)-1].col == len(cols)-1
	endsInDot := label > 0 && isDotAt(words[label-1]) || HasDots(f.Page, words[:label])
	if !dotted || aligned && (isInOrder || !HasDots(f.Page, words)) && !endsInDot {
		return label, cols
	}
	label = f.dottedLabel(h, words)
	cols = cols[:0]
	for i := range words[label:] {
		cols = append(cols, placing{i, true})
	}
	return label, cols
}

// dottedLabel returns how many words of a dotted row come before its cells.
func (f *Finder) dottedLabel(h *header, words []page.Span) (label int) {
	if isDot(f.Page, words[0]) {
		return 0
	}
	for label = 1; label < len(words); label++ {
		if isCell(f.Page, words[label]) && (label+1 == len(words) || isCell(f.Page, words[label+1]) || words[label+1].Len() <= 2) {
			break
		}
	}
	if label < len(words) && words[label].Len() == 1 && !isDot(f.Page, words[label]) {
		_, name := cutRowName(f.Page.Of(words[0].Union(words[label])))
		if strings.Contains(name, " ") && (len(words)-label == h.Columns+1 || f.IsListed(name)) {
			label++ // "Anne L"
		}
	}
	return label
}

// align places words under headings. Past the last heading, columns go on at
// the same pitch.
func align(words, headings []page.Cell) (label int, cols []placing, ok bool) {
	label = slices.IndexFunc(words, func(w page.Cell) bool { return w.To > headings[0].From })
	if label < 0 {
		return len(words), nil, true
	}
	ok = label > 0
	last := len(headings) - 1
	heading := func(col int) page.Cell {
		if col <= last {
			return headings[col]
		}
		step := 3
		if last > 0 {
			step = headings[last].From - headings[last-1].From
		}
		return page.Cell{From: headings[last].From + step*(col-last), To: headings[last].To + step*(col-last)}
	}
	col := 0
	for _, w := range words[label:] {
		w.To = min(w.To, w.From+2) // a decision may trail from a mark
		for heading(col).To+heading(col+1).From <= w.From+w.To-1 {
			col++
		}
		sure := w.From < heading(col).To && heading(col).From < w.To
		cols = append(cols, placing{col, sure})
		ok = ok && sure
		col++
	}
	return label, cols, ok
}
