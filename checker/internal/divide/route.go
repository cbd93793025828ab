package divide

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
)

// A summary may list the results of many matches in one place. Each of its rows
// goes to the match that it names, by its number or by its players.

type router struct {
	matches []Match
	words   []map[string]bool // by match: the words of its players' and clubs' names
	byWord  map[string][]int
	byName  map[string][]int
	met     []int // by match: how many rows of summaries it has had
}

func route(matches []Match) []Match {
	if len(matches) == 1 {
		return matches
	}
	r := router{matches: matches, byWord: map[string][]int{}, byName: map[string][]int{}, met: make([]int, len(matches))}
	for i := range matches {
		r.index(i)
	}
	sent := make([][]grammar.Statement, len(matches))
	unmarked := make([][]Match, len(matches))
	for i := range matches {
		var kept []grammar.Statement
		var about grammar.Outcome // the heading and the pairing that the rows in hand stand under
		for _, s := range matches[i].Statements {
			outcome, to := r.destination(i, s, &about)
			switch {
			case to == i:
				kept = append(kept, s)
			case to >= 0:
				sent[to] = append(sent[to], outcome)
			case isWalkover(outcome), r.isOtherMatch(outcome):
				unmarked[i] = append(unmarked[i], resultMatch(outcome, matches[i].Inherited))
			default:
				const reason = "no match in this file is the one that this result names, so it was not checked"
				kept = append(kept, &grammar.Unchecked{Span: outcome.Span, Reason: reason})
			}
		}
		matches[i].Statements = kept
	}
	var all []Match
	for i, m := range matches {
		m.Statements = append(sent[i], m.Statements...) // above all play, it speaks of the whole match
		all = append(append(all, m), unmarked[i]...)
	}
	return all
}

// index notes who plays in a match: those whom its grids, its marks and its own line-up name.
func (r *router) index(i int) {
	known := map[string]bool{}
	seen := map[string]bool{}
	add := func(name string) {
		if seen[name] || len(known) > 64 {
			return
		}
		seen[name] = true
		for _, word := range roster.Words(name) {
			if len(word) > 1 && !known[word] {
				known[word], r.byWord[word] = true, append(r.byWord[word], i)
			}
		}
	}
	statements := r.matches[i].Statements
	head := headOf(statements, 0)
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
	r.words = append(r.words, known)
	if name := key(r.matches[i].Name); name != "" {
		r.byName[name] = append(r.byName[name], i)
	}
}

func sideName(side *grammar.Side) string { return strings.Join(side.Players, " ") + " " + side.Club }

// key makes "M2", "Match 2" and "02" the same match.
func key(name string) string { return strings.TrimLeft(strings.ToLower(name), "m#0 ") }

// destination returns the match that a statement in another belongs to, or -1 if it names one that is not there.
func (r *router) destination(here int, s grammar.Statement, about *grammar.Outcome) (*grammar.Outcome, int) {
	switch s := s.(type) {
	case *grammar.Match:
		*about = grammar.Outcome{Match: s.Name}
	case *grammar.Side:
		if len(about.Sides) == 2 {
			*about = grammar.Outcome{}
		}
		about.Sides = append(about.Sides, *s)
	case *grammar.Outcome:
		if s.OfTie {
			break
		}
		named := *s
		if named.Match == "" && len(named.Sides) < 2 && (about.Match != "" || len(about.Sides) == 2) {
			named.Match, named.Sides = about.Match, about.Sides
		}
		return &named, r.find(here, &named)
	case *grammar.Game, *grammar.Grid, *grammar.Write, *grammar.Rally:
		*about = grammar.Outcome{}
	}
	return nil, here
}

func (r *router) find(here int, o *grammar.Outcome) int {
	var sides []string
	for i := range o.Sides {
		sides = append(sides, sideName(&o.Sides[i]))
	}
	isPairing := len(sides) > 1
	for _, c := range o.Claims {
		if !isPairing && c.Side.Name != "" && !c.Doubtful && !slices.Contains(sides, c.Side.Name) {
			sides = append(sides, c.Side.Name)
		}
	}
	named := r.byName[key(o.Match)]
	if n := ordinal(o.Match); named == nil && len(r.byName) == 0 && 0 < n && n <= len(r.matches) {
		named = []int{n - 1}
	}
	switch {
	case len(named) == 1 && (!isPairing || r.fit(named[0], sides) > 0):
		return named[0]
	case sides == nil && o.Match == "", !isPairing && r.fit(here, sides) > 0:
		return here
	}
	best := r.best(here, sides, isPairing)
	if best < 0 && !isPairing && o.Match == "" {
		return here
	}
	return best
}

