package live

import (
	"errors"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Answer takes an event in JSON.
func (m *Match) Answer(event string) wire.Step {
	switch action, err := wire.ReadEvent([]byte(event), m.Scorer); {
	case errors.Is(err, wire.ErrUnderWay):
		return wire.NewStep(m.Refuse(checker.BadEvent, err), "")
	case err != nil:
		return wire.NewStep(m.Refuse(checker.Syntax, err), "")
	case action.Reset:
		return wire.NewStep(m.Reset(), "")
	case action.Write != nil:
		return wire.NewStep(m.Propose(*action.Write), *action.Write)
	default:
		return wire.NewStep(m.do(func(s *checker.Scorer) checker.Step { return s.Apply(action.Statements...) }), "")
	}
}

// Propose takes a line of the notation. Any X that it passes over is supplied.
func (m *Match) Propose(line string) checker.Step {
	return m.do(func(s *checker.Scorer) checker.Step {
		step := s.Propose(line)
		if step.Accepted || step.Findings[0].Code != checker.MissingX {
			return step
		}
		p := s.Match().Players
		sheet, _ := grammar.ParseLine(line, p.A1, p.A2, p.B1, p.B2) // it has just been read
		return s.Apply(sheet.Statements...)
	})
}

// ChangeBox moves the next serve to the other box.
func (m *Match) ChangeBox() checker.Step {
	return m.do(func(s *checker.Scorer) checker.Step { return s.SetSide(max(s.Last().Position.Box.Other(), mark.Right)) })
}
