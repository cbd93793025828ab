// Package convert writes a match in any of the notation's forms, and blank
// sheets to type into.
package convert

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Form is a way to write a match down.
type Form string

const (
	Log     Form = "log"
	Grid    Form = "grid"
	Rallies Form = "rallies"
	CSV     Form = "csv"
	XLSX    Form = "xlsx"
)

func (f Form) isGrid() bool { return f != Log && f != Rallies }

// A block is a statement, a line of other text, or a grid. With none of them
// it is a blank line.
type block struct {
	statement grammar.Statement
	text      string
	table     *draw.Table
}

func (b block) line() string {
	if b.statement != nil {
		return b.statement.String()
	}
	return b.text
}

func blocksOf(statements ...grammar.Statement) (blocks []block) {
	for _, s := range statements {
		blocks = append(blocks, block{statement: s})
	}
	return blocks
}

// Sheet writes a sheet that has no errors in another form, and lists what that
// form cannot hold. It refuses output that would check differently.
func Sheet(sheet *grammar.Sheet, source *checker.Scorer, form Form) (data []byte, lost []string, err error) {
	r := rescore(source, form == Rallies)
	if r.err != nil {
		return nil, nil, fmt.Errorf("it has a fault that is ignored or switched off, and only a match that keeps the rules can be converted (%w)", r.err)
	}
	w := writer{rescorer: r, form: form}
	w.header(sheet)
	w.games(statedResults(sheet, source))
	if data, err = encode(w.blocks, form); err != nil {
		return nil, nil, err
	}
	if err := verify(data, source); err != nil {
		if w.obstacle != "" {
			err = fmt.Errorf("a grid has no way to record %s; convert it to a log instead", w.obstacle)
		}
		return nil, nil, fmt.Errorf("as %s it would check differently: %w", form, err)
	}
	return data, w.losses(sheet), nil
}

// Text writes a Scorer's match as a log, a grid or rallies.
func Text(source *checker.Scorer, form Form) (string, error) {
	data, _, err := Sheet(&grammar.Sheet{}, source, form)
	return string(data), err
}

// verify reads the output back, with no help from flags or a config file.
func verify(data []byte, source *checker.Scorer) error {
	sheet, err := load.Parse("", data)
	if err != nil {
		return err
	}
	again, checked, err := checker.Replay(sheet, checker.Options{})
	if err != nil {
		return err
	}
	for _, f := range checked.Findings {
		if f.Severity == checker.Error {
			return errors.New(f.Message)
		}
	}
	before, after := source.Match(), again.Match()
	sameGame := func(a, b checker.Game) bool {
		notServe := func(m mark.Mark) bool {
			return !m.Value.IsServe() || m.Col >= a.Score.Of(m.Row.Team()) && m.Row.Team() == a.Winner
		}
		return a.Number == b.Number && a.Score == b.Score && slices.Equal(slices.DeleteFunc(a.Marks, notServe), slices.DeleteFunc(b.Marks, notServe))
	}
	switch {
	case before.Players != after.Players:
		return errors.New("a name would not read back as it is")
	case before.Rules != after.Rules || before.Winner != after.Winner || !slices.EqualFunc(before.Games, after.Games, sameGame):
		return errors.New("it would not have the same marks; is a fault in it ignored or switched off?")
	}
	return nil
}

// statedResults returns the "result" and "winner" lines, by the number of the
// game that each follows; 0 if it is above them all.
func statedResults(sheet *grammar.Sheet, source *checker.Scorer) map[int][]grammar.Statement {
	stated := map[int][]grammar.Statement{}
	history := source.History()
	for _, s := range sheet.Statements {
		result, isResult := s.(*grammar.Result)
		if e, ok := s.(*grammar.Event); !(ok && e.Kind == grammar.Winner) && (!isResult || result.Tally) {
			continue
		}
		game := 0
		for _, step := range history {
			if _, opens := first(step.Log).(*grammar.Game); len(step.Log) > 0 && !opens && step.Log[0].Extent().Start < s.Extent().Start {
				game = step.Position.Game
			}
		}
		stated[game] = append(stated[game], s)
	}
	return stated
}

// losses says what was left out.
func (w *writer) losses(sheet *grammar.Sheet) (list []string) {
	if n := w.lost.lets; n > 0 {
		list = append(list, "a grid has no lets: left out "+report.Count(n, "let"))
	}
	if n := w.lost.strokes; n > 0 {
		list = append(list, "a grid does not show strokes: wrote "+report.Count(n, "stroke")+" like any other rally")
	}
	if n := w.lost.claims; n > 0 {
		list = append(list, "a grid has no place for a score or server stated in mid-game: left out "+report.Count(n, "statement"))
	}
	if slices.ContainsFunc(sheet.Statements, func(s grammar.Statement) bool { return kindOf(s) == grammar.Undo }) {
		list = append(list, "steps that were undone are left out")
	}
	if sheet.Source != nil && !strings.HasPrefix(strings.TrimSpace(sheet.Source.String()), "{") && hasComments(sheet.Source.String()) {
		list = append(list, "comments and remarks are left out")
	}
	return list
}

func hasComments(text string) bool {
	for _, opener := range []string{"# ", "// ", " ("} {
		if strings.Contains(text, opener) {
			return true
		}
	}
	return false
}

func kindOf(s grammar.Statement) grammar.EventKind {
	if e, ok := s.(*grammar.Event); ok {
		return e.Kind
	}
	return ""
}
