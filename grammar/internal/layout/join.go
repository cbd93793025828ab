package layout

import "slices"

// This file joins the two parts of a game that was laid out as two grids.

// joinTeams merges a game of two rows into the one on its left, if they are the two teams of one game of doubles, and
// reports whether it did. Two games of singles would each have an opening serve.
func (r *reader) joinTeams(right *Game, first *line, zone int) bool {
	isTeam := func(g *Game) bool { return g != nil && len(g.Seats) == players/2 && g.Problem.Reason == "" }
	if zone == 0 || !isTeam(right) {
		return false
	}
	at := slices.IndexFunc(r.blocks, func(b Block) bool { return b.Index == first.index && b.zone == zone-1 && isTeam(b.Game) })
	if at < 0 {
		return false
	}
	left := r.blocks[at].Game
	if left.hasOpener() == right.hasOpener() || left.Seats[0].Label.isSame(&right.Seats[0].Label) {
		return false
	}
	left.Seats = append(left.Seats, right.Seats...)
	return true
}

func (g *Game) hasOpener() bool {
	return slices.ContainsFunc(g.Seats, Seat.opens)
}

// joinHalves merges a grid whose numbers do not start at 0 or 1 into the game before it, which was too wide for the
// page. It reports whether it did.
func (r *reader) joinHalves(second *Game, z *zone) bool {
	if z.first <= 1 {
		return false
	}
	for _, b := range slices.Backward(r.blocks) {
		if b.Game != nil {
			b.Game.extend(second, z.first)
			return true
		}
	}
	second.fail(misnumbered(z.boxes[0].Span, 0))
	return false
}

// extend adds the second half of a grid, which starts at some column, to the rows of the first.
func (g *Game) extend(second *Game, from int) {
	g.fail(second.Problem)
	for _, rest := range second.Seats {
		i := slices.IndexFunc(g.Seats, func(s Seat) bool { return s.Label.isSame(&rest.Label) })
		if i < 0 {
			g.fail(Problem{rest.Span, "this row is not in the first half of its grid; give both halves the same rows"})
			return
		}
		s := &g.Seats[i]
		s.Marks = append(s.Marks, rest.Marks...)
		s.Tail = append(s.Tail, rest.Tail...)
		s.rest = &half{rest, second.frame, from}
	}
}
