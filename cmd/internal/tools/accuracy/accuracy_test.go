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

func TestOneSlip(t *testing.T) {
	for _, set := range ruleSets {
		m := &meter{seed: 1, sheets: 20}
		if set == checker.Hardball {
			m.sheets = 100
		}
		for _, target := range sumOf(string(set), m.oneSlip(checker.Rules{Set: set}, convert.Log, convert.Grid)).missed() {
			t.Error(target)
		}
	}
}

func TestVerticalSheets(t *testing.T) {
	for _, club := range clubRules {
		for _, target := range sumOf(club.name, (&meter{seed: 1, sheets: 25}).oneSlip(club.rules, convert.Vertical)).missed() {
			t.Error(target)
		}
	}
}

func TestTwoSlips(t *testing.T) {
	for _, target := range (&meter{seed: 1, sheets: 25}).twoSlips(farApart, 99).missed() {
		t.Error(target)
	}
}

func TestRandomGrids(t *testing.T) {
	for _, target := range (&meter{seed: 1, sheets: 20}).noise().missed() {
		t.Error(target)
	}
}

func TestLargeSlips(t *testing.T) {
	for _, target := range missedLarge((&meter{seed: 1, sheets: 75}).large(knownSamplers())) {
		t.Error(target)
	}
}

// BenchmarkLargeSlips gives the time to read and check a sheet with each kind of
// slip, and that for the slowest of its sheets, which must be under 20 ms.
func BenchmarkLargeSlips(b *testing.B) {
	for _, kind := range knownSamplers() {
		sheets := kind.sample(1, 50)
		b.Run(kind.name, func(b *testing.B) {
			fastest := slices.Repeat([]time.Duration{time.Hour}, len(sheets)) // of each sheet's runs, to leave out the machine's hiccups
			n := 0
			for ; b.Loop(); n++ {
				began := time.Now()
				must(checked.Read("", []byte(sheets[n%len(sheets)].text), checker.Options{}))
				fastest[n%len(sheets)] = min(fastest[n%len(sheets)], time.Since(began))
			}
			worst := slices.Max(fastest[:min(n, len(sheets))])
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
			if worst > 20*time.Millisecond {
				b.Errorf("the slowest sheet took %v", worst)
			}
		})
	}
}
