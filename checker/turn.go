package checker

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A turn is a copy of a Scorer on which statements are tried, and what they
// have added so far. It keeps step with resolveUndo: a statement that isStep
// pushes a frame, and any other amends the last one.
type turn struct {
	Scorer
	winner mark.Team
	marks  []mark.Mark
	log    []grammar.Statement
}

// apply returns the reasons for refusing a statement, or nil once it is applied.
func (t *turn) apply(statement grammar.Statement) []Finding {
	if f := t.dispatch(statement); f != nil {
		for i := range f {
			f[i].Span = cmp.Or(f[i].Span, statement.Extent())
		}
		return f
	}
	return nil
}

func refuse(code Code, rule Rule, format string, args ...any) []Finding {
	return []Finding{finding(code, rule, format, args...)}
}

func refuseIf(f *Finding) []Finding {
	if f == nil {
		return nil
	}
	return []Finding{*f}
}

func (t *turn) dispatch(statement grammar.Statement) []Finding {
	switch s := statement.(type) {
	case *grammar.Write:
		return t.write(s)
	case *grammar.Game:
		return t.nextGame(s)
	case *grammar.Roster:
		return t.list(s)
	case *grammar.Setting:
		return t.set(s)
	case *grammar.Result:
		return refuseIf(t.top.judgeResult(s, t.Match().Games, nil))
	case *grammar.Unreadable:
		return refuse(Syntax, "", "%s", s.Reason)
	case *grammar.Grid:
		return refuse(BadEvent, "", "a grid cannot be proposed; give one mark at a time")
	case *grammar.Event:
		switch s.Kind {
		case grammar.Undo:
			return t.undo(s)
		case grammar.Redo:
			return t.redo(s)
		case grammar.Winner:
			return refuseIf(t.top.judgeWinner(s, t.Match().Games, true))
		}
	case *grammar.At:
		t.learn(&s.Server, s.Lead)
	}

	item, stranger, ok := t.top.item(statement)
	switch {
	case stranger != nil:
		return []Finding{t.top.stranger(stranger)}
	case !ok:
		return nil
	case item.Kind == search.Rally:
		return t.rally(statement.(*grammar.Rally), item.Winner)
	case item.Kind == search.Event:
		return t.event(statement, item.Event)
	case !search.Holds(&item, &t.top.engine, &t.top.state):
		return []Finding{t.top.misstated(statement, &t.top.state)}
	}
	return nil
}

// step makes a new step, which is logged as the statements given.
func (t *turn) step(after standing, cause grammar.Statement, log ...grammar.Statement) *frame {
	t.logOwed()
	f := t.push(after, cause)
	f.step.Log, t.log, t.undone = log, append(t.log, log...), nil
	return f
}

// attach adds a statement to the last step.
func (t *turn) attach(after standing, statement grammar.Statement) {
	t.logOwed()
	f := t.amend()
	f.standing, f.step.Position = after, after.position()
	f.step.Log, t.log = append(f.step.Log, statement), append(t.log, statement)
	f.step.Call = after.call(f.cause)
}

// logOwed writes the X or slash that a resumed log stopped short of.
func (t *turn) logOwed() {
	if owed := t.top.unlogged; owed.Value != mark.Blank {
		f, w := t.amend(), t.top.write(owed)
		f.unlogged, f.step.Log, t.log = mark.Mark{}, append(f.step.Log, w), append(t.log, w)
		f.step.Marks = append(f.step.Marks, owed)
	}
}

func (t *turn) rally(r *grammar.Rally, winner mark.Team) []Finding {
	if winner == mark.NoTeam {
		return refuse(BadEvent, rulePoint, "a rally is won by A or by B")
	}
	if t.top.engine.Over(&t.top.state) {
		return []Finding{t.top.afterGame(&t.top.state)}
	}
	return t.play(t.top.state.Serve(winner), &grammar.Rally{Winner: grammar.Who{Row: winner.Row()}, Awarded: r.Awarded})
}

