package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file handles games that stand side by side. The titles above them and the scores below them
// are shared out among the games by the same zones as the marks.

// markSideBySide notes that the lines from first to last, with the titles above and the scores below, are shared by all the
// zones of a frame.
func (r *reader) markSideBySide(f *frame, first, last *line) {
	const mostAround = 3
	if len(f.zones) == 1 {
		return
	}
	from, to := r.indexOf(first), r.indexOf(last)
	for top := from; from > max(0, top-mostAround-1) && r.isAboveGames(f, from-1); {
		from--
	}
	for bottom := to; to < min(len(r.lines)-1, bottom+mostAround) && r.lines[to+1].followsOn && r.isQuiet(to+1); {
		to++
	}
	shared := first.sideBySide
	if shared == nil {
		shared = &sideBySide{r.lines[from].index, f}
	}
	for i := from; i <= to; i++ {
		r.lines[i].sideBySide = shared
	}
}

// isAboveGames reports whether a line is a frame's headings, or has titles for its games.
func (r *reader) isAboveGames(f *frame, i int) bool {
	l := &r.lines[i]
	if l == f.heading {
		return true
	}
	if !r.isQuiet(i) || l.taken != 0 {
		return false
	}
	written := 0
	for _, part := range r.textByZone(l, f) {
		if !part.Empty() {
			written++
		}
	}
	touchesNext := r.lines[i+1].followsOn
	isTitle := syntax.IsTitle(r.lex(l.Span)) && (written > 1 || touchesNext)
	captionsEachGame := l.sideBySide == nil && written == len(f.zones) && touchesNext
	return isTitle || captionsEachGame
}

// sortByGame reorders games that stand side by side by the numbers in their titles, since a page may number them
// downwards first. It leaves a run of games alone unless they are numbered from 1 with none missing.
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
		n := slices.IndexFunc(blocks[at:], func(b Block) bool { return b.group != blocks[at].group || b.zone != blocks[at].zone })
		if n < 0 {
			n = len(blocks) - at
		}
		game := r.gameIn(blocks[at : at+n])
		if game <= 1 || len(strips) == mostZones {
			flush()
			strips, start = nil, at
		}
		strips = append(strips, strip{blocks[at : at+n], game})
		at += n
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

// textByZone returns the text of a line in each zone of a frame.
func (r *reader) textByZone(l *line, f *frame) []table.Span {
	parts := make([]table.Span, len(f.zones))
	for _, cell := range r.Cells(nil, l.Span, f.separator) {
		zone := f.zoneOf(cell.Reach)
		parts[zone] = parts[zone].Union(cell.Span)
	}
	return parts
}
