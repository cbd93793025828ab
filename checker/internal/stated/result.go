package stated

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Given is the score of a game, in a result that has no marks. It has A's points first.
type Given struct {
	grammar.Span
	Points mark.Score
}

// Games returns the scores of the games that a result lists, whether together or each by its number.
func (claims Claims) Games(rules match.Rules) []Given {
	if c := claims.longestList(rules); c != nil {
		var games []Given
		for i, score := range c.Scores {
			isAtAnEnd := i == 0 && len(c.Scores) > 1 || i == len(c.Scores)-1 && !claims.IsGivenUp()
			if !isAtAnEnd || !isTally(score.Points, rules) || rules.Points <= 3 { // or else it is the games won
				games = append(games, Given{score.Span, score.Points})
			}
		}
		return claims.oriented(c, games, c.Scores[0])
	}
	return claims.numbered()
}

// isTally reports whether a score could count games.
func isTally(score mark.Score, rules match.Rules) bool {
	most := rules.BestOf/2 + 1
	if rules.PlayAll {
		most = rules.BestOf
	}
	return max(score.A, score.B) <= max(3, min(most, rules.Points-1))
}

// IsGivenUp reports whether the sheet says that the match was, even if not by whom.
func (claims Claims) IsGivenUp() bool {
	return slices.ContainsFunc(claims, func(c claim) bool { return c.Kind == grammar.Retired || c.Kind == grammar.Walkover })
}

// longestList returns the claim that lists the most scores and no game's number, or nil.
func (claims Claims) longestList(rules match.Rules) (longest *claim) {
	for i := range claims {
		c := &claims[i]
		isList := c.Kind == grammar.Scored && c.Game == 0 && len(c.Scores) > 0 && c.Scores[0].Only == mark.NoTeam
		isSure := !c.Doubtful || len(c.Scores) > 1 || c.line.first != mark.NoTeam
		isOfPoints := isList && (len(c.Scores) > 1 || !isTally(c.Scores[0].Points, rules) || claims.IsGivenUp())
		if isOfPoints && isSure && (longest == nil || len(c.Scores) > len(longest.Scores)) {
			longest = c
		}
	}
	return longest
}

// numbered gathers the scores that are given game by game, or side by side.
func (claims Claims) numbered() (games []Given) {
	var unsided *claim
	for i := range claims {
		c := &claims[i]
		for n, score := range c.Scores {
			number := cmp.Or(c.Game, n+1)
			isPoints := c.Kind == grammar.Scored && (c.Game > 0 || score.Only != mark.NoTeam && len(c.Scores) > 1)
			if !isPoints || number > len(games)+1 {
				continue
			}
			if number > len(games) {
				games = append(games, Given{Span: score.Span})
			}
			switch game := &games[number-1].Points; {
			case score.Only != mark.NoTeam:
				*game = game.Add(c.team, score.Points.A-game.Of(c.team))
			case claims.gameWinner(number) != mark.NoTeam:
				winnerFirst := mark.Score{A: max(score.Points.A, score.Points.B), B: min(score.Points.A, score.Points.B)}
				*game = words.From(winnerFirst, claims.gameWinner(number))
			case c.first(score) != mark.NoTeam:
				*game = words.From(score.Points, c.first(score))
			default:
				*game, unsided = score.Points, c
			}
		}
	}
	for len(games) > 0 && games[len(games)-1].Points == (mark.Score{}) {
		games = games[:len(games)-1]
	}
	if unsided != nil {
		return claims.oriented(unsided, games, unsided.Scores[0])
	}
	return games
}

func (claims Claims) gameWinner(number int) mark.Team {
	if i := slices.IndexFunc(claims, func(c claim) bool { return c.Game == number && c.winner() != mark.NoTeam }); i >= 0 {
		return claims[i].winner()
	}
	return mark.NoTeam
}

// oriented puts A's points first. The side that is named first has its own first, unless only the winner's can be.
func (claims Claims) oriented(c *claim, games []Given, sample grammar.Score) []Given {
	first := cmp.Or(c.first(sample), c.line.first, mark.A)
	lead := 0
	for _, game := range games {
		if max(game.Points.A, game.Points.B) >= leastGame {
			lead += cmp.Compare(game.Points.A, game.Points.B)
		}
	}
	if victor := claims.Victor(0); c.first(sample) == mark.NoTeam && victor == first.Other() && (lead > 0 && !claims.IsGivenUp()) {
		first = victor
	}
	for i := range games {
		games[i].Points = words.From(games[i].Points, first)
	}
	return games
}

const leastGame = 7 // points

// Tally returns the games won, in a result that has only those and its winner.
func (claims Claims) Tally(rules match.Rules) (tally Given, ok bool) {
	victor := claims.Victor(0)
	for _, c := range claims {
		if len(c.Scores) != 1 || c.Scores[0].Only != mark.NoTeam || c.Doubtful || c.Game != 0 || !isTally(c.Scores[0].Points, rules) {
			continue
		}
		score := c.Scores[0].Points
		first := cmp.Or(c.first(c.Scores[0]), c.line.first, mark.A)
		if c.first(c.Scores[0]) == mark.NoTeam && victor == first.Other() && score.A > score.B {
			first = victor
		}
		isNamed := victor != mark.NoTeam || c.line.first != mark.NoTeam || c.line.isNotation
		return Given{c.Scores[0].Span, words.From(score, first)}, isNamed && (score.A != score.B || victor != mark.NoTeam)
	}
	return tally, false
}

// AboveAll returns the claims as if they stood above all the games, which is where those of
// a result do. A side's total beside a blank grid is its score in the game of that heading.
func (claims Claims) AboveAll() Claims {
	for i := range claims {
		c := &claims[i]
		isPoints := (c.Kind == grammar.Total || c.Kind == grammar.Scored) && len(c.Scores) == 1 && c.Scores[0].Only != mark.NoTeam
		if isPoints && c.Game == 0 && !c.OfMatch && c.line.Number > 0 {
			c.Kind, c.Game = grammar.Scored, c.line.Number
		}
	}
	for _, c := range claims {
		c.line.Stated = divide.Stated{Statement: c.line.Statement, Above: true}
	}
	return claims
}
