package xlsx

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

// A Change is a new text for one cell.
type Change struct {
	Place    string // "Game 2!F4"
	Old, New string
}

// Amend returns a copy of a workbook with some cells changed. It refuses to write over a formula.
// The other tabs, and all other parts of the file, are copied byte for byte, except
// for what it takes to have the formulas that use those cells worked out again.
func Amend(data []byte, changes []Change) ([]byte, error) {
	b, err := open(data)
	if err != nil {
		return nil, err
	}
	tabs := b.tabs()
	var changed []reference
	for _, c := range changes {
		tab, at, err := locate(c.Place)
		switch {
		case err != nil || tabs[tab] == "":
			return nil, fmt.Errorf("%q is not a cell of this workbook; name one by its column and row, as in F4", c.Place)
		case at.row > archive.MaxRows || at.col > archive.MaxColumns:
			return nil, fmt.Errorf("%s is past the limit of 10,000 rows and %d columns", c.Place, archive.MaxColumns)
		}
		sheet := b.edit(tabs[tab])
		cell := cellAt(sheet, at)
		if cell.SelectElement("f") != nil || isFilledByArray(sheet, at) {
			return nil, fmt.Errorf("%s has a formula, which is never written over", c.Place)
		}
		unmerge(sheet, at) // an X may be merged across its team's rows
		setText(cell, c.New)
		changed = append(changed, reference{strings.ToLower(tab), area{at, at}})
	}
	b.recalculate(changed)
	return b.bytes()
}
