package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a vertical sheet. Each serve has a line there, on which the server's score and the box ("3R")
// stand under the server's name. A lost rally has no slash.

// mostGames is the most games that a side can win. A larger number at the foot of a sheet counts points.
const mostGames = 3

func (r *reader) readVertical(f *frame) {
	games := 0
	f.isVertical = true
	for rest := f.lines; len(rest) > 0; rest = rest[1:] {
		if n := r.gameLength(f, rest); n > 0 {
			r.addVertical(f, rest[0], rest[:n], games == 0)
			rest = rest[n-1:]
			games++
		}
	}
	if games == 0 {
		r.addVertical(f, f.heading, nil, true)
	}
}

// gameLength returns how many of the leading lines belong to one game: those of the serves, any between them, and the
// scores at their foot. It returns 0 if no game starts at the first line.
func (r *reader) gameLength(f *frame, lines []*line) (n int) {
	const longestBreak = 2
	hasServe := func(l *line) bool {
		return slices.ContainsFunc(l.pieces, func(p piece) bool {
			_, lane := f.laneOf(p)
			return p.kind == listed && lane >= 0
		})
	}
	startsOnScores := len(lines) > 1 && count(lines[0].pieces, is(number)) == len(lines[0].pieces) && hasServe(lines[1])
	if !hasServe(lines[0]) && !startsOnScores {
		return 0
	}
	for i := 0; i < len(lines) && i <= n+longestBreak; i++ {
		if hasServe(lines[i]) {
			n = i + 1
		} else if syntax.IsTitle(r.lex(lines[i].Span)) {
			break
		}
	}
	for n < len(lines) && r.isFoot(f, lines[n]) {
		n++
	}
	return n
}

// isFoot reports whether a line has a game's last score under its player.
func (r *reader) isFoot(f *frame, l *line) bool {
	var scores []int
	for _, p := range phrases(l.pieces) {
		switch _, lane := f.laneOf(p); {
		case lane >= 0 && p.kind == number:
			scores = append(scores, p.number)
		case lane >= 0 && p.kind != blank, r.labelsMatchTotal(p):
			return false
		}
	}
	if len(scores) < 2 {
		return len(scores) == 1
	}
	return slices.Max(scores) > mostGames || len(f.zones) > 1
}

// labelsMatchTotal reports whether a piece labels a line of a summary, as "Games" and "Total points" do.
func (r *reader) labelsMatchTotal(p piece) bool {
	tokens := r.lex(p.Span)
	return syntax.Holds(tokens, syntax.Games, syntax.Game) || tokens[0].Says("total points", "total pts")
}

// addVertical records the game that some lines hold in each zone.
func (r *reader) addVertical(f *frame, at *line, lines []*line, isFirst bool) {
	for zone := range f.zones {
		z := &f.zones[zone]
		g := &Game{Span: z.boxes[0].Union(z.boxes[len(z.boxes)-1].Span), Form: Vertical, Origin: Origin{Above, InCell}, frame: f}
		if isFirst {
			g.Corner = z.corner
		}
		for _, name := range z.boxes {
			seat := Seat{Span: name.Span, lane: name.Reach}
			r.readName(&seat.Label, name.Span, r.lex(name.Span), false)
			g.Seats = append(g.Seats, seat)
		}
		for _, l := range lines {
			l.taken |= 1 << zone
			g.addInTurn(r.entriesIn(g, l, zone))
		}
		r.add(g, at, zone)
		if lines != nil {
			r.markSideBySide(f, at, lines[len(lines)-1])
		}
	}
}

// entriesIn returns what a line has in one game of a vertical sheet.
func (r *reader) entriesIn(g *Game, l *line, zone int) (entries []Entry) {
	for _, cell := range phrases(l.pieces) {
		found := slices.DeleteFunc(slices.Clone(l.pieces), func(p piece) bool { return p.cell != cell.cell || p.kind != listed })
		if len(found) == 0 {
			found = []piece{cell}
		}
		for _, p := range found {
			at, lane := g.frame.laneOf(p)
			isLineNumber := p.kind == number && lane < 0
			if at == zone && p.kind != blank && !isLineNumber {
				entries = append(entries, r.entryOf(g, l, p, lane))
			}
		}
	}
	return entries
}

// entryOf reads a piece of a vertical sheet as a serve, a score alone, a mistyped mark or a remark.
func (r *reader) entryOf(g *Game, l *line, p piece, lane int) Entry {
	e := Entry{Mark: Mark{Span: p.Span, Col: p.number}, Parts: Parts{Whole: p.Span, Value: p.Span, Column: p.Span}}
	if lane >= 0 {
		e.Label = g.Seats[lane].Label
	}
	switch isBoxLetter := p.value == mark.R || p.value == mark.L; {
	case p.kind == listed && lane >= 0 && isBoxLetter:
		e.Value, e.Parts = p.value, r.partsOfListed(p)
	case p.kind == number:
	case p.isMark(), lane >= 0 && r.mayBeMistypedEntry(p):
		e.Flaw = NotAMark
	default:
		e.IsAside = true
	}
	e.Parts.line, e.Parts.at = l.Span, p.Reach
	return e
}

// mayBeMistypedEntry reports whether a piece is as short as an entry, and is not a decision, a score or a real word.
func (r *reader) mayBeMistypedEntry(p piece) bool {
	tokens := r.lex(p.Span)
	if p.Len() > len("10RR") || syntax.Holds(tokens, syntax.Decision, syntax.Score) {
		return false
	}
	return p.Len() < 3 || !tokens[0].IsWord()
}

// addInTurn adds the entries of one line in the order of play. A score that the game starts from comes first, as does a
// serve by the last server. Other serves come next, and then the rest.
func (g *Game) addInTurn(entries []Entry) {
	var server *Label
	for i := range slices.Backward(g.Entries) {
		if e := &g.Entries[i]; e.Value.IsServe() {
			server = &e.Label
			break
		}
	}
	turn := func(e Entry) int {
		switch isServe := e.Value.IsServe(); {
		case server == nil && !isServe && !e.IsAside:
			return 0
		case server != nil && isServe && e.Label == *server:
			return 0
		case isServe:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return turn(a) - turn(b) })
	g.Entries = append(g.Entries, entries...)
}
