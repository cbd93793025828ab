package simulate

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A gameInPlay is a game that is being played, in which the players can be made to slip.
type gameInPlay struct {
	*Game
	checker.Scorer
	start     checker.Scorer
	reordered bool
}

// justAfter reports whether the last mark has this value.
func (g *gameInPlay) justAfter(value mark.Value) bool {
	return len(g.lines) > 0 && g.lines[len(g.lines)-1].Value == value
}

// restart takes the game up again at the same score with another server.
func (g *gameInPlay) restart(server mark.Row, box mark.Box) bool {
	score := g.Last().Position.Score
	g.Scorer = g.start
	return !g.reordered && g.Apply(&grammar.At{Score: score, Server: grammar.Who{Row: server}, Box: box}).Accepted
}

func skipPartner(g *gameInPlay, next *line) bool {
	if !g.justAfter(mark.X) {
		return false
	}
	now := g.Last().Position
	g.lines = g.lines[:len(g.lines)-1]
	next.absent = mark.Mark{Row: now.Server, Col: now.Score.Of(now.Server.Team())}
	return g.restart(now.Server.Team().Other().First(), mark.NoBox)
}

func openTwice(g *gameInPlay, _ *line) bool {
	if !g.justAfter(mark.Slash) {
		return false
	}
	now, slash := g.Last().Position, &g.lines[len(g.lines)-1].Mark
	partner, receivers := slash.Row, now.Server.Team()
	*slash = mark.Mark{Row: receivers.Row(), Value: mark.X, Col: now.Score.Of(receivers)}
	return g.restart(partner, g.lines[len(g.lines)-2].Value.Box().Other())
}

func repeatBox(g *gameInPlay, _ *line) bool {
	now := g.Last().Position
	return !now.FreeBox && g.SetSide(now.Box.Other()).Accepted
}

func changeOrder(g *gameInPlay, _ *line) bool {
	now := g.Last().Position
	g.reordered = true
	served := slices.ContainsFunc(g.lines, func(l line) bool { return l.Value.IsServe() && l.Row.Team() == now.Server.Team() })
	return now.FreeBox && served && g.SwapServer().Accepted
}

func skipColumn(g *gameInPlay, _ *line) bool {
	team := g.Last().Position.Server.Team()
	return len(g.lines) > 0 && g.Apply(&grammar.Event{Kind: grammar.ExtraPoint, Who: grammar.Who{Row: team.Row()}}).Accepted
}
