package lineup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// naming is all the statements that say who is playing.
type naming struct {
	rosters    []listing
	sides      []*grammar.Side // that the sheet introduces
	met        []*grammar.Side // that its results name
	grids      []*grammar.Grid
	statements []grammar.Statement
	isPlayed   bool
	hasResult  bool
}

type listing struct {
	*grammar.Roster
	late bool // play has begun
}

func gather(source Source) naming {
	n := naming{statements: source.Standing}
	played := false
	for _, s := range source.Written {
		if u, ok := s.(*grammar.Unreadable); ok && len(u.Meant) == 1 {
			s = u.Meant[0]
		}
		switch s := s.(type) {
		case *grammar.Write, *grammar.Rally, *grammar.At:
			played = true
		case *grammar.Grid:
			n.grids, played = append(n.grids, s), true
		case *grammar.Roster:
			n.rosters = append(n.rosters, listing{s, played})
		case *grammar.Side:
			n.sides = append(n.sides, s)
		case *grammar.Result:
			n.hasResult = true
		case *grammar.Outcome:
			n.hasResult = true
			if s.OfTie {
				break
			}
			for i := range s.Sides {
				n.met = append(n.met, &s.Sides[i])
			}
		}
	}
	n.isPlayed = played
	if !played && len(n.met) > 1 && len(n.sides) < 2 {
		n.sides = n.met[:2]
	}
	const mostSides = 64
	n.sides, n.met = n.sides[max(0, len(n.sides)-mostSides):], n.met[:min(len(n.met), mostSides)]
	return n
}

func (l listing) isPair() bool { return len(l.Names) > 1 || l.Row.Player() == 2 }

// hasPairs reports whether the match is plainly doubles.
func (n *naming) hasPairs() bool {
	return slices.ContainsFunc(n.rosters, listing.isPair) ||
		slices.ContainsFunc(n.grids, func(g *grammar.Grid) bool { return len(g.Rows) > 3 }) ||
		len(n.grids) == 0 && slices.ContainsFunc(n.sides, func(s *grammar.Side) bool { return len(s.Players) > 1 }) ||
		slices.ContainsFunc(n.statements, isPartnersMark)
}

func isPartnersMark(s grammar.Statement) bool {
	w, ok := s.(*grammar.Write)
	return ok && (w.Who.Row.Player() == 2 || w.Value == mark.Slash)
}

