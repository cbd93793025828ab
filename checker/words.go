package checker

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file words the faults that a check and a Scorer have in common. They
// come without a place, which only the caller knows.

func finding(code Code, rule Rule, format string, args ...any) Finding {
	return Finding{Code: code, Rule: rule, Message: fmt.Sprintf(format, args...)}
}

func quote(text string) string {
	if runes := []rune(text); len(runes) > 64 {
		text = string(runes[:63]) + "…"
	}
	return `"` + text + `"`
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func dashed(score mark.Score) string { return fmt.Sprintf("%d-%d", score.A, score.B) }

// labelled returns "B 3-1 A".
func labelled(score mark.Score, first mark.Team) string {
	return fmt.Sprintf("%s %d-%d %s", first, score.Of(first), score.Of(first.Other()), first.Other())
}

func side(box mark.Box) string { return [...]string{mark.Right: "right", mark.Left: "left"}[box] }

// name returns what to call a player, or a team, in a message.
func (s *standing) name(row mark.Row) string {
	if row.Player() == 0 {
		return row.String()
	}
	return s.roster.Name(row)
}

// write returns a mark as a line of a log.
func (s *standing) write(m mark.Mark) *grammar.Write {
	w := &grammar.Write{Value: m.Value, Team: m.Row.Team(), Col: m.Col}
	if m.Value != mark.X {
		w.Who = s.who(m.Row)
	}
	return w
}

// mark returns "Beth's R/" or "A's X".
func (s *standing) mark(m mark.Mark) string {
	if m.Value == mark.X {
		m.Row = m.Row.Team().Row()
	}
	if m.Row == mark.NoRow {
		return "this " + m.Value.String()
	}
	return s.name(m.Row) + "'s " + m.Value.String()
}

// situation gives the score and says who is due.
func (s *standing) situation(state *engine.State) string {
	if winner := s.engine.Winner(state.Score); winner != mark.NoTeam {
		return fmt.Sprintf("at %s: the game is won", labelled(state.Score, winner))
	}
	at := "at " + labelled(state.Score, state.In())
	switch {
	case state.Stopped:
		return at + ": the match is over"
	case s.engine.Hands == 1:
	case state.Opening:
		at += ", opening hand"
	default:
		at += [...]string{", first hand", ", second hand"}[state.Hand]
	}
	from := "the " + side(state.Box)
	if state.FreeBox {
		from = "either box"
	}
	return fmt.Sprintf("%s: %s is due from %s, in column %d", at, s.due(state), from, state.Score.Of(state.In()))
}

// due names whoever may serve next.
func (s *standing) due(state *engine.State) string {
	var names []string
	for row := mark.A1; row <= mark.B2; row++ {
		if state.MayServe(row) {
			names = append(names, s.name(row))
		}
	}
	if len(names) == 4 {
		return "any player"
	}
	return strings.Join(names, " or ")
}

// ending says how the game or the match has ended.
func (s *standing) ending() string {
	switch games := s.games(); {
	case s.playedOut() != mark.NoTeam && s.whole():
		return fmt.Sprintf("%s has won the match, %d-%d in games", s.playedOut(), games.Of(s.playedOut()), games.Of(s.playedOut().Other()))
	case s.matchWinner() != mark.NoTeam:
		return fmt.Sprintf("the match has gone to %s", s.matchWinner())
	case s.gameWinner() != mark.NoTeam:
		return fmt.Sprintf("%s has won the game, %d-%d", s.gameWinner(), s.state.Score.Of(s.gameWinner()), s.state.Score.Of(s.gameWinner().Other()))
	}
	return "the match has ended"
}

// afterGame blames play in a state where the game is over.
func (s *standing) afterGame(state *engine.State) Finding {
	then := *s
	then.state = *state
	f := finding(AfterGame, ruleGame, "play goes on, but %s", then.ending())
	if winner := then.gameWinner(); winner != mark.NoTeam && s.rules.WinBy == 1 && state.Score.Of(winner.Other()) == s.rules.Points-1 {
		f.Message += `; if it was played to two clear points, put "win by: 2" at the top`
	} else if winner != mark.NoTeam && then.matchWinner() == mark.NoTeam {
		f.Message += fmt.Sprintf(`; if this is the next game, start it with "game %d"`, s.game+1)
	}
	return f
}

// miswritten blames one field of a mark that was written in a state.
func (s *standing) miswritten(state *engine.State, written, due mark.Mark, field search.Fields) Finding {
	team := due.Row.Team()
	switch {
	case due.Value == mark.X && field&search.Player != 0:
		return finding(BadX, ruleX, "the X is given to %s, but %s won that point, so it belongs in %s's column %d", team.Other(), team, team, due.Col)
	case due.Value == mark.X:
		return finding(WrongColumn, ruleX, "the X is in column %d, but that point took %s to %d, so it belongs in column %[3]d", written.Col, team, due.Col)
	case due.Value == mark.Slash && field&search.Player != 0:
		return finding(WrongServer, ruleLoneSlash, "the lone / is given to %s, but it belongs to %s, who had no serve in the opening hand", s.name(written.Row), s.name(due.Row))
	case due.Value == mark.Slash:
		return finding(WrongColumn, ruleLoneSlash, "the lone / is in column %d, but the opening hand ended in column %d", written.Col, due.Col)
	case field == search.Player:
		return s.wrongServer(state, written.Row, due.Row)
	case field == search.Column:
		return finding(WrongColumn, ruleColumn, "%s is in column %d, but %s had %s, so it belongs in column %d", s.mark(written), written.Col, team, count(due.Col, "point"), due.Col)
	case field == search.Slash && due.Value.Lost():
		return finding(WrongSlash, ruleSlash, "%s has no slash, but the marks after it show that %s lost the rally", s.mark(written), team)
	case field == search.Slash:
		return finding(WrongSlash, ruleSlash, "%s has a slash, but the marks after it show that %s won the rally", s.mark(written), team)
	case written.Value == mark.Slash:
		return finding(MissingMark, ruleColumn, "%s has no box; a lost serve is written R/ or L/", s.mark(written))
	case state.FreeBox:
		return finding(NonAlternating, ruleBoxes, "%s is followed by another serve from the %s, but boxes alternate while %s is in", s.mark(written), side(written.Value.Box()), team)
	}
	return finding(NonAlternating, ruleBoxes, "%s serves from the %s, but boxes alternate while %s is in, so the %s is due", s.name(due.Row), side(written.Value.Box()), team, side(due.Value.Box()))
}

// wrongServer blames a serve by the wrong player, as specifically as it can.
func (s *standing) wrongServer(state *engine.State, server, due mark.Row) Finding {
	in, turns := due.Team(), ruleTwoHands
	if s.engine.Hands == 1 {
		turns = ruleOrder
	}
	who, instead := s.name(server), s.name(due)
	switch ownTeam := server.Team() == in; {
	case server == in.Row():
		return finding(WrongServer, ruleColumn, "a serve is written in the server's own row, and %s is serving", instead)
	case state.PartnerDue() && !ownTeam:
		return finding(SkippedPartner, ruleTwoHands, "%s has not served, so %s is not out yet", instead, in)
	case state.PartnerDue():
		return finding(SkippedPartner, ruleTwoHands, "%s serves on after losing the first hand, but the second hand is %s's", who, instead)
	case state.Last == engine.OpeningOver && !ownTeam && (server == state.Owed().Row || server.Player() == 0),
		state.Opening && state.Last != engine.Unplayed && ownTeam && s.engine.Hands > 1:
		return finding(OpeningHand, ruleOpeningHand, "%s serves in the opening hand, but the team that opens has one hand only; %s is due", who, instead)
	case state.Last == engine.Held:
		return finding(WrongServer, turns, "%s serves, but %s won the last rally and keeps the serve", who, instead)
	case ownTeam:
		return finding(WrongServer, ruleOrder, "%s serves for %s, but in this game's serving order it is %s's turn", who, in, instead)
	case state.Last == engine.Unplayed:
		return finding(WrongServer, ruleGame, "%s serves first, but %s opens this game", who, instead)
	}
	return finding(WrongServer, turns, "%s serves, but %s is out and %s is due", who, in.Other(), instead)
}

// strayX blames an X, given the state after the rally that it claims.
func (s *standing) strayX(state *engine.State, x mark.Mark) Finding {
	why := "no rally has been played yet"
	switch {
	case s.engine.Hands == 1:
		why = fmt.Sprintf("a %s sheet has no Xs, since every lost rally is a hand-out", s.rules.Set)
	case state == nil:
		why = fmt.Sprintf("%s never won a point that took it to %d", x.Row.Team(), x.Col)
	case state.Last == engine.Held:
		why = fmt.Sprintf("%s won that rally on its own serve", state.In())
	case state.Last == engine.HandOut:
		why = "that rally was a hand-out, which gets no X"
	case state.Last == engine.OpeningOver:
		why = "that rally ended the opening hand, which is a hand-out and gets no X"
	case state.Last == engine.SecondHand:
		why = "that rally has its X already"
	}
	return finding(BadX, ruleX, "%s in column %d does not belong: %s", s.mark(x), x.Col, why)
}

func (s *standing) missingX(state *engine.State) Finding {
	x := state.Owed()
	f := finding(MissingX, ruleX, "%s won a point while %s was still to serve, so an X belongs in %s's column %d", x.Row, s.name(state.Server), x.Row, x.Col)
	f.Cell = x
	return f
}

// refused blames an event that the engine would not apply.
func (s *standing) refused(statement grammar.Statement, state *engine.State, why engine.Refusal) (f Finding) {
	switch why {
	case engine.GameOver:
		f = s.afterGame(state)
	case engine.OtherWinner:
		winner := s.engine.Winner(state.Score)
		f = finding(WrongScore, ruleGame, "this gives the game to %s, but %s has won it", winner.Other(), winner)
	case engine.WinnersOpen:
		f = finding(WrongServer, ruleGame, "%s won the last game, and so opens this one", s.name(state.Server))
	default:
		f = finding(BadEvent, "", "%s cannot apply: %s", quote(statement.String()), why)
	}
	f.Span, f.State = statement.Extent(), s.situation(state)
	return f
}

// misstated blames a claim that does not hold.
func (s *standing) misstated(statement grammar.Statement, state *engine.State) (f Finding) {
	switch claim := statement.(type) {
	case *grammar.Score:
		f = finding(WrongScore, rulePoint, "the score is given as %s, but the marks make it %s", labelled(claim.Points, mark.A), labelled(state.Score, mark.A))
		if team := claim.Only; team != mark.NoTeam {
			f = finding(WrongScore, rulePoint, "%s's score is given as %d, but the rallies make it %d", team, claim.Points.Of(team), state.Score.Of(team))
		}
	case *grammar.NextServer:
		due := "the game is over"
		if !s.engine.Over(state) {
			next := state.Serve(state.In())
			due = "it is " + strings.TrimPrefix((&grammar.NextServer{Who: s.who(next.Row), Box: state.Box, Team: state.In(), Col: next.Col, HasCol: true}).String(), "next server ")
		}
		f = finding(WrongScore, ruleTwoHands, "the next server is given as %s, but %s", strings.TrimPrefix(claim.String(), "next server "), due)
	default:
		f = s.missingX(state)
	}
	f.Span, f.State = statement.Extent(), s.situation(state)
	return f
}

// wrongTeam blames a write whose player and team disagree.
func (s *standing) wrongTeam(w *grammar.Write) Finding {
	row := s.identify(&w.Who, w.Team)
	f := finding(UnknownPlayer, "", "%s plays for %s, but this mark is in %s's column", s.name(row), row.Team(), w.Team)
	if w.Value == mark.X {
		f = finding(BadX, ruleX, "this X is given to %s, but written in %s's column", row.Team(), w.Team)
	}
	f.Span = w.Who.Span
	return f
}
