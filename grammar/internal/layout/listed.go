package layout

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a line of marks that carry their columns, such as "Hale: 0R 1L 2R/".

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

// listsIn reads a line as names that each have some marks, though the first may have no name. It returns nil unless the
// whole line reads that way.
func (r *reader) listsIn(l *line) []*strand {
	if l.taken != 0 {
		return nil
	}
	f, pieces := l.frame, l.pieces
	switch {
	case f.isTable() && !f.column.Empty():
		return r.readFieldRow(l)
	case f != nil && !f.isTable():
		f, pieces = nil, r.cutBy(l, l.Separator)
	}
	if col, rest, ok := r.cutColumn(pieces); ok {
		return r.byColumn(l, col, rest)
	}
	if !slices.ContainsFunc(pieces, is(listed)) {
		return r.emptyList(l, f, pieces)
	}
	var strands []*strand
	for len(pieces) > 0 {
		n := slices.IndexFunc(pieces, is(listed))
		if n < 0 {
			return r.withTail(strands, pieces, f)
		}
		p, lead := pieces[n], slices.DeleteFunc(slices.Clone(pieces[:n]), r.isFiller)
		if slices.ContainsFunc(lead, func(p piece) bool { return p.kind == box && !p.isLetter() }) {
			return nil
		}
		if s := r.strandFor(strands, p, lead, l, f); s != nil {
			strands = append(strands, s)
		}
		s := strands[len(strands)-1]
		if s.wording == ownWords && strings.Contains(s.Label.Name, " ") {
			return nil
		}
		s.Span = s.Union(p.Span)
		s.addListed(p.mark(p.number), r.partsOfListed(p))
		pieces = pieces[n+1:]
	}
	return withOwnNames(strands, l)
}

// strandFor returns a new strand for a listed mark, or nil if the mark belongs to the last strand.
func (r *reader) strandFor(strands []*strand, p piece, lead []piece, l *line, f *frame) *strand {
	s := &strand{line: l, isSure: true}
	last := len(strands) - 1
	switch {
	case !p.whose.Empty():
		s.wording = r.readName(&s.Label, p.whose, r.lex(p.whose), false)
	case len(lead) > 0:
		s.wording, s.Span = r.readLead(lead, f, &s.Seat), lead[0].Span
	case last > 0 && !strands[last].listed[0].Who.Empty(): // the server goes on, after the other team's X
		s.Label, s.wording = strands[last-1].Label, strands[last-1].wording
	case last >= 0:
		return nil
	}
	return s
}

// withOwnNames completes the parts of a line's marks. A name that has only one mark becomes a part of that mark, so
// that an edit may change it.
func withOwnNames(strands []*strand, l *line) []*strand {
	for _, s := range strands {
		if len(s.Marks) == 1 && s.Holds(s.Label.Span) && !s.Label.Empty() {
			s.listed[0].Who, s.listed[0].Whole = s.Label.Span, s.Span
		}
		for i := range s.listed {
			s.listed[i].line = l.Span
		}
	}
	return strands
}

// isFiller reports whether a piece is only blanks, punctuation, or words such as "then" and "and".
func (r *reader) isFiller(p piece) bool {
	isSaid := func(t syntax.Token) bool {
		isSign := t.Is(syntax.Colon, syntax.Other, syntax.Comma, syntax.Stop, syntax.Closer)
		return !isSign && !t.Says("then", "and", "&", "none", "nothing")
	}
	return p.kind == blank || p.kind == words && !slices.ContainsFunc(r.lex(p.Span), isSaid)
}

// withTail keeps the cells after a line's last mark as fields. It returns nil if words run on from the mark, since the
// line is then prose.
func (r *reader) withTail(strands []*strand, rest []piece, f *frame) []*strand {
	s := strands[len(strands)-1]
	for _, p := range phrases(slices.DeleteFunc(slices.Clone(rest), r.isFiller)) {
		between := r.Text[s.End:p.Start]
		hasSeparator := s.line.Separator != table.Spaces && strings.Contains(between, string(s.line.Separator))
		isApart := hasSeparator || strings.Contains(between, "  ")
		if !isApart || p.isMark() {
			return nil
		}
		s.Tail = append(s.Tail, Field{f.over(p).Span, p.Span})
	}
	return withOwnNames(strands, s.line)
}

