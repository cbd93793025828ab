package simulate

import (
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// follower returns the line of the X or slash that goes with a serve, or -1.
func (g *Game) follower(serve int) int {
	if serve+1 < len(g.lines) && g.lines[serve+1].rally == g.lines[serve].rally {
		return serve + 1
	}
	return -1
}

// xOf returns the line of the X that goes with a serve, if it has one.
func (g *Game) xOf(serve int) (at int, ok bool) {
	at = g.follower(serve)
	return at, at >= 0 && g.lines[at].Value == mark.X
}

// serveOrX returns a rally's serve or, half the time that it has one, its X.
func (g *Game) serveOrX(rng *rand.Rand, serve int) int {
	if at, ok := g.xOf(serve); ok && rng.IntN(2) == 0 {
		return at
	}
	return serve
}

// typedRow returns the row of a grid that a mark is typed in.
func typedRow(m mark.Mark) mark.Row {
	if m.Value == mark.X {
		return m.Row.Team().First()
	}
	return m.Row
}

// move rewrites a line. It reports false if the column is too low, or if in a grid the mark lands on another.
func (g *Game) move(at int, to mark.Mark) (int, bool) {
	taken := g.layout == convert.Grid && slices.ContainsFunc(g.Marks(), func(m mark.Mark) bool {
		sharesRow := typedRow(m) == typedRow(to) || m.Value == mark.X && m.Row == to.Row
		return sharesRow && m.Col == to.Col
	})
	g.lines[at].Mark = to
	return at, to.Col >= g.lowest() && !taken
}

// lowest returns the least column that a slip in the record can give.
func (g *Game) lowest() int { return min(0, g.match.Rules.Handicap.A, g.match.Rules.Handicap.B) }

func wrongColumn(g *Game, rng *rand.Rand, serve int) (int, bool) {
	at := g.serveOrX(rng, serve)
	to := g.lines[at].Mark
	to.Col += []int{-2, -1, 1, 2}[rng.IntN(4)]
	return g.move(at, to)
}

func wrongBox(g *Game, _ *rand.Rand, serve int) (int, bool) {
	value := &g.lines[serve].Value
	*value = value.Box().Other().Serve(value.Lost())
	return serve, true
}

func wrongSlash(g *Game, _ *rand.Rand, serve int) (int, bool) {
	value := &g.lines[serve].Value
	*value = value.Box().Serve(!value.Lost())
	return serve, true
}

func wrongPlayer(g *Game, _ *rand.Rand, serve int) (int, bool) {
	to := g.lines[serve].Mark
	to.Row = to.Row.Partner()
	return g.move(serve, to)
}

func wrongTeam(g *Game, rng *rand.Rand, serve int) (int, bool) {
	to := g.lines[serve].Mark
	to.Row = to.Row.Team().Other().First()
	if rng.IntN(g.match.Rules.Players()) == 1 {
		to.Row = to.Row.Partner()
	}
	return g.move(serve, to)
}

func dropServe(g *Game, _ *rand.Rand, serve int) (int, bool) {
	g.lines[serve].gone = true
	return serve, true
}

// addServe writes a random serve near a real one.
func addServe(g *Game, rng *rand.Rand, serve int) (int, bool) {
	added := line{Mark: g.lines[serve].Mark, rally: -1}
	added.Value = mark.R + mark.Value(rng.IntN(4))
	if rng.IntN(g.match.Rules.Players()) == 1 {
		added.Row = added.Row.Partner()
	}
	added.Col += rng.IntN(3) - 1
	at := max(serve, g.follower(serve)) + 1
	to := added.Mark
	added.Mark = mark.Mark{Col: -1}
	g.lines = slices.Insert(g.lines, at, added)
	return g.move(at, to)
}

func dropX(g *Game, _ *rand.Rand, serve int) (int, bool) {
	at, ok := g.xOf(serve)
	if ok {
		g.lines[at].gone = true
	}
	return at, ok
}

// addX gives an X to a hand-out, as scorers do.
func addX(g *Game, _ *rand.Rand, serve int) (int, bool) {
	at := max(serve, g.follower(serve)) + 1
	if _, has := g.xOf(serve); has || !g.lines[serve].Value.Lost() || at == len(g.lines) {
		return 0, false
	}
	next := g.lines[at].Mark
	g.lines = slices.Insert(g.lines, at, line{Mark: mark.Mark{Row: next.Row.Team().Row(), Value: mark.X, Col: next.Col}, rally: -1})
	return at, true
}

func wrongTeamX(g *Game, _ *rand.Rand, serve int) (int, bool) {
	at, ok := g.xOf(serve)
	if !ok {
		return 0, false
	}
	to := g.lines[at].Mark
	to.Row = to.Row.Team().Other().Row()
	return g.move(at, to)
}

func repeat(g *Game, rng *rand.Rand, serve int) (int, bool) {
	at := g.serveOrX(rng, serve)
	g.lines = slices.Insert(g.lines, at+1, line{Mark: g.lines[at].Mark, rally: -1})
	return at + 1, true
}

func swap(g *Game, rng *rand.Rand, serve int) (int, bool) {
	at := g.serveOrX(rng, serve)
	if at+1 == len(g.lines) {
		return 0, false
	}
	g.lines[at].Mark, g.lines[at+1].Mark = g.lines[at+1].Mark, g.lines[at].Mark
	return at, true
}

// shift moves a typed row by a cell, from one mark on.
func shift(g *Game, rng *rand.Rand, serve int) (int, bool) {
	at := g.serveOrX(rng, serve)
	from, by := g.lines[at].Mark, 1-2*rng.IntN(2)
	moved := 0
	for i := range g.lines {
		if m := &g.lines[i].Mark; typedRow(*m) == typedRow(from) && m.Col == from.Col+by && by < 0 {
			return 0, false
		}
	}
	for i := range g.lines {
		if m := &g.lines[i].Mark; typedRow(*m) == typedRow(from) && m.Col >= from.Col {
			m.Col += by
			moved++
		}
	}
	return at, moved > 1 && from.Col+by >= 0
}
