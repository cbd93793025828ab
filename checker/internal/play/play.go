// Package play takes one match through the phases of a check. Its statements go
// in; its games, its ending and its findings come out.
package play

import (
	"fmt"
	"slices"
	"sync"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/lineup"
	"github.com/squashsheet/squashsheet/checker/internal/live"
	"github.com/squashsheet/squashsheet/checker/internal/match"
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
	Budget          int  // nodes for the search
	WantHistory     bool // of every step
}

// A Result is a match that has been checked.
type Result struct {
	Match    match.Match // at its end
	Games    []stated.Game
	Details  grammar.Details
	Findings finding.List
	History  live.History
	Spent    int // of the budget
}

// Check judges one match of a source. It fails only if the match is past a limit.
func Check(source *grammar.Source, m divide.Match, options Options) (Result, error) {
	if len(m.Statements) > maxStatements {
		return Result{}, fmt.Errorf("a match has more statements than the limit of %d", maxStatements)
	}
	readable := bind.MakeReadable(source, m.Statements)
	standing, undone, undoFaults := match.Standing(readable.Statements)
	header := lineup.Read(lineup.Source{Inherited: m.Inherited, Written: m.Statements, Standing: standing}, options.Rules)
	header.Length = header.Length.Or(readable.Length)

	r := newReplay(&grammar.Sheet{Source: source, Statements: m.Statements}, &header, readable.Causes, options)
	defer r.release()
	if !header.Rules.Exists() {
		games, said := divide.Games(standing, &header.Match.Roster)
		if err := r.play(games, said); err != nil {
			return Result{}, err
		}
		if r.wasBestOfThree() {
			options.Rules.BestOf = 3
			return Check(source, m, options)
		}
		r.end()
		r.findings = append(r.findings, r.claims.Judge(r.record())...)
	}

	result := Result{Match: r.match, Games: r.games, Details: header.Details, Spent: r.spent()}
	result.Findings = slices.Concat(readable.Findings, undoFaults, header.Findings, r.findings)
	isEmpty := r.match.Game == 0 && !header.Rules.Exists()
	if isEmpty && !result.Findings.Has(finding.Syntax) {
		result.Findings.Add(noSheet())
	}
	if options.WantHistory {
		result.History = r.recorder.Finish(header.Changes, undone)
	}
	return result, nil
}

func noSheet() *finding.Finding {
	const advice = `; a sheet has marks like "Beth R/ in B col 3", rallies like "rallies A B B A", or a grid with columns numbered from 0`
	return finding.New(finding.NoSheet, "", "there is no game in this file"+advice)
}

// buffers are kept from one check to the next.
type buffers struct {
	searcher search.Searcher
	binder   bind.Binder
}

var pool = sync.Pool{New: func() any { return new(buffers) }}
