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

// A ruler is a run of column numbers that count up by one: "0 1 2 3". A row has one for each game that stands under it.

// rulerAt returns the frame of a line that numbers the columns, or nil. last is the ruler before it, which it may
// continue.
func (r *reader) rulerAt(i int, last *frame) *frame {
	l := &r.lines[i]
	if !slices.ContainsFunc(l.pieces, is(number)) || slices.ContainsFunc(l.pieces, piece.isClearBox) {
		return nil
	}
	f := &frame{kind: ruled, separator: l.Separator}
	var others []piece
	for rest := l.pieces; len(rest) > 0; {
		boxes, n := runAt(rest)
		if len(f.zones) == mostZones || !r.isRuler(i, rest[0].number, len(boxes), last) {
			others, rest = append(others, rest[0]), rest[1:]
			continue
		}
		f.zones = append(f.zones, zone{boxes: boxes, first: rest[0].number})
		rest = rest[n:]
	}
	if f.zones == nil {
		return nil
	}
	f.headings = r.headingsOf(others)
	for zone := range f.zones {
		r.setBounds(f, zone)
	}
	return f
}

// runAt returns the numbers that count up from the first of some pieces, and how many pieces they cover. Each number
// may follow a word, as in "Pt 3".
func runAt(pieces []piece) (boxes []table.Cell, n int) {
	for i, p := range pieces {
		sharesNextCell := i+1 < len(pieces) && pieces[i+1].cell == p.cell
		if i > 0 && p.kind == words && sharesNextCell {
			continue
		}
		isNext := p.kind == number && p.number == pieces[0].number+len(boxes)
		overlapsLast := boxes != nil && p.From < boxes[len(boxes)-1].To
		if !isNext || overlapsLast {
			break
		}
		if boxes == nil {
			boxes = make([]table.Cell, 0, min(len(pieces), 16))
		}
		boxes = append(boxes, p.Cell)
		n = i + 1
	}
	return boxes, n
}

// isRuler reports whether a run of numbers in line i, given by its first number and its length, numbers the columns. A
// short run may instead be a row of a summary, such as "Lets | 0 | 1 | 2".
func (r *reader) isRuler(i, first, length int, last *frame) bool {
	const surely = 6
	l := &r.lines[i]
	switch {
	case length == 0:
		return false
	case first > 1: // the second half of a grid that was too wide for the page
		return length > 2 && last != nil && first == last.zones[0].first+len(last.zones[0].boxes)
	case first == 1: // a grid that is wrongly numbered from 1, which is reported later
		startsWithName := l.pieces[0].number == 0 // a word that is not in the vocabulary, so these are somebody's numbers
		return length >= surely-1 && !startsWithName && r.hasBoxesNear(i)
	case first < 0:
		return false
	case length >= surely:
		return true
	}
	if len(l.pieces) == length { // the line has nothing else
		isLoneCell := l.Separator == table.Bar && l.pieces[0].From > 0
		return length > 1 || isLoneCell
	}
	isLongEnough := length > 2 || length == 2 && l.Separator != table.Spaces
	return isLongEnough && r.hasBoxesNear(i)
}

// hasBoxesNear reports whether there are marks in the lines around a run of numbers, and none after it in its own line.
func (r *reader) hasBoxesNear(i int) bool {
	hasBox := func(l line) bool { return slices.ContainsFunc(l.pieces, piece.isBox) }
	own := r.lines[i].pieces
	hasOwn := slices.ContainsFunc(own[slices.IndexFunc(own, is(number)):], piece.isBox)
	return !hasOwn && slices.ContainsFunc(r.lines[max(0, i-1):min(len(r.lines), i+players+2)], hasBox)
}

// setBounds sets the limits of a zone. It sorts the headings after its ruler into three groups: those of its rows' totals
// and notes, those of the next game, and other text.
func (r *reader) setBounds(f *frame, index int) {
	z := &f.zones[index]
	next, edge := math.MaxInt, z.boxes[len(z.boxes)-1].To
	if index+1 < len(f.zones) {
		next = f.zones[index+1].boxes[0].From
	}
	z.limit, z.panel = next, next
	for i, h := range f.headings {
		if h.To <= z.boxes[0].To && h.From >= z.from {
			z.corner = z.corner.Union(h.Span)
		}
		if h.From < edge || h.From >= next || z.panel < next {
			continue
		}
		z.limit = min(z.limit, h.From)
		if r.headsRows(f, i, edge) && (next == math.MaxInt || h.role >= syntax.ScoreRole) {
			edge = h.To
		} else {
			z.panel = h.From
		}
	}
	if index+1 < len(f.zones) {
		f.zones[index+1].from = min(z.panel, max(next-1, edge))
		z.panel = math.MaxInt
	}
}

// headsRows reports whether the ith heading, which is after a ruler, heads a total or a note for each row. It may
// instead be a label with its value beside it ("Court | 3"), or the first heading of a summary. edge is where the
// heading before it ends.
func (r *reader) headsRows(f *frame, i, edge int) bool {
	h, rest := f.headings[i], f.headings[i+1:]
	isUnknown := func(n int) bool { return n < len(rest) && rest[n].role == syntax.NoRole }
	hasValue := h.role != syntax.NoRole && isUnknown(0) && table.IsDigit(r.Text[rest[0].Start])
	if hasValue || strings.HasSuffix(r.Of(h.Span), ":") {
		return false
	}
	isAttached := h.From == edge || f.separator == table.Spaces && len(rest) == 0
	startsSummary := isUnknown(0) && isUnknown(1)
	return isAttached || h.role >= syntax.ScoreRole && !startsSummary
}

// fewestCounted is the boxes that a row must have for its columns to need no numbers: enough for a game to 11.
const fewestCounted = 12

// countedAt returns a frame with no headings for a line in which every cell is typed, even the empty ones, so that the
// columns can be counted. It returns nil for any other line.
func (r *reader) countedAt(i int) *frame {
	l := &r.lines[i]
	f := &frame{kind: ruled, separator: l.Separator, zones: []zone{{limit: math.MaxInt, panel: math.MaxInt}}}
	if l.Separator == table.Spaces {
		if count(l.pieces, piece.isBoxOrBlank) < fewestCounted {
			return nil
		}
		return f
	}
	zero := math.MaxInt
	for j := i; j < min(len(r.lines), i+players+2) && (j == i || r.lines[j].followsOn); j++ {
		pieces := r.cutBy(&r.lines[j], l.Separator)
		isPastLabel := func(p piece) bool { return p.isBoxOrBlank() && (p.From > 0 || p.value != mark.X) }
		if first := slices.IndexFunc(pieces, isPastLabel); first >= 0 {
			zero = min(zero, pieces[first].From)
		}
	}
	if len(r.Slots(l.Span, l.Separator))-zero < fewestCounted {
		return nil
	}
	f.zones[0].boxes = []table.Cell{{Reach: table.Reach{From: zero, To: zero + 1}}}
	return f
}

func misnumbered(at table.Span, due int) Problem {
	return Problem{at, fmt.Sprintf("the columns of a grid are numbered 0, 1, 2 … in order; this one should be %d", due)}
}
