package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
)

// Package search has the hypotheses for one game. This file adds the one that
// spans the games: that the match was played under other rules than its sheet gives.

// cheapest returns the cheapest account of a match. Header lines that were left out cost
// one slip at most, so they are tried before any game is searched for more than one.
func (j job) cheapest() (Result, error) {
	if !j.MayAccept(j.Statements) { // or else it takes all the findings to know what the user has accepted
		j.ceiling = search.OneSlip + search.OneSlip/2
	}
	written, err := j.run()
	if err != nil || written.against == 0 && !written.isFaulty() {
		return written, err
	}
	other, fits := j.firstThatFits(&written)
	if fits && other.cost() < written.cost() && !other.isRefusedBy(&written) {
		return other.report(&written), nil
	}
	if j.ceiling != 0 && slices.ContainsFunc(written.readings, func(g reading) bool { return g.gaveUp }) {
		spent := written.Spent
		j.ceiling = 0
		written, err = j.run()
		written.Spent += spent
	}
	if fits && other.cost() <= max(written.cost(), search.OneSlip/2) {
		other.rival(&written)
	}
	return written, err
}

// firstThatFits returns a match under the fewest header lines that make it clean.
func (j job) firstThatFits(written *Result) (other alternative, fits bool) {
	for _, lines := range j.otherRules(written) {
		if other, fits = j.suppose(lines, written); fits {
			break
		}
	}
	return other, fits
}

// suppose replays a match under more header lines, and reports whether that makes it clean.
func (j job) suppose(lines []grammar.Setting, written *Result) (other alternative, fits bool) {
	j.rules, j.Budget, j.mustBeClean = lines, 0, true
	written.Spent += nodesForAProbe
	supposed, err := j.run()
	return alternative{supposed, lines, j.Ignores}, err == nil && supposed.isCleanerThan(written) && supposed.bearsOut(lines)
}

// cost is what it costs to suppose that the header lines were left out. It is less if a game is won under them.
func (a *alternative) cost() search.Cost {
	if a.gamesWon() > 0 {
		return search.OneSlip / 2
	}
	return search.OneSlip
}

// cost is what it costs to suppose that each of a match's errors is a slip.
func (r *Result) cost() search.Cost { return search.Cost(r.slips()) * search.OneSlip }

// slips counts a match's errors. A game that could not be followed stands for two at least.
func (r *Result) slips() int {
	n := len(r.Findings.Errors())
	if slices.ContainsFunc(r.readings, reading.isLost) {
		n++
	}
	return n
}
