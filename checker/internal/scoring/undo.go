package scoring

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// undo and redo do to a history what [match.Standing] does to a log.
func (t *turn) undo(e *grammar.Event) finding.List {
	top := t.Top
	switch {
	case top.isFirst():
		return nil
	case top.fixed:
		return refuse(finding.BadEvent, "", "undo cannot take back a mark in a grid, or one before an error; change the sheet itself")
	}
	t.undone = &match.Undone{Statements: top.Log, Below: t.undone}
	t.Top = top.below
	if back := t.Top.Restored(top.Roster, top.before); back != t.Top.Match {
		t.amend().Match = back
	}
	t.Entry = Entry{Log: append(t.Log, &grammar.Event{Kind: e.Kind})}
	return nil
}

func (t *turn) redo(e *grammar.Event) finding.List {
	undone := t.undone
	if undone == nil {
		return nil
	}
	t.logOwed()
	log, below := t.Log, t.Top
	for _, statement := range undone.Statements {
		if refusals := t.apply(statement); refusals != nil {
			return refuse(finding.BadEvent, "", "the step that was undone cannot be restored: %s", refusals[0].Message)
		}
	}
	if t.Top.below != below {
		t.push(t.Top.Match, nil) // it changed nothing, but is a step of the log
	}
	// The log has the step as it was first written, perhaps without its X.
	f := t.amend()
	w, isWrite := undone.Statements[0].(*grammar.Write)
	hasLaterMark := slices.ContainsFunc(undone.Statements[1:], match.IsRallyOrMark)
	if isWrite && w.Value.IsServe() && !hasLaterMark {
		f.unlogged, f.Marks = f.State.Owed(), f.Marks[:1]
	}
	f.Log, f.confirmable = undone.Statements, f.RallyWinner != mark.NoTeam
	if isWrite && hasLaterMark && w.Span != (grammar.Span{}) {
		f.confirmable = false
	}
	t.undone = undone.Below
	t.Log = append(log, &grammar.Event{Kind: e.Kind})
	return nil
}
