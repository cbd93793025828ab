package match

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
)

// Set applies a header line. Once play has begun only the calls may change,
// since the rules hold for the whole match.
func (m Match) Set(s *grammar.Setting, played bool) (Match, *finding.Finding) {
	after, fault := m.with(s)
	if fault == nil && played && s.Key != grammar.Calls && after.Rules != m.Rules {
		const format = "%q comes after play has begun; the rules hold for the whole match, so it belongs at the top"
		return m, finding.New(finding.BadEvent, finding.RuleGame, format, s).At(s.Span)
	}
	return after, fault
}

// Revise is Set for a program, which may change the length of the games still
// to be won. No sheet can record that.
func (m Match) Revise(s *grammar.Setting) (Match, *finding.Finding) {
	after, fault := m.with(s)
	if fault == nil && (after.GameWinner() != m.GameWinner() || max(m.earlier.A, m.earlier.B) > after.Rules.BestOf/2) {
		const format = "%s would change the outcome of rallies already played"
		return m, finding.New(finding.BadEvent, finding.RuleGame, format, words.Quote(s.String())).At(s.Span)
	}
	return after, fault
}

func (m Match) with(s *grammar.Setting) (Match, *finding.Finding) {
	given, err := m.Given.With(s)
	if err != nil {
		return m, finding.New(finding.BadEvent, "", "%s", err).At(s.Span)
	}
	after := m
	after.setRules(given)
	if m.first > after.Rules.BestOf {
		return m, after.noSuchGame(m.first).At(s.Span)
	}
	return after, nil
}
