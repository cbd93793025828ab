package xlsx_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

func partsOf(t *testing.T, data []byte) map[string]string {
	t.Helper()
	book, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for _, file := range book.File {
		part, _ := file.Open()
		content, _ := io.ReadAll(part)
		parts[file.Name] = string(content)
	}
	return parts
}

func rewritten(t *testing.T, data []byte, change func(xml string) string) []byte {
	return repacked(t, data, func(parts map[string]string) {
		for name, content := range parts {
			if strings.HasSuffix(name, ".xml") || strings.HasSuffix(name, ".rels") {
				parts[name] = change(content)
			}
		}
	})
}

func changedParts(t *testing.T, original, copied []byte) (names []string) {
	before, after := partsOf(t, original), partsOf(t, copied)
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if after[name] != before[name] {
			names = append(names, name)
		}
	}
	return names
}

// furnished has a wrong mark in C4, among the things that a desk adds to a workbook.
func furnished(book *excelize.File, try func(error)) {
	shortGame(book, try)
	fill, err := book.NewStyle(&excelize.Style{Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"00FF00"}}})
	try(errors.Join(
		err,
		book.SetCellStr("Sheet1", "C4", "R"),
		book.SetCellStyle("Sheet1", "C4", "C4", fill),
		book.AddComment("Sheet1", excelize.Comment{Cell: "C4", Text: "smudged"}),
		book.AddFormControl("Sheet1", excelize.FormControl{Cell: "H1", Type: excelize.FormControlCheckBox, Text: "signed"}),
		book.AddChartSheet("Chart", &excelize.Chart{Type: excelize.Line, Series: []excelize.ChartSeries{{Values: "Sheet1!$B$3:$E$3"}}}),
	))
}

// savings are the ways in which programs save one workbook.
var savings = map[string]func(string) string{
	"plain": func(xml string) string { return xml },
	"strict": strings.NewReplacer(
		"http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://purl.oclc.org/ooxml/spreadsheetml/main",
		"http://schemas.openxmlformats.org/officeDocument/2006/relationships", "http://purl.oclc.org/ooxml/officeDocument/relationships",
	).Replace,
	"UTF-16": func(xml string) string {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(xml, "UTF-8", "UTF-16", 1))
		return wide
	},
}

func TestARepairChangesOneTabAndNothingElse(t *testing.T) {
	for name, save := range savings {
		data := rewritten(t, workbook(t, furnished), save)
		copied, err := xlsx.Amend(data, []xlsx.Change{{Place: "Sheet1!C4", New: "L"}})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := changedParts(t, data, copied); !slices.Equal(got, []string{firstTab}) {
			t.Errorf("%s: changed %q", name, got)
		}
		if before, after := messages(t, data), messages(t, copied); !strings.HasPrefix(before, "C4 non-alternating") || after != "" {
			t.Errorf("%s: before %q, and after %q", name, before, after)
		}
		if !strings.Contains(partsOf(t, copied)[firstTab], `<c r="C4" s="1"`) {
			t.Errorf("%s: the cell has lost its fill", name)
		}
	}
}

func TestAMarkedCopyKeepsTheDesksOwnThings(t *testing.T) {
	findings := []xlsx.Finding{{Cells: []string{"Sheet1!C4"}, IsError: true, Code: "wrong-score", Message: "Ann d. Bea 15-9, 15-12, 15-7"}}
	for name, save := range savings {
		data := rewritten(t, workbook(t, furnished), save)
		marked, err := xlsx.Mark(data, findings)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		want := []string{"[Content_Types].xml", "xl/_rels/workbook.xml.rels", "xl/styles.xml", "xl/workbook.xml", firstTab}
		if got := changedParts(t, data, marked); !slices.Equal(got, want) {
			t.Errorf("%s: changed %q", name, got)
		}
		if got, want := messages(t, marked), messages(t, data); got != want {
			t.Errorf("%s: the copy has %q, and the original %q", name, got, want)
		}
		again, err := xlsx.Mark(marked, findings)
		if err != nil || !maps.Equal(partsOf(t, again), partsOf(t, marked)) {
			t.Errorf("%s: marking again changed %q: %v", name, changedParts(t, marked, again), err)
		}
	}
}

