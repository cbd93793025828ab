package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// marksOf returns the marks of the game in progress.
func marksOf(s *checker.Scorer) []mark.Mark {
	games := s.Match().Games
	return games[len(games)-1].Marks
}

// showing starts an exercise whose sheet is a Scorer's match so far.
func showing(s *checker.Scorer, layout convert.Layout, rule checker.Rule) *Exercise {
	text, err := convert.Text(s, layout)
	switch {
	case err != nil && layout == convert.Log:
		return nil
	case err != nil: // a real match may have what only a log can show
		return showing(s, convert.Log, rule)
	}
	e := &Exercise{Sheet: text, Match: s.Match(), Marks: marksOf(s), Grid: layout == convert.Grid}
	e.cite(rule)
	return e
}

// markedLayout returns the layout for exercises about marks. A vertical sheet does not suit them,
// since it has no slashes to write and its last entry gives the next serve away.
func (d *Drill) markedLayout() convert.Layout {
	if d.Layout == convert.Vertical {
		return convert.Log
	}
	return d.Layout
}

func (e *Exercise) cite(rule checker.Rule) { e.Rule, e.Why = rule, ruleText(rule) }

func ruleText(rule checker.Rule) string {
	entry, _ := manual.Find(string(rule))
	return fmt.Sprintf("Rule %s: %s", rule, entry.Text)
}

// ask sets a write, next or call exercise.
func (d *Drill) ask(rng *rand.Rand, t topic) *Exercise {
	s, ok := d.scene(rng, t.situation)
	if !ok {
		return nil
	}
	if d.From != nil && t.kind != Next && len(marksOf(&s.before)) == 0 {
		return nil
	}
	winner := s.after.Last().Winner
	switch {
	case t.kind == Next:
		if t.situation.let {
			s.after.Let()
		}
		return d.askNext(&s.after, t.situation.nextRule)
	case t.situation.let && t.kind == Call:
		return d.askCall(s.after, "The next rally ends in a let.", (*checker.Scorer).Let, t.situation.rule)
	case t.situation.let:
		s.before = s.after
		s.before.Let()
		winner = mark.A + mark.Team(rng.IntN(2))
	}

	match := s.before.Match()
	news := fmt.Sprintf("The next rally goes to %s.", wording.TeamName(&match, winner))
	play := func(scorer *checker.Scorer) checker.Step { return scorer.Rally(winner) }
	if t.situation.stroke {
		news = fmt.Sprintf("The next rally ends in a stroke to %s.", wording.TeamName(&match, winner))
		play = func(scorer *checker.Scorer) checker.Step { return scorer.Stroke(winner) }
	}
	now := s.before.Last().Position
	if len(marksOf(&s.before)) == 0 {
		news = fmt.Sprintf("%s opens the game. %s", match.Players.Name(now.Server), news)
	}
	if t.kind == Write {
		return d.askWrite(s.before, news, winner, t.situation.rule)
	}
	if now.FreeBox { // the call depends on it
		news = fmt.Sprintf("%s %s served it from the right.", news, match.Players.Name(now.Server))
	}
	return d.askCall(s.before, news, play, t.situation.rule)
}

func (d *Drill) askWrite(before checker.Scorer, news string, winner mark.Team, rule checker.Rule) *Exercise {
	e, after := showing(&before, d.markedLayout(), rule), before
	step := after.Rally(winner)
	if e == nil || !step.Accepted {
		return nil
	}
	e.Prompt, e.Answer = news+" What do you write?", wording.Marks(e.Match.Players, step.Marks, "\n")
	e.Solution, e.Stress = marksOf(&after), step.Marks
	e.judge = func(answer string) Verdict { return judgeMarks(before, step, answer) }
	return e
}

func (d *Drill) askNext(now *checker.Scorer, rule checker.Rule) *Exercise {
	e, p := showing(now, d.markedLayout(), rule), now.Last().Position
	if e == nil || p.Status != checker.Playing {
		return nil
	}
	serve := mark.Mark{Row: p.Server, Value: p.Box.Serve(false), Col: p.Score.Of(p.Server.Team())}
	e.Prompt, e.Answer = "Who serves next, from which box, and in which column?", wording.Marks(e.Match.Players, []mark.Mark{serve}, "")
	if isLet(now.Last()) {
		e.Prompt = "There has just been a let. " + e.Prompt
	}
	if p.FreeBox {
		e.Why = "Either box is right on coming in. " + e.Why
	}
	e.Solution, e.Stress = append(slices.Clone(e.Marks), serve), []mark.Mark{serve}
	scorer := *now
	e.judge = func(answer string) Verdict { return judgeServer(scorer, answer) }
	return e
}

func isLet(step checker.Step) bool {
	return slices.ContainsFunc(step.Log, func(s grammar.Statement) bool { return s.String() == string(grammar.Let) })
}

func (d *Drill) askCall(before checker.Scorer, news string, play func(*checker.Scorer) checker.Step, rule checker.Rule) *Exercise {
	e, after := showing(&before, d.Layout, rule), before
	step := play(&after)
	if e == nil || !step.Accepted {
		return nil
	}
	if games := before.Last().Position.Games; games != (mark.Score{}) {
		news = fmt.Sprintf("In games it is %s, best of %d. %s", wording.Labelled(&e.Match, games), d.Rules.BestOf, news)
	}
	e.Prompt, e.Answer = news+" What do you call?", step.Call
	e.Why = "Call any decision, the score with the server's first, any change of server, " +
		"game or match ball, the server and the box. " + e.Why
	e.Solution, e.Stress = marksOf(&after), step.Marks
	e.judge = func(answer string) Verdict { return judgeCall(before.Last().Position, step, &e.Match, answer) }
	return e
}
