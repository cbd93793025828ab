package layout

import (
	"math"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A frame is a row of headings and the lines that they apply to. It says how to find the player and the column of each
// mark in those lines.
type frame struct {
	kind      frameKind
	heading   *line // nil if the columns are only counted
	separator table.Separator
	headings  []heading // all but those that are a zone's boxes
	zones     []zone    // one for each game that stands side by side
	lines     []*line
	fields

	isVertical bool // its numbers are scores, and do not count the lines
	isBelow    bool // some of its lines stand above it
}

// hasRuler reports whether a frame, which may be nil, has a row of column numbers.
func (f *frame) hasRuler() bool { return f != nil && f.kind == ruled && f.heading != nil }

// isTable reports whether a frame, which may be nil, has fields for its headings.
func (f *frame) isTable() bool { return f != nil && f.kind == tabled }

type frameKind uint8

const (
	ruled  frameKind = iota // the headings are column numbers, and each player has a row
	named                   // the headings are the players' names, and each player has a column
	tabled                  // the headings are fields such as "Player" and "Column", and each mark has a row
)

type heading struct {
	table.Cell
	role syntax.Role
}

// field returns a cell that has some role, with the heading over it if that is what gave it the role.
func (h heading) field(p piece, role syntax.Role) Field {
	if h.role != role {
		return Field{Value: p.Span}
	}
	return Field{h.Span, p.Span}
}

// A zone is one game's share of the page's width.
type zone struct {
	from   int          // where the zone begins
	boxes  []table.Cell // the column numbers, or the players' names
	first  int          // the number of the first box
	limit  int          // where the heading after the boxes begins
	panel  int          // where text begins that is not about any one row
	corner table.Span   // the headings before the boxes, such as "Game 2"
}

// mostZones is the number of bits in line.taken.
const mostZones = 32

// zoneOf returns the index of the zone that something stands in.
func (f *frame) zoneOf(at table.Reach) (zone int) {
	for zone+1 < len(f.zones) && at.To > f.zones[zone+1].from {
		zone++
	}
	return zone
}

// over returns the heading that a piece stands under. It is empty if there is none, or if f is nil.
func (f *frame) over(p piece) (found heading) {
	most := 0
	for i := 0; f != nil && i < len(f.headings); i++ {
		if overlap := p.Overlap(f.headings[i].Reach); overlap > most {
			found, most = f.headings[i], overlap
		}
	}
	return found
}

func (r *reader) headingsOf(pieces []piece) (headings []heading) {
	for _, p := range phrases(pieces) {
		headings = append(headings, heading{p.Cell, syntax.RoleOf(r.lex(p.Span))})
	}
	return headings
}

// setHeading makes a line the headings of a frame, and takes it out of any frame that it was in.
func (r *reader) setHeading(l *line, f *frame) {
	if old := l.frame; old != nil {
		old.lines = slices.DeleteFunc(old.lines, func(other *line) bool { return other == l })
	}
	l.frame, l.isHeading, l.taken, f.heading = f, true, math.MaxUint32, l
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

// nearest returns the index of the box that something overlaps most, or else is nearest to. The search starts at the
// index from.
func (z *zone) nearest(at table.Reach, from int) (index int) {
	index = from
	for at.Overlap(z.box(index+1)) > at.Overlap(z.box(index)) {
		index++
	}
	return index
}

// laneOf returns the zone that a piece stands in, and the index of the name that it is under, or -1. Where cells are
// lined up with spaces, a piece may miss its name by a little.
func (f *frame) laneOf(p piece) (zone, lane int) {
	const mostApart = 2 // screen columns
	zone, lane = f.zoneOf(p.Reach), -1
	most := 0
	mayMiss := p.kind != number || f.isVertical
	if f.separator == table.Spaces && f.over(p).Empty() && mayMiss {
		most = -mostApart - 1
	}
	for z := range f.zones {
		for i, name := range f.zones[z].boxes {
			if overlap := p.Overlap(name.Reach); overlap > most {
				zone, lane, most = z, i, overlap
			}
		}
	}
	return zone, lane
}

// shifted returns a frame with the same headings and no lines, some bytes further on in the text.
func (f *frame) shifted(by int) *frame {
	move := func(s *table.Span) {
		if !s.Empty() {
			*s = table.Between(s.Start+by, s.End+by)
		}
	}
	again := &frame{kind: f.kind, separator: f.separator, headings: slices.Clone(f.headings), zones: slices.Clone(f.zones)}
	for i := range again.headings {
		move(&again.headings[i].Span)
	}
	for i := range again.zones {
		z := &again.zones[i]
		z.boxes = slices.Clone(z.boxes)
		move(&z.corner)
		for n := range z.boxes {
			move(&z.boxes[n].Span)
		}
	}
	return again
}

// A sideBySide is a run of lines that several games share, each in a zone of its own.
type sideBySide struct {
	first int // the index of its first row
	frame *frame
}
