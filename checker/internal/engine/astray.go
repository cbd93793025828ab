package engine

import "github.com/squashsheet/squashsheet/grammar/mark"

// When players go astray the game carries on from the wrong state under the
// same rules. These are the ways there, as corrections that nobody announced.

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

// At is s taken to a score by rallies that are not known.
func (s State) At(score mark.Score) State {
	s.Score, s.Last = score, Placed
	return s
}

// HasOrder reports whether a team's serving order is already given.
func (s *State) HasOrder(team mark.Team) bool { return !s.freeOrder[team] }

// Reordered is s, at the start of a game, with a team's given order the other way round.
func (s State) Reordered(team mark.Team) State { return s.ledBy(s.first[team].Partner()) }

// Resumptions returns the states that a game may be in at a serve, if the
// rallies between s and that serve are not known.
func (r *Rules) Resumptions(s State, serve mark.Mark) (states []State) {
	team := serve.Row.Team()
	if serve.Col < s.Score.Of(team) {
		return nil
	}
	s = s.At(s.Score.Add(team, serve.Col-s.Score.Of(team)))
	s.Server, s.Box, s.FreeBox = serve.Row, serve.Value.Box(), false
	s.Opening, s.freeOpener, s.idle, s.unscored = false, false, mark.NoRow, false
	isFree := s.freeOrder[team] || r.Rotates
	s.freeOrder[team] = false
	s.freeOrder[team.Other()] = s.freeOrder[team.Other()] || r.Rotates
	firsts := [...]mark.Row{serve.Row, serve.Row.Partner()} // by hand
	for ; s.Score.Of(team.Other()) <= max(r.Points, serve.Col)+r.WinBy+1; s = s.Jumped(team.Other(), 1) {
		for hand, first := range firsts[:r.Hands] {
			if resumed := s; !r.Over(&s) && (isFree || first == s.first[team]) {
				resumed.Hand, resumed.first[team] = uint8(hand), first
				states = append(states, resumed)
			}
		}
	}
	return states
}
