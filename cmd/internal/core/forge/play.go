package forge

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A court is a game being played, which can be sent astray.
type court struct {
	*Game
	checker.Scorer
	start     checker.Scorer
	reordered bool
}

// justAfter reports whether the last mark has this value.
func (c *court) justAfter(value mark.Value) bool {
	return len(c.lines) > 0 && c.lines[len(c.lines)-1].Value == value
}

// restart takes the game up again at the same score with another server.
func (c *court) restart(server mark.Row, box mark.Box) bool {
	score := c.Last().Position.Score
	c.Scorer = c.start
	return !c.reordered && c.Apply(&grammar.At{Score: score, Server: grammar.Who{Row: server}, Box: box}).Accepted
}

func skipPartner(c *court, next *line) bool {
	if !c.justAfter(mark.X) {
		return false
	}
	now := c.Last().Position
	c.lines, next.absent = c.lines[:len(c.lines)-1], mark.Mark{Row: now.Server, Col: now.Score.Of(now.Server.Team())}
	return c.restart(now.Server.Team().Other().First(), mark.NoBox)
}

func openTwice(c *court, _ *line) bool {
	if !c.justAfter(mark.Slash) {
		return false
	}
	now, slash := c.Last().Position, &c.lines[len(c.lines)-1].Mark
	partner, receivers := slash.Row, now.Server.Team()
	*slash = mark.Mark{Row: receivers.Row(), Value: mark.X, Col: now.Score.Of(receivers)}
	return c.restart(partner, c.lines[len(c.lines)-2].Value.Box().Other())
}

func repeatBox(c *court, _ *line) bool {
	now := c.Last().Position
	return !now.FreeBox && c.SetSide(now.Box.Other()).Accepted
}

func changeOrder(c *court, _ *line) bool {
	now := c.Last().Position
	c.reordered = true
	served := slices.ContainsFunc(c.lines, func(l line) bool { return l.Value.IsServe() && l.Row.Team() == now.Server.Team() })
	return now.FreeBox && served && c.SwapServer().Accepted
}

func skipColumn(c *court, _ *line) bool {
	team := c.Last().Position.Server.Team()
	return len(c.lines) > 0 && c.Apply(&grammar.Event{Kind: grammar.ExtraPoint, Who: grammar.Who{Row: team.Row()}}).Accepted
}
