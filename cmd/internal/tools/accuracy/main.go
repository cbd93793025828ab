// Command accuracy measures how well slips are found and repaired, on games
// that it makes up. It prints a Markdown table, and fails if a target is missed.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/squashsheet/squashsheet/checker"
)

func main() {
	sheets := flag.Int("n", 500, "illegal sheets of each kind of slip, in each form")
	seed := flag.Uint64("seed", 1, "for the games")
	byKind := flag.Bool("kinds", false, "add a row for each kind of slip")
	show := flag.Bool("show", false, "print the sheets that go wrong")
	flag.Parse()
	m := &meter{seed: *seed, sheets: *sheets}
	if *show {
		m.misses = os.Stderr
	}

	var missed []string
	fmt.Println("| One slip | Sheets | Caught | One finding | At the slip | Right code | Pen slips restored | Wrong repairs |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	for _, set := range ruleSets {
		var total tally
		for _, row := range m.oneSlip(checker.Rules{Set: set}) {
			if total.add(row); *byKind {
				fmt.Println(row)
			}
		}
		total.name = string(set)
		fmt.Println(total)
		missed = append(missed, total.missed()...)
	}

	fmt.Println("\n| Two slips | Sheets | Two findings | One finding | None | Wrong repairs |")
	fmt.Println("|---|---|---|---|---|---|")
	far, near := m.twoSlips(farApart, 99), m.twoSlips(1, farApart-1)
	fmt.Printf("| %d or more rallies apart %s\n| closer %s\n", farApart, far, near)
	missed = append(missed, far.missed()...)

	noise := m.noise()
	fmt.Printf("\n%s\n", noise)
	missed = append(missed, noise.missed()...)
	missed = append(missed, noise.tooCostly()...)

	for _, target := range missed {
		fmt.Println("MISSED:", target)
	}
	if missed != nil {
		os.Exit(1)
	}
}
