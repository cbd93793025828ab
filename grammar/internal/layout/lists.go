package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file groups lists of marks into games. The marks may be listed by player, by column, or in the order of play.

// readLists makes games of the lists of marks in the lines that no grid has taken.
func (r *reader) readLists() {
	var rows []*strand
	for i := range r.lines {
		l := &r.lines[i]
		if l.isHeading && l.frame.kind == tabled {
			continue
		}
		strands := r.listsIn(l)
		if len(strands) == 0 || len(rows) > 0 && r.endsList(rows, strands[0]) {
			r.closeList(rows)
			rows = nil
		}
		rows = append(rows, strands...)
	}
	r.closeList(rows)
}

// endsList reports whether a strand is the first of another game, or stands apart from the list before it.
func (r *reader) endsList(rows []*strand, s *strand) bool {
	last := rows[len(rows)-1]
	for _, row := range r.rows[last.line.index+1 : s.line.index] {
		if row.IsPlay {
			return true
		}
	}
	isOtherGame := rows[0].Lead != nil && r.changesGame(rows[0], s)
	if isOtherGame || s.isByColumn != last.isByColumn {
		return true
	}
	if len(s.Marks) == 0 || len(rows) > 3*players && !s.isByColumn {
		return false
	}
	if s.isByColumn {
		return s.Marks[0].Col == 0
	}
	if s.wording == crosses { // both teams' lists of Xs may have the same label
		return false
	}
	goesBack := func(row *strand) bool {
		return s.hasLabel(&row.Label) && len(row.Marks) > 0 && s.Marks[0].Col < row.Marks[len(row.Marks)-1].Col
	}
	return slices.ContainsFunc(rows, goesBack) && isByPlayer(rows)
}

// closeList records the game that some strands make, if they are enough for one.
func (r *reader) closeList(rows []*strand) {
	rows = trimEmpty(rows)
	if !isListOfMarks(rows) {
		return
	}
	g := &Game{Span: rows[0].line.Span, Origin: Origin{ToTheLeft, InCell}}
	if f := rows[0].line.frame; f.isTable() {
		g.frame, g.Origin.Players = f, InField
	}
	if g.frame != nil && !g.frame.column.Empty() || rows[0].isByColumn {
		g.Origin.Columns = InField
	}
	r.add(g, rows[0].line, 0)
	for i, s := range rows {
		s.line.taken = 1
		if s.wording == noLabel && s.serves() && i > 0 { // a list that runs on
			s.Label, s.wording = rows[i-1].Label, rows[i-1].wording
		}
	}
	switch {
	case r.touchesLog(rows):
		r.inSequence(g, rows)
	case isByPlayer(rows):
		r.seat(g, byPlayer(rows))
	case isByColumn(rows):
		r.seat(g, partnersTogether(byPlayer(rows)))
	default:
		r.inSequence(g, rows)
	}
}

