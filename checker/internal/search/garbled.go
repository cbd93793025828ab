package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has the reading of last resort, which needs no name for what went wrong: the game is
// good up to some rally, a stretch cannot be followed, and play is good again from some position, or never.

// A Stretch is a part of a game that cannot be followed.
type Stretch struct {
	Items    []int // the marks in it
	Resumes  *Step // the first serve after it; nil if play is never good again
	IsPlaced bool  // the receivers' score at that serve is known too
}

// leastResumed is how many rallies it takes to show that play is good again.
const leastResumed = 3

// mayBeGarbled is false for a record that has no marks to lose its place in, such as a list of rallies.
func (s *Searcher) mayBeGarbled() bool {
	isWritten := func(it Item) bool { return it.Kind == Written }
	return s.Detail == Stretches && len(s.Items) <= maxCells && slices.ContainsFunc(s.Items, isWritten)
}

// garbled returns the reading with a good start, a stretch that cannot be followed, and perhaps a good end.
func (s *Searcher) garbled() Reading {
	head := s.goodStart()
	stretch := new(Stretch)
	step := Step{Slip: Garbled, Stretch: stretch, Before: head.End, After: head.End}
	tail, isResumed := s.goodEnd(&head)
	if isResumed {
		stretch.Resumes, stretch.IsPlaced = &tail.Steps[0], !tail.Unsettled()
	}
	stretch.Items = s.between(&head, &tail)
	step.Item = stretch.Items[0]

	r := Reading{Start: s.Start, Steps: head.Steps, End: head.End, Cost: 2 * OneSlip, IsGarbled: true, IsCutShort: true}
	r.Faults = slices.Concat(head.Faults, []Fault{{Step: step}}, tail.Faults)
	if isResumed && s.isSureEnd(&tail) {
		step.After = tail.Start
		r.Steps = slices.Concat(head.Steps, []Step{step}, tail.Steps)
		r.End, r.IsCutShort = tail.End, false
	}
	return r
}

// goodStart reads the game for as long as the reading is sure. It passes over one slip,
// if enough good rallies separate that slip from the garbled stretch.
func (s *Searcher) goodStart() Reading {
	head := s.graph.readingTo(s.graph.furthestAt(0))
	if further := s.graph.readingTo(s.graph.furthestAt(1)); further.hasLoneSlip() {
		if countServes(further.Steps[further.chief().at+1:]) > apart {
			head = further
		}
	}
	// No later mark confirms who won the last rally.
	last := 0
	for i := range head.Steps {
		if head.Steps[i].Mark.Value.IsServe() {
			last = i
		}
	}
	if head.Steps != nil {
		head.Steps, head.End = head.Steps[:last], head.Steps[last].Before
	}
	head.Faults = slices.DeleteFunc(head.Faults, func(f Fault) bool { return f.at >= last })
	return head
}

// hasLoneSlip reports whether a reading has a slip, and one that leaves the later marks where they belong.
func (r *Reading) hasLoneSlip() bool {
	isLone := func(f Fault) bool { return f.Slip.Traits().Cost > 0 && f.Slip != Shifted }
	return slices.ContainsFunc(r.Faults, isLone)
}

// A restart is a position from which the marks can be followed for some rallies.
type restart struct {
	node
	rallies int
}

// goodEnd reads the game from the earliest position that leads to its end. Like
// goodStart, it passes over one slip that lies apart.
func (s *Searcher) goodEnd(head *Reading) (tail Reading, ok bool) {
	restarts := s.restarts(head)
	progress := func(r restart) int { return s.graph.progress(&r.node) }
	slices.SortStableFunc(restarts, func(a, b restart) int { return progress(a) - progress(b) })
	var found []Reading
	for i, from := range restarts {
		if found != nil && progress(from) > progress(restarts[i-1]) {
			break
		}
		if r, ok := s.readFrom(from); ok {
			found = append(found, r)
		}
	}
	if found == nil {
		return tail, false
	}
	tail = slices.MinFunc(found, func(a, b Reading) int { return int(a.Cost - b.Cost) })
	for _, other := range found {
		if other.Cost == tail.Cost {
			tail.addEnds(other.Ends...)
		}
	}
	return tail, true
}

// readFrom reads the rest of the game from a restart, and reports whether that reading can be trusted.
func (s *Searcher) readFrom(from restart) (r Reading, ok bool) {
	slips := 0
	if from.rallies > apart {
		slips = 1
	}
	u := s.trialSearcher(s.Game, leeway{})
	u.graph.begin(u, from.node)
	r, ok = u.graph.search(slips)
	s.budget -= len(u.graph.vertices)
	if !ok || r.Objection == Contradicted {
		return r, false
	}
	if len(r.Steps) < leastResumed || !r.Steps[0].Mark.Value.IsServe() {
		return r, false
	}
	r.Start = from.state
	if u.graph.level == 0 {
		return r, true
	}
	r.Cost = OneSlip
	slip := r.chief()
	if s.hasGrid() && slip.Slip == Extra {
		return r, false // a cell that is left over may belong to the garbled stretch
	}
	return r, r.hasLoneSlip() && slip.Slip.Traits().ofMarks() && s.rallyOf(&r, slip) > apart
}

