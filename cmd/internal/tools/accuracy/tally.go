package main

import (
	"fmt"
	"slices"
)

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", float64(1000*part/whole)/10) // rounded down
}

// atLeast returns a complaint if part is less than a percentage of whole.
func atLeast(what string, part, whole, target int) []string {
	if 100*part >= target*whole {
		return nil
	}
	return []string{fmt.Sprintf("%s: %s, below %d%%", what, percent(part, whole), target)}
}

// A tally counts what check and fix made of sheets that have one slip each.
type tally struct {
	name        string
	sheets      int
	caught      int // sheets with any error
	one         int // sheets with exactly one error
	placed      int // sheets whose one error is at the slip
	coded       int // sheets whose one error has the right code
	recordSlips int // sheets whose slip is in the record, and so could be repaired
	restored    int // sheets that fix turned back into the faithful one
	harmed      int // sheets that fix repaired wrongly
}

func (t *tally) add(u tally) {
	t.sheets += u.sheets
	t.caught += u.caught
	t.one += u.one
	t.placed += u.placed
	t.coded += u.coded
	t.recordSlips += u.recordSlips
	t.restored += u.restored
	t.harmed += u.harmed
}

func sumOf(name string, rows []tally) tally {
	total := tally{name: name}
	for _, row := range rows {
		total.add(row)
	}
	return total
}

func (t tally) String() string {
	return fmt.Sprintf("| %s | %d | %s | %s | %s | %s | %s | %d |", t.name, t.sheets, percent(t.caught, t.sheets), percent(t.one, t.sheets),
		percent(t.placed, t.sheets), percent(t.coded, t.sheets), percent(t.restored, t.recordSlips), t.harmed)
}

func (t tally) missed() (list []string) {
	list = append(list, atLeast(t.name+" caught", t.caught, t.sheets, 100)...)
	list = append(list, atLeast(t.name+" with one finding", t.one, t.sheets, 99)...)
	list = append(list, atLeast(t.name+" without a wrong repair", t.sheets-t.harmed, t.sheets, 100)...)
	if t.name == "hardball" {
		// Without Xs and second hands a sheet says less, and a slip far more often has two readings.
		list = append(list, atLeast(t.name+" under the right code", t.coded, t.sheets, 95)...)
		list = append(list, atLeast(t.name+" at the slip", t.placed, t.sheets, 95)...)
		list = append(list, atLeast(t.name+" restored", t.restored, t.recordSlips, 72)...)
	}
	return list
}

type pairTally struct {
	sheets, harmed int
	findings       [4]int // sheets with none, one, two and more
}

func (t pairTally) String() string {
	share := func(n int) string { return percent(n, t.sheets) }
	const row = "| %d | %s | %s | %s | %s |"
	return fmt.Sprintf(row, t.sheets, share(t.findings[2]), share(t.findings[1]), share(t.findings[0]), share(t.harmed))
}

func (t pairTally) missed() []string {
	return atLeast("two slips far apart with two findings", t.findings[2], t.sheets, 95)
}

type noiseTally struct{ sheets, garbled int }

func (t noiseTally) String() string {
	return fmt.Sprintf("Of %d grids of random marks, %d got one garbled finding and no other.", t.sheets, t.garbled)
}

func (t noiseTally) missed() []string {
	return atLeast("random grids with one garbled finding", t.garbled, t.sheets, 100)
}

type largeTally struct {
	name                               string
	sheets, caught, one, named, harmed int
	whole, scored, restored            int // of those that hold the whole game
	misscored                          int // a finished game is given a false score
}

func (t *largeTally) add(u largeTally) {
	t.sheets += u.sheets
	t.caught += u.caught
	t.one += u.one
	t.named += u.named
	t.harmed += u.harmed
	t.whole += u.whole
	t.scored += u.scored
	t.restored += u.restored
	t.misscored += u.misscored
}

func totalOf(rows []largeTally) largeTally {
	total := largeTally{name: "all"}
	for _, row := range rows {
		total.add(row)
	}
	return total
}

func (t largeTally) String() string {
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %d |", t.name, percent(t.one, t.sheets), percent(t.named, t.sheets),
		percent(t.scored, t.whole), percent(t.restored, t.whole), t.harmed)
}

// asUnseen leaves out whether the slip is named, since the checker has no name for it.
func (t largeTally) asUnseen() string {
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %d |", t.name, percent(t.caught, t.sheets), percent(t.one, t.sheets),
		percent(t.scored, t.whole), percent(t.misscored, t.sheets), t.harmed)
}

func (t largeTally) missedUnseen() []string {
	return slices.Concat(
		atLeast("slips with no name with one finding", t.one, t.sheets, 80),
		atLeast("slips with no name without a wrong repair", t.sheets-t.harmed, t.sheets, 100))
}

func missedLarge(rows []largeTally, statesScore bool) (list []string) {
	for _, t := range rows {
		list = append(list, atLeast(t.name+" with one finding", t.one, t.sheets, 80)...)
	}
	t := totalOf(rows)
	list = slices.Concat(list,
		atLeast("large slips with one finding", t.one, t.sheets, 95),
		atLeast("large slips without a wrong repair", t.sheets-t.harmed, t.sheets, 100))
	if !statesScore { // the marks alone often leave the score open, and nothing is then repaired
		return list
	}
	return slices.Concat(list,
		atLeast("large slips with the true score", t.scored, t.whole, 95),
		atLeast("large slips restored", t.restored, t.whole, 60))
}
