package lineup

import (
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
)

func headerOf(t *testing.T, text string) Header {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return Read(Source{Written: sheet.Statements, Standing: sheet.Statements}, match.Rules{BestOf: 7})
}

func TestWhoIsInWhichTeam(t *testing.T) {
	const grid = "\n,0,1\nLee,R\nPark,\nHale,\nRoy,"
	for text, want := range map[string]string{
		grid: "Lee, Park, Hale, Roy",
		"Gordon Hale & Roy v Ann Lee & Park" + grid:          "Gordon Hale, Roy, Ann Lee, Park",
		"Away: Lee, Park\nHome: Hale, Roy" + grid:            "Hale, Roy, Lee, Park",
		"Spring v Autumn\nA: Al, Bo\nB: Cy, Di\nlet":         "Al, Bo, Cy, Di",
		"Cy R/ in B col 0\nAl R in A col 1\nAl L in A col 2": "Al, Cy",
	} {
		h := headerOf(t, text)
		if got := strings.Join(h.Match.Roster.Names(), ", "); got != want {
			t.Errorf("got %s from\n%s", got, text)
		}
	}
}

func TestWhatSetsTheRules(t *testing.T) {
	for text, want := range map[string]int{"": 7, "Final, best of 3": 3, "Final, best of 3\nbest of: 5": 5} {
		if got := headerOf(t, text+"\nrally A").Match.Rules.BestOf; got != want {
			t.Errorf("%q is the best of %d", text, got)
		}
	}
}
