package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// clubRules returns header lines for the club customs that may explain a faulty sheet:
// hand-in-hand-out scoring, setting, or a handicap.
func clubRules(result *Result) (choices [][]grammar.Setting) {
	first := result.readings[0]
	if first.isFarOut() {
		choices = append(choices, []grammar.Setting{{Key: grammar.Scoring, Word: string(match.HandInHandOut)}})
	}
	if result.Match.Rules.Setting == "" {
		choices = append(choices, []grammar.Setting{{Key: grammar.Sets, Word: string(match.OneOrThree)}})
	}
	// A start of one point is likelier to be a row that is out by a cell.
	isPlain := max(first.start.A, first.start.B) > 2 || min(first.start.A, first.start.B) < -1
	if isPlain || result.mention != nil {
		choices = append(choices, []grammar.Setting{match.HandicapOf(first.start)})
	}
	return choices
}

// startShownBy returns the score that a game's first marks start from, if each rally scores.
func startShownBy(items []search.Item) (start mark.Score) {
	const enough = 64 // a grid has its cells row by row
	var first [mark.B + 1]*mark.Mark
	for i := range items[:min(len(items), enough)] {
		m := &items[i].Mark
		if items[i].Kind != search.Written {
			continue
		}
		if team := m.Row.Team(); first[team] == nil || m.Col < first[team].Col {
			first[team] = m
		}
	}
	if first[mark.A] == nil || first[mark.B] == nil {
		return start
	}
	start = mark.Score{A: first[mark.A].Col, B: first[mark.B].Col}
	isWritten := func(it search.Item) bool { return it.Kind == search.Written }
	opener := items[slices.IndexFunc(items, isWritten)].Mark.Row.Team()
	if i := slices.IndexFunc(items, func(it search.Item) bool { return it.Mark.Value == mark.Slash }); i >= 0 {
		opener = items[i].Mark.Row.Team()
	}
	return start.Add(opener.Other(), -1) // the receivers won a point to come in, before their first serve
}
