package office

import (
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/internal/archive"
)

// ParseDocument reads the paragraphs and tables of a .docx file, in order. Its headers, footers and comments are left out.
func ParseDocument(data []byte, words grammar.Words) (*grammar.Sheet, error) {
	var d document
	if err := walk(archive.Kind{Name: "document", Extension: ".docx"}, data, documentPart, &d); err != nil {
		return nil, err
	}
	return words.ParseDocument(d.lines)
}

type document struct {
	lines      []grammar.DocumentLine
	paragraphs int // outside tables
	tables     int
	open       []openTable // the innermost last
	typed      strings.Builder
	inText     bool
}

type openTable struct {
	number, rows int
	cells        []string
	covered      int // how many more columns the current cell is merged across
}

func (d *document) inTable() bool { return len(d.open) > 0 }

func (d *document) table() *openTable { return &d.open[len(d.open)-1] }

func (d *document) enter(e xml.StartElement) (skip bool, err error) {
	switch name := e.Name.Local; {
	case name == "pPr", name == "Fallback", name == "del", name == "moveFrom": // tab stops, a second copy, and deleted text
		return true, nil
	case name == "t":
		d.inText = true
	case name == "tab":
		d.typed.WriteString("\t")
	case name == "br", name == "cr":
		d.typed.WriteString("\n")
	case name == "noBreakHyphen":
		d.typed.WriteString("-")
	case name == "tbl":
		d.enterTable()
	case !d.inTable():
	case name == "gridSpan":
		d.table().covered = times(e, "val") - 1
	case name == "gridBefore":
		d.table().cells = make([]string, times(e, "val"))
	}
	return false, nil
}

// enterTable starts a table. One inside a cell is read as if it stood between the rows.
func (d *document) enterTable() {
	if d.inTable() {
		d.endCell()
		d.endRow()
	}
	d.tables++
	d.open = append(d.open, openTable{number: d.tables})
}

func (d *document) text(text xml.CharData) {
	if d.inText {
		d.typed.Write(text)
	}
}

func (d *document) leave(name string) error {
	switch {
	case name == "t":
		d.inText = false
	case name == "p" && !d.inTable():
		d.endParagraph()
	case !d.inTable():
	case name == "p":
		d.typed.WriteString("\n")
	case name == "tc":
		d.endCell()
	case name == "tr":
		d.endRow()
		d.table().rows++
	case name == "tbl":
		d.open = d.open[:len(d.open)-1]
	}
	switch {
	case !d.inTable():
	case d.table().rows > archive.MaxRows:
		return fmt.Errorf("table %d has more rows than the limit of 10,000", d.table().number)
	case len(d.table().cells) > archive.MaxColumns:
		return fmt.Errorf("table %d has more columns than the limit of %d", d.table().number, archive.MaxColumns)
	}
	return nil
}

// endParagraph adds the lines of a paragraph. Only paragraphs with text are numbered, as a person would count them.
func (d *document) endParagraph() {
	text := d.typed.String()
	d.typed.Reset()
	if strings.TrimSpace(text) != "" {
		d.paragraphs++
	}
	for line := range strings.SplitSeq(text, "\n") {
		d.lines = append(d.lines, grammar.DocumentLine{Place: fmt.Sprint("paragraph ", d.paragraphs), Text: line})
	}
}

func (d *document) endCell() {
	t := d.table()
	t.cells = append(t.cells, strings.TrimSpace(d.typed.String()))
	t.cells = append(t.cells, make([]string, t.covered)...)
	t.covered = 0
	d.typed.Reset()
}

func (d *document) endRow() {
	t := d.table()
	d.lines = append(d.lines, grammar.DocumentLine{Place: fmt.Sprintf("table %d, row %d", t.number, t.rows+1), Cells: t.cells})
	t.cells = nil
}
