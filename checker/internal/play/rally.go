package play

import (
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Rally is the exported checker.Rally.
type Rally struct {
	Server mark.Row
	Box    mark.Box
	Winner mark.Team
	Before mark.Score
	Score  mark.Score
	Saves  bool
}

// ralliesOf returns the rallies of a game that the sheet has.
func ralliesOf(g game) (rallies []Rally) {
	rules := &g.Match.Engine
	for i := range g.reading.Steps {
		step := &g.reading.Steps[i]
		if !step.Reads || step.IsDue || !step.Mark.Value.IsServe() {
			continue
		}
		r := Rally{Server: step.Mark.Row, Box: step.Mark.Value.Box(), Winner: step.Mark.Winner(), Score: step.After.Score}
		r.Before = step.Before.Score
		r.Saves = rules.HasGameBall(step.Before, r.Winner.Other())
		switch item := &g.Items[step.Item]; {
		case item.Kind != search.Rally:
		case item.Mark.Value == mark.Blank:
			r.Box = mark.NoBox
		case rules.Players > 1:
			r.Server = r.Server.Team().Row()
		}
		rallies = append(rallies, r)
	}
	return rallies
}
