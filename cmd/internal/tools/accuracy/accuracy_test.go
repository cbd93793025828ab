package main

import (
	"testing"

	"github.com/squashsheet/squashsheet/checker"
)

// These are the quick part of make accuracy, held to the same targets.

func TestOneSlip(t *testing.T) {
	for _, set := range ruleSets {
		m := &meter{seed: 1, sheets: 20}
		if set == checker.Hardball {
			m.sheets = 100
		}
		total := tally{name: string(set)}
		for _, row := range m.oneSlip(checker.Rules{Set: set}) {
			total.add(row)
		}
		for _, target := range total.missed() {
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
