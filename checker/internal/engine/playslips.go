package engine

import "github.com/squashsheet/squashsheet/grammar/mark"

// After a slip in play, the game carries on from the wrong state under the same rules.
// This file has the ways to such a state, which work like corrections that nobody announced.

// SameBox is s with the last box used again.
func (s State) SameBox() State { return s.from(s.Box.Other()) }

// Reversed is s with the serving team's order the other way round from here on.
func (s State) Reversed() State {
	team := s.In()
	s.first[team], s.freeOrder[team] = s.first[team].Partner(), false
	return s.StandIn()
}

// StandIn is s with the server's partner serving this one hand.
func (s State) StandIn() State {
	s.Server = s.Server.Partner()
	return s
}

// FirstHandAgain is s, at a second hand, with the first not yet over.
func (s State) FirstHandAgain() State {
	s.Hand, s.Last = 0, Held
	return s.StandIn()
}

// Jumped is s with a team's score out by n.
func (s State) Jumped(team mark.Team, n int) State {
	s.Score = s.Score.Add(team, n)
	return s
}

// OpenedTwice is s, just after the opening hand, with the opener's partner
// given a second hand after all.
func (s State) OpenedTwice() State {
	s.Server, s.Hand, s.Last = s.idle, 1, SecondHand
	return s
}

// OutEarly is s with the receivers serving.
func (r *Rules) OutEarly(s State) State {
	if s.Last == Unplayed {
		s.Box, s.FreeBox = mark.Right, true
		return s.openedBy(s.In().Other().Row())
	}
	s.Opening = false
	r.handOut(&s)
	return s
}

// HasOrder reports whether a team's serving order is already given.
func (s *State) HasOrder(team mark.Team) bool { return !s.freeOrder[team] }

// Reordered is s, at the start of a game, with a team's given order the other way round.
func (s State) Reordered(team mark.Team) State { return s.ledBy(s.first[team].Partner()) }
