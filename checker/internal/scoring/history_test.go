package scoring

import (
	"fmt"
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
)

func statementsOf(line string) []grammar.Statement {
	sheet, _ := grammar.ParseLine(line)
	return sheet.Statements
}

func TestALineIsAppliedWholeOrNotAtAll(t *testing.T) {
	start := Begin(match.New(match.Rules{}))
	after, _, refusals := start.Apply(statementsOf("rally A, a1 r 5")...)
	if refusals == nil || after.Top != start.Top {
		t.Errorf("got %+v", after.Top)
	}
}

func TestApplySuppliesAnXThatProposeAsksFor(t *testing.T) {
	start, line := Begin(match.New(match.Rules{})), statementsOf("rally B, b1 r/ 1, b2 l 1")
	if _, entry, _ := start.Apply(line...); fmt.Sprint(entry.Log[2:]) != "[B1 R/ in B col 1 X in A col 1 B2 L in B col 1]" {
		t.Errorf("Apply logs %v", entry.Log)
	}
	if _, _, refusals := start.Propose(line...); !refusals.Has(finding.MissingX) {
		t.Errorf("Propose gives %v", refusals)
	}
}
