package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Call returns what the referee says in this standing, just after a statement.
func (s Speaker) Call(after grammar.Statement) string {
	decision, turn := s.decision(after)
	phrases := []string{decision}
	switch {
	case s.MayEnd():
		phrases = append(phrases, s.closingCall()...)
	case s.Rules.Calls == match.BookCalls:
		phrases = slices.Concat(phrases, s.announcement(after), s.bookCall(turn, after))
	case s.Rules.Calls == match.WorldCalls:
		phrases = slices.Concat(phrases, s.announcement(after), s.worldCall(turn, after))
	default:
		phrases = append(phrases, s.standardCall(turn, after)...)
	}
	var call strings.Builder
	for _, phrase := range phrases {
		if phrase != "" {
			call.WriteString(" " + strings.TrimSuffix(phrase, ".") + ".")
		}
	}
	return call.String()[1:]
}

// decision returns what is called before the score, and what a statement did to the serve.
func (s Speaker) decision(after grammar.Statement) (words string, turn engine.Turn) {
	switch after := after.(type) {
	case *grammar.Write:
		return "", s.State.Last
	case *grammar.Rally:
		switch to := s.team(s.Gainer(&after.Winner, &after.Conduct)); {
		case after.IsConduct:
			words = s.penalty("stroke", &after.Winner, &after.Conduct) + ", stroke to " + to
		case after.Awarded && s.Rules.Calls == match.BookCalls:
			words = "Point to " + to
		case after.Awarded:
			words = "Stroke to " + to
		}
		return words, s.State.Last
	case *grammar.Event:
		return s.event(after)
	}
	return "", engine.Held
}

// event is decision for an event.
func (s Speaker) event(e *grammar.Event) (words string, turn engine.Turn) {
	who := s.Roster.Identify(&e.Who, mark.NoTeam)
	switch {
	case e.IsConduct:
		words = s.penalty(strings.TrimSuffix(string(e.Kind), " to"), &e.Who, &e.Conduct)
	case e.Kind == grammar.SetSide, e.Kind == grammar.SwapServer:
		return "", engine.Placed
	case e.Kind == grammar.Let:
		words = "Yes let"
	case e.Kind == grammar.NoLet:
		words = "No let"
	case e.Kind == grammar.ExtraPoint:
		words = "Point to " + s.team(who.Team())
	case e.Kind == grammar.Warned:
		words = "Conduct warning " + s.Roster.Name(who)
	case e.Kind == grammar.Injury:
		words = "Injury to " + s.Roster.Name(who)
	}
	return words, engine.Held
}

// penalty returns the call for a conduct penalty, such as "Conduct stroke Beth".
func (s Speaker) penalty(what string, to *grammar.Who, conduct *grammar.Conduct) string {
	offender := cmp.Or(s.Roster.Identify(&conduct.Against, mark.NoTeam), s.Gainer(to, conduct).Other().Row())
	return "Conduct " + what + " " + s.Roster.Name(offender)
}

func (s Speaker) team(team mark.Team) string { return s.Roster.Name(team.Row()) }

var changes = [engine.OpeningOver + 1]string{engine.HandOut: "Hand-out", engine.OpeningOver: "Hand-out", engine.SecondHand: "Second hand"}

func (s Speaker) standardCall(turn engine.Turn, after grammar.Statement) []string {
	server, box := s.Name(s.State.Server)+" to serve", words.Capital(words.Side(s.State.Box))+" side"
	return []string{spoken(s.State.Score, s.State.In()), changes[turn], setBy(after), s.ball(), server, box}
}

// bookCall names the server only on coming in, and the box only when that is news.
func (s Speaker) bookCall(turn engine.Turn, after grammar.Statement) []string {
	score, box := spoken(s.State.Score, s.State.In()), words.Side(s.State.Box)
	if s.State.FreeBox {
		box = "choice"
	}
	server := s.Name(s.State.Server) + ", " + box
	switch {
	case turn.IsHandOut():
		return []string{"Side out", score, s.ball(), server}
	case turn == engine.SecondHand:
		return []string{score, "Second hand, " + box, s.ball()}
	case turn == engine.Placed || s.State.Last == engine.Unplayed || s.State.Last == engine.Placed:
		return []string{score, setBy(after), s.ball(), server}
	}
	return []string{score, setBy(after), s.ball()}
}

// worldCall names a server only in doubles, where the score does not show who it is.
func (s Speaker) worldCall(turn engine.Turn, after grammar.Statement) []string {
	var change, server string
	score := spoken(s.State.Score, s.State.In())
	if turn.IsHandOut() {
		change = "Hand out"
	}
	if s.Engine.Players > 1 && turn != engine.Held {
		server = s.Name(s.State.Server) + " to serve"
	}
	isLevelled := s.State.Score == mark.Score{A: s.Rules.Points - 1, B: s.Rules.Points - 1}
	if isLevelled && s.Rules.WinBy > 1 {
		score += fmt.Sprintf(": a player must win by %d points", s.Rules.WinBy)
	}
	return []string{change, score, server, setBy(after), s.ball()}
}

// setBy returns the call for a choice at setting, such as "Set two", or "" after any other statement.
func setBy(after grammar.Statement) string {
	if match.KindOf(after) == grammar.Choose {
		return words.Capital(after.String())
	}
	return ""
}

// ball warns that the next rally could win the game or the match.
func (s Speaker) ball() (warning string) {
	for team := mark.A; team <= mark.B; team++ {
		if s.Engine.HasGameBall(s.State, team) {
			if s.Decides(team) {
				return "Match ball"
			}
			warning = "Game ball"
		}
	}
	return warning
}

// spoken returns a score in words, with one team's first.
func spoken(score mark.Score, first mark.Team) string {
	second := words.Number(score.Of(first.Other()))
	if score.A == score.B {
		second = "all"
	}
	return words.Capital(words.Number(score.Of(first))) + "–" + second
}