// trimEmpty drops the names with no marks at either end of a list, unless they are needed to make up the players.
func trimEmpty(rows []*strand) []*strand {
	isSpare := func(s *strand) bool {
		isNeeded := s.isByColumn || !s.isBare()
		return !isNeeded && (!s.Label.namesSomeone() || countPlayers(rows) > players)
	}
	for len(rows) > 0 && isSpare(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && isSpare(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// isListOfMarks tells a list of marks from a title such as "Club Open R1". A list names a player. Outside a table it also has
// many marks, or several that include a lost serve or a mark in column 0.
func isListOfMarks(rows []*strand) bool {
	isNamed := func(s *strand) bool { return s.wording != noLabel && len(s.Marks) > 0 }
	if !slices.ContainsFunc(rows, isNamed) {
		return false
	}
	marks, isTelling := 0, false
	for _, s := range rows {
		marks += len(s.Marks)
		isTelling = isTelling || slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Col == 0 || m.Value.Lost() })
	}
	return rows[0].line.frame.isTable() || marks > players || marks > 1 && isTelling
}

// touchesLog reports whether a line of a log stands directly above or below a list.
func (r *reader) touchesLog(rows []*strand) bool {
	before, after := rows[0].line.index-1, rows[len(rows)-1].line.index+1
	followsLog := before >= 0 && r.rows[before].IsPlay && !r.rows[before+1].AfterGap
	leadsToLog := after < len(r.rows) && r.rows[after].IsPlay && !r.rows[after].AfterGap
	return followsLog || leadsToLog
}

// countPlayers returns how many different players some strands name. It stops counting once there are far too many.
func countPlayers(rows []*strand) int {
	var seen []*Label
	for _, s := range rows {
		if s.isPlayerRow() && !slices.ContainsFunc(seen, s.Label.isSame) && len(seen) <= 2*players {
			seen = append(seen, &s.Label)
		}
	}
	return len(seen)
}

// isByPlayer reports whether marks are grouped by player, rather than in the order of play. Each player must have a
// single run of marks, and something must rule out the order of play: a player serves again after losing a rally, the
// opening serve is not in the first run, or all four players have their lists.
func isByPlayer(rows []*strand) bool {
	runs, hasLost, servesOn, isOpenerLater := 0, false, false, false
	var last *strand
	for _, s := range rows {
		if !s.isPlayerRow() {
			continue
		}
		if last == nil || s.wording != noLabel && !s.Label.isSame(&last.Label) {
			runs++
			hasLost = false
		}
		for _, m := range s.Marks {
			if hasLost && m.Value.IsServe() {
				servesOn = true
			}
			hasLost = hasLost || m.Value.Lost()
		}
		if runs > 1 && s.opens() {
			isOpenerLater = true
		}
		last = s
	}
	if runs != countPlayers(rows) || rows[0].isByColumn {
		return false
	}
	servesOutOfTurn := runs > 1 && servesOn
	hasAllLists := runs == players && !haveOneMarkEach(rows)
	return servesOutOfTurn || isOpenerLater || hasAllLists
}

func haveOneMarkEach(rows []*strand) bool {
	return !slices.ContainsFunc(rows, func(s *strand) bool { return len(s.Marks) != 1 })
}

// isByColumn reports whether marks are sorted by their columns. Those of a whole game in the order of play never are.
func isByColumn(rows []*strand) bool {
	const tooFewToTell = 4 * players
	byCol := func(a, b *strand) int { return a.Marks[0].Col - b.Marks[0].Col }
	if rows[0].isByColumn {
		return true
	}
	canTell := len(rows) > tooFewToTell && haveOneMarkEach(rows) && countPlayers(rows) > 2
	return canTell && slices.IsSortedFunc(rows, byCol)
}

// byPlayer gathers marks into a strand for each player. Xs that name nobody stay where they are.
func byPlayer(rows []*strand) (gathered []*strand) {
	for _, s := range rows {
		i := slices.IndexFunc(gathered, func(other *strand) bool { return other.Label.isSame(&s.Label) })
		switch {
		case s.isByColumn && len(s.Marks) == 0:
		case i < 0 || s.wording == noLabel || s.wording == crosses:
			gathered = append(gathered, s)
		default:
			gathered[i].takeListed(&s.Seat)
			gathered[i].Tail = append(gathered[i].Tail, s.Tail...)
		}
	}
	return gathered
}

// partnersTogether puts the serving team first among players who were listed in no order. The opening server's partner
// is the one with the lone slash.
func partnersTogether(rows []*strand) []*strand {
	rank := func(s *strand) int {
		switch {
		case s.opens():
			return 0
		case slices.ContainsFunc(s.Marks, func(m Mark) bool { return m.Value == mark.Slash }):
			return 1
		case s.isPlayerRow():
			return 2
		}
		return 3
	}
	slices.SortStableFunc(rows, func(a, b *strand) int { return rank(a) - rank(b) })
	return rows
}

// inSequence stores marks as entries in the order of play. An X straight after a lost serve in the same list belongs to
// the receivers, so it does not take that list's name.
func (r *reader) inSequence(g *Game, rows []*strand) {
	g.Form = Sequence
	rallies, serve := 0, Mark{}
	for _, s := range rows {
		g.Seats = append(g.Seats, Seat{Span: s.Span, Label: s.Label, Lead: s.Lead, Tail: s.Tail})
		for i, m := range s.Marks {
			e := Entry{Mark: m, Label: s.Label, Parts: s.listed[i]}
			followsLoss := i > 0 && s.Marks[i-1].Value.Lost()
			if m.Value == mark.X && (followsLoss || s.wording == crosses) {
				e.Label = Label{}
			}
			if m.Value.IsServe() {
				rallies++
				serve = m
			}
			if m.Col == uncounted {
				e.Col = rallies - serve.Col
			}
			if s.wording == noLabel && m.Value != mark.X {
				g.fail(Problem{m.Span, "whose mark is this? Start the line with the player's name"})
			}
			g.Entries = append(g.Entries, e)
		}
	}
	isLost := func(e Entry) bool { return e.Value.Lost() }
	mustHaveLosses := rallies > players && countPlayers(rows) > 1
	if g.Origin.Columns == InField && mustHaveLosses && !slices.ContainsFunc(g.Entries, isLost) {
		const advice = `which of these rallies were lost? Write R/ or L/ for those, or add a column headed "Won" with yes or no`
		g.fail(Problem{rows[0].Span, advice})
	}
}
