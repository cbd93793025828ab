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

// To returns the rules with these changes made, and an error if they are then not valid.
func (c Changes) To(rules checker.Rules) (checker.Rules, error) {
	// In Rules a zero means the default. A zero that somebody typed is replaced, so that it is not taken for that.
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
	handicap := lineOf(grammar.Handicap, c.Handicap)
	for _, start := range handicap.Starts {
		team := start.Side.Row.Team()
		rules.Handicap = rules.Handicap.Add(team, start.Points-rules.Handicap.Of(team))
	}
	if c.Handicap != "" && !isByLetter(handicap) {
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

// isByLetter reports whether a handicap was understood, and gives its teams by letter or by place instead of by name.
func isByLetter(handicap *grammar.Setting) bool {
	return handicap.Starts[0].Side.Row != mark.NoRow && handicap.Starts[1].Side.Name == ""
}
