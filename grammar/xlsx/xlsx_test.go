package xlsx_test

import (
	"archive/zip"
	"bytes"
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
	sheet, err := xlsx.Parse(data)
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
	const tab = "xl/worksheets/sheet1.xml"
	data := workbook(f, aGameToATab)
	seed, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	part, _ := seed.Open(tab)
	xml, _ := io.ReadAll(part)
	f.Add(xml)
	f.Fuzz(func(t *testing.T, xml []byte) {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for _, part := range seed.File {
			if part.Name != tab {
				archive.Copy(part)
			}
		}
		changed, _ := archive.CreateHeader(&zip.FileHeader{Name: tab})
		changed.Write(xml)
		archive.Close()
		if result(data.Bytes()) == "" {
			t.Error("no game, no finding and no refusal")
		}
	})
}
