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

// A Match is the statements of one match.
type Match struct {
	Name       string // the name that its heading gives it, if any
	Statements []grammar.Statement
	Inherited  []grammar.Statement // the settings, formats, clubs and details that hold for it from above
	IsListed   bool                // it has no marks, and is a match even if it has no scores either

	from, anchor int // in the sheet: its first statement, and the first that is no heading
}

// Progress is how far the marks of a match have got.
type Progress struct {
	Stage  Stage
	Scores []mark.Score // of its games
}

// A Stage says what is over.
type Stage uint8

const (
	MidGame Stage = iota
	GameOver
	MatchOver
)

const maxMatches = 10_000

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

// Start returns where a listed match is first spoken of.
func (m *Match) Start() grammar.Span {
	first := slices.IndexFunc(m.Statements, func(s grammar.Statement) bool { return isLineUp(s) || isResult(s) && !isOfTie(s) })
	return m.Statements[max(first, 0)].Extent()
}

// Overall returns the outcomes that may speak of several matches: those that say
// so, those above the first of a file, and those below the last one's own result.
func (m *Match) Overall(isFirst, isLast bool) (outcomes []*grammar.Outcome) {
	const most = 32
	head, tail := firstPlay(m.Statements), len(m.Statements)
	for tail > 0 && !isPlay(m.Statements[tail-1]) {
		tail--
	}
	for i, s := range m.Statements {
		outcome, ok := s.(*grammar.Outcome)
		if !ok {
			continue
		}
		isAboveFirst := isFirst && i < head
		isBelowLast := isLast && i > tail && slices.ContainsFunc(m.Statements[tail:min(i, tail+most)], isStated)
		isApart := !m.IsListed && (isAboveFirst || isBelowLast)
		if outcome.OfTie || isApart && len(outcomes) < most {
			outcomes = append(outcomes, outcome)
		}
	}
	return outcomes
}
