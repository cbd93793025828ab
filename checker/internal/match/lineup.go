package match

import (
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
	"slices"
	"strings"
)

// List takes the names of a line-up into the roster. A line-up that repeats a team's names changes nothing.
func (m Match) List(r *grammar.Roster, mayRename bool) (Match, *finding.Finding) {
	if r.Row.Player() > m.Engine.Players {
		return m, badLineUp(r, "there is no player %s in singles", r.Row)
	}
	rows, names, fault := m.places(r)
	team := r.Row.Team()
	var strangers []*grammar.Who
	for i := range rows {
		if m.Roster.Find(names[i].Name, team).Team() != team {
			strangers = append(strangers, &names[i])
		}
	}
	isTaken := slices.ContainsFunc(rows, func(row mark.Row) bool { return m.Roster.Of(row) != "" })
	switch {
	case !isTaken || mayRename && len(strangers) > 0:
		for i, row := range rows {
			m.Roster.Set(row, names[i].Name)
		}
	case fault != nil || len(strangers) == 0:
	case len(strangers) == 1 && len(rows) == 2:
		fault = m.Roster.Stranger(strangers[0])
	default:
		fault = badLineUp(r, "%s has been listed already, as %s", labelOf(r.Row), m.Roster.Name(r.Row))
	}
	return m, fault
}

// labelOf returns "team A" or "player A1", for a message about a line-up whose names are in question.
func labelOf(row mark.Row) string {
	if row.Player() == 0 {
		return "team " + row.String()
	}
	return "player " + row.String()
}

func badLineUp(r *grammar.Roster, format string, args ...any) *finding.Finding {
	return finding.New(finding.BadEvent, "", format, args...).At(r.Span)
}

// places pairs the names of a line-up with their rows, as far as they can be.
func (m *Match) places(r *grammar.Roster) (rows []mark.Row, names []grammar.Who, fault *finding.Finding) {
	rows, names = []mark.Row{r.Row}, r.Names
	if r.Row.Player() == 0 {
		rows = m.Roster.RowsOf(r.Row.Team())
	}
	switch {
	case len(names) == 2 && grammar.Fold(names[0].Name) == grammar.Fold(names[1].Name):
		const format = "both players of team %s are called %s; add an initial to tell them apart"
		return rows[:1], names, badLineUp(r, format, r.Row.Team(), names[0].Name)
	case len(names) != len(rows):
		const format = "%s needs %s under %s rules, but has %d"
		fault = badLineUp(r, format, labelOf(r.Row), words.Count(len(rows), "player"), m.Rules.Set, len(names))
		if parts := strings.Fields(names[0].Name); len(names) == 1 && len(parts) == len(rows) {
			fault.Message += "; put a comma between the names"
			names = []grammar.Who{{Name: parts[0]}, {Name: parts[1]}}
		}
	}
	return rows[:min(len(rows), len(names))], names, fault
}

// Order returns the serving order that a line-up gives this game (S5), if it gives one.
// Below the top of a game, a line-up that keeps the players in their first order only names them.
func (m *Match) Order(r *grammar.Roster, atTop bool) (e engine.Event, ok bool) {
	leader := m.leader(r)
	return engine.Event{Kind: engine.Order, Row: leader}, leader.Player() == 2 || leader.Player() == 1 && atTop
}

// leader returns the player whom a line-up puts first, or NoRow if it does not show that.
func (m *Match) leader(r *grammar.Roster) mark.Row {
	team := r.Row.Team()
	for i := range r.Names[:min(len(r.Names), m.Engine.Players)] {
		row := m.Roster.Find(r.Names[i].Name, team)
		switch {
		case row.Team() != team || row.Player() == 0:
		case r.Row.Player() == 2:
		case i == 1:
			return row.Partner()
		default:
			return row
		}
	}
	return mark.NoRow
}
