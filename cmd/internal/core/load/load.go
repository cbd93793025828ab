// Package load reads a sheet from the content of a file of any supported kind.
package load

import (
	"bytes"
	"path"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/app"
	"github.com/squashsheet/squashsheet/grammar/office"
	"github.com/squashsheet/squashsheet/grammar/squore"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

// A Kind is a file's format.
type Kind int

const (
	Text Kind = iota
	Workbook
	Squore
	Spreadsheet // LibreOffice's
	Document
	App // the JSON of a scoring app
)

// IsZip reports whether a file is packed, as a workbook and Squore's export are.
func IsZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// KindOf goes by a file's content where it can, since names mislead.
func KindOf(name string, data []byte) Kind {
	extension := strings.ToLower(path.Ext(name))
	object, isObject := bytes.CutPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{"))
	isJSON := isObject && bytes.HasPrefix(bytes.TrimLeft(object, " \t\r\n"), []byte(`"`))
	isZip := IsZip(data)
	switch {
	case isZip && squore.IsExport(data):
		return Squore
	case isZip && office.IsSpreadsheet(data):
		return Spreadsheet
	case isZip && office.IsDocument(data):
		return Document
	case isZip:
		return Workbook
	case extension == ".jsonl" || extension == ".ndjson" || (extension == ".json" || isJSON) && isFromApp(data):
		return App
	case extension == ".sb" || extension == ".json" || isJSON:
		return Squore
	}
	return Text
}

func isFromApp(data []byte) bool {
	source, err := grammar.Decode(data)
	return err == nil && app.Recognises(source.String())
}

// Parse reads the content of a file. The sheet keeps no reference to data.
func (k Kind) Parse(data []byte, words grammar.Words) (*grammar.Sheet, error) {
	switch k {
	case Workbook:
		return xlsx.Parse(data, words)
	case Spreadsheet:
		return office.ParseSpreadsheet(data, words)
	case Document:
		return office.ParseDocument(data, words)
	case App:
		return app.Parse(data)
	case Squore:
		return squore.Parse(data)
	}
	return words.Parse(data)
}

// ReadOnly returns what to call a kind of file that is never written, or "" for any other.
func (k Kind) ReadOnly() string {
	return map[Kind]string{Squore: "a Squore file", App: "an app's JSON", Spreadsheet: "an .ods file", Document: "a Word document"}[k]
}

// MayHoldGame reports whether a file that could not be read may still be a sheet, rather than unrelated JSON, a zip or a program.
func MayHoldGame(name string, data []byte) bool {
	switch kind := KindOf(name, data); {
	case kind == Squore && !IsZip(data):
		return squore.IsMatch(data)
	case kind == Text:
		return path.Ext(name) != "" && !strings.EqualFold(path.Ext(name), ".log")
	case kind == Workbook:
		return !strings.EqualFold(path.Ext(name), ".zip")
	}
	return true
}
