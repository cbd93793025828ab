package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Block is a slip that bears on the game as a whole.
type Block struct {
	Row, Other mark.Row // the rows that it concerns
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
	slip      Slip
	reordered []mark.Team // whose partners serve in the other order than is listed
	Block
	leeway
}

// A leeway is the departures from the rules that cost nothing during a trial.
type leeway struct {
	isLost func(n *node, due mark.Mark) bool // the mark is in a part of the sheet that is lost
	habit  *habit
}

// trialSearcher returns the Searcher that reads variants of the game, ready for one.
func (s *Searcher) trialSearcher(game Game, leeway leeway) *Searcher {
	if s.trials == nil {
		s.trials = new(Searcher)
	}
	game.WantSteps, game.Detail = false, EachMark
	s.trials.load(game)
	s.trials.leeway, s.trials.budget = leeway, s.budget
	return s.trials
}

// try returns the reading of a trial, if it leaves no more than so many other slips.
func (s *Searcher) try(t *trial, others int) (r Reading, ok bool) {
	s.trialItems = append(s.trialItems[:0], s.Items...)
	for _, moved := range t.Moves {
		switch it := &s.trialItems[moved.Item]; {
		case moved.To == mark.Mark{}:
			*it = Item{Kind: dropped}
		case moved.To.Col < 0:
			return r, false
		default:
			it.Mark = moved.To
		}
	}
	game := s.Game
	game.Items = s.trialItems
	for _, team := range t.reordered {
		game.Start = game.Start.Reordered(team)
	}
	u := s.trialSearcher(game, t.leeway)
	hasLeeway := t.isLost != nil || t.habit != nil
	needsEveryReading := s.Thorough || slices.ContainsFunc(s.Items, Item.isUnread)
	if others == 0 && !hasLeeway && !needsEveryReading { // a plain replay is a much quicker way to rule the trial out
		if _, isClean := u.replay(); !isClean {
			return r, false
		}
	}
	u.graph.begin(u, u.start())
	r, ok = u.graph.search(others)
	s.budget -= len(u.graph.vertices)
	return r, ok
}

func (it Item) isUnread() bool { return it.Kind == Unread }

// blameIn makes a trial's slip the first fault of its reading, if enough shows it.
func (s *Searcher) blameIn(r *Reading, t *trial) bool {
	if t.slip == OtherOrder {
		return s.blameOrder(r, t.reordered)
	}
	block := t.Block
	block.IsOpen = r.isOpen
	first := -1
	for i, step := range r.Steps {
		isMoved := step.Reads && slices.ContainsFunc(t.Moves, func(m Moved) bool { return m.Item == step.Item })
		showsSlip := isMoved || step.IsCase || step.Slip == Supplied
		if first < 0 && showsSlip {
			first = i
		}
		if step.IsCase {
			block.Cases = append(block.Cases, step)
		} else if step.Slip == Supplied {
			block.Supplied++
		}
	}
	hasTooFewCases := t.habit != nil && len(block.Cases) < leastCases
	hasTooFewLost := t.slip == RowBlank && block.Supplied < 2
	if first < 0 || hasTooFewCases || hasTooFewLost {
		return false
	}
	r.blameAt(first, t.slip, &block)
	return true
}

// blameAt makes a slip of the whole game the first fault, at the step that first shows it.
func (r *Reading) blameAt(at int, slip Slip, block *Block) {
	shown := r.Steps[at]
	step := Step{Slip: slip, Block: block, Item: shown.Item, Mark: shown.Mark, Before: shown.Before, After: shown.After}
	r.Faults = slices.Insert(r.Faults, 0, Fault{Step: step, at: at})
}
