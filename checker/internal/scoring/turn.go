package scoring

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A turn is a copy of a history on which statements are tried, and what they
// have added so far. A statement that is a [match.IsStep] pushes a frame, and
// any other amends the last one.
type turn struct {
	History
	Entry
}

func refuse(code finding.Code, rule finding.Rule, format string, args ...any) finding.List {
	return finding.List{finding.New(code, rule, format, args...)}
}

func refuseIf(fault *finding.Finding) (refusals finding.List) {
	refusals.Add(fault)
	return refusals
}

func (t *turn) speaker() phrase.Speaker { return phrase.Of(&t.Top.Match) }

// apply returns the reasons for refusing a statement, or nil once it is applied.
func (t *turn) apply(statement grammar.Statement) finding.List {
	if t.IsResult && !isRemark(statement) {
		return refuse(finding.BadEvent, "", "this sheet gives only the scores of its match, so no play can be added to it")
	}
	switch s := statement.(type) {
	case *grammar.Write:
		return t.write(s)
	case *grammar.Game:
		return t.nextGame(s)
	case *grammar.Roster:
		return t.list(s)
	case *grammar.Setting:
		return t.set(s)
	case *grammar.Result, *grammar.Outcome:
		return t.judge(s)
	case *grammar.Step:
		return t.judgeStep(s)
	case *grammar.Note:
		return t.note(s)
	case *grammar.Unreadable:
		return finding.List{finding.New(finding.Syntax, "", "%s", s.Reason).At(s.At)}
	case *grammar.Grid:
		return refuse(finding.BadEvent, "", "a grid cannot be proposed; give one mark at a time")
	case *grammar.Event:
		switch s.Kind {
		case grammar.Undo:
			return t.undo(s)
		case grammar.Redo:
			return t.redo(s)
		case grammar.Winner:
			return t.judge(s)
		}
	case *grammar.At:
		server := s.Server
		if s.Hand == 2 && server.Row == mark.NoRow && s.Lead != mark.NoTeam {
			server.Row = s.Lead.First().Partner()
		}
		t.learn(&server, s.Lead)
	}
	return t.item(statement)
}

func isRemark(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Note, *grammar.Unreadable:
		return true
	}
	return false
}

func (t *turn) item(statement grammar.Statement) finding.List {
	now := &t.Top.Match
	item, stranger, ok := now.Item(statement)
	switch {
	case stranger != nil:
		return refuseIf(now.Roster.Stranger(stranger))
	case !ok:
		return nil
	case item.Kind == search.Rally:
		return t.rally(statement.(*grammar.Rally), item.Winner)
	case item.Kind == search.Event:
		return t.event(statement, item.Event)
	case !search.Holds(&item, &now.Engine, &now.State):
		return refuseIf(t.speaker().Misstated(statement, &now.State))
	case item.Kind == search.NoX:
		t.amend().confirmable = false
	}
	return nil
}

func (t *turn) note(n *grammar.Note) finding.List {
	if n.Key == grammar.NoteKey {
		t.attach(t.Top.Match, &grammar.Note{Key: n.Key, Value: n.Value})
	}
	return nil
}

// judge refuses a result or a winner that the games so far do not bear out.
func (t *turn) judge(statement grammar.Statement) finding.List {
	record := stated.Record{Match: &t.Top.Match}
	frames := t.Frames()
	for i, f := range frames {
		if i+1 == len(frames) || frames[i+1].Game != f.Game {
			record.Games = append(record.Games, stated.Game{Number: f.Game, Score: f.State.Score, Winner: f.GameWinner()})
		}
	}
	at := divide.Stated{Statement: statement, Game: len(record.Games) - 1, Headed: true}
	return stated.Read([]divide.Stated{at}, &t.Top.Match).Judge(record)
}

// step makes a new step, which is logged as the statements given.
func (t *turn) step(after match.Match, cause grammar.Statement, log ...grammar.Statement) *Frame {
	t.logOwed()
	f := t.push(after, cause)
	f.Log = log
	t.Log = append(t.Log, log...)
	t.undone = nil
	return f
}

// attach adds a statement to the last step.
func (t *turn) attach(after match.Match, statement grammar.Statement) {
	t.logOwed()
	f := t.amend()
	f.Match = after
	f.Log = append(f.Log, statement)
	t.Log = append(t.Log, statement)
}

// logOwed writes the X or slash that a resumed log stopped short of.
func (t *turn) logOwed() {
	owed := t.Top.unlogged
	if owed.Value == mark.Blank {
		return
	}
	w := t.speaker().Write(owed)
	f := t.amend()
	f.unlogged = mark.Mark{}
	f.Log = append(f.Log, w)
	f.Marks = append(f.Marks, owed)
	t.Log = append(t.Log, w)
}

