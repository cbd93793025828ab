package layout

import (
	"cmp"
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

// findFrames gives each line the nearest headings above it, unless the sheet keeps its numbers under the marks.
func (r *reader) findFrames() {
	var last *frame
	for i := range r.lines {
		if f := r.rulerAt(i, last); f != nil {
			r.setHeading(&r.lines[i], f)
			last = f
		}
	}
	var inForce *frame
	for i := range r.lines {
		l := &r.lines[i]
		if f := r.frameFor(i, inForce); f != inForce {
			r.open(f, i)
			inForce = f
		}
		if inForce != nil && !l.isHeading {
			r.enter(l, inForce)
		}
	}
}

// setHeading makes a line the headings of a frame, and takes it out of any frame that it was in.
func (r *reader) setHeading(l *line, f *frame) {
	if old := l.frame; old != nil {
		old.lines = slices.DeleteFunc(old.lines, func(other *line) bool { return other == l })
	}
	l.frame, l.isHeading, l.taken, f.heading = f, true, math.MaxUint32, l
}

// open starts a frame at a line. If that line is not its headings, the frame also takes the lines without marks just
// above it, since they may be the rows of players who never served.
func (r *reader) open(f *frame, at int) {
	if f == nil || slices.Contains(r.frames[max(0, len(r.frames)-1):], f) {
		return
	}
	r.frames = append(r.frames, f)
	first := at
	if !r.lines[at].isHeading {
		top := max(0, at-players+1)
		for first > top && r.lines[first].followsOn && r.isQuiet(first-1) {
			first--
		}
	}
	for i := first; i < at; i++ {
		if old := r.lines[i].frame; old != nil {
			old.lines = old.lines[:max(0, len(old.lines)-1)]
		}
		r.enter(&r.lines[i], f)
	}
}

// isQuiet reports whether a line has neither headings nor marks.
func (r *reader) isQuiet(i int) bool { return !r.lines[i].isHeading && !r.lines[i].hasMarks }

// enter adds a line to a frame, and cuts it at the frame's separator.
func (r *reader) enter(l *line, f *frame) {
	l.pieces = r.cutBy(l, f.separator)
	l.cutAt = f.separator
	l.frame = f
	f.lines = append(f.lines, l)
}

// frameFor returns the frame that applies from line i on, given the one that applied to the line before.
func (r *reader) frameFor(i int, inForce *frame) *frame {
	l := &r.lines[i]
	if l.isHeading {
		return l.frame
	}
	if f := r.namesAt(i, inForce); f != nil {
		return f
	}
	continuesMarks := inForce != nil && l.followsOn && !r.isQuiet(i-1)
	if r.isQuiet(i) || continuesMarks {
		return inForce
	}
	if f := r.headingsAbove(i); f != nil {
		return f
	}
	hasRulerAbove := inForce.hasRuler() && !inForce.isBelow
	if f := r.rulerBelow(i); f != nil && !hasRulerAbove {
		f.isBelow = true
		return f
	}
	if !inForce.hasRuler() || inForce.separator != l.Separator {
		if f := r.countedAt(i); f != nil {
			return f
		}
	}
	return inForce
}

// rulerBelow returns the numbers that stand under a line and the rest of its game's rows, if any do.
func (r *reader) rulerBelow(i int) *frame {
	const mostRows = 2 * players
	for j := i + 1; j < min(len(r.lines), i+mostRows+1) && r.lines[j].followsOn; j++ {
		l := &r.lines[j]
		if l.isHeading {
			return l.frame
		}
		if r.isQuiet(j) && syntax.IsTitle(r.lex(l.Span)) {
			break
		}
	}
	return nil
}

// headingsAbove looks just above a line of marks for a row of fields or of names that says whose they are. It returns
// that row's frame, or nil.
func (r *reader) headingsAbove(i int) *frame {
	for j := i - 1; j >= max(0, i-3) && r.isQuiet(j); j-- {
		above := &r.lines[j]
		separators := []table.Separator{above.Separator, r.lines[i].Separator}
		if above.Separator == table.Spaces {
			slices.Reverse(separators)
		}
		for _, separator := range slices.Compact(separators) {
			below := &line{Row: r.lines[i].Row, index: r.lines[i].index, pieces: r.cutBy(&r.lines[i], separator)}
			below.Separator = separator
			pieces := r.cutBy(above, separator)
			if len(pieces) == 1 && separator != r.lines[i].Separator { // it is a remark among rows of cells
				continue
			}
			if f := cmp.Or(r.fieldsFrame(pieces, below), r.namesFrame(pieces, below)); f != nil {
				r.setHeading(above, f)
				return f
			}
		}
	}
	return nil
}

// cutBy returns the pieces that a line has under some separator.
func (r *reader) cutBy(l *line, separator table.Separator) []piece {
	if separator == l.cutAt {
		return l.pieces
	}
	return r.cut(l.Span, separator)
}
