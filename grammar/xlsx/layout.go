package xlsx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

// A layout is what a tab's XML says besides its values. excelize has these too,
// but only by making room for every cell up to the last, and its stream of rows
// simply ends where the XML is damaged.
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
	Name    string    `xml:"r,attr"`
	Type    string    `xml:"t,attr"`
	Formula *struct{} `xml:"f"`
	Value   *string   `xml:"v"`
}

// isUnsaved reports whether a cell is a formula that was never worked out. Only text may come to nothing.
func (c *cell) isUnsaved() bool {
	return c.Formula != nil && c.Type != "inlineStr" && (c.Value == nil || *c.Value == "" && c.Type != "str")
}

func decodePart[T any](book *excelize.File, name string) (part T, err error) {
	stored, _ := book.Pkg.Load(name)
	data, _ := stored.([]byte)
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = book.CharsetReader
	err = decoder.Decode(&part)
	return part, err
}

// tabParts returns the name of each tab's part, by its id in the workbook.
func tabParts(book *excelize.File) (map[string]string, error) {
	type relationships struct {
		List []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	parts := map[string]string{}
	for key := range book.Pkg.Range {
		name := key.(string)
		if !strings.Contains(strings.ToLower(name), "_rels/workbook") {
			continue
		}
		related, err := decodePart[relationships](book, name)
		if err != nil {
			return nil, err
		}
		for _, r := range related.List {
			target := strings.ReplaceAll(r.Target, `\`, "/")
			if !path.IsAbs(target) {
				target = path.Join(name, "../..", target)
			}
			parts[r.ID] = strings.TrimPrefix(path.Clean(target), "/")
		}
	}
	return parts, nil
}

// describe tells a tab what is hidden and what is unsaved.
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
			named, _, _ := excelize.CellNameToCoordinates(row.Cells[i].Name) // it may be left out
			column = max(column+1, named)
			if row.Cells[i].isUnsaved() && number <= archive.MaxRows && column <= archive.MaxColumns {
				tab.Unsaved = append(tab.Unsaved, [2]int{number - 1, column - 1})
			}
		}
	}
}

// clearCovered leaves each merged range with only its first value, which is the one that is shown.
func (l *layout) clearCovered(rows [][]string) error {
	steps := 0
	for _, merge := range l.Merges {
		first, last, _ := strings.Cut(merge.Range, ":")
		left, top, err := excelize.CellNameToCoordinates(first)
		right, bottom, _ := excelize.CellNameToCoordinates(last)
		for y := top; err == nil && y <= min(bottom, len(rows)); y++ {
			row, from := rows[y-1], left-1
			if y == top {
				from++
			}
			covered := row[min(from, len(row)):min(max(from, right), len(row))]
			clear(covered)
			steps += 1 + len(covered)
		}
		if steps > 2*archive.MaxRows*archive.MaxColumns {
			return errors.New("its merged cells overlap")
		}
	}
	return nil
}
