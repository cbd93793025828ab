package play

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/outline"
	"github.com/squashsheet/squashsheet/checker/internal/scoring"
	"github.com/squashsheet/squashsheet/grammar"
)

// Check judges one match of a source. It fails only if the match is past a limit.
func Check(source *grammar.Source, m outline.Match, options Options) (Result, error) {
	if len(m.Statements) > maxStatements {
		return Result{}, fmt.Errorf("a match has more statements than the limit of %d", maxStatements)
	}
	j := job{source: source, Match: m, Options: options}
	hasSteps := slices.ContainsFunc(m.Statements, isStep)
	j.WantHistory = j.WantHistory || hasSteps
	result, err := j.cheapest()
	if hasSteps && err == nil {
		result.judgeSteps(m.Statements)
	}
	if !options.WantHistory {
		result.History = scoring.History{}
	}
	return result, err
}

// maxStatements is the most that a match may have. No real one has a thousand.
const maxStatements = 100_000
