package phrase

import (
	"fmt"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// AfterGame blames play in a state where the game is over.
func (s Speaker) AfterGame(state *engine.State) *finding.Finding {
	then := *s.Match
	then.State = *state
	f := finding.New(finding.AfterGame, finding.RuleGame, "play goes on, but %s", then.Outcome())
	winner := then.GameWinner()
	isSuddenDeath := s.Rules.WinBy == 1 && s.Rules.Setting == ""
	if winner != mark.NoTeam && isSuddenDeath && state.Score.Of(winner.Other()) == s.Rules.Points-1 {
		f.Message += `; if it was played to two clear points, put "win by: 2" at the top`
	} else if winner != mark.NoTeam && then.Winner() == mark.NoTeam {
		f.Message += fmt.Sprintf(`; if this is the next game, start it with "game %d"`, s.Game+1)
	}
	return f
}

// Miswritten blames one field of a mark that was written in a state.
func (s Speaker) Miswritten(state *engine.State, written, due mark.Mark, field search.Fields) *finding.Finding {
	team := due.Row.Team()
	switch {
	case due.Value == mark.X && field&search.Player != 0:
		const format = "the X is given to %s, but %s won that point, so it belongs in their column %d"
		return finding.New(finding.BadX, finding.RuleX, format, s.Side(team.Other()), s.Side(team), due.Col)
	case due.Value == mark.X:
		const format = "the X is in column %d, but that point took %s to %d, so it belongs in column %[3]d"
		return finding.New(finding.WrongColumn, finding.RuleX, format, written.Col, s.Side(team), due.Col)
	case due.Value == mark.Slash && field&search.Player != 0:
		const format = "the lone / is given to %s, but it belongs to %s, who had no serve in the opening hand"
		return finding.New(finding.WrongServer, finding.RuleLoneSlash, format, s.Name(written.Row), s.Name(due.Row))
	case due.Value == mark.Slash:
		const format = "the lone / is in column %d, but the opening hand ended in column %d"
		return finding.New(finding.WrongColumn, finding.RuleLoneSlash, format, written.Col, due.Col)
	case field == search.Player:
		return s.WrongServer(state, written.Row, due.Row)
	case field == search.Column && s.IsVertical:
		const format = "%s has the wrong score: %s had %s, so the entry is %d%s"
		points := words.Count(due.Col, "point")
		return finding.New(finding.WrongColumn, finding.RuleColumn, format, s.Mark(written), s.Side(team), points, due.Col, due.Value.Box())
	case field == search.Column:
		const format = "%s is in column %d, but %s had %s, so it belongs in column %d"
		points := words.Count(due.Col, "point")
		return finding.New(finding.WrongColumn, finding.RuleColumn, format, s.Mark(written), written.Col, s.Side(team), points, due.Col)
	case field == search.Slash && due.Value.Lost():
		const format = "%s has no slash, but the marks after it read as if %s lost the rally"
		return finding.New(finding.WrongSlash, finding.RuleSlash, format, s.Mark(written), s.Side(team))
	case field == search.Slash:
		const format = "%s has a slash, but the marks after it read as if %s won the rally"
		return finding.New(finding.WrongSlash, finding.RuleSlash, format, s.Mark(written), s.Side(team))
	case written.Value == mark.Slash:
		return finding.New(finding.MissingMark, finding.RuleColumn, "%s has no box; a lost serve is written R/ or L/", s.Mark(written))
	case state.FreeBox:
		const format = "%s is followed by another serve from the %s, but boxes alternate until the hand-out"
		return finding.New(finding.NonAlternating, finding.RuleBoxes, format, s.Mark(written), words.Side(written.Value.Box()))
	}
	const format = "%s serves from the %s, but boxes alternate until the hand-out, so the %s is due"
	used, other := words.Side(written.Value.Box()), words.Side(due.Value.Box())
	return finding.New(finding.NonAlternating, finding.RuleBoxes, format, s.Name(due.Row), used, other)
}

// WrongServer blames a serve by the wrong player, as specifically as it can.
func (s Speaker) WrongServer(state *engine.State, server, due mark.Row) *finding.Finding {
	in, turns := due.Team(), s.ruleOfTurns()
	who, instead := s.Name(server), s.Name(due)
	ownTeam := server.Team() == in
	// The opening team's second player may serve where the hand should have passed, or before it has.
	servesAfterOpening := state.Last == engine.OpeningOver && !ownTeam
	servesInOpening := state.Opening && state.Last != engine.Unplayed && ownTeam
	switch {
	case server == in.Row():
		const format = "a serve is written in the server's own row, and %s is serving"
		return finding.New(finding.WrongServer, finding.RuleColumn, format, instead)
	case state.PartnerDue() && s.IsFromApp:
		const format = "only one hand has been lost, so the serve stays with %s"
		return finding.New(finding.SkippedPartner, finding.RuleTwoHands, format, s.Side(in))
	case state.PartnerDue() && !ownTeam:
		const format = "%s has not served, so the serve stays with %s"
		return finding.New(finding.SkippedPartner, finding.RuleTwoHands, format, instead, s.Side(in))
	case state.PartnerDue():
		const format = "%s serves on after losing the first hand, but the second hand is %s's"
		return finding.New(finding.SkippedPartner, finding.RuleTwoHands, format, who, instead)
	case servesAfterOpening && (server == state.Owed().Row || server.Player() == 0), servesInOpening && s.Engine.Hands > 1:
		const format = "%s serves in the opening hand, but the team that opens has one hand only; %s is due"
		return finding.New(finding.OpeningHand, finding.RuleOpeningHand, format, who, instead)
	case state.Last == engine.Held:
		return finding.New(finding.WrongServer, turns, "%s serves, but %s won the last rally and keeps the serve", who, instead)
	case ownTeam:
		const format = "%s serves, but it is %s's turn in this game's serving order"
		return finding.New(finding.WrongServer, finding.RuleOrder, format, who, instead)
	case state.Last == engine.Unplayed:
		return finding.New(finding.WrongServer, finding.RuleGame, "%s serves first, but %s opens this game", who, instead)
	}
	return finding.New(finding.WrongServer, turns, "%s serves, but %s lost the serve and %s is due", who, s.Side(in.Other()), instead)
}

// StrayX blames an X, given the state after the rally that it claims.
func (s Speaker) StrayX(state *engine.State, x mark.Mark) *finding.Finding {
	why := "no rally has been played yet"
	switch {
	case s.Engine.ServerScores:
		why = "only the server scores, so the sheet has no Xs"
	case s.Engine.Hands == 1:
		why = fmt.Sprintf("a %s sheet has no Xs, since every lost rally is a hand-out", s.Rules.Set)
	case state == nil:
		why = fmt.Sprintf("%s never won a point that took it to %d", s.Side(x.Row.Team()), x.Col)
	case state.Last == engine.Held:
		why = fmt.Sprintf("%s served and won that rally", s.Side(state.In()))
	case state.Last == engine.HandOut:
		why = "that rally was a hand-out, which gets no X"
	case state.Last == engine.OpeningOver:
		why = "that rally ended the opening hand, which is a hand-out and gets no X"
	case state.Last == engine.SecondHand:
		why = "that rally has its X already"
	}
	return finding.New(finding.BadX, finding.RuleX, "%s in column %d does not belong: %s", s.Mark(x), x.Col, why)
}

// MissingX blames a state that still owes an X.
func (s Speaker) MissingX(state *engine.State) *finding.Finding {
	x := state.Owed()
	const format = "%s won a point while %s was still to serve, so an X belongs in their column %d"
	f := finding.New(finding.MissingX, finding.RuleX, format, s.Name(x.Row), s.Name(state.Server), x.Col)
	f.Cell = x
	return f
}

// Refused blames an event that the engine would not apply.
func (s Speaker) Refused(statement grammar.Statement, state *engine.State, why engine.Refusal) (f *finding.Finding) {
	switch why {
	case engine.GameOver:
		f = s.AfterGame(state)
	case engine.OtherWinner:
		winner := s.Engine.Winner(state)
		const format = "this gives the game to %s, but %s won it"
		f = finding.New(finding.WrongScore, finding.RuleGame, format, s.Side(winner.Other()), s.Side(winner))
	case engine.NoSetting:
		const format = `%s cannot apply: %s; put a line such as "setting: 1 or 3" at the top`
		f = finding.New(finding.BadEvent, finding.RuleGame, format, words.Quote(statement.String()), why)
	case engine.WinnersOpen:
		f = finding.New(finding.WrongServer, finding.RuleGame, "%s won the last game, and so opens this one", s.Name(state.Server))
	default:
		f = finding.New(finding.BadEvent, "", "%s cannot apply: %s", words.Quote(statement.String()), why)
	}
	f.Span, f.State = statement.Extent(), s.Situation(state)
	return f
}

// Misstated blames a claim that does not hold.
func (s Speaker) Misstated(statement grammar.Statement, state *engine.State) (f *finding.Finding) {
	switch claim := statement.(type) {
	case *grammar.Score:
		given, truth := s.Labelled(claim.Points, mark.A), state.Score.Dashed()
		f = finding.New(finding.WrongScore, finding.RulePoint, "the score is given as %s, but the marks make it %s", given, truth)
		if team := claim.Only; team != mark.NoTeam {
			const format = "%s's score is given as %d, but the rallies make it %d"
			f = finding.New(finding.WrongScore, finding.RulePoint, format, s.Side(team), claim.Points.Of(team), state.Score.Of(team))
		}
	case *grammar.NextServer:
		f = s.misannounced(claim, state)
	default:
		f = s.MissingX(state)
	}
	f.Span, f.State = statement.Extent(), s.Situation(state)
	return f
}

// misannounced blames a claim about the next serve.
func (s Speaker) misannounced(claim *grammar.NextServer, state *engine.State) *finding.Finding {
	given := claim.Who.String()
	if claim.Who.Name == "" {
		given = s.Name(claim.Who.Row)
	}
	if claim.Box != mark.NoBox {
		given += " from the " + words.Side(claim.Box)
	}
	if claim.HasCol && claim.Team == state.In().Other() {
		given += fmt.Sprintf(" in %s's column %d", s.Side(claim.Team), claim.Col)
	} else if claim.HasCol {
		given += " " + s.At(claim.Col)
	}
	if s.Engine.Over(state) {
		return finding.New(finding.WrongScore, finding.RuleGame, "the next server is given as %s, but the game is over", given)
	}
	const format = "the next server is given as %s, but it is %s from the %s %s"
	due := state.Serve(state.In())
	return finding.New(finding.WrongScore, s.ruleOfTurns(), format, given, s.Name(due.Row), words.Side(state.Box), s.At(due.Col))
}

// ruleOfTurns returns the rule that says whose serve it is.
func (s Speaker) ruleOfTurns() finding.Rule {
	if s.Engine.Hands == 1 {
		return finding.RuleOrder
	}
	return finding.RuleTwoHands
}

// WrongTeam blames a write whose player and team disagree.
func (s Speaker) WrongTeam(w *grammar.Write) *finding.Finding {
	row := s.Roster.Identify(&w.Who, w.Team)
	const format = `%s's mark is in %s's column; change "in %s" to "in %s"`
	f := finding.New(finding.UnknownPlayer, "", format, s.Name(row), s.Side(w.Team), w.Team, row.Team())
	if w.Value == mark.X {
		const format = "this X is given to %s, but written in %s's column"
		f = finding.New(finding.BadX, finding.RuleX, format, s.Side(row.Team()), s.Side(w.Team))
	}
	f.Span = w.Who.Span
	return f
}
