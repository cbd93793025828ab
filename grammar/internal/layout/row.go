package layout

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads one row under a ruler.

// A strand is what one line has for one player, before it is known to be part of a game.
type strand struct {
	Seat
	line    *line
	wording wording // of its label
	panel   table.Span
	problem Problem

	isSure   bool // it could be nothing but a row of marks
	isLikely bool // it could be one, beside others that are

	isByColumn bool    // its line lists one column's marks
	caption    *strand // that names its team
	above      int     // how many players' rows are, if it is a row of Xs
}

// alignment is how the rows of a frame that has only spaces are lined up.
type alignment struct {
	offset   int  // of the marks from their numbers
	isDotted bool // empty cells have a dot or a dash
	width    int  // the commonest number of cells in a row, if so
}

// alignmentOf finds the least offset at which all the marks stand under numbers.
func alignmentOf(f *frame) (a alignment) {
	if f.separator != table.Spaces {
		return a
	}
	widths := map[int]int{}
	for _, l := range f.lines {
		for i := 1; i < len(l.pieces); i++ {
			a.isDotted = a.isDotted || l.pieces[i].kind == blank && l.pieces[i-1].mayBeCell() && slices.ContainsFunc(l.pieces, piece.isBox)
		}
		n := count(l.pieces, piece.mayBeCell)
		widths[n]++
		if n > 0 && (a.width == 0 || widths[n] > widths[a.width] || widths[n] == widths[a.width] && n < a.width) {
			a.width = n
		}
	}
	if f.heading == nil || a.isDotted || f.fitsAt(0) {
		return a
	}
	if left, right := f.fitsAt(-1), f.fitsAt(1); left && !right {
		a.offset = -1
	} else if right && !left {
		a.offset = 1
	}
	return a
}

func (f *frame) fitsAt(offset int) bool {
	for _, l := range f.lines {
		for i := 0; i < len(l.pieces) && showsPlay(l.pieces); i++ {
			at := l.pieces[i].moved(offset)
			z := &f.zones[f.zoneOf(at)]
			if l.pieces[i].isBox() && at.To >= z.boxes[0].From && at.From < z.limit && at.Overlap(z.box(z.nearest(at, 0))) <= 0 {
				return false
			}
		}
	}
	return true
}

// moved returns where a mark stands, less an offset and any decision that trails from it.
func (p piece) moved(offset int) table.Reach {
	return table.Reach{From: p.From - offset, To: min(p.To, p.From+len("R/")) - offset}
}

// A rowReader reads the pieces that one line has in one zone.
type rowReader struct {
	*reader
	*strand
	f *frame
	z *zone
	alignment
	strays int // marks under no number
}

func (r *reader) strandOf(l *line, zone int, a alignment) *strand {
	f := l.frame
	s := rowReader{reader: r, strand: &strand{line: l}, f: f, z: &f.zones[zone], alignment: a}
	pieces := l.pieces
	if len(f.zones) > 1 {
		pieces = slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return f.zoneOf(p.Reach) != zone })
	}
	s.Seat.line, s.boxes = l.Span, s.z.boxes
	if len(pieces) == 0 {
		return s.strand
	}
	s.Span = l.Span
	if len(f.zones) > 1 {
		s.Span = pieces[0].Union(pieces[len(pieces)-1].Span)
	}
	s.read(r.unlisted(pieces, f.separator))
	return s.strand
}

// unlisted takes the total off "X 15", and makes a mark of the "L /" that ends "Anne L /".
func (r *reader) unlisted(pieces []piece, separator table.Separator) (apart []piece) {
	if separator != table.Spaces || !slices.ContainsFunc(pieces, is(listed)) || !slices.ContainsFunc(pieces, piece.isBox) {
		return pieces
	}
	for _, p := range pieces {
		words := r.Words(p.Span)
		if p.kind != listed || len(words) < 2 {
			apart = append(apart, p)
			continue
		}
		for _, word := range words {
			for _, part := range r.cut(word.Span, separator) {
				part.cell = p.cell
				apart = append(apart, part)
			}
		}
	}
	return apart
}

