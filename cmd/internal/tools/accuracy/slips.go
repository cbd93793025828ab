package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// largeSlips are those that the checker is made to find as one.
var largeSlips = []largeSlip{
	{name: "whole grid out by a cell", says: "whole grid", isWhole: true, grid: shiftGrid},
	{name: "a team's rows out by a cell", says: "both of", isWhole: true, grid: shiftTeam},
	{name: "a row out by two", says: "two cells too far", isWhole: true, grid: shiftRowByTwo},
	{name: "two rows exchanged", says: "each other's place", isWhole: true, grid: exchangeRows},
	{name: "a row left blank", says: "left blank", grid: blankRow},
	{name: "a row typed again", says: "typed again", grid: copyRow},
	{name: "two cells transposed", says: "changed places", isWhole: true, grid: transpose},
	{name: "a mark far from its place", says: "is in column", isWhole: true, grid: moveFar},
	{name: "a hand left out", says: "whole hand", marks: dropHand},
	{name: "lines pasted twice", says: "pasted twice", isWhole: true, marks: paste, inLog: true},
	{name: "no Xs", says: "no Xs", isWhole: true, marks: dropXs, dropsLastX: true},
	{name: "no slashes", says: "no slashes", isWhole: true, marks: dropSlashes},
	{name: "an X at every hand-out", says: "every hand-out", isWhole: true, marks: crossHandOuts},
	{name: "the score after the rally", says: "score after", isWhole: true, marks: columnsAfter, inLog: true},
	{name: "second hand from the right", says: "always from the right", isWhole: true, marks: secondFromRight},
}

// shift moves a row's cells from a column on. It fails if that would push a mark off the edge or onto another.
func shift(row draw.Row, from, by int) bool {
	old := slices.Clone(row.Cells)
	clear(row.Cells[from:])
	for col := from; col < len(old); col++ {
		if old[col].Text == "" {
			continue
		}
		if to := col + by; to < 0 || to >= len(old) || row.Cells[to].Text != "" {
			return false
		}
		row.Cells[col+by] = old[col]
	}
	return true
}

func leftOrRight(rng *rand.Rand) int { return 1 - 2*rng.IntN(2) }

func anyRow(rng *rand.Rand, t *draw.Table) draw.Row { return t.Rows[rng.IntN(len(t.Rows))] }

func filled(cells []draw.Cell) (n int) {
	for _, cell := range cells {
		n += count(cell.Text != "")
	}
	return n
}

// shiftGrid goes only to the right, since column 0 is never empty.
func shiftGrid(_ *rand.Rand, t *draw.Table) bool {
	return !slices.ContainsFunc(t.Rows, func(row draw.Row) bool { return !shift(row, 0, 1) })
}

func shiftTeam(rng *rand.Rand, t *draw.Table) bool {
	first, by := 2*rng.IntN(2), leftOrRight(rng)
	return shift(t.Rows[first], 0, by) && shift(t.Rows[first+1], 0, by)
}

// shiftRowByTwo moves half the rows whole, and half from some point on.
func shiftRowByTwo(rng *rand.Rand, t *draw.Table) bool {
	row, from := anyRow(rng, t), rng.IntN(2)*rng.IntN(12)
	return filled(row.Cells[from:]) > 1 && shift(row, from, 2*leftOrRight(rng))
}

func exchangeRows(rng *rand.Rand, t *draw.Table) bool {
	pair := rng.Perm(len(t.Rows))
	a, b := &t.Rows[pair[0]], &t.Rows[pair[1]]
	a.Cells, b.Cells = b.Cells, a.Cells
	return true
}

func blankRow(rng *rand.Rand, t *draw.Table) bool {
	row := anyRow(rng, t)
	had := filled(row.Cells)
	clear(row.Cells)
	return had > 1
}

func copyRow(rng *rand.Rand, t *draw.Table) bool {
	upper := rng.IntN(len(t.Rows) - 1)
	copy(t.Rows[upper+1].Cells, t.Rows[upper].Cells)
	return true
}

func transpose(rng *rand.Rand, t *draw.Table) bool {
	pair := anyRow(rng, t).Cells[rng.IntN(t.Columns-1):][:2]
	slices.Reverse(pair)
	return filled(pair) == 2
}

func moveFar(rng *rand.Rand, t *draw.Table) bool {
	cells, from, to := anyRow(rng, t).Cells, rng.IntN(15), rng.IntN(15)
	cells[from], cells[to] = cells[to], cells[from]
	return cells[from].Text == "" && cells[to].Text != "" && max(from-to, to-from) > 2
}

// dropHand takes out a run of two serves or more, with the X or slash that ends it.
func dropHand(rng *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	from := rng.IntN(len(marks))
	isHeld := func(i int) bool { return i >= 0 && marks[i].Value.IsServe() && !marks[i].Value.Lost() }
	to := from
	for to < len(marks) && isHeld(to) {
		to++
	}
	to = min(to+1, len(marks))
	isHand := isHeld(from) && !isHeld(from-1) && to-from > 1
	if to < len(marks) && !marks[to].Value.IsServe() {
		to++
	}
	return slices.Delete(marks, from, to), isHand
}

func paste(rng *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	from := rng.IntN(len(marks))
	to := min(from+2+rng.IntN(9), len(marks))
	return slices.Insert(marks, to, slices.Clone(marks[from:to])...), to-from > 1
}

// leastCases is how many marks it takes to show a habit.
const leastCases = 3

func dropXs(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	had := len(marks)
	marks = slices.DeleteFunc(marks, func(m mark.Mark) bool { return m.Value == mark.X })
	return marks, had-len(marks) >= leastCases
}

// each changes every mark, and reports whether enough of them now differ.
func each(marks []mark.Mark, change func(i int, m *mark.Mark)) ([]mark.Mark, bool) {
	cases := 0
	for i, was := range marks {
		change(i, &marks[i])
		cases += count(marks[i] != was)
	}
	return marks, cases >= leastCases
}

func dropSlashes(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	return each(marks, func(_ int, m *mark.Mark) { m.Value = cmp.Or(m.Value.Box().Serve(false), m.Value) })
}

func columnsAfter(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	return each(marks, func(_ int, m *mark.Mark) { m.Col += count(m.Winner() == m.Row.Team()) })
}

func crossHandOuts(_ *rand.Rand, marks []mark.Mark) (crossed []mark.Mark, ok bool) {
	in := marks[0].Row.Team()
	for _, m := range marks {
		if m.Value.IsServe() && m.Row.Team() != in {
			in = m.Row.Team()
			crossed = append(crossed, mark.Mark{Row: in.Row(), Value: mark.X, Col: m.Col})
		}
		crossed = append(crossed, m)
	}
	return crossed, len(crossed)-len(marks) >= leastCases
}

// secondFromRight starts each second hand from the right, and alternates from there, as it would be played.
func secondFromRight(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	cases, isFlipped, server := 0, false, mark.NoRow
	for i := range marks {
		m := &marks[i]
		if !m.Value.IsServe() {
			continue
		}
		if m.Row != server {
			isFlipped = m.Row == server.Partner() && m.Value.Box() == mark.Left
			cases += count(isFlipped)
		}
		server = m.Row
		if isFlipped {
			m.Value = m.Value.Box().Other().Serve(m.Value.Lost())
		}
	}
	return marks, cases >= leastCases
}
