package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file says whose each row of a game is, as far as only all of them together show.

// fail leaves a game unread, for the first reason that it is given.
func (g *Game) fail(p Problem) {
	if g.Problem.Reason == "" {
		g.Problem = p
	}
}

// requireOneOpener checks columns that were only counted: one serve in the first shows that they are right.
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

// withoutSpare leaves out the rows that a game does not need: signatures, "v" and the like.
func withoutSpare(rows []*strand) []*strand {
	isSpare := func(s *strand) bool { return !s.isSure && !s.hasOnlyXs() }
	surplus := func() (n int) {
		for _, s := range rows {
			if s.isPlayers() || isSpare(s) && s.wording == ownWords {
				n++
			}
		}
		return n - players
	}
	for len(rows) > 0 && isSpare(rows[0]) && rows[0].wording == ownWords && len(rows[0].Marks) == 0 {
		rows = rows[1:]
	}
	for n := len(rows) - 1; n > 0 && isSpare(rows[n]); n-- {
		last := rows[n]
		isOdd := last.wording == ownWords || isPair(last.Label.Name) || !last.line.followsOn && surplus()%2 != 0
		isCaptioned := len(rows) == players+2 && len(rows[0].Marks)+len(rows[3].Marks) == 0
		if !(isOdd && len(last.Marks) == 0 || surplus() > 0 && !isCaptioned && (len(last.Marks) == 0 || last.wording == ownWords)) {
			break
		}
		rows = rows[:n]
	}
	return slices.DeleteFunc(slices.Clone(rows), func(s *strand) bool { return isSpare(s) && s.wording == ownWords && surplus() > 0 })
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
			s.takePartner(rows[i-1], rows[i+1:])
		}
		if s.isPlayers() {
			named++
		}
	}
	var xs []*strand
	for _, s := range rows {
		switch isExtra := s.hasOnlyXs() && named > players && len(g.Seats)%2 == 0 && len(g.Seats) > 0; {
		case isExtra, !s.isPlayers() && (s.hasOnlyXs() || s.wording == crosses):
			s.above, xs = len(g.Seats), append(xs, s)
		case !s.isPlayers() && len(s.Marks) == 0 && named >= players: // a team's row, with no Xs in it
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

// requireMarks leaves a game unread if its cells are so often no marks that they cannot be slips.
func (r *reader) requireMarks(g *Game) {
	const mostSlips = 3
	var flawed []Mark
	for _, s := range g.Seats {
		for _, m := range s.Marks {
			if m.Flaw == NotAMark {
				flawed = append(flawed, m)
			}
		}
	}
	if len(flawed) > mostSlips {
		const advice = "%s is not a mark, and nor are %d more cells of this game; write R, L, R/, L/, X or /, " +
			"or say what your own marks mean under [words] in .squashsheet.toml"
		g.fail(Problem{flawed[0].Span, fmt.Sprintf(advice, syntax.Quote(r.Of(flawed[0].Span)), len(flawed)-1)})
	}
}

// readPlaces reads "A Sue" as a player of A if every row has a letter, and "A" as away if there is an "H".
func (r *reader) readPlaces(rows []*strand) {
	isLettered, hasHome := len(rows) >= players, false
	for _, s := range rows {
		isLettered = isLettered && (strings.HasPrefix(s.Label.Name, "A ") || strings.HasPrefix(s.Label.Name, "B ") || !s.isPlayers())
		hasHome = hasHome || s.Label.Club == "H" || s.Label.Club == "H1"
	}
	for _, s := range rows {
		switch label := &s.Label; {
		case isLettered && s.isPlayers() && label.Name != "":
			label.Row, label.Name = (mark.A + mark.Team(label.Name[0]-'A')).Row(), label.Name[len("A "):]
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

// foldCaptions gives the name of a team that has a row to itself to the two rows below it.
func foldCaptions(rows []*strand) (kept []*strand) {
	bare := 0
	for _, s := range rows {
		if s.isPlayers() || len(s.Marks) == 0 && s.wording != crosses {
			bare++
		}
	}
	if bare != players+2 {
		return rows
	}
	var caption *strand
	seen := 0
	for _, s := range rows {
		isCounted := s.isPlayers() || len(s.Marks) == 0 && s.wording != crosses
		switch {
		case isCounted && seen%3 == 0 && (len(s.Marks) > 0 || s.Label.Row.Player() != 0):
			return rows
		case isCounted && seen%3 == 0:
			caption = s
		default:
			kept = append(kept, s)
		}
		if isCounted {
			s.caption = caption
			seen++
		}
	}
	for _, s := range kept {
		if c := s.caption; c != nil {
			s.Label.Row, s.Label.Club = cmp.Or(s.Label.Row, c.Label.Row), strings.TrimSpace(s.Label.Club+" "+c.Label.Name)
			s.Lead, s.Tail = append(c.Lead, s.Lead...), append(c.Tail, s.Tail...)
			c.Lead, c.Tail = nil, nil
		}
	}
	return kept
}

// numberRows seats four rows that have no labels from the top.
func numberRows(rows []*strand) {
	for i := 0; i < len(rows) && len(rows) == players; i++ {
		rows[i].Label, rows[i].wording = Label{Span: rows[i].Span, Row: mark.A1 + mark.Row(i)}, aName
	}
}

// takePartner gives a row with no label the second name of the pair above it, or the second place in that team.
func (s *strand) takePartner(above *strand, below []*strand) {
	if s.hasOnlyXs() && len(below) > 0 && below[0].wording == noLabel {
		return // it stands between the two
	}
	label := &above.Label
	if first, second, ok := cutPair(label.Name); ok && above.wording == aName {
		s.Label, s.wording = *label, aName
		label.Name, s.Label.Name = first, second
	} else if team := label.Row.Team(); label.Name == "" && team != mark.NoTeam && label.Row == team.Row() {
		s.Label, s.wording = Label{Span: label.Span, Row: team.First().Partner()}, aName
		label.Row = team.First()
	}
}

// shareTeams lets an empty team cell repeat the partner's.
func shareTeams(seats []Seat) {
	for i := 0; i < len(seats) && len(seats) == players; i++ {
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
		g.fail(Problem{r.Trim(g.Seats[players].Span), "a game has a row for each of four players; start the next with a heading, such as \"Game 2\""})
	}
	for _, s := range xs {
		upper := (s.above - 1) / 2 * 2
		if xs[0].above == 0 { // they stand above their teams
			upper = s.above / 2 * 2
		}
		s.Label = r.teamOf(s, g.Seats[min(max(upper, 0), seated):min(max(upper, 0)+2, seated)])
		known := slices.IndexFunc(g.Seats[seated:], func(other Seat) bool { return other.Label.isSame(&s.Label) })
		switch {
		case known >= 0 && s.listed != nil:
			other := &g.Seats[seated+known]
			other.Marks, other.listed = append(other.Marks, s.Marks...), append(other.listed, s.listed...)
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

// opens reports whether a seat has the first serve of its game.
func (s Seat) opens() bool {
	return len(s.Marks) > 0 && s.Marks[0].Col == 0 && s.Marks[0].Value.IsServe()
}
