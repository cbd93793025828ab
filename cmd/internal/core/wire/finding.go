package wire

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
)

type finding struct {
	Code     checker.Code     `json:"code"`
	Severity checker.Severity `json:"severity"`
	Rule     checker.Rule     `json:"rule"`
	Match    int              `json:"match"`
	Game     int              `json:"game"`
	Message  string           `json:"message"`
	State    string           `json:"state,omitempty"`
	textRange
	Cell     string   `json:"cell,omitempty"`
	Repair   *repair  `json:"repair"`
	Readings []string `json:"readings"`
	Accept   string   `json:"accept,omitempty"`
}

type textRange struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

type repair struct {
	Text  string `json:"text"`
	Edits []edit `json:"edits"`
}

type edit struct {
	textRange
	Text string `json:"text"`
}

func rangeOf(start, end grammar.Position) textRange {
	return textRange{start.Line, start.Column, end.Line, end.Column}
}

func findingsOf(findings checked.Findings) []finding {
	list := []finding{}
	for _, f := range findings {
		j := finding{
			Code: f.Code, Severity: f.Severity, Rule: f.Rule, Match: f.Match, Game: f.Game, Message: f.Message, State: f.State,
			textRange: rangeOf(f.Start, f.End), Cell: f.Start.Cell, Readings: append([]string{}, f.Readings...), Accept: f.Accept,
		}
		if f.Repair != nil {
			j.Repair = &repair{f.Repair.Text, []edit{}}
		}
		for _, e := range f.Edits {
			j.Repair.Edits = append(j.Repair.Edits, edit{rangeOf(e.Start, e.End), e.Text})
		}
		list = append(list, j)
	}
	return list
}
