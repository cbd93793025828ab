package engine

import "github.com/squashsheet/squashsheet/grammar/mark"

// This file takes a game up again after rallies that are not known.

// At is s taken to a score by rallies that are not known.
func (s State) At(score mark.Score) State {
	s.Score, s.Last = score, Placed
	return s
}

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
