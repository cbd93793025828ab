package table

import (
	"slices"
	"testing"
)

func TestCells(t *testing.T) {
	for text, want := range map[string][]string{
		"Hale, Jr.  R  L/":             {"Hale, Jr.", "R", "L/"},
		`"Hale, Jr.",R,,L/`:            {"Hale, Jr.", "R", "L/"},
		"Hale;R;L/ # disputed":         {"Hale", "R", "L/"},
		"| Hale | R |\n|---|---|":      {"Hale", "R"},
		"Hale, Jr.;R;L,5":              {"Hale, Jr.", "R", "L,5"},
		"0, 1, 2,3":                    {"0", "1", "2", "3"},
		`"Big" Al | R | "L`:            {`Big" Al`, "R", "L"},
		"'=Al,'Tis // a nickname":      {"=Al", "'Tis"},
		"## squashsheet: ignore bad-x": nil,
		"> > Hale  R\n> >\n>> |Roy|/|": {"Hale", "R", "Roy", "/"},
		"sep=,\r\n\"Hale\nRoy\",R\r\n": {"Hale\nRoy", "R"},
	} {
		page := Table{Text: text}
		var got []string
		for row := range page.Rows(Between(0, len(text))) {
			for _, cell := range page.Cells(nil, row.Span, row.Separator) {
				got = append(got, page.Of(cell.Span))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has the cells %q, want %q", text, got, want)
		}
	}
}

func TestAWorkbookHasNoQuoting(t *testing.T) {
	page := Table{Text: "\t\"Big Al, Jr\tR\n\"\tL", Unquoted: true}
	rows := slices.Collect(page.Rows(Between(0, len(page.Text))))
	if cells := page.Cells(nil, rows[0].Span, rows[0].Separator); len(rows) != 2 || len(cells) != 2 {
		t.Errorf("got the rows %v, and the cells %v in the first", rows, cells)
	}
}

func TestPlainLeavesOutTheMarkersOfAReply(t *testing.T) {
	page := Table{Text: "Al\n> > Hale"}
	if got := page.Plain(Between(0, len(page.Text))); got != "Al Hale" {
		t.Errorf("got %q", got)
	}
}

func TestNumber(t *testing.T) {
	for text, want := range map[string]bool{"3": true, "'3": true, "3.": true, "3,00": true, "3.05": false, ".0": false, "3rd": false} {
		page := Table{Text: text}
		if n, ok := page.Number(Between(0, len(text))); ok != want || ok && n != 3 {
			t.Errorf("%q gives %d, %t", text, n, ok)
		}
	}
}

func TestAWideCharacterTakesTwoColumns(t *testing.T) {
	page := Table{Text: "李明  R"}
	cells := page.Cells(nil, Between(0, len(page.Text)), Spaces)
	if got, want := cells[1].Reach, (Reach{6, 7}); got != want {
		t.Errorf("the mark is at %v, want %v", got, want)
	}
}
