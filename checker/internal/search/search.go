package search

import "github.com/squashsheet/squashsheet/checker/internal/engine"

// The work is bounded by counting, so a sheet checks alike on every machine.
const (
	nodesPerGame  = 50_000
	NodesPerMatch = 4 * nodesPerGame
	maxSlips      = 24 // in a game; a reading with more explains nothing
	maxLag        = 8  // marks that a node may trail the furthest cheaper one by
)

// A Searcher reads the games of one match, which share a budget.
type Searcher struct {
	Game
	leeway
	grid   gridIndex
	moves  []move
	graph  graph
	budget int // nodes that are left

	trials *Searcher // reads the game as a larger slip would have it
	mended []Item
}

// Reset makes s ready for a match, keeping its buffers.
func (s *Searcher) Reset(budget int) { s.Game, s.grid.cells, s.budget = Game{}, nil, budget }

// Left returns how much of the budget has not been spent.
func (s *Searcher) Left() int { return s.budget }

func (s *Searcher) load(game Game) {
	s.Game = game
	s.grid.build(game.Items)
}

func (s *Searcher) start() node { return node{state: s.Start, left: int16(s.grid.marks)} }

func (s *Searcher) complete(n *node) bool { return int(n.next) > len(s.Items) }

// Read returns the likeliest of a game's cheapest readings.
func (s *Searcher) Read(game Game) Reading {
	s.load(game)
	if len(s.grid.cells) > maxCells {
		return Reading{End: game.Start, GaveUp: true}
	}
	plain, isClean := s.replay()
	switch {
	case isClean && !game.Thorough && s.grid.unread == 0:
		return plain
	case s.budget <= 0:
		return Reading{End: plain.End, GaveUp: true}
	}
	s.graph.begin(s)
	reading := s.diagnose(&plain.End)
	s.budget -= len(s.graph.vertices)
	return reading
}

// diagnose tries the explanations of a faulty game from the cheapest up. A
// larger slip costs one, like a slip of one mark.
func (s *Searcher) diagnose(stuck *engine.State) Reading {
	if r, ok := s.graph.search(0); ok {
		return r
	}
	var found []Reading
	if r, ok := s.graph.search(1); ok {
		found = append(found, r)
	}
	found = s.tryAll(found, s.blocks(stuck), 0)
	switch {
	case found == nil:
		found = s.tryAll(s.tryAll(nil, s.habits, 0), s.offTheEdge, 0)
	case found[0].chief().Slip == Jumped: // which is how a grid looks that has lost column 0
		found = s.tryAll(found, s.offTheEdge, 0)
	}
	if found != nil {
		return s.likeliest(found)
	}
	if r, ok := s.graph.search(2); ok {
		return r
	}
	if found := s.tryAll(s.tryAll(nil, s.rowBlocks, 1), s.habits, 1); found != nil {
		return s.likeliest(found)
	}
	// Past this many slips, the marks are more wrong than right.
	if r, ok := s.graph.search(min(maxSlips, max(8, len(s.Items)/2))); ok {
		return r
	}
	return s.graph.giveUp()
}
