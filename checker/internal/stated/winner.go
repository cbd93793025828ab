package stated

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// winner returns the team that a claim says has won, if it says.
func (c *claim) winner() mark.Team {
	switch c.Kind {
	case grammar.Won:
		return c.team
	case grammar.Lost:
		return c.team.Other()
	}
	return mark.NoTeam
}

// isOfMatch reports whether a winner is the match's, and not just a game's. One
// that is named with no score, and is the only one on the sheet, is the match's,
// unless it stands between a later game's heading and its marks.
func (claims Claims) isOfMatch(c *claim, games int) bool {
	switch {
	case c.Game != 0:
		return false
	case c.OfMatch, c.isAtTop(), c.line.hasList, c.line.InBlank:
		return true
	case c.line.hasScore, c.line.Game > 0 && c.line.Headed && c.line.Before:
		return false
	case c.line.isNotation && !c.isAtEnd(games): // "winner: A" names the match's only at the end
		return false
	}
	return !slices.ContainsFunc(claims, func(other claim) bool { return other.isBareWinner() && other.line.Game != c.line.Game })
}

// isAtEnd reports whether a claim comes after all the play of a match of so many games.
func (c *claim) isAtEnd(games int) bool { return c.line.Game >= games-1 && !c.line.Before }

// isBareWinner reports whether a claim names a winner beside a game, with no score and no word of what was won.
func (c *claim) isBareWinner() bool {
	namesWinner := c.winner() != mark.NoTeam && !c.Doubtful
	saysOfWhat := c.Game != 0 || c.OfMatch || c.line.hasScore
	return namesWinner && !saysOfWhat && !c.isAtTop()
}

// Victor returns the team that the sheet plainly says has won a match of so many games, if either.
func (claims Claims) Victor(games int) (team mark.Team) {
	for i := range claims[:min(len(claims), 4*grammar.MaxFindings)] {
		c := &claims[i]
		if c.Doubtful || c.winner() == mark.NoTeam {
			continue
		}
		// If two lines under the last game name a winner, the first is the game's and the second the match's.
		isEarlierLine := func(o claim) bool { return o.line.Game == c.line.Game && o.line != c.line && o.winner() != mark.NoTeam }
		isRepeat := c.isAtEnd(games) && c.isBareWinner() && slices.ContainsFunc(claims[:i], isEarlierLine)
		if isRepeat || claims.isOfMatch(c, games) {
			team = c.winner()
		}
	}
	return team
}

// Concession returns the statement that ends an open match, if the sheet says
// in its own words that a team gave up.
func (claims Claims) Concession(m *match.Match, games int) *grammar.Event {
	victor := claims.Victor(games)
	var found *grammar.Event
	for i := range claims {
		c := &claims[i]
		if !c.isGivingUp() {
			continue
		}
		loser := c.team
		if c.Doubtful || loser == mark.NoTeam {
			loser = cmp.Or(victor, claims.winnerOn(c.line)).Other()
		}
		if loser == mark.NoTeam && !m.MayEnd() {
			loser = c.team
		}
		event := &grammar.Event{Span: c.Span, Kind: grammar.Retires, Who: grammar.Who{Span: c.Span, Row: loser.Row()}}
		if c.Kind == grammar.Disqualified {
			event.Kind, event.Who.Row = grammar.MatchTo, loser.Other().Row()
			event.IsConduct = true
		}
		switch {
		case loser == mark.NoTeam, c.Doubtful && m.MayBeBestOfThree(victor):
		case !c.Doubtful && c.team != mark.NoTeam:
			return event
		case found == nil:
			found = event
		}
	}
	return found
}

// winnerOn returns the winner that a line names, if it names one.
func (claims Claims) winnerOn(l *line) mark.Team {
	for i := range claims {
		if c := &claims[i]; c.line == l && c.winner() != mark.NoTeam {
			return c.winner()
		}
	}
	return mark.NoTeam
}

// retirement judges a claim that the match was given up.
func (j *judge) retirement(c *claim) {
	switch winner := j.Match.Winner(); {
	case j.hasDoubt():
	case winner == mark.NoTeam:
		j.unclear(c, "this says that the match was given up, but not by whom; "+
			`name the winner, or write "A retires" or "B retires" after the last game`)
	case c.team != winner, c.Doubtful:
	case j.Match.Ending() != match.Played:
		j.wrong(c, c.Span, 0, "this says that %s gave up, but %s", j.Match.Side(c.team), j.Match.Outcome())
	default:
		j.unclear(c, "this says that %s gave up, but %s; it was passed over", j.Match.Side(c.team), j.Match.Outcome())
	}
}

// winner judges a claim that a team won or lost, once it has decided whether that is the match or a game.
func (j *judge) winner(c *claim) {
	team, at := c.winner(), j.game(c)
	isOfMatch := j.claims.isOfMatch(c, len(j.Games))
	headsResult := j.IsResult && c.line.hasList && c.Game == 0
	mustBeOfMatch := c.OfMatch || headsResult && !j.claims.IsGivenUp()
	isBetweenGames := len(j.Games) > 1 && j.Match.GameWinner() != mark.NoTeam
	switch {
	case j.isUnplayed(c):
		j.unplayed(c, c.Span)
	case isOfMatch && j.Match.Winner() != mark.NoTeam:
		j.matchWinner(c, team)
	case (mustBeOfMatch || isOfMatch && isBetweenGames) && !j.hasDoubt():
		j.openMatch(c, team)
	case c.Game == 0 && c.isAtTop():
		j.gameWinner(c, team, len(j.Games)-1)
	default:
		j.gameWinner(c, team, at)
	}
}

