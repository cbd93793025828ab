package layout

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file reads one row under a ruler.

// A rowReader reads the pieces that one line has in one zone.
type rowReader struct {
	*reader
	*strand
	f *frame
	z *zone
	alignment
}

// strandOf reads what a line holds in one zone.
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
	s.read(r.splitListed(pieces, f.separator))
	return s.strand
}

// splitListed splits up what only looks like a listed mark in a row of boxes. For example, "X 15" there is an X and the
// row's total.
func (r *reader) splitListed(pieces []piece, separator table.Separator) (apart []piece) {
	isMixed := slices.ContainsFunc(pieces, is(listed)) && slices.ContainsFunc(pieces, piece.isBox)
	if separator != table.Spaces || !isMixed {
		return pieces
	}
	for _, p := range pieces {
		if p.kind != listed {
			apart = append(apart, p)
			continue
		}
		for _, word := range r.Words(p.Span) {
			for _, part := range r.cut(word.Span, separator) {
				part.cell = p.cell
				apart = append(apart, part)
			}
		}
	}
	return apart
}

// read fills in the strand from its pieces, and judges whether it is a row of marks.
func (s *rowReader) read(pieces []piece) {
	lead, cells, isCounted := s.split(pieces)
	s.Seat.offset = s.alignment.offset
	s.wording = s.readLead(lead, s.f, &s.Seat)
	var tail []piece
	if isCounted {
		tail = s.placeByOrder(cells)
	} else {
		tail = s.placeByPosition(cells)
	}
	s.readTail(tail)

	flawed := len(s.flawed())
	hasSoundMarks := len(s.Marks) > flawed
	isMostlyMarks := hasSoundMarks && count(pieces, piece.isBox) > flawed+count(cells, is(words))/2
	// A name and then only short cells may be a row of marks in a spelling that is not known.
	mayBeOwnMarks := s.wording == aName && !slices.ContainsFunc(cells[:len(cells)-len(tail)], isNoMark)
	isPlainPlay := isMostlyMarks && showsPlay(pieces)
	isOwnPlay := mayBeOwnMarks && flawed > players+1
	if isPlainPlay || isOwnPlay {
		s.isSure, s.isLikely = true, true
		return
	}

	isNamed := s.wording != noLabel && len(phrases(lead)) <= len(s.f.headings)+players
	isEmptyRow := isNamed && (len(tail) == 0 || s.isPast(tail[0]))
	isReadable := flawed <= len(s.Marks)/2+1 || mayBeOwnMarks
	s.isLikely = (hasSoundMarks || isEmptyRow) && isReadable && !s.isProse(lead)
}

// isNoMark reports whether a cell is too long to be a mark in any spelling, or is a number.
func isNoMark(p piece) bool { return p.kind == number || p.kind == words && p.Len() > len("R/") }

// isPast reports whether a piece stands to the right of the last column number, or there are no numbers.
func (s *rowReader) isPast(p piece) bool {
	return s.f.heading == nil || p.From >= s.z.boxes[len(s.z.boxes)-1].To
}

// isProse reports whether the words that start a row are a remark, and not a label.
func (s *rowReader) isProse(lead []piece) bool {
	if len(lead) == 0 || s.f.heading == nil {
		return false
	}
	runsUnderNumbers := lead[len(lead)-1].To > s.z.box(0).To+1
	lacksSeparator := s.f.separator != table.Spaces && s.line.Separator != s.f.separator
	return runsUnderNumbers || lacksSeparator && s.wording == ownWords
}

// split separates a row's label from its cells. isCounted reports that the cells get their columns from their order,
// and not from the numbers that they stand under.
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
	if s.f.separator == table.Spaces || s.f.heading == nil {
		return
	}
	numbersStartRow := s.z.boxes[0].From == 0 && s.z.corner.Empty()
	sharesCell := len(pieces) > 1 && pieces[1].cell == pieces[0].cell && pieces[1].kind != words
	if numbersStartRow && !sharesCell && !pieces[0].isBox() {
		s.alignment.offset = 1
	}
}

// isUnderRuler reports whether a piece stands at or after the first column, and so is not part of the label.
func (s *rowReader) isUnderRuler(p piece) bool {
	at, zero := p.moved(s.alignment.offset), s.z.box(0)
	if p.isText() {
		isFirstCell := at.From == 0 && s.f.separator != table.Spaces
		return at.From >= zero.From && !isFirstCell
	}
	return at.To > zero.From
}

