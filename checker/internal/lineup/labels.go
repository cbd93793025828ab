package lineup

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file learns the players' names from the labels of a grid's rows.

// learnLabels names the players whom no line-up has. A row is its letter's, or
// else the team's that the pairing puts its name in, or else the first with room.
func learnLabels(players, listed, hints *roster.Roster, grid *grammar.Grid) {
	teams := make([]mark.Team, len(grid.Rows))
	for i := range grid.Rows {
		row := &grid.Rows[i]
		teams[i] = cmp.Or(row.Label.Row.Team(), hints.Team(&grammar.Who{Name: row.Label.Name}), hints.Team(&grammar.Who{Name: row.Club}))
	}
	// The rows that say most about their place choose first.
	for _, pass := range [...]labelPass{byRow, byTeam, byVacancy} {
		for i := range grid.Rows {
			label, team := &grid.Rows[i].Label, teams[i]
			if roster.IsPair(label.Name) {
				continue
			}
			if team == mark.NoTeam && len(teams) == 4 {
				team = teams[i^1] // the partner's row
			}
			row := pass.rowFor(players, label, team)
			if players.Has(row) && players.Of(row) == "" && isNewcomer(players, listed, grid, i) {
				players.Set(row, label.Name)
			}
		}
	}
}

// A labelPass is one way of finding the row that a grid's label names.
type labelPass uint8

const (
	byRow     labelPass = iota // the label gives the row, as in "A1 Alvin"
	byTeam                     // only the team is known
	byVacancy                  // any row without a name will do
)

// rowFor returns the row that the pass gives to a label of some team, or NoRow if the pass does not apply.
func (pass labelPass) rowFor(players *roster.Roster, label *grammar.Who, team mark.Team) mark.Row {
	switch {
	case pass == byRow:
		return label.Row
	case pass == byTeam && label.Row.Player() == 0 && team != mark.NoTeam:
		return players.Vacancy(team)
	case pass == byVacancy && label.Row == mark.NoRow:
		return players.Vacancy(mark.NoTeam)
	}
	return mark.NoRow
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
	if owner < 0 {
		return false
	}
	namesakes := len(slices.DeleteFunc(players.Names(), func(name string) bool { return name != label.Name }))
	return namesakes == 0 || namesakes == 1 && owner < i // two players may have just the same label
}

// extendByLabels takes the fuller names and the clubs that a grid gives.
func extendByLabels(players *roster.Roster, grid *grammar.Grid) {
	for i := range grid.Rows {
		typed := &grid.Rows[i]
		row := players.Identify(&typed.Label, mark.NoTeam)
		players.AddClub(row.Team(), typed.Club)
		if players.Has(row) {
			players.Extend(row, typed.Label.Name)
		}
	}
}
