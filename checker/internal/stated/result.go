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

// A Listing is the result of a match that has no marks, as gathered from its claims.
type Listing struct {
	Games      []Given
	Tallies    []Given   // the games won, each time that they are given
	Leader     mark.Team // the team that is ahead in the first tally
	Order      Order     // the order that a table's row suggests, if its second side won
	IsMistyped bool      // some score cannot be read, so none counts
	IsGivenUp  bool
}

// Finished leaves out the last game of a match that was given up.
func (l *Listing) Finished() []Given {
	if l.IsGivenUp && len(l.Games) > 0 {
		return l.Games[:len(l.Games)-1]
	}
	return l.Games
}

// Listing returns the games of a result, whether it lists them together or each by its number.
// If the result is a row of a table, order is the table's, and holds even if the row suggests another.
func (claims Claims) Listing(rules match.Rules, order Order) (l Listing) {
	if slices.ContainsFunc(claims, func(c claim) bool { return c.Kind == grammar.Mistyped }) {
		return Listing{IsMistyped: true}
	}
	l.Tallies, l.IsGivenUp = claims.tallies(rules), claims.IsGivenUp()
	if l.Tallies != nil && !l.IsGivenUp {
		l.Leader = l.Tallies[0].Points.Leader()
	}
	c := claims.longestList(rules)
	if c == nil {
		l.Games, c = claims.numbered(1)
	} else {
		for i, score := range c.Scores {
			leads := i == 0 && len(c.Scores) > 1
			trails := i == len(c.Scores)-1 && !l.IsGivenUp
			isGamesWon := (leads || trails) && isTally(score.Points, rules) && rules.Points > 3
			if !isGamesWon {
				l.Games = append(l.Games, Given{score.Span, score.Points})
			}
		}
	}
	if c != nil {
		claims.orient(&l, c, order)
	}
	return l
}

// isTally reports whether a score could count games.
func isTally(score mark.Score, rules match.Rules) bool {
	most := rules.BestOf/2 + 1
	if rules.PlayAll {
		most = rules.BestOf
	}
	return max(score.A, score.B) <= max(3, min(most, rules.Points-1))
}

// longestList returns the claim that lists the most scores and no game's number, or nil.
func (claims Claims) longestList(rules match.Rules) (longest *claim) {
	for i := range claims {
		c := &claims[i]
		isList := c.Kind == grammar.Scored && c.Game == 0 && c.startsWithPair()
		if !isList || c.Doubtful {
			continue
		}
		isOfPoints := len(c.Scores) > 1 || !isTally(c.Scores[0].Points, rules) || claims.IsGivenUp()
		if isOfPoints && (longest == nil || len(c.Scores) > len(longest.Scores)) {
			longest = c
		}
	}
	return longest
}

// numbered gathers the scores that are given game by game, or side by side, starting at game from.
// If some do not say whose points come first, it also returns the claim of one of those.
func (claims Claims) numbered(from int) (games []Given, unsided *claim) {
	for i := range claims {
		c := &claims[i]
		for n, score := range c.Scores {
			number := cmp.Or(c.Game, n+1)
			isOneSidesRow := score.Only != mark.NoTeam && len(c.Scores) > 1
			isPoints := c.Kind == grammar.Scored && (c.Game > 0 || isOneSidesRow)
			isInSequence := from <= number && number <= from+len(games)
			if !isPoints || c.Doubtful || !isInSequence {
				continue
			}
			if number == from+len(games) {
				games = append(games, Given{Span: score.Span})
			}
			switch game := &games[number-from].Points; {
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
	return games, unsided
}

// ScoreOf returns what a sheet gives as the score of one game by its number, with A's points first.
func (claims Claims) ScoreOf(number int) (_ Given, ok bool) {
	games, _ := claims.AboveAll().numbered(number)
	if len(games) == 0 {
		return Given{}, false
	}
	return games[0], true
}

// gameWinner returns the team that is said to have won the game with a number, if either.
func (claims Claims) gameWinner(number int) mark.Team {
	if i := slices.IndexFunc(claims, func(c claim) bool { return c.Game == number && c.winner() != mark.NoTeam }); i >= 0 {
		return claims[i].winner()
	}
	return mark.NoTeam
}

// tallies returns the games won, with A's first, wherever a result gives them and shows whose they are.
func (claims Claims) tallies(rules match.Rules) (tallies []Given) {
	victor := claims.Victor(0)
	for _, c := range claims {
		if !c.isPair() || c.Doubtful || c.Game != 0 {
			continue
		}
		if c.Kind != grammar.GamesWon && !isTally(c.Scores[0].Points, rules) {
			continue
		}
		score := c.Scores[0]
		first := cmp.Or(c.first(score), c.line.first, mark.A)
		if c.first(score) == mark.NoTeam && victor == first.Other() && score.Points.A > score.Points.B {
			first = victor
		}
		// A bare "3-1" is a result only if somebody won it, the sides are known, or it is a "result" line, which has A first.
		hasSides := c.line.first != mark.NoTeam || c.line.isNotation || c.line.hasLineUp
		if victor != mark.NoTeam || hasSides && score.Points != (mark.Score{}) {
			tallies = append(tallies, Given{score.Span, words.From(score.Points, first)})
		}
	}
	return tallies
}

// OfStrangers returns the claims about a side that is neither of the match's.
func (claims Claims) OfStrangers() Claims {
	return slices.DeleteFunc(claims, func(c claim) bool { return c.Side.String() == "" || c.team != mark.NoTeam })
}

// AboveAll returns the claims as if they stood above all the games, which is where those of
// a result do. A side's total beside a blank grid is its score in the game of that heading.
func (claims Claims) AboveAll() Claims {
	for i := range claims {
		c := &claims[i]
		isScore := (c.Kind == grammar.Total || c.Kind == grammar.Scored) && len(c.Scores) == 1
		isUnderHeading := c.Game == 0 && !c.OfMatch && c.line.Number > 0
		if !isScore || !isUnderHeading {
			continue
		}
		if c.isCount() || c.line.Above || c.line.InBlank {
			c.Kind, c.Game = grammar.Scored, c.line.Number
		}
	}
	for _, c := range claims {
		c.line.Stated = divide.Stated{Statement: c.line.Statement, Above: true}
	}
	return claims
}
