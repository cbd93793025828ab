package xlsx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

// A layout is what a tab's XML says besides its values. excelize can report these things too, but only by allocating
// every cell up to the last. Its stream of rows also ends silently where the XML is damaged.
type layout struct {
	Columns []struct {
		Min    int  `xml:"min,attr"`
		Max    int  `xml:"max,attr"`
		Hidden bool `xml:"hidden,attr"`
	} `xml:"cols>col"`
	Rows []struct {
		Number int    `xml:"r,attr"`
		Hidden bool   `xml:"hidden,attr"`
		Cells  []cell `xml:"c"`
	} `xml:"sheetData>row"`
	Merges []struct {
		Range string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
}

type cell struct {
	Name    string   `xml:"r,attr"`
	Type    string   `xml:"t,attr"`
	Formula *formula `xml:"f"`
	Value   *string  `xml:"v"`
}

type formula struct {
	Type  string `xml:"t,attr"`
	Range string `xml:"ref,attr"` // that an array formula fills
	IsDue bool   `xml:"ca,attr"`  // to be calculated on opening
}

// isUnsaved reports whether a cell has a formula but no saved value. An empty value counts as saved only if it is
// text. A formula whose value Amend has dropped does not count, since its value was checked before that.
func (c *cell) isUnsaved() bool {
	if c.Formula == nil || c.Formula.IsDue || c.Type == "inlineStr" {
		return false
	}
	return c.Value == nil || *c.Value == "" && c.Type != "str"
}

func decodeLayout(part []byte) (l layout, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(part))
	decoder.CharsetReader = charsetReader
	err = decoder.Decode(&l)
	return l, err
}

// describe tells a tab what is hidden, and where its formulas are.
func (l *layout) describe(tab *grammar.Tab) {
	for _, columns := range l.Columns[:min(len(l.Columns), archive.MaxColumns)] {
		for n := max(columns.Min, 1); columns.Hidden && n <= min(columns.Max, archive.MaxColumns); n++ {
			tab.HiddenColumns = append(tab.HiddenColumns, n-1)
		}
	}
	number := 0
	for _, row := range l.Rows {
		number = max(number+1, row.Number)
		if row.Hidden {
			tab.HiddenRows = append(tab.HiddenRows, number-1)
		}
		column := 0
		for i := range row.Cells {
			named, _ := pointOf(row.Cells[i].Name) // it may be left out
			column = max(column+1, named.col)
			if row.Cells[i].Formula != nil && number <= archive.MaxRows && column <= archive.MaxColumns {
				row.Cells[i].describe(tab, point{column, number})
			}
		}
	}
}

func (c *cell) describe(tab *grammar.Tab, at point) {
	filled := area{at, at}
	if c.Formula.Type == "array" && areaOf(c.Formula.Range).holds(at) {
		filled = areaOf(c.Formula.Range)
	}
	if c.isUnsaved() {
		tab.Unsaved = append(tab.Unsaved, [2]int{at.row - 1, at.col - 1})
	}
	tab.Formulas = append(tab.Formulas, image.Rect(filled.first.col-1, filled.first.row-1, filled.last.col, filled.last.row))
}

// clearCovered leaves each merged range with only its first value, which is the one that is shown.
func (l *layout) clearCovered(rows [][]string) error {
	steps := 0
	for _, merge := range l.Merges {
		merged := areaOf(merge.Range)
		for y := merged.first.row; y <= min(merged.last.row, len(rows)); y++ {
			row, from := rows[y-1], merged.first.col-1
			if y == merged.first.row {
				from++
			}
			covered := row[min(from, len(row)):min(max(from, merged.last.col), len(row))]
			clear(covered)
			steps += 1 + len(covered)
		}
		if steps > 2*archive.MaxRows*archive.MaxColumns {
			return errors.New("its merged cells overlap")
		}
	}
	return nil
}