// restarts tries each serve after a good start, at each score that the receivers could have.
func (s *Searcher) restarts(head *Reading) (list []restart) {
	isRead := s.itemsRead(head)
	for item := range s.Items {
		serve := s.Items[item].Mark
		isPlayersServe := s.Items[item].Kind == Written && serve.Value.IsServe() && serve.Row.Player() != 0
		if isRead[item] || !isPlayersServe {
			continue
		}
		for _, state := range s.Rules.Resumptions(head.End, serve) {
			from := s.nodeAt(item, state, isRead)
			if rallies := s.ralliesFrom(from, apart+1); rallies >= leastResumed {
				list = append(list, restart{from, rallies})
			}
		}
	}
	return list
}

// nodeAt returns the node that is about to read a serve, and is done with all that came before it.
func (s *Searcher) nodeAt(item int, state engine.State, isRead []bool) node {
	cell, isCell := s.grid.cellOfItem(item)
	if !isCell {
		return node{state: state, next: int32(item)}
	}
	n := node{state: state, next: int32(s.grid.item), left: int16(s.grid.marks)}
	serve := s.Items[item].Mark
	for i := range s.grid.cells {
		at := s.grid.cells[i].Mark
		isSecondHand := at.Row == serve.Row.Partner() && at.Col == serve.Col && int(state.Hand)+1 < s.Rules.Hands
		isPast := at.Col <= state.Score.Of(at.Row.Team()) && i != cell && !isSecondHand
		if isPast || isRead[s.grid.itemOf(i)] {
			s.grid.markTaken(&n, i)
		}
	}
	return n
}

// ralliesFrom counts the rallies that a plain replay gets through, up to a limit.
func (s *Searcher) ralliesFrom(n node, most int) (rallies int) {
	for rallies < most && !s.complete(&n) {
		s.moves = s.moves[:0]
		s.free(&n)
		if len(s.moves) == 0 {
			break
		}
		n = s.moves[0].to
		if s.inGrid(&n) && s.grid.behind(&n) > 0 {
			break
		}
		if s.moves[0].mark.Value.IsServe() {
			rallies++
		}
	}
	return rallies
}

// itemsRead returns, by item, whether a reading has dealt with it.
func (s *Searcher) itemsRead(r *Reading) []bool {
	isRead := make([]bool, len(s.Items))
	for _, step := range r.Steps {
		switch {
		case !step.Reads:
		case !s.hasGrid():
			for item := r.Steps[0].Item; item < step.Item+max(step.Len, 1); item++ {
				isRead[item] = true
			}
		default:
			isRead[step.Item] = true
		}
	}
	for _, f := range r.Faults {
		if f.Slip.Traits().Spare {
			isRead[f.Item] = true
		}
	}
	return isRead
}

// between returns the marks that neither reading has dealt with. If there are none, it returns
// the first item of the tail, or else the last item of the game, so that the fault has a place.
func (s *Searcher) between(head, tail *Reading) (items []int) {
	inHead, inTail := s.itemsRead(head), s.itemsRead(tail)
	for i := range s.Items {
		it := &s.Items[i]
		isMark := it.Kind == Written || it.Kind == Rally || it.Kind == Unread
		isRead := inHead[i] || inTail[i]
		isSpare := it.SecondX || s.isInWinningColumn(it, tail)
		if isMark && !isRead && !isSpare {
			items = append(items, i)
		}
	}
	switch {
	case items != nil:
		return items
	case tail.Steps != nil:
		return []int{tail.Steps[0].Item}
	}
	return []int{len(s.Items) - 1}
}

// isInWinningColumn reports whether a mark is the one that a finished game may have to spare.
func (s *Searcher) isInWinningColumn(it *Item, tail *Reading) bool {
	winner := s.Rules.Winner(&tail.End)
	return winner != mark.NoTeam && it.Mark.Row.Team() == winner && it.Mark.Col == tail.End.Score.Of(winner)
}

// isSureEnd reports whether the play after a stretch ends the game at a score that the sheet also states.
// The marks alone are not enough: whatever spoilt the stretch may have carried them to another legal end.
func (s *Searcher) isSureEnd(tail *Reading) bool {
	isSettled := !tail.Unsettled() && tail.Objection == NoObjection
	return s.Rules.MayEnd(&tail.End) && isSettled && s.statesScore(tail)
}

// statesScore reports whether the sheet would object to any other final score than a reading's.
func (s *Searcher) statesScore(r *Reading) bool {
	trailing := r.End.Score.Leader().Other()
	other := r.End.Jumped(max(trailing, mark.A), -1)
	for i := len(s.Items) - 1; i >= 0 && s.Items[i].IsStated(); i-- {
		if it := &s.Items[i]; it.Kind == Score && !Holds(it, s.Rules, &other) {
			return true
		}
	}
	return s.objectionTo(&other) == Contradicted
}
