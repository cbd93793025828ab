package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a row of names that head the players' columns.

// namesAt returns the frame of a line that must be a row of names even if no marks stand under it, or nil. Such a line
// repeats the last row of names, or gives each name its row ("A1 Hale"), as a blank form does.
func (r *reader) namesAt(i int, inForce *frame) *frame {
	l := &r.lines[i]
	if len(l.pieces) < 2 {
		return nil
	}
	var f *frame
	switch {
	case inForce != nil && inForce.kind == named && r.Of(l.Span) == r.Of(inForce.heading.Span):
		f = inForce.shifted(l.Start - inForce.heading.Start)
	case r.isQuiet(i) && r.hasOnlyRows(l) && r.hasNothingBelow(i):
		f = r.namesFrame(l.pieces, &line{Row: l.Row})
	}
	if f == nil {
		return nil
	}
	r.setHeading(l, f)
	return f
}

// hasNothingBelow reports whether no marks or headings stand directly under a line.
func (r *reader) hasNothingBelow(i int) bool {
	return i+1 == len(r.lines) || r.isQuiet(i+1) || !r.lines[i+1].followsOn
}

// hasOnlyRows reports whether every cell of a line starts with a row, as in "A1 Hale | B1 Roy".
func (r *reader) hasOnlyRows(l *line) bool {
	text := r.Of(l.Span)
	if !strings.Contains(text, "A1") || !strings.Contains(text, "B1") {
		return false
	}
	lacksRow := func(p piece) bool { return r.lex(p.Span)[0].Kind != syntax.Row }
	return !slices.ContainsFunc(phrases(l.pieces), lacksRow)
}

// namesFrame returns the frame of some headings if they name the players of the marks in a line below, or nil.
func (r *reader) namesFrame(pieces []piece, below *line) *frame {
	f := &frame{kind: named, separator: below.Separator}
	var names []table.Cell
	for _, h := range r.headingsOf(r.wordsApart(pieces, below.Separator)) {
		if r.isName(h, below) {
			names = append(names, h.Cell)
		} else {
			f.headings = append(f.headings, h)
		}
	}
	names = withoutOdd(names, below)
	size := r.namesPerGame(names)
	if size == 0 || len(names)/size > mostZones {
		return nil
	}
	for game := range slices.Chunk(names, size) {
		from := edgeBefore(game[0], f.zones, below)
		f.zones = append(f.zones, zone{from: from, boxes: game, limit: math.MaxInt, panel: math.MaxInt})
	}
	for _, h := range f.headings {
		if syntax.IsTitle(r.lex(h.Span)) {
			z := &f.zones[f.zoneOf(table.Reach{From: h.From, To: h.To + 1})]
			z.corner = z.corner.Union(h.Span)
		}
	}
	if !r.standsUnder(f, below) {
		return nil
	}
	return f
}

// wordsApart takes "Ann Bea" for two names, if that is all of a line.
func (r *reader) wordsApart(pieces []piece, separator table.Separator) []piece {
	if separator != table.Spaces || len(pieces) != 1 {
		return pieces
	}
	words := r.Words(pieces[0].Span)
	if len(words) > players {
		return pieces
	}
	var apart []piece
	for i, word := range words {
		apart = append(apart, piece{Cell: word, cell: int32(i)})
	}
	return apart
}

// isName reports whether a heading could be a player's, given what stands under it.
func (r *reader) isName(h heading, below *line) bool {
	tokens := r.lex(h.Span)
	isNumberedPlayer := syntax.Holds(tokens, syntax.Heading) && syntax.Holds(tokens, syntax.Number) // "Player 1"
	isNamed := isNumberedPlayer || syntax.Holds(tokens, nameKinds...)
	// A vertical sheet may have lines such as "0 | 0" and "let | -" above a serve.
	_, isScore := r.Number(h.Span)
	isAmongServes := isScore || isDot(r.Of(h.Span)) || syntax.Holds(tokens, syntax.Decision)
	if isAmongServes || syntax.IsTitle(tokens) || syntax.Holds(tokens, syntax.Colon) {
		return false
	}
	if !isNamed || h.role == syntax.ScoreRole { // Court is a surname too
		return r.headsServes(h, below)
	}
	isUnder := func(p piece) bool { return p.Overlap(h.Reach) > 0 }
	under := slices.IndexFunc(below.pieces, isUnder)
	return under < 0 || below.pieces[under].kind != number || !slices.ContainsFunc(below.pieces, piece.isBox)
}

