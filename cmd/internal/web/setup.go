package web

import (
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A setup is the form that asks for a match's names, details and rules.
type setup struct {
	Action, Submit string
	File           string // the id of the item that it changes, if any
	IsLive         bool
	Values         url.Values // that it is filled in with
}

func copySetup() setup { return setup{Action: "grid", Submit: "Make the grid"} }

// Options returns the options of a field's menu, given as pairs of a value and its label.
func (s setup) Options(field string, pairs ...string) (html template.HTML) {
	for pair := range slices.Chunk(pairs, 2) {
		selected := map[bool]string{true: " selected"}[s.Values.Get(field) == pair[0]]
		html += template.HTML(fmt.Sprintf(`<option value="%s"%s>%s</option>`, pair[0], selected, pair[1]))
	}
	return html
}

// detailsOf returns the header lines for the details that a setup form gives.
func detailsOf(r *Request) []string {
	get := func(field string) string { return strings.Join(strings.Fields(r.get(field)), " ") }
	return wording.Details(grammar.Details{
		Event: get("event"), Round: get("round"), Court: get("court"), Date: get("date"), Referee: get("referee"),
	})
}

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
			return nil, fmt.Errorf("side %s: a name cannot hold , ; : | or #", team)
		case len(names) < rules.Players():
			return nil, fmt.Errorf("%s has no partner; give both names, or choose singles", names[0])
		}
		if err := live.ListTeam(scorer, team, strings.Join(names, ", ")); err != nil {
			return nil, fmt.Errorf("side %s: %w", team, err)
		}
	}
	return scorer, nil
}
