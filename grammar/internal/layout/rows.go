package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file groups the rows under a ruler into games.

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

// moveEdges gives a game the names that stand between it and the game to its left.
func (r *reader) moveEdges(f *frame) {
	for zone := 1; zone < len(f.zones); zone++ {
		z, left := &f.zones[zone], &f.zones[zone-1]
		for _, l := range f.lines[:min(len(f.lines), 2*players)] {
			for _, p := range phrases(l.pieces) {
				isBetween := p.From >= left.boxes[len(left.boxes)-1].To && p.From < z.from && f.over(p).role < syntax.ScoreRole
				if isBetween && p.kind == words && showsPlay(l.pieces) && !syntax.IsWording(r.lex(p.Span)) && !r.isOutcome(p.Span) {
					z.from = p.From
				}
			}
		}
		left.limit = min(left.limit, z.from)
	}
}

func (r *reader) isOutcome(span table.Span) bool {
	return syntax.Holds(r.lex(span)[:1], syntax.Won, syntax.Beaten) || span.Len() == 1
}

// gather makes games of a zone's strands. The first may be blank, and so may any that repeats the names of the last.
func (r *reader) gather(f *frame, zone int, strands []*strand) {
	var last *Game
	for at := 0; at < len(strands); {
		s := strands[at]
		isFirst := last == nil && f.heading != nil && (at == 0 || at == 1 && !strands[0].isLikely) && s.wording != ownWords
		isRepeat := last != nil && len(last.Seats) > 0 && s.wording != noLabel && s.Label.isSame(&last.Seats[0].Label)
		leadsUp := s.isLikely && slices.ContainsFunc(runOf(strands[at:]), func(s *strand) bool { return s.isSure })
		if !s.isLikely || !isFirst && !isRepeat && !leadsUp {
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
	if h := f.heading; last == nil && h != nil && !f.isBelow && !r.followsMarks(h) {
		r.add(&Game{Span: h.Span, Corner: f.zones[zone].corner, frame: f}, h, zone)
	}
	r.addPanel(f, zone)
}

func (r *reader) followsMarks(l *line) bool {
	return l.followsOn && showsPlay(r.lines[r.indexOf(l)-1].pieces)
}

// runOf returns the first strands, as far as they could be one game's and follow each other.
func runOf(strands []*strand) []*strand {
	n := 1
	for n < min(len(strands), players+1) && strands[n].isLikely && (strands[n].line.followsOn || n == players/2) {
		n++
	}
	return strands[:n]
}

// rowsOfGame returns the strands that may be the same game's as the first.
func (r *reader) rowsOfGame(strands []*strand) (rows []*strand) {
	const mostRows, mostBetween = 2*players + 1, 3
	isBroken, between := false, 0
	for _, s := range strands {
		isBroken = isBroken || rows != nil && !s.line.followsOn && !r.followsRuler(s.line)
		if !s.isLikely {
			isBroken, between = true, between+1
			if between > mostBetween || !s.Span.Empty() && syntax.IsTitle(r.lex(s.Span)) {
				break
			}
			continue
		}
		if len(rows) == mostRows || r.startsAgain(rows, s, isBroken) {
			break
		}
		rows, isBroken, between = append(rows, s), false, 0
	}
	return rows
}

func (r *reader) followsRuler(l *line) bool {
	return l.frame.heading != nil && l.frame.heading.index+1 == l.index
}

// startsAgain reports whether a strand is the first of another game.
func (r *reader) startsAgain(rows []*strand, s *strand, isBroken bool) bool {
	named, servers, repeats := 0, 0, false
	for _, row := range rows {
		if row.serves() {
			servers++
		}
		if row.isPlayers() {
			named++
			repeats = repeats || row.Label.isSame(&s.Label) && s.wording != noLabel
		}
	}
	isBroken = isBroken || len(rows) > 0 && r.changesGame(rows[0], s)
	if s.hasOnlyXs() && !repeats {
		return isBroken && named >= players && s.isPlayers()
	}
	return servers >= players && (s.serves() || repeats) || repeats && (named >= players || isBroken) || isBroken && named >= players
}

// isPlayers reports whether a row could be a player's, and not a caption or a team's Xs.
func (s *strand) isPlayers() bool {
	return s.serves() || s.wording == aName && (s.Label.Name != "" || s.Label.Row.Player() != 0) && !isPair(s.Label.Name)
}

// changesGame reports whether a row has another game or match in its first columns than the first row has.
func (r *reader) changesGame(first, s *strand) bool {
	for _, field := range s.Lead {
		isSame := func(other Field) bool {
			return other.Heading == field.Heading && r.Of(other.Value) == r.Of(field.Value)
		}
		if syntax.RoleOf(r.lex(field.Heading)) != syntax.DetailRole && !slices.ContainsFunc(first.Lead, isSame) {
			return true
		}
	}
	return false
}

func (r *reader) gameOfRows(f *frame, zone int, rows []*strand, isFirst bool) *Game {
	rows = withoutSpare(rows)
	hasMarks := slices.ContainsFunc(rows, func(s *strand) bool { return len(s.Marks) > 0 })
	if len(rows) == 0 || len(rows) == 1 && !rows[0].isSure && !(isFirst && hasMarks) {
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
	r.add(g, rows[0].line, zone)
	for _, s := range rows {
		s.line.taken |= 1 << zone
		g.fail(s.problem)
		if !s.panel.Empty() {
			r.addBeside(s.panel, s.line, zone)
		}
	}
	r.seat(g, rows)
	switch {
	case z.first == 1:
		g.fail(Problem{z.boxes[0].Span, "the columns of a grid are numbered from 0, for love; this row starts at 1"})
	case f.heading == nil:
		g.requireOneOpener()
	}
	r.joinHalves(g, z)
	r.joinTeams(g, rows[0].line, zone)
	r.markBand(f, rows[0].line, g.lastLine)
	return g
}

// joinTeams makes one game of two pairs' rows that stand side by side. Two games of singles would each have an opening serve.
func (r *reader) joinTeams(right *Game, first *line, zone int) {
	isBeside := func(b Block) bool { return b.Game != nil && b.Index == first.index && b.zone == zone-1 }
	isPair := func(g *Game) bool { return len(g.Seats) == players/2 && g.Problem.Reason == "" }
	if zone == 0 || !isPair(right) {
		return
	}
	at := slices.IndexFunc(r.blocks, isBeside)
	if at < 0 || !isPair(r.blocks[at].Game) {
		return
	}
	left := r.blocks[at].Game
	if left.hasOpener() == right.hasOpener() || left.Seats[0].Label.isSame(&right.Seats[0].Label) {
		return
	}
	left.Seats = append(left.Seats, right.Seats...)
	own := slices.IndexFunc(r.blocks[at:], func(b Block) bool { return b.Game == right })
	r.blocks = slices.Delete(r.blocks, at+own, at+own+1)
}

func (g *Game) hasOpener() bool {
	return slices.ContainsFunc(g.Seats, Seat.opens)
}

// joinHalves adds the second half of a grid to the first.
func (r *reader) joinHalves(second *Game, z *zone) {
	if z.first <= 1 {
		return
	}
	at := slices.IndexFunc(r.blocks[max(0, len(r.blocks)-2*players-2):], func(b Block) bool { return b.Game == second })
	at += max(0, len(r.blocks)-2*players-2)
	var first *Game
	for i := at - 1; i >= 0 && first == nil; i-- {
		first = r.blocks[i].Game
	}
	r.blocks = slices.Delete(r.blocks, at, at+1)
	if first == nil {
		return
	}
	first.fail(second.Problem)
	for _, seat := range second.Seats {
		i := slices.IndexFunc(first.Seats, func(s Seat) bool { return s.Label.isSame(&seat.Label) })
		if i < 0 {
			first.fail(Problem{seat.Span, "this row is not in the first half of its grid; give both halves the same rows"})
			break
		}
		first.Seats[i].Marks = append(first.Seats[i].Marks, seat.Marks...)
		first.Seats[i].Tail = append(first.Seats[i].Tail, seat.Tail...)
		first.Seats[i].rest = &half{seat, second.frame, z.first}
	}
}

// addPanel keeps the text that stands beside a ruler, or beside no row, for reading after the marks.
func (r *reader) addPanel(f *frame, zone int) {
	z := &f.zones[zone]
	var panel table.Span
	for _, h := range f.headings {
		if h.From >= z.panel {
			panel = panel.Union(h.Span)
		}
	}
	if !panel.Empty() && len(f.lines) > 0 {
		r.addBeside(panel, f.lines[0], zone)
		at := len(r.blocks) - 1
		for ; at > 0 && r.blocks[at-1].Game == nil && r.blocks[at-1].Start > panel.Start; at-- {
			r.blocks[at], r.blocks[at-1] = r.blocks[at-1], r.blocks[at]
		}
	}
}

func (r *reader) addBeside(text table.Span, l *line, zone int) {
	r.blocks = append(r.blocks, Block{Row: table.Row{Span: text, Separator: l.frame.separator}, Index: l.index, IsPanel: true, zone: zone})
}
