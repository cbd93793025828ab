package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// rank says how unlikely a step's slip is. That is the rank of its kind, with a few exceptions.
func (g *graph) rank(step *Step) rank {
	switch {
	case step.Slip == Miswritten && g.Rules.Over(&step.Before):
		return occasional // the X in the winning column need not be there at all
	case step.Slip == Missing && step.Mark.Value == mark.X:
		return common
	case step.Slip == Missing && step.Bare:
		return rare
	case (step.Slip == Misstated || step.Slip == Restated) && g.closesTooSoon(step):
		return rare
	case step.Slip == Extra && g.Items[step.Item].isServe():
		return lastResort
	}
	return slips[step.Slip].rank
}

// closesTooSoon reports whether a step blames a winning score that is stated after an unfinished game.
func (g *graph) closesTooSoon(step *Step) bool {
	it := &g.Items[step.Item]
	return it.Closes && g.Rules.WinnerAt(it.Score) != mark.NoTeam && !g.Rules.MayEnd(&step.Before)
}

// penalty says how unlikely an edge is, among those that cost the same: by
// rank, then the earlier in the game, then the less specific.
func (g *graph) penalty(e *edge) (penalty int) {
	const perMark, perRank = 64, 64 << 16
	from := &g.vertices[e.from].node
	for _, step := range g.slips(e) {
		penalty += int(g.rank(&step))*perRank - g.progress(from)*perMark + slips[step.Slip].vagueness
	}
	switch {
	case e.step.IsDue:
		penalty--
	case g.leavesGridEarly(e):
		penalty++ // the game may have been set, so a mark that is left is likelier a serve than the next box
	case e.step.Slip == Guessed && g.inGrid(from):
		penalty-- // a "?" is there because something was written
	case e.step.Slip == Guessed, e.step.Slip == NoSlash, e.step.Slip == Supplied, e.step.IsCase:
		penalty++
	}
	return penalty
}

// leavesGridEarly reports whether an edge stops reading the grid while marks are left and play could go on.
func (g *graph) leavesGridEarly(e *edge) bool {
	from := &g.vertices[e.from].node
	leavesGrid := g.inGrid(from) && e.step.Reads && e.step.Item == g.grid.item
	return leavesGrid && from.left > 0 && !g.Rules.Over(&from.state)
}

// slips returns one step for each unit of an edge's cost.
func (g *graph) slips(e *edge) []Step {
	cost := g.vertices[e.to].cost - g.vertices[e.from].cost
	if cost > 0 && e.step.Slip == None {
		return g.leftovers(&g.vertices[e.from].node)
	}
	return slices.Repeat([]Step{e.step}, max(cost, 0))
}

// A choice is a walk back over all the cheapest readings.
type choice struct {
	*graph
	best map[int32]way

	// Every cheapest reading has the same number of slips, so the nth slips of all
	// of them are rivals of each other. A slip that has no rival is certain.
	nth  [maxSlips + 1][]Step
	fits map[int][]mark.Mark

	cases []Step // of a habit, in any cheapest reading
}

// A way is the likeliest arrival at a vertex.
type way struct {
	edge    int32
	penalty int
}

// choose returns the likeliest of the readings that end at the goals, with the rivals of each of its faults.
func (g *graph) choose(goals []int32) (r Reading) {
	c := &choice{graph: g, best: map[int32]way{}, fits: map[int][]mark.Mark{}}
	goal := goals[0]
	for _, other := range goals {
		if c.arrive(other).penalty < c.arrive(goal).penalty {
			goal = other
		}
		r.addEnds(g.vertices[other].state)
	}
	var path []*edge
	for at := c.best[goal].edge; at >= 0; at = c.best[g.edges[at].from].edge {
		path = append(path, &g.edges[at])
	}
	slices.Reverse(path)

	var chosen []Step
	for _, e := range path {
		chosen = append(chosen, g.slips(e)...)
	}
	for at, e := range path {
		r.Steps = append(r.Steps, e.step)
		if e.step.Slip == NoSlash && !e.step.IsCase {
			r.Faults = append(r.Faults, Fault{Step: e.step, at: at})
		}
		paid := g.slips(e)
		for i, step := range paid {
			if i == 0 || !sameSlip(step, paid[i-1]) {
				r.Faults = append(r.Faults, Fault{Step: step, Rivals: c.rivals(step, g.vertices[e.from].cost+i, chosen), at: at})
			}
		}
	}
	r.Start, r.End, r.Fits = g.Start, g.vertices[goal].state, c.fits
	r.isOpen = slices.ContainsFunc(c.cases, func(step Step) bool { return !containsSlip(r.Steps, step) })
	return r
}

// arrive returns the likeliest way to a vertex, and notes every edge that leads there.
func (c *choice) arrive(id int32) way {
	if w, ok := c.best[id]; ok {
		return w
	}
	best := way{edge: -1}
	for at := c.vertices[id].lastEdge; at >= 0; at = c.edges[at].sibling {
		e := &c.edges[at]
		c.note(e)
		if penalty := c.arrive(e.from).penalty + c.penalty(e); best.edge < 0 || penalty <= best.penalty {
			best = way{at, penalty}
		}
	}
	c.best[id] = best
	return best
}

// note records what an edge of some cheapest reading blames and reads.
func (c *choice) note(e *edge) {
	from, to := &c.vertices[e.from], &c.vertices[e.to]
	for i, step := range c.slips(e) {
		if nth := &c.nth[min(from.cost+i, maxSlips)]; !containsSlip(*nth, step) {
			*nth = append(*nth, step)
		}
	}
	if e.step.IsCase {
		c.cases = append(c.cases, e.step)
	}
	if !e.step.Reads {
		return
	}
	items := []int{e.step.Item}
	for i := range c.grid.cells { // an X may take several
		if e.step.Mark.Value == mark.X && to.taken.has(i) && !from.taken.has(i) {
			items = append(items, c.grid.itemOf(i))
		}
	}
	for _, item := range items {
		if !slices.Contains(c.fits[item], e.step.Mark) {
			c.fits[item] = append(c.fits[item], e.step.Mark)
		}
	}
}

// rivals returns the other nth slips, the likeliest first. It is not empty
// unless every cheapest reading has this one.
func (c *choice) rivals(step Step, n int, chosen []Step) []Step {
	others := slices.DeleteFunc(slices.Clone(c.nth[n]), func(other Step) bool {
		// Play after the game explains any marks at all, so it is no rival to a
		// slip that makes sense of several. One mark could fit by chance.
		several := other.Item+1 < len(c.Items) && c.Items[other.Item+1].Kind == Written && !c.hasGrid()
		isCopy := step.Slip == Repeated || step.Slip == Pasted
		explainsSeveral := isCopy || step.Fields == Slash && several
		return sameSlip(other, step) || other.Slip == AfterGame && explainsSeveral
	})
	// Readings may pay for the same slips in another order.
	fresh := slices.DeleteFunc(slices.Clone(others), func(other Step) bool { return containsSlip(chosen, other) })
	if len(fresh) > 0 {
		others = fresh
	}
	slices.SortStableFunc(others, func(a, b Step) int { return int(c.rank(&a) - c.rank(&b)) })
	return others
}

func sameSlip(a, b Step) bool {
	return a.Slip == b.Slip && a.Item == b.Item && a.Mark == b.Mark && a.Len == b.Len
}

func containsSlip(steps []Step, step Step) bool {
	return slices.ContainsFunc(steps, func(s Step) bool { return sameSlip(s, step) })
}
