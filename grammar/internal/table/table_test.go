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

func TestAWideCharacterTakesTwoColumns(t *testing.T) {
	page := Table{Text: "李明  R"}
	cells := page.Cells(nil, Between(0, len(page.Text)), Spaces)
	if got, want := cells[1].Reach, (Reach{6, 7}); got != want {
		t.Errorf("the mark is at %v, want %v", got, want)
	}
}
