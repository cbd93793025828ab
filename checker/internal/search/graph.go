package search

import "slices"

// A graph is an A* search that keeps every equally cheap way to each node.
type graph struct {
	*Searcher
	vertices []vertex
	index    map[node]int32
	edges    []edge
	buckets  [maxSlips + 1][]int32 // by priority
	level    int                   // the priority of the bucket that is being emptied
	limit    int                   // the most vertices that the search may make

	postponed []int32 // vertices whose paid moves have yet to be tried
	furthest  int32   // the vertex that has made the most progress
	horizon   int     // a node that has made less progress is dropped
}

type vertex struct {
	node
	cost     int   // the slips so far
	priority int   // the cost, plus the slips that are sure to come
	lastEdge int32 // the last edge that leads here at this cost, or -1
	expanded bool
}

type edge struct {
	from, to int32
	sibling  int32 // the edge before it with the same end, or -1
	step     Step
}

// progress measures how much of the game a node has read, in items and cells.
func (g *graph) progress(n *node) int {
	if g.inGrid(n) {
		return int(n.next) + g.grid.marks - int(n.left)
	}
	return int(n.next)
}

// begin makes g a search of its Searcher's game that has not yet taken a step.
func (g *graph) begin(s *Searcher, start node) {
	const typical = 256 // nodes for one slip
	if g.index == nil || len(g.index) > 8*typical {
		*g = graph{index: make(map[node]int32, typical), vertices: make([]vertex, 0, typical), edges: make([]edge, 0, typical)}
	}
	clear(g.index)
	*g = graph{Searcher: s, index: g.index, vertices: g.vertices[:0], edges: g.edges[:0], limit: min(nodesPerGame, s.budget)}
	g.vertices = append(g.vertices, vertex{node: start, lastEdge: -1})
	g.index[start], g.buckets[0] = 0, []int32{0}
}

func (g *graph) isAtLimit() bool { return len(g.vertices) >= g.limit }

// search goes on until it has the cheapest readings, or knows that they have more than so many slips.
func (g *graph) search(most int) (r Reading, ok bool) {
	for ; g.level <= most && !g.isAtLimit(); g.level++ {
		g.expandPostponed()
		// If the limit was reached, some cheapest readings may be unseen, and nothing is certain.
		if goals := g.emptyBucket(); goals != nil && !g.isAtLimit() {
			return g.chooseEnd(goals), true
		}
	}
	return r, false
}

// chooseEnd chooses among the complete readings whose final score the sheet objects to least.
func (g *graph) chooseEnd(goals []int32) Reading {
	objection := func(goal int32) Objection { return g.objectionTo(&g.vertices[goal].state) }
	least := Contradicted
	for _, goal := range goals {
		least = min(least, objection(goal))
	}
	r := g.choose(slices.DeleteFunc(goals, func(goal int32) bool { return objection(goal) > least }))
	r.Objection = least
	return r
}

// giveUp returns the reading that got furthest.
func (g *graph) giveUp() Reading {
	r := g.readingTo(g.furthest)
	r.GaveUp = true
	return r
}

func (g *graph) readingTo(id int32) Reading { return g.choose([]int32{id}) }

// furthestAt returns the vertex that gets furthest into the marks with so many
// slips, and has passed none by. It is the start if there is none.
func (g *graph) furthestAt(slips int) (furthest int32) {
	for id := range g.vertices {
		v := &g.vertices[id]
		isFurther := g.progress(&v.node) > g.progress(&g.vertices[furthest].node)
		hasSlips := v.cost == slips && v.priority == slips
		if hasSlips && isFurther && g.isAmongMarks(v) {
			furthest = int32(id)
		}
	}
	return furthest
}

// isAmongMarks reports whether a vertex is still reading the marks of the game, and has not skipped to the end.
func (g *graph) isAmongMarks(v *vertex) bool {
	if g.hasGrid() {
		return g.inGrid(&v.node)
	}
	isAfterGame := v.lastEdge >= 0 && g.edges[v.lastEdge].step.Slip == AfterGame
	return !g.complete(&v.node) && !isAfterGame
}

// emptyBucket expands the nodes of the level in hand, and returns those that complete a reading.
func (g *graph) emptyBucket() (goals []int32) {
	for i := 0; i < len(g.buckets[g.level]) && !g.isAtLimit(); i++ {
		id := g.buckets[g.level][i]
		v := &g.vertices[id]
		if v.expanded || v.priority != g.level || g.progress(&v.node) < g.horizon {
			continue
		}
		v.expanded = true
		if g.complete(&v.node) {
			goals = append(goals, id)
			continue
		}
		if g.progress(&v.node) > g.progress(&g.vertices[g.furthest].node) {
			g.furthest = id
		}
		// A slip raises the priority unless it was foreseen, so most can
		// wait until this bucket has failed.
		foreseen := v.priority > v.cost
		g.expand(id, g.unpaid)
		if foreseen {
			g.expand(id, g.paid)
		} else {
			g.postponed = append(g.postponed, id)
		}
	}
	return goals
}

func (g *graph) expandPostponed() {
	if g.level > 1 { // single slips are searched in full, which is what makes repairs safe
		g.horizon = g.progress(&g.vertices[g.furthest].node) - maxLag
	}
	for _, id := range g.postponed {
		if g.progress(&g.vertices[id].node) >= g.horizon && !g.isAtLimit() {
			g.expand(id, g.paid)
		}
	}
	g.postponed = g.postponed[:0]
}

// expand adds an edge for each move that generate makes from a vertex, unless its end has been reached more cheaply.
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
