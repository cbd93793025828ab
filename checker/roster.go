package checker

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Players holds the players' names. A name that is not known is empty.
type Players struct{ A1, A2, B1, B2 string }

// Of returns the name in a row, which is empty for a team's row.
func (p Players) Of(row mark.Row) string {
	switch row {
	case mark.A1:
		return p.A1
	case mark.A2:
		return p.A2
	case mark.B1:
		return p.B1
	case mark.B2:
		return p.B2
	}
	return ""
}

// Name returns what a referee calls a player or a team: "Beth", "Alvin and
// Anne", or failing that "B1" or "A".
func (p Players) Name(row mark.Row) string {
	if row.Player() != 0 {
		return cmp.Or(p.Of(row), row.String())
	}
	first, second := p.Of(row.Team().First()), p.Of(row.Team().First().Partner())
	if first != "" && second != "" {
		return first + " and " + second
	}
	return row.String()
}

// A roster finds players by what a sheet calls them.
type roster struct {
	Players
	folded   [mark.B2 + 1]string
	listed   [mark.B + 1]bool // by team: a header line has named a player
	inferred [mark.B + 1]bool // by team: the serves have, so they show the order too
}

func (r *roster) set(row mark.Row, name string) {
	*[...]*string{mark.A1: &r.A1, mark.A2: &r.A2, mark.B1: &r.B1, mark.B2: &r.B2}[row] = name
	r.folded[row] = grammar.Fold(name)
}

// find returns the row that a name stands for, or NoRow if it stands for none
// or for several. If both teams have the name, team decides.
func (r *roster) find(name string, team mark.Team) mark.Row {
	if name == "" {
		return mark.NoRow
	}
	if first := team.First(); name == r.Of(first) {
		return first
	} else if name == r.Of(first.Partner()) {
		return first.Partner()
	}
	rows := r.candidates(name)
	if len(rows) == 1 {
		return rows[0]
	}
	for _, row := range rows {
		if row.Team() == team && r.folded[row] == grammar.Fold(name) {
			return row
		}
	}
	return mark.NoRow
}

// candidates returns the players with this whole name, or else those with it
// as a first or last name, or else the team whose two players it names.
func (r *roster) candidates(name string) (rows []mark.Row) {
	name = grammar.Fold(name)
	for _, matches := range []func(string) bool{
		func(full string) bool { return full == name },
		func(full string) bool { return strings.HasPrefix(full, name+" ") || strings.HasSuffix(full, " "+name) },
	} {
		for row := mark.A1; row <= mark.B2; row++ {
			if r.folded[row] != "" && matches(r.folded[row]) {
				rows = append(rows, row)
			}
		}
		if rows != nil {
			return rows
		}
	}
	for _, joint := range []string{" and ", "&", "/"} {
		if first, second, ok := strings.Cut(name, joint); ok && len(name) < 256 && !strings.Contains(second, joint) {
			if row := r.find(strings.TrimSpace(first), mark.NoTeam); row.Player() != 0 && row.Partner() == r.find(strings.TrimSpace(second), mark.NoTeam) {
				return []mark.Row{row.Team().Row()}
			}
		}
	}
	return nil
}

// identify returns the row that who stands for, or NoRow. A name outranks the
// row beside it, since partners are relabelled when they change their order.
func (s *standing) identify(who *grammar.Who, team mark.Team) mark.Row {
	row := who.Row
	if who.Name != "" {
		row = s.roster.find(who.Name, cmp.Or(who.Row.Team(), team))
	}
	if s.engine.Players == 1 {
		if row.Player() == 2 {
			return mark.NoRow
		}
		return row.Team().First()
	}
	return row
}

// who returns the shortest sure way to refer to a row in a log.
func (s *standing) who(row mark.Row) grammar.Who {
	if name := s.roster.Of(row); name != "" && len(s.roster.candidates(name)) == 1 {
		return grammar.Who{Name: name}
	}
	return grammar.Who{Row: row}
}

// rows returns a team's player rows.
func (s *standing) rows(team mark.Team) []mark.Row {
	return [...][]mark.Row{mark.A: {mark.A1, mark.A2}, mark.B: {mark.B1, mark.B2}}[team][:s.engine.Players]
}

// stranger describes a name that identify could not place.
func (s *standing) stranger(who *grammar.Who) Finding {
	f := Finding{Code: UnknownPlayer, Span: who.Span}
	var names []string
	for row := mark.A1; row <= mark.B2; row++ {
		if name := s.roster.Of(row); name != "" {
			names = append(names, name)
		}
	}
	switch shared := s.roster.candidates(who.Name); {
	case who.Name == "":
		f.Message = fmt.Sprintf("there is no player %s in singles", who.Row)
	case len(shared) > 1:
		f.Message = fmt.Sprintf("%s could be %s (%s) or %s (%s); write the whole name, or the row", quote(who.Name), s.name(shared[0]), shared[0], s.name(shared[1]), shared[1])
	case nearest(who.Name, names) != "":
		f.Message = fmt.Sprintf("%s is in neither team; did you mean %s?", quote(who.Name), nearest(who.Name, names))
	case len(names) < 2*s.engine.Players:
		f.Message = fmt.Sprintf(`it is not known which team %s is in; list the teams at the top, as in "A: Alvin, Anne"`, quote(who.Name))
	default:
		f.Message = fmt.Sprintf("%s is in neither team; the players are %s", quote(who.Name), strings.Join(names, ", "))
	}
	return f
}

// nearest returns the choice that text is likeliest to be a misspelling of, or
// "" if it is far from all of them.
func nearest[T ~string](text string, choices []T) (best T) {
	text = grammar.Fold(text)
	least := min(utf8.RuneCountInString(text), 16)/2 + 1
	for _, choice := range choices {
		whole := grammar.Fold(string(choice))
		for _, part := range append(strings.Fields(whole), whole) {
			if len(text) < 4*len(part) {
				if d := edlib.OSADamerauLevenshteinDistance(text, part); d < least {
					best, least = choice, d
				}
			}
		}
	}
	return best
}
