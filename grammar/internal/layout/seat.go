package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file turns the strands of a game into its seats. It settles what no row shows by itself, such as
// which rows are captions, and which team a row of Xs belongs to.

// requireOneOpener checks a game whose columns were counted, because it has no numbers. The count is trusted only if
// exactly one serve falls in column 0.
func (g *Game) requireOneOpener() {
	openers := 0
	for _, s := range g.Seats {
		if s.opens() {
			openers++
		}
	}
	if openers != 1 {
		g.fail(Problem{g.Span, "which column is each of these marks in? Put a row of numbers above them, from 0"})
	}
}

// withoutSpare drops the rows around and among a game's that belong to no player: signatures, "v" and the like.
func withoutSpare(rows []*strand) []*strand {
	for len(rows) > 0 && rows[0].isRemark() && len(rows[0].Marks) == 0 {
		rows = rows[1:]
	}
	for len(rows) > 1 && endsWithSpare(rows) {
		rows = rows[:len(rows)-1]
	}
	if surplus(rows) > 0 {
		return slices.DeleteFunc(slices.Clone(rows), (*strand).isRemark)
	}
	return rows
}

// isDoubtful reports whether the marks of a strand, if it has any, fail to show that it belongs to a game.
func (s *strand) isDoubtful() bool { return !s.isSure && !s.hasOnlyXs() }

// isRemark reports whether a doubtful strand starts with words such as "Signed", and not with a name.
func (s *strand) isRemark() bool { return s.isDoubtful() && s.wording == ownWords }

// surplus returns how many more rows could be players' than a game has players.
func surplus(rows []*strand) int {
	n := 0
	for _, s := range rows {
		if s.isPlayerRow() || s.isRemark() {
			n++
		}
	}
	return n - players
}

// endsWithSpare reports whether the last of a game's rows can be dropped.
func endsWithSpare(rows []*strand) bool {
	last := rows[len(rows)-1]
	if !last.isDoubtful() {
		return false
	}
	hasCaptions := len(rows) == players+2 && len(rows[0].Marks)+len(rows[3].Marks) == 0
	isOneTooMany := surplus(rows) > 0 && !hasCaptions
	if len(last.Marks) > 0 {
		return isOneTooMany && last.wording == ownWords
	}
	namesNoPlayer := last.wording == ownWords || isPair(last.Label.Name)
	isOddOneOut := !last.line.followsOn && surplus(rows)%2 != 0
	return isOneTooMany || namesNoPlayer || isOddOneOut
}

// seat gives a game its players' rows, from the top, and then any rows of Xs.
func (r *reader) seat(g *Game, rows []*strand) {
	r.readPlaces(rows)
	rows = foldCaptions(rows)
	if !slices.ContainsFunc(rows, func(s *strand) bool { return s.wording != noLabel }) {
		g.Origin.Players = ByPlace
		numberRows(rows)
	}
	named := 0
	for i, s := range rows {
		if s.wording == noLabel && i > 0 {
			s.takePartner(rows[i-1])
		}
		if s.isPlayerRow() {
			named++
		}
	}
	var xs []*strand
	for _, s := range rows {
		followsTeam := len(g.Seats) > 0 && len(g.Seats)%2 == 0
		isExtra := s.hasOnlyXs() && named > players && followsTeam
		isTeamsXs := !s.isPlayerRow() && (s.hasOnlyXs() || s.wording == crosses)
		switch {
		case isExtra, isTeamsXs:
			s.above = len(g.Seats)
			xs = append(xs, s)
		case !s.isPlayerRow() && len(s.Marks) == 0 && named >= players: // a team's row, with no Xs in it
		case s.wording == noLabel:
			g.fail(Problem{r.Trim(s.Span), "whose row is this? Start it with the player's name"})
		default:
			g.Seats = append(g.Seats, s.Seat)
		}
	}
	shareTeams(g.Seats)
	r.seatCrosses(g, xs)
	r.requireMarks(g)
}

// requireMarks fails a game in which too many cells are not marks for them to be typing slips.
func (r *reader) requireMarks(g *Game) {
	const mostSlips = 3
	var flawed []Mark
	for _, s := range g.Seats {
		flawed = append(flawed, s.flawed()...)
	}
	if len(flawed) > mostSlips {
		const advice = "%s and %d more cells of this game are not marks; write R, L, R/, L/, X or /, " +
			"or say what your own marks mean under [words] in .squashsheet.toml"
		g.fail(Problem{flawed[0].Span, fmt.Sprintf(advice, syntax.Quote(r.Of(flawed[0].Span)), len(flawed)-1)})
	}
}

// readPlaces reads the letters in labels that only make sense together. "A Sue" is a player of team A if every player's
// row has such a letter, and "A" means away if another row has "H" for home.
func (r *reader) readPlaces(rows []*strand) {
	isLettered, hasHome := len(rows) >= players, false
	for _, s := range rows {
		hasLetter := strings.HasPrefix(s.Label.Name, "A ") || strings.HasPrefix(s.Label.Name, "B ")
		if s.isPlayerRow() && !hasLetter {
			isLettered = false
		}
		hasHome = hasHome || s.Label.Club == "H" || s.Label.Club == "H1"
	}
	for _, s := range rows {
		switch label := &s.Label; {
		case isLettered && s.isPlayerRow():
			label.Row = (mark.A + mark.Team(label.Name[0]-'A')).Row()
			label.Name = label.Name[len("A "):]
		case hasHome && label.Row.Team() == mark.A:
			label.Row = awayRows[label.Row]
		case hasHome && homeRows[label.Club] != mark.NoRow:
			label.Row, label.Club = homeRows[label.Club], ""
		}
	}
}

