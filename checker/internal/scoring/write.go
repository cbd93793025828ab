package scoring

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// write judges a proposed mark against the state alone. With nothing after it
// to go on, it never guesses what was meant: it lists each rule that is broken.
func (t *turn) write(w *grammar.Write) (refusals finding.List) {
	t.learn(&w.Who, w.Team)
	now := t.Top
	row, sure := now.Writer(w)
	written := mark.Mark{Row: row, Value: w.Value, Col: w.Col}
	switch {
	case !sure && now.Roster.Identify(&w.Who, w.Team) == mark.NoRow:
		refusals.Add(now.Roster.Stranger(&w.Who))
	case !sure:
		refusals.Add(t.speaker().WrongTeam(w))
	case !w.Value.IsServe():
		refusals = t.confirm(written)
	case now.Over():
		refusals.Add(t.speaker().AfterGame(&now.State))
	default:
		refusals = t.serve(written)
	}
	for _, f := range refusals {
		f.Cell = written
		if f.Repair == nil && !now.Over() {
			f.Repair = t.eitherServe(now.State.Serve(now.State.In()))
		}
	}
	return refusals
}

// learn gives a new name to a player who has none: the server, if possible.
func (t *turn) learn(who *grammar.Who, team mark.Team) {
	after := t.Top.Match
	players := &after.Roster
	team = cmp.Or(who.Row.Team(), team)
	if who.Name == "" || team == mark.NoTeam {
		return
	}
	if players.Vacancy(team) == mark.NoRow || players.Candidates(who.Name) != nil {
		return
	}
	for _, row := range []mark.Row{who.Row, after.State.Server, players.Vacancy(team)} {
		if row.Team() == team && players.Has(row) && players.Of(row) == "" {
			players.Set(row, who.Name)
			t.attach(after, &grammar.Roster{Row: row, Names: []grammar.Who{{Name: who.Name}}})
			return
		}
	}
}

// nearestServe returns the legal serve that takes every free choice as it was written.
func (t *turn) nearestServe(written mark.Mark) mark.Mark {
	state := &t.Top.State
	due := state.Serve(state.In())
	if row := cmp.Or(written.Row, due.Row); row.Player() != 0 && state.MayServe(row) {
		due.Row = row
	} else if first := row.Team().First(); row.Team() != state.In() && state.MayServe(first) {
		due.Row = first
	}
	box := state.Box
	if state.FreeBox {
		box = written.Value.Box()
	}
	due.Value, due.Col = box.Serve(written.Value.Lost()), state.Score.Of(due.Row.Team())
	return due
}

func (t *turn) serve(written mark.Mark) (refusals finding.List) {
	state, due := &t.Top.State, t.nearestServe(written)
	fields := search.Diff(written, due)
	if fields == 0 {
		return t.play(due, &grammar.Rally{})
	}
	repair := t.writeInstead(due)
	if team := written.Row.Team(); team != due.Row.Team() {
		// The other team has its own column, and would choose its box.
		refusals.Add(t.speaker().WrongServer(state, written.Row, due.Row))
		repair = t.eitherServe(due)
		due = mark.Mark{Row: written.Row, Value: written.Value, Col: state.Score.Of(team)}
		fields = search.Diff(written, due)
	}
	for field := search.Player; field <= search.Column; field <<= 1 {
		if fields&field != 0 {
			refusals.Add(t.speaker().Miswritten(state, written, due, field))
		}
	}
	for _, f := range refusals {
		f.Repair = repair
	}
	return refusals
}

func (t *turn) quoted(m mark.Mark) string { return words.Quote(t.speaker().Write(m).String()) }

func (t *turn) writeInstead(due mark.Mark) *finding.Repair {
	return &finding.Repair{Text: "write " + t.quoted(due)}
}

// eitherServe says what to write for a serve whose rally's winner is not known.
func (t *turn) eitherServe(due mark.Mark) *finding.Repair {
	won, lost := due, due
	won.Value, lost.Value = due.Value.Box().Serve(false), due.Value.Box().Serve(true)
	return &finding.Repair{Text: "write " + t.quoted(won) + ", or " + t.quoted(lost) + " if the rally is lost"}
}

// confirm accepts the X or lone slash that the last serve brought with it.
func (t *turn) confirm(written mark.Mark) finding.List {
	now := t.Top
	due := now.Engine.Tolerated(&now.State)
	switch isDue := due.Value == written.Value && now.confirmable; {
	case !isDue && written.Value == mark.X:
		return refuseIf(t.speaker().StrayX(&now.State, written))
	case !isDue:
		return refuse(finding.ExtraMark, finding.RuleLoneSlash,
			"no lone / is due: it is only for the partner who had no serve, just after a hardball game's opening hand")
	}
	if fields := search.Diff(written, due); fields != 0 {
		f := t.speaker().Miswritten(&now.State, written, due, fields)
		f.Repair = t.writeInstead(due)
		return refuseIf(f)
	}
	if now.unlogged.Value != mark.Blank {
		t.Marks = append(t.Marks, now.unlogged)
		t.logOwed()
	}
	t.amend().confirmable = false
	return nil
}