// nameKinds are the kinds of token that a name may have. "May" and "Best" are names too.
var nameKinds = []syntax.Kind{syntax.Word, syntax.Row, syntax.Team, syntax.Place, syntax.Cross, syntax.Month, syntax.Best, syntax.Spelt}

// headsServes reports whether a lost serve or a listed mark stands under a heading, in a line or in those that follow
// it.
func (r *reader) headsServes(h heading, from *line) bool {
	const mostLines = 16
	if from.pieces == nil {
		return false
	}
	isServe := func(p piece) bool { return p.Overlap(h.Reach) > 0 && (p.kind == listed || p.isLostServe()) }
	first := r.indexOf(from)
	for i := first; i < min(len(r.lines), first+mostLines) && (i == first || r.lines[i].followsOn); i++ {
		if slices.ContainsFunc(r.cutBy(&r.lines[i], from.Separator), isServe) {
			return true
		}
	}
	return false
}

// withoutOdd drops one of an odd number of names, since players come in pairs. It drops the first if that column
// counts the lines from 1, and otherwise the last, which is taken to be for notes.
func withoutOdd(names []table.Cell, below *line) []table.Cell {
	if len(names)%2 == 0 {
		return names
	}
	if len(below.pieces) > 0 {
		if p := below.pieces[0]; p.kind == number && p.number == 1 && p.Under(names) == 0 {
			return names[1:]
		}
	}
	return names[:len(names)-1]
}

// namesPerGame returns how many of a row's names belong to each game, going by where the first name comes again. It
// returns 0 if the names make no games.
func (r *reader) namesPerGame(names []table.Cell) int {
	isAgain := func(name table.Cell) bool { return strings.EqualFold(r.Of(name.Span), r.Of(names[0].Span)) }
	for _, size := range [...]int{players / 2, players, players + 2} { // each team may have a column for its Xs
		makesSeveral := len(names) > size && len(names)%size == 0
		if len(names) == size || makesSeveral && slices.ContainsFunc(names[size:2*size], isAgain) {
			return size
		}
	}
	return 0
}

// edgeBefore returns where a game begins: at its first name, or at numbers of its own before that.
func edgeBefore(first table.Cell, zones []zone, below *line) int {
	if zones == nil {
		return 0
	}
	left := zones[len(zones)-1].boxes
	for _, p := range below.pieces {
		if p.kind == number && p.From >= left[len(left)-1].To && p.From < first.From {
			return p.From
		}
	}
	return first.From
}

// standsUnder reports whether all the marks of a line stand under a frame's names, and the line has no name of its own.
func (r *reader) standsUnder(f *frame, l *line) bool {
	first := slices.IndexFunc(l.pieces, piece.isMark)
	isName := func(p piece) bool {
		tokens := r.lex(p.Span)
		looksLikeName := syntax.Holds(tokens, syntax.Word, syntax.Row) && !syntax.IsTitle(tokens)
		return looksLikeName && f.over(p).role <= syntax.GameRole
	}
	isUnderNoName := func(p piece) bool {
		_, lane := f.laneOf(p)
		return p.isMark() && !p.isWorded && lane < 0
	}
	isServe := func(p piece) bool { return p.isMark() && p.value != mark.X }
	mayOpenGame := slices.ContainsFunc(l.pieces, isServe) || count(l.pieces, is(words)) < players
	hasOwnName := slices.ContainsFunc(phrases(l.pieces[:max(first, 0)]), isName)
	return mayOpenGame && !hasOwnName && !slices.ContainsFunc(l.pieces, isUnderNoName)
}
