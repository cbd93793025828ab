// Package roster says who is meant by a name. Names go in as a sheet gives
// them, in full or short, and rows and teams come out.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Roster is the players of a match. It is a plain, comparable value.
type Roster struct {
	Size int // players in a team

	players [mark.B2 + 1]player
	clubs   [mark.B + 1]string // each team's other names, with a line for each
}

type player struct {
	name   string // the fullest that is known
	folded string
	called string // as it was first given, which may be shorter
}

// Of returns the name in a row, which is empty for a team's row.
func (r *Roster) Of(row mark.Row) string {
	if row.Player() == 0 {
		return ""
	}
	return r.players[row].name
}

// Set gives a player a name.
func (r *Roster) Set(row mark.Row, name string) {
	r.players[row] = player{name: name, folded: grammar.Fold(name), called: name}
}

// Extend gives a player a fuller name, if this is one. The shorter is still understood.
func (r *Roster) Extend(row mark.Row, name string) {
	if p := &r.players[row]; letters(name) > letters(p.name) && len(Words(name)) >= len(Words(p.name)) {
		p.name, p.folded = name, grammar.Fold(name)
	}
}

// AddClub gives a team another name.
func (r *Roster) AddClub(team mark.Team, name string) {
	const longest = 1 << 10
	isNew := name != "" && !strings.Contains(r.clubs[team], name+"\n")
	if isNew && len(r.clubs[team]) < longest {
		r.clubs[team] += name + "\n"
	}
}

// Club returns the first other name that a team was given, if it has any.
func (r *Roster) Club(team mark.Team) string {
	first, _, _ := strings.Cut(r.clubs[team], "\n")
	return first
}

// Name returns what a referee calls a player or a team: "Beth", "Alvin and
// Anne", or failing that "B1" or "A".
func (r *Roster) Name(row mark.Row) string {
	first := row.Team().First()
	switch {
	case row.Player() != 0:
		return cmp.Or(r.Of(row), row.String())
	case r.Size == 1:
		return cmp.Or(r.Of(first), row.String())
	case r.Of(first) != "" && r.Of(first.Partner()) != "":
		return r.Of(first) + " and " + r.Of(first.Partner())
	}
	return row.String()
}

// Names lists the names that are known.
func (r *Roster) Names() (names []string) {
	for _, p := range r.players {
		if p.name != "" {
			names = append(names, p.name)
		}
	}
	return names
}

var playerRows = [...][]mark.Row{
	1: {mark.A1, mark.B1},
	2: {mark.A1, mark.A2, mark.B1, mark.B2},
}

// Rows returns the rows of all the players.
func (r *Roster) Rows() []mark.Row { return playerRows[r.Size] }

// RowsOf returns the rows of a team's players.
func (r *Roster) RowsOf(team mark.Team) []mark.Row {
	return r.Rows()[int(team-mark.A)*r.Size:][:r.Size]
}

// Has reports whether a row is that of one of the players.
func (r *Roster) Has(row mark.Row) bool { return row.Player() != 0 && row.Player() <= r.Size }

// Vacancy returns a team's first row without a name, or with NoTeam either team's.
func (r *Roster) Vacancy(team mark.Team) mark.Row {
	for _, row := range r.Rows() {
		if r.Of(row) == "" && (team == mark.NoTeam || team == row.Team()) {
			return row
		}
	}
	return mark.NoRow
}

// Find returns the row that a name stands for, or NoRow if it stands for none
// or for several. If both teams have the name, team decides.
func (r *Roster) Find(name string, team mark.Team) mark.Row {
	if name == "" {
		return mark.NoRow
	}
	if first := team.First(); name == r.players[first].called {
		return first
	} else if name == r.players[first.Partner()].called {
		return first.Partner()
	}
	isCalled := func(p player) bool { return p.called == name }
	if i := slices.IndexFunc(r.players[:], isCalled); i >= 0 && !slices.ContainsFunc(r.players[i+1:], isCalled) {
		return mark.Row(i)
	}
	rows := r.Candidates(name)
	if len(rows) > 1 {
		rows = slices.DeleteFunc(rows, func(row mark.Row) bool { return row.Team() != team })
	}
	if len(rows) == 1 || len(rows) > 1 && r.players[rows[0]].folded == grammar.Fold(name) {
		return rows[0]
	}
	return mark.NoRow
}

// Candidates returns the players whom a name fits best, or else the team that it names.
func (r *Roster) Candidates(name string) (rows []mark.Row) {
	folded := grammar.Fold(name)
	for _, fits := range []func(*player) bool{
		func(p *player) bool { return p.folded == folded || p.called == name },
		func(p *player) bool {
			return strings.HasPrefix(p.folded, folded+" ") || strings.HasSuffix(p.folded, " "+folded)
		},
		func(p *player) bool { return !IsPair(name) && Same(name, p.name) },
	} {
		for row := mark.A1; row <= mark.B2; row++ {
			if p := &r.players[row]; p.name != "" && fits(p) {
				rows = append(rows, row)
			}
		}
		if rows != nil {
			return rows
		}
	}
	if team := r.wholeTeam(name); team != mark.NoTeam {
		return []mark.Row{team.Row()}
	}
	return nil
}

// Identify returns the row that who stands for, or NoRow. A name outranks the
// row beside it, since partners are relabelled when they change their order.
func (r *Roster) Identify(who *grammar.Who, team mark.Team) mark.Row {
	row := who.Row
	if who.Name != "" {
		row = r.Find(who.Name, cmp.Or(who.Row.Team(), team))
	}
	switch {
	case r.Size > 1:
		return row
	case row.Player() == 2:
		return mark.NoRow
	}
	return row.Team().First()
}

// Who returns the shortest sure way to refer to a row in a log.
func (r *Roster) Who(row mark.Row) grammar.Who {
	if name := r.Of(row); name != "" && !strings.Contains(name, ",") && len(r.Candidates(name)) == 1 {
		return grammar.Who{Name: name}
	}
	return grammar.Who{Row: row}
}

// Stranger reports a name that Identify could not place.
func (r *Roster) Stranger(who *grammar.Who) *finding.Finding {
	unknown := func(format string, args ...any) *finding.Finding {
		return finding.New(finding.UnknownPlayer, "", format, args...).At(who.Span)
	}
	name, names, shared := words.Quote(who.Name), r.Names(), r.Candidates(who.Name)
	switch near := words.Nearest(who.Name, names); {
	case who.Name == "":
		return unknown("there is no player %s in singles", who.Row)
	case len(shared) > 1:
		const format = "%s could be %s (%s) or %s (%s); write the whole name, or the row"
		return unknown(format, name, r.Name(shared[0]), shared[0], r.Name(shared[1]), shared[1])
	case near != "":
		return unknown("%s is in neither team; did you mean %s?", name, near)
	case len(names) < 2*r.Size:
		return unknown(`it is not known which team %s is in; list the teams at the top, as in "A: Alvin, Anne"`, name)
	}
	return unknown("%s is in neither team; the players are %s", name, strings.Join(names, ", "))
}
