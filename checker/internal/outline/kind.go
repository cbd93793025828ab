package outline

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func is[T grammar.Statement](s grammar.Statement) bool {
	_, ok := s.(T)
	return ok
}

func isPlay(s grammar.Statement) bool {
	switch s := s.(type) {
	case *grammar.Write, *grammar.Rally, *grammar.Grid, *grammar.At:
		return true
	case *grammar.Event:
		return s.Kind != grammar.Winner && s.Kind != grammar.FirstServer && s.Kind != grammar.NoX
	}
	return false
}

// firstPlay returns how many statements there are before the first play.
func firstPlay(statements []grammar.Statement) int {
	if i := slices.IndexFunc(statements, isPlay); i >= 0 {
		return i
	}
	return len(statements)
}

func isStated(s grammar.Statement) bool {
	return match.IsResult(s) || is[*grammar.Score](s) || is[*grammar.NextServer](s)
}

func isOfTie(s grammar.Statement) bool {
	outcome, ok := s.(*grammar.Outcome)
	return ok && outcome.OfTie
}

func isLineUp(s grammar.Statement) bool {
	side, isSide := s.(*grammar.Side)
	return isSide && !side.InPassing || is[*grammar.Roster](s)
}

func isTab(s grammar.Statement) bool {
	m, ok := s.(*grammar.Match)
	return ok && m.Empty()
}

// hasList reports whether an outcome has the scores of several games.
func hasList(o *grammar.Outcome) bool {
	scores := 0
	for _, c := range o.Claims {
		scores += len(c.Scores)
	}
	isList := func(c grammar.Claim) bool { return len(c.Scores) > 1 || c.Kind == grammar.Mistyped }
	return scores > 2 || slices.ContainsFunc(o.Claims, isList)
}

// hasScore reports whether an outcome has a score, and not just some numbers such as a table of standings has.
func hasScore(o *grammar.Outcome) bool {
	games := 0
	for _, c := range o.Claims {
		for _, score := range c.Scores {
			if score.Only == mark.NoTeam {
				return true
			}
			if score.Points.A == 11 || score.Points.A == 15 {
				games++
			}
		}
	}
	return games > 1 || slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Kind == grammar.Mistyped })
}

func isGivenUp(o *grammar.Outcome) bool {
	return slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool {
		return c.Kind == grammar.Walkover || c.Kind == grammar.Retired || c.Kind == grammar.Disqualified
	})
}

// isCertain reports whether none of an outcome's claims is in doubt. If some claims have scores, only those count.
func isCertain(o *grammar.Outcome) bool {
	hasScores := slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Scores != nil })
	return !slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Doubtful && (c.Scores != nil || !hasScores) })
}
