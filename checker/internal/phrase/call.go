package phrase

import (
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Call returns what the referee says in this standing, just after a statement.
func (s Speaker) Call(after grammar.Statement) string {
	var phrases []string
	turn := engine.Held
	switch after := after.(type) {
	case *grammar.Write:
		turn = s.State.Last
	case *grammar.Rally:
		turn = s.State.Last
		if after.Awarded {
			phrases = append(phrases, strokes[s.Rules.Calls]+s.team(s.Roster.Identify(&after.Winner, mark.NoTeam).Team()))
		}
	case *grammar.Event:
		switch after.Kind {
		case grammar.Let:
			phrases = append(phrases, "Yes let")
		case grammar.NoLet:
			phrases = append(phrases, "No let")
		case grammar.SetSide, grammar.SwapServer:
			turn = engine.Placed
		case grammar.ExtraPoint:
			phrases = append(phrases, "Point to "+s.team(s.Roster.Identify(&after.Who, mark.NoTeam).Team()))
		}
	}
	switch {
	case s.Engine.Over(&s.State):
		phrases = append(phrases, s.closingCall()...)
	case s.Rules.Calls == match.BookCalls:
		phrases = append(phrases, s.bookCall(turn)...)
	default:
		phrases = append(phrases, s.standardCall(turn)...)
	}

	var call strings.Builder
	for _, phrase := range phrases {
		if phrase != "" {
			call.WriteString(" " + strings.TrimSuffix(phrase, ".") + ".")
		}
	}
	return call.String()[1:]
}

var (
	strokes = map[match.CallStyle]string{match.StandardCalls: "Stroke to ", match.BookCalls: "Point to "}
	changes = [engine.OpeningOver + 1]string{engine.HandOut: "Hand-out", engine.OpeningOver: "Hand-out", engine.SecondHand: "Second hand"}
)

func (s Speaker) team(team mark.Team) string { return s.Roster.Name(team.Row()) }

func (s Speaker) standardCall(turn engine.Turn) []string {
	server, box := s.Name(s.State.Server)+" to serve", words.Capital(words.Side(s.State.Box))+" side"
	return []string{spoken(s.State.Score, s.State.In()), changes[turn], s.ball(), server, box}
}

// bookCall names the server only on coming in, and the box only when that is news.
func (s Speaker) bookCall(turn engine.Turn) []string {
	score, box := spoken(s.State.Score, s.State.In()), words.Side(s.State.Box)
	if s.State.FreeBox {
		box = "choice"
	}
	server := s.Name(s.State.Server) + ", " + box
	switch {
	case turn == engine.HandOut || turn == engine.OpeningOver:
		return []string{"Side out", score, s.ball(), server}
	case turn == engine.SecondHand:
		return []string{score, "Second hand, " + box, s.ball()}
	case turn == engine.Placed || s.State.Last == engine.Unplayed || s.State.Last == engine.Placed:
		return []string{score, s.ball(), server}
	}
	return []string{score, s.ball()}
}

// ball warns that the next rally could win the game or the match.
func (s Speaker) ball() (warning string) {
	for team := mark.A; team <= mark.B; team++ {
		if s.Engine.Winner(s.State.Score.Add(team, 1)) == team {
			if s.Decides(team) {
				return "Match ball"
			}
			warning = "Game ball"
		}
	}
	return warning
}

func (s Speaker) closingCall() []string {
	winner, games := s.Winner(), s.Games()
	switch {
	case s.PlayedOut() != mark.NoTeam && s.Whole():
		tally := words.Number(games.Of(winner)) + " games to " + words.Number(games.Of(winner.Other()))
		if games.Of(winner) == 1 {
			tally = "one game to love"
		}
		return []string{spoken(s.State.Score, winner), "Match to " + s.team(winner) + ", " + tally}
	case s.PlayedOut() != mark.NoTeam:
		return []string{spoken(s.State.Score, winner), "Match to " + s.team(winner)}
	case winner != mark.NoTeam:
		return []string{"Match to " + s.team(winner)}
	case s.GameWinner() == mark.NoTeam:
		return []string{"The match is over"}
	}
	return []string{spoken(s.State.Score, s.GameWinner()), "Game to " + s.team(s.GameWinner())}
}

// spoken returns a score in words, with one team's first.
func spoken(score mark.Score, first mark.Team) string {
	second := words.Number(score.Of(first.Other()))
	if score.A == score.B {
		second = "all"
	}
	return words.Capital(words.Number(score.Of(first))) + "–" + second
}
