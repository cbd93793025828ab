package xlsx_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

// result gives a workbook's scores and the cells of its errors, or why it was refused.
func result(data []byte) string {
	sheet, err := xlsx.Parse(data, nil)
	if err != nil {
		return err.Error()
	}
	report, err := checker.Check(sheet, checker.Options{})
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, game := range report.Games {
		parts = append(parts, fmt.Sprintf("game %d %d-%d", game.Number, game.Score.A, game.Score.B))
	}
	for _, f := range report.Findings {
		if f.Severity == checker.Error {
			parts = append(parts, fmt.Sprintf("%s at %s", f.Code, sheet.Source.Position(f.Span.Start).Cell))
		}
	}
	return strings.Join(parts, ", ")
}

func workbook(t testing.TB, fill func(book *excelize.File, try func(error))) []byte {
	book := excelize.NewFile()
	try := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	fill(book, try)
	data, err := book.WriteToBuffer()
	try(err)
	return data.Bytes()
}

// aGameToATab has titles on each tab, grids that start at C4, numbers stored as
// numbers, a merged X in game 2 and none in game 3, and a hidden tab.
func aGameToATab(book *excelize.File, try func(error)) {
	try(book.SetSheetName("Sheet1", "Game 2"))
	for _, tab := range []string{"Game 2", "Game 3", "Old"} {
		_, err := book.NewSheet(tab)
		try(err)
		try(book.SetCellStr(tab, "A1", "Club night"))
		try(book.SetSheetRow(tab, "A2", &[]string{"points:", "3"}))
		try(book.SetSheetRow(tab, "D4", &[]int{0, 1, 2, 3}))
		for i, row := range [][]string{{"Alvin", "R", "L/"}, {"Anne", "", "/"}, {"Beth", "", "R", "L/"}, {"Bob", "", "", "R"}} {
			try(book.SetSheetRow(tab, fmt.Sprint("C", 5+i), &row))
		}
	}
	try(book.SetCellStr("Game 2", "F5", "X"))
	try(book.MergeCell("Game 2", "F5", "F6"))
	try(book.SetSheetVisible("Old", false))
}