// isLinedUp reports whether a row of a dotted grid has a cell under each number in turn, or has no dots.
func (s *rowReader) isLinedUp(lead, rest []piece) bool {
	hasDots := slices.ContainsFunc(rest, is(blank))
	for i, p := range rest {
		index := s.z.nearest(p.moved(0), 0)
		isMisplaced := p.Overlap(s.z.box(index)) <= 0 || hasDots && index != i
		if p.isBoxOrBlank() && isMisplaced {
			return false
		}
	}
	return !slices.ContainsFunc(lead, is(blank)) && !slices.ContainsFunc(lead, piece.isClearBox)
}

// placeByOrder gives cells their columns by their order, and returns what follows them.
func (s *rowReader) placeByOrder(pieces []piece) (rest []piece) {
	s.boxes = nil
	for i, p := range pieces {
		if s.startsTail(p, pieces[i+1:]) {
			return pieces[i:]
		}
		s.boxes = append(s.boxes, p.Cell)
		s.place(p, i)
	}
	return nil
}

// placeByPosition gives cells the columns that they stand under, and returns what follows them.
func (s *rowReader) placeByPosition(pieces []piece) (rest []piece) {
	s.Marks = make([]Mark, 0, len(pieces))
	for i, index := 0, 0; i < len(pieces); i++ {
		p := pieces[i]
		n := 1
		for s.f.separator != table.Spaces && i+n < len(pieces) && pieces[i+n].cell == p.cell {
			n++
		}
		if s.isCrowded(pieces[i : i+n]) {
			index = s.z.nearest(p.moved(s.alignment.offset), index)
			s.place(p, index)
			s.place(pieces[i+1], index+1)
			s.Marks[len(s.Marks)-1].Flaw = Crowded
			s.alignment.offset--
			i++
			continue
		}
		if n > 1 {
			p = phrases(pieces[i : i+n])[0]
			i += n - 1
		}
		at := p.moved(s.alignment.offset)
		if at.To > s.z.limit || s.startsTail(p, pieces[i+1:]) {
			return pieces[i+1-n:]
		}
		index = s.z.nearest(at, index)
		if p.kind != blank && at.Overlap(s.z.box(index)) <= 0 {
			s.problem = Problem{p.Span, "this mark stands under no column number; line the marks up, or put a dot in every empty cell"}
		}
		s.place(p, index)
	}
	return nil
}

// isCrowded reports whether a cell has two marks because the separator between them was dropped.
func (s *rowReader) isCrowded(cell []piece) bool {
	isTwoMarks := len(cell) == 2 && cell[0].isBox() && cell[1].isBox()
	if !isTwoMarks || s.f.heading == nil {
		return false
	}
	return len(s.Slots(s.line.Span, s.f.separator)) < len(s.Slots(s.f.heading.Span, s.f.separator))
}

// place adds a piece to the strand as the mark in a box. Two pieces in one box make one flawed mark.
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

// startsTail reports whether a cell is a total or a note after the marks of its row, rather than a mark or a mistyped one.
func (s *rowReader) startsTail(p piece, rest []piece) bool {
	if !p.isText() {
		return false
	}
	text := s.Of(p.Span)
	isLikeMarks := strings.Trim(text, "RLXrlx/\\() 01I") == "" && table.Digits(text) < 2
	isNote := len(text) > 2 && !isLikeMarks || strings.EqualFold(text, "w")
	isTotal := p.kind == number && (p.number > 1 || s.isPast(p))
	isServeInGrid := func(next piece) bool { return next.isServe() && !s.isPast(next) }
	return (isNote || isTotal) && !slices.ContainsFunc(rest, isServeInGrid)
}

// readTail sorts what follows a row's marks into its own fields and the text beside the grid.
func (s *rowReader) readTail(pieces []piece) {
	tail := phrases(pieces)
	for i, p := range tail {
		over := s.f.over(p)
		isLong := i+1 < len(tail) || p.Len() > len("winners")
		isText := over.Empty() && p.kind != number && isLong
		switch {
		case p.kind == blank:
		case p.isServe() && over.role == syntax.NoRole:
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

// unnumbered returns the problem of a serve that stands to the right of the last column number.
func (s *rowReader) unnumbered(p piece, over heading) Problem {
	if over.Empty() {
		return Problem{p.Span, "this mark stands to the right of the numbered columns; add its column to the row of numbers"}
	}
	first := s.f.over(piece{Cell: table.Cell{Reach: table.Reach{From: s.z.limit, To: s.z.limit + 1}}})
	return misnumbered(first.Span, s.z.first+len(s.z.boxes))
}
