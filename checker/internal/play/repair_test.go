package play

import (
	"testing"

	"github.com/squashsheet/squashsheet/grammar"
)

// repaired returns a sheet with the edits of all its certain repairs made.
func repaired(t *testing.T, text string) string {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	file := NewFile(sheet, Options{})
	matches, err := file.CheckAll()
	if err != nil {
		t.Fatal(err)
	}
	shown, _ := file.Findings(matches)
	var edits []grammar.Edit
	for _, f := range shown[0] {
		if f.Repair != nil {
			edits = append(edits, f.Repair.Edits...)
		}
	}
	after, err := sheet.Source.Apply(edits)
	if err != nil {
		t.Fatal(err)
	}
	return string(after)
}

func TestRepairs(t *testing.T) {
	const header = "A: Al, Bo\nB: Cy, Di\npoints: 5\n"
	const numbers = ",0,1,2,3,4,5\n"
	for _, test := range []struct{ name, before, after string }{
		{
			"an X that is missing goes in both rows, as the others do",
			numbers + "Al,R,L/,X,R/,,\nBo,,/,X,L/,,\nCy,,R/,X,R/,,\nDi,,L/,X,L/,,\nscore 5-3",
			numbers + "Al,R,L/,X,R/,X,\nBo,,/,X,L/,X,\nCy,,R/,X,R/,,\nDi,,L/,X,L/,,\nscore 5-3",
		},
		{
			"an X goes in the row that is typed on top, as the others do",
			numbers + "Bo,R,L/,X,R/,,\nAl,,/,,L/,,\nCy,,R/,X,R/,,\nDi,,L/,,L/,,\nscore 5-3",
			numbers + "Bo,R,L/,X,R/,X,\nAl,,/,,L/,,\nCy,,R/,X,R/,,\nDi,,L/,,L/,,\nscore 5-3",
		},
		{
			"a row with an unreadable cell is not moved",
			numbers + "Al,,R,L,?,L,R\nBo\nCy\nDi\nscore 5-0",
			numbers + "Al,,R,L,?,L,R\nBo\nCy\nDi\nscore 5-0",
		},
		{
			"a 1 is read as an L only if the rest of its line is right",
			"Al R 0\nAl 1 4\nAl R 2\nAl L 3\nAl R 4",
			"Al R 0\nAl 1 4\nAl R 2\nAl L 3\nAl R 4",
		},
		{
			"as it is here",
			"Al R 0\nAl 1 1\nAl R 2\nAl L 3\nAl R 4",
			"Al R 0\nAl L 1\nAl R 2\nAl L 3\nAl R 4",
		},
		{
			"a player is put back in their own team",
			"Al R in A col 0\nAl L in B col 1\nAl R in A col 2\nrallies AA",
			"Al R in A col 0\nAl L in A col 1\nAl R in A col 2\nrallies AA",
		},
		{
			"nothing is repaired in a game that is served in the other order",
			"Bo R 0\nBo L 1\nBo L 2\nBo L 3\nBo R 4\nscore 5-0",
			"Bo R 0\nBo L 1\nBo L 2\nBo L 3\nBo R 4\nscore 5-0",
		},
	} {
		if got := repaired(t, header+test.before); got != header+test.after {
			t.Errorf("%s: got\n%s", test.name, got)
		}
	}
}
