package office

import (
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

// ParseSpreadsheet reads the tabs of an .ods file as those of a workbook are read.
func ParseSpreadsheet(data []byte, words grammar.Words) (*grammar.Sheet, error) {
	s := spreadsheet{hiddenStyles: map[string]bool{}}
	if err := walk(archive.Kind{Name: "spreadsheet", Extension: ".ods"}, data, spreadsheetPart, &s); err != nil {
		return nil, err
	}
	if !s.isSpreadsheet {
		return nil, errors.New("this LibreOffice file is not a spreadsheet; save it as .docx or plain text")
	}
	return words.ParseTabs(s.tabs)
}

type spreadsheet struct {
	tabs          []grammar.Tab
	isSpreadsheet bool
	hiddenStyles  map[string]bool
	style         string // the name of the style that is being defined
	size          int    // of all the cells' text

	y, x        int // the current row and cell
	row         []string
	rows, cells int // how many times the current row and cell are repeated
	cell        strings.Builder
	date        time.Time // the date that the current cell holds, if any
	inParagraph bool
	columns     int // how many columns have been described
}

func (s *spreadsheet) tab() *grammar.Tab { return &s.tabs[len(s.tabs)-1] }

func (s *spreadsheet) enter(e xml.StartElement) (skip bool, err error) {
	switch name := e.Name.Local; {
	case name == "spreadsheet":
		s.isSpreadsheet = true
	case name == "style":
		s.style = attribute(e, "name")
	case name == "table-properties":
		s.hiddenStyles[s.style] = attribute(e, "display") == "false"
	case name == "annotation", name == "frame", name == "shapes", name == "tracked-changes", name == "custom-shape", name == "dde-links":
		return true, nil
	case name == "table":
		s.tabs = append(s.tabs, grammar.Tab{Name: attribute(e, "name"), Hidden: s.hiddenStyles[attribute(e, "style-name")]})
		s.y, s.columns = 0, 0
	case s.tabs != nil:
		return s.enterInTab(e), nil
	}
	return false, nil
}

func (s *spreadsheet) enterInTab(e xml.StartElement) (skip bool) {
	isHidden := attribute(e, "visibility") == "collapse" || attribute(e, "visibility") == "filter"
	switch e.Name.Local {
	case "table-column":
		n := times(e, "number-columns-repeated")
		for x := s.columns; isHidden && x < min(s.columns+n, archive.MaxColumns); x++ {
			s.tab().HiddenColumns = append(s.tab().HiddenColumns, x)
		}
		s.columns += n
	case "table-row":
		s.row, s.x, s.rows = nil, 0, times(e, "number-rows-repeated")
		for y := s.y; isHidden && y < min(s.y+s.rows, archive.MaxRows); y++ {
			s.tab().HiddenRows = append(s.tab().HiddenRows, y)
		}
	case "covered-table-cell": // a merged cell hides it
		s.x += times(e, "number-columns-repeated")
		return true
	case "table-cell":
		s.cell.Reset()
		s.date, _ = time.Parse(time.DateOnly, strings.Split(attribute(e, "date-value"), "T")[0]) // zero if it is none
		s.cells = times(e, "number-columns-repeated")
		isUnsaved := attribute(e, "formula") != "" && attribute(e, "value-type") == ""
		if isUnsaved && s.y < archive.MaxRows && s.x < archive.MaxColumns {
			s.tab().Unsaved = append(s.tab().Unsaved, [2]int{s.y, s.x})
		}
	case "p":
		s.inParagraph = true
		s.cell.WriteString("\n")
	case "s", "tab", "line-break":
		s.cell.WriteString(strings.Repeat(" ", min(times(e, "c"), 64)))
	}
	return false
}

func (s *spreadsheet) text(text xml.CharData) {
	if s.inParagraph {
		s.cell.Write(text)
	}
}

func (s *spreadsheet) leave(name string) error {
	switch {
	case s.tabs == nil:
	case name == "p":
		s.inParagraph = false
	case name == "table-cell":
		return s.addCells(s.shown())
	case name == "table-row":
		return s.addRows()
	}
	return nil
}

var dateInFigures = regexp.MustCompile(`^\d\d?[-/.]\d\d?[-/.]\d+`)

// shown returns the text of the current cell. A date in figures is spelt out, since the order of its day and month
// depends on the computer that saved it.
func (s *spreadsheet) shown() string {
	text := strings.TrimSpace(s.cell.String())
	if s.date.IsZero() {
		return text
	}
	return dateInFigures.ReplaceAllString(text, s.date.Format("2 January 2006"))
}

func (s *spreadsheet) addCells(text string) error {
	s.x += s.cells
	switch {
	case text == "":
		return nil
	case s.x > archive.MaxColumns:
		return fmt.Errorf("tab %q has more columns than the limit of %d", s.tab().Name, archive.MaxColumns)
	}
	s.row = append(s.row, make([]string, s.x-s.cells-len(s.row))...)
	s.row = append(s.row, slices.Repeat([]string{text}, s.cells)...)
	return nil
}

func (s *spreadsheet) addRows() error {
	s.y += s.rows
	for _, cell := range s.row {
		s.size += (len(cell) + 1) * s.rows
	}
	switch tab := s.tab(); {
	case s.row == nil:
	case s.y > archive.MaxRows:
		return fmt.Errorf("tab %q has more rows than the limit of 10,000", tab.Name)
	case s.size > grammar.MaxFileSize:
		return fmt.Errorf("the spreadsheet's cells come to more than the limit of %d MiB", grammar.MaxFileSize>>20)
	default:
		tab.Rows = append(tab.Rows, make([][]string, s.y-s.rows-len(tab.Rows))...)
		tab.Rows = append(tab.Rows, slices.Repeat([][]string{s.row}, s.rows)...)
	}
	return nil
}
