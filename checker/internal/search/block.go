package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file makes the trials for slips of whole rows and of pairs of cells.

// blocks returns the trials for every kind of block.
func (s *Searcher) blocks() []trial {
	return slices.Concat(s.rowBlocks(), s.outByTwo(), s.transposed(), s.farOff(), s.offTheEdge())
}

// rowBlocks returns the trials that concern whole rows, which are few enough to be tried along with another slip.
func (s *Searcher) rowBlocks() []trial {
	return slices.Concat(s.shifts(1), s.shifts(-1), s.exchanges(), s.lostRows())
}

// moving applies a change to a copy of each mark of the game, and returns the marks that it altered.
func (s *Searcher) moving(change func(m *mark.Mark)) (moves []Moved) {
	var to mark.Mark // declared once, because passing it to change puts it on the heap
	for i := range s.Items {
		from := s.Items[i].Mark
		if s.Items[i].Kind != Written && (s.Items[i].Kind != Unread || from.Row == mark.NoRow) {
			continue
		}
		to = from
		change(&to)
		if to != from {
			moves = append(moves, Moved{i, to})
		}
	}
	return moves
}

// shifts returns the trials in which all marks, or all of one team's, stand so many columns too far right.
func (s *Searcher) shifts(by int) (trials []trial) {
	trials = append(trials, s.shift(AllShifted, mark.NoTeam, by))
	for team := mark.A; team <= mark.B && s.hasGrid(); team++ {
		// A shift of a single row needs no trial, because the search has a move for it.
		if t := s.shift(TeamShifted, team, by); t.Moves != nil && t.Moves[0].To.Row != t.Moves[len(t.Moves)-1].To.Row {
			trials = append(trials, t)
		}
	}
	return slices.DeleteFunc(trials, func(t trial) bool { return len(t.Moves) < leastCases })
}

func (s *Searcher) shift(slip Slip, team mark.Team, by int) trial {
	moves := s.moving(func(m *mark.Mark) {
		if team == mark.NoTeam || m.Row.Team() == team {
			m.Col -= by
		}
	})
	return trial{slip: slip, Block: Block{Row: team.Row(), By: by, Moves: moves}}
}

// offTheEdge returns the trials for a grid that is shifted to the left, and has lost column 0.
func (s *Searcher) offTheEdge() (trials []trial) {
	if !s.hasGrid() {
		return nil
	}
	for _, t := range s.shifts(-1) {
		t.isLost = func(_ *node, due mark.Mark) bool { return due.Col == 0 && t.Row != due.Row.Team().Other().Row() }
		trials = append(trials, t)
	}
	return trials
}

func (s *Searcher) playerRows() []mark.Row {
	switch {
	case !s.hasGrid():
		return nil
	case s.Rules.Players == 1:
		return []mark.Row{mark.A1, mark.B1}
	}
	return []mark.Row{mark.A1, mark.A2, mark.B1, mark.B2}
}

// exchanges returns a trial for each pair of rows that may have changed places.
func (s *Searcher) exchanges() (trials []trial) {
	rows := s.playerRows()
	for i, upper := range rows {
		for _, lower := range rows[i+1:] {
			moves := s.moving(func(m *mark.Mark) {
				switch m.Row {
				case upper:
					m.Row = lower
				case lower:
					m.Row = upper
				}
			})
			if len(moves) >= leastCases {
				trials = append(trials, trial{slip: RowsExchanged, Block: Block{Row: upper, Other: lower, Moves: moves}})
			}
		}
	}
	return trials
}

// cellsOf returns the items of a row of the grid, and the place of the first.
func (s *Searcher) cellsOf(row mark.Row) (cells []Item, first int) {
	from := slices.IndexFunc(s.grid.cells, func(it Item) bool { return it.Mark.Row == row })
	if from < 0 {
		return nil, 0
	}
	to := from
	for to < len(s.grid.cells) && s.grid.cells[to].Mark.Row == row {
		to++
	}
	return s.grid.cells[from:to], s.grid.item + 1 + from
}

