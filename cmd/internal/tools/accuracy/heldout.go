package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// heldOutSlips were invented by a model that had not seen the checker's search.
// They have no targets, so that they stay a fair test of damage that nobody foresaw.
var heldOutSlips = []largeSlip{
	{name: "a cell dragged along its row", grid: dragFillHandle},
	{name: "a column pulled up a row", isWhole: true, grid: pullColumnUp},
	{name: "the last game not fully cleared", isWhole: true, grid: leaveOldEnding},
	{name: "slashed letters read as Xs", isWhole: true, grid: misreadSlashedLetters},
	{name: "rows taken for boxes", isWhole: true, grid: chooseRowsByBox},
	{name: "the score turned round mid-game", isWhole: true, marks: turnScoreRound},
	{name: "points only for the servers", isWhole: true, marks: scoreOnServeOnly, inLog: true},
	{name: "lets written as serves", isWhole: true, marks: writeLetsDown, inLog: true},
	{name: "the log sorted by player", isWhole: true, marks: sortLinesByPlayer, inLog: true},
	{name: "a crossed-out start typed too", isWhole: true, marks: keepFalseStart, inLog: true},
}

// dragFillHandle catches a spreadsheet's fill handle, which copies one mark over the next two to four cells of its row.
func dragFillHandle(rng *rand.Rand, t *draw.Table) bool {
	run := anyRow(rng, t).Cells[rng.IntN(12):][:3+rng.IntN(3)]
	changed := 0
	for i := range run {
		changed += count(run[i].Text != run[0].Text)
		run[i] = run[0]
	}
	return run[0].Text != "" && changed > 1
}

// pullColumnUp deletes an empty cell in a spreadsheet with "shift cells up", so that the marks below it each rise a row.
func pullColumnUp(rng *rand.Rand, t *draw.Table) bool {
	col, top := rng.IntN(15), rng.IntN(len(t.Rows)-2)
	if t.Rows[top].Cells[col].Text != "" {
		return false
	}
	moved := 0
	for i := top + 1; i < len(t.Rows); i++ {
		cell := &t.Rows[i].Cells[col]
		moved += count(cell.Text != "")
		t.Rows[i-1].Cells[col], *cell = *cell, draw.Cell{}
	}
	return moved > 1
}

// leaveOldEnding types into a copy of the last game's grid whose far columns were off screen when it was cleared.
func leaveOldEnding(rng *rand.Rand, t *draw.Table) bool {
	start := *must(simulate.NewScorer(checker.Rules{}))
	game, _ := simulate.Play(rng, start, wholeGame, gridOrLog(true))
	old := draw.New(new(start.Match()), game.Marks())
	left := 0
	for col := 11 + rng.IntN(3); col < min(old.Columns, t.Columns); col++ {
		for i, row := range t.Rows {
			if stale := old.Rows[i].Cells[col].Text; stale != "" && row.Cells[col].Text == "" {
				row.Cells[col] = draw.Cell{Text: stale}
				left++
			}
		}
	}
	return left > 1
}

// misreadSlashedLetters copies from a scorer who slashes through the letter, so that every "L/", or every "R/", looks like an X.
func misreadSlashedLetters(rng *rand.Rand, t *draw.Table) bool {
	misread, cases := []mark.Value{mark.LLost, mark.RLost}[rng.IntN(2)].String(), 0
	for _, row := range t.Rows {
		for col, cell := range row.Cells {
			if cell.Text == misread {
				row.Cells[col] = draw.Cell{Text: mark.X.String()}
				cases++
			}
		}
	}
	return cases > 1
}

// chooseRowsByBox is the habit of a scorer who takes a team's upper row for the right box and its lower for the left, whoever serves.
func chooseRowsByBox(_ *rand.Rand, t *draw.Table) bool {
	isFrom := func(cell *draw.Cell, box mark.Box) bool {
		return cell.Text == box.Serve(false).String() || cell.Text == box.Serve(true).String()
	}
	cases := 0
	for first := 0; first < len(t.Rows); first += 2 {
		for col := range t.Columns {
			upper, lower := &t.Rows[first].Cells[col], &t.Rows[first+1].Cells[col]
			if isFrom(upper, mark.Left) || isFrom(lower, mark.Right) {
				*upper, *lower = *lower, *upper
				cases++
			}
		}
	}
	return cases >= leastCases
}

// turnScoreRound hears a close score the wrong way round at a hand-out, so that each team carries on from the other's column.
func turnScoreRound(rng *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	var handOuts []int
	in := marks[0].Row.Team()
	for i, m := range marks {
		if !m.Value.IsServe() || m.Row.Team() == in {
			continue
		}
		in = m.Row.Team()
		score := scoreOf(marks[:i])
		lead := max(score.A, score.B) - min(score.A, score.B)
		if 0 < lead && lead <= 2 && score.A+score.B > 5 {
			handOuts = append(handOuts, i)
		}
	}
	if len(handOuts) == 0 {
		return marks, false
	}
	from := handOuts[rng.IntN(len(handOuts))]
	score := scoreOf(marks[:from])
	_, ok := each(marks[from:], func(_ int, m *mark.Mark) { m.Col += score.Of(m.Row.Team().Other()) - score.Of(m.Row.Team()) })
	return marks, ok
}

// scoreOnServeOnly is the habit of a scorer raised on hand-in scoring, who gives the receivers no point, and so no X, for a rally.
func scoreOnServeOnly(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	var score mark.Score
	return each(slices.DeleteFunc(marks, func(m mark.Mark) bool { return m.Value == mark.X }), func(_ int, m *mark.Mark) {
		m.Col = score.Of(m.Row.Team())
		if m.Winner() == m.Row.Team() {
			score = score.Add(m.Winner(), 1)
		}
	})
}

// writeLetsDown writes the box before every serve, even after a let, so that each replayed rally has a spare line before it.
func writeLetsDown(rng *rand.Rand, marks []mark.Mark) (written []mark.Mark, ok bool) {
	const ralliesPerLet = 8
	for _, m := range marks {
		for m.Value.IsServe() && rng.IntN(ralliesPerLet) == 0 {
			written = append(written, mark.Mark{Row: m.Row, Value: m.Value.Box().Serve(false), Col: m.Col})
		}
		written = append(written, m)
	}
	return written, len(written)-len(marks) > 1
}

// sortLinesByPlayer saves a log that someone has sorted in a spreadsheet, to count each player's serves.
func sortLinesByPlayer(_ *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	sorted := slices.Clone(marks)
	slices.SortStableFunc(sorted, func(a, b mark.Mark) int { return cmp.Compare(a.Row.String(), b.Row.String()) })
	return sorted, !slices.Equal(sorted, marks)
}

// keepFalseStart types two or three lines that the scorer began under the server's partner, then crossed out and wrote again.
func keepFalseStart(rng *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool) {
	var starts []int
	server := mark.NoRow
	for i, m := range marks[:len(marks)-1] {
		if !m.Value.IsServe() {
			continue
		}
		if m.Row != server && marks[i+1].Row == m.Row {
			starts = append(starts, i)
		}
		server = m.Row
	}
	if len(starts) == 0 {
		return marks, false
	}
	from := starts[rng.IntN(len(starts))]
	var struck []mark.Mark
	for _, m := range marks[from:min(from+2+rng.IntN(2), len(marks))] {
		if m.Row != marks[from].Row {
			break
		}
		m.Row = m.Row.Partner()
		struck = append(struck, m)
	}
	return slices.Insert(marks, from, struck...), len(struck) > 1
}
