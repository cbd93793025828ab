package fix

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

var errNewRow = errors.New("it would add or remove a row of the workbook; make it yourself")

// changesOf returns what some edits of a workbook's text do to its cells, or why they cannot be made.
func changesOf(source *grammar.Source, edits []grammar.Edit) (changes []xlsx.Change, err error) {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b grammar.Edit) int { return a.Start - b.Start })
	for len(edits) > 0 {
		row := source.Line(edits[0].Start)
		var text strings.Builder
		done := row.Start
		for ; len(edits) > 0 && edits[0].Start <= row.End; edits = edits[1:] {
			e := edits[0]
			if e.Start < done || e.End > row.End || strings.Contains(e.Text, "\n") {
				return nil, errNewRow
			}
			text.WriteString(source.Text(grammar.Span{Start: done, End: e.Start}) + e.Text)
			done = e.End
		}
		text.WriteString(source.Text(grammar.Span{Start: done, End: row.End}))
		inRow, err := changesIn(source, row, text.String())
		if err != nil {
			return nil, err
		}
		changes = append(changes, inRow...)
	}
	return changes, nil
}

// changesIn returns the cells that change if a row of a workbook is given a new text.
func changesIn(source *grammar.Source, row grammar.Span, after string) (changes []xlsx.Change, err error) {
	start := source.Position(row.Start)
	tab := start.Cell[:strings.LastIndexByte(start.Cell, '!')]
	old, now := strings.Split(source.Text(row), "\t"), strings.Split(after, "\t")
	width := max(len(old), len(now))
	old = append(old, make([]string, width-len(old))...)
	now = append(now, make([]string, width-len(now))...)
	for i := range width {
		if old[i] == now[i] {
			continue
		}
		cell, _ := excelize.CoordinatesToCellName(i+1, start.Line) // both are within the limits of a workbook
		if source.HasFormula(row.Start, i+1) {
			return nil, fmt.Errorf("%s!%s has a formula, which is never written over", tab, cell)
		}
		changes = append(changes, xlsx.Change{Place: tab + "!" + cell, Old: old[i], New: now[i]})
	}
	return changes, nil
}

// Marked returns a copy of a workbook that shows some of its findings. It has been read back, and says what the original does.
func (v Version) Marked(findings checked.Findings) ([]byte, error) {
	var shown []xlsx.Finding
	for _, f := range findings {
		message := strings.Join(append([]string{f.Message}, f.Notes()...), "; ")
		shown = append(shown, xlsx.Finding{Cells: f.Cells, IsError: f.IsError(), Code: string(f.Code), Message: message})
	}
	marked, err := xlsx.Mark(v.Data, shown)
	if err != nil {
		return nil, err
	}
	copied, err := xlsx.Parse(marked, v.Source.Words())
	if err != nil {
		return nil, fmt.Errorf("its copy could not be read back, so none was made: %w", err)
	}
	if copied.Source.String() != v.Source.String() {
		return nil, errors.New("no copy was made, because it would not say what the workbook says")
	}
	return marked, nil
}
