package page

import (
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A bracket has a column for each round of a knockout. Each match stands level with those that its sides came from.
type bracket struct {
	Rounds []bracketRound

	rounds   []*results.Part
	bySide   []map[string]*results.Row // for each round
	isPlaced map[*results.Row]bool
}

type bracketRound struct {
	Name   string
	Column int // from 1
	Cards  []card
}

// bracketOf returns nil if there are no rounds.
func bracketOf(rounds []*results.Part, draw string) *bracket {
	if rounds == nil {
		return nil
	}
	b := &bracket{rounds: rounds, isPlaced: map[*results.Row]bool{}}
	for i, round := range rounds {
		b.Rounds = append(b.Rounds, bracketRound{Name: within(draw, round.Name), Column: i + 1})
		b.bySide = append(b.bySide, map[string]*results.Row{})
		for _, row := range round.Rows {
			b.bySide[i][row.SideKey(mark.A)], b.bySide[i][row.SideKey(mark.B)] = row, row
		}
		delete(b.bySide[i], "")
	}
	line := 2
	for round := len(rounds) - 1; round >= 0; round-- {
		for _, row := range rounds[round].Rows {
			line += b.place(row, round, line)
		}
	}
	return b
}

// place adds a match and those that lead to it, from a line down, and returns how many lines they take.
func (b *bracket) place(row *results.Row, round, top int) (lines int) {
	if row == nil || b.isPlaced[row] {
		return 0
	}
	b.isPlaced[row] = true
	for team := mark.A; team <= mark.B && round > 0; team++ {
		lines += b.place(b.bySide[round-1][row.SideKey(team)], round-1, top+lines)
	}
	c := cardOf(row, "")
	c.Line, c.Lines = top, max(lines, 1)
	b.Rounds[round].Cards = append(b.Rounds[round].Cards, c)
	return c.Lines
}
