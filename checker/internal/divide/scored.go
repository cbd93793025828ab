package divide

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A heading with only a score under it says what the line "Game 2: 15-9" does. It starts no game that
// has marks, so it is dropped, and what is stated under it is given its number.

// withoutScoredHeadings returns the statements with each such heading dropped.
func withoutScoredHeadings(statements []grammar.Statement) []grammar.Statement {
	var kept []grammar.Statement
	done := 0 // the statements before this index have been dealt with
	for at, s := range statements {
		heading, ok := s.(*grammar.Game)
		if !ok || heading.Next {
			continue
		}
		under, isLast := statedUnder(statements[at+1:])
		if !slices.ContainsFunc(under, givesGameScore) {
			continue
		}
		kept = append(kept, statements[done:at]...)
		for _, s := range under {
			kept = append(kept, numbered(s, heading.Number, isLast))
		}
		done = at + 1 + len(under)
	}
	if done == 0 {
		return statements
	}
	return append(kept, statements[done:]...)
}

// statedUnder returns the statements before the next heading, or nil if any is more than a remark or a result.
func statedUnder(statements []grammar.Statement) (under []grammar.Statement, isLast bool) {
	for i, statement := range statements {
		if _, isHeading := statement.(*grammar.Game); isHeading {
			return statements[:i], false
		}
		if !isHeaderLine(statement) && !match.IsResult(statement) {
			return nil, false
		}
	}
	return statements, true
}

func givesGameScore(s grammar.Statement) bool {
	outcome, ok := s.(*grammar.Outcome)
	return ok && !outcome.IsWhole && slices.ContainsFunc(outcome.Claims, isGameScore)
}

// isGameScore reports whether a claim is the points of whichever game it stands by, and not a count of games.
func isGameScore(c grammar.Claim) bool {
	const mostGames = 7
	if c.Kind != grammar.Scored || len(c.Scores) != 1 || c.Game != 0 || c.OfMatch {
		return false
	}
	score := c.Scores[0]
	return !c.Doubtful && (score.Only != mark.NoTeam || score.Points.A+score.Points.B > mostGames)
}

// numbered ties what a statement says of a game to that game's number. A winner under the last game may be the match's.
func numbered(statement grammar.Statement, number int, isLast bool) grammar.Statement {
	var outcome grammar.Outcome
	switch s := statement.(type) {
	case *grammar.Outcome:
		outcome = *s
		outcome.Claims = slices.Clone(s.Claims)
	case *grammar.Event:
		outcome = grammar.Outcome{Span: s.Span, Claims: []grammar.Claim{{Span: s.Span, Kind: grammar.Won, Side: s.Who}}}
	default:
		return statement
	}
	isOfGame := !isLast || slices.ContainsFunc(outcome.Claims, isGameScore)
	for i, c := range outcome.Claims {
		if isWinner := c.Kind == grammar.Won && c.Game == 0 && !c.OfMatch; isGameScore(c) || isWinner && isOfGame {
			outcome.Claims[i].Game = number
		}
	}
	return &outcome
}
