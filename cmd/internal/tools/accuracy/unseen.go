package main

import (
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// unseenSlips were invented by a model that had not seen the checker's search.
// The checker must not be tuned to them, or they will no longer be a fair test.
var unseenSlips = []largeSlip{
	{name: "a row's blanks closed up", isWhole: true, grid: closeUpBlanks},
	{name: "a column left out", grid: omitColumn},
	{name: "a row finished from its neighbour", grid: strayToNeighbour},
	{name: "a blot over a team's rows", grid: blotTeam},
	{name: "slashes in cells of their own", isWhole: true, grid: splitSlashes},
	{name: "one box for a whole hand", isWhole: true, marks: keepFirstBox},
	{name: "each slash on the next serve", isWhole: true, marks: delaySlashes},
	{name: "every X given to the servers", isWhole: true, marks: crossServers, inLog: true},
	{name: "columns from the receivers' score", isWhole: true, marks: columnsOfReceivers, inLog: true},
	{name: "two pages out of order", isWhole: true, marks: exchangePages, inLog: true},
}

// closeUpBlanks types one row's marks side by side, as when a run of tabs is taken for one.
func closeUpBlanks(rng *rand.Rand, t *draw.Table) bool {
	cells := anyRow(rng, t).Cells
	next, moved := 0, 0
	for col, cell := range cells {
		if cell.Text == "" {
			continue
		}
		cells[next] = cell
		moved += count(next != col)
		next++
	}
	clear(cells[next:])
	return moved > 1
}

// omitColumn is the slip of someone who copies column by column, and jumps one: the later ones all move left.
func omitColumn(rng *rand.Rand, t *draw.Table) bool {
	col := 1 + rng.IntN(13)
	for _, row := range t.Rows {
		copy(row.Cells[col:], row.Cells[col+1:])
		row.Cells[len(row.Cells)-1] = draw.Cell{}
	}
	return true
}

// strayToNeighbour lets the eye drift up or down a line partway along a row. The neighbour itself is typed correctly.
func strayToNeighbour(rng *rand.Rand, t *draw.Table) bool {
	upper, from := rng.IntN(len(t.Rows)-1), 3+rng.IntN(10)
	typed, read := t.Rows[upper].Cells[from:], t.Rows[upper+1].Cells[from:]
	if rng.IntN(2) == 0 {
		typed, read = read, typed
	}
	isLarge := filled(typed) > 0 && filled(read) > 1
	copy(typed, read)
	return isLarge
}

// blotTeam leaves blank two to four columns of a team's rows, which a stain or a fold has made unreadable.
func blotTeam(rng *rand.Rand, t *draw.Table) bool {
	first, from, width := 2*rng.IntN(2), rng.IntN(13), 2+rng.IntN(3)
	hidden := 0
	for _, row := range t.Rows[first : first+2] {
		blot := row.Cells[from : from+width]
		hidden += filled(blot)
		clear(blot)
	}
	return hidden > 1
}

// splitSlashes reads each "L/" of one row as two marks, so that the row drifts further right at every lost hand.
func splitSlashes(rng *rand.Rand, t *draw.Table) bool {
	cells := anyRow(rng, t).Cells
	var typed []draw.Cell
	for _, cell := range cells {
		if cell.Text == mark.RLost.String() || cell.Text == mark.LLost.String() {
			typed = append(typed, draw.Cell{Text: cell.Text[:1]})
			cell.Text = mark.Slash.String()
		}
		typed = append(typed, cell)
	}
	copy(cells, typed)
	overflow := typed[len(cells):]
	return len(overflow) > 1 && filled(overflow) == 0
}

// keepFirstBox is the habit of a trainee who notes where each server starts, and repeats that letter.
func keepFirstBox(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	server, box := mark.NoRow, mark.NoBox
	return each(marks, func(_ int, m *mark.Mark) {
		if !m.Value.IsServe() {
			return
		}
		if m.Row != server {
			server = m.Row
			box = m.Value.Box()
		}
		m.Value = box.Serve(m.Value.Lost())
	})
}

// delaySlashes takes the slash to mean "new server", and so puts it on the serve after the one that was lost.
func delaySlashes(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	wasLost := false
	return each(marks, func(_ int, m *mark.Mark) {
		if !m.Value.IsServe() {
			return
		}
		isLost := m.Value.Lost()
		m.Value = m.Value.Box().Serve(wasLost)
		wasLost = isLost
	})
}

// crossServers takes an X to mean "hand lost", and so writes it against the servers, in the column of that serve.
func crossServers(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	return each(marks, func(i int, m *mark.Mark) {
		if m.Value == mark.X {
			lost := marks[i-1]
			m.Row = lost.Row.Team().Row()
			m.Col = lost.Col
		}
	})
}

// columnsOfReceivers takes each serve's column from the wrong half of the call. The lone slash stays under its serve.
func columnsOfReceivers(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	var score mark.Score
	return each(marks, func(i int, m *mark.Mark) {
		switch {
		case m.Value.IsServe():
			m.Col = score.Of(m.Row.Team().Other())
			score = score.Add(m.Winner(), 1)
		case m.Value == mark.Slash:
			m.Col = marks[i-1].Col
		}
	})
}

// exchangePages types up a notebook with two neighbouring pages, of five to ten lines each, in the wrong order.
func exchangePages(rng *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	pages := slices.Collect(slices.Chunk(marks, 5+rng.IntN(6)))
	if len(pages) < 2 {
		return marks, false
	}
	first := rng.IntN(len(pages) - 1)
	slices.Reverse(pages[first : first+2])
	return slices.Concat(pages...), true
}
