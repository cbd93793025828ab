package outline

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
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

// Start returns where a listed match is first spoken of.
func (m *Match) Start() grammar.Span {
	first := slices.IndexFunc(m.Statements, func(s grammar.Statement) bool { return isLineUp(s) || match.IsResult(s) && !isOfTie(s) })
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
