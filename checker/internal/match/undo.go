package match

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
)

// KindOf returns the kind of an Event, and "" for any other statement.
func KindOf(s grammar.Statement) grammar.EventKind {
	if e, ok := s.(*grammar.Event); ok {
		return e.Kind
	}
	return ""
}

// IsRallyOrMark reports whether a statement is play that a log spells out.
func IsRallyOrMark(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Write, *grammar.Rally:
		return true
	}
	return false
}

// IsResult reports whether a statement gives the result of a game or a match, and not the state of a game in play.
func IsResult(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Outcome, *grammar.Result:
		return true
	}
	return KindOf(s) == grammar.Winner
}

// IsStep reports whether a statement is one step for undo. Any other belongs to
// the step before it, and is taken back with that.
func IsStep(s grammar.Statement) bool {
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

// Undone is a stack of steps that can be redone, each with all its statements.
// It is never changed, only pushed onto; nil is empty.
type Undone struct {
	Statements []grammar.Statement
	Below      *Undone
}

// Standing returns the statements that stand once every undo and redo has been
// carried out, and the steps that could still be redone.
func Standing(statements []grammar.Statement) (kept []grammar.Statement, undone *Undone, faults finding.List) {
	isUndoOrRedo := func(s grammar.Statement) bool { return KindOf(s) == grammar.Undo || KindOf(s) == grammar.Redo }
	if !slices.ContainsFunc(statements, isUndoOrRedo) {
		return statements, nil, nil
	}
	var starts []int // of the steps in kept
	begun := false
	for _, s := range statements {
		switch kind := KindOf(s); {
		case kind == grammar.Undo && len(starts) > 0:
			start := starts[len(starts)-1]
			if _, isGrid := kept[start].(*grammar.Grid); isGrid {
				const message = "undo cannot take back a rally of a grid; rub the mark out instead"
				faults.Add(finding.New(finding.BadEvent, "", message).At(s.Extent()))
				continue
			}
			undone = &Undone{slices.Clone(kept[start:]), undone}
			kept = kept[:start]
			starts = starts[:len(starts)-1]
		case kind == grammar.Redo && undone != nil:
			starts = append(starts, len(kept))
			kept = append(kept, undone.Statements...)
			undone = undone.Below
		case !isUndoOrRedo(s):
			// The line that starts the first game is part of the header.
			if _, isGame := s.(*grammar.Game); IsStep(s) && (begun || !isGame) {
				starts = append(starts, len(kept))
				undone = nil
			}
			kept = append(kept, s)
			if IsStep(s) {
				begun = true
			}
		}
	}
	return kept, undone, faults
}

// Restored returns a match that undo has gone back to. It takes back no name,
// but does take back the header lines that were written after the step.
func (m Match) Restored(names roster.Roster, rules Rules) Match {
	m.Roster = names
	m.setRules(rules)
	return m
}
