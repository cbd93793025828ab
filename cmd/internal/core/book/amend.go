package book

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/grammar"
)

// A Change is a new text for one cell.
type Change struct {
	Place    string // "Game 2!F4"
	Old, New string
}

// Changes returns what some edits of a workbook's text do to its cells. It fails if they add or remove a row.
func Changes(source *grammar.Source, edits []grammar.Edit) (changes []Change, ok bool) {
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b grammar.Edit) int { return a.Start - b.Start })
	for len(edits) > 0 {
		line := source.Line(edits[0].Start)
		var text strings.Builder
		done := line.Start
		for ; len(edits) > 0 && edits[0].Start <= line.End; edits = edits[1:] {
			e := edits[0]
			if e.Start < done || e.End > line.End || strings.Contains(e.Text, "\n") {
				return nil, false
			}
			text.WriteString(source.Text(grammar.Span{Start: done, End: e.Start}) + e.Text)
			done = e.End
		}
		text.WriteString(source.Text(grammar.Span{Start: done, End: line.End}))
		changes = append(changes, changesIn(source.Position(line.Start), source.Text(line), text.String())...)
	}
	return changes, true
}

func changesIn(row grammar.Position, before, after string) (changes []Change) {
	tab, _ := split(row.Cell)
	old, now := strings.Split(before, "\t"), strings.Split(after, "\t")
	width := max(len(old), len(now))
	old, now = append(old, make([]string, width-len(old))...), append(now, make([]string, width-len(now))...)
	for i := range width {
		if cell, err := excelize.CoordinatesToCellName(i+1, row.Line); err == nil && old[i] != now[i] {
			changes = append(changes, Change{tab + "!" + cell, old[i], now[i]})
		}
	}
	return changes
}

// Amended returns a copy of a workbook with some cells changed, and no longer marked as faulty.
func Amended(data []byte, changes []Change) ([]byte, error) {
	return edit(data, func(f *File, comments notes) {
		for _, c := range changes {
			f.unmark(c.Place, comments)
			tab, cell := split(c.Place)
			f.Try(f.UnmergeCell(tab, cell, cell)) // an X may be merged across its team's rows
			if c.New == "" {
				f.Try(f.SetCellValue(tab, cell, nil))
			} else {
				f.Try(f.SetCellStr(tab, cell, c.New))
			}
		}
	})
}