func TestFormulas(t *testing.T) {
	data := withTab(workbook(t, shortGame), []byte(`<worksheet><sheetData><row r="1">
		<c r="A1"><v>1</v></c>
		<c r="B1"><f>COUNTA($A$2:$A$9)</f><v>101</v></c>
		<c r="C1"><f>Sheet1!B1+1</f><v>102</v></c>
		<c r="D1"><f>A1&amp;"A3"</f><v>103</v></c>
		<c r="E1"><f t="shared" si="0" ref="E1:E3">A1</f><v>104</v></c>
		<c r="F1"><f>COUNTA(A:A)</f><v>105</v></c></row>
		<row r="2"><c r="E2"><f t="shared" si="0"/><v>106</v></c></row>
		<row r="3"><c r="E3"><f t="shared" si="0"/><v>107</v></c></row></sheetData></worksheet>`))
	if _, err := xlsx.Amend(data, []xlsx.Change{{Place: "Sheet1!B1", New: "R"}}); err == nil {
		t.Error("a formula was written over")
	}
	copied, err := xlsx.Amend(data, []xlsx.Change{{Place: "Sheet1!A3", New: "R"}})
	if err != nil {
		t.Fatal(err)
	}
	parts := partsOf(t, copied)
	for value, isKept := range map[string]bool{
		"101": false, "102": false, "103": true, "104": true, "105": false, "106": true, "107": false,
	} {
		if strings.Contains(parts[firstTab], value) != isKept {
			t.Errorf("the value %s: kept should be %t", value, isKept)
		}
	}
	if !strings.Contains(parts["xl/workbook.xml"], `fullCalcOnLoad="1"`) {
		t.Error("the workbook is not told to calculate")
	}
}

func TestADateCannotBeMistaken(t *testing.T) {
	for _, style := range []excelize.Style{{NumFmt: 14}, {CustomNumFmt: new("mm/dd/yy")}, {CustomNumFmt: new(`[$-809]dd\.mm\.yyyy;@`)}} {
		sheet, err := xlsx.Parse(workbook(t, func(book *excelize.File, try func(error)) {
			id, err := book.NewStyle(&style)
			try(errors.Join(err, book.SetSheetRow("Sheet1", "A1", &[]any{"Date:", 46085}), book.SetCellStyle("Sheet1", "B1", "B1", id)))
		}), nil)
		if err != nil {
			t.Fatal(err)
		}
		if text := sheet.Source.String(); !strings.Contains(text, "4 March 2026") {
			t.Errorf("got %q", text)
		}
	}
}

func TestAWorkbookAboutSomethingElseHasNoGame(t *testing.T) {
	for _, rows := range [][][]any{
		{{"A"}},
		{{"Grades"}, {"A"}, {"B"}, {"C"}, {"A"}, {"B"}, {"A"}},
		{{"Column1", "Column2", "Column3"}},
		{{"Item 15", "Item 46", 918, "Item 9"}, {"Item 11", "Item 23", 75, "Item 4"}},
	} {
		got := result(workbook(t, func(book *excelize.File, try func(error)) {
			for i, row := range rows {
				cell, _ := excelize.CoordinatesToCellName(1, i+1)
				try(book.SetSheetRow("Sheet1", cell, &row))
			}
		}))
		if got != "no-sheet at Sheet1!A1" {
			t.Errorf("%v: got %q", rows, got)
		}
	}
}

// amended sets a cell in a workbook whose first tab has some XML, and returns that tab's new XML or why it was refused.
func amended(t *testing.T, tab, place string) string {
	copied, err := xlsx.Amend(withTab(workbook(t, shortGame), []byte(tab)), []xlsx.Change{{Place: place, New: "X"}})
	if err != nil {
		return err.Error()
	}
	return partsOf(t, copied)[firstTab]
}

