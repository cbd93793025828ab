package play

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has what only a list of results shows.

// endResult reports a result that stops before anybody has won, if nothing else says why.
func (r *replay) endResult() {
	hasNames := r.match.Roster.Names() != nil || r.match.Roster.Club(mark.A) != ""
	isBareEntry := r.job.IsListed && r.match.Game == 0 && hasNames
	var f *finding.Finding
	switch {
	case r.listing.IsMistyped:
	case isBareEntry && !r.findings.Has(finding.WrongScore):
		const message = `this match has no scores that can be read, so it is not a result; add them, as in "15-9, 15-12, 15-7", ` +
			`or write "w/o" after the winners and the losers`
		f = finding.New(finding.Unfinished, finding.RuleGame, message)
		r.isResult = true
		r.findings = nil // they say only that there is nothing to check
	case r.isResult && r.match.Winner() == mark.NoTeam && r.findings == nil:
		const format = "this result stops at %s in games, and the match is the best of %d"
		f = finding.New(finding.Unfinished, finding.RuleGame, format, r.match.Games().Dashed(), r.match.Rules.BestOf)
	}
	if f != nil && r.causes == nil { // text that could not be read may be the scores that are missing
		r.findings.Add(r.excuse(f.At(r.job.Start())))
	}
}
