package checker

import (
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// call returns what the referee says in this standing, just after a statement.
func (s *standing) call(after grammar.Statement) string {
	var phrases []string
	turn := engine.Held
	switch after := after.(type) {
	case *grammar.Write:
		turn = s.state.Last
	case *grammar.Rally:
		if turn = s.state.Last; after.Awarded {
			decision := map[CallStyle]string{StandardCalls: "Stroke to ", BookCalls: "Point to "}[s.rules.Calls]
			phrases = append(phrases, decision+s.team(s.identify(&after.Winner, mark.NoTeam).Team()))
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
			phrases = append(phrases, "Point to "+s.team(s.identify(&after.Who, mark.NoTeam).Team()))
		}
	}
	switch {
	case s.engine.Over(&s.state):
		phrases = append(phrases, s.closingCall()...)
	case s.rules.Calls == BookCalls:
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

// team returns what the referee calls a team.
func (s *standing) team(team mark.Team) string {
	if name := s.roster.Of(team.First()); s.engine.Players == 1 && name != "" {
		return name
	}
	return s.roster.Name(team.Row())
}

func (s *standing) standardCall(turn engine.Turn) []string {
	change := map[engine.Turn]string{engine.HandOut: "Hand-out", engine.OpeningOver: "Hand-out", engine.SecondHand: "Second hand"}[turn]
	return []string{spoken(s.state.Score, s.state.In()), change, s.ball(), s.name(s.state.Server) + " to serve", capital(side(s.state.Box)) + " side"}
}

// bookCall names the server only on coming in, and the box only when that is news.
func (s *standing) bookCall(turn engine.Turn) []string {
	score, box := spoken(s.state.Score, s.state.In()), side(s.state.Box)
	if s.state.FreeBox {
		box = "choice"
	}
	server := s.name(s.state.Server) + ", " + box
	switch {
	case turn == engine.HandOut || turn == engine.OpeningOver:
		return []string{"Side out", score, s.ball(), server}
	case turn == engine.SecondHand:
		return []string{score, "Second hand, " + box, s.ball()}
	case turn == engine.Placed || s.state.Last == engine.Unplayed || s.state.Last == engine.Placed:
		return []string{score, s.ball(), server}
	}
	return []string{score, s.ball()}
}

// ball warns that the next rally could win the game or the match.
func (s *standing) ball() (warning string) {
	for team := mark.A; team <= mark.B; team++ {
		if s.engine.Winner(s.state.Score.Add(team, 1)) == team {
			if s.decides(team) {
				return "Match ball"
			}
			warning = "Game ball"
		}
	}
	return warning
}

func (s *standing) closingCall() []string {
	winner, games := s.matchWinner(), s.games()
	switch {
	case s.playedOut() != mark.NoTeam && s.whole():
		tally := inWords(games.Of(winner)) + " games to " + inWords(games.Of(winner.Other()))
		if games.Of(winner) == 1 {
			tally = "one game to love"
		}
		return []string{spoken(s.state.Score, winner), "Match to " + s.team(winner) + ", " + tally}
	case s.playedOut() != mark.NoTeam:
		return []string{spoken(s.state.Score, winner), "Match to " + s.team(winner)}
	case winner != mark.NoTeam:
		return []string{"Match to " + s.team(winner)}
	case s.gameWinner() == mark.NoTeam:
		return []string{"The match is over"}
	}
	return []string{spoken(s.state.Score, s.gameWinner()), "Game to " + s.team(s.gameWinner())}
}

// spoken returns a score in words, with one team's first.
func spoken(score mark.Score, first mark.Team) string {
	second := inWords(score.Of(first.Other()))
	if score.A == score.B {
		second = "all"
	}
	return capital(inWords(score.Of(first))) + "–" + second
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

var (
	units = strings.Fields("love one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens  = strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
)

func inWords(n int) string {
	switch {
	case n < 20:
		return units[n]
	case n < 100 && n%10 == 0:
		return tens[n/10]
	case n < 100:
		return tens[n/10] + "-" + units[n%10]
	case n%100 == 0:
		return inWords(n/100) + " hundred"
	}
	return inWords(n/100) + " hundred and " + inWords(n%100)
}
