package wire

import (
	"bytes"
	"io"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A state is a whole match.
type state struct {
	Version int   `json:"version"`
	Rules   rules `json:"rules"`
	match
	Status      checker.Status        `json:"status"`
	Game        int                   `json:"game"`
	RallyNumber int                   `json:"rallyNumber"`
	Score       mark.Score            `json:"score"`
	NextServer  *checker.ServerJSON   `json:"nextServer"`
	HandIndex   int                   `json:"handIndex"`
	Grid        map[string][]string   `json:"grid"`
	LastStep    checker.StepJSON      `json:"lastStep"`
	Findings    []checker.FindingJSON `json:"findings"`
	Incidents   map[int][]string      `json:"incidents,omitempty"`
	Steps       []checker.StepJSON    `json:"steps,omitempty"`
}

type rules struct {
	Set    checker.RuleSet   `json:"set"`
	Points int               `json:"points"`
	WinBy  int               `json:"winBy"`
	BestOf int               `json:"bestOf"`
	Calls  checker.CallStyle `json:"calls"`

	Scoring  checker.Scoring `json:"scoring,omitempty"`
	Setting  checker.Setting `json:"setting,omitempty"`
	Handicap mark.Score      `json:"handicap,omitzero"`
	PlayAll  bool            `json:"playAll,omitempty"`
}

// WriteState describes where a sheet ends, and if asked every step on the way.
// If it has several matches, the state of each follows under "matches".
func WriteState(w io.Writer, sheet *checked.Sheet, withSteps bool) error {
	last := stateOf(sheet.Replay(&sheet.Matches[len(sheet.Matches)-1]), withSteps)
	if !sheet.HasSeveral() {
		return safe.WriteJSON(w, last, "  ")
	}
	// The list is written a match at a time, since it may be far larger than the sheet.
	var object bytes.Buffer
	if err := safe.WriteJSON(&object, last, "  "); err != nil {
		return err
	}
	before := string(bytes.TrimSuffix(object.Bytes(), []byte("\n}\n"))) + ",\n  \"matches\": [\n    "
	for r := range sheet.Replays {
		io.WriteString(w, before) // if this fails, so does the next write, whose error is returned
		if err := safe.WriteJSON(w, stateOf(r, withSteps), ""); err != nil {
			return err
		}
		before = "    ,"
	}
	_, err := io.WriteString(w, "  ]\n}\n")
	return err
}

func stateOf(r *checked.Replay, withSteps bool) state {
	played, last := r.Scorer.Match(), r.Scorer.Last().JSON()
	s := state{
		Version: 1, Rules: rules(played.Rules), match: matchOf(r.Match),
		Status: last.Status, Game: last.Game, Score: last.Score, NextServer: last.NextServer, HandIndex: last.HandIndex,
		Grid: lastGrid(&played), LastStep: last, Findings: findingsOf(r.Findings),
	}
	history := r.Scorer.History()
	s.Incidents = wording.LoggedIncidents(history)
	for _, step := range history {
		if step.Winner != mark.NoTeam && step.Position.Game == s.Game {
			s.RallyNumber++
		}
		if withSteps && !isWarning(step) {
			s.Steps = append(s.Steps, step.JSON())
		}
	}
	return s
}

// isWarning reports whether a step changes nothing, and so is only among the incidents.
func isWarning(step checker.Step) bool {
	return slices.ContainsFunc(step.Log, func(s grammar.Statement) bool {
		event, ok := s.(*grammar.Event)
		return ok && (event.Kind == grammar.Warned || event.Kind == grammar.Injury)
	})
}

func lastGrid(played *checker.Match) map[string][]string {
	marks, columns := played.Games[len(played.Games)-1].Marks, played.Rules.Points+1
	for _, m := range marks {
		columns = max(columns, m.Col+1)
	}
	grid := map[string][]string{}
	for row := mark.A1; row <= mark.TeamB; row++ {
		if row.Player() <= played.Rules.Players() {
			grid[row.String()] = make([]string, columns)
		}
	}
	for _, m := range marks {
		if cells := grid[m.Row.String()]; cells != nil && m.Col >= 0 {
			cells[m.Col] = m.Value.String()
		}
	}
	return grid
}
