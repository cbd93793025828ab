package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Step is one move of a reading.
type Step struct {
	Slip    Slip
	Fields  Fields   // for Miswritten, the fields that are wrong
	Bare    bool     // a Missing serve's X is missing too
	Reads   bool     // the item is used up; otherwise the step comes before it
	IsDue   bool     // the Mark is of a rally that is still to play
	IsCase  bool     // the step is one case of a habit, and so costs nothing by itself
	Len     int      // the number of lines that were Pasted, or of serves in a MissingHand
	Block   *Block   // for a slip of the whole game, which the step is the first to show
	Stretch *Stretch // for Garbled

	Item          int
	Mark          mark.Mark // as it should have been written; Blank if the step has none
	Before, After engine.State
}

// A Fault is a step that slipped.
type Fault struct {
	Step
	Rivals []Step // what other likely readings blame instead; none if it is certain

	at int // its place among the steps
}

// A Reading is the likeliest of the cheapest explanations of a game.
type Reading struct {
	Start, End engine.State
	Steps      []Step
	Faults     []Fault
	Fits       map[int][]mark.Mark // by item: the marks that a cheapest reading takes it for

	Cost      Cost
	Objection Objection      // what the sheet has against its final score
	Ends      []engine.State // how the cheapest readings end, one state for each score; none if the game is clean

	GaveUp     bool // the search reached its bound, and this is as far as it got
	IsGarbled  bool // it passes over a stretch of the marks
	IsCutShort bool // it stops before the garbled stretch, because the end of the game is not sure
	MayLackEnd bool // the game stops so near its end that its last marks may be lost

	isOpen bool // its cases of a habit, or the marks that it supplies, could be others
}

// Unsettled reports whether the cheapest readings disagree about the final score.
func (r *Reading) Unsettled() bool { return len(r.Ends) > 1 }

// IsWhole reports whether the reading follows all of the game.
func (r *Reading) IsWhole() bool { return !r.GaveUp && !r.IsGarbled }

func (r *Reading) addEnds(ends ...engine.State) {
	for _, end := range ends {
		if !slices.ContainsFunc(r.Ends, func(known engine.State) bool { return known.Score == end.Score }) {
			r.Ends = append(r.Ends, end)
		}
	}
}

func (r *Reading) serves() (marks []mark.Mark) {
	for i := range r.Steps {
		if m := r.Steps[i].Mark; m.Value.IsServe() {
			marks = append(marks, m)
		}
	}
	return marks
}

// chief returns the first fault that costs anything, or else the first of all.
func (r *Reading) chief() *Fault {
	if len(r.Faults) == 0 {
		return new(Fault)
	}
	return &r.Faults[max(0, slices.IndexFunc(r.Faults, func(f Fault) bool { return f.Slip.Traits().Cost > 0 }))]
}
