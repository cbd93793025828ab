package search

import (
	"iter"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has the moves that pass over a run of marks as one slip.

// pasted appends the move past two or more lines that repeat earlier ones.
func (s *Searcher) pasted(n *node) {
	if length := s.copyAt(int(n.next)); length > 1 && s.Detail != EachMark {
		m := s.read(n, Pasted)
		m.to.next, m.len = n.next+int32(length), int16(length)
	}
}

// copyAt returns how many items from one on repeat earlier ones. Only marks
// show that they do, since the same rallies and lets may well come again.
func (s *Searcher) copyAt(at int) (longest int) {
	const furthestBack = 128
	for from := max(at-furthestBack, s.grid.end()); from < at; from++ {
		length := 0
		for from+length < at && at+length < len(s.Items) && s.Items[from+length].repeats(s.Items[at+length]) {
			length++
		}
		if slices.ContainsFunc(s.Items[at:at+length], func(it Item) bool { return it.Kind == Written }) {
			longest = max(longest, length)
		}
	}
	return longest
}

// missingHand appends the moves past a whole hand of two serves or more that was left out.
func (s *Searcher) missingHand(n *node) {
	isStartOfHand := n.owed == settled && n.state.Last != engine.Held
	if s.Detail == EachMark || !isStartOfHand || s.hasServeFor(n) {
		return
	}
	var buffer dueBuffer
	for _, first := range s.due(n, &buffer) {
		if first.Value.Lost() {
			continue
		}
		held := *n
		s.advance(&held, first, optional)
		for serves := int16(2); !s.Rules.Over(&held.state) && serves <= longestHand; serves++ {
			s.endHand(held, held.state.In().Other(), first, serves)
			s.endHand(held, held.state.In(), first, serves)
			s.advance(&held, held.state.Serve(held.state.In()), optional)
		}
	}
}

// longestHand is the most serves that a missing hand is supposed to have had.
const longestHand = 21

// hasServeFor reports whether the sheet has the next serve, or gives the rallies by their winners.
func (s *Searcher) hasServeFor(n *node) bool {
	if s.inGrid(n) {
		return s.grid.untaken(n, n.state.Server, n.state.Score.Of(n.state.In())) >= 0
	}
	coming := s.nextPlay(int(n.next))
	if coming == nil {
		return s.hasGrid() || !slices.ContainsFunc(s.Items, func(it Item) bool { return it.Kind == Written })
	}
	return coming.Kind != Written || s.fits(n, coming)
}

// endHand appends the move for a hand whose last rally has a winner, if the sheet goes on from there.
func (s *Searcher) endHand(end node, winner mark.Team, first mark.Mark, serves int16) {
	isHeld := winner == end.state.In()
	s.advance(&end, end.state.Serve(winner), optional)
	if !s.Rules.Over(&end.state) {
		if _, goesOn := s.firstMark(&end, true); isHeld || !goesOn {
			return
		}
	} else if !s.isAllRead(&end) {
		return
	}
	m := s.add(&end, int(end.next), MissingHand)
	m.mark, m.len = first, serves
}

// isAllRead reports whether nothing but the last rally's X, and what is stated, is left to read.
func (s *Searcher) isAllRead(n *node) bool {
	if s.inGrid(n) {
		return n.left <= 1
	}
	coming := s.nextPlay(int(n.next))
	return coming == nil || coming.Mark.Value == mark.X
}

// LeftOut yields the serves that a step finds missing, each with the state after it.
func (step *Step) LeftOut(rules *engine.Rules) iter.Seq2[mark.Mark, engine.State] {
	return func(yield func(mark.Mark, engine.State) bool) {
		isMissing := step.Slip == Missing || step.Slip == Supplied || step.Slip == MissingHand
		if !isMissing || !step.Mark.Value.IsServe() {
			return
		}
		serve, state := step.Mark, step.Before
		for left := max(step.Len, 1); left > 0; left-- {
			rules.Advance(&state, serve)
			if !yield(serve, state) {
				return
			}
			serve = state.Serve(state.In())
			if left == 2 && step.After.Last != engine.Held {
				serve = state.Serve(state.In().Other())
			}
		}
	}
}
