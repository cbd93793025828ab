package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// Where games stand side by side, the text above and below them is theirs by the same zones.

func (r *reader) indexOf(l *line) int {
	i, _ := slices.BinarySearchFunc(r.lines, l.index, func(l line, index int) int { return l.index - index })
	return i
}

// markBand notes the lines of one of several games that stand side by side, with their titles and scores.
func (r *reader) markBand(f *frame, first, last *line) {
	const mostAround = 3
	if len(f.zones) == 1 {
		return
	}
	from, to := r.indexOf(first), r.indexOf(last)
	for top := from; from > max(0, top-mostAround-1) && r.isOver(f, from-1); {
		from--
	}
	for bottom := to; to < min(len(r.lines)-1, bottom+mostAround) && r.lines[to+1].followsOn && r.isQuiet(to+1); {
		to++
	}
	b := first.band
	if b == nil || b.frame != f || first.taken&1 == 0 || first.taken == 1 {
		b = &band{r.lines[from].index, f}
	}
	for i := from; i <= to; i++ {
		r.lines[i].band = b
	}
}

// isOver reports whether a line is a frame's headings, or has titles for its games.
func (r *reader) isOver(f *frame, i int) bool {
	l := &r.lines[i]
	if l == f.heading {
		return true
	}
	written := 0
	for _, part := range r.partsOf(l, f) {
		if !part.Empty() {
			written++
		}
	}
	isTitle := syntax.IsTitle(r.lex(l.Span)) && (written > 1 || r.lines[i+1].followsOn)
	return r.isQuiet(i) && l.taken == 0 && (isTitle || l.band == nil && written == len(f.zones) && r.lines[i+1].followsOn)
}

// sortByGame reads games that are numbered down the page, and then across it, in that order.
func (r *reader) sortByGame(blocks []Block) {
	type strip struct {
		blocks []Block
		game   int
	}
	var strips []strip
	start := 0
	flush := func() {
		isNext := func(i int) bool { return slices.ContainsFunc(strips, func(s strip) bool { return s.game == i+1 }) }
		for i := range strips {
			if !isNext(i) {
				return
			}
		}
		slices.SortStableFunc(strips, func(a, b strip) int { return a.game - b.game })
		var sorted []Block
		for _, s := range strips {
			sorted = append(sorted, s.blocks...)
		}
		copy(blocks[start:], sorted)
	}
	for at := 0; at < len(blocks); {
		n := slices.IndexFunc(blocks[at:], func(b Block) bool { return b.band != blocks[at].band || b.zone != blocks[at].zone })
		if n < 0 {
			n = len(blocks) - at
		}
		game := r.gameIn(blocks[at : at+n])
		if game <= 1 || len(strips) == mostZones {
			flush()
			strips, start = nil, at
		}
		strips, at = append(strips, strip{blocks[at : at+n], game}), at+n
	}
	flush()
}

// gameIn returns the number of the game that some blocks hold, or 0.
func (r *reader) gameIn(blocks []Block) (number int) {
	for _, b := range blocks {
		title := b.Span
		if b.Game != nil {
			title = b.Game.Corner
		}
		if number == 0 {
			number = syntax.GameNumber(r.lex(title))
		}
		if b.Game != nil {
			return number
		}
	}
	return 0
}