// emptyList reads "Jones: -", or a row of a table that has only a name, as a player with no marks.
func (r *reader) emptyList(l *line, f *frame, pieces []piece) []*strand {
	lead := slices.DeleteFunc(slices.Clone(pieces), r.isFiller)
	if len(lead) == 0 || len(lead) > 2*players || slices.ContainsFunc(lead, piece.isBox) {
		return nil
	}
	text := r.Text[lead[len(lead)-1].Start:l.End]
	name, rest, isKeyed := strings.Cut(text, ":")
	if isKeyed && len(r.cut(table.Between(l.End-len(rest), l.End), table.Spaces)) <= 1 {
		if !saysNoMarks(rest) {
			return nil
		}
		lead[len(lead)-1].End = lead[len(lead)-1].Start + len(name)
	} else if f == nil && len(lead) == len(pieces) {
		return nil
	}
	s := &strand{Seat: Seat{Span: l.Span, listed: []Parts{}}, line: l}
	s.wording = r.readLead(lead, f, &s.Seat)
	if s.wording != aName && s.wording != crosses {
		return nil
	}
	return []*strand{s}
}

func saysNoMarks(text string) bool {
	switch strings.ToLower(strings.Trim(text, " -–—.()")) {
	case "", "none", "nothing", "no marks":
		return true
	}
	return false
}

// cutColumn takes "Column 3:" or "3:" off the front of a line whose marks have no columns of their own.
func (r *reader) cutColumn(pieces []piece) (col piece, rest []piece, ok bool) {
	n := slices.IndexFunc(pieces, is(number))
	if n < 0 || n > 1 || slices.ContainsFunc(pieces, is(listed)) {
		return col, nil, false
	}
	after := strings.TrimLeft(r.Text[pieces[n].End:min(pieces[n].End+2, len(r.Text))], " ")
	if n == 0 {
		ok = strings.IndexAny(after, ":=") == 0
	} else {
		ok = r.lex(pieces[0].Span)[0].Says("col", "column", "box", "at") && after != ""
	}
	return pieces[n], pieces[n+1:], ok
}

// byColumn reads "Hale L/; Roy R" as marks in one column.
func (r *reader) byColumn(l *line, col piece, pieces []piece) (strands []*strand) {
	for pieces = slices.DeleteFunc(slices.Clone(pieces), r.isFiller); len(pieces) > 0; {
		n := indexOfMark(pieces)
		if n <= 0 {
			return nil
		}
		p, name := pieces[n], pieces[0].Union(pieces[n-1].Span)
		if r.Of(p.Span)[1:] == " /" { // "Anne L /"
			name.End, p.Start, p.value = p.Start+1, p.End-1, mark.Slash
		}
		s := &strand{Seat: Seat{Span: name.Union(p.Span)}, line: l, isSure: true, isByColumn: true}
		s.wording = r.readName(&s.Label, name, r.lex(name), false)
		s.addListed(p.mark(col.number), Parts{Whole: s.Span, Who: name, Value: p.Span, line: l.Span})
		strands = append(strands, s)
		pieces = pieces[n+1:]
	}
	if strands == nil {
		return []*strand{{line: l, isByColumn: true}}
	}
	return strands
}

// indexOfMark returns the index of the first mark, or -1. It passes over an initial, such as the L of "Anne L R".
func indexOfMark(pieces []piece) int {
	n := slices.IndexFunc(pieces, piece.mayBeCell)
	if n < 0 {
		return -1
	}
	for n+1 < len(pieces) && pieces[n].isLetter() && pieces[n+1].mayBeCell() {
		n++
	}
	return n
}

// endsList reports whether a strand is the first of another game, or stands apart from the list before it.
func (r *reader) endsList(rows []*strand, s *strand) bool {
	last := rows[len(rows)-1]
	for _, row := range r.rows[last.line.index+1 : s.line.index] {
		if row.IsPlay {
			return true
		}
	}
	haveFields := s.Lead != nil && rows[0].Lead != nil
	if haveFields && r.changesGame(rows[0], s) || s.isByColumn != last.isByColumn {
		return true
	}
	if len(s.Marks) == 0 || len(rows) > 3*players && !s.isByColumn {
		return false
	}
	if s.isByColumn {
		return s.Marks[0].Col == 0 && last.line != s.line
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
	return servesOutOfTurn || isOpenerLater || runs == players && !haveOneMarkEach(rows)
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
