package report

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// These shapes are promised: fields may be added, never changed. The schemas
// in package wire describe them.

type jsonReport struct {
	Version int         `json:"version"`
	Files   []jsonFile  `json:"files"`
	Summary jsonSummary `json:"summary"`
}

type jsonFile struct {
	Path      string        `json:"path"`
	Error     string        `json:"error,omitempty"`
	Games     []JSONGame    `json:"games"`
	Winner    *string       `json:"winner"`
	Findings  []JSONFinding `json:"findings"`
	Truncated bool          `json:"truncated,omitempty"`
}

type jsonSummary struct {
	Files      int                  `json:"files"`
	Errors     int                  `json:"errors"`
	Warnings   int                  `json:"warnings"`
	Unchecked  int                  `json:"unchecked"`
	PassedOver int                  `json:"passedOver"`
	Codes      map[checker.Code]int `json:"codes"`
}

type JSONGame struct {
	Number int        `json:"number"`
	Score  mark.Score `json:"score"`
	Winner *string    `json:"winner"`
}

type JSONFinding struct {
	Code     checker.Code     `json:"code"`
	Severity checker.Severity `json:"severity"`
	Rule     checker.Rule     `json:"rule"`
	Game     int              `json:"game"`
	Message  string           `json:"message"`
	State    string           `json:"state,omitempty"`
	jsonRange
	Cell     string      `json:"cell,omitempty"`
	Repair   *jsonRepair `json:"repair"`
	Readings []string    `json:"readings"`
}

type jsonRange struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

type jsonRepair struct {
	Text  string     `json:"text"`
	Edits []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	jsonRange
	Text string `json:"text"`
}

// JSONTeam returns a team's letter, or null.
func JSONTeam(team mark.Team) *string {
	if team == mark.NoTeam {
		return nil
	}
	return new(team.String())
}

func JSONGames(games []checker.Game) []JSONGame {
	list := []JSONGame{}
	for _, game := range games {
		list = append(list, JSONGame{game.Number, game.Score, JSONTeam(game.Winner)})
	}
	return list
}

func JSONFindings(findings []Finding) []JSONFinding {
	list := []JSONFinding{}
	for _, f := range findings {
		j := JSONFinding{
			Code: f.Code, Severity: f.Severity, Rule: f.Rule, Game: f.Game, Message: f.Message, State: f.State,
			jsonRange: jsonRange{f.Start.Line, f.Start.Column, f.End.Line, f.End.Column},
			Cell:      f.Start.Cell, Readings: append([]string{}, f.Readings...),
		}
		if f.Repair != nil {
			j.Repair = &jsonRepair{f.Repair.Text, []jsonEdit{}}
		}
		for _, e := range f.edits {
			j.Repair.Edits = append(j.Repair.Edits, jsonEdit{jsonRange{e.start.Line, e.start.Column, e.end.Line, e.end.Column}, e.text})
		}
		list = append(list, j)
	}
	return list
}

func writeJSON(d *document) error {
	s := d.summary
	r := jsonReport{Version: 1, Files: []jsonFile{}, Summary: jsonSummary{s.Files, s.Errors, s.Warnings, s.Unchecked, s.PassedOver, s.Codes}}
	if s.Codes == nil {
		r.Summary.Codes = map[checker.Code]int{}
	}
	for _, f := range d.files {
		j := jsonFile{Path: f.Path, Games: JSONGames(f.Games), Winner: JSONTeam(f.Winner), Findings: JSONFindings(f.Findings), Truncated: f.Truncated}
		if f.Err != nil {
			j.Error = f.Err.Error()
		}
		r.Files = append(r.Files, j)
	}
	return safe.WriteJSON(d.w, r, "  ")
}
