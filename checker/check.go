// Package checker judges squash score sheets, and scores matches live.
//
// [Check] reports the fewest slips that explain a sheet, so that one slip is
// one finding. A [Scorer] gives the marks, the next server and the call for
// each rally, and judges proposed writes. Both use the same rules.
package checker

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/outline"
	"github.com/squashsheet/squashsheet/checker/internal/play"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Options adjust a check. The zero value is the default.
type Options struct {
	Rules           Rules // a sheet's own header overrides these
	RequireComplete bool  // an unfinished game or match is an error

	// Itemise reports slips one by one where they crowd together, and not as a
	// [Garbled] stretch. That suits the marking of an exercise, and nothing is then repaired.
	Itemise bool

	// Severity overrides that of any code that is [Code.Ignorable].
	Severity map[Code]Severity

	// Words are a desk's own marks and headings. They are for [grammar.Words.Parse], and no check needs them.
	Words grammar.Words
}

// Check judges a sheet of one match. It returns an error only if the options
// are invalid or the sheet is past one of the notation's limits.
//
// If the sheet has several, the report is that of the first, with an error
// where the second begins. [CheckAll] takes them all.
func Check(sheet *grammar.Sheet, options Options) (*Report, error) {
	parts, err := CheckAll(sheet, options)
	if err != nil {
		return nil, err
	}
	return firstOf(parts), nil
}

// Replay checks a sheet as [Check] does, and returns a Scorer that stands where
// its match ends. If the sheet has faults, its history is the likeliest reading of them.
func Replay(sheet *grammar.Sheet, options Options) (*Scorer, *Report, error) {
	parts, err := CheckAll(sheet, options)
	if err != nil {
		return nil, nil, err
	}
	return parts[0].Replay(), firstOf(parts), nil
}

// firstOf returns the report of the first match, with an error added if there is a second.
func firstOf(parts []Part) *Report {
	first := &parts[0].Report
	if len(parts) > 1 {
		first.Findings = append(first.Findings, Finding{
			Code: AfterGame, Severity: Error, Span: parts[1].Sheet.Statements[0].Extent(),
			Message: "another match begins here, and only the first was checked",
		})
	}
	return first
}

// A Part is one match of a sheet, checked.
type Part struct {
	Report
	Sheet *grammar.Sheet // with only this match's statements

	// Fingerprint is the same for two matches that have the same marks in the same form,
	// whoever played. It is 0 if there are no marks.
	Fingerprint uint64

	match   outline.Match
	options play.Options
}

// Replay returns a Scorer that stands where the match ends.
func (p *Part) Replay() *Scorer {
	options := p.options
	options.WantHistory = true
	result, _ := play.Check(p.Sheet.Source, p.match, options) // it cannot fail, since the first check did not
	return &Scorer{result.History}
}

// A Rally is one rally of a game: who served it, who won it, and the score.
type Rally struct {
	Server mark.Row // a team's row if the sheet does not say which partner it was
	Box    mark.Box // NoBox if it does not say
	Winner mark.Team
	Before mark.Score
	Score  mark.Score // afterwards
	Saves  bool       // its loser was one point from the game
}

// Rallies returns the rallies of each game, in order. It takes far less time than Replay.
func (p *Part) Rallies() (games [][]Rally) {
	options := p.options
	options.WantRallies = true
	result, _ := play.Check(p.Sheet.Source, p.match, options) // it cannot fail, since the first check did not
	for _, game := range result.Rallies {
		rallies := make([]Rally, len(game))
		for i := range game {
			rallies[i] = Rally(game[i])
		}
		games = append(games, rallies)
	}
	return games
}

// CheckAll is [Check] for every match of a sheet, of which there is at least one.
func CheckAll(sheet *grammar.Sheet, options Options) ([]Part, error) {
	if _, err := options.Rules.Resolve(); err != nil {
		return nil, err
	}
	file := play.NewFile(sheet, options.inner())
	matches, err := file.CheckAll()
	if err != nil {
		return nil, err
	}
	shown, truncated := file.Findings(matches)
	parts := make([]Part, len(matches))
	for i := range matches {
		m := &matches[i]
		parts[i] = Part{Report: reportOf(&m.Result), Sheet: sheet, Fingerprint: m.Fingerprint, match: m.Source, options: m.Options}
		parts[i].Findings, parts[i].Truncated = findingsOf(shown[i]), truncated[i]
		parts[i].Assumed = Assumed(m.Assumed)
		parts[i].doubtScores(m.Games)
		if len(matches) > 1 {
			parts[i].Sheet = &grammar.Sheet{Source: sheet.Source, Statements: m.Source.Statements}
		}
	}
	return parts, nil
}

// inner returns the options as package play takes them.
func (o *Options) inner() play.Options {
	inner := play.Options{Rules: o.Rules.inner(), RequireComplete: o.RequireComplete, Itemise: o.Itemise}
	if len(o.Severity) > 0 {
		inner.Severity = map[finding.Code]finding.Severity{}
	}
	for code, severity := range o.Severity {
		if code != Unfinished || !o.RequireComplete {
			inner.Severity[finding.Code(code)] = finding.Severity(severity)
		}
	}
	return inner
}
