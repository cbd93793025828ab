// Package search finds the fewest slips that explain a game as it was written.
//
// A reading is a path of moves through the engine's states. Reading a mark
// that the rules allow is free, and every slip costs one. A clean game is a
// path of free moves, found by plain replay; only a faulty one is searched.
package search

import (
	"math"
	"math/bits"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Game is what there is to explain.
type Game struct {
	Rules      *engine.Rules
	Start      engine.State
	Items      []Item
	MustFinish bool // another game follows
	WantSteps  bool // even for a clean game
	Thorough   bool // find every reading, even if the plain one is clean
	Singly     bool // blame single marks, and never a block or a habit

	Ends []mark.Score // if any are given, a reading must end at one of them
}

// An Item is a line of a log, a grid, or one of its cells.
type Item struct {
	Kind    Kind
	Winner  mark.Team // of a Rally
	Closes  bool      // a Score after all the play, which may have the winner's points first or count games
	SecondX bool      // an X in a cell, repeating the one in its team's other row

	IsEntry bool // of a vertical sheet, whose slash is only a guess
	IsLast  bool // of those, whose rally may be still to play

	// Len counts the items after this one that belong to it: the cells of a
	// Grid, or the rallies that an Unread may have been meant as.
	Len int

	// Mark is what was written. NoRow, or a team's row for a serve, leaves the
	// player open. A Rally has one only if it comes from a scoring app, and then
	// Col is the winner's new score. For NextServer, Blank and Open leave the box
	// and the column open.
	Mark mark.Mark

	Score mark.Score // as stated; a count may be Open
	Event engine.Event
}

// Open stands for a number that is not stated.
const Open = math.MinInt32

type Kind uint8

const (
	Written Kind = iota
	Rally
	Unread // unreadable: it stands for whichever mark fits, or for none
	Event
	Grid
	Score
	NextServer
	NoX
	dropped // by a trial
)

// IsStated reports whether the item only says something about the game.
func (it *Item) IsStated() bool { return it.Kind == Score || it.Kind == NextServer || it.Kind == NoX }

// isServe reports whether the item spells out a serve.
func (it *Item) isServe() bool {
	return (it.Kind == Written || it.Kind == Rally) && it.Mark.Value.IsServe()
}

// repeats reports whether two items are written alike.
func (it Item) repeats(other Item) bool {
	if it.IsEntry && other.IsEntry {
		return Diff(it.Mark, other.Mark)&^Slash == 0
	}
	return it == other
}

// Fields is a set of the parts of a mark.
type Fields uint8

const (
	Player Fields = 1 << iota // or, for an X, the team
	Box
	Slash
	Column
)

func (f Fields) count() int { return bits.OnesCount8(uint8(f)) }

// Diff returns the fields in which a written mark differs from a due one of
// the same sort.
func Diff(written, due mark.Mark) (f Fields) {
	switch {
	case written.Row == due.Row, written.Row == mark.NoRow:
	case written.Row.Team() != due.Row.Team(), written.Row.Player() != 0 && due.Row.Player() != 0:
		f |= Player
	}
	if written.Value.Box() != due.Value.Box() {
		f |= Box
	}
	if written.Value.IsServe() && written.Value.Lost() != due.Value.Lost() {
		f |= Slash
	}
	if written.Col != due.Col && (due.Value != mark.Slash || written.Col != 0) { // S11
		f |= Column
	}
	return f
}

// alike reports whether written could be due with a field or two wrong.
func alike(written, due mark.Value) bool {
	return written == due || written.IsServe() && due.IsServe() || written == mark.Slash && due.Lost()
}

// A Step is one move of a reading.
type Step struct {
	Slip   Slip
	Fields Fields // that are wrong, for Miswritten
	Bare   bool   // a Missing serve's X is missing too
	Reads  bool   // the item is used up; otherwise the step comes before it
	IsDue  bool   // the Mark is of a rally that is still to play
	IsCase bool   // of a habit, and so costs nothing by itself
	Len    int    // of a run: the lines that were Pasted, or the serves of a MissingHand
	Block  *Block // for a slip of the whole game, which the step is the first to show

	Item          int
	Mark          mark.Mark // as it should have been written; Blank if the step has none
	Before, After engine.State
}

// A Fault is a step that slipped.
type Fault struct {
	Step
	Rivals []Step // what equally cheap readings blame instead; none if it is certain
}

// A Reading is the likeliest of the cheapest explanations of a game.
type Reading struct {
	Steps  []Step
	Faults []Fault
	End    engine.State
	Fits   map[int][]mark.Mark // by item: the marks that a cheapest reading takes it for

	Ends   []engine.State // of the cheapest readings, one for each score; none if the game is clean
	GaveUp bool           // the search reached its bound, and this is as far as it got

	isOpen bool // its cases of a habit, or the marks that it supplies, could be others
}

// Unsettled reports whether the cheapest readings disagree about the final score.
func (r *Reading) Unsettled() bool { return len(r.Ends) > 1 }

func (r *Reading) addEnds(ends ...engine.State) {
	for _, end := range ends {
		if !slices.ContainsFunc(r.Ends, func(known engine.State) bool { return known.Score == end.Score }) {
			r.Ends = append(r.Ends, end)
		}
	}
}

func (g *Game) mayEndAt(score mark.Score) bool {
	return g.Ends == nil || slices.Contains(g.Ends, score)
}