func (t *turn) rally(r *grammar.Rally, winner mark.Team) finding.List {
	switch {
	case winner == mark.NoTeam:
		return refuse(finding.BadEvent, finding.RulePoint, "a rally is won by A or by B")
	case t.Top.Over():
		return refuseIf(t.speaker().AfterGame(&t.Top.State))
	}
	cause := &grammar.Rally{Winner: grammar.Who{Row: winner.Row()}, Awarded: r.Awarded, Conduct: t.plainConduct(r.Conduct)}
	serve := t.Top.State.ServeAs(r.Prefers, winner)
	if r.Awarded && serve.Value.Box() != t.Top.State.Box { // a stroke's line does not say the box
		t.apply(&grammar.Event{Kind: grammar.SetSide, Box: serve.Value.Box()})
	}
	return t.play(serve, cause)
}

func pastLastColumn(state *engine.State) finding.List {
	if max(state.Score.A, state.Score.B) > grammar.MaxColumn {
		return refuse(finding.BadEvent, "", "the score would pass the limit of %d", grammar.MaxColumn)
	}
	return nil
}

// play records a legal serve, with the mark that goes with it.
func (t *turn) play(serve mark.Mark, cause *grammar.Rally) finding.List {
	after := t.Top.Match
	after.State = after.Engine.Play(after.State, serve)
	if refusals := pastLastColumn(&after.State); refusals != nil {
		return refusals
	}
	marks := []mark.Mark{serve}
	if owed := after.State.Owed(); owed.Value != mark.Blank {
		marks = append(marks, owed)
	}
	log := []grammar.Statement{cause}
	if !cause.Awarded {
		log = nil
		for _, m := range marks {
			log = append(log, t.speaker().Write(m))
		}
	}
	f := t.step(after, cause, log...)
	f.RallyWinner, f.Marks, f.confirmable = serve.Winner(), marks, true
	t.RallyWinner = serve.Winner()
	t.Marks = append(t.Marks, marks...)
	return nil
}

func (t *turn) event(statement grammar.Statement, e engine.Event) finding.List {
	teamless := []engine.Kind{engine.Let, engine.NoLet, engine.SetSide, engine.SwapServer, engine.Choose, engine.Cede}
	lacksTeam := !slices.Contains(teamless, e.Kind) && e.Row == mark.NoRow
	lacksBox := e.Kind == engine.SetSide && e.Box == mark.NoBox
	if lacksTeam || lacksBox || e.Box > mark.Left {
		return refuse(finding.BadEvent, "", "this line needs a team (A or B) or a box (R or L)")
	}
	before, after := &t.Top.Match, t.Top.Match
	var why engine.Refusal
	after.State, why = after.Engine.Step(after.State, e)
	if why != "" {
		return refuseIf(t.speaker().Refused(statement, &before.State, why))
	}
	if refusals := pastLastColumn(&after.State); refusals != nil {
		return refusals
	}
	if e.Kind == engine.Stop {
		var fault *finding.Finding
		after, fault = before.End(statement.(*grammar.Event))
		if fault != nil || before.Winner() != mark.NoTeam {
			return refuseIf(fault)
		}
	}
	if after != *before || e.Kind == engine.Let || e.Kind == engine.NoLet {
		t.step(after, statement, t.plainly(statement, e.Row))
	}
	return nil
}

// plainly returns an event with its player or team named as a log names them.
func (t *turn) plainly(statement grammar.Statement, row mark.Row) grammar.Statement {
	switch s := statement.(type) {
	case *grammar.At:
		return &grammar.At{Score: s.Score, Lead: row.Team(), Server: t.Top.Roster.Who(row), Box: s.Box, Opening: s.Opening, Hand: s.Hand}
	case *grammar.Event:
		if s.Kind != grammar.FirstServer && s.Kind != grammar.Warned && s.Kind != grammar.Injury {
			row = row.Team().Row()
		}
		return &grammar.Event{Kind: s.Kind, Who: t.Top.Roster.Who(row), Box: s.Box, Points: s.Points, Conduct: t.plainConduct(s.Conduct)}
	}
	return statement
}

func (t *turn) plainConduct(c grammar.Conduct) grammar.Conduct {
	c.Against = t.Top.Roster.Who(t.Top.Roster.Identify(&c.Against, mark.NoTeam))
	return c
}

// nextGame takes a game's line. The first game is under way without one, and its line only numbers it.
func (t *turn) nextGame(heading *grammar.Game) finding.List {
	now := t.Top
	isUntouched := !now.headed && !now.Started() && !now.MayEnd()
	isFirstLine := isUntouched && !heading.Next
	if isFirstLine && heading.Number == now.Game {
		t.amend().headed = true
		return nil
	}
	if isFirstLine && now.isFirst() {
		after, fault := now.Afresh().Begin(heading, match.Listed)
		if fault == nil {
			t.attach(after, heading)
			t.Top.headed = true
		}
		return refuseIf(fault)
	}
	if fault := now.MayBegin(); fault != nil {
		return refuseIf(fault)
	}
	after, fault := now.Begin(heading, match.Listed)
	if fault == nil {
		t.step(after, heading, &grammar.Game{Number: after.Game}).headed = true
	}
	return refuseIf(fault)
}
