package checker

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// write judges a proposed mark against the state alone. With nothing after it
// to go on, it never guesses what was meant: it lists each rule that is broken.
func (t *turn) write(w *grammar.Write) []Finding {
	t.learn(&w.Who, w.Team)
	now := &t.top.standing
	row, sure := now.writer(w)
	written := mark.Mark{Row: row, Value: w.Value, Col: w.Col}
	var findings []Finding
	switch {
	case !sure && now.identify(&w.Who, w.Team) == mark.NoRow:
		findings = []Finding{now.stranger(&w.Who)}
	case !sure:
		findings = []Finding{now.wrongTeam(w)}
	case !w.Value.IsServe():
		findings = t.confirm(written)
	case now.engine.Over(&now.state):
		findings = []Finding{now.afterGame(&now.state)}
	default:
		findings = t.serve(written)
	}
	for i := range findings {
		findings[i].Cell = written
		if findings[i].Repair == nil && !now.engine.Over(&now.state) {
			findings[i].Repair = now.dueServe(now.state.Serve(now.state.In()), mark.NoTeam)
		}
	}
	return findings
}

// learn gives a new name to a player who has none: the server, if possible.
func (t *turn) learn(who *grammar.Who, team mark.Team) {
	now := t.top.standing
	team = cmp.Or(who.Row.Team(), team)
	if who.Name == "" || team == mark.NoTeam || now.roster.candidates(who.Name) != nil {
		return
	}
	for _, row := range []mark.Row{who.Row, now.state.Server, now.vacancy(team)} {
		if row.Team() == team && row.Player() != 0 && row.Player() <= now.engine.Players && now.roster.Of(row) == "" {
			now.roster.set(row, who.Name)
			t.attach(now, &grammar.Roster{Row: row, Names: []grammar.Who{{Name: who.Name}}})
			return
		}
	}
}

func (t *turn) serve(written mark.Mark) (findings []Finding) {
	now := &t.top.standing
	state := &now.state

	// The nearest legal serve takes every free choice as it was written.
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

	fields := search.Diff(written, due)
	if fields == 0 {
		return t.play(due, &grammar.Rally{})
	}
	repair := now.dueServe(due, due.Winner())
	if team := written.Row.Team(); team != due.Row.Team() {
		// The other team has its own column, and would choose its box.
		findings = append(findings, now.wrongServer(state, written.Row, due.Row))
		repair = now.dueServe(due, mark.NoTeam)
		due = mark.Mark{Row: written.Row, Value: written.Value, Col: state.Score.Of(team)}
		fields = search.Diff(written, due)
	}
	for field := search.Player; field <= search.Column; field <<= 1 {
		if fields&field != 0 {
			findings = append(findings, now.miswritten(state, written, due, field))
		}
	}
	for i := range findings {
		findings[i].Repair = repair
	}
	return findings
}

// dueServe says what to write for a serve, whose rally's winner may be unknown.
func (s *standing) dueServe(due mark.Mark, winner mark.Team) *Repair {
	if winner != mark.NoTeam {
		return &Repair{Text: "write " + quote(s.write(due).String())}
	}
	won, lost := due, due
	won.Value, lost.Value = due.Value.Box().Serve(false), due.Value.Box().Serve(true)
	return &Repair{Text: "write " + quote(s.write(won).String()) + ", or " + quote(s.write(lost).String()) + " if the rally is lost"}
}

// confirm accepts the X or lone slash that the last serve brought with it.
func (t *turn) confirm(written mark.Mark) []Finding {
	now := &t.top.standing
	due := now.engine.Tolerated(&now.state)
	if due.Value != written.Value || !t.top.confirmable {
		if written.Value == mark.X {
			return []Finding{now.strayX(&now.state, written)}
		}
		return refuse(ExtraMark, ruleLoneSlash, "no lone / is due: it is only for the partner who had no serve, just after a hardball game's opening hand")
	}
	if fields := search.Diff(written, due); fields != 0 {
		f := now.miswritten(&now.state, written, due, fields)
		f.Repair = now.dueServe(due, due.Row.Team())
		return []Finding{f}
	}
	if t.top.unlogged.Value != mark.Blank {
		t.marks = append(t.marks, t.top.unlogged)
		t.logOwed()
	}
	t.amend().confirmable = false
	return nil
}