// lostRows returns the trials for a row that is blank, or has another's marks in place of its own.
func (s *Searcher) lostRows() (trials []trial) {
	isSame := func(a, b Item) bool { return a.Mark.Value == b.Mark.Value && a.Mark.Col == b.Mark.Col }
	for _, row := range slices.Backward(s.playerRows()) { // a copy is likelier below than above
		lost := leeway{isLost: func(_ *node, due mark.Mark) bool { return due.Row == row || due.Row == row.Team().Row() }}
		cells, _ := s.cellsOf(row)
		hasServe := slices.ContainsFunc(cells, func(it Item) bool { return it.Mark.Value != mark.X })
		if !hasServe {
			trials = append(trials, trial{slip: RowBlank, Block: Block{Row: row}, leeway: lost})
		}
		for _, other := range s.playerRows() {
			others, _ := s.cellsOf(other)
			isCopy := other != row && len(cells) > 1 && slices.EqualFunc(cells, others, isSame)
			if hasServe && isCopy {
				moves := s.moving(func(m *mark.Mark) {
					if m.Row == row {
						*m = mark.Mark{}
					}
				})
				trials = append(trials, trial{slip: RowCopied, Block: Block{Row: row, Other: other, Moves: moves}, leeway: lost})
			}
		}
	}
	return trials
}

// outByTwo returns the trials for a row that is two cells out, from any mark but its last.
func (s *Searcher) outByTwo() (trials []trial) {
	for _, row := range s.playerRows() {
		cells, first := s.cellsOf(row)
		for _, by := range [...]int{2, -2} {
			moves := make([]Moved, len(cells))
			for i, cell := range cells {
				moves[i] = Moved{first + i, cell.Mark}
				moves[i].To.Col -= by
			}
			for from := range len(cells) - 1 {
				if hasRoom := from == 0 || cells[from-1].Mark.Col < moves[from].To.Col; hasRoom {
					trials = append(trials, trial{slip: RowOutByTwo, Block: Block{Row: row, By: by, Moves: moves[from:]}})
				}
			}
		}
	}
	return trials
}

// transposed returns the trials for a mark and the one beside or below it.
func (s *Searcher) transposed() (trials []trial) {
	for i := range s.grid.cells {
		at := s.grid.cells[i].Mark
		neighbours := []int{s.grid.cell(at.Row, at.Col+1)}
		if at.Row < mark.B2 {
			neighbours = append(neighbours, s.grid.cell(at.Row+1, at.Col))
		}
		for _, j := range neighbours {
			if j < 0 || s.grid.cells[j].Mark.Value == at.Value {
				continue
			}
			here, there := at, s.grid.cells[j].Mark
			here.Value, there.Value = there.Value, here.Value
			moves := []Moved{{s.grid.itemOf(i), there}, {s.grid.itemOf(j), here}}
			trials = append(trials, trial{slip: Transposed, Block: Block{Row: at.Row, Moves: moves}})
		}
	}
	return trials
}

// farOff returns the trials for a mark that is too far from its place for the search to find it.
// Its place is taken to be the column where the plain replay stopped. A replay goes on without
// the lone slash, so for that mark it is the column where the opener lost the serve.
func (s *Searcher) farOff() (trials []trial) {
	for i := range s.grid.cells {
		from := s.grid.cells[i].Mark
		to := from
		to.Col = s.stuck.Score.Of(from.Row.Team())
		if from.Value == mark.Slash {
			to.Col = s.openingColumn(from.Row.Partner())
		}
		isInTheWay := func(it Item) bool { return it.Mark.Row == to.Row && it.Mark.Col == to.Col }
		if abs(to.Col-from.Col) <= reach || s.grid.cells[i].SecondX || slices.ContainsFunc(s.grid.cells, isInTheWay) {
			continue
		}
		moves := s.moving(func(m *mark.Mark) {
			isSameX := m.Value == mark.X && m.Col == from.Col && m.Row.Team() == from.Row.Team()
			if *m == from || from.Value == mark.X && isSameX {
				m.Col = to.Col
			}
		})
		trials = append(trials, trial{slip: FarOff, Block: Block{Row: from.Row, By: from.Col - to.Col, Moves: moves}})
	}
	return trials
}

// openingColumn returns where a player first loses a serve.
func (s *Searcher) openingColumn(opener mark.Row) int {
	cells, _ := s.cellsOf(opener)
	if i := slices.IndexFunc(cells, func(it Item) bool { return it.Mark.Value.Lost() }); i >= 0 {
		return cells[i].Mark.Col
	}
	return 0
}
