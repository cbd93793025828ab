// Package play takes one match through the phases of a check. Its statements go
// in; its games, its ending and its findings come out.
package play

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/lineup"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/outline"
	"github.com/squashsheet/squashsheet/checker/internal/scoring"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar"
)

// maxStatements is the most that a match may have. No real one has a thousand.
const maxStatements = 100_000

// Options adjust a check.
type Options struct {
	Rules           match.Rules
	RequireComplete bool
	finding.Policy
	Itemise     bool         // report every slip that has a name, however many there are
	Order       stated.Order // that the rows of its table have their scores in
	Budget      int          // nodes for the search
	WantHistory bool         // of every step
	WantRallies bool         // which takes far less than that
}

// A Result is a match that has been checked.
type Result struct {
	Match       match.Match // at its end
	Games       []stated.Game
	Details     grammar.Details
	Findings    finding.List
	History     scoring.History
	Rallies     [][]Rally // by game
	IsResult    bool      // the sheet has only the scores
	Spent       int       // of the budget
	Fingerprint uint64    // of its marks

	listing     stated.Listing   // the scores, if the sheet has no marks
	readings    []reading        // by game
	against     int              // the weight of what the sheet states and the games contradict
	mention     *finding.Finding // about a handicap that the sheet mentions but does not give
	isRuled     bool             // a header line or a flag names its rule set
	isShortened bool             // it was taken for the best of 3, which the sheet does not say
}

// A job is a match to be checked, on some premise.
type job struct {
	source *grammar.Source
	outline.Match
	Options
	premise
}

// A premise is what is supposed of a match, to see whether it then makes more sense.
type premise struct {
	rules       []grammar.Setting // lines that override the sheet's header
	mustBeClean bool              // stop at the first game that has a fault
	ceiling     search.Cost       // the most that the slips of one game may cost; 0 for no limit
	outcomes    []outcome         // how the first games ended, which are then not read
}

// Check judges one match of a source. It fails only if the match is past a limit.
func Check(source *grammar.Source, m outline.Match, options Options) (Result, error) {
	if len(m.Statements) > maxStatements {
		return Result{}, fmt.Errorf("a match has more statements than the limit of %d", maxStatements)
	}
	j := job{source: source, Match: m, Options: options}
	hasSteps := slices.ContainsFunc(m.Statements, isStep)
	j.WantHistory = j.WantHistory || hasSteps
	result, err := j.cheapest()
	if hasSteps && err == nil {
		result.judgeSteps(m.Statements)
	}
	if !options.WantHistory {
		result.History = scoring.History{}
	}
	return result, err
}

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
