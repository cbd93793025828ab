package lineup

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A side may be this match's, another's, or only a title with a "v" in it. So
// it is believed as far as the grids and the marks bear it out.

// pairing picks the two sides of this match. With no letters, A is the one that
// is named first. It also returns them as a roster, to look names up in.
func (n *naming) pairing(listed *roster.Roster) (sides [mark.B + 1]*grammar.Side, hints roster.Roster) {
	hints.Size = listed.Size
	if len(n.sides) == 0 {
		return sides, hints
	}
	known := slices.Concat(listed.Names(), n.labels(), n.clubs(), servers(n.statements))
	most := 0
	for i, side := range n.sides {
		other := n.opponentOf(i)
		if other == nil && side.Team == mark.NoTeam {
			continue
		}
		// A pairing that fits better wins; then one with players, one with letters, and the nearest.
		fit := 4*(countKnown(side, known)+countKnown(other, known)) + 1
		if n.isPlayed {
			fit -= 4 * countKnown(other, side.Players) // nobody plays for both
		}
		if side.Team != mark.NoTeam {
			fit++
		}
		if len(side.Players) == listed.Size {
			fit += 2
		}
		if fit > most {
			team := cmp.Or(side.Team, mark.A)
			sides[team], sides[team.Other()] = side, other
			most = fit
		}
	}
	for team := mark.A; team <= mark.B; team++ {
		if side := sides[team]; side != nil {
			describe(&hints, side, team)
		}
	}
	return sides, hints
}

// opponentOf returns the side after one, if that can be the other team.
func (n *naming) opponentOf(i int) *grammar.Side {
	side := n.sides[i]
	for _, next := range n.sides[i+1 : min(i+3, len(n.sides))] {
		isRepeat := n.isPlayed && countKnown(next, side.Players) >= max(1, len(side.Players))
		if next.Team == side.Team.Other() && !isRepeat {
			return next
		}
		if side.Team == mark.NoTeam {
			break
		}
	}
	return nil
}

func (n *naming) clubs() (clubs []string) {
	for _, grid := range n.firstGrids() {
		for i := range grid.Rows {
			if club := grid.Rows[i].Club; club != "" {
				clubs = append(clubs, club)
			}
		}
	}
	return clubs
}

// countKnown counts the names of a side that are among the known ones.
func countKnown(side *grammar.Side, known []string) (n int) {
	if side == nil {
		return 0
	}
	for _, name := range append(slices.Clip(side.Players), side.Club) {
		if slices.ContainsFunc(known, func(other string) bool { return roster.Same(name, other) }) {
			n++
		}
	}
	return n
}

// describe puts a side's names in a roster: as players if there are enough for a team, and otherwise as clubs.
func describe(players *roster.Roster, side *grammar.Side, team mark.Team) {
	for i, name := range side.Players {
		if len(side.Players) == players.Size {
			players.Set(players.RowsOf(team)[i], name)
		} else {
			players.AddClub(team, name)
		}
	}
	players.AddClub(team, side.Club)
}

// takeSide adds what a side says of a team: fuller names, missing ones, and its club.
// The team is the one that the side's names belong to, or else the given one.
func (h *Header) takeSide(side *grammar.Side, given mark.Team, mayName bool) {
	players := &h.Match.Roster
	team := players.TeamOf(side)
	isBorneOut := team != mark.NoTeam
	if !isBorneOut {
		team = given
	}
	if team == mark.NoTeam && mayName {
		team = players.Vacancy(mark.NoTeam).Team()
	}
	if team == mark.NoTeam {
		return
	}
	players.AddClub(team, side.Club)
	rows := slices.Clone(players.RowsOf(team))
	var others []string
	for _, name := range withoutTitle(side.Players) {
		if row := players.Find(name, team); slices.Contains(rows, row) {
			players.Extend(row, name)
			rows = slices.DeleteFunc(rows, func(other mark.Row) bool { return other == row })
		} else {
			others = append(others, name)
		}
	}
	isUnnamed := !slices.ContainsFunc(rows, func(row mark.Row) bool { return players.Of(row) != "" })
	hasRoom := len(others) == len(rows) && isUnnamed
	fillsRows := hasRoom && (mayName || isBorneOut)
	for i, name := range others {
		switch {
		case players.Candidates(name) != nil:
		case fillsRows:
			players.Set(rows[i], name)
			h.Order[team] = false
		default:
			players.AddClub(team, name)
		}
	}
}

// withoutTitle drops the words of a title that have run into the first of two names: "Club Open Hale & Roy".
func withoutTitle(pair []string) []string {
	if len(pair) != 2 {
		return pair
	}
	first, like := strings.Fields(pair[0]), len(strings.Fields(pair[1]))
	if len(first) > like+1 {
		return []string{strings.Join(first[len(first)-like:], " "), pair[1]}
	}
	return pair
}

// inheritClubs takes the clubs that are named above all the matches, unless this one has placed them itself.
func (h *Header) inheritClubs(inherited []grammar.Statement) {
	players := &h.Match.Roster
	for _, s := range inherited {
		if side, ok := s.(*grammar.Side); ok && players.TeamOf(side) == mark.NoTeam {
			players.AddClub(side.Team, strings.Join(side.Players, " "))
			players.AddClub(side.Team, side.Club)
		}
	}
}
