package search

import (
	"cmp"
	"iter"
	"slices"
)

// A hypothesis is one way in which a game may have come to be written as it is.
type hypothesis struct {
	cost     Cost
	readings func(*Searcher) iter.Seq[Reading]
}

// hypotheses is all that the search can suppose of a game, the cheapest first.
var hypotheses = []hypothesis{
	{0, singleSlips(0)},
	{OneSlip / 2, undoing((*Searcher).otherOrders, 0)},
	{OneSlip, singleSlips(1)},
	{OneSlip, undoing((*Searcher).blocks, 0)},
	{OneSlip + shade, undoing((*Searcher).habits, 0)},
	{OneSlip/2 + OneSlip, undoing((*Searcher).otherOrders, 1)},
	{2 * OneSlip, singleSlips(2)},
	{2*OneSlip + shade, undoing((*Searcher).rowBlocks, 1)},
	{2*OneSlip + shade, undoing((*Searcher).habits, 1)},
	{3 * OneSlip, singleSlips(3)},
	{4 * OneSlip, (*Searcher).manySlips},
}

// cheapest tries the hypotheses in turn, and returns the readings that cost least.
func (s *Searcher) cheapest() (found []Reading) {
	for _, h := range hypotheses {
		if found != nil && h.cost > found[0].Cost || !s.mayCost(h.cost) {
			break
		}
		for r := range h.readings(s) {
			r.Cost = h.cost + s.costOfEnd(&r)
			switch {
			case found == nil || r.Cost < found[0].Cost:
				found = []Reading{r}
			case r.Cost == found[0].Cost && !slices.ContainsFunc(found, r.addsNothingTo):
				found = append(found, r)
			}
		}
	}
	return found
}

func (g *Game) mayCost(cost Cost) bool { return g.Ceiling == 0 || cost <= g.Ceiling }

// costOfEnd is the price of disagreeing with the scores and winners that the sheet states.
// A finished game outweighs them, and they outweigh one that stops short.
func (s *Searcher) costOfEnd(r *Reading) Cost {
	switch {
	case r.Objection == NoObjection:
		return 0
	case r.Objection == Doubted:
		return shade
	case s.Rules.MayEnd(&r.End):
		return OneSlip - shade
	}
	return OneSlip + 2*shade
}

// singleSlips supposes so many slips, each of one mark or one run of marks.
func singleSlips(count int) func(*Searcher) iter.Seq[Reading] {
	return func(s *Searcher) iter.Seq[Reading] {
		return func(yield func(Reading) bool) {
			if r, ok := s.graph.search(count); ok {
				yield(r)
			}
		}
	}
}

// manySlips supposes any number of slips, in a game that cannot be called garbled instead.
func (s *Searcher) manySlips() iter.Seq[Reading] {
	if s.mayBeGarbled() {
		return slices.Values([]Reading(nil))
	}
	// Past this many slips, the marks are more wrong than right.
	return singleSlips(min(maxSlips, max(8, len(s.Items)/2)))(s)
}

// undoing supposes one slip of the whole game, which each trial undoes, and so many single slips beside it.
func undoing(trials func(*Searcher) []trial, others int) func(*Searcher) iter.Seq[Reading] {
	return func(s *Searcher) iter.Seq[Reading] {
		return func(yield func(Reading) bool) {
			if s.Detail == EachMark || len(s.Items) > maxCells {
				return
			}
			for _, t := range trials(s) {
				if r, ok := s.try(&t, others); ok && s.blameIn(&r, &t) && !yield(r) {
					return
				}
			}
		}
	}
}

// addsNothingTo reports whether another reading makes the same game, with no more faults.
func (r *Reading) addsNothingTo(known Reading) bool {
	return len(known.Faults) <= len(r.Faults) && slices.Equal(known.serves(), r.serves())
}

// likeliest returns one of some readings that cost the same, with the others as its rivals.
func (s *Searcher) likeliest(readings []Reading) Reading {
	slices.SortStableFunc(readings, func(a, b Reading) int {
		return cmp.Or(len(a.Faults)-len(b.Faults), int(s.graph.rank(&a.chief().Step)-s.graph.rank(&b.chief().Step)))
	})
	best := readings[0]
	for _, other := range readings[1:] {
		chief, rival := best.chief(), other.chief()
		chief.Rivals = slices.Concat(chief.Rivals, []Step{rival.Step}, rival.Rivals)
		best.addEnds(other.Ends...)
	}
	return best
}
