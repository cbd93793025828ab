package web

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A setup is the form that asks for a match's names and rules.
type setup struct {
	Action, Submit string
	IsLive         bool
}

var (
	gridSetup  = setup{Action: "grid", Submit: "Make the grid"}
	courtSetup = setup{Action: "begin", Submit: "Start the match", IsLive: true}
)

func rulesOf(r *Request) checker.Rules {
	return checker.Rules{
		Set: checker.RuleSet(r.get("rules")), Points: r.number("points"), WinBy: r.number("win-by"), BestOf: r.number("best-of"),
		Calls: checker.CallStyle(r.get("calls")), Scoring: checker.Scoring(r.get("scoring")), Setting: checker.Setting(r.get("setting")),
		Handicap: mark.Score{A: r.number("start-a"), B: r.number("start-b")}, PlayAll: r.get("play-all") != "",
	}
}

// scorerOf starts the match that a setup form describes.
func scorerOf(r *Request) (*checker.Scorer, error) {
	rules := rulesOf(r)
	scorer, err := checker.NewScorer(rules)
	if err != nil {
		return nil, err
	}
	for team := mark.A; team <= mark.B; team++ {
		var names []string
		for _, row := range []mark.Row{team.First(), team.First().Partner()}[:rules.Players()] {
			if name := strings.TrimSpace(r.get(row.String())); name != "" {
				names = append(names, name)
			}
		}
		switch {
		case names == nil:
			continue
		case strings.ContainsAny(strings.Join(names, ""), ",;:|#"):
			return nil, fmt.Errorf("team %s: a name cannot hold , ; : | or #", team)
		case len(names) < rules.Players():
			return nil, fmt.Errorf("team %s has one name; give both partners, or choose singles", team)
		}
		if err := live.ListTeam(scorer, team, strings.Join(names, ", ")); err != nil {
			return nil, fmt.Errorf("team %s: %w", team, err)
		}
	}
	return scorer, nil
}