func TestSettingACell(t *testing.T) {
	const array = `<sheetData><row r="1"><c r="A1"><f t="array" ref="A1:B1">C1:D1</f><v>1</v></c><c r="B1"><v>2</v></c></row></sheetData>`
	for name, test := range map[string]struct{ tab, place, want string }{
		"a new one has its column's look": {`<cols><col min="2" max="3" style="7"/></cols><sheetData/>`, "Sheet1!B2", `<c r="B2" s="7"`},
		"the last merge leaves no list": {
			`<sheetData/><mergeCells count="1"><mergeCell ref="B2:B3"/></mergeCells>`, "Sheet1!B3", "</sheetData></worksheet>",
		},
		"part of an array formula": {array, "Sheet1!B1", "Sheet1!B1 has a formula"},
		"beside an array formula":  {array, "Sheet1!C1", `<c r="C1" t="inlineStr"`},
		"a mistyped name":          {`<sheetData/>`, "Sheet1!4F", `"Sheet1!4F" is not a cell of this workbook`},
		"no such tab":              {`<sheetData/>`, "Sheet2!F4", `"Sheet2!F4" is not a cell of this workbook`},
		"too far to be read":       {`<sheetData/>`, "Sheet1!FFF4", "past the limit"},
		"a damaged tab":            {`<sheetData><row>`, "Sheet1!F4", "the workbook is damaged"},
	} {
		if got := amended(t, "<worksheet>"+test.tab+"</worksheet>", test.place); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestATabInAnOldEncodingKeepsItsLetters(t *testing.T) {
	const tab = `<?xml version="1.0" encoding="windows-1252"?><worksheet><sheetData><row r="1">` +
		"<c r=\"A1\" t=\"inlineStr\"><is><t>Zo\xeb</t></is></c></row></sheetData></worksheet>"
	if got := amended(t, tab, "Sheet1!B1"); !strings.Contains(got, `encoding="UTF-8"`) || !strings.Contains(got, "Zoë") {
		t.Errorf("got %q", got)
	}
}

func TestMarksGoBesideTheDesksOwnFormatsAndFindings(t *testing.T) {
	data := workbook(t, func(book *excelize.File, try func(error)) {
		shortGame(book, try)
		_, err := book.NewSheet("Findings")
		own := []excelize.ConditionalFormatOptions{{Type: "formula", Criteria: `B4="X"`}}
		try(errors.Join(err, book.SetCellStr("Findings", "A1", "A towel"), book.SetConditionalFormat("Sheet1", "B4:E5", own)))
	})
	marked, err := xlsx.Mark(data, []xlsx.Finding{{Cells: []string{"Sheet1!C4", "Sheet1!B3"}, Code: "illegible", Message: "smudged"}})
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(marked))
	if err != nil {
		t.Fatal(err)
	}
	kept, _ := book.GetCellValue("Findings", "A1")
	severity, _ := book.GetCellValue("Findings (1)", "B2")
	if kept != "A towel" || severity != "warning" {
		t.Errorf("the desk's tab has %q, and the new one %q", kept, severity)
	}
	formats, _ := book.GetConditionalFormats("Sheet1")
	for cells, want := range map[string]string{"B4:E5": `B4="X"`, "C4": `EXACT(C4,"L")`, "B3": "+1"} {
		if len(formats[cells]) != 1 || !strings.HasSuffix(formats[cells][0].Criteria, want) {
			t.Errorf("%s is coloured by %+v, want %s", cells, formats[cells], want)
		}
	}
}

// repacked returns a workbook with its parts changed.
func repacked(t *testing.T, data []byte, change func(parts map[string]string)) []byte {
	parts := partsOf(t, data)
	change(parts)
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for name, content := range parts {
		part, _ := w.Create(name)
		io.WriteString(part, content)
	}
	w.Close()
	return packed.Bytes()
}

func TestAWorkbookThatAProgramWroteIsMarked(t *testing.T) {
	data := repacked(t, workbook(t, shortGame), func(parts map[string]string) {
		delete(parts, "xl/styles.xml")
		parts["xl/_rels/workbook.xml.rels"] = regexp.MustCompile(`<Relationship [^>]*styles[^>]*>(</Relationship>)?`).
			ReplaceAllString(parts["xl/_rels/workbook.xml.rels"], "")
		parts["xl/"], parts["xl/media/photo.png"] = "", strings.Repeat("<", 800_000) // a picture has no tags to count
	})
	marked, err := xlsx.Mark(data, []xlsx.Finding{{Cells: []string{"Sheet1!C4"}, IsError: true}})
	if err != nil {
		t.Fatal(err)
	}
	parts := partsOf(t, marked)
	if _, hasFolder := parts["xl/"]; !hasFolder || !strings.Contains(parts["xl/styles1.xml"], "<dxf>") || result(marked) != result(data) {
		t.Errorf("the copy has %q, and reads as %q", slices.Sorted(maps.Keys(parts)), result(marked))
	}
}

func TestAWorkbookWithABrokenPartIsNeitherReadNorCopied(t *testing.T) {
	for name, change := range map[string]func(parts map[string]string){
		"no tab":            func(parts map[string]string) { delete(parts, firstTab) },
		"no list of tabs":   func(parts map[string]string) { parts["xl/workbook.xml"] = "" },
		"strings cut short": func(parts map[string]string) { parts["xl/sharedStrings.xml"] = parts["xl/sharedStrings.xml"][:200] },
		"styles cut short":  func(parts map[string]string) { parts["xl/styles.xml"] = parts["xl/styles.xml"][:200] },
	} {
		data := repacked(t, workbook(t, shortGame), change)
		if _, err := xlsx.Mark(data, nil); err == nil || !strings.Contains(result(data), "the workbook is damaged") {
			t.Errorf("%s: it reads as %q, and marking it gives %v", name, result(data), err)
		}
	}
}