// play records a legal serve, with the mark that goes with it.
func (t *turn) play(serve mark.Mark, cause *grammar.Rally) []Finding {
	after := t.top.standing
	after.state = after.engine.Play(after.state, serve)
	if after.state.Score.Of(serve.Winner()) > grammar.MaxColumn {
		return refuse(BadEvent, "", "the score would pass the limit of %d", grammar.MaxColumn)
	}
	marks := []mark.Mark{serve}
	if owed := after.state.Owed(); owed.Value != mark.Blank {
		marks = append(marks, owed)
	}
	log := []grammar.Statement{cause}
	if !cause.Awarded {
		log = nil
		for _, m := range marks {
			log = append(log, after.write(m))
		}
	}
	f := t.step(after, cause, log...)
	f.step.Winner, f.step.Marks, f.confirmable = serve.Winner(), marks, true
	t.winner, t.marks = serve.Winner(), append(t.marks, marks...)
	return nil
}

func (t *turn) event(statement grammar.Statement, e engine.Event) []Finding {
	needsTeam := e.Kind != engine.Let && e.Kind != engine.NoLet && e.Kind != engine.SetSide && e.Kind != engine.SwapServer
	if needsTeam && e.Row == mark.NoRow || e.Box > mark.Left || e.Kind == engine.SetSide && e.Box == mark.NoBox {
		return refuse(BadEvent, "", "this event needs a team, A or B, or a box, R or L")
	}
	before, after := &t.top.standing, t.top.standing
	var why engine.Refusal
	if after.state, why = after.engine.Step(after.state, e); why != "" {
		return []Finding{before.refused(statement, &before.state, why)}
	}
	if max(after.state.Score.A, after.state.Score.B) > grammar.MaxColumn {
		return refuse(BadEvent, "", "the score would pass the limit of %d", grammar.MaxColumn)
	}
	if e.Kind == engine.Stop {
		if f := after.concede(statement.(*grammar.Event), e.Row.Team()); f != nil || before.matchWinner() != mark.NoTeam {
			return refuseIf(f)
		}
	}
	if after != *before || e.Kind == engine.Let || e.Kind == engine.NoLet {
		t.step(after, statement, after.plainly(statement, e.Row))
	}
	return nil
}

// plainly returns an event with its player or team named as a log names them.
func (s *standing) plainly(statement grammar.Statement, row mark.Row) grammar.Statement {
	switch st := statement.(type) {
	case *grammar.At:
		return &grammar.At{Score: st.Score, Lead: row.Team(), Server: s.who(row), Box: st.Box, Opening: st.Opening}
	case *grammar.Event:
		if st.Kind != grammar.FirstServer {
			row = row.Team().Row()
		}
		return &grammar.Event{Kind: st.Kind, Who: s.who(row), Box: st.Box}
	}
	return statement
}

func (t *turn) nextGame(g *grammar.Game) []Finding {
	now := &t.top.standing
	switch {
	case !g.Next && g.Number == now.game && now.state.Last == engine.Unplayed:
		return nil
	case t.top.below == nil && !now.started() && 1 <= g.Number && g.Number <= now.rules.BestOf:
		after := *now // a match may be taken up at any game
		after.game = 0
		after.startGame(g.Number, bothTeams)
		t.attach(after, g)
		return nil
	case now.matchWinner() != mark.NoTeam:
		return refuse(AfterGame, ruleGame, "there is no next game: %s", now.ending())
	case now.gameWinner() == mark.NoTeam:
		return refuse(Unfinished, ruleGame, `game %d is not over; play it out, or award it with "game to A" or "game to B"`, now.game)
	case !g.Next && g.Number != now.game+1:
		return refuse(WrongScore, ruleGame, "this is called game %d, but it follows game %d", g.Number, now.game)
	}
	after := *now
	after.startGame(now.game+1, bothTeams)
	t.step(after, g, &grammar.Game{Number: after.game})
	return nil
}
