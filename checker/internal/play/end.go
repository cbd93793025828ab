package play

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/blame"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// wasBestOfThree reports whether the sheet gives no length for the match, and
// says that a team has won it with two games.
func (r *replay) wasBestOfThree() bool {
	if r.match.Winner() != mark.NoTeam {
		return false
	}
	games := r.eventful.Game
	victor := cmp.Or(r.claims.Victor(games), r.listing.Leader)
	return r.eventful.MayBeBestOfThree(victor) && r.claims.Concession(&r.eventful, games) == nil
}

// end deals with a match that the marks leave open: it was given up, or it is unfinished.
func (r *replay) end() {
	if r.match.Winner() != mark.NoTeam {
		return
	}
	if concession := r.claims.Concession(&r.match, len(r.games)); concession != nil {
		if r.match.Game == 0 {
			r.match, _ = r.match.Begin(nil, match.Listed)
		}
		r.match, _ = r.match.End(concession)
		if r.recorder != nil {
			r.recorder.Concede(r.match, concession)
		}
		return
	}
	if r.last.Game != nil {
		r.findings.AddInGame(r.match.Game, r.unfinished())
	}
}

// reportMissingGames reports a sheet that starts part-way through its match, if it is offered as the result.
func (r *replay) reportMissingGames() {
	if len(r.games) == 0 || r.games[0].Number == 1 {
		return
	}
	hasWinner := r.match.Winner() != mark.NoTeam || r.claims.Victor(len(r.games)) != mark.NoTeam
	isOffered := hasWinner || r.job.RequireComplete
	if !isOffered || r.findings.Has(finding.Unfinished) {
		return
	}
	const format = "this sheet starts at game %d, so it is not the whole match; add the marks of each game before it, or only its score"
	r.findings.Add(r.excuse(finding.New(finding.Unfinished, finding.RuleGame, format, r.games[0].Number).At(r.first)))
}

// excuse lowers a finding that the match is not all there to a warning, unless the match has to be complete.
func (r *replay) excuse(f *finding.Finding) *finding.Finding {
	if !r.job.RequireComplete {
		f.Severity = finding.Warning
	}
	return f
}

// unfinished returns the finding for an open match, or nil if it stops between games and need not be complete.
func (r *replay) unfinished() *finding.Finding {
	switch {
	case !r.match.MayEnd():
		f := blame.Unfinished(r.last.Game, &r.match.State)
		f.HeldBy = r.last.Verdict.End
		return r.excuse(f)
	case r.job.RequireComplete:
		const format = "the match stops at %s in games, and is the best of %d; game %d is due"
		f := finding.New(finding.Unfinished, finding.RuleGame, format, r.match.Games().Dashed(), r.match.Rules.BestOf, r.match.Game+1)
		f.HeldBy = r.doubt()
		return f.At(r.last.Game.End())
	}
	return nil
}

// judgeClaims checks the scores and winners that the sheet states against the games as they were read.
func (r *replay) judgeClaims() {
	for _, f := range r.claims.Judge(stated.Record{Match: &r.match, Games: r.games, IsResult: r.isResult, Length: r.header.Length}) {
		r.findings = append(r.findings, f)
		if cause := f.HeldBy.Cause; cause == nil || cause.Code != finding.WrongScore { // one wrong score counts once
			r.objected += int(weights[f.Code])
		}
	}
}
