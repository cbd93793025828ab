package search

import "github.com/squashsheet/squashsheet/grammar/mark"

// replay follows the plainest free move each time. That is all a clean game needs.
func (s *Searcher) replay(n node) (r Reading, ok bool) {
	for !s.complete(&n) {
		if !s.WantSteps && s.stride(&n) {
			continue
		}
		s.moves = s.moves[:0]
		if s.free(&n); len(s.moves) == 0 {
			return r, false
		}
		m := &s.moves[0]
		if s.WantSteps {
			r.Steps = append(r.Steps, m.step(&n))
		}
		if m.slip == NoSlash {
			r.Faults = append(r.Faults, Fault{Step: m.step(&n)})
		}
		n = m.to
	}
	r.End = n.state
	return r, true
}

// stride takes the free move that nearly every mark is, in place and without
// listing the others: the next line, or the due cell, holds just what is due.
func (s *Searcher) stride(n *node) bool {
	if int(n.next) == len(s.Items) || s.Rules.Over(&n.state) {
		return false
	}
	inGrid, cell := s.inGrid(n), -1
	it := &s.Items[n.next]
	if inGrid {
		if n.owed != settled {
			return false
		}
		if cell = s.grid.unclaimed(n, n.state.Server, n.state.Score.Of(n.state.In())); cell < 0 {
			return false
		}
		it = &s.grid.cells[cell]
	}
	switch {
	case it.Kind != Written, n.owed == settled && !n.state.Allows(it.Mark), n.owed != settled && it.Mark != n.state.Owed():
		return false
	case inGrid:
		s.grid.claim(n, cell)
	default:
		n.next++
	}
	if s.advance(n, it.Mark, required); inGrid && n.owed == required {
		s.claimX(n)
	}
	return true
}

// claimX settles an owed X if it stands in its column, in however many rows.
func (s *Searcher) claimX(n *node) {
	x := n.state.Owed()
	for _, row := range &rowsOf[x.Row.Team()] {
		if i := s.grid.unclaimed(n, row, x.Col); i >= 0 && x.Value == mark.X && s.grid.cells[i].Mark.Value == mark.X {
			s.grid.claim(n, i)
			n.owed = settled
		}
	}
}
