package outline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
)

// A summary may list the results of many matches in one place. This file finds the match that each names, by its number or its players.

// An index has the names of the matches that have marks.
type index struct {
	words   []map[string]bool // by match: the words of its players' and clubs' names
	byWord  map[string][]int
	byName  map[string][]int
	results []int // by match: how many rows of summaries have been assigned to it
}

func newIndex(marked []Match) *index {
	x := &index{byWord: map[string][]int{}, byName: map[string][]int{}, results: make([]int, len(marked))}
	for i := range marked {
		x.add(i, &marked[i])
	}
	return x
}

// add notes who plays in a match: those whom its grids, its marks and its own line-up name.
func (x *index) add(i int, m *Match) {
	known := map[string]bool{}
	seen := map[string]bool{}
	add := func(name string) {
		if seen[name] || len(known) > 64 {
			return
		}
		seen[name] = true
		for _, word := range roster.Words(name) {
			if len(word) > 1 && !known[word] {
				known[word] = true
				x.byWord[word] = append(x.byWord[word], i)
			}
		}
	}
	statements := m.Statements
	head := firstPlay(statements)
	var sides []*grammar.Side
	for at, s := range statements {
		switch s := s.(type) {
		case *grammar.Grid:
			for _, row := range s.Rows {
				add(row.Label.Name)
				add(row.Club)
			}
		case *grammar.Write:
			add(s.Who.Name)
		case *grammar.Roster:
			for _, who := range s.Names {
				add(who.Name)
			}
		case *grammar.Side:
			if at < head {
				sides = append(sides, s)
			}
		}
	}
	for _, side := range sides[max(0, len(sides)-2):] {
		add(sideName(side))
	}
	x.words = append(x.words, known)
	if name := key(m.Name); name != "" {
		x.byName[name] = append(x.byName[name], i)
	}
}

func sideName(side *grammar.Side) string { return strings.Join(side.Players, " ") + " " + side.Club }

// key makes "M2", "Match 2" and "02" the same match.
func key(name string) string { return strings.TrimLeft(strings.ToLower(name), "m#0 ") }

// find returns the match that an outcome is about, given the match that it stands in.
// It returns -1 if the outcome names a match that is not there.
func (x *index) find(here int, o *grammar.Outcome, agrees func(match int) bool) int {
	var sides []string
	for i := range o.Sides {
		sides = append(sides, sideName(&o.Sides[i]))
	}
	isPairing := len(sides) > 1
	for _, c := range o.Claims {
		if namesSide := c.Side.Name != "" && !c.Doubtful; namesSide && !isPairing {
			sides = append(sides, c.Side.Name)
		}
	}
	named := x.called(o.Match)
	switch {
	case len(named) == 1 && (!isPairing || x.fit(named[0], sides) > 0):
		return named[0]
	case sides == nil && o.Match == "", !isPairing && x.fit(here, sides) > 0:
		return here
	}
	best := x.best(here, sides, isPairing, agrees)
	if best < 0 && !isPairing && o.Match == "" {
		return here
	}
	return best
}

// called returns the matches that have a name. If no match has any name, a number is a place in the file.
func (x *index) called(name string) []int {
	if len(x.byName) > 0 {
		return x.byName[key(name)]
	}
	if n, _ := strconv.Atoi(key(name)); 0 < n && n <= len(x.words) {
		return []int{n - 1}
	}
	return nil
}

// fit counts the words of some sides that a match has. It is 0 if any side has none.
func (x *index) fit(i int, sides []string) (total int) {
	for _, side := range sides {
		n := 0
		for _, word := range roster.Words(side) {
			if x.words[i][word] {
				n++
			}
		}
		if n == 0 {
			return 0
		}
		total += n
	}
	return total
}

// best returns the match that some sides fit best, or -1. Sides that met twice fit two alike. It then prefers one
// that agrees with the result, then one that has had the fewest results, then this one, and then the first.
func (x *index) best(here int, sides []string, isPairing bool, agrees func(match int) bool) int {
	var fittest []int
	most := 1
	for _, i := range append([]int{here}, x.candidates(sides)...) {
		switch fit := x.fit(i, sides); {
		case fit > most:
			fittest, most = []int{i}, fit
		case fit == most && !slices.Contains(fittest, i):
			fittest = append(fittest, i)
		}
	}
	if len(fittest) == 0 || len(fittest) > 1 && !isPairing {
		return -1
	}
	disagrees := func(i int) bool { return !agrees(i) }
	if len(fittest) > 1 && slices.ContainsFunc(fittest, agrees) {
		fittest = slices.DeleteFunc(fittest, disagrees)
	}
	best := slices.MinFunc(fittest, func(a, b int) int { return x.results[a] - x.results[b] })
	x.results[best]++
	return best
}

// knows reports whether any player of a side has marks.
func (x *index) knows(side grammar.Side) bool {
	return slices.ContainsFunc(roster.Words(strings.Join(side.Players, " ")), func(word string) bool { return x.byWord[word] != nil })
}

// hasAll reports whether a match has some word of every name in some sides. In a club, many share a first name or a partner.
func (x *index) hasAll(i int, sides []grammar.Side) bool {
	isKnown := func(word string) bool { return x.words[i][word] }
	for _, side := range sides {
		for _, name := range side.Players {
			if !slices.ContainsFunc(roster.Words(name), isKnown) {
				return false
			}
		}
	}
	return true
}

// isAny reports whether two sides are those of a match that has marks. A result that stands alone
// beside the marks needs to share only one name of each side; in a list it needs to share them all.
func (x *index) isAny(sides []grammar.Side, needsAll bool) bool {
	names := []string{sideName(&sides[0]), sideName(&sides[1])}
	isIt := func(i int) bool { return x.fit(i, names) > 0 && (!needsAll || x.hasAll(i, sides)) }
	return slices.ContainsFunc(x.candidates(names), isIt)
}

// candidates returns the first matches that have the rarest word of some names.
func (x *index) candidates(names []string) (found []int) {
	for _, word := range roster.Words(strings.Join(names, " ")) {
		if with := x.byWord[word]; with != nil && (found == nil || len(with) < len(found)) {
			found = with
		}
	}
	return found[:min(len(found), mostTried)]
}

// mostTried bounds the matches that one result is compared with.
const mostTried = 64
