package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A desk copies the names from the draw, and a team picks its order on court.
// So partners may well serve in the other order than the one that they are listed in.

// otherOrders returns the trials in which one team, or both, serve in the other order.
func (s *Searcher) otherOrders() (trials []trial) {
	for _, teams := range [][]mark.Team{{mark.A}, {mark.B}, {mark.A, mark.B}} {
		if s.Rules.Players > 1 && all(teams, s.Start.HasOrder) {
			trials = append(trials, trial{slip: OtherOrder, reordered: teams})
		}
	}
	return trials
}

// blameOrder adds a fault at the first serve of each team that is listed the
// other way round. In a log that is still being written, that serve is simply out of turn.
func (s *Searcher) blameOrder(r *Reading, teams []mark.Team) bool {
	if !s.hasGrid() && !s.Rules.MayEnd(&r.End) {
		return false
	}
	for _, team := range teams {
		first := slices.IndexFunc(r.Steps, func(step Step) bool { return step.Mark.Value.IsServe() && step.Mark.Row.Team() == team })
		if first < 0 || !s.isWritten(&r.Steps[first]) {
			return false
		}
		r.blameAt(first, OtherOrder, nil)
	}
	return true
}

func (s *Searcher) isWritten(step *Step) bool {
	return step.Reads && s.Items[step.Item].Kind == Written
}
