package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A ruler is a run of numbers that count up by one. A row may have one for each game.

// rulerAt returns the frame of a line that numbers the columns, or nil.
func (r *reader) rulerAt(i int, last *frame) *frame {
	l := &r.lines[i]
	if !slices.ContainsFunc(l.pieces, is(number)) || slices.ContainsFunc(l.pieces, func(p piece) bool { return p.isBox() && !p.isLetter() }) {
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
		r.bound(f, zone)
	}
	return f
}

// runAt returns the numbers that count up from the first of some pieces, and how many pieces they cover. Each may follow a word, as in "Pt 3".
func runAt(pieces []piece) (boxes []table.Cell, n int) {
	for i, p := range pieces {
		isPrefix := i > 0 && p.kind == words && i+1 < len(pieces) && pieces[i+1].cell == p.cell
		if isPrefix {
			continue
		}
		if p.kind != number || p.number != pieces[0].number+len(boxes) || boxes != nil && p.From < boxes[len(boxes)-1].To {
			break
		}
		if boxes == nil {
			boxes = make([]table.Cell, 0, min(len(pieces), 16))
		}
		boxes, n = append(boxes, p.Cell), i+1
	}
	return boxes, n
}

// isRuler tells a row of column numbers from a row of a summary: "Lets | 0 | 1 | 2".
func (r *reader) isRuler(i, first, length int, last *frame) bool {
	const surely = 6
	l := &r.lines[i]
	switch {
	case length == 0:
		return false
	case first > 1: // the second half of a grid that was too wide for the page
		return length > 2 && last != nil && first == last.zones[0].first+len(last.zones[0].boxes)
	case first == 1:
		return length >= surely-1 && l.pieces[0].number != 0 && r.hasBoxesNear(i) && !r.hasRunFromZero(l)
	case first < 0:
		return false
	case length >= surely:
		return true
	}
	isBare := len(l.pieces) == length && (length > 1 || l.Separator == table.Bar)
	isWhole := length > 2 || length == 2 && l.Separator != table.Spaces
	return isBare && !slices.ContainsFunc(l.pieces, piece.isMark) && (length > 1 || l.pieces[0].From > 0) || isWhole && r.hasBoxesNear(i)
}

func (r *reader) hasRunFromZero(l *line) bool {
	return slices.ContainsFunc(l.pieces, func(p piece) bool { return p.kind == number && p.number == 0 })
}

func (r *reader) hasBoxesNear(i int) bool {
	hasBox := func(l line) bool { return slices.ContainsFunc(l.pieces, piece.isBox) }
	own := r.lines[i].pieces
	hasOwn := slices.ContainsFunc(own[slices.IndexFunc(own, is(number)):], piece.isBox)
	return !hasOwn && slices.ContainsFunc(r.lines[max(0, i-1):min(len(r.lines), i+players+2)], hasBox)
}

// bound sorts the headings after a ruler into those of its rows' totals and notes, those of the next game, and other text.
func (r *reader) bound(f *frame, index int) {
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

// headsRows tells the heading of a total or a note from a label with its value beside it, and from a summary's first heading.
func (r *reader) headsRows(f *frame, i, edge int) bool {
	h, rest := f.headings[i], f.headings[i+1:]
	isUnknown := func(n int) bool { return n < len(rest) && rest[n].role == syntax.NoRole }
	if strings.HasSuffix(r.Of(h.Span), ":") || isUnknown(0) && table.IsDigit(r.Text[rest[0].Start]) && h.role != syntax.NoRole {
		return false
	}
	isAttached := h.From == edge || f.separator == table.Spaces && len(rest) == 0
	return isAttached || h.role >= syntax.ScoreRole && !(isUnknown(0) && isUnknown(1))
}

// fewestCounted is the boxes that a row must have for its columns to need no numbers: enough for a game to 11.
const fewestCounted = 12

// countedAt returns a frame for a row in which every cell is typed, the empty ones too.
func (r *reader) countedAt(i int) *frame {
	l := &r.lines[i]
	f := &frame{kind: ruled, separator: l.Separator, zones: []zone{{limit: math.MaxInt, panel: math.MaxInt}}}
	isCell := func(p piece) bool { return p.isBox() || p.kind == blank }
	if l.Separator == table.Spaces {
		if count(l.pieces, isCell) < fewestCounted {
			return nil
		}
		return f
	}
	zero := math.MaxInt
	for j := i; j < min(len(r.lines), i+players+2) && (j == i || r.lines[j].followsOn); j++ {
		pieces := r.cutBy(&r.lines[j], l.Separator)
		isPastLabel := func(p piece) bool { return isCell(p) && (p.From > 0 || p.value != mark.X) }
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

// box returns where a column is. Past the last number they go on at the same pitch.
func (z *zone) box(index int) table.Reach {
	last := len(z.boxes) - 1
	if index <= last {
		return z.boxes[index].Reach
	}
	pitch := 1
	if last > 0 {
		pitch = max(pitch, z.boxes[last].From-z.boxes[last-1].From)
	}
	by := pitch * (index - last)
	return table.Reach{From: z.boxes[last].From + by, To: z.boxes[last].To + by}
}

// nearest returns the box that something overlaps most, or else is nearest to, from one on.
func (z *zone) nearest(at table.Reach, from int) (index int) {
	for index = from; z.box(index+1).From <= at.From || at.Overlap(z.box(index+1)) > at.Overlap(z.box(index)); {
		index++
	}
	return index
}
