// Package xlsx reads score sheets from Excel workbooks. It is apart from
// package grammar so that programs which read only text need not link it.
package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/grammar"
)

const (
	maxUnpacked = 64 << 20
	maxRows     = 10_000
	maxColumns  = 256

	// The time to read a workbook goes by its XML tags, about three to a cell.
	maxTags = 750_000
)

// Parse reads every tab of a workbook that is not hidden, in order.
func Parse(data []byte) (sheet *grammar.Sheet, err error) {
	if err := inspect(data); err != nil {
		return nil, err
	}
	tabs, err := readTabs(data)
	if err != nil {
		return nil, err
	}
	return grammar.ParseTabs(tabs)
}

func damaged(cause error) error {
	return fmt.Errorf("the workbook is damaged or cut short (%w); open it and save it again as .xlsx", cause)
}

// inspect refuses what is no workbook, or too large, before any of it is unpacked.
func inspect(data []byte) error {
	if len(data) > grammar.MaxFileSize {
		return fmt.Errorf("the file is larger than the limit of %d MiB", grammar.MaxFileSize>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	var size uint64
	isWorkbook := false
	for _, part := range archive.File {
		// archive/zip holds each part to the size that it declares.
		if size += min(part.UncompressedSize64, maxUnpacked+1); size > maxUnpacked {
			return fmt.Errorf("the workbook unpacks to more than the limit of %d MiB", maxUnpacked>>20)
		}
		name := strings.ToLower(part.Name)
		isWorkbook = isWorkbook || strings.Contains(name, "workbook") && strings.HasSuffix(name, ".xml")
	}
	if !isWorkbook {
		return errors.New("this is not an .xlsx workbook; if it is another kind of spreadsheet or document, save it as .xlsx, CSV or plain text")
	}
	var tags tagCounter
	for _, part := range archive.File {
		if name := strings.ToLower(part.Name); strings.Contains(name, "/media/") {
			continue
		}
		content, err := part.Open()
		if err == nil {
			_, err = io.Copy(&tags, content)
		}
		if err != nil {
			return damaged(err)
		} else if tags > maxTags {
			return errors.New("the workbook has more cells and formatting than the limit of 750,000 XML tags; copy the match into a new one")
		}
	}
	return nil
}

type tagCounter int

func (n *tagCounter) Write(xml []byte) (int, error) {
	*n += tagCounter(bytes.Count(xml, []byte("<")))
	return len(xml), nil
}

func readTabs(data []byte) (tabs []grammar.Tab, err error) {
	// excelize trusts some of the indexes in a file.
	defer func() {
		if cause := recover(); cause != nil {
			tabs, err = nil, damaged(errors.New("it refers to a part that is not there"))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, damaged(err)
	}
	defer book.Close()

	budget := grammar.MaxFileSize // shared strings let a small file hold much text
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		rows, err := readRows(book, name, &budget)
		if err != nil {
			return nil, err
		}
		tabs = append(tabs, grammar.Tab{Name: name, Rows: rows})
	}
	return tabs, nil
}

// readRows returns a tab's cells as displayed. A merged cell has its value in
// its first row, which is just where an X across two rows may stand.
func readRows(book *excelize.File, tab string, budget *int) (table [][]string, err error) {
	rows, err := book.Rows(tab)
	if err != nil {
		return nil, damaged(err)
	}
	defer rows.Close()
	for n := 1; rows.Next(); n++ {
		cells, err := rows.Columns()
		if err != nil {
			return nil, damaged(err)
		}
		for _, cell := range cells {
			*budget -= len(cell) + 1
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		switch {
		case *budget < 0:
			return nil, fmt.Errorf("the workbook's cells come to more than the limit of %d MiB", grammar.MaxFileSize>>20)
		case len(cells) == 0:
			continue
		case n > maxRows:
			return nil, fmt.Errorf("tab %q has more rows than the limit of 10,000", tab)
		case len(cells) > maxColumns:
			return nil, fmt.Errorf("tab %q has more columns than the limit of %d", tab, maxColumns)
		}
		table = append(table, make([][]string, n-len(table))...)
		table[n-1] = cells
	}
	if err := rows.Error(); err != nil {
		return nil, damaged(err)
	}
	return table, nil
}
