// Package book writes Excel workbooks: a table of results, and copies of a
// user's own with the faults marked or mended. Nothing is written as a formula.
package book

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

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

// edit returns a copy of a workbook that has been read once already, as changed by a function.
func edit(data []byte, change func(*File, notes)) (copied []byte, err error) {
	defer func() { // excelize trusts some of the indexes in a file
		if recover() != nil {
			copied, err = nil, errors.New("the workbook could not be copied; open it and save it again as .xlsx")
		}
	}()
	const inMemory = 64 << 20 // which is all that can have been read
	options := excelize.Options{UnzipSizeLimit: inMemory, UnzipXMLSizeLimit: inMemory}
	reader, readerErr := excelize.OpenReader(bytes.NewReader(data), options)
	opened, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err = cmp.Or(readerErr, err); err != nil {
		return nil, err
	}
	defer reader.Close()
	f := &File{File: opened}
	comments := f.takeNotes(reader)
	change(f, comments)
	f.putNotes(comments)
	return f.Bytes()
}

// split parts "Game 2!F4" into its tab and its cell.
func split(place string) (tab, cell string) {
	at := strings.LastIndexByte(place, '!')
	return place[:at], place[at+1:]
}
