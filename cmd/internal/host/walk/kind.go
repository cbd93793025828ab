package walk

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// The ending of a name says what to do with a file in a directory. Any other, such as a photo, is only counted.
var (
	// SheetEndings are those of the files that have to be sheets.
	SheetEndings = []string{".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".docx", ".sb", ".jsonl"}

	// These files can be read, but are as often something else.
	possibleEndings = []string{".md", ".markdown", ".text", ".log", ".json", ".zip", ".xltx", ""}

	// These may well hold sheets, and cannot be read.
	foreignSpreadsheets = []string{".xls", ".xlsb", ".xlt", ".numbers", ".fods", ".gsheet", ".gnumeric"}
	foreignDocuments    = []string{".doc", ".odt", ".rtf", ".pages", ".gdoc"}
)

func endingOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

// whyForeign returns nil unless a name is that of a kind of file which cannot be read.
func whyForeign(name string) error {
	const format = "a file of this kind (%s) cannot be read; save it as %s, or exclude it if it is not a sheet"
	switch ending := endingOf(name); {
	case slices.Contains(foreignSpreadsheets, ending):
		return fmt.Errorf(format, ending, ".xlsx or CSV")
	case slices.Contains(foreignDocuments, ending):
		return fmt.Errorf(format, ending, ".docx or plain text")
	}
	return nil
}

// IsReadable reports whether a file is of a kind that is read when it is found in a directory.
func IsReadable(name string) bool {
	return slices.Contains(SheetEndings, endingOf(name)) || slices.Contains(possibleEndings, endingOf(name))
}

// MayBeOther reports whether a file is of a kind that is often not a sheet.
func (f File) MayBeOther() bool {
	return f.Path != Stdin && slices.Contains(possibleEndings, endingOf(f.Path))
}

// IsReadme reports whether a file is named as the notes of a folder are.
func (f File) IsReadme() bool {
	name, _, _ := strings.Cut(strings.ToLower(filepath.Base(f.Path)), ".")
	return strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name) == "readme"
}

// IsHidden reports whether a name belongs to version control or an editor. "~$" starts that of Excel's lock.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") }
