package grammar

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const (
	plainHeader = "Club Championship, final\ncourt: 3\nA: Al Hale, Zoë\nB: Beth, Bob\nrules: hardball\nbest of: 3\n"
	plainLog    = `
game 1
first server Beth
Beth R/ in B col 0
Bob / in B col 0
Al Hale L in A col 1
let
Al Hale R/ in A col 2
X in B col 1
set side R
Zoë R in A col 12
undo
`
	plainGrid = `
game 2
           | 0  | 1  | 2  | 3  | 4  | 5  | 6  | 7  | 8  | 9  | 10 | 11 |
A1 Al Hale | R  | L/ | X  |    |    |    |    |    |    |    |    |    |
A2 Ann     |    | /  |    |    |    |    |    |    |    |    |    |    |
B1 Beth    |    | R  | L/ |    |    |    |    |    |    |    |    |    |
B2 Bob     |    |    | R  | L/ |    |    |    |    |    |    |    | R  |
`
)

var plainSheets = []string{
	plainHeader + plainLog,
	strings.ReplaceAll(plainHeader+plainLog+plainGrid+strings.Replace(plainGrid, "game 2", "game 3", 1), "Zoë", "Ann"),
	strings.NewReplacer("Zoë", "Ann", "game 2", "game 1", "\n", "\r\n").Replace(plainHeader + plainGrid),
}

// readsAlike reports whether the short cut took a sheet, and fails if it then read it otherwise than in full.
func readsAlike(t *testing.T, text string) bool {
	source, err := Decode([]byte(text))
	if err != nil {
		return false
	}
	short, full := newReader(source), newReader(source)
	if !short.readPlain() {
		return false
	}
	full.isThorough = true
	sheet, err := full.read()
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	want := Sheet{Statements: short.statements}
	if diff := cmp.Diff(want, *sheet, cmp.AllowUnexported(Grid{}), cmpopts.IgnoreTypes(source)); diff != "" {
		t.Fatalf("(-plain +full):\n%s\n%q", diff, text)
	}
	return true
}

func TestAPlainSheetReadsAsInFull(t *testing.T) {
	pieces := strings.Split("R|L/|X|/| |  |\n|\n\n|0|7|99|A|B|A1|,|:|Bob|in|col|Home|Game|Total|game 4\n|let\n|points: 11\n|A: Cy\n|v|won|Final |Referee: Di Wu\n|Hale Cup\n|Ann Bea\n|3R\n|Round 1\n|Played 12 April 2025\n|Match 2\n| beat |15|best of 3|\r|\t", "|")
	rng, taken := rand.New(rand.NewPCG(18, 0)), 0
	for _, sheet := range plainSheets {
		if !readsAlike(t, sheet) {
			t.Errorf("this is not taken as plain:\n%s", sheet)
		}
		for range 6000 {
			at, piece := rng.IntN(len(sheet)), pieces[rng.IntN(len(pieces))]
			lines := strings.SplitAfter(sheet, "\n")
			i, j := rng.IntN(len(lines)), rng.IntN(len(lines))
			lines[i] = []string{"", lines[j], lines[i] + lines[j]}[rng.IntN(3)]
			for _, changed := range []string{
				sheet[:at] + piece + sheet[min(len(sheet), at+rng.IntN(2)*len(piece)):],
				strings.Join(lines, ""),
				strings.ReplaceAll(sheet, "Beth", piece+"    "[min(4, len(piece)):]),
			} {
				if readsAlike(t, changed) {
					taken++
				}
			}
		}
	}
	if taken < 1000 {
		t.Errorf("only %d of the changed sheets were plain", taken)
	}
}

func FuzzPlain(f *testing.F) {
	for _, sheet := range plainSheets {
		f.Add(sheet)
	}
	f.Fuzz(func(t *testing.T, text string) { readsAlike(t, text) })
}
