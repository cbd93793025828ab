// Command accuracy measures how well slips are found and repaired, on games
// that it makes up. It prints a Markdown table, and fails if a target is missed.
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
)

// A part prints its table, and returns the targets that it misses.
type part struct {
	name string
	run  func(m *meter) (missed []string)
}

var parts = []part{
	{"one", printOneSlip}, {"vertical", printVertical}, {"two", printTwoSlips},
	{"large", printLarge}, {"unseen", printUnseen}, {"held-out", printHeldOut}, {"noise", printNoise},
}

func main() {
	m := new(meter)
	flag.IntVar(&m.sheets, "n", 500, "illegal sheets of each kind of slip, in each form; two fifths as many for a large slip")
	flag.Uint64Var(&m.seed, "seed", 1, "for the games")
	flag.BoolVar(&m.byKind, "kinds", false, "add a row for each kind of single slip")
	show := flag.Bool("show", false, "print the sheets that go wrong")
	only := flag.String("only", "", "measure one `part`: one, vertical, two, large, unseen, held-out or noise")
	flag.Parse()
	if *show {
		m.misses = os.Stderr
	}
	var missed []string
	for _, m.statesScore = range []bool{true, false} {
		heading := "Without"
		if m.statesScore {
			heading = "With"
		}
		fmt.Printf("## %s a stated score\n\n", heading)
		for _, p := range parts {
			if *only == "" || *only == p.name {
				missed = append(missed, p.run(m)...)
				fmt.Println()
			}
		}
	}
	for _, target := range missed {
		fmt.Println("MISSED:", target)
	}
	if missed != nil {
		os.Exit(1)
	}
}

func printHeadings(headings ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(headings, " | "), strings.Repeat("---|", len(headings)))
}

var oneSlipHeadings = []string{"Sheets", "Caught", "One finding", "At the slip", "Right code", "Pen slips restored", "Wrong fixes"}

func printOneSlip(m *meter) (missed []string) {
	printHeadings(append([]string{"One slip"}, oneSlipHeadings...)...)
	for _, set := range ruleSets {
		missed = append(missed, m.printTotal(string(set), m.oneSlip(checker.Rules{Set: set}, convert.Log, convert.Grid))...)
	}
	return missed
}

func printVertical(m *meter) (missed []string) {
	printHeadings(append([]string{"One slip on a vertical sheet"}, oneSlipHeadings...)...)
	for _, club := range clubRules {
		missed = append(missed, m.printTotal(club.name, m.oneSlip(club.rules, convert.Vertical))...)
	}
	return missed
}

func (m *meter) printTotal(name string, rows []tally) (missed []string) {
	if m.byKind {
		for _, row := range rows {
			fmt.Println(row)
		}
	}
	total := sumOf(name, rows)
	fmt.Println(total)
	return total.missed()
}

func printTwoSlips(m *meter) []string {
	printHeadings("Two slips", "Sheets", "Two findings", "One finding", "None", "Wrong fixes")
	far, near := m.twoSlips(farApart, 99), m.twoSlips(1, farApart-1)
	fmt.Printf("| %d or more rallies apart %s\n| closer %s\n", farApart, far, near)
	return far.missed()
}

func printLarge(m *meter) []string {
	printHeadings("One large slip", "One finding", "Named", "True score", "Restored", "Wrong fixes")
	rows := m.large(knownSamplers())
	for _, row := range append(rows, totalOf(rows)) {
		fmt.Println(row)
	}
	return missedLarge(rows, m.statesScore)
}

func printUnseen(m *meter) []string {
	return m.printUnnamed("A slip with no name", unseenSlips).missedUnseen()
}

// printHeldOut has no target, since nothing may be tuned to it.
func printHeldOut(m *meter) []string {
	m.printUnnamed("A held-out slip", heldOutSlips)
	return nil
}

func (m *meter) printUnnamed(title string, slips []largeSlip) (total largeTally) {
	printHeadings(title, "Caught", "One finding", "True score", "False score", "Wrong fixes")
	rows := m.large(samplersOf(slips))
	for _, row := range append(rows, totalOf(rows)) {
		fmt.Println(row.asUnseen())
	}
	return totalOf(rows)
}

func printNoise(m *meter) []string {
	noise := m.noise()
	fmt.Println(noise)
	return noise.missed()
}
