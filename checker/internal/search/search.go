package search

import "slices"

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
	grid   gridIndex
	moves  []move
	budget int // nodes that are left
}

// Reset makes s ready for a match, keeping its buffers.
func (s *Searcher) Reset(budget int) { s.Game, s.grid.cells, s.budget = Game{}, nil, budget }

// Left returns how much of the budget has not been spent.
func (s *Searcher) Left() int { return s.budget }

// Read returns the likeliest of a game's cheapest readings.
func (s *Searcher) Read(game Game) Reading {
	s.Game = game
	s.grid.build(game.Items)
	if len(s.grid.cells) > maxCells {
		return Reading{End: game.Start, GaveUp: true}
	}
	start := node{state: game.Start, left: int16(s.grid.marks)}
	if !game.Thorough && s.grid.unread == 0 {
		if reading, ok := s.replay(start); ok {
			return reading
		}
	}
	const typical = 256 // nodes for one slip
	if s.budget <= 0 {
		return Reading{End: game.Start, GaveUp: true}
	}
	g := &graph{Searcher: s, index: make(map[node]int32, typical)}
	g.vertices, g.edges = make([]vertex, 0, typical), make([]edge, 0, typical)
	reading := g.search(start)
	s.budget -= len(g.vertices)
	return reading
}

func (s *Searcher) complete(n *node) bool { return int(n.next) > len(s.Items) }

// A graph is an A* search that keeps every equally cheap way to each node.
type graph struct {
	*Searcher
	vertices []vertex
	index    map[node]int32
	edges    []edge
	buckets  [maxSlips + 1][]int32 // by priority
	level    int                   // the bucket in hand
}

type vertex struct {
	node
	cost, priority int   // slips so far; and with those that are sure to come
	lastEdge       int32 // of those that lead here at this cost, or -1
	expanded       bool
}

type edge struct {
	from, to int32
	sibling  int32 // the edge before it with the same end, or -1
	step     Step
}

func (g *graph) progress(n *node) int {
	if g.inGrid(n) {
		return int(n.next) + g.grid.marks - int(n.left)
	}
	return int(n.next)
}

func (g *graph) search(start node) Reading {
	g.vertices = append(g.vertices, vertex{node: start, lastEdge: -1})
	g.index[start], g.buckets[0] = 0, []int32{0}
	budget := min(nodesPerGame, g.budget)
	// Past this many slips, the marks are more wrong than right.
	most := min(maxSlips, max(8, len(g.Items)/2))

	furthest, horizon := int32(0), 0
	for g.level = 0; g.level <= most && len(g.vertices) < budget; g.level++ {
		var goals, postponed []int32
		for i := 0; i < len(g.buckets[g.level]) && len(g.vertices) < budget; i++ {
			id := g.buckets[g.level][i]
			v := &g.vertices[id]
			if v.expanded || v.priority != g.level || g.progress(&v.node) < horizon {
				continue
			}
			v.expanded = true
			if g.complete(&v.node) {
				goals = append(goals, id)
				continue
			}
			if g.progress(&v.node) > g.progress(&g.vertices[furthest].node) {
				furthest = id
			}
			// A slip raises the priority unless it was foreseen, so most can
			// wait until this bucket has failed.
			foreseen := v.priority > v.cost
			g.expand(id, g.free)
			if foreseen {
				g.expand(id, g.paid)
			} else {
				postponed = append(postponed, id)
			}
		}
		if len(g.vertices) >= budget {
			break // some cheapest readings may be unseen, and nothing is certain
		}
		if goals != nil {
			return g.choose(goals)
		}
		// Single slips are searched in full, which is what makes repairs safe.
		if g.level > 0 {
			horizon = g.progress(&g.vertices[furthest].node) - maxLag
		}
		for _, id := range postponed {
			if g.progress(&g.vertices[id].node) >= horizon && len(g.vertices) < budget {
				g.expand(id, g.paid)
			}
		}
	}
	reading := g.choose([]int32{furthest})
	reading.GaveUp = true
	return reading
}

func (g *graph) expand(id int32, generate func(*node)) {
	from := g.vertices[id]
	g.moves = g.moves[:0]
	generate(&from.node)
	for i := range g.moves {
		m := &g.moves[i]
		cost := from.cost + int(m.cost)
		to, known := g.index[m.to]
		if cost > maxSlips || known && g.vertices[to].cost < cost {
			continue
		}
		if !known || g.vertices[to].cost > cost {
			v := vertex{node: m.to, cost: cost, priority: cost, lastEdge: -1}
			if g.inGrid(&m.to) {
				v.priority += g.grid.behind(&m.to)
			}
			v.priority = max(v.priority, g.level)
			if v.priority > maxSlips {
				continue
			}
			if !known {
				to = int32(len(g.vertices))
				g.index[m.to] = to
				g.vertices = slices.Grow(g.vertices, 1)[:to+1]
			}
			g.vertices[to] = v
			g.buckets[v.priority] = append(g.buckets[v.priority], to)
		}
		g.edges = append(g.edges, edge{from: id, to: to, sibling: g.vertices[to].lastEdge, step: m.step(&from.node)})
		g.vertices[to].lastEdge = int32(len(g.edges) - 1)
	}
}
