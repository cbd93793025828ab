package lineup

import (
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
	sides      []*grammar.Side // the sides that the sheet introduces
	inResults  []*grammar.Side // the sides that its results name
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
	for _, s := range source.Written {
		if u, ok := s.(*grammar.Unreadable); ok && len(u.Meant) == 1 {
			s = u.Meant[0]
		}
		switch s := s.(type) {
		case *grammar.Write, *grammar.Rally, *grammar.At:
			n.isPlayed = true
		case *grammar.Grid:
			n.grids = append(n.grids, s)
			n.isPlayed = true
		case *grammar.Roster:
			n.rosters = append(n.rosters, listing{s, n.isPlayed})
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
				n.inResults = append(n.inResults, &s.Sides[i])
			}
		}
	}
	if !n.isPlayed && len(n.inResults) > 1 && len(n.sides) < 2 {
		n.sides = n.inResults[:2]
	}
	const mostSides = 64
	n.sides = n.sides[max(0, len(n.sides)-mostSides):]
	n.inResults = n.inResults[:min(len(n.inResults), mostSides)]
	return n
}

func (l listing) isPair() bool { return len(l.Names) > 1 || l.Row.Player() == 2 }

// hasPairs reports whether the match is plainly doubles.
func (n *naming) hasPairs() bool {
	if slices.ContainsFunc(n.rosters, listing.isPair) || slices.ContainsFunc(n.statements, isPartnersMark) {
		return true
	}
	if len(n.grids) > 0 {
		return slices.ContainsFunc(n.grids, func(g *grammar.Grid) bool { return len(g.Rows) > 3 })
	}
	return slices.ContainsFunc(n.sides, func(s *grammar.Side) bool { return len(s.Players) > 1 })
}

func isPartnersMark(s grammar.Statement) bool {
	w, ok := s.(*grammar.Write)
	return ok && (w.Who.Row.Player() == 2 || w.Value == mark.Slash)
}

// firstGrids returns enough grids to have every player's row, even if each team has a grid of its own.
func (n *naming) firstGrids() []*grammar.Grid { return n.grids[:min(len(n.grids), 2)] }

// labels returns the names that the rows of the first grids have.
func (n *naming) labels() (names []string) {
	for _, grid := range n.firstGrids() {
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
	hasBothSides := sides[mark.A] != nil && sides[mark.B] != nil
	if hasBothSides && !n.isPlayed && len(n.rosters) == 0 {
		*players = hints // there is nothing to check the pairing against
		return
	}
	listed := *players
	for i := 0; i < len(n.grids) && hasVacancy(players); i++ {
		learnLabels(players, &listed, &hints, n.grids[i])
	}
	if hasVacancy(players) {
		h.learnServers(&hints, n.statements)
	}
	for team := mark.A; team <= mark.B; team++ {
		if sides[team] != nil {
			h.takeSide(sides[team], team, true)
		}
	}
	hasOnlyResults := len(n.sides) == 0 && len(n.grids) == 0 // to say who the players are
	for _, side := range slices.Concat(n.sides, n.inResults) {
		h.takeSide(side, side.Team, hasOnlyResults)
	}
	for _, grid := range n.firstGrids() {
		extendByLabels(players, grid)
	}
}

func hasVacancy(players *roster.Roster) bool { return players.Vacancy(mark.NoTeam) != mark.NoRow }

// isLone reports whether a team is listed with one name.
func isLone(l listing) bool { return len(l.Names) == 1 && l.Row.Player() == 0 }

// takeClubs reads "Team A: Lakeside" as a club where the grids name the players.
func (h *Header) takeClubs(n *naming) {
	if h.Match.Roster.Size == 1 || len(n.labels()) < 3 {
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
	set := h.Match.Given.Set
	if set != "" && set != match.Softball || n.hasPairs() {
		return
	}
	singles := &grammar.Setting{Key: grammar.Rules, Word: string(match.Singles)}
	if set == "" && n.isResultOnly() {
		h.Match, _ = h.Match.Set(singles, false) // a result needs no rules of serving, so nothing is reported
		return
	}
	at, ok := n.singlesLineUp()
	if !ok {
		return
	}
	advice := `add "rules: singles"`
	if set == match.Softball {
		advice = `for softball singles write "rules: singles"`
	}
	const format = "each team has one player, but the rules are for doubles; %s, or list the partners"
	h.Findings.Add(finding.New(finding.BadEvent, "", format, advice).At(at))
	h.Match, _ = h.Match.Set(singles, false)
}

// isResultOnly reports whether the match has no play, but only a pairing, or line-ups with a result.
func (n *naming) isResultOnly() bool {
	switch {
	case n.isPlayed:
		return false
	case n.rosters == nil:
		return len(n.sides) > 1
	}
	return n.hasResult && len(n.rosters) > 1
}

// singlesLineUp returns where the sheet gives each team one player, if it does:
// in its line-ups, or in a pairing that agrees with a grid of two names.
func (n *naming) singlesLineUp() (at grammar.Span, ok bool) {
	if len(n.rosters) > 0 {
		areAllLone := !slices.ContainsFunc(n.rosters, func(l listing) bool { return !isLone(l) })
		return n.rosters[0].Span, len(n.rosters) > 1 && areAllLone
	}
	labels := n.labels()
	if len(n.sides) != 2 || len(labels) != 2 {
		return at, false
	}
	first := n.sides[0]
	return first.Span, len(first.Players) == 1 && countKnown(first, labels) == 1
}

// list names the players as the line-ups do.
func (h *Header) list(rosters []listing) {
	if len(rosters) == 2 && isMislabelled(rosters[0].Roster, rosters[1].Roster) {
		row := rosters[0].Row
		const format = "both teams are listed as %s; change one of them to %s"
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
	return first.Row == second.Row && !slices.ContainsFunc(first.Names, inSecond)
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
	for _, side := range slices.Concat(n.inResults, n.sides) {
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
