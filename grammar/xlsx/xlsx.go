// Package xlsx reads score sheets from Excel workbooks. It is apart from
// package grammar so that programs which read only text need not link it.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

var workbook = archive.Kind{Name: "workbook", Extension: ".xlsx"}

// Parse reads every tab of a workbook that is not hidden, in order, with its cells as they are displayed.
func Parse(data []byte, words grammar.Words) (sheet *grammar.Sheet, err error) {
	packed, err := workbook.Open(data)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(packed.File, isWorkbookPart) {
		return nil, errors.New("this is not an .xlsx workbook; if it is another kind of spreadsheet or document, " +
			"save it as .xlsx, CSV or plain text")
	}
	tabs, err := readTabs(data)
	if err != nil {
		return nil, err
	}
	return words.ParseTabs(tabs)
}

func isWorkbookPart(part *zip.File) bool {
	name := strings.ToLower(part.Name)
	return strings.Contains(name, "workbook") && strings.HasSuffix(name, ".xml")
}

func readTabs(data []byte) (tabs []grammar.Tab, err error) {
	// excelize trusts some of the indexes in a file.
	defer func() {
		if cause := recover(); cause != nil {
			tabs, err = nil, workbook.Damaged(errors.New("it refers to a part that is not there"))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: archive.MaxUnpacked, UnzipXMLSizeLimit: archive.MaxUnpacked})
	if err != nil {
		return nil, workbook.Damaged(err)
	}
	defer book.Close()
	parts, err := tabParts(book)
	if err != nil {
		return nil, workbook.Damaged(err)
	}

	// Shared strings let a small file hold much text. A hidden tab is only glanced at, for play.
	shown, hidden := rowReader{book, grammar.MaxFileSize}, rowReader{book, 1 << 20}
	for _, listed := range book.WorkBook.Sheets.Sheet {
		tab := grammar.Tab{Name: listed.Name, Hidden: listed.State != "" && listed.State != "visible"}
		if tab.Hidden {
			tab.Rows, _ = hidden.rows(tab.Name)
		} else if err := shown.fill(&tab, parts[listed.ID]); err != nil {
			return nil, err
		}
		tabs = append(tabs, tab)
	}
	return tabs, nil
}

type rowReader struct {
	book   *excelize.File
	budget int // bytes
}

func (r *rowReader) fill(tab *grammar.Tab, part string) error {
	layout, err := decodePart[layout](r.book, part)
	if err != nil {
		return workbook.Damaged(fmt.Errorf("tab %q: %w", tab.Name, err))
	}
	layout.describe(tab)
	tab.Rows, err = r.rows(tab.Name)
	if err != nil {
		return err
	}
	if err := layout.clearCovered(tab.Rows); err != nil {
		return workbook.Damaged(err)
	}
	return nil
}

// rows returns a tab's cells, or with an error as many as it could read.
func (r *rowReader) rows(tab string) (table [][]string, err error) {
	rows, err := r.book.Rows(tab)
	if err != nil {
		return nil, workbook.Damaged(err)
	}
	defer rows.Close()
	for n := 1; rows.Next(); n++ {
		cells, err := rows.Columns()
		if err != nil {
			return table, workbook.Damaged(err)
		}
		for _, cell := range cells {
			r.budget -= len(cell) + 1
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		switch {
		case r.budget < 0:
			return table, fmt.Errorf("the workbook's cells come to more than the limit of %d MiB", grammar.MaxFileSize>>20)
		case len(cells) == 0:
			continue
		case n > archive.MaxRows:
			return table, fmt.Errorf("tab %q has more rows than the limit of 10,000", tab)
		case len(cells) > archive.MaxColumns:
			return table, fmt.Errorf("tab %q has more columns than the limit of %d", tab, archive.MaxColumns)
		}
		table = append(table, make([][]string, n-len(table))...)
		table[n-1] = cells
	}
	if err := rows.Error(); err != nil {
		return table, workbook.Damaged(err)
	}
	return table, nil
}
