package layout

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file finds the rows of headings on a page, and puts each line in the frame that applies to it.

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

// open starts a frame at a line. If that line is not its headings, the frame also takes the lines without marks just
// above it, since they may be the rows of players who never served.
func (r *reader) open(f *frame, at int) {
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
