package phrase

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has what is called before a game and after it.

// announcement introduces the match, or gives the standing before a later game.
func (s Speaker) announcement(after grammar.Statement) []string {
	isDecision := slices.Contains([]grammar.EventKind{grammar.Let, grammar.NoLet, grammar.Warned, grammar.Injury}, match.KindOf(after))
	if s.State.Last != engine.Unplayed || s.State.Score != s.State.Start() || isDecision {
		return nil
	}
	in := s.State.In()
	if s.Game == 1 {
		length := "Best of " + words.Number(s.Rules.BestOf) + " games"
		if s.Rules.BestOf == 1 {
			length = "One game"
		}
		return []string{s.team(in) + " serving, " + s.team(in.Other()) + " receiving", length}
	}
	if s.Rules.Calls == match.WorldCalls && (s.Engine.Players > 1 || s.Earlier().Leader() != in) {
		return []string{s.standing(s.Earlier()), s.Name(s.State.Server) + " to serve"}
	}
	return []string{s.standing(s.Earlier())}
}

// standing returns "Ann leads two games to one", or "One game all".
func (s Speaker) standing(games mark.Score) string {
	switch leader := games.Leader(); {
	case !s.Whole():
		return ""
	case leader == mark.NoTeam:
		return words.Capital(gamesWon(games.A)) + " all"
	case s.Engine.Players > 1 && s.team(leader) != leader.String():
		return s.team(leader) + " lead " + tally(games, leader)
	default:
		return s.team(leader) + " leads " + tally(games, leader)
	}
}

func gamesWon(n int) string {
	if n == 1 {
		return "one game"
	}
	return words.Number(n) + " games"
}

func tally(games mark.Score, leader mark.Team) string {
	return gamesWon(games.Of(leader)) + " to " + words.Number(games.Of(leader.Other()))
}

func (s Speaker) closingCall() []string {
	winner, gameWinner := s.Winner(), s.GameWinner()
	score, game := spoken(s.State.Score, gameWinner), "Game to "+s.team(gameWinner)
	switch {
	case s.PlayedOut() != mark.NoTeam && winner != gameWinner: // all the games are played
		return []string{score, game, "Match to " + s.team(winner) + ", " + tally(s.Games(), winner)}
	case s.PlayedOut() != mark.NoTeam && s.Whole():
		return []string{score, "Match to " + s.team(winner) + ", " + tally(s.Games(), winner)}
	case s.PlayedOut() != mark.NoTeam:
		return []string{score, "Match to " + s.team(winner)}
	case winner != mark.NoTeam:
		return []string{"Match to " + s.team(winner)}
	case gameWinner == mark.NoTeam:
		return []string{"The match is over"}
	case s.Rules.Calls != match.StandardCalls:
		return []string{score, game, s.standing(s.Games())}
	}
	return []string{score, game}
}
