// Package wire is the JSON that programs exchange with a live match: events
// in, steps and the whole state out. Fields may be added, never changed.
package wire

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Step is the answer to an event.
type Step struct {
	Accepted   bool                 `json:"accepted"`
	Writes     []write              `json:"writes"`
	Score      mark.Score           `json:"score"`
	NextServer *server              `json:"nextServer"`
	HandIndex  int                  `json:"handIndex"`
	RefCall    string               `json:"refCall"`
	Status     checker.Status       `json:"status"`
	Warnings   []report.JSONFinding `json:"warnings"`
	Game       int                  `json:"game"`
	GamesWon   mark.Score           `json:"gamesWon"`
	FreeBox    bool                 `json:"freeBox"`
}

type write struct {
	Row   string `json:"row"`
	Col   int    `json:"col"`
	Value string `json:"value"`
}

type server struct {
	Team   string `json:"team"`
	Player int    `json:"player"`
	Side   string `json:"side"`
}

// NewStep takes the text that was proposed, if any, to place findings in it.
func NewStep(step checker.Step, proposed string) Step {
	p := step.Position
	s := Step{
		Accepted: step.Accepted, Writes: []write{}, Score: p.Score, HandIndex: p.Hand, RefCall: step.Call, Status: p.Status,
		Game: p.Game, GamesWon: p.Games, FreeBox: p.FreeBox,
	}
	for _, m := range step.Marks {
		s.Writes = append(s.Writes, write{m.Row.String(), m.Col, m.Value.String()})
	}
	if p.Server != mark.NoRow {
		s.NextServer = &server{p.Server.Team().String(), p.Server.Player(), p.Box.String()}
	}
	var placed []report.Finding
	for _, f := range step.Findings {
		at := func(offset int) grammar.Position {
			return grammar.Position{Line: 1, Column: len([]rune(proposed[:min(offset, len(proposed))])) + 1}
		}
		placed = append(placed, report.Finding{Finding: f, Start: at(f.Span.Start), End: at(f.Span.End)})
	}
	s.Warnings = report.JSONFindings(placed)
	return s
}

// A State is a whole match.
type State struct {
	Version     int                  `json:"version"`
	Rules       rules                `json:"rules"`
	Players     map[string]*string   `json:"players"`
	Games       []report.JSONGame    `json:"games"`
	Winner      *string              `json:"winner"`
	Status      checker.Status       `json:"status"`
	Game        int                  `json:"game"`
	RallyNumber int                  `json:"rallyNumber"`
	Score       mark.Score           `json:"score"`
	NextServer  *server              `json:"nextServer"`
	HandIndex   int                  `json:"handIndex"`
	Grid        map[string][]string  `json:"grid"`
	LastStep    Step                 `json:"lastStep"`
	Findings    []report.JSONFinding `json:"findings"`
	Steps       []Step               `json:"steps,omitempty"`
}

type rules struct {
	Set    checker.RuleSet   `json:"set"`
	Points int               `json:"points"`
	WinBy  int               `json:"winBy"`
	BestOf int               `json:"bestOf"`
	Calls  checker.CallStyle `json:"calls"`
}

// NewState describes where a sheet ends, and if asked every step on the way.
func NewState(scorer *checker.Scorer, file *report.File, withSteps bool) State {
	match, last := scorer.Match(), NewStep(scorer.Last(), "")
	s := State{
		Version: 1, Rules: rules(match.Rules), Players: map[string]*string{}, Games: report.JSONGames(file.Games), Winner: report.JSONTeam(file.Winner),
		Status: last.Status, Game: last.Game, Score: last.Score, NextServer: last.NextServer, HandIndex: last.HandIndex,
		Grid: map[string][]string{}, LastStep: last, Findings: report.JSONFindings(file.Findings),
	}
	for _, step := range scorer.History() {
		if step.Winner != mark.NoTeam && step.Position.Game == s.Game {
			s.RallyNumber++
		}
		if withSteps {
			s.Steps = append(s.Steps, NewStep(step, ""))
		}
	}
	marks, columns := match.Games[len(match.Games)-1].Marks, match.Rules.Points+1
	for _, m := range marks {
		columns = max(columns, m.Col+1)
	}
	for row := mark.A1; row <= mark.TeamB; row++ {
		if row.Player() > match.Rules.Players() {
			continue
		}
		s.Grid[row.String()] = make([]string, columns)
		if name := match.Players.Of(row); name != "" {
			s.Players[row.String()] = &name
		} else if row.Player() != 0 {
			s.Players[row.String()] = nil
		}
	}
	for _, m := range marks {
		if cells := s.Grid[m.Row.String()]; cells != nil {
			cells[m.Col] = m.Value.String()
		}
	}
	return s
}
