package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A frame is a row of headings, and so the way to look up the marks of the lines that it holds for.
type frame struct {
	kind      frameKind
	heading   *line // nil if the columns are only counted
	separator table.Separator
	headings  []heading // but for numbers
	zones     []zone    // one for each game that stands side by side
	lines     []*line
	fields

	isVertical bool // its numbers are scores, and do not count the lines
	isBelow    bool // some of its lines stand above it
}

type frameKind uint8

const (
	ruled  frameKind = iota // its headings are column numbers, and each player has a row
	named                   // they are players
	tabled                  // they are fields, such as the player and the column
)

type heading struct {
	table.Cell
	role syntax.Role
}

// A zone is one game's share of the page's width.
type zone struct {
	from   int
	boxes  []table.Cell // the numbers, or the names
	first  int          // the number of the first box
	limit  int          // where the heading after the boxes begins
	panel  int          // where text begins that is not about a row
	corner table.Span
}

const mostZones = 32

func (f *frame) zoneOf(at table.Reach) (zone int) {
	for zone+1 < len(f.zones) && at.To > f.zones[zone+1].from {
		zone++
	}
	return zone
}

// over returns the heading that a piece stands under, which may be none.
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
			r.head(&r.lines[i], f)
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

func (r *reader) head(l *line, f *frame) {
	if old := l.frame; old != nil {
		old.lines = slices.DeleteFunc(old.lines, func(other *line) bool { return other == l })
	}
	l.frame, l.isHeading, l.taken, f.heading = f, true, math.MaxUint32, l
}

// open starts a frame at a line. The rows just above may be its own too, if they have no marks.
func (r *reader) open(f *frame, at int) {
	if f == nil || slices.Contains(r.frames[max(0, len(r.frames)-1):], f) {
		return
	}
	r.frames = append(r.frames, f)
	first := at
	for !r.lines[at].isHeading && first > max(0, at-players+1) && r.lines[first].followsOn && r.isQuiet(first-1) {
		first--
	}
	for i := first; i < at; i++ {
		if old := r.lines[i].frame; old != nil {
			old.lines = old.lines[:max(0, len(old.lines)-1)]
		}
		r.enter(&r.lines[i], f)
	}
}

func (r *reader) isQuiet(i int) bool { return !r.lines[i].isHeading && !r.lines[i].hasMarks }

func (r *reader) enter(l *line, f *frame) {
	l.pieces, l.cutAt = r.cutBy(l, f.separator), f.separator
	l.frame, f.lines = f, append(f.lines, l)
}

// frameFor returns the frame that holds from a line on.
func (r *reader) frameFor(i int, inForce *frame) *frame {
	l := &r.lines[i]
	if l.isHeading {
		return l.frame
	}
	if f := r.namesAt(i, inForce); f != nil {
		return f
	}
	if r.isQuiet(i) || i > 0 && l.followsOn && inForce != nil && !r.isQuiet(i-1) {
		return inForce
	}
	if f := r.headingsAbove(i); f != nil {
		return f
	}
	if f := r.rulerBelow(i); f != nil && (inForce == nil || inForce.kind != ruled || inForce.heading == nil || inForce.isBelow) {
		f.isBelow = true
		return f
	}
	if inForce == nil || inForce.heading == nil || inForce.kind != ruled || inForce.separator != l.Separator {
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
		if l := &r.lines[j]; l.isHeading {
			return l.frame
		} else if r.isQuiet(j) && syntax.IsTitle(r.lex(l.Span)) {
			break
		}
	}
	return nil
}

// headingsAbove returns the frame of the words above a line of marks, if they give those marks what they lack.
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
				r.head(above, f)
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
