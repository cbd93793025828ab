// Package wire is the JSON that programs exchange with squashsheet: events in;
// steps, states and checked files out. Fields may be added, never changed.
package wire

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Step is the answer to an event.
type Step struct {
	Accepted   bool           `json:"accepted"`
	Writes     []write        `json:"writes"`
	Score      mark.Score     `json:"score"`
	NextServer *server        `json:"nextServer"`
	HandIndex  int            `json:"handIndex"`
	RefCall    string         `json:"refCall"`
	Status     checker.Status `json:"status"`
	Warnings   []finding      `json:"warnings"`
	Game       int            `json:"game"`
	GamesWon   mark.Score     `json:"gamesWon"`
	FreeBox    bool           `json:"freeBox"`
	MaySet     bool           `json:"maySet,omitempty"`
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
		Game: p.Game, GamesWon: p.Games, FreeBox: p.FreeBox, MaySet: p.MaySet,
	}
	for _, m := range step.Marks {
		s.Writes = append(s.Writes, write{m.Row.String(), m.Col, m.Value.String()})
	}
	if p.Server != mark.NoRow {
		s.NextServer = &server{p.Server.Team().String(), p.Server.Player(), p.Box.String()}
	}
	var placed checked.Findings
	for _, f := range step.Findings {
		at := func(offset int) grammar.Position {
			return grammar.Position{Line: 1, Column: len([]rune(proposed[:min(offset, len(proposed))])) + 1}
		}
		placed = append(placed, &checked.Finding{Finding: f, Match: 1, Start: at(f.Span.Start), End: at(f.Span.End)})
	}
	s.Warnings = findingsOf(placed)
	return s
}
