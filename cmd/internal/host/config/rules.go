package config

import (
	"cmp"
	"fmt"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Changes are the rules that a config file or some flags give. What is nil or empty is not given.
type Changes struct {
	Points, WinBy, BestOf      *int
	Scoring, Setting, Handicap string // as on a sheet
	PlayAll                    *bool
}

// To returns rules as changed, if they are valid. A zero that somebody typed must not pass for "use the default".
func (c Changes) To(rules checker.Rules) (checker.Rules, error) {
	for _, n := range []struct {
		given, field *int
		zero         int
	}{{c.Points, &rules.Points, -1}, {c.WinBy, &rules.WinBy, 1}, {c.BestOf, &rules.BestOf, -1}} {
		if n.given != nil {
			*n.field = cmp.Or(*n.given, n.zero)
		}
	}
	if c.Scoring != "" {
		rules.Scoring = checker.Scoring(cmp.Or(lineOf(grammar.Scoring, c.Scoring).Word, c.Scoring))
	}
	if c.Setting != "" {
		rules.Setting = checker.Setting(cmp.Or(lineOf(grammar.Sets, c.Setting).Word, c.Setting))
	}
	if c.PlayAll != nil {
		rules.PlayAll = *c.PlayAll
	}
	for _, start := range lineOf(grammar.Handicap, c.Handicap).Starts {
		team := start.Side.Row.Team()
		rules.Handicap = rules.Handicap.Add(team, start.Points-rules.Handicap.Of(team))
	}
	if c.Handicap != "" && !isByLetter(lineOf(grammar.Handicap, c.Handicap)) {
		return rules, fmt.Errorf(`the handicap %q is not understood; write it as "5-7" or "A -5, B +3"`, c.Handicap)
	}
	_, err := rules.Resolve()
	return rules, err
}

// lineOf reads a value as a sheet's header would have it. It is empty if it is not understood.
func lineOf(key grammar.Key, value string) *grammar.Setting {
	if value == "" {
		return new(grammar.Setting)
	}
	if sheet, err := grammar.ParseLine(string(key) + ": " + value); err == nil && len(sheet.Statements) == 1 {
		if line, ok := sheet.Statements[0].(*grammar.Setting); ok && line.Key == key {
			return line
		}
	}
	return new(grammar.Setting)
}

func isByLetter(handicap *grammar.Setting) bool {
	return handicap.Starts[0].Side.Row != mark.NoRow && handicap.Starts[1].Side.Name == ""
}