func TestAGameToATab(t *testing.T) {
	if got, want := result(workbook(t, aGameToATab)), "game 2 2-3, game 3 2-3, missing-x at Game 3!F5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The file is the README's example, converted to a workbook and then opened
// and saved by LibreOffice Calc, with one mark moved to the partner's row.
func TestSavedByLibreOffice(t *testing.T) {
	data, err := os.ReadFile("../../testdata/libreoffice.xlsx")
	if got, want := result(data), "game 1 15-9, wrong-server at Match!F9"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func zipped(name string, content io.Reader) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	part, _ := archive.Create(name)
	io.Copy(part, content)
	archive.Close()
	return data.Bytes()
}

func TestRefusals(t *testing.T) {
	cell := func(name string) []byte {
		return workbook(t, func(book *excelize.File, try func(error)) { try(book.SetCellStr("Sheet1", name, "R")) })
	}
	for want, data := range map[string][]byte{
		"more rows than the limit of 10,000": cell("A10001"),
		"more columns than the limit of 256": cell("IW1"),
		"limit of 64 MiB":                    zipped("xl/workbook.xml", strings.NewReader(strings.Repeat(" ", 64<<20+1))),
		"XML tags":                           zipped("xl/workbook.xml", strings.NewReader(strings.Repeat("<c/>", 800_000))),
		"not an .xlsx workbook":              zipped("content.xml", strings.NewReader("<office/>")),
		"damaged or cut short":               cell("A1")[:2000],
	} {
		if got := result(data); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// FuzzParse changes the XML of a tab, since random bytes never get past the zip's checksums.
func FuzzParse(f *testing.F) {
	data := workbook(f, aGameToATab)
	f.Add(tabOf(data))
	f.Fuzz(func(t *testing.T, xml []byte) {
		if result(withTab(data, xml)) == "" {
			t.Error("no game, no finding and no refusal")
		}
	})
}

func TestWhatACellDoesNotShow(t *testing.T) {
	for want, change := range map[string]func(*excelize.File) error{
		"": func(book *excelize.File) error { return nil },
		"A6 wrong-score: this says that B won, but A won game 1, A 3-0 B; " +
			"this cell is in a hidden row or column": func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Sheet1", "A6", "winner: B"), book.SetRowVisible("Sheet1", 6, false))
		},
		"C6 wrong-score: this says that B won": func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Sheet1", "C6", "winner: B"), book.SetColVisible("Sheet1", "C", false))
		},
		`B6 not-understood: "15-Sep" stands where a score belongs, so Excel has probably turned`: func(book *excelize.File) error {
			style, _ := book.NewStyle(&excelize.Style{NumFmt: 16})
			return errors.Join(book.SetSheetRow("Sheet1", "A6", &[]any{"Score", 46280}), book.SetCellStyle("Sheet1", "B6", "B6", style))
		},
		"F4 not-understood: this formula has no value saved": func(book *excelize.File) error {
			return book.SetCellFormula("Sheet1", "F4", "COUNTA(B4:E4)")
		},
		"C3 syntax: the numbers of this grid's columns are formulas with no value saved": func(book *excelize.File) error {
			return errors.Join(book.SetSheetRow("Sheet1", "C3", &[]any{nil, nil, nil}), book.SetCellFormula("Sheet1", "C3", "B3+1"))
		},
		`A1 not-understood: the tab "Draft" is hidden`: func(book *excelize.File) error {
			book.NewSheet("Draft")
			return errors.Join(book.SetCellStr("Draft", "A1", "rallies A B"), book.SetSheetVisible("Draft", false))
		},
	} {
		got := messages(t, workbook(t, func(book *excelize.File, try func(error)) {
			shortGame(book, try)
			try(change(book))
		}))
		if !strings.HasPrefix(got, want) || strings.Count(got, "\n") != min(len(want), 1) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func shortGame(book *excelize.File, try func(error)) {
	try(book.SetCellStr("Sheet1", "A1", "points: 3"))
	try(book.SetSheetRow("Sheet1", "B3", &[]int{0, 1, 2, 3}))
	try(book.SetSheetRow("Sheet1", "A4", &[]string{"A1", "R", "L", "R"}))
	try(book.SetCellStr("Sheet1", "A5", "B1"))
}

func messages(t *testing.T, data []byte) (text string) {
	sheet, err := xlsx.Parse(data, nil)
	if err != nil {
		return err.Error()
	}
	report, err := checker.Check(sheet, checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range report.Findings {
		_, cell, _ := strings.Cut(sheet.Source.Position(f.Span.Start).Cell, "!")
		text += fmt.Sprintf("%s %s: %s\n", cell, f.Code, f.Message)
	}
	return text
}

func TestTheXMLOfATab(t *testing.T) {
	data := workbook(t, func(book *excelize.File, try func(error)) {
		shortGame(book, try)
		try(book.SetCellStr("Sheet1", "B5", "L/"))
	})
	for want, change := range map[string][2]string{
		"A3 ":                     {"", ""},
		"":                        {"</sheetData>", `</sheetData><mergeCells><mergeCell ref="A5:B5"/></mergeCells>`},
		"the workbook is damaged": {`<row r="5"`, `& <row r="5"`},
	} {
		got := messages(t, withTab(data, bytes.Replace(tabOf(data), []byte(change[0]), []byte(change[1]), 1)))
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("with %q: got %q, want %q", change[1], got, want)
		}
	}
}

const firstTab = "xl/worksheets/sheet1.xml"

func tabOf(data []byte) []byte {
	book, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	part, _ := book.Open(firstTab)
	xml, _ := io.ReadAll(part)
	return xml
}

func withTab(data, xml []byte) []byte {
	book, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	var changed bytes.Buffer
	archive := zip.NewWriter(&changed)
	for _, part := range book.File {
		if part.Name != firstTab {
			archive.Copy(part)
		}
	}
	part, _ := archive.CreateHeader(&zip.FileHeader{Name: firstTab})
	part.Write(xml)
	archive.Close()
	return changed.Bytes()
}
