package checker

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readHeader settles the rules and the listed names, which hold for the whole
// match. Undo takes back no name, so those come from all that was written.
func (c *checker) readHeader(statements []grammar.Statement) {
	c.setRules(c.options.Rules)
	type listing struct {
		*grammar.Roster
		late bool
	}
	var rosters []listing
	firstPlay := math.MaxInt
	played, setStated := false, c.options.Rules.Set != ""
	for _, s := range statements {
		switch s := s.(type) {
		case *grammar.Write, *grammar.Rally, *grammar.Grid, *grammar.At:
			if !played {
				played, firstPlay = true, s.Extent().Start
			}
		case *grammar.Setting:
			c.applySetting(s, played)
			setStated = setStated || s.Key == grammar.Rules
		case *grammar.Note:
			if why := unsupportedNote(s); why != "" {
				c.add(BadEvent, "", s.Span, why)
				c.refusedRules = true
			}
		case *grammar.Unreadable:
			c.lengthUnsure = c.lengthUnsure || c.startsWith(s, "points", "par", "win", "best", "rules", "set")
		}
	}
	for _, s := range c.sheet.Statements {
		if u, ok := s.(*grammar.Unreadable); ok && len(u.Meant) == 1 {
			s = u.Meant[0]
		}
		if r, ok := s.(*grammar.Roster); ok {
			rosters = append(rosters, listing{r, r.Start > firstPlay})
		}
	}

	if c.refusedRules {
		return
	}
	if len(rosters) == 2 && c.mislabelled(rosters[0].Roster, rosters[1].Roster) {
		return
	}
	isPair := func(l listing) bool { return len(l.Names) > 1 || l.Row.Player() != 0 }
	if len(rosters) > 1 && !setStated && !slices.ContainsFunc(rosters, isPair) {
		c.add(BadEvent, "", rosters[0].Span, `each team has one player, but the rules are for doubles; add "rules: singles", or list the partners`)
		c.given.Set = Singles
		c.setRules(c.given)
	}
	for _, l := range rosters {
		// "A:" twice with no "B:" is a slip; otherwise the last word before play stands.
		renames := !l.late && slices.ContainsFunc(rosters, func(other listing) bool { return other.Row.Team() != l.Row.Team() })
		before := c.roster.Players
		if f := c.list(l.Roster, renames); f != nil {
			c.addFinding(*f)
		}
		if c.roster.Players != before {
			c.namings = append(c.namings, l.Roster)
		}
	}
}

// mislabelled deals with two whole teams that are listed under one letter.
func (c *checker) mislabelled(first, second *grammar.Roster) bool {
	shared := slices.ContainsFunc(first.Names, func(a grammar.Who) bool {
		return slices.ContainsFunc(second.Names, func(b grammar.Who) bool { return grammar.Fold(a.Name) == grammar.Fold(b.Name) })
	})
	if first.Row != second.Row || first.Row.Player() != 0 || shared {
		return false
	}
	c.add(BadEvent, "", second.Span, fmt.Sprintf("both teams are listed as %s; one of them is %s", first.Row, first.Row.Team().Other()))
	c.list(&grammar.Roster{Row: mark.TeamA, Names: first.Names}, false)
	c.list(&grammar.Roster{Row: mark.TeamB, Names: second.Names}, false)
	return true
}

func (c *checker) startsWith(u *grammar.Unreadable, keywords ...string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(c.sheet.Source.Text(u.Span)), ":", " "), " ")
	return slices.Contains(keywords, first)
}

func (c *checker) applySetting(s *grammar.Setting, played bool) {
	given, err := c.given.with(s)
	resolved, _ := given.Resolve()
	switch {
	case err != nil:
		c.add(BadEvent, "", s.Span, err.Error())
		c.refusedRules = c.refusedRules || s.Key == grammar.Rules
		c.lengthUnsure = c.lengthUnsure || s.Key != grammar.Calls
	case played && resolved != c.rules && s.Key != grammar.Calls:
		c.add(BadEvent, ruleGame, s.Span, fmt.Sprintf("%q comes after play has begun; the rules hold for the whole match, so it belongs at the top", s))
		c.lengthUnsure = true
	default:
		c.setRules(given)
	}
}

// list takes the names of a roster line, and returns what is wrong with it, if
// anything. A line that repeats a team's names changes nothing here.
func (s *standing) list(r *grammar.Roster, mayRename bool) *Finding {
	team, rows := r.Row.Team(), []mark.Row{r.Row}
	if r.Row.Player() == 0 {
		rows = s.rows(team)
	}
	var fault *Finding
	badEvent := func(format string, args ...any) *Finding {
		return &Finding{Code: BadEvent, Span: r.Span, Message: fmt.Sprintf(format, args...)}
	}
	switch {
	case r.Row.Player() > s.engine.Players:
		return badEvent("there is no player %s in singles", r.Row)
	case len(r.Names) == 2 && grammar.Fold(r.Names[0].Name) == grammar.Fold(r.Names[1].Name):
		fault, rows = badEvent("both players of %s are called %s; add an initial to tell them apart", team, r.Names[0].Name), rows[:1]
	case len(r.Names) != len(rows):
		fault = badEvent("%s has %s under %s rules, but this line lists %d", r.Row, count(len(rows), "player"), s.rules.Set, len(r.Names))
		if words := strings.Fields(r.Names[0].Name); len(r.Names) == 1 && len(words) == len(rows) {
			fault.Message += "; put a comma between the names"
			r = &grammar.Roster{Row: r.Row, Names: []grammar.Who{{Name: words[0]}, {Name: words[1]}}}
		}
		rows = rows[:min(len(rows), len(r.Names))]
	}

	var strangers []*grammar.Who
	taken, named := false, s.roster.folded[team.First()]+s.roster.folded[team.First().Partner()] != ""
	for i, row := range rows {
		taken = taken || s.roster.Of(row) != ""
		if named && s.roster.find(r.Names[i].Name, team).Team() != team {
			strangers = append(strangers, &r.Names[i])
		}
	}
	switch {
	case !taken || mayRename && len(strangers) > 0:
		for i, row := range rows {
			s.roster.set(row, r.Names[i].Name)
		}
		s.roster.listed[team] = true
	case fault != nil || len(strangers) == 0:
	case len(strangers) == 1 && len(rows) == 2:
		f := s.stranger(strangers[0])
		fault = &f
	default:
		fault = badEvent("%s has been listed already, as %s", r.Row, s.roster.Name(r.Row))
	}
	return fault
}

// leader returns the player whom a roster line puts first in the serving
// order, or NoRow if it does not say.
func (s *standing) leader(r *grammar.Roster) mark.Row {
	team := r.Row.Team()
	for i := range r.Names[:min(len(r.Names), s.engine.Players)] {
		row := s.roster.find(r.Names[i].Name, team)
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
