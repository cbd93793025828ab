package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readable reports the unreadable text, and puts a guess at a header line or
// an event in its place so that the slip has no sequels. A guess at a rally is
// left to the search, which uses it only if the sheet needs it.
func (c *checker) readable(statements []grammar.Statement) []grammar.Statement {
	if !slices.ContainsFunc(statements, isUnreadable) {
		return statements
	}
	var list []grammar.Statement
	for _, s := range statements {
		if u, ok := s.(*grammar.Unreadable); ok && len(u.Meant) > 0 && !slices.ContainsFunc(u.Meant, isRallyOrMark) && !isUnreadable(u.Meant[0]) {
			list = append(list, u.Meant...)
		} else {
			list = append(list, s)
		}
		if u, ok := s.(*grammar.Unreadable); ok && u.Reason != "" {
			c.add(Syntax, "", u.Span, u.Reason)
		}
	}
	return list
}

func isUnreadable(s grammar.Statement) bool {
	_, ok := s.(*grammar.Unreadable)
	return ok
}

func isRallyOrMark(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Write, *grammar.Rally:
		return true
	}
	return false
}

// eventKind returns the kind of an Event, and "" for any other statement.
func eventKind(s grammar.Statement) grammar.EventKind {
	if e, ok := s.(*grammar.Event); ok {
		return e.Kind
	}
	return ""
}

// isStep reports whether a statement is one step for undo. Any other belongs
// to the step before it, and is taken back with that.
func isStep(s grammar.Statement) bool {
	switch s := s.(type) {
	case *grammar.Write:
		return s.Value.IsServe()
	case *grammar.Event:
		return s.Kind != grammar.NoX && s.Kind != grammar.Winner
	case *grammar.Rally, *grammar.At, *grammar.Game, *grammar.Grid, *grammar.Unreadable:
		return true
	}
	return false
}

// An undoneStep is the top of a stack of steps that can be redone.
type undoneStep struct {
	statements []grammar.Statement
	below      *undoneStep
}

const undoIntoGrid = "undo cannot take back a rally of a grid; rub the mark out instead"

// resolveUndo returns the statements that stand once every undo and redo has
// been carried out, and the steps that could still be redone.
func (c *checker) resolveUndo(statements []grammar.Statement) (kept []grammar.Statement, undone *undoneStep) {
	if !slices.ContainsFunc(statements, func(s grammar.Statement) bool { return eventKind(s) == grammar.Undo || eventKind(s) == grammar.Redo }) {
		return statements, nil
	}
	var starts []int // of the steps in kept
	begun := false
	for _, s := range statements {
		switch kind := eventKind(s); {
		case kind == grammar.Undo && len(starts) > 0:
			start := starts[len(starts)-1]
			if _, isGrid := kept[start].(*grammar.Grid); isGrid {
				c.add(BadEvent, "", s.Extent(), undoIntoGrid)
				continue
			}
			undone = &undoneStep{slices.Clone(kept[start:]), undone}
			kept, starts = kept[:start], starts[:len(starts)-1]
		case kind == grammar.Redo && undone != nil:
			starts = append(starts, len(kept))
			kept, undone = append(kept, undone.statements...), undone.below
		case kind != grammar.Undo && kind != grammar.Redo:
			// The line that starts the first game is part of the header.
			if _, isGame := s.(*grammar.Game); isStep(s) && (begun || !isGame) {
				starts, undone = append(starts, len(kept)), nil
			}
			kept, begun = append(kept, s), begun || isStep(s)
		}
	}
	return kept, undone
}

// undo and redo do to a Scorer what resolveUndo does to a log.
func (t *turn) undo(e *grammar.Event) []Finding {
	switch {
	case t.top.below == nil:
	case t.top.fixed:
		return refuse(BadEvent, "", "undo cannot go back into a grid, or past a fault")
	default:
		names := t.top.roster
		t.undone, t.top = &undoneStep{t.top.step.Log, t.undone}, t.top.below
		if t.top.roster != names { // undo takes back no name
			f := t.amend()
			f.roster = names
			f.step.Call = f.call(f.cause)
		}
		t.winner, t.marks, t.log = mark.NoTeam, nil, append(t.log, &grammar.Event{Kind: e.Kind})
	}
	return nil
}

func (t *turn) redo(e *grammar.Event) []Finding {
	undone := t.undone
	if undone == nil {
		return nil
	}
	t.logOwed()
	log, below := t.log, t.top
	for _, statement := range undone.statements {
		if findings := t.apply(statement); findings != nil {
			return refuse(BadEvent, "", "the step that was undone cannot be restored: %s", findings[0].Message)
		}
	}
	if t.top.below != below {
		t.push(t.top.standing, nil) // it changed nothing, but is a step of the log
	}
	// The log has the step as it was first written, perhaps without its X.
	f := t.amend()
	if w, ok := undone.statements[0].(*grammar.Write); ok && w.Value.IsServe() && !slices.ContainsFunc(undone.statements[1:], isRallyOrMark) {
		f.unlogged, f.step.Marks = f.state.Owed(), f.step.Marks[:1]
	}
	f.step.Log, f.confirmable = undone.statements, f.step.Winner != mark.NoTeam
	t.undone, t.log = undone.below, append(log, &grammar.Event{Kind: e.Kind})
	return nil
}
