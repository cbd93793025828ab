package roster

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var pairSeparators = strings.NewReplacer(" and ", "/", " AND ", "/", " And ", "/", "&", "/", " + ", "/")

// splitPair separates "Hale & Roy" into its names.
func splitPair(text string) []string {
	if !strings.ContainsAny(text, " &/") {
		return []string{text}
	}
	return strings.FieldsFunc(pairSeparators.Replace(text), func(r rune) bool { return r == '/' })
}

// IsPair reports whether text has two names joined in it.
func IsPair(text string) bool { return len(splitPair(text)) > 1 }

// wholeTeam returns the team that text names exactly: by both its players, or by its club.
func (r *Roster) wholeTeam(text string) mark.Team {
	if pair := splitPair(text); len(pair) == 2 && len(text) < 256 {
		for team := mark.A; team <= mark.B; team++ {
			row := r.Find(strings.TrimSpace(pair[0]), team)
			if row.Player() != 0 && row.Partner() == r.Find(strings.TrimSpace(pair[1]), team) {
				return row.Team()
			}
		}
		return mark.NoTeam
	}
	isClub := func(team mark.Team) bool {
		return slices.ContainsFunc(strings.Split(r.clubs[team], "\n"), func(club string) bool { return Same(text, club) })
	}
	switch a, b := isClub(mark.A), isClub(mark.B); {
	case a && !b:
		return mark.A
	case b && !a:
		return mark.B
	}
	return mark.NoTeam
}

// teamCalled returns the team of all whom a name fits. Partners may share a surname.
func (r *Roster) teamCalled(name string) mark.Team {
	rows := r.Candidates(name)
	if rows == nil {
		rows = r.Candidates(strings.TrimSuffix(name, "s")) // "the Yoons"
	}
	if rows == nil || rows[0].Team() != rows[len(rows)-1].Team() {
		return mark.NoTeam
	}
	return rows[0].Team()
}

// Team returns the team that some loose words are about, or NoTeam. Words that
// are nobody's are passed over, and the team that has more of the others wins.
func (r *Roster) Team(who *grammar.Who) mark.Team {
	if who.Name == "" {
		return who.Row.Team()
	}
	if team := r.teamCalled(who.Name); team != mark.NoTeam {
		return team
	}
	var votes mark.Score
	for _, entry := range splitPair(who.Name) {
		if team := r.teamCalled(strings.TrimSpace(entry)); team != mark.NoTeam {
			votes = votes.Add(team, 2)
			continue
		}
		for _, word := range Words(entry) {
			if len(word) > 1 {
				votes = votes.Add(r.teamCalled(word), 1)
			}
		}
	}
	switch {
	case votes == mark.Score{}:
		return r.teamByInitials(Words(strings.Join(splitPair(who.Name), " ")))
	case votes.A > 2*votes.B:
		return mark.A
	case votes.B > 2*votes.A:
		return mark.B
	}
	return mark.NoTeam
}

// teamByInitials finds "Duarte-Rao" where the sheet has only "Leo D." and "Sunil R.", or "LD" and "SR".
func (r *Roster) teamByInitials(pair []string) (found mark.Team) {
	fits := func(row mark.Row, word string) bool {
		name := r.Of(row)
		parts := Words(name)
		if len(name) <= 3 && name == strings.ToUpper(name) {
			parts = strings.Split(strings.ToLower(name), "")
		}
		return slices.ContainsFunc(parts, func(part string) bool { return isInitial(part, word) })
	}
	fitsInOrder := func(first, second mark.Row) bool { return fits(first, pair[0]) && fits(second, pair[1]) }
	for team := mark.A; team <= mark.B && len(pair) == 2; team++ {
		first, second := team.First(), team.First().Partner()
		if fitsInOrder(first, second) || fitsInOrder(second, first) {
			if found != mark.NoTeam {
				return mark.NoTeam
			}
			found = team
		}
	}
	return found
}

// TeamOf returns the team that a side's names show it to be, whatever letter it is given.
func (r *Roster) TeamOf(side *grammar.Side) mark.Team {
	if team := r.Team(&grammar.Who{Name: strings.Join(side.Players, "/")}); team != mark.NoTeam {
		return team
	}
	return r.Team(&grammar.Who{Name: side.Club})
}