func ordinal(name string) (n int) {
	for _, digit := range key(name) {
		if digit < '0' || digit > '9' || n > 1e6 {
			return 0
		}
		n = 10*n + int(digit-'0')
	}
	return n
}

// fit counts the words of some sides that a match has. It is 0 if any side has none.
func (r *router) fit(i int, sides []string) (total int) {
	for _, side := range sides {
		n := 0
		for _, word := range roster.Words(side) {
			if r.words[i][word] {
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

// best returns the match that some sides fit best. Of those that fit alike it
// takes this one, and failing that the first that has had the fewest results.
func (r *router) best(here int, sides []string, isPairing bool) int {
	const mostTried = 64
	var candidates []int
	for _, word := range roster.Words(strings.Join(sides, " ")) {
		if found := r.byWord[word]; found != nil && (candidates == nil || len(found) < len(candidates)) {
			candidates = found
		}
	}
	best, most := -1, 0
	most = r.fit(here, sides)
	if most > 0 && (r.met[here] == 0 || len(candidates) > mostTried) {
		r.met[here]++
		if !slices.ContainsFunc(candidates[:min(len(candidates), mostTried)], func(i int) bool { return r.fit(i, sides) > most }) {
			return here
		}
		r.met[here]--
	}
	most = 0
	for _, i := range candidates[:min(len(candidates), mostTried)] {
		fit := r.fit(i, sides)
		if fit > most || fit == most && fit > 0 && isPairing && r.met[i] < r.met[best] {
			best, most = i, fit
		} else if fit == most && fit > 0 && !isPairing {
			return -1 // a team that played twice
		}
	}
	if best >= 0 {
		r.met[best]++
	}
	return best
}

func isWalkover(o *grammar.Outcome) bool {
	hasScore := slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return len(c.Scores) > 1 })
	isGivenUp := func(c grammar.Claim) bool { return c.Kind == grammar.Walkover || c.Kind == grammar.Retired }
	return !hasScore && slices.ContainsFunc(o.Claims, isGivenUp)
}

// isOtherMatch reports whether a row is the whole result of players who are in none of the matches.
func (r *router) isOtherMatch(o *grammar.Outcome) bool {
	isKnown := func(side grammar.Side) bool {
		return slices.ContainsFunc(roster.Words(strings.Join(side.Players, " ")), func(word string) bool { return r.byWord[word] != nil })
	}
	hasScores := slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return len(c.Scores) > 1 && !c.Doubtful })
	return len(o.Sides) == 2 && hasScores && (!isKnown(o.Sides[0]) || !isKnown(o.Sides[1]))
}

// resultMatch makes a match of a result that has no marks.
func resultMatch(o *grammar.Outcome, inherited []grammar.Statement) Match {
	m := Match{Name: o.Match, Inherited: inherited}
	for i := range o.Sides {
		m.Statements = append(m.Statements, &o.Sides[i])
	}
	m.Statements = append(m.Statements, o)
	return m
}

// Overall returns the outcomes that may speak of all a file's matches: those that
// say so, those above the first, and those below the last one's own result.
func (m *Match) Overall(isFirst, isLast bool) (outcomes []*grammar.Outcome) {
	const most = 32
	head, tail := headOf(m.Statements, 0), len(m.Statements)
	for tail > 0 && !isPlay(m.Statements[tail-1]) {
		tail--
	}
	for i, s := range m.Statements {
		outcome, ok := s.(*grammar.Outcome)
		if !ok {
			continue
		}
		isApart := isFirst && i < head || isLast && i > tail && slices.ContainsFunc(m.Statements[tail:min(i, tail+most)], isStated)
		if outcome.OfTie || isApart && len(outcomes) < most {
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}
