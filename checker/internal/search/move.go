package search

import (
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A node is all that the rest of a reading depends on.
type node struct {
	state   engine.State
	next    int32 // the first unread item; past the end once the reading is complete
	left    int16 // the marks of the grid that are untaken
	owed    debt
	swapped bool                 // the item after next has been read already
	shift   [mark.TeamB + 1]int8 // by grid row: how far right its marks now stand
	taken   cellSet
}

// A debt says whether the last rally's X or lone slash has yet to be read.
type debt uint8

const (
	settled  debt = iota // nothing is owed
	optional             // the mark may be written or left out
	required             // leaving the mark out is a slip
)

type move struct {
	to node
	action
}

// An action is what a move does on its way.
type action struct {
	slip        Slip
	fields      Fields
	bare, reads bool
	isCase      bool
	isDue       bool
	cost, len   int16
	item        int32
	mark        mark.Mark
}

func (m *move) step(from *node) Step {
	return Step{
		Slip: m.slip, Fields: m.fields, Bare: m.bare, Reads: m.reads, IsCase: m.isCase, IsDue: m.isDue, Len: int(m.len),
		Item: int(m.item), Mark: m.mark, Before: from.state, After: m.to.state,
	}
}

// add starts a move from n, and returns it to be filled in.
func (s *Searcher) add(n *node, item int, slip Slip) *move {
	if len(s.moves) == cap(s.moves) {
		s.moves = append(s.moves, move{})
	} else {
		s.moves = s.moves[:len(s.moves)+1]
	}
	m := &s.moves[len(s.moves)-1]
	m.to = *n
	m.action = action{item: int32(item), slip: slip, cost: slips[slip].Cost}
	return m
}

// play makes m the move that puts a due mark on the sheet. After a serve, the
// mark that goes with it is owed as firmly as follow says.
func (s *Searcher) play(m *move, due mark.Mark, follow debt) {
	m.mark = due
	s.advance(&m.to, due, follow)
}

func (s *Searcher) advance(n *node, due mark.Mark, follow debt) {
	n.owed = settled
	if !due.Value.IsServe() {
		return
	}
	s.Rules.Advance(&n.state, due)
	switch {
	case s.Rules.Over(&n.state):
		n.owed = optional
	case (n.state.Last == engine.SecondHand || n.state.Last == engine.OpeningOver) && !s.Rules.ServerScores:
		n.owed = follow
	case s.Rules.Sets != 0 && s.Rules.MayEnd(&n.state):
		n.owed = optional
	}
}

// A dueBuffer holds every serve by every player.
type dueBuffer [16]mark.Mark

// due returns the marks that could come next.
func (s *Searcher) due(n *node, buffer *dueBuffer) []mark.Mark {
	switch {
	case n.owed != settled:
		return append(buffer[:0], s.Rules.Tolerated(&n.state))
	case s.Rules.Over(&n.state):
		return nil
	}
	return n.state.AppendServes(buffer[:0])
}

func (s *Searcher) hasGrid() bool { return s.grid.item >= 0 }

// inGrid reports whether a node is reading the cells of the grid.
func (s *Searcher) inGrid(n *node) bool { return int(n.next) == s.grid.item }

// free appends the moves from n that cost nothing, the plainest first.
func (s *Searcher) free(n *node) {
	if s.inGrid(n) {
		s.freeInGrid(n)
		return
	}
	before := len(s.moves)
	s.freeInLog(n)
	if s.isLost != nil && !s.hasGrid() && len(s.moves) == before {
		s.supplyInLog(n)
	}
}

// paid appends the moves from n that are slips.
func (s *Searcher) paid(n *node) {
	switch {
	case n.swapped:
		return
	case s.inGrid(n):
		s.paidInGrid(n)
	default:
		s.paidInLog(n)
		if int(n.next) == len(s.Items) || s.Items[n.next].Kind != Written && !s.Items[n.next].isServe() {
			s.missingX(n)
			s.missingHand(n)
			return
		}
	}
	s.missingX(n)
	s.missingServe(n)
	s.missingHand(n)
	s.playSlips(n)
}

// omit passes over an owed mark that need not be there.
func (s *Searcher) omit(n *node, due mark.Mark) {
	switch {
	case n.owed == optional:
		s.add(n, int(n.next), None).to.owed = settled
	case due.Value == mark.Slash:
		s.play(s.add(n, int(n.next), NoSlash), due, settled)
	}
}

func (s *Searcher) missingX(n *node) {
	if n.owed == required && n.state.Last == engine.SecondHand {
		s.play(s.add(n, int(n.next), Missing), n.state.Owed(), settled)
	}
}

func (s *Searcher) missingServe(n *node) {
	if n.owed != settled || s.inGrid(n) && n.left == 0 {
		return
	}
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		m := s.add(n, int(n.next), Missing)
		s.play(m, due, optional)
		// A whole rally left out is one slip, though less likely than one mark.
		owesX := m.to.owed == optional && m.to.state.Last == engine.SecondHand && !s.Rules.Over(&m.to.state)
		if owesX && follows(&s.Items[n.next]) == required {
			m.to.owed, m.bare = settled, true
			s.play(s.add(n, int(n.next), Missing), due, required)
		}
	}
}
