package search

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// replay follows the plainest free move each time. That is all a clean game needs.
// If it fails, the reading ends where the marks stop making sense.
func (s *Searcher) replay() (r Reading, ok bool) { return s.replayFrom(s.start(), Reading{}) }

func (s *Searcher) replayFrom(n node, r Reading) (_ Reading, ok bool) {
	for !s.complete(&n) {
		if !s.WantSteps && s.stride(&n) {
			continue
		}
		s.moves = s.moves[:0]
		s.free(&n)
		switch {
		case len(s.moves) == 0:
			return Reading{End: n.state}, false
		case s.moves[0].reads && s.Items[s.moves[0].item].IsLast:
			return s.replayEnds(&n, r)
		}
		s.note(&r, &s.moves[0], &n)
		n = s.moves[0].to
	}
	r.End = n.state
	return r, true
}

func (s *Searcher) note(r *Reading, m *move, from *node) {
	if s.WantSteps {
		r.Steps = append(r.Steps, m.step(from))
	}
	if m.slip == NoSlash {
		r.Faults = append(r.Faults, Fault{Step: m.step(from)})
	}
}

// replayEnds follows each way that a vertical sheet's last rally may have gone,
// and takes the first of those whose final score the sheet objects to least.
func (s *Searcher) replayEnds(n *node, before Reading) (r Reading, ok bool) {
	var ways []Reading
	for _, m := range slices.Clone(s.moves) {
		way := Reading{Steps: slices.Clip(before.Steps), Faults: before.Faults}
		s.note(&way, &m, n)
		if way, fits := s.replayFrom(m.to, way); fits {
			ways = append(ways, way)
		}
	}
	if ways == nil {
		return Reading{End: n.state}, false
	}
	for i := 0; i < len(ways) && len(ways) > 1; i++ {
		ways[i].Objection = s.objectionTo(&ways[i].End)
	}
	r = slices.MinFunc(ways, func(a, b Reading) int { return cmp.Compare(a.Objection, b.Objection) })
	for _, way := range ways {
		if way.Objection == r.Objection {
			r.addEnds(way.End)
		}
	}
	return r, true
}

// stride is the fast path of a replay. If the next line, or the due cell, holds exactly what is
// due, it advances n in place without listing the other moves, and reports true.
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
		cell = s.grid.untaken(n, n.state.Server, n.state.Score.Of(n.state.In()))
		if cell < 0 {
			return false
		}
		it = &s.grid.cells[cell]
	}
	switch {
	case it.Kind != Written, it.IsLast:
		return false
	case n.owed == settled && !n.state.Allows(it.Mark):
		return false
	case n.owed != settled && it.Mark != n.state.Owed():
		return false
	case inGrid:
		s.grid.markTaken(n, cell)
	default:
		n.next++
	}
	s.advance(n, it.Mark, follows(it))
	if inGrid && n.owed == required {
		s.takeX(n)
	}
	return true
}

// takeX settles an owed X if it stands in its column, in however many rows.
func (s *Searcher) takeX(n *node) {
	x := n.state.Owed()
	for _, row := range &rowsOf[x.Row.Team()] {
		if i := s.grid.untaken(n, row, x.Col); i >= 0 && x.Value == mark.X && s.grid.cells[i].Mark.Value == mark.X {
			s.grid.markTaken(n, i)
			n.owed = settled
		}
	}
}
