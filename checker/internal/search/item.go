// Package search finds the cheapest explanation of a game as it was written.
//
// A reading is a path of moves through the engine's states. Reading a mark
// that the rules allow is free, and every slip costs one. A clean game is a
// path of free moves, found by plain replay; only a faulty one is searched.
package search

import (
	"math"
	"math/bits"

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
	Detail     Detail
	Ceiling    Cost // if it is set, the search gives up rather than suppose anything dearer

	// Objects says how the scores and winners that the rest of the sheet states
	// bear on an end of this game. It may be nil.
	Objects func(end *engine.State) Objection
}

// A Detail says how much one fault may stand for.
type Detail uint8

const (
	Stretches  Detail = iota // a fault may be any stretch that cannot be followed
	NamedSlips               // a fault is at most a block or a habit
	EachMark                 // a fault is one mark
)

// An Objection is what a sheet has against some end of a game.
type Objection uint8

const (
	NoObjection  Objection = iota
	Doubted                // it states that score only the other way round
	Contradicted           // it states another score or winner
)

func (g *Game) objectionTo(end *engine.State) Objection {
	if g.Objects == nil {
		return NoObjection
	}
	return g.Objects(end)
}

// An Item is a line of a log, a grid, or one of its cells.
type Item struct {
	Kind    Kind
	Winner  mark.Team // of a Rally
	Closes  bool      // a Score after all the play, which may have the winner's points first or count games
	SecondX bool      // an X in a cell, repeating the one in its team's other row

	IsRally bool // it records a whole rally, so its X or slash need not be written
	IsEntry bool // it is an entry of a vertical sheet, so its slash is only a guess
	IsLast  bool // it is the last such entry, whose rally may be still to play

	// Len counts the items after this one that belong to it: the cells of a
	// Grid, or the rallies that an Unread may have been meant as.
	Len int

	// Mark is what was written. NoRow, or a team's row for a serve, leaves the
	// player open. A Rally has one only if it comes from a scoring app, and then
	// Col is the winner's new score. For NextServer, Blank and Open leave the box
	// and the column open.
	Mark mark.Mark

	Prefers mark.Mark // for a Rally with no mark: the free choices that it takes

	Score mark.Score // as stated; a count may be Open
	Event engine.Event
}

// Open stands for a number that is not stated.
const Open = math.MinInt32

// A Kind says what an item records or states.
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
	areServes := written.IsServe() && due.IsServe()
	lacksBox := written == mark.Slash && due.Lost()
	return written == due || areServes || lacksBox
}
