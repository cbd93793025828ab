package search

import (
	"cmp"
	"iter"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Block is a slip that bears on the game as a whole.
type Block struct {
	Row, Other mark.Row // that it concerns
	By         int      // how many columns to the right its marks stand
	Moves      []Moved
	Cases      []Step // of a habit
	Supplied   int    // marks that the sheet has lost
	IsOpen     bool   // it is not certain which marks it touched
}

// A Moved is an item that belongs elsewhere. If it belongs nowhere, To is empty.
type Moved struct {
	Item int
	To   mark.Mark
}

// A trial undoes one such slip, to see whether that leaves a legal game.
type trial struct {
	slip Slip
	Block
	leeway
}

// A leeway is what a trial lets pass for nothing.
type leeway struct {
	isLost func(due mark.Mark) bool // the mark is in a part of the grid that is lost
	habit  *habit
}

// tryAll appends the readings of the trials that leave no more than so many
// other slips. One that makes the same game as a reading found already adds nothing.
func (s *Searcher) tryAll(found []Reading, trials iter.Seq[trial], others int) []Reading {
	if s.Singly || len(s.Items) > maxCells {
		return found
	}
	if s.trials == nil {
		s.trials = new(Searcher)
	}
	for t := range trials {
		r, ok := s.try(&t, others)
		if !ok {
			continue
		}
		isSame := func(known Reading) bool {
			return len(known.Faults) <= others+1 && slices.Equal(known.serves(), r.serves())
		}
		if !slices.ContainsFunc(found, isSame) && t.blameIn(&r) {
			found = append(found, r)
		}
	}
	return found
}

func (r *Reading) serves() (marks []mark.Mark) {
	for i := range r.Steps {
		if m := r.Steps[i].Mark; m.Value.IsServe() {
			marks = append(marks, m)
		}
	}
	return marks
}

func (s *Searcher) try(t *trial, others int) (r Reading, ok bool) {
	s.mended = append(s.mended[:0], s.Items...)
	for _, moved := range t.Moves {
		switch it := &s.mended[moved.Item]; {
		case moved.To == mark.Mark{}:
			*it = Item{Kind: dropped}
		case moved.To.Col < 0:
			return r, false
		default:
			it.Mark = moved.To
		}
	}
	game, u := s.Game, s.trials
	game.Items, game.WantSteps, game.Singly = s.mended, false, true
	u.load(game)
	u.leeway, u.budget = t.leeway, s.budget
	hasChoices := others > 0 || t.isLost != nil || t.habit != nil || s.Thorough || slices.ContainsFunc(s.Items, Item.isUnread)
	if !hasChoices {
		if _, isClean := u.replay(); !isClean {
			return r, false
		}
	}
	u.graph.begin(u)
	r, ok = u.graph.search(others)
	s.budget -= len(u.graph.vertices)
	return r, ok
}

func (it Item) isUnread() bool { return it.Kind == Unread }

// blameIn makes the trial's slip the first fault of its reading, if enough shows it.
func (t *trial) blameIn(r *Reading) bool {
	block := t.Block
	block.Moves, block.IsOpen = slices.Clone(t.Moves), r.isOpen
	first := -1
	for i, step := range r.Steps {
		isMoved := step.Reads && slices.ContainsFunc(t.Moves, func(m Moved) bool { return m.Item == step.Item })
		if first < 0 && (isMoved || step.IsCase || step.Slip == Supplied) {
			first = i
		}
		if step.IsCase {
			block.Cases = append(block.Cases, step)
		} else if step.Slip == Supplied {
			block.Supplied++
		}
	}
	if first < 0 || t.habit != nil && len(block.Cases) < leastCases || t.slip == RowBlank && block.Supplied < 2 {
		return false
	}
	shown := r.Steps[first]
	fault := Fault{Step: Step{Slip: t.slip, Block: &block, Item: shown.Item, Mark: shown.Mark, Before: shown.Before, After: shown.After}}
	r.Faults = slices.Insert(r.Faults, 0, fault)
	return true
}

// likeliest returns one of some readings that cost the same, with the others as its rivals.
func (s *Searcher) likeliest(readings []Reading) Reading {
	slices.SortStableFunc(readings, func(a, b Reading) int {
		return cmp.Or(len(a.Faults)-len(b.Faults), int(s.rankOf(&a)-s.rankOf(&b)))
	})
	best := readings[0]
	chief := best.chief()
	for _, other := range readings[1:] {
		chief.Rivals = append(append(chief.Rivals, other.chief().Step), other.chief().Rivals...)
		best.addEnds(other.Ends...)
	}
	return best
}

func (s *Searcher) rankOf(r *Reading) rank {
	step := &r.chief().Step
	isFirstServe := step.Before.Last == engine.Unplayed || step.Before.Last == engine.OpeningOver
	if step.Slip == Reversed && isFirstServe { // it says no more than that the partners' rows are exchanged
		return rare
	}
	return s.graph.rank(step)
}

// chief returns the first fault that costs anything.
func (r *Reading) chief() *Fault {
	return &r.Faults[slices.IndexFunc(r.Faults, func(f Fault) bool { return f.Slip.Traits().Cost > 0 })]
}
