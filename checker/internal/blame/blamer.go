package blame

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type speaker = phrase.Speaker

// A blamer holds the state of one call of [Game].
type blamer struct {
	*bind.Game
	speaker
	reading *search.Reading
	source  *grammar.Source
	ignores *finding.Ignores
}

// hasBlock reports whether the reading has a slip of many marks, which always comes first.
func (b blamer) hasBlock() bool { return len(b.reading.Faults) > 0 && b.reading.Faults[0].Block != nil }

// areMarksMoved reports whether some marks are out of place. Until they are put back, their columns mean something else.
func (b blamer) areMarksMoved() bool { return b.hasBlock() || b.shifts(mark.NoRow) > 0 }

// hasColumns reports whether the sheet's marks go in columns, so that a message may speak of those.
func (b blamer) hasColumns() bool { return !b.IsVertical && !b.IsFromApp }

// Written returns an item's mark as it stands on the sheet, taking what the
// item leaves open from the mark that it was read as.
func Written(game *bind.Game, step *search.Step) mark.Mark {
	item := &game.Items[step.Item]
	m := item.Mark
	switch {
	case m.Value == mark.X:
		m.Row = cmp.Or(m.Row.Team().Row(), step.Mark.Row)
	case m.Row == mark.NoRow || m.Row == step.Mark.Row.Team().Row() && game.Origin(step.Item).Cell() == nil:
		m.Row = step.Mark.Row
	}
	switch {
	case step.Mark.Value == mark.Blank:
	case item.IsEntry:
		m.Value = m.Value.Box().Serve(step.Mark.Value.Lost())
	case item.Kind == search.Rally:
		m.Col = step.Mark.Col
	}
	return m
}
