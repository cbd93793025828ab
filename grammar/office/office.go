// Package office reads score sheets from LibreOffice spreadsheets (.ods) and from Word documents (.docx).
package office

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strconv"

	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

const (
	spreadsheetPart = "content.xml"
	documentPart    = "word/document.xml"
)

// IsSpreadsheet reports whether a zipped file is LibreOffice's.
func IsSpreadsheet(data []byte) bool { return has(data, spreadsheetPart) }

// IsDocument reports whether a zipped file is Word's.
func IsDocument(data []byte) bool { return has(data, documentPart) }

func has(data []byte, part string) bool {
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		_, err = fs.Stat(packed, part)
	}
	return err == nil
}

// A visitor is told of the XML of a part. It may skip an element, with all that is in it.
type visitor interface {
	enter(xml.StartElement) (skip bool, err error)
	text(xml.CharData)
	leave(name string) error
}

func walk(kind archive.Kind, data []byte, part string, v visitor) error {
	packed, err := kind.Open(data)
	if err != nil {
		return err
	}
	content, err := packed.Open(part)
	if err != nil {
		return kind.Damaged(err)
	}
	for decoder := xml.NewDecoder(content); err == nil; {
		token, cause := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			var skip bool
			if skip, err = v.enter(token); skip {
				cause = decoder.Skip()
			}
		case xml.CharData:
			v.text(token)
		case xml.EndElement:
			err = v.leave(token.Name.Local)
		}
		if errors.Is(cause, io.EOF) {
			return nil
		} else if cause != nil {
			return kind.Damaged(cause)
		}
	}
	return err
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// times returns an attribute that counts something, or 1 if it is missing. A huge count is cut down to just over the
// largest limit.
func times(e xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return min(max(n, 1), archive.MaxRows+1)
}