var (
	homeRows = map[string]mark.Row{"H": mark.TeamA, "H1": mark.A1, "H2": mark.A2, "V": mark.TeamB, "V1": mark.B1, "V2": mark.B2}
	awayRows = map[mark.Row]mark.Row{mark.TeamA: mark.TeamB, mark.A1: mark.B1, mark.A2: mark.B2}
)

// foldCaptions removes the captions from a grid in which each team has a row for its name above its two players. The
// players take the caption's team and name.
func foldCaptions(rows []*strand) []*strand {
	const perTeam = 1 + players/2
	named := slices.DeleteFunc(slices.Clone(rows), func(s *strand) bool { return !s.isPlayerRow() && !s.isBare() })
	if len(named) != 2*perTeam || !named[0].mayBeCaption() || !named[perTeam].mayBeCaption() {
		return rows
	}
	for team := range slices.Chunk(named, perTeam) {
		caption, first := team[0], team[1]
		first.Lead = slices.Concat(caption.Lead, first.Lead)
		first.Tail = slices.Concat(caption.Tail, first.Tail)
		for _, s := range team[1:] {
			s.Label.Row = cmp.Or(s.Label.Row, caption.Label.Row)
			s.Label.Club = strings.TrimSpace(s.Label.Club + " " + caption.Label.Name)
		}
	}
	return slices.DeleteFunc(slices.Clone(rows), func(s *strand) bool { return s == named[0] || s == named[perTeam] })
}

// mayBeCaption reports whether a row could be only the name of the team below it.
func (s *strand) mayBeCaption() bool { return len(s.Marks) == 0 && s.Label.Row.Player() == 0 }

// numberRows labels four rows that have no labels as A1, A2, B1 and B2.
func numberRows(rows []*strand) {
	if len(rows) != players {
		return
	}
	for i, s := range rows {
		s.Label = Label{Span: s.Span, Row: mark.A1 + mark.Row(i)}
		s.wording = aName
	}
}

// takePartner labels a row that has no label from the row above it. Under "Hale/Roy" it becomes Roy, and under "A" it
// becomes A2.
func (s *strand) takePartner(above *strand) {
	label := &above.Label
	first, second, namesBoth := cutPair(label.Name)
	switch team := label.Row.Team(); {
	case namesBoth && above.wording == aName:
		s.Label, s.wording = *label, aName
		label.Name, s.Label.Name = first, second
	case team != mark.NoTeam && !label.namesSomeone():
		s.Label, s.wording = Label{Span: label.Span, Row: team.First().Partner()}, aName
		label.Row = team.First()
	}
}

// shareTeams gives a player whose team or club is left empty that of the partner.
func shareTeams(seats []Seat) {
	if len(seats) != players {
		return
	}
	for i := range seats {
		label, partner := &seats[i].Label, &seats[i^1].Label
		label.Club = cmp.Or(label.Club, partner.Club)
		if label.Row == mark.NoRow && partner.Row.Player() == 0 && partner.Name != "" {
			label.Row = partner.Row
		}
	}
}

// seatCrosses gives each row of Xs to the side that it names, or else to the rows above it.
func (r *reader) seatCrosses(g *Game, xs []*strand) {
	seated := len(g.Seats)
	if seated > players {
		const advice = `a game has a row for each of four players; start the next with a heading, such as "Game 2"`
		g.fail(Problem{r.Trim(g.Seats[players].Span), advice})
	}
	for _, s := range xs {
		upper := (s.above - 1) / 2 * 2
		if xs[0].above == 0 { // they stand above their teams
			upper = s.above / 2 * 2
		}
		upper = max(upper, 0)
		s.Label = r.teamOf(s, g.Seats[min(upper, seated):min(upper+2, seated)])
		known := slices.IndexFunc(g.Seats[seated:], func(other Seat) bool { return other.Label.isSame(&s.Label) })
		switch {
		case known >= 0 && s.listed != nil:
			g.Seats[seated+known].takeListed(&s.Seat)
		case known >= 0, s.Label.Name == "" && s.Label.Row == mark.NoRow:
			g.fail(Problem{r.Trim(s.Span), "whose Xs are these? Start the row with their team, or put it under that team's rows"})
		default:
			g.Seats = append(g.Seats, s.Seat)
		}
	}
}

// teamOf returns the label of a row of Xs, given the rows that it stands by.
func (r *reader) teamOf(s *strand, pair []Seat) Label {
	own := Label{Span: s.Label.Span, Row: s.Label.Row.Team().Row()}
	if own.Empty() {
		own.Span = r.Trim(s.Span)
	}
	isFiller := func(t syntax.Token) bool { return t.Is(syntax.Cross, syntax.To, syntax.Opener, syntax.Closer) }
	tokens := trimSigns(slices.DeleteFunc(r.lex(s.Label.Span), isFiller))
	switch name := r.Plain(syntax.Extent(tokens)); {
	case own.Row != mark.NoRow:
	case len(tokens) == 1 && tokens[0].Is(syntax.Team, syntax.Place):
		own.Row = mark.Team(tokens[0].Value).Row()
	case isPair(name):
		own.Name = name
	case len(pair) < 2:
	case pair[0].Label.Row != mark.NoRow:
		own.Row = pair[0].Label.Row.Team().Row()
	default:
		own.Name = pair[0].Label.Name + "/" + pair[1].Label.Name
	}
	return own
}
