package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file groups the rows under a ruler into games.

// readRows reads the games under a ruler, a zone at a time.
func (r *reader) readRows(f *frame) {
	r.moveEdges(f)
	a := alignmentOf(f)
	var leftmost []*strand
	for zone := range f.zones {
		strands := make([]*strand, len(f.lines))
		for i, l := range f.lines {
			strands[i] = r.strandOf(l, zone, a)
			if zone > 0 && strands[i].wording == noLabel && leftmost[i].isLikely {
				strands[i].shareLabel(leftmost[i])
			}
		}
		if zone == 0 {
			leftmost = strands
		}
		r.gather(f, zone, strands)
	}
}

// shareLabel takes the name at the far left, for a game that has none of its own.
func (s *strand) shareLabel(left *strand) {
	s.Label, s.wording = left.Label, left.wording
	if s.Span.Empty() {
		s.Span, s.isLikely = table.At(s.line.End), true
	}
}

// moveEdges moves the start of each zone to the left, over any names that stand between it and the game before.
func (r *reader) moveEdges(f *frame) {
	for zone := 1; zone < len(f.zones); zone++ {
		z, left := &f.zones[zone], &f.zones[zone-1]
		for _, l := range f.lines[:min(len(f.lines), 2*players)] {
			if !showsPlay(l.pieces) {
				continue
			}
			for _, p := range phrases(l.pieces) {
				isBetween := p.From >= left.boxes[len(left.boxes)-1].To && p.From < z.from
				if isBetween && f.over(p).role < syntax.ScoreRole && r.mayBeName(p) {
					z.from = p.From
				}
			}
		}
		left.limit = min(left.limit, z.from)
	}
}

// mayBeName reports whether a piece is words other than a note such as "won", "W" or "Total".
func (r *reader) mayBeName(p piece) bool {
	if p.kind != words || p.Len() == 1 {
		return false
	}
	tokens := r.lex(p.Span)
	return !syntax.IsWording(tokens) && !tokens[0].Is(syntax.Won, syntax.Beaten)
}

// gather groups the strands of a zone into games. A ruler with no rows at all becomes an empty game.
func (r *reader) gather(f *frame, zone int, strands []*strand) {
	var last *Game
	for at := 0; at < len(strands); {
		if !mayStartGame(f, strands, at, last) {
			at++
			continue
		}
		rows := r.rowsOfGame(strands[at:])
		at++
		if g := r.gameOfRows(f, zone, rows, last == nil); g != nil {
			last = g
			at = max(at, slices.IndexFunc(strands[at-1:], func(s *strand) bool { return s.line == g.lastLine })+at)
		}
	}
	h := f.heading
	isBareRuler := last == nil && h != nil && !f.isBelow
	if isBareRuler && !r.followsMarks(h) {
		r.add(&Game{Span: h.Span, Corner: f.zones[zone].corner, frame: f}, h, zone)
	}
	r.addPanel(f, zone)
}

// mayStartGame reports whether a strand could be the first row of a game, given the game before it in the zone.
// A game needs a row that surely has marks, unless it comes straight under the ruler or repeats the last game's first name.
func mayStartGame(f *frame, strands []*strand, at int, last *Game) bool {
	s := strands[at]
	switch {
	case !s.isLikely:
		return false
	case slices.ContainsFunc(runOf(strands[at:]), func(s *strand) bool { return s.isSure }):
		return true
	case last != nil:
		return len(last.Seats) > 0 && s.hasLabel(&last.Seats[0].Label)
	}
	isTop := at == 0 || at == 1 && !strands[0].isLikely
	return f.heading != nil && isTop && s.wording != ownWords
}

func (r *reader) followsMarks(l *line) bool {
	return l.followsOn && showsPlay(r.lines[r.indexOf(l)-1].pieces)
}

// runOf returns the leading strands that could be one game's rows. They must follow each other, except that there may
// be a gap between the two teams.
func runOf(strands []*strand) []*strand {
	n := 1
	continues := func(i int) bool { return strands[i].isLikely && (strands[i].line.followsOn || i == players/2) }
	for n < min(len(strands), players+1) && continues(n) {
		n++
	}
	return strands[:n]
}

