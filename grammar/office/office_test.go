package office

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/grammar"
)

func packed(part, content string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	w, _ := archive.Create(part)
	w.Write([]byte(content))
	archive.Close()
	return data.Bytes()
}

var rows = [][]string{{"", "0", "1", "2"}, {"Hale", "R", "L/", "X"}, {"Roy", "", "/"}, {"Lee", "", "R/"}, {"Park", "", "L/"}}

// tableOf writes the rows, with each cell's text in place of the % of a pattern.
func tableOf(rowName, cellPattern string) string {
	var xml strings.Builder
	for _, row := range rows {
		xml.WriteString("<" + rowName + ">")
		for _, cell := range row {
			xml.WriteString(strings.ReplaceAll(cellPattern, "%", cell))
		}
		xml.WriteString("</" + rowName + ">")
	}
	return xml.String()
}

var (
	documentXML = `<document><body><p><r><t>Club </t></r><del><r><t>Old </t></r></del><r><t>final</t></r></p><p/>` +
		`<tbl>` + tableOf("tr", "<tc><p><r><t>%</t></r></p></tc>") + `</tbl><p><r><t>Signed</t></r></p></body></document>`
	spreadsheetXML = `<content><spreadsheet><table name="Sheet1"><table-row number-rows-repeated="2"><table-cell/></table-row>` +
		tableOf("table-row", "<table-cell><annotation><p>R</p></annotation><p>%</p></table-cell>") +
		`<table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16000"/></table-row></table></spreadsheet></content>`
)

// places returns where the remarks and the first row's marks of a sheet are.
func places(sheet *grammar.Sheet) (found []string) {
	add := func(at grammar.Span) {
		found = append(found, sheet.Source.Text(at)+" in "+sheet.Source.Position(at.Start).Cell)
	}
	for _, statement := range sheet.Statements {
		switch s := statement.(type) {
		case *grammar.Note:
			add(s.Span)
		case *grammar.Grid:
			for _, cell := range s.Rows[0].Cells {
				add(cell.Span)
			}
		}
	}
	return found
}

func TestADocumentHasPlacesThatAPersonCanFind(t *testing.T) {
	sheet, err := ParseDocument(packed(documentPart, documentXML), nil)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"Club final in paragraph 1", "R in table 1, row 2, column 2", "L/ in table 1, row 2, column 3", "X in table 1, row 2, column 4",
		"Signed in paragraph 2",
	}
	if got := places(sheet); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASpreadsheetCountsItsRepeatedRows(t *testing.T) {
	sheet, err := ParseSpreadsheet(packed(spreadsheetPart, spreadsheetXML), nil)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"R in Sheet1!B4", "L/ in Sheet1!C4", "X in Sheet1!D4"}
	if got := places(sheet); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRefusals(t *testing.T) {
	inTab := func(row string) string { return `<spreadsheet><table name="T">` + row + `</table></spreadsheet>` }
	for _, test := range []struct{ part, content, want string }{
		{spreadsheetPart, `<text><p>a letter</p></text>`, "not a spreadsheet"},
		{spreadsheetPart, `<spreadsheet><table>`, "damaged"},
		{spreadsheetPart, inTab(`<table-row number-rows-repeated="99999"><table-cell><p>R</p></table-cell></table-row>`), "more rows"},
		{spreadsheetPart, inTab(`<table-row><table-cell number-columns-repeated="999"><p>R</p></table-cell></table-row>`), "more columns"},
		{documentPart, `<body><tbl><tr>`, "damaged"},
		{documentPart, `<tbl><tr><tc><gridSpan val="999"/></tc></tr></tbl>`, "more columns"},
		{documentPart, `<tbl>` + strings.Repeat("<tr/>", 10_001) + `</tbl>`, "more rows"},
	} {
		parse := ParseDocument
		if test.part == spreadsheetPart {
			parse = ParseSpreadsheet
		}
		if _, err := parse(packed(test.part, test.content), nil); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.60s: got %v, want %q", test.content, err, test.want)
		}
	}
}

func fuzz(f *testing.F, part, seed string, parse func([]byte, grammar.Words) (*grammar.Sheet, error)) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, content string) {
		sheet, err := parse(packed(part, content), nil)
		if err != nil {
			return
		}
		for _, s := range sheet.Statements {
			if sheet.Source.Position(s.Extent().Start).Cell == "" {
				t.Errorf("%v has no place", s)
			}
		}
	})
}

func FuzzDocument(f *testing.F)    { fuzz(f, documentPart, documentXML, ParseDocument) }
func FuzzSpreadsheet(f *testing.F) { fuzz(f, spreadsheetPart, spreadsheetXML, ParseSpreadsheet) }
