package paper

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// IsPartial reports whether a game may be a right one of which some marks are still to be typed.
// The checker takes an empty cell to be empty on the paper, so its findings in such a game prove nothing.
func (c *Copy) IsPartial(game int) bool {
	g := &c.Games[game]
	if g.IsWhole || c.IsWhole {
		return false
	}
	if c.IsVertical() || !g.hasMarks() {
		return !g.hasMarks()
	}
	s := search{Game: g, tried: map[state]bool{}}
	for _, opener := range c.Rows() {
		scorer, _ := checker.NewScorer(c.match.Rules) // they have been resolved
		now := scorer.Propose("first server " + opener.String()).Position
		start := state{Position: now}
		start.unmet[mark.A], start.unmet[mark.B] = g.count(mark.A, now.Score.A), g.count(mark.B, now.Score.B)
		start.first[opener.Team()] = opener
		if s.completes(*scorer, start) {
			return true
		}
	}
	return false
}

// A search plays out the games that have all the typed marks, until it finds one that has others too.
type search struct {
	*Game
	tried map[state]bool
}

// A state is all that decides how a search can go on. Its arrays are by team.
type state struct {
	checker.Position
	unmet  [3]int      // the marks in the team's present column that no rally has made yet
	first  [3]mark.Row // who serves first for the team, once it has come in
	hasGap bool        // a rally's mark has not been typed
}

func (s *search) completes(scorer checker.Scorer, at state) bool {
	if s.tried[at] {
		return false
	}
	s.tried[at] = true
	if s.areAllMet(at) {
		return at.hasGap || at.Status == checker.Playing
	}
	if at.Status != checker.Playing {
		return false
	}
	if team := at.Server.Team(); at.first[team] == mark.NoRow {
		swapped, other := scorer, at
		other.Position = swapped.SwapServer().Position
		at.first[team], other.first[team] = at.Server, other.Server
		return s.completes(scorer, at) || s.completes(swapped, other)
	}
	return slices.ContainsFunc([]mark.Value{mark.R, mark.L, mark.RLost, mark.LLost}, func(serve mark.Value) bool {
		return s.completesAfter(serve, scorer, at)
	})
}

func (s *search) areAllMet(at state) bool {
	for team := mark.A; team <= mark.B; team++ {
		for col := at.Score.Of(team) + 1; col < s.Columns(); col++ {
			at.unmet[team] += s.count(team, col)
		}
	}
	return at.unmet == [3]int{}
}

// completesAfter tries one way for the next rally to go.
func (s *search) completesAfter(serve mark.Value, scorer checker.Scorer, at state) bool {
	written := mark.Mark{Row: at.Server, Value: serve, Col: at.Score.Of(at.Server.Team())}
	isFromItsBox := serve.Box() == at.Box || at.FreeBox
	if !isFromItsBox || !at.meet(s.text(written.Row, written.Col), written) {
		return false
	}
	winner := written.Winner()
	if at.unmet[winner] > 0 { // its column is left for good
		return false
	}
	if serve.Box() != at.Box {
		scorer.SetSide(serve.Box())
	}
	step := scorer.Rally(winner)
	at.Position = step.Position
	col := at.Score.Of(winner)
	at.unmet[winner] = s.count(winner, col)
	for _, m := range step.Marks[1:] {
		upper, lower := s.text(winner.First(), col), s.text(winner.First().Partner(), col)
		switch {
		case m.Value == mark.Slash:
			at.hasGap = at.hasGap || !slices.Contains(s.row(m.Row).Cells, "/")
		case at.unmet[winner] == 0:
			at.hasGap = at.hasGap || at.Status == checker.Playing // the winning X may be left out
		case !at.meet(upper, m) || upper == "" && !at.meet(lower, m):
			return false
		}
	}
	return s.completes(scorer, at)
}

// meet reports whether a cell may hold a mark that a rally makes, and counts it.
func (at *state) meet(text string, m mark.Mark) bool {
	if text == "" {
		at.hasGap = at.hasGap || m.Value != mark.X
		return true
	}
	at.unmet[m.Row.Team()]--
	return text == "?" || ValueOf(text) == m.Value
}
