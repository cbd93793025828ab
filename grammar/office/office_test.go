package office

import (
	"archive/zip"
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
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
		`<table-row number-rows-repeated="1048000"><table-cell number-columns-repeated="16000"/></table-row>` +
		`</table></spreadsheet></content>`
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

func inTab(rows string) string {
	return `<spreadsheet><table name="T">` + rows + `</table></spreadsheet>`
}

func TestRefusals(t *testing.T) {
	wordy := `<table-row number-rows-repeated="9000"><table-cell number-columns-repeated="200"><p>Club night</p></table-cell></table-row>`
	for _, test := range []struct{ part, content, want string }{
		{spreadsheetPart, `<text><p>a letter</p></text>`, "not a spreadsheet"},
		{spreadsheetPart, `<spreadsheet><table>`, "damaged"},
		{spreadsheetPart, inTab(`<table-row number-rows-repeated="99999"><table-cell><p>R</p></table-cell></table-row>`), "more rows"},
		{spreadsheetPart, inTab(`<table-row><table-cell number-columns-repeated="999"><p>R</p></table-cell></table-row>`), "more columns"},
		{spreadsheetPart, inTab(wordy), "limit of 16 MiB"},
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

// textOf returns a sheet's text without the empty cells that pad its rows.
func textOf(sheet *grammar.Sheet) string {
	return strings.Trim(regexp.MustCompile(`(?m)\t+$`).ReplaceAllString(sheet.Source.String(), ""), "\n")
}

func TestWhatWordPutsBetweenTheLetters(t *testing.T) {
	cell := func(text string) string { return "<tc><p><r><t>" + text + "</t></r></p></tc>" }
	for content, want := range map[string]string{
		`<p><r><t>Hale</t><tab/><t>15</t><noBreakHyphen/><t>9</t><br/><t>Signed</t></r></p>`:                         "Hale\t15-9\nSigned",
		`<tbl><tr><trPr><gridBefore val="2"/></trPr>` + cell("R") + `</tr></tbl>`:                                    "\t\tR",
		`<tbl><tr><tc><p><r><t>Game 1</t></r></p><tbl><tr>` + cell("A1") + cell("R") + `</tr></tbl></tc></tr></tbl>`: "Game 1\nA1\tR",
	} {
		sheet, err := ParseDocument(packed(documentPart, content), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := textOf(sheet); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACellOfASpreadsheetIsReadAsItIsShown(t *testing.T) {
	for cells, want := range map[string]string{
		`<table-cell><p>col<s c="2"/>3</p></table-cell>`:                                     "col  3",
		`<table-cell date-value="2026-03-04T10:00:00"><p>03/04/26 10:00</p></table-cell>`:    "4 March 2026 10:00",
		`<covered-table-cell><p>X</p></covered-table-cell><table-cell><p>R</p></table-cell>`: "\tR",
	} {
		sheet, err := ParseSpreadsheet(packed(spreadsheetPart, inTab("<table-row>"+cells+"</table-row>")), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := textOf(sheet); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFindingSaysWhatASpreadsheetDoesNotShow(t *testing.T) {
	const play = `<table-row><table-cell><p>A1 R 0</p></table-cell></table-row>`
	const wrongScore = `<table-cell><p>score 5-0</p></table-cell></table-row>`
	for _, test := range []struct{ rows, want string }{
		{play + `<table-row visibility="collapse">` + wrongScore, "in a hidden row or column"},
		{`<table-column visibility="collapse"/>` + play + `<table-row>` + wrongScore, "in a hidden row or column"},
		{play + `<table-row><table-cell formula="of:=COUNTA([.A1])"/></table-row>`, "no value saved"},
	} {
		sheet, err := ParseSpreadsheet(packed(spreadsheetPart, inTab(test.rows)), nil)
		if err != nil {
			t.Fatal(err)
		}
		report, err := checker.Check(sheet, checker.Options{})
		says := func(f checker.Finding) bool { return strings.Contains(f.Message, test.want) }
		if err != nil || !slices.ContainsFunc(report.Findings, says) {
			t.Errorf("%s: got %+v, %v; want %q", test.rows, report.Findings, err, test.want)
		}
	}
}

func TestADamagedArchiveIsRefused(t *testing.T) {
	whole := packed(documentPart, documentXML)
	garbled := slices.Clone(whole)
	garbled[100] ^= 0xff
	for name, data := range map[string][]byte{"cut short": whole[:100], "garbled": garbled, "with no text": packed("word/styles.xml", "")} {
		if _, err := ParseDocument(data, nil); err == nil || !strings.Contains(err.Error(), "save it again as .docx") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
