package play

import (
	"fmt"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar"
)

func checkAll(t *testing.T, text string) ([]Checked, error) {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return NewFile(sheet, Options{}).CheckAll()
}

func TestAGarbledMatchLeavesTheNextItsOwnSearch(t *testing.T) {
	garbled := "Match 1\n,0,1,2,3,4,5,6,7\n"
	for _, row := range []string{"A1", "A2", "B1", "B2"} {
		garbled += row + strings.Repeat(",L/", 8) + "\n"
	}
	matches, err := checkAll(t, garbled+"Match 2\na1 r 0\na1 l 4\na1 r 2")
	if err != nil || !matches[0].Findings.Has(finding.Garbled) || matches[1].Findings[0].Code != finding.WrongColumn {
		t.Errorf("got %+v, %v", matches, err)
	}
}

func TestAFileMayHoldTenThousandMatches(t *testing.T) {
	var text strings.Builder
	for n := range 10_000 {
		fmt.Fprintf(&text, "Match %d\nrally A\n", n+1)
	}
	if matches, err := checkAll(t, text.String()); len(matches) != 10_000 {
		t.Errorf("got %d matches, %v", len(matches), err)
	}
	if _, err := checkAll(t, text.String()+"Match 1\nrally A"); err == nil {
		t.Error("one more was taken")
	}
}

func TestAnUnusedCommentStaysWithItsMatch(t *testing.T) {
	sheet, _ := grammar.Parse([]byte("Match 1\ngame to A # squashsheet: ignore bad-x\nMatch 2\ngame to B"))
	file := NewFile(sheet, Options{})
	matches, _ := file.CheckAll()
	if shown, _ := file.Findings(matches); !shown[0].Has(finding.UnusedIgnore) {
		t.Errorf("got %+v", shown)
	}
}
