package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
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