func (j *judge) matchWinner(c *claim, team mark.Team) {
	if team == j.Match.Winner() || j.hasDoubt() {
		return
	}
	// If the match was given up after a game, the line under that game may name the game's winner.
	last := j.lastWon(len(j.Games) - 1)
	isUnderLast := c.line.Game == last && !c.OfMatch && !c.isAtTop()
	wonLast := last >= 0 && j.Games[last].Winner == team
	if wonLast && isUnderLast && j.Match.Ending() != match.Played {
		return
	}
	if j.IsResult && j.Match.Ending() == match.Played { // a list has no A and B
		const format = "this says that %s won, but the scores give the match to %s"
		j.wrong(c, c.Span, 0, format, j.Match.Roster.Name(team.Row()), j.Match.Roster.Name(team.Other().Row()))
		return
	}
	j.wrong(c, c.Span, 0, "this says that %s won, but %s", j.Match.Side(team), j.Match.Outcome())
}

// openMatch judges the winner of a match that the marks leave open.
func (j *judge) openMatch(c *claim, team mark.Team) {
	won, last := j.standing(len(j.Games)), j.Match.GameWinner()
	hasLength := j.Match.Given.BestOf != 0
	isBehind := last != team || won.Leader() == team.Other()
	isTooShort := hasLength && len(j.Games) > 1
	switch {
	case last == mark.NoTeam:
		j.unfinished(c, team)
	case j.IsResult && len(j.Games) > 1:
		const format = "this says that %s won, but the scores leave them at %s in games"
		j.wrong(c, c.Span, 0, format, j.Match.Roster.Name(team.Row()), words.From(won, team).Dashed())
	case !j.isPartial() && (isBehind || isTooShort):
		const format = "this says that %s won the match, but it stands at %s in games, and is the best of %d"
		j.wrong(c, c.Span, 0, format, j.Match.Side(team), j.Match.Labelled(won, team), j.Match.Rules.BestOf)
	case last != team, len(j.Games) > 1, j.isPartial(), hasLength: // or else it may be a match of one game
		j.unclear(c, "the games on this sheet do not show who won the match, so this was not checked")
	}
}

func (j *judge) unfinished(c *claim, team mark.Team) {
	const format = `this says that %s won, but game %d is not over, so it was not checked; if %s gave up, write "%s retires"`
	j.unclear(c, format, j.Match.Side(team), j.Match.Game, j.Match.Side(team.Other()), team.Other())
}

// lastWon returns the index of the last game that has a winner, looking back from an index. It is -1 if there is none.
func (j *judge) lastWon(from int) int {
	for from >= 0 && j.Games[from].Winner == mark.NoTeam {
		from--
	}
	return from
}

// gameMeant returns the index of the game whose winner a claim names, given the game that it stands in.
// A line such as "winner: A" with more play after it may speak of the last game that was won above it.
func (j *judge) gameMeant(c *claim, team mark.Team, at int) int {
	if !c.line.isNotation || !c.line.Before {
		return at
	}
	above := j.lastWon(at - 1)
	if above < 0 {
		return at
	}
	if j.Games[above].Winner == team || !c.line.Above && j.Games[at].Winner != team {
		return above
	}
	return at
}

// gameWinner judges a claim that a team won the game at an index.
func (j *judge) gameWinner(c *claim, team mark.Team, at int) {
	at = j.gameMeant(c, team, at)
	isLast := at == len(j.Games)-1
	if at < 0 || j.Games[at].Winner == mark.NoTeam {
		switch {
		case j.hasDoubt():
			return
		case j.Match.Winner() != mark.NoTeam:
			j.matchWinner(c, team)
			return
		case !c.line.isNotation:
			j.unfinished(c, team)
			return
		}
		at = j.lastWon(at) // "winner: A" in the middle of a game speaks of the one before
	}
	mayMeanMatch := isLast && c.Game == 0 && !c.line.hasScore
	switch {
	case at < 0:
		j.wrong(c, c.Span, 0, "this says that %s won, but no game has been won yet", j.Match.Side(team))
	case j.Games[at].Winner == team, j.Games[at].Doubt.Exists(), mayMeanMatch && j.Match.Winner() == team:
	default:
		game := j.Games[at]
		const format = "this says that %s won, but %s won game %d, %s"
		score := j.Match.Labelled(game.Score, game.Winner)
		j.wrong(c, c.Span, game.Number, format, j.Match.Side(team), j.Match.Side(game.Winner), game.Number, score)
	}
}

// length judges "in 5 games", and the "of 5" of a heading, which may be the most that there could be.
func (j *judge) length(c *claim) {
	n, played := c.Scores[0].Points.A, j.Match.Game
	mayBeBestOf := n > played && (n%2 == 1 || j.Match.Winner() == mark.NoTeam)
	if n == played || j.hasDoubt() || c.Doubtful && mayBeBestOf {
		return
	}
	sure := *c
	sure.Doubtful = false
	j.wrong(&sure, c.Span, 0, "this says that the match had %s, but the sheet has %d", words.Count(n, "game"), played)
}
