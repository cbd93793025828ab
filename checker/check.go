// Package checker judges squash score sheets, and scores matches live.
//
// [Check] reports the fewest slips that explain a sheet, so that one slip is
// one finding. A [Scorer] gives the marks, the next server and the call for
// each rally, and judges proposed writes. Both use the same rules.
package checker

import (
	"cmp"
	"slices"
	"sync"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Options adjust a check. The zero value is the default.
type Options struct {
	Rules           Rules // a sheet's own header overrides these
	RequireComplete bool  // an unfinished game or match is an error

	// Severity overrides that of any code that is [Code.Ignorable].
	Severity map[Code]Severity
}

// A Report is the outcome of a check.
type Report struct {
	Match
	Findings  []Finding // in the order of the source
	Truncated bool      // there were more than [grammar.MaxFindings]
}

// Count returns how many findings have a severity.
func (r *Report) Count(severity Severity) (n int) {
	for i := range r.Findings {
		if r.Findings[i].Severity == severity {
			n++
		}
	}
	return n
}

// A Match is what a sheet records.
type Match struct {
	Rules   Rules // with no defaults left to fill in
	Players Players
	Games   []Game
	Winner  mark.Team // NoTeam while the match is open
}

// A Game is one game of a match.
type Game struct {
	Number int
	Score  mark.Score
	Winner mark.Team // NoTeam while the game is open

	// Marks are the game's marks as they were written, or as the rules supply
	// them. A [Scorer] gives them; a [Report] does not.
	Marks []mark.Mark
}

// Check judges a sheet. It returns an error only if the options are invalid or
// the sheet is past one of the notation's limits.
func Check(sheet *grammar.Sheet, options Options) (*Report, error) {
	return check(sheet, options, nil)
}

// A checker holds one check.
type checker struct {
	standing
	sheet    *grammar.Sheet
	options  Options
	report   *Report
	recorder *Scorer // if the history is wanted
	err      error

	namings      []*grammar.Roster // the lines that gave players their names
	blamedNames  map[string]bool
	rivals       map[grammar.Span][]Finding // by finding: where its other readings would put it
	claims       []claim
	shaky        []bool // by game: a fault leaves its score in doubt
	lengthUnsure bool   // a header line about the length of a game is at fault
	refusedRules bool
	ranOn        bool // play went on after the last game was won

	*scratch
}

// scratch is kept from one check to the next.
type scratch struct {
	searcher search.Searcher
	items    []search.Item
	origins  []origin // of the items
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func check(sheet *grammar.Sheet, options Options, recorder *Scorer) (*Report, error) {
	if _, err := options.Rules.Resolve(); err != nil {
		return nil, err
	}
	c := &checker{sheet: sheet, options: options, report: &Report{}, recorder: recorder, scratch: scratches.Get().(*scratch)}
	defer func() {
		c.searcher.Reset()
		scratches.Put(c.scratch)
	}()

	statements, undone := c.resolveUndo(c.readable(sheet.Statements))
	c.readHeader(statements)
	c.learnNames(statements)
	if recorder != nil {
		recorder.begin(c.standing)
	}
	if !c.refusedRules {
		c.checkMatch(c.split(statements))
	}
	if c.err != nil {
		return nil, c.err
	}
	if recorder != nil {
		recorder.undone = undone
	}
	c.report.Rules, c.report.Players = c.rules, c.roster.Players
	c.finish()
	return c.report, nil
}

// add reports a finding, and returns it to be filled in before the next.
func (c *checker) add(code Code, rule Rule, span grammar.Span, message string) *Finding {
	return c.addFinding(Finding{Code: code, Rule: rule, Span: span, Message: message})
}

func (c *checker) addFinding(f Finding) *Finding {
	f.Severity, f.Game = f.Code.severity(), c.game
	if len(c.report.Findings) > 50*grammar.MaxFindings {
		return &f // far more than will be shown, whatever is ignored
	}
	c.report.Findings = append(c.report.Findings, f)
	return &c.report.Findings[len(c.report.Findings)-1]
}

// finish leaves the findings as the user asked for them: in order, at their
// severity, and without those that are ignored.
func (c *checker) finish() {
	c.game = 0
	c.applyIgnores()
	r := c.report
	for i := range r.Findings {
		f := &r.Findings[i]
		if severity := c.options.Severity[f.Code]; severity != "" && f.Code.Ignorable() && !(f.Code == Unfinished && c.options.RequireComplete) {
			f.Severity = severity
		}
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return f.Severity == Off })
	slices.SortStableFunc(r.Findings, bySource)
	r.Findings = slices.CompactFunc(r.Findings, func(a, b Finding) bool { return a.Span == b.Span && a.Message == b.Message })
	if len(r.Findings) > grammar.MaxFindings {
		// Warnings make way, so that a cut report never passes for a clean one.
		slices.SortStableFunc(r.Findings, func(a, b Finding) int { return cmp.Compare(a.Severity, b.Severity) })
		r.Findings, r.Truncated = r.Findings[:grammar.MaxFindings], true
		slices.SortStableFunc(r.Findings, bySource)
	}
}

// bySource orders findings by where they start, except that a game is
// unfinished only after everything else on its last line.
func bySource(a, b Finding) int {
	place := func(f *Finding) int {
		if f.Code == Unfinished {
			return f.Span.End
		}
		return f.Span.Start
	}
	return cmp.Compare(place(&a), place(&b))
}
