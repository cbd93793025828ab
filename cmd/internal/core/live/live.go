// Package live runs a match as it is played, for a person or for a program.
// Lines and events go in, and each comes back as a step once it is in the journal.
package live

import (
	"errors"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Journal is a log that a match is kept in.
type Journal interface {
	Data() []byte
	Extended(lines []string) ([]byte, error) // what it would hold with these added
	Commit(extended []byte) error
}

// A Match is a Scorer with its journal. No step counts until it has been written there.
type Match struct {
	Scorer  *checker.Scorer
	Journal Journal         // nil if there is no file
	Options checker.Options // the options under which the file is read

	Unsaved bool // a step was refused because it could not be written

	announced mark.Mark // the serve that an app's last step said was next
}

// Begin gives the file whatever it lacks to replay as a match: a new file its
// whole header, and one with only a header its first game.
func (m *Match) Begin() error {
	if m.Journal == nil {
		return nil
	}
	sheet, err := m.Options.Words.Parse(m.Journal.Data())
	if err != nil {
		return err
	}
	log := convert.Header(new(m.Scorer.Match()))
	if len(sheet.Statements) > 0 {
		log = m.unstatedRules(sheet)
	}
	if report, err := checker.Check(sheet, m.Options); err != nil || len(report.Games) > 0 || report.Winner != mark.NoTeam {
		return err
	}
	extended, err := m.Journal.Extended(append(lines(log), "", "game 1"))
	if err != nil {
		return err
	}
	return m.Journal.Commit(extended)
}

// unstatedRules returns the header lines that a sheet needs to be read alike without the options.
func (m *Match) unstatedRules(sheet *grammar.Sheet) []grammar.Statement {
	rules := m.Scorer.Match().Rules
	if bare, err := checker.Check(sheet, checker.Options{}); err != nil || bare.Rules == rules {
		return nil
	}
	return slices.DeleteFunc(convert.Settings(rules, func(grammar.Key) bool { return false }), func(line grammar.Statement) bool {
		return slices.ContainsFunc(sheet.Statements, func(s grammar.Statement) bool { return s.String() == line.String() })
	})
}

// ListTeam gives a team its names, and takes nothing else that the text may say.
func ListTeam(s *checker.Scorer, team mark.Team, names string) error {
	line := team.String() + ": " + names
	if sheet, err := grammar.ParseLine(line); err == nil && len(sheet.Statements) > 1 {
		return fmt.Errorf("%q is not just names; give only the players, with a comma between them", names)
	}
	if step := s.Propose(line); !step.Accepted {
		return errors.New(step.Findings[0].Message)
	}
	return nil
}

func lines(log []grammar.Statement) (list []string) {
	for _, s := range log {
		if _, opens := s.(*grammar.Game); opens {
			list = append(list, "")
		}
		list = append(list, s.String())
	}
	return list
}

// do takes a step, and has it on disk before it returns. A step that cannot be
// kept is refused, and changes nothing.
func (m *Match) do(event func(*checker.Scorer) checker.Step) checker.Step {
	next := *m.Scorer
	step := event(&next)
	if m.Journal != nil && len(step.Log) > 0 {
		if err := m.keep(&next, step); err != nil {
			return m.Refuse(checker.BadEvent, err)
		}
	}
	*m.Scorer = next
	return step
}

// Reset starts again, unless there is a file.
func (m *Match) Reset() checker.Step {
	if m.Journal != nil {
		const message = "a match that is kept in a file cannot be reset; undo its rallies, or score into a new file"
		return m.Refuse(checker.BadEvent, errors.New(message))
	}
	return m.Scorer.Reset()
}

// Refuse returns a step that changes nothing.
func (m *Match) Refuse(code checker.Code, why error) checker.Step {
	last := m.Scorer.Last()
	finding := checker.Finding{Code: code, Severity: checker.Error, Game: last.Position.Game, Message: why.Error()}
	return checker.Step{Findings: []checker.Finding{finding}, Position: last.Position, Call: last.Call}
}

// keep writes a step to the journal, after checking that the file would then replay to the same position.
func (m *Match) keep(next *checker.Scorer, step checker.Step) error {
	extended, err := m.Journal.Extended(lines(step.Log))
	if err == nil {
		err = m.verify(extended, next)
	}
	if err != nil {
		if slices.ContainsFunc(step.Log, checked.Is[*grammar.Setting]) {
			return errors.New("in a match that is kept in a file, the rules cannot change after the first rally")
		}
		return fmt.Errorf("the file cannot record this: %w", err)
	}
	if err := m.Journal.Commit(extended); err != nil {
		m.Unsaved = true
		return fmt.Errorf("this was not recorded, because the file could not be written: %w", err)
	}
	return nil
}

// verify replays what the file is about to hold. That costs microseconds, and
// covers all that the Scorer cannot know: the limits of a file, its encoding,
// and whatever was typed into it before.
func (m *Match) verify(data []byte, want *checker.Scorer) error {
	sheet, err := m.Options.Words.Parse(data)
	if err != nil {
		return err
	}
	report, err := checker.Check(sheet, m.Options)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(report.Findings, func(f checker.Finding) bool { return f.Severity == checker.Error }); i >= 0 {
		return fmt.Errorf("at line %d, %s", sheet.Source.Position(report.Findings[i].Span.Start).Line, report.Findings[i].Message)
	}
	if now := want.Last().Position; len(report.Games) > 0 {
		last := report.Games[len(report.Games)-1]
		if last.Number != now.Game || last.Score != now.Score || report.Rules != want.Match().Rules {
			return errors.New("the saved sheet would give another score or server")
		}
	}
	return nil
}