func (s *rowReader) read(pieces []piece) {
	lead, rest, isCounted := s.split(pieces)
	s.Seat.offset = s.alignment.offset
	s.wording = s.readLead(lead, s.f, &s.Seat)
	if isCounted {
		rest = s.count(rest)
	} else {
		rest = s.align(rest)
	}
	s.readTail(rest)
	flawed := 0
	for _, m := range s.Marks {
		if m.Flaw == NotAMark {
			flawed++
		}
	}
	cells := pieces[len(lead):]
	isMostlyMarks := count(pieces, piece.isBox) > flawed+count(cells, is(words))/2 && len(s.Marks) > flawed
	mayBeOwnMarks := s.wording == aName && !slices.ContainsFunc(cells[:len(cells)-len(rest)], isNoMark)
	s.isSure = showsPlay(pieces) && isMostlyMarks || mayBeOwnMarks && flawed > players+1

	isNamed := s.wording != noLabel && len(phrases(lead)) <= len(s.f.headings)+players
	isPlain := len(rest) == 0 || len(s.Marks) > flawed || s.isPast(rest[0])
	isReadable := flawed <= len(s.Marks)/2+1 || mayBeOwnMarks
	s.isLikely = s.isSure || isPlain && isReadable && (isNamed || len(s.Marks) > flawed) && !s.isProse(lead)
}

// isNoMark reports whether a cell is too long to be a mark in any spelling, or is a number.
func isNoMark(p piece) bool { return p.kind == number || p.kind == words && p.Len() > len("R/") }

func (s *rowReader) isPast(p piece) bool {
	return s.f.heading == nil || p.From >= s.z.boxes[len(s.z.boxes)-1].To
}

// isProse reports whether the words that start a row run on under the numbers.
func (s *rowReader) isProse(lead []piece) bool {
	if len(lead) == 0 || s.f.heading == nil {
		return false
	}
	last := lead[len(lead)-1]
	return last.To > s.z.box(0).To+1 || s.f.separator != table.Spaces && s.line.Separator != s.f.separator && s.wording == ownWords
}

// split separates the label from the cells, and says whether those are to be counted, not lined up.
func (s *rowReader) split(pieces []piece) (lead, rest []piece, isCounted bool) {
	if s.z.boxes != nil {
		s.shiftForLabel(pieces)
		n := slices.IndexFunc(pieces, s.isUnderRuler)
		if n < 0 {
			n = len(pieces)
		}
		if !s.isDotted || s.isLinedUp(pieces[:n], pieces[n:]) {
			return pieces[:n], pieces[n:], false
		}
	}
	n := slices.IndexFunc(pieces, piece.mayBeCell)
	if n < 0 {
		return pieces, nil, true
	}
	mayBeLabel := n == 0 || pieces[n].cell == pieces[n-1].cell
	if mayBeLabel && pieces[n].Len() == 1 && count(pieces, piece.mayBeCell) == s.width+1 {
		n++ // the L of "Anne L", or the label of a row of Xs
	}
	return pieces[:n], pieces[n:], true
}

// shiftForLabel allows for a row of numbers that leaves no cell for the names.
func (s *rowReader) shiftForLabel(pieces []piece) {
	sharesCell := len(pieces) > 1 && pieces[1].cell == pieces[0].cell && pieces[1].kind != words
	if s.f.separator != table.Spaces && s.z.boxes[0].From == 0 && s.z.corner.Empty() && s.f.heading != nil && !sharesCell && !pieces[0].isBox() {
		s.alignment.offset = 1
	}
}

func (s *rowReader) isUnderRuler(p piece) bool {
	at, zero := p.moved(s.alignment.offset), s.z.box(0)
	if p.kind == words || p.kind == number {
		return at.From >= zero.From && !(at.From == 0 && s.f.separator != table.Spaces)
	}
	return at.To > zero.From
}

// isLinedUp reports whether a row of a dotted grid has a cell under each number in turn, or has no dots.
func (s *rowReader) isLinedUp(lead, rest []piece) bool {
	hasDots := slices.ContainsFunc(rest, is(blank))
	for i, p := range rest {
		index := s.z.nearest(p.moved(0), 0)
		if (p.isBox() || p.kind == blank) && (p.Overlap(s.z.box(index)) <= 0 || hasDots && index != i) {
			return false
		}
	}
	return !slices.ContainsFunc(lead, func(p piece) bool { return p.kind == blank || p.isBox() && !p.isLetter() })
}

// count gives cells their columns by their order, and returns what follows them.
func (s *rowReader) count(pieces []piece) (rest []piece) {
	s.boxes = nil
	for i, p := range pieces {
		if !p.isMark() && p.kind != blank && s.startsTail(p, pieces[i+1:]) {
			return pieces[i:]
		}
		s.boxes = append(s.boxes, p.Cell)
		s.place(p, i)
	}
	return nil
}

