package wording

import (
	"fmt"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Incidents returns the conduct, the injuries and the notes of each game, by its number: "at 3-2, injury Beth".
func Incidents(m *checker.Match, history []checker.Step) map[int][]string {
	return incidentsAs(history, func(score mark.Score, s grammar.Statement) string {
		return "at " + score.Dashed() + ", " + Incident(m, s)
	})
}

// LoggedIncidents is like [Incidents], but for programs: each is written just as a log has it.
func LoggedIncidents(history []checker.Step) map[int][]string {
	return incidentsAs(history, func(score mark.Score, s grammar.Statement) string {
		return fmt.Sprintf("at %d-%d, %s", score.A, score.B, s)
	})
}

func incidentsAs(history []checker.Step, say func(mark.Score, grammar.Statement) string) map[int][]string {
	incidents := map[int][]string{}
	for i, step := range history {
		for _, s := range step.Log {
			if !IsIncident(s) {
				continue
			}
			score := step.Position.Score
			if _, isNote := s.(*grammar.Note); !isNote && i > 0 { // a penalty is given at the score before it
				score = history[i-1].Position.Score
			}
			incidents[step.Position.Game] = append(incidents[step.Position.Game], say(score, s))
		}
	}
	return incidents
}

// IsIncident reports whether a statement is a conduct penalty, an injury or a note.
func IsIncident(s grammar.Statement) bool {
	switch s := s.(type) {
	case *grammar.Rally:
		return s.IsConduct
	case *grammar.Event:
		return s.IsConduct || s.Kind == grammar.Warned || s.Kind == grammar.Injury
	case *grammar.Note:
		return true
	}
	return false
}

// Incident returns a penalty, an injury or a note as a line of a log, with a name in place of a row such as B1.
func Incident(m *checker.Match, s grammar.Statement) string {
	name := func(who *grammar.Who) {
		switch {
		case who.Name != "" || who.Row == mark.NoRow:
		case who.Row.Player() == 0:
			who.Name = Side(m, who.Row.Team())
		default:
			who.Name = m.Players.Name(who.Row)
		}
	}
	switch s := s.(type) {
	case *grammar.Rally:
		named := *s
		name(&named.Winner)
		name(&named.Against)
		return named.String()
	case *grammar.Event:
		named := *s
		name(&named.Who)
		name(&named.Against)
		return named.String()
	}
	return s.String()
}
