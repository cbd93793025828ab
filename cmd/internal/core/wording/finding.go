package wording

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/grammar"
)

// Place returns "final.txt:11:1", or "final.xlsx:Game 2!F4".
func Place(path string, at grammar.Position) string {
	if at.Cell != "" {
		return path + ":" + at.Cell
	}
	return fmt.Sprintf("%s:%d:%d", path, at.Line, at.Column)
}

// Rule returns a rule's id with its summary, as in "rule S6: ...", or "" if there is no such rule.
func Rule(rule checker.Rule) string {
	entry, ok := manual.Find(string(rule))
	if !ok {
		return ""
	}
	return fmt.Sprintf("rule %s: %s", rule, entry.Summary)
}

// Notes returns the lines that follow a finding's message: the score and the
// rule, and then what to write or how else to read the sheet.
func Notes(f *checker.Finding) (notes []string) {
	if f.State != "" {
		notes = append(notes, f.State)
	}
	if rule := Rule(f.Rule); rule != "" {
		notes = append(notes, rule)
	}
	if f.Repair != nil {
		notes = append(notes, "to fix it, "+f.Repair.Text)
	}
	for i, reading := range f.Readings {
		if i == 0 {
			notes = append(notes, "look at the paper: either "+reading)
		} else {
			notes = append(notes, "or "+reading)
		}
	}
	return notes
}

// Tally returns "2 errors, 1 warning", or "" for none of either.
func Tally(errors, warnings int) string {
	var counts []string
	if errors > 0 {
		counts = append(counts, Count(errors, "error"))
	}
	if warnings > 0 {
		counts = append(counts, Count(warnings, "warning"))
	}
	return strings.Join(counts, ", ")
}
