// Package wire is the JSON that squashsheet writes of states and checked files. Fields may be added, never changed.
package wire

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
)

func findingsOf(findings checked.Findings) []checker.FindingJSON {
	list := []checker.FindingJSON{}
	for _, f := range findings {
		j := f.JSON(f.Start, f.End)
		j.Match, j.Accept = f.Match, f.Accept
		for _, e := range f.Edits {
			j.Repair.Edits = append(j.Repair.Edits, checker.EditJSON{RangeJSON: checker.NewRangeJSON(e.Start, e.End), Text: e.Text})
		}
		list = append(list, j)
	}
	return list
}
