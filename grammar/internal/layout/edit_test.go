package layout

import (
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A change makes some edits to a game.
type change func(*Game) []table.Edit

func set(seat, col int, value mark.Value) change {
	return func(g *Game) []table.Edit {
		return g.Set(map[*Seat]map[int]mark.Value{&g.Seats[seat]: {col: value}})
	}
}

func shift(seat, from, by int) change {
	return func(g *Game) []table.Edit { return g.Shift(&g.Seats[seat], from, by) }
}

func remove(entry int) change {
	return func(g *Game) []table.Edit { return []table.Edit{g.Remove(&g.Entries[entry])} }
}

func swap(entry int) change {
	return func(g *Game) []table.Edit { return g.Swap(&g.Entries[entry], &g.Entries[entry+1]) }
}

func addX(after, col int) change {
	return func(g *Game) []table.Edit { return g.InsertAfter(&g.Entries[after], Label{}, mark.X, col) }
}

func giveTo(entry, seat int) change {
	return func(g *Game) []table.Edit {
		e := &g.Entries[entry]
		return g.Rewrite(e, g.Seats[seat].Label, e.Value, e.Col)
	}
}

// In these sheets «old→new» shows what is to change. A sheet without it has no place for the change.
var editTests = []struct {
	name   string
	change change
	sheet  string
}{
	{"the second half of a grid", set(0, 4, mark.L), "    0  1  2\nAl  R  L  R\nBo\n\n    3  4  5\nAl  L  «R→L»\nBo\n"},
	{"the first half of a grid", set(0, 1, mark.R), "    0  1  2\nAl  R  «L→R»  R\nBo\n\n    3  4  5\nAl  L  R\nBo\n"},
	{"a dash filled", set(0, 2, mark.X), "    0  1  2\nAl  R  L/ «-→X»\nBo  -  R/ -\n"},
	{"a raised dot restored", set(0, 2, mark.Blank), "    0  1  2\nAl  R  L/ «X→·»\nBo  ·  R/ ·\n"},
	{"a dash restored between commas", set(0, 2, mark.Blank), ",0,1,2\nAl,R,L/,«X→-»\nBo,-,R/,-\n"},
	{"a mark without its model's decision", set(0, 2, mark.R), ",0,1,2\nAl,R (let),L,«L→R»\nBo,,,\n"},
	{"the narrowest empty cell dropped", shift(1, 3, -1), "   | 0 | 1 | 2 | 3 |\nAl | R | L | R/|   |\nBo |   |«|→»   | R |   |\n"},
	{"a row moved, but not the game beside it", shift(0, 1, -1), ",0,1,2,,0,1,2\nAl,«,R,L→R,L,»,,R,L,,\nBo,,,,,,,\n"},
	{"a column moved up the page", shift(0, 2, -1), "Col,Al,Cy\n0,R,\n1,«→L/»,\n2,«L/→»,R\n"},
	{"nothing past the foot of the page", set(0, 3, mark.R), "Col,Al,Cy\n0,R,\n1,L/,\n2,,R\n"},

	{"a list's first mark", set(2, 0, mark.X), "Al: 0R 1L/\nBo: 1/\nCy: «→0X »1R 2L/\nDi: 2R\n"},
	{"a list moved", shift(2, 1, 1), "Al: 0R 1L/\nBo: 1/\nCy: «1R 2L→2R 3L»\nDi: -\n"},
	{"nothing in an empty list", set(3, 2, mark.R), "Al: 0R 1L/\nBo: 1/\nCy: 1R 2L/\nDi: -\n"},
	{"an X among others", set(4, 7, mark.X), "Al: 0R 1L/\nBo: 1/\nCy: 1R 2L/\nDi: 2R\nX at 2, 5«→, X at 7»\n"},
	{"a mark in its column's line", set(1, 2, mark.L), "0: Al R\n1: Al L/; Bo R\n2: Al X«→, Bo L»\n"},
	{"nothing in a column with no line", set(1, 2, mark.L), "0: Al R\n1: Al L/; Bo R\n"},
	{"a row for a mark", set(0, 1, mark.L), "Player,Column,Mark\nAl,0,R«→\nAl,1,L»\nAl,2,R/\nAl,3,L\nBo,1,R/\n"},

	{"an X, named as the last for that server", addX(4, 2), "Al 0R/\nX for B at 0\nCy 1R/\nX for A at 1\nAl 1L/«→\nX for B at 2»\n"},
	{"an X for the other team", addX(4, 2), "Al 0R/\nX for B at 0\nCy 1R/\nX for A at 1\nDi 1L/«→\nX for A at 2»\n"},
	{"an X out of its rally's row", remove(2), "Player,Column,Mark,Cross\nAl,0,R/,\nCy,1,R/,«X→»\nDi,1,L,\n"},
	{"two marks with their names", swap(1), "Al 0R/, «Cy 1R→Bo 0/», «Bo 0/→Cy 1R», Cy 2L, Al 2R\n"},
	{"not a name that others share", swap(1), "Al 0R 1L/, Cy 1R 2L\n"},

	{"two serves beside other entries", swap(2), "Ann | Bea\n0R  | 0\n«2R→1L»  |\n«1L→2R»  | let\n3L  |\n"},
	{"a serve onto a dash", giveTo(1, 1), "Ann,Bea\n0R,-\n«1R,-→,1R»\n-,2L\n"},
	{"not a serve onto another", giveTo(0, 1), "Ann | Bea\n0R  | 1R\n    | 2L\n"},
}

func TestEdits(t *testing.T) {
	for _, test := range editTests {
		for _, markers := range []string{"", "> ", ">> "} {
			before, want := versions(test.sheet)
			before, want = quoted(before, markers), quoted(want, markers)
			g := firstGame(before)
			if g == nil {
				t.Errorf("%s: there is no game in\n%s", test.name, before)
			} else if got := applied(before, test.change(g)); got != want {
				t.Errorf("%s: got\n%swant\n%s", test.name, got, want)
			}
		}
	}
}

func versions(sheet string) (before, after string) {
	for part := range strings.SplitSeq(sheet, "»") {
		kept, changed, _ := strings.Cut(part, "«")
		old, fresh, _ := strings.Cut(changed, "→")
		before += kept + old
		after += kept + fresh
	}
	return before, after
}

func quoted(text, markers string) (reply string) {
	for line := range strings.Lines(text) {
		reply += markers + line
	}
	return reply
}

func firstGame(text string) *Game {
	page := &table.Table{Text: text}
	var rows []Row
	for row := range page.Rows(table.Between(0, len(text))) {
		rows = append(rows, Row{Row: row})
	}
	for _, block := range Read(page, syntax.NewParser(text, nil), rows) {
		if block.Game != nil {
			return block.Game
		}
	}
	return nil
}

func applied(text string, edits []table.Edit) string {
	slices.SortStableFunc(edits, func(a, b table.Edit) int { return a.Start - b.Start })
	for _, e := range slices.Backward(edits) {
		text = text[:e.Start] + e.Text + text[e.End:]
	}
	return text
}
