package play

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has what only a list of results shows.

// endResult reports a result that stops before anybody has won, if nothing else says why.
func (r *replay) endResult() {
	var f *finding.Finding
	switch {
	case r.match.Game == 0 && r.job.IsListed && r.match.Roster.Names() != nil:
		const message = `this match has no scores that can be read, so it is not a result; add them, as in "15-9, 15-12, 15-7", ` +
			`or write "w/o" after the winners and the losers`
		f = finding.New(finding.Unfinished, finding.RuleGame, message)
		r.isResult, r.findings = true, nil // they say only that there is nothing to check
	case r.isResult && r.match.Winner() == mark.NoTeam && r.findings == nil:
		const format = "this result stops at %s in games, and the match is the best of %d"
		f = finding.New(finding.Unfinished, finding.RuleGame, format, words.Dashed(r.match.Games()), r.match.Rules.BestOf)
	}
	if f == nil || r.causes != nil {
		return
	}
	if !r.job.RequireComplete {
		f.Severity = finding.Warning
	}
	r.findings.Add(f.At(r.job.Start()))
}

// warnOfShortResults doubts a result that was taken for the best of 3, where most of its round are the best of 5.
func warnOfShortResults(matches []Checked) {
	type round struct{ event, name string }
	roundOf := func(m *Checked) round { return round{m.Details.Event, m.Details.Round} }
	longer := map[round]int{}
	for i := 0; i < len(matches) && matches[0].Source.IsListed; i++ {
		switch m := &matches[i]; {
		case m.isShortened:
			longer[roundOf(m)]--
		case m.Match.Ending() == match.Played && m.Match.Games().Of(m.Match.Winner()) == 3:
			longer[roundOf(m)]++
		}
	}
	for i := range matches {
		if m := &matches[i]; m.isShortened && longer[roundOf(m)] > 0 {
			const message = `this was taken for the best of 3, but the results around it are the best of 5; ` +
				`add the game that is missing, or put "best of 3" on its line`
			m.Findings.Add(finding.New(finding.NotUnderstood, "", message).At(m.Source.Start()))
		}
	}
}
