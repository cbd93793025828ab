package checker

import (
	"encoding/json"
	"slices"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// These shapes are promised: fields may be added, never changed.

// StepJSON is a [Step] as "squashsheet score --json" writes it.
type StepJSON struct {
	Accepted   bool          `json:"accepted"`
	Writes     []WriteJSON   `json:"writes"`
	Score      mark.Score    `json:"score"`
	NextServer *ServerJSON   `json:"nextServer"`
	HandIndex  int           `json:"handIndex"`
	RefCall    string        `json:"refCall"`
	Status     Status        `json:"status"`
	Warnings   []FindingJSON `json:"warnings"`
	Game       int           `json:"game"`
	GamesWon   mark.Score    `json:"gamesWon"`
	FreeBox    bool          `json:"freeBox"`
	MaySet     bool          `json:"maySet,omitempty"`
	Log        []string      `json:"log,omitempty"` // what happened, unless the writes say it all
}

// WriteJSON is one mark of a step.
type WriteJSON struct {
	Row   string `json:"row"`
	Col   int    `json:"col"`
	Value string `json:"value"`
}

// ServerJSON is who serves next, and from where.
type ServerJSON struct {
	Team   string `json:"team"`
	Player int    `json:"player"`
	Side   string `json:"side"`
}

// FindingJSON is a [Finding] as every command writes it.
type FindingJSON struct {
	Code     Code     `json:"code"`
	Severity Severity `json:"severity"`
	Rule     Rule     `json:"rule"`
	Match    int      `json:"match"`
	Game     int      `json:"game"`
	Message  string   `json:"message"`
	State    string   `json:"state,omitempty"`
	RangeJSON
	Cell     string      `json:"cell,omitempty"`
	Repair   *RepairJSON `json:"repair"`
	Readings []string    `json:"readings"`
	Accept   string      `json:"accept,omitempty"`
}

// RangeJSON is some text of a file. Its end is exclusive.
type RangeJSON struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

// NewRangeJSON returns the range between two positions.
func NewRangeJSON(start, end grammar.Position) RangeJSON {
	return RangeJSON{start.Line, start.Column, end.Line, end.Column}
}

// RepairJSON is a [Repair].
type RepairJSON struct {
	Text  string     `json:"text"`
	Edits []EditJSON `json:"edits"`
}

// EditJSON is one of its edits.
type EditJSON struct {
	RangeJSON
	Text string `json:"text"`
}

// JSON returns a finding at its place in a file of one match. The edits of its repair are left to the caller.
func (f *Finding) JSON(start, end grammar.Position) FindingJSON {
	j := FindingJSON{
		Code: f.Code, Severity: f.Severity, Rule: f.Rule, Match: 1, Game: f.Game, Message: f.Message, State: f.State,
		RangeJSON: NewRangeJSON(start, end), Cell: start.Cell, Readings: append([]string{}, f.Readings...),
	}
	if f.Repair != nil {
		j.Repair = &RepairJSON{f.Repair.Text, []EditJSON{}}
	}
	return j
}

// MarshalJSON writes what "squashsheet score --json" does.
func (s Step) MarshalJSON() ([]byte, error) { return json.Marshal(s.JSON()) }

// JSON returns the step's fields under their names in JSON.
func (s Step) JSON() StepJSON {
	p := s.Position
	j := StepJSON{
		Accepted: s.Accepted, Writes: []WriteJSON{}, Score: p.Score, HandIndex: p.Hand, RefCall: s.Call, Status: p.Status,
		Warnings: []FindingJSON{}, Game: p.Game, GamesWon: p.Games, FreeBox: p.FreeBox, MaySet: p.MaySet,
	}
	for _, m := range s.Marks {
		j.Writes = append(j.Writes, WriteJSON{m.Row.String(), m.Col, m.Value.String()})
	}
	if p.Server != mark.NoRow {
		j.NextServer = &ServerJSON{p.Server.Team().String(), p.Server.Player(), p.Box.String()}
	}
	at := func(offset int) grammar.Position {
		return grammar.Position{Line: 1, Column: utf8.RuneCountInString(s.Text[:min(offset, len(s.Text))]) + 1}
	}
	for _, f := range s.Findings {
		j.Warnings = append(j.Warnings, f.JSON(at(f.Span.Start), at(f.Span.End)))
	}
	if len(s.Log) > 0 && !isPlainRally(s.Log[0]) {
		for _, line := range slices.DeleteFunc(slices.Clone(s.Log), isRemark) {
			j.Log = append(j.Log, line.String())
		}
	}
	return j
}

func isPlainRally(s grammar.Statement) bool {
	rally, isRally := s.(*grammar.Rally)
	_, isWrite := s.(*grammar.Write)
	return isWrite || isRally && !rally.Awarded
}

func isRemark(s grammar.Statement) bool {
	_, isNote := s.(*grammar.Note)
	return isNote
}
