package xlsx

import (
	"fmt"
	"strings"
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
		if err != nil {
			return nil, err
		}
		sheet := b.edit(tabs[tab])
		cell := cellAt(sheet, at)
		if cell.SelectElement("f") != nil {
			return nil, fmt.Errorf("%s has a formula, which is never written over", c.Place)
		}
		unmerge(sheet, at) // an X may be merged across its team's rows
		setText(cell, c.New)
		changed = append(changed, reference{strings.ToLower(tab), area{at, at}})
	}
	b.recalculate(changed)
	return b.bytes()
}
