package main

import (
	"slices"
	"testing"
	"time"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
)

// These are the quick part of make accuracy, held to the same targets.

// withAndWithoutScore runs a measurement both ways, and reports each target that it misses.
func withAndWithoutScore(t *testing.T, sheets int, measure func(m *meter) (missed []string)) {
	t.Parallel()
	for _, statesScore := range []bool{true, false} {
		for _, target := range measure(&meter{seed: 1, sheets: sheets, statesScore: statesScore}) {
			t.Errorf("with a stated score %t: %s", statesScore, target)
		}
	}
}

func TestOneSlip(t *testing.T) {
	for set, sheets := range map[checker.RuleSet]int{checker.Hardball: 60, checker.Softball: 12, checker.Singles: 12} {
		t.Run(string(set), func(t *testing.T) {
			withAndWithoutScore(t, sheets, func(m *meter) []string {
				return sumOf(string(set), m.oneSlip(checker.Rules{Set: set}, convert.Log, convert.Grid)).missed()
			})
		})
	}
}

func TestVerticalSheets(t *testing.T) {
	withAndWithoutScore(t, 15, func(m *meter) (missed []string) {
		for _, club := range clubRules {
			missed = append(missed, sumOf(club.name, m.oneSlip(club.rules, convert.Vertical)).missed()...)
		}
		return missed
	})
}

func TestTwoSlips(t *testing.T) {
	withAndWithoutScore(t, 25, func(m *meter) []string { return m.twoSlips(farApart, 99).missed() })
}

func TestRandomGrids(t *testing.T) {
	withAndWithoutScore(t, 20, func(m *meter) []string { return m.noise().missed() })
}

func TestLargeSlips(t *testing.T) {
	withAndWithoutScore(t, 50, func(m *meter) []string { return missedLarge(m.large(knownSamplers()), m.statesScore) })
}

func TestSlipsWithNoName(t *testing.T) {
	withAndWithoutScore(t, 50, func(m *meter) []string { return totalOf(m.large(samplersOf(unseenSlips))).missedUnseen() })
}

// timeSheets reads and checks some sheets in turn, and fails if the slowest takes longer than a limit.
func timeSheets(b *testing.B, sheets []string, limit time.Duration) {
	fastest := slices.Repeat([]time.Duration{time.Hour}, len(sheets)) // of each sheet's runs, to leave out the machine's hiccups
	n := 0
	for ; b.Loop(); n++ {
		began := time.Now()
		must(checked.Read("", []byte(sheets[n%len(sheets)]), checker.Options{}))
		fastest[n%len(sheets)] = min(fastest[n%len(sheets)], time.Since(began))
	}
	worst := slices.Max(fastest[:min(n, len(sheets))])
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	if worst > limit {
		b.Errorf("the slowest sheet took %v", worst)
	}
}

func BenchmarkLargeSlips(b *testing.B) {
	for _, kind := range knownSamplers() {
		var sheets []string
		for _, sheet := range kind.sample(1, 50, true) {
			sheets = append(sheets, sheet.text)
		}
		b.Run(kind.name, func(b *testing.B) { timeSheets(b, sheets, 20*time.Millisecond) })
	}
}

func BenchmarkRandomGrids(b *testing.B) { timeSheets(b, noiseSheets(1, 100), 100*time.Millisecond) }