// align gives cells the columns that they stand under, and returns what follows them.
func (s *rowReader) align(pieces []piece) (rest []piece) {
	s.Marks = make([]Mark, 0, len(pieces))
	for i, index := 0, 0; i < len(pieces); i++ {
		p := pieces[i]
		n := 1
		for s.f.separator != table.Spaces && i+n < len(pieces) && pieces[i+n].cell == p.cell {
			n++
		}
		if n > 1 && s.isCrowded(pieces[i:i+n]) {
			index = s.z.nearest(p.moved(s.alignment.offset), index)
			s.place(p, index)
			s.place(pieces[i+1], index+1)
			s.Marks[len(s.Marks)-1].Flaw = Crowded
			s.alignment.offset--
			i++
			continue
		}
		if n > 1 {
			p, i = phrases(pieces[i : i+n])[0], i+n-1
		}
		at := p.moved(s.alignment.offset)
		if at.To > s.z.limit || !p.isMark() && p.kind != blank && s.startsTail(p, pieces[i+1:]) {
			return pieces[i+1-n:]
		}
		index = s.z.nearest(at, index)
		if p.kind != blank && at.Overlap(s.z.box(index)) <= 0 {
			s.strays++
			s.problem = Problem{p.Span, "this mark stands under no column number; line the marks up, or put a dot in every empty cell"}
		}
		s.place(p, index)
	}
	return nil
}

// isCrowded reports whether a cell has two marks because the separator between them was dropped.
func (s *rowReader) isCrowded(cell []piece) bool {
	isShort := s.f.heading != nil && len(s.Slots(s.line.Span, s.f.separator)) < len(s.Slots(s.f.heading.Span, s.f.separator))
	return len(cell) == 2 && cell[0].isBox() && cell[1].isBox() && isShort
}

func (s *rowReader) place(p piece, index int) {
	switch col := s.z.first + index; {
	case p.kind == blank:
	case len(s.Marks) > 0 && s.Marks[len(s.Marks)-1].Col == col:
		last := &s.Marks[len(s.Marks)-1]
		*last = Mark{Span: last.Union(p.Span), Col: col, Flaw: NotAMark}
	case p.kind == box:
		s.Marks = append(s.Marks, p.mark(col))
	default:
		s.Marks = append(s.Marks, Mark{Span: p.Span, Col: col, Flaw: NotAMark})
	}
}

// startsTail reports whether a cell that is no mark is a total or a note after the marks of its row, and not one of them mistyped.
func (s *rowReader) startsTail(p piece, rest []piece) bool {
	text := s.Of(p.Span)
	isLikeMarks := strings.Trim(text, "RLXrlx/\\() 01I") == "" && table.Digits(text) < 2
	isNote := len(text) > 2 && !isLikeMarks || strings.EqualFold(text, "w") || p.kind == number && (p.number > 1 || s.isPast(p))
	isServe := func(next piece) bool {
		return next.isBox() && next.value.IsServe() && next.To <= s.z.limit && !s.isPast(next)
	}
	return isNote && !slices.ContainsFunc(rest, isServe)
}

// readTail sorts what follows a row's marks into its own fields and the text beside the grid.
func (s *rowReader) readTail(pieces []piece) {
	tail := phrases(pieces)
	for i, p := range tail {
		over := s.f.over(p)
		isText := over.Empty() && p.kind != number && (i+1 < len(tail) || p.Len() > len("winners"))
		switch {
		case p.kind == blank:
		case p.isBox() && p.value.IsServe() && over.role == syntax.NoRole:
			s.problem = s.unnumbered(p, over)
			return
		case p.To > s.z.panel || isText:
			s.panel = table.Between(p.Start, tail[len(tail)-1].End)
			return
		default:
			s.Tail = append(s.Tail, Field{over.Span, p.Span})
		}
	}
}

func (s *rowReader) unnumbered(p piece, over heading) Problem {
	if over.Empty() || s.z.limit == math.MaxInt {
		return Problem{p.Span, "this mark stands to the right of the numbered columns; add its column to the row of numbers"}
	}
	first := s.f.over(piece{Cell: table.Cell{Reach: table.Reach{From: s.z.limit, To: s.z.limit + 1}}})
	return misnumbered(first.Span, s.z.first+len(s.z.boxes))
}

func misnumbered(at table.Span, due int) Problem {
	return Problem{at, fmt.Sprintf("the columns of a grid are numbered 0, 1, 2 … in order; this one should be %d", due)}
}

func (s *Seat) serves() bool {
	return slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Value != mark.X })
}

func (s *Seat) hasOnlyXs() bool { return len(s.Marks) > 0 && !s.serves() }