// rowsOfGame returns the strands that may belong to the same game as the first.
func (r *reader) rowsOfGame(strands []*strand) (rows []*strand) {
	const mostRows, mostBetween = 2*players + 1, 3
	isBroken, between := false, 0
	for _, s := range strands {
		if !s.line.followsOn {
			isBroken = true
		}
		if !s.isLikely {
			isBroken = true
			between++
			if between > mostBetween || syntax.IsTitle(r.lex(s.Span)) {
				break
			}
			continue
		}
		if len(rows) == mostRows || r.startsAgain(rows, s, isBroken) {
			break
		}
		rows = append(rows, s)
		isBroken, between = false, 0
	}
	return rows
}

// startsAgain reports whether a strand starts another game after some rows. isBroken says that a gap or some text
// stands between them.
func (r *reader) startsAgain(rows []*strand, s *strand, isBroken bool) bool {
	named, servers, repeats := 0, 0, false
	for _, row := range rows {
		if row.serves() {
			servers++
		}
		if row.isPlayerRow() {
			named++
			repeats = repeats || s.hasLabel(&row.Label)
		}
	}
	if len(rows) > 0 && r.changesGame(rows[0], s) {
		isBroken = true
	}
	isFull := named >= players
	switch {
	case repeats:
		return isFull || isBroken
	case s.hasOnlyXs():
		return isBroken && isFull && s.isPlayerRow()
	}
	isFifthServer := servers >= players && s.serves()
	return isFifthServer || isBroken && isFull
}

// gameOfRows records the game that some rows make, and returns it. It returns nil if they are too few to be one.
func (r *reader) gameOfRows(f *frame, zone int, rows []*strand, isFirst bool) *Game {
	rows = withoutSpare(rows)
	if !makesGame(rows, isFirst) {
		return nil
	}
	z := &f.zones[zone]
	g := &Game{Span: rows[0].Span, frame: f, Origin: Origin{ToTheLeft, ByPlace}, lastLine: rows[len(rows)-1].line}
	if f.heading != nil {
		g.Span, g.Origin.Columns = f.heading.Span, Above
	}
	if f.heading != nil && rows[0].line.index < f.heading.index {
		g.Origin.Columns = Below
	}
	if isFirst {
		g.Corner = z.corner
	}
	for _, s := range rows {
		g.fail(s.problem)
	}
	r.seat(g, rows)
	switch {
	case z.first == 1:
		g.fail(Problem{z.boxes[0].Span, "the columns of a grid are numbered from 0, for love; this row starts at 1"})
	case f.heading == nil:
		g.requireOneOpener()
	}
	if !r.joinHalves(g, z) && !r.joinTeams(g, rows[0].line, zone) {
		r.add(g, rows[0].line, zone)
	}
	for _, s := range rows {
		s.line.taken |= 1 << zone
		if !s.panel.Empty() {
			r.addBeside(s.panel, s.line, zone)
		}
	}
	r.markSideBySide(f, rows[0].line, g.lastLine)
	return g
}

// makesGame reports whether there are enough rows for a game. One alone must surely be marks, or be the first under its ruler.
func makesGame(rows []*strand, isFirst bool) bool {
	if len(rows) == 1 {
		return rows[0].isSure || isFirst && len(rows[0].Marks) > 0
	}
	return len(rows) > 1
}

// addPanel adds the text that stands beside a ruler as a block, ahead of the text beside the rows under it.
func (r *reader) addPanel(f *frame, zone int) {
	z := &f.zones[zone]
	var panel table.Span
	for _, h := range f.headings {
		if h.From >= z.panel {
			panel = panel.Union(h.Span)
		}
	}
	if panel.Empty() || len(f.lines) == 0 {
		return
	}
	r.addBeside(panel, f.lines[0], zone)
	isBelow := func(b Block) bool { return b.Game == nil && b.Start > panel.Start }
	for at := len(r.blocks) - 1; at > 0 && isBelow(r.blocks[at-1]); at-- {
		r.blocks[at], r.blocks[at-1] = r.blocks[at-1], r.blocks[at]
	}
}
