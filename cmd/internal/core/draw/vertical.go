package draw

import (
	"slices"
	"strconv"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// FitsGrid reports whether each of a match's serves can have a column of scores to itself.
func FitsGrid(m *checker.Match) bool {
	isBelowZero := func(score mark.Score) bool { return min(score.A, score.B) < 0 }
	goesBelowZero := func(g checker.Game) bool {
		return isBelowZero(g.Start) || isBelowZero(g.Score) || slices.ContainsFunc(g.Marks, func(m mark.Mark) bool { return m.Col < 0 })
	}
	return m.Rules.Scoring != checker.HandInHandOut && !isBelowZero(m.Rules.Handicap) && !slices.ContainsFunc(m.Games, goesBelowZero)
}

// Game draws a game as a grid, or as a vertical sheet if that is asked for or no grid can hold the match.
func Game(m *checker.Match, game checker.Game, isVertical bool) *Table {
	if isVertical || !FitsGrid(m) {
		return Vertical(m, append(slices.Clip(game.Marks), game.Next))
	}
	return New(m, game.Marks)
}

// Blank returns a game with no marks, and room for a long one.
func Blank(m *checker.Match, isVertical bool) *Table {
	const spare = 6
	table := New(m, nil)
	switch {
	case isVertical && m.Rules.Scoring == checker.HandInHandOut:
		table = Vertical(m, nil)
		table.Widen(max(5*m.Rules.Points, 2*m.Rules.Points+spare))
	case isVertical:
		table = Vertical(m, nil)
		table.Widen(2*m.Rules.Points + spare)
	case m.Rules.WinBy > 1 || m.Rules.Setting != "":
		table.Widen(table.Columns + spare)
	}
	return table
}

// Vertical gives each serve a line, in its server's column. A mark with no value is a score alone.
func Vertical(m *checker.Match, marks []mark.Mark) *Table {
	t := &Table{Rows: rowsOf(m), IsVertical: true}
	for _, at := range marks {
		if at.Row != mark.NoRow && (at.Value.IsServe() || at.Value == mark.Blank) {
			t.entries = append(t.entries, at)
		}
	}
	t.Widen(len(t.entries))
	for line, at := range t.entries {
		t.Cell(at.Row, line).Text = entryOf(at)
	}
	return t
}

// entryOf returns "3R".
func entryOf(serve mark.Mark) string { return strconv.Itoa(serve.Col) + serve.Value.Box().String() }

// Reach widens a table until it has a cell for a mark.
func (t *Table) Reach(m mark.Mark) {
	if t.IsVertical {
		t.Widen(1)
	} else {
		t.Widen(m.Col + 1)
	}
}

// entry returns the last cell that holds a serve. If none does, it returns the server's cell on
// the line where the team reached that score.
func (t *Table) entry(m mark.Mark) *Cell {
	for line, at := range slices.Backward(t.entries) {
		if at.Row == m.Row && entryOf(at) == entryOf(m) {
			return t.Cell(m.Row, line)
		}
	}
	line := slices.IndexFunc(t.entries, func(at mark.Mark) bool { return at.Row.Team() == m.Row.Team() && at.Col >= m.Col })
	if line < 0 {
		line = t.Columns - 1
	}
	return t.Cell(m.Row, line)
}

// turned transposes lines of cells.
func turned(lines [][]string) [][]string {
	across := make([][]string, len(lines[0]))
	for _, line := range lines {
		for i, cell := range line {
			across[i] = append(across[i], cell)
		}
	}
	return across
}