// labels returns the names that the rows of the first grids have.
func (n *naming) labels() (names []string) {
	for _, grid := range n.grids[:min(len(n.grids), 2)] {
		for i := range grid.Rows {
			if name := grid.Rows[i].Label.Name; name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// readNames names the players: by the line-ups, and then by the grids, the serves and the pairing.
func (h *Header) readNames(n *naming) {
	h.takeClubs(n)
	h.noticeSingles(n)
	h.list(n.rosters)
	if n.rosters == nil && len(n.grids) > 0 && n.grids[0].Vertical { // its columns are in no order
		h.Order = match.Order{}
	}
	players := &h.Match.Roster
	sides, hints := n.pairing(players)
	if !n.isPlayed && len(n.rosters) == 0 && sides[mark.A] != nil && sides[mark.B] != nil {
		*players = hints // there is nothing to bear the pairing out
		return
	}
	if players.Vacancy(mark.NoTeam) != mark.NoRow {
		listed := *players
		for i := 0; i < len(n.grids) && players.Vacancy(mark.NoTeam) != mark.NoRow; i++ {
			learnLabels(players, &listed, &hints, n.grids[i])
		}
		for team, learnt := range learnServers(players, &hints, n.statements) {
			h.Order[team] = h.Order[team] && !learnt // it would be judged by the very serves that showed it
		}
	}
	for team := mark.A; team <= mark.B; team++ {
		if sides[team] != nil {
			h.takeSide(sides[team], team, true)
		}
	}
	for _, side := range slices.Concat(n.sides, n.met) {
		h.takeSide(side, side.Team, len(n.sides) == 0 && len(n.grids) == 0)
	}
	for _, grid := range n.grids[:min(len(n.grids), 2)] {
		extendByLabels(players, grid)
	}
}

// isLone reports whether a team is listed with one name.
func isLone(l listing) bool { return len(l.Names) == 1 && l.Row.Player() == 0 }

// takeClubs reads "Team A: Lakeside" as a club where the grids name the players.
func (h *Header) takeClubs(n *naming) {
	if h.Match.Roster.Size == 1 || !slices.ContainsFunc(n.rosters, isLone) || len(n.labels()) < 3 {
		return
	}
	for _, l := range n.rosters {
		if isLone(l) {
			n.sides = append(n.sides, &grammar.Side{Span: l.Span, Team: l.Row.Team(), Club: l.Names[0].Name})
		}
	}
	n.rosters = slices.DeleteFunc(n.rosters, isLone)
}

// noticeSingles reports one player a side under doubles rules, and goes on as singles.
func (h *Header) noticeSingles(n *naming) {
	var at grammar.Span
	singles := &grammar.Setting{Key: grammar.Rules, Word: string(match.Singles)}
	switch labels := n.labels; {
	case !n.isPlayed && h.Match.Given.Set == "" && !n.hasPairs() && (len(n.sides) > 1 && n.rosters == nil || n.hasResult && len(n.rosters) > 1):
		h.Match, _ = h.Match.Set(singles, false) // a result needs no rules of serving
		return
	case h.Match.Given.Set != "" && h.Match.Given.Set != match.Softball || n.hasPairs():
		return
	case len(n.rosters) > 1 && !slices.ContainsFunc(n.rosters, func(l listing) bool { return !isLone(l) }):
		at = n.rosters[0].Span
	case !n.isPlayed && len(n.rosters) == 0:
		return
	case len(n.rosters) == 0 && len(n.sides) == 2 && len(labels()) == 2 && names(n.sides[0], labels()) == 1 && len(n.sides[0].Players) == 1:
		at = n.sides[0].Span
	default:
		return
	}
	advice := `add "rules: singles"`
	if h.Match.Given.Set == match.Softball {
		advice = `for softball singles write "rules: singles"`
	}
	const format = "each team has one player, but the rules are for doubles; %s, or list the partners"
	h.Findings.Add(finding.New(finding.BadEvent, "", format, advice).At(at))
	h.Match, _ = h.Match.Set(singles, false)
}

func (h *Header) list(rosters []listing) {
	if len(rosters) == 2 && isMislabelled(rosters[0].Roster, rosters[1].Roster) {
		row := rosters[0].Row
		const format = "both teams are listed as %s; one of them is %s"
		h.Findings.Add(finding.New(finding.BadEvent, "", format, row, row.Team().Other()).At(rosters[1].Span))
		h.Match, _ = h.Match.List(&grammar.Roster{Row: mark.TeamA, Names: rosters[0].Names}, false)
		h.Match, _ = h.Match.List(&grammar.Roster{Row: mark.TeamB, Names: rosters[1].Names}, false)
		return
	}
	// "A:" twice with no "B:" is a slip; otherwise the last word before play stands.
	hasBoth := slices.ContainsFunc(rosters, func(l listing) bool { return l.Row.Team() != rosters[0].Row.Team() })
	for _, l := range rosters {
		after, fault := h.Match.List(l.Roster, !l.late && hasBoth)
		h.Findings.Add(fault)
		if after.Roster != h.Match.Roster {
			h.Namings = append(h.Namings, l.Roster)
		}
		h.Match = after
	}
}

// isMislabelled reports whether two whole teams are listed under one letter.
func isMislabelled(first, second *grammar.Roster) bool {
	inSecond := func(a grammar.Who) bool {
		return slices.ContainsFunc(second.Names, func(b grammar.Who) bool { return grammar.Fold(a.Name) == grammar.Fold(b.Name) })
	}
	return first.Row == second.Row && first.Row.Player() == 0 && !slices.ContainsFunc(first.Names, inSecond)
}

// learnLabels names the players whom no line-up has. A row is its letter's, or
// else the team's that the pairing puts its name in, or else the first with room.
func learnLabels(players, listed, hints *roster.Roster, grid *grammar.Grid) {
	teams := make([]mark.Team, len(grid.Rows))
	for i := range grid.Rows {
		row := &grid.Rows[i]
		teams[i] = cmp.Or(row.Label.Row.Team(), hints.Team(&grammar.Who{Name: row.Label.Name}), hints.Team(&grammar.Who{Name: row.Club}))
	}
	for pass := range 3 {
		for i := range grid.Rows {
			label, team := &grid.Rows[i].Label, teams[i]
			if team == mark.NoTeam && len(teams) == 4 {
				team = teams[i^1]
			}
			due := [...]bool{label.Row.Player() != 0, label.Row.Player() == 0 && team != mark.NoTeam, true}[pass]
			if label.Name == "" || roster.IsPair(label.Name) || !due || pass == 2 && label.Row != mark.NoRow {
				continue
			}
			row := label.Row
			if pass > 0 {
				row = players.Vacancy([...]mark.Team{1: team, 2: mark.NoTeam}[pass])
			}
			if players.Has(row) && players.Of(row) == "" && isNewcomer(players, listed, grid, i) {
				players.Set(row, label.Name)
			}
		}
	}
}

// isNewcomer reports whether a row's label is nobody known yet. "Lee" under "Lee Chan" in one grid is somebody else.
func isNewcomer(players, listed *roster.Roster, grid *grammar.Grid, i int) bool {
	label := &grid.Rows[i].Label
	known := players.Find(label.Name, label.Row.Team())
	switch {
	case known == mark.NoRow:
		return true
	case label.Row != mark.NoRow && label.Row.Team() != known.Team():
		return true
	case listed.Of(known) != "":
		return false
	}
	owner := slices.IndexFunc(grid.Rows, func(row grammar.GridRow) bool { return row.Label.Name == players.Of(known) })
	alike := 0
	for _, name := range players.Names() {
		if name == label.Name {
			alike++
		}
	}
	return owner >= 0 && owner != i && (alike == 0 || alike == 1 && owner < i)
}

// extendByLabels takes the fuller names and the clubs that a grid gives.
func extendByLabels(players *roster.Roster, grid *grammar.Grid) {
	for i := range grid.Rows {
		typed := &grid.Rows[i]
		row := players.Identify(&typed.Label, mark.NoTeam)
		players.AddClub(row.Team(), typed.Club)
		if players.Has(row) && typed.Label.Name != "" && typed.Label.Name != players.Of(row) {
			players.Extend(row, typed.Label.Name)
		}
	}
}

// findSamePlayer reports one player in two places. Two players may share a first name
// or a surname, so it takes a full name, or two sides that are alike in all their names.
func (h *Header) findSamePlayer(n *naming) {
	players := &h.Match.Roster
	isSame := func(a, b mark.Row) bool {
		return players.Of(a) != "" && strings.EqualFold(players.Of(a), players.Of(b))
	}
	areAlike := slices.EqualFunc(players.RowsOf(mark.A), players.RowsOf(mark.B), isSame) && !n.isPlayed
	for i, row := range players.Rows() {
		earlier := slices.IndexFunc(players.Rows()[:i], func(other mark.Row) bool { return isSame(row, other) })
		if earlier < 0 || !areAlike && !roster.IsFull(players.Of(row)) {
			continue
		}
		where := "on both sides"
		if players.Rows()[earlier].Team() == row.Team() {
			where = "as both partners"
		}
		const format = "%s is named %s; if two players have that name, tell them apart with an initial or a number"
		h.Findings.Add(finding.New(finding.SamePlayer, "", format, players.Of(row), where).At(n.lastNaming(players.Of(row))))
		return
	}
}

// lastNaming returns the last place in a match's line-ups, pairings or first grid that has a name.
func (n *naming) lastNaming(name string) (at grammar.Span) {
	for _, grid := range n.grids[:min(len(n.grids), 1)] {
		for i := range grid.Rows {
			if label := grid.Rows[i].Label; at.Empty() || label.Name == name {
				at = label.Span
			}
		}
	}
	for _, side := range slices.Concat(n.met, n.sides) {
		if slices.Contains(side.Players, name) {
			at = side.Span
		}
	}
	for _, l := range n.rosters {
		if i := slices.IndexFunc(l.Names, func(who grammar.Who) bool { return who.Name == name }); i >= 0 {
			at = l.Names[i].Span
		}
	}
	return at
}
