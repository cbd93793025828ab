package search

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// What looks like one miswritten mark may be larger damage to another game. That is too
// unlikely to be reported, but not too unlikely to keep a repair from being certain.

// weighOtherGames gives a reading that would be repaired a rival, if such damage explains the sheet too.
func (s *Searcher) weighOtherGames(r *Reading) {
	isSettled := func(f Fault) bool {
		return f.Slip.Traits().Cost == 0 || f.Slip.Traits().Fix != NoFix && len(f.Rivals) == 0
	}
	wouldBeRepaired := r.Cost >= OneSlip && len(r.Faults) > 0 && all(r.Faults, isSettled)
	if !wouldBeRepaired || len(s.Items) > maxCells {
		return
	}
	isStated := s.statesScore(r)
	r.MayLackEnd = s.Rules.StopsJustShort(&r.End) && !isStated
	for _, other := range append(s.withLostMarks(r, isStated), s.withSlidMarks(r)...) {
		if other.Objection <= r.Objection && (other.Unsettled() || !slices.Equal(other.serves(), r.serves())) {
			chief := r.chief()
			chief.Rivals = []Step{{Slip: Garbled, Item: chief.Item, Mark: chief.Mark, Before: chief.Before, After: chief.Before}}
			r.addEnds(other.Ends...)
		}
	}
}

// withLostMarks returns the reading in which every mark is right and a stretch of others is lost, if there is one.
func (s *Searcher) withLostMarks(r *Reading, isStated bool) []Reading {
	game := s.Game
	game.MustFinish = s.Rules.MayEnd(&r.End)
	lastColumn := max(r.End.Score.A, r.End.Score.B, s.Rules.Points) + reach
	u := s.trialSearcher(game, leeway{isLost: func(n *node, due mark.Mark) bool {
		// Where only the server scores, hands that are lost at once could go round for ever.
		isIdle := s.Rules.ServerScores && n.state.Last.IsHandOut() && due.Value.Lost()
		isAmongMarks := n.left > 0 || !s.isAllRead(n)
		mayBeLost := isAmongMarks || game.MustFinish || isStated
		return mayBeLost && !isIdle && due.Col <= lastColumn
	}})
	u.graph.begin(u, u.start())
	other, ok := u.graph.search(0)
	s.budget -= len(u.graph.vertices)
	if !ok || !isOneLoss(other.Steps) {
		return nil
	}
	return []Reading{other}
}

// isOneLoss reports whether the marks that a reading supplies are a single stretch:
// of the game, of one team's marks, or of the columns.
func isOneLoss(steps []Step) bool {
	var hasLostMarks [mark.B + 1]bool
	var lost []int
	for i := range steps {
		if steps[i].Slip == Supplied {
			hasLostMarks[steps[i].Mark.Row.Team()] = true
			lost = append(lost, i)
		}
	}
	if lost == nil {
		return true
	}
	byColumn := func(a, b int) int { return steps[a].Mark.Col - steps[b].Mark.Col }
	from, to := steps[slices.MinFunc(lost, byColumn)].Mark.Col, steps[slices.MaxFunc(lost, byColumn)].Mark.Col
	isKept := func(step Step) bool { return step.Reads && hasLostMarks[step.Mark.Row.Team()] }
	isKeptInColumns := func(step Step) bool { return isKept(step) && from <= step.Mark.Col && step.Mark.Col <= to }
	return !slices.ContainsFunc(steps[lost[0]:lost[len(lost)-1]], isKept) || !slices.ContainsFunc(steps, isKeptInColumns)
}

// supplyInLog appends the moves that put in a lost mark, where a log cannot go on as it is written.
func (s *Searcher) supplyInLog(n *node) {
	coming := s.nextPlay(int(n.next))
	if coming != nil && coming.Kind != Written {
		return
	}
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		isPast := coming != nil && coming.Mark.Row.Team() == due.Row.Team() && coming.Mark.Col < due.Col
		if !isPast && s.isLost(n, due) {
			s.play(s.add(n, int(n.next), Supplied), due, optional)
		}
	}
}

// withSlidMarks returns the readings in which a cell has not jumped over its
// neighbours to get where it is, but they have all slid along by one.
func (s *Searcher) withSlidMarks(r *Reading) (readings []Reading) {
	for _, f := range r.Faults {
		if !s.hasGrid() || f.Slip != Miswritten || f.Mark.Row.Player() == 0 {
			continue
		}
		if t := s.slide(s.Items[f.Item].Mark, f.Mark); len(t.Moves) > 1 {
			if other, ok := s.try(&t, len(r.Faults)-1); ok {
				readings = append(readings, other)
			}
		}
	}
	return readings
}

// slide returns the trial that moves a run of cells, in a row or a column, one step towards a gap.
func (s *Searcher) slide(from, gap mark.Mark) (t trial) {
	down, right := cmp.Compare(gap.Row, from.Row), cmp.Compare(gap.Col, from.Col)
	for at := from; (at.Row == gap.Row) != (at.Col == gap.Col); {
		i := s.grid.cell(at.Row, at.Col)
		if i < 0 {
			break
		}
		at = mark.Mark{Row: mark.Row(int(at.Row) + down), Col: at.Col + right, Value: s.grid.cells[i].Mark.Value}
		t.Moves = append(t.Moves, Moved{s.grid.itemOf(i), at})
	}
	return t
}

func all[T any](list []T, is func(T) bool) bool {
	return !slices.ContainsFunc(list, func(each T) bool { return !is(each) })
}
