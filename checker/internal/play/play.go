// Package play takes one match through the phases of a check. Its statements go
// in; its games, its ending and its findings come out.
package play

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/lineup"
	"github.com/squashsheet/squashsheet/checker/internal/match"
)

// run checks the match once, on the job's premise.
func (j job) run() (Result, error) {
	readable := bind.MakeReadable(j.source, j.Statements)
	standing, undone, undoFaults := match.Standing(readable.Statements)
	header := lineup.Read(lineup.Source{Inherited: j.Inherited, Written: j.Statements, Standing: standing, Supposed: j.rules}, j.Rules)
	header.Length = header.Length.Or(readable.Length)

	r := newReplay(&j, &header, readable.Causes)
	if !header.Rules.Exists() {
		games, said := divide.Games(standing, &header.Match.Roster)
		if err := r.play(games, said); err != nil {
			return Result{}, err
		}
		if r.wasBestOfThree() {
			j.Rules.BestOf = 3
			shorter, err := j.run()
			shorter.isShortened = true
			return shorter, err
		}
		r.warnIfMisread()
		r.end()
		r.reportMissingGames()
		r.judgeClaims()
		r.endResult()
	}

	result := Result{Match: r.match, Games: r.games, Details: header.Details, Rallies: r.rallies, IsResult: r.isResult, Spent: r.spent()}
	result.readings, result.against, result.mention = r.readings, r.objected, header.Mention
	for _, game := range r.readings {
		result.Fingerprint = result.Fingerprint*1_000_003 + game.fingerprint
	}
	result.listing, result.isRuled = r.listing, header.IsRuled
	result.Findings = slices.Concat(readable.Findings, undoFaults, header.Findings, r.findings)
	isEmpty := r.match.Game == 0 && !r.isResult && !header.Rules.Exists()
	if isEmpty && !result.Findings.Has(finding.Syntax) {
		result.Findings.Add(noSheet())
	}
	if j.WantHistory {
		result.History = r.recorder.Finish(header.Changes, undone)
		result.History.IsResult = r.isResult
	}
	return result, nil
}

func noSheet() *finding.Finding {
	return finding.New(finding.NoSheet, "", "there is no game in this file: it has no marks, no rallies and no result")
}
