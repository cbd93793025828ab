// Package outline sorts a file's statements into matches, and gives each match
// what holds for it from the scopes above: the file, a tab, an event and a round.
//
// A match has marks, or is only listed with its result. The first kind is found
// by its play. All that stands between pieces of play is then read as a list.
package outline

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var errTooMany = fmt.Errorf("the file has more matches than the limit of %d", maxMatches)

// Matches returns the matches of a sheet, of which there is always at least one. The function
// progress replays some marks, and is called only where there is nothing else to go by.
func Matches(sheet *grammar.Sheet, progress func(Match) Progress) ([]Match, error) {
	marked := cut(sheet, progress)
	var matches []Match
	switch {
	case len(marked) > maxMatches:
		return nil, errTooMany
	case marked == nil:
		matches = listAlone(sheet.Statements)
	default:
		matches = listAmong(sheet, marked, progress)
	}
	if len(matches) > maxMatches {
		return nil, errTooMany
	}
	inherit(sheet.Statements, matches)
	return matches, nil
}

// listAlone returns the matches of a sheet that has no play. Each takes the text above it, and the last that below it too.
func listAlone(statements []grammar.Statement) (matches []Match) {
	entries := matchesAmong(entriesIn(statements, 0, len(statements)), statements)
	from := 0
	for i, e := range entries {
		to := e.to
		if i == len(entries)-1 {
			to = len(statements)
		}
		m := e.match(statements, from, to)
		if len(entries) == 1 && e.hasLineUp && !e.hasResult {
			m.IsListed = false // it is the header of a match that has yet to be played
		}
		matches = append(matches, m)
		from = e.to
	}
	if matches == nil {
		return []Match{{Statements: asRemarks(statements)}}
	}
	return matches
}

// listAmong returns the matches of a sheet that has play. A result that stands in one marked match
// but names another is moved there, and one that names none of them becomes a listed match.
func listAmong(sheet *grammar.Sheet, marked []Match, progress func(Match) Progress) (matches []Match) {
	r := router{sheet: sheet, marked: marked, progress: progress}
	r.sent, r.scores = make([][]grammar.Statement, len(marked)), map[int][]mark.Score{}
	listed := make([][]Match, len(marked))
	kept := make([][]grammar.Statement, len(marked))
	for i := range marked {
		kept[i], listed[i] = r.sort(i)
	}
	for i, m := range marked {
		m.Statements = kept[i]
		if r.sent[i] != nil {
			m.Statements = slices.Concat(r.sent[i], kept[i]) // above all play, they speak of the whole match
		}
		matches = append(append(matches, m), listed[i]...)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return a.anchor - b.anchor })
	return matches
}
