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
	budget int          // nodes that are left
	stuck  engine.State // where a plain replay of the game stops

	trials     *Searcher // reads the game with a larger slip undone
	trialItems []Item    // the copy of the items that a trial changes
}

// NewSearcher returns a searcher for the games of one match, which together may visit as many nodes as the budget.
func NewSearcher(budget int) *Searcher { return &Searcher{budget: budget} }

// Left returns how much of the budget has not been spent.
func (s *Searcher) Left() int { return s.budget }

// Spend takes work that was done elsewhere off the budget.
func (s *Searcher) Spend(nodes int) { s.budget -= nodes }

func (s *Searcher) load(game Game) {
	s.Game = game
	s.grid.build(game.Items)
}

func (s *Searcher) start() node { return node{state: s.Start, left: int16(s.grid.marks)} }

func (s *Searcher) complete(n *node) bool { return int(n.next) > len(s.Items) }
