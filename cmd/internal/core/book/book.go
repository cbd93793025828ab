// Package book writes new Excel workbooks. Nothing is written as a formula.
package book

import (
	"cmp"

	"github.com/xuri/excelize/v2"
)

// A File is a workbook that is being written. It keeps its errors until the end.
type File struct {
	*excelize.File
	err error
}

// New starts a workbook with one tab.
func New(tab string) *File {
	f := &File{File: excelize.NewFile()}
	f.Try(f.SetSheetName(f.GetSheetName(0), tab))
	return f
}

// Try notes an error.
func (f *File) Try(err error) { f.err = cmp.Or(f.err, err) }

// At names a cell. Columns and rows count from 1.
func (f *File) At(col, row int) string {
	name, err := excelize.CoordinatesToCellName(col, row)
	f.Try(err)
	return name
}

// Style defines a style.
func (f *File) Style(s excelize.Style) int {
	id, err := f.NewStyle(&s)
	f.Try(err)
	return id
}

// Bytes closes the workbook, and returns it or the first error.
func (f *File) Bytes() ([]byte, error) {
	defer f.Close()
	data, err := f.WriteToBuffer()
	f.Try(err)
	if f.err != nil {
		return nil, f.err
	}
	return data.Bytes(), nil
}

// TextFormat keeps what is typed in a cell as it was typed.
const TextFormat = 49
