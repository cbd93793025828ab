package main

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// isLegalIn reports whether some marks are a legal game when they are written in a layout.
func isLegalIn(layout convert.Layout, scorer checker.Scorer, marks []mark.Mark, mustFinish bool) bool {
	for i, reversed := range [][]mark.Team{nil, {mark.A}, {mark.B}, {mark.A, mark.B}} {
		// Partners may serve in the other order than is listed, in a grid or in a finished game.
		written, isOver := withPartnersExchanged(marks, reversed), mustFinish || i > 0 && layout != convert.Grid
		switch {
		case i > 0 && scorer.Match().Rules.Players() == 1:
		case layout == convert.Vertical && areLegalEntries(scorer, written, isOver):
			return true
		case layout != convert.Vertical && isLegal(scorer, written, layout == convert.Grid, isOver):
			return true
		}
	}
	return false
}

func withPartnersExchanged(marks []mark.Mark, teams []mark.Team) []mark.Mark {
	marks = slices.Clone(marks)
	for i, m := range marks {
		if m.Row.Player() != 0 && slices.Contains(teams, m.Row.Team()) {
			marks[i].Row = m.Row.Partner()
		}
	}
	return marks
}

// areLegalEntries tries both outcomes of each serve on a vertical sheet, which ends with a score alone.
func areLegalEntries(scorer checker.Scorer, entries []mark.Mark, mustFinish bool) bool {
	entry, now := entries[0], scorer.Last().Position
	if entry.Value == mark.Blank {
		return now.Score.Of(entry.Row.Team()) == entry.Col && (!mustFinish || now.Status != checker.Playing)
	}
	return slices.ContainsFunc([]bool{false, true}, func(isLost bool) bool {
		after := scorer
		serve := &grammar.Write{Who: grammar.Who{Row: entry.Row}, Value: entry.Value.Box().Serve(isLost), Col: entry.Col}
		return after.Apply(serve).Accepted && (len(entries) == 1 || areLegalEntries(after, entries[1:], mustFinish))
	})
}

// isLegal reports whether marks are a legal game. It proposes them to a Scorer
// one by one, so it owes nothing to the search that it measures.
func isLegal(scorer checker.Scorer, marks []mark.Mark, grid, mustFinish bool) bool {
	owesX := false
	for len(marks) > 0 {
		i, step := nextMark(&scorer, marks, grid)
		if i < 0 {
			return grid && len(marks) == 1 && isNextBox(scorer.Last().Position, marks[0])
		}
		if owesX && marks[i].Value != mark.X {
			return false
		}
		owesX = len(step.Marks) == 2 && step.Marks[1].Value == mark.X && step.Position.Status == checker.Playing
		marks = slices.Delete(slices.Clone(marks), i, i+1)
	}
	return !mustFinish || scorer.Last().Position.Status != checker.Playing
}

// nextMark plays the first mark of a log, or any of a grid's that can come next.
func nextMark(scorer *checker.Scorer, marks []mark.Mark, grid bool) (int, checker.Step) {
	if !grid {
		marks = marks[:1]
	}
	for _, serves := range []bool{false, true} {
		for i, m := range marks {
			if m.Value.IsServe() != serves {
				continue
			}
			if step := scorer.Apply(&grammar.Write{Who: grammar.Who{Row: m.Row}, Value: m.Value, Col: m.Col}); step.Accepted {
				return i, step
			}
		}
	}
	return -1, checker.Step{}
}

// isNextBox reports whether a mark is the box that a grid may have in the winning column.
func isNextBox(end checker.Position, m mark.Mark) bool {
	team := m.Row.Team()
	isWinningColumn := m.Col == end.Score.Of(team) && m.Col > end.Score.Of(team.Other())
	isBox := m.Value.IsServe() && !m.Value.Lost()
	return end.Status != checker.Playing && isWinningColumn && isBox
}
