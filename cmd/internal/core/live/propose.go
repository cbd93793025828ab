package live

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Propose takes a line of the notation. Any X that it passes over is supplied, and a remark in it is kept as a note.
func (m *Match) Propose(line string) checker.Step {
	line = inNotation(line)
	return m.do(func(s *checker.Scorer) checker.Step {
		p := s.Match().Players
		sheet, err := grammar.ParseLine(line, p.A1, p.A2, p.B1, p.B2)
		if err != nil {
			return s.Propose(line)
		}
		notes := notesIn(sheet)
		if len(sheet.Statements) == 0 && notes != nil {
			return s.Apply(notes...)
		}
		step := s.Propose(line)
		if !step.Accepted && step.Findings[0].Code == checker.MissingX {
			step = s.Apply(sheet.Statements...)
			step.Text = line
		}
		if step.Accepted && notes == nil && hasLostWords(sheet.Statements, step.Log) {
			notes = []grammar.Statement{&grammar.Note{Key: grammar.NoteKey, Value: strings.Join(strings.Fields(line), " ")}}
		}
		if step.Accepted && notes != nil {
			step.Log = append(step.Log, s.Apply(notes...).Log...)
		}
		return step
	})
}

// notesIn returns a line's comments as notes, but for what a name or a header line has in its brackets.
func notesIn(sheet *grammar.Sheet) (notes []grammar.Statement) {
	isNote := slices.ContainsFunc(sheet.Statements, checked.Is[*grammar.Note])
	if slices.ContainsFunc(sheet.Statements, checked.Is[*grammar.Roster]) || isNote {
		return nil
	}
	for _, comment := range sheet.Comments {
		text := strings.TrimLeft(sheet.Source.Text(comment), "#/ ")
		if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
			text = text[1 : len(text)-1]
		}
		if text = strings.Join(strings.Fields(text), " "); text != "" {
			notes = append(notes, &grammar.Note{Key: grammar.NoteKey, Value: text})
		}
	}
	return notes
}

// ChangeBox moves the next serve to the other box.
func (m *Match) ChangeBox() checker.Step {
	return m.do(func(s *checker.Scorer) checker.Step { return s.SetSide(max(s.Last().Position.Box.Other(), mark.Right)) })
}
