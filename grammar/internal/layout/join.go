package layout

import "slices"

// This file joins the two parts of a game that was laid out as two grids.

// joinTeams merges a game of two rows into the one on its left, if they are the two teams of one game of doubles. Two
// games of singles would each have an opening serve.
func (r *reader) joinTeams(right *Game, first *line, zone int) {
	isBeside := func(b Block) bool { return b.Game != nil && b.Index == first.index && b.zone == zone-1 }
	isPair := func(g *Game) bool { return len(g.Seats) == players/2 && g.Problem.Reason == "" }
	if zone == 0 || !isPair(right) {
		return
	}
	at := slices.IndexFunc(r.blocks, isBeside)
	if at < 0 || !isPair(r.blocks[at].Game) {
		return
	}
	left := r.blocks[at].Game
	if left.hasOpener() == right.hasOpener() || left.Seats[0].Label.isSame(&right.Seats[0].Label) {
		return
	}
	left.Seats = append(left.Seats, right.Seats...)
	own := slices.IndexFunc(r.blocks[at:], func(b Block) bool { return b.Game == right })
	r.blocks = slices.Delete(r.blocks, at+own, at+own+1)
}

func (g *Game) hasOpener() bool {
	return slices.ContainsFunc(g.Seats, Seat.opens)
}

// joinHalves merges a grid whose numbers do not start at 0 or 1 into the game before it, which was too wide for the
// page.
func (r *reader) joinHalves(second *Game, z *zone) {
	if z.first <= 1 {
		return
	}
	recent := max(0, len(r.blocks)-2*players-2) // only the panels of its rows can come after a game that was just added
	at := recent + slices.IndexFunc(r.blocks[recent:], func(b Block) bool { return b.Game == second })
	var first *Game
	for i := at - 1; i >= 0 && first == nil; i-- {
		first = r.blocks[i].Game
	}
	r.blocks = slices.Delete(r.blocks, at, at+1)
	if first == nil {
		return
	}
	first.fail(second.Problem)
	for _, seat := range second.Seats {
		i := slices.IndexFunc(first.Seats, func(s Seat) bool { return s.Label.isSame(&seat.Label) })
		if i < 0 {
			first.fail(Problem{seat.Span, "this row is not in the first half of its grid; give both halves the same rows"})
			break
		}
		first.Seats[i].Marks = append(first.Seats[i].Marks, seat.Marks...)
		first.Seats[i].Tail = append(first.Seats[i].Tail, seat.Tail...)
		first.Seats[i].rest = &half{seat, second.frame, z.first}
	}
}
