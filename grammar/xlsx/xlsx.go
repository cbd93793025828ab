// Package xlsx reads score sheets from Excel workbooks, and copies a workbook with its faults marked or
// fixed. It is apart from package grammar so that programs which read only text need not link it.
package xlsx

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

var workbook = archive.Kind{Name: "workbook", Extension: ".xlsx"}

var errNotAWorkbook = errors.New("this is not an .xlsx workbook; if it is another kind of spreadsheet or document, " +
	"save it as .xlsx, CSV or plain text")

// Parse reads every tab of a workbook that is not hidden, in order. Cells
// are taken as they are displayed, except that a date has its month spelt out.
func Parse(data []byte, words grammar.Words) (*grammar.Sheet, error) {
	b, err := open(data)
	if err != nil {
		return nil, err
	}
	tabs, err := b.readTabs(data)
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(tabs), func(tab grammar.Tab) bool { return clearFindings(tab.Rows) })
	if len(others) > 0 {
		tabs = others
	}
	return words.ParseTabs(tabs)
}

func (b *book) readTabs(data []byte) (tabs []grammar.Tab, err error) {
	// excelize trusts some of the indexes in a file.
	defer func() {
		if cause := recover(); cause != nil {
			tabs, err = nil, workbook.Damaged(errors.New("it refers to a part that is not there"))
		}
	}()
	if data, err = b.inUTF8(data); err != nil {
		return nil, err
	}
	options := excelize.Options{UnzipSizeLimit: archive.MaxUnpacked, UnzipXMLSizeLimit: archive.MaxUnpacked, ShortDatePattern: wholeDate}
	file, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err != nil {
		return nil, workbook.Damaged(err)
	}
	defer file.Close()
	spellOutMonths(file)

	charts := b.charts()

	// Shared strings let a small file hold much text, so each reader has a budget.
	// That for hidden tabs is small, since they are only read to see whether they hold play.
	shown, hidden := rowReader{file, grammar.MaxFileSize}, rowReader{file, 1 << 20}
	parts := b.tabs()
	for _, listed := range file.WorkBook.Sheets.Sheet {
		tab := grammar.Tab{Name: listed.Name, Hidden: listed.State != "" && listed.State != "visible"}
		switch {
		case charts[listed.ID]:
		case tab.Hidden:
			tab.Rows, _ = hidden.rows(tab.Name)
		default:
			err = shown.fill(&tab, b.content(parts[tab.Name]))
		}
		if err != nil {
			return nil, err
		}
		tabs = append(tabs, tab)
	}
	return tabs, b.failure()
}

// charts returns the ids of the tabs that have no cells.
func (b *book) charts() map[string]bool {
	ids := map[string]bool{}
	for _, r := range b.related(b.main) {
		ids[r.id] = r.kind != "worksheet"
	}
	return ids
}

type rowReader struct {
	book   *excelize.File
	budget int // bytes
}

func (r *rowReader) fill(tab *grammar.Tab, part []byte) error {
	layout, err := decodeLayout(part)
	if err != nil {
		return workbook.Damaged(fmt.Errorf("tab %q: %w", tab.Name, err))
	}
	tab.Rows, err = r.rows(tab.Name)
	if err != nil {
		return err
	}
	layout.describe(tab)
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
