package grid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// blocksOf spells out what is found on a page: each row of text, and each grid's rows.
func blocksOf(text string) string {
	p := &page.Page{Text: text}
	never := func(page.Span) bool { return false }
	nobody := func(string) bool { return false }
	f := Finder{Page: p, Facts: &fact.Reader{Page: p, IsName: nobody}, IsStatement: never, IsPlay: never, IsListed: nobody, Found: func(Label) {}}
	var parts []string
	for _, block := range f.Find(slices.Collect(p.Rows(page.Span{End: len(text)}))) {
		if block.Grid == nil {
			parts = append(parts, strings.Trim(p.Of(block.Span), " ,"))
			continue
		}
		var rows []string
		for _, row := range block.Grid.Rows {
			text := row.Label.Name
			for _, cell := range row.Cells {
				text += fmt.Sprintf(" %d%s", cell.Col, cell.Value)
			}
			rows = append(rows, text)
		}
		parts = append(parts, "["+strings.Join(rows, ", ")+"]")
	}
	return strings.Join(parts, " ")
}

func TestLayoutsOfOneGame(t *testing.T) {
	for _, text := range []string{
		"   0 1  2 3\nAl R L/ X\nBo   /\nCy   R/\nDi   L/",
		"Club,Name,Pt 0,Pt 1,Pt 2,Pt 3,Pt 4,Pt 5,Pt 6,Total\nOak,Al,R,L/,X,,,,,3\n,Bo,,/\nElm,Cy,,R/,,,,,,1\n,Di,,L/",
		"PTS: 0,1,2,3\nAl: R,L/,X,-\nBo: -,/,-,-\nCy: -,R/,-,-\nDi: -,L/,-,-",
		"Al: 0R 1L/ 2X\nBo: 1/\nCy: 1 R/\nDi: L/1",
		",Al,Bo,Cy,Di\n0,R\n1,L/,/,R/,L/\n2,X\n3,\n4,",
	} {
		if got, want := blocksOf(text), "[Al 0R 1L/ 2X, Bo 1/, Cy 1R/, Di 1L/]"; got != want {
			t.Errorf("got %s from\n%s", got, text)
		}
	}
}

func TestSideBySideIsReadInTheOrderOfTheGames(t *testing.T) {
	band := func(left, right int, marks string) string {
		return fmt.Sprintf("Game %d,,,,,,Game %d\n,0,1,2,3,,,0,1,2,3\nAl,%s,,,,,Al,,%[3]s\n\n", left, right, marks)
	}
	want := "Game 1 [Al 0R] Game 2 [Al 0L] Game 3 [Al 1R] Game 4 [Al 1L]"
	if got := blocksOf(band(1, 3, "R") + band(2, 4, "L")); got != want {
		t.Errorf("got %s", got)
	}
}

func TestASummaryIsNoGrid(t *testing.T) {
	if got := blocksOf("Lets,0,1,2\nStrokes,3,0,1"); strings.Contains(got, "[") {
		t.Errorf("got %s", got)
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]mark.Value{"r \\": mark.RLost, "L/ let": mark.LLost, "R (str)": mark.R, "×": mark.X, "–": mark.Blank} {
		if got, flaw := valueOf(text); got != want || flaw != NoFlaw {
			t.Errorf("%q reads as %q, with flaw %d", text, got, flaw)
		}
	}
}
