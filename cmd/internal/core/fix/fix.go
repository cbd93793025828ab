// Package fix makes the repairs that are certain, and checks the result.
package fix

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
)

// mostFindings is as many as a game may have and still be repaired. The more
// slips there are, the likelier it is that some pass for others.
const mostFindings = 3

// A Version is a sheet at one stage of its repair.
type Version struct {
	Data   []byte
	Sheet  *grammar.Sheet
	Report *checker.Report
}

// A Result is a sheet before and after.
type Result struct {
	Before, After Version
	Repairs       int
	obstacle      string // that keeps all further repairs from being made
}

func read(name string, data []byte, options checker.Options) (v Version, err error) {
	v.Data = data
	if v.Sheet, err = load.Parse(name, data); err == nil {
		v.Report, err = checker.Check(v.Sheet, options)
	}
	return v, err
}

// Sheet repairs the content of a file until nothing certain is left, so that a
// second run changes nothing.
func Sheet(name string, data []byte, options checker.Options) (*Result, error) {
	before, err := read(name, data, options)
	if err != nil {
		return nil, err
	}
	r := &Result{Before: before, After: before}
	switch load.KindOf(name, data) {
	case load.Workbook:
		r.obstacle = "a workbook is never rewritten"
	case load.Squore:
		r.obstacle = "a Squore file is never rewritten"
	}
	for r.obstacle == "" {
		edits, repairs := r.next()
		if repairs == 0 {
			break
		}
		mended, err := r.After.Sheet.Source.Apply(edits)
		if err != nil {
			r.obstacle = err.Error()
		} else if after, err := read(name, mended, options); err != nil || !improves(r.After.Report, after.Report, repairs) {
			r.obstacle = "the sheet did not check as expected after the repair"
		} else {
			r.After, r.Repairs = after, r.Repairs+repairs
		}
	}
	return r, nil
}

// next picks one repair from each game, since two in one game may touch the same text.
func (r *Result) next() (edits []grammar.Edit, repairs int) {
	done := map[int]bool{}
	for _, f := range r.After.Report.Findings {
		if f.Repair != nil && f.Repair.Edits != nil && !done[f.Game] && !r.crowded(f.Game) {
			edits, done[f.Game] = append(edits, f.Repair.Edits...), true
		}
	}
	return edits, len(done)
}

func (r *Result) crowded(game int) bool {
	return r.After.Report.Truncated || slips(r.After.Report, func(f *checker.Finding) bool { return f.Game == game }) > mostFindings
}

func slips(checked *checker.Report, counts func(*checker.Finding) bool) (n int) {
	for i := range checked.Findings {
		if f := &checked.Findings[i]; report.IsSlip(f) && counts(f) {
			n++
		}
	}
	return n
}

// improves reports whether repairs removed their findings, added none, and
// left every game's score as it had been read.
func improves(before, after *checker.Report, repairs int) bool {
	all := func(*checker.Finding) bool { return true }
	sameGame := func(a, b checker.Game) bool { return a.Number == b.Number && a.Score == b.Score }
	return slips(after, all) <= slips(before, all)-repairs && slices.EqualFunc(before.Games, after.Games, sameGame)
}

// WhyLeft says why a finding that remains was not repaired.
func (r *Result) WhyLeft(f *checker.Finding) string {
	repairable := f.Repair != nil && f.Repair.Edits != nil
	switch {
	case r.obstacle != "" && (f.Repair != nil || f.Readings != nil):
		return r.obstacle
	case repairable:
		return "its game has more than three findings, so no repair in it is safe"
	case f.Readings != nil:
		return "it can be read in more than one way"
	}
	switch f.Code {
	case checker.Syntax, checker.Illegible:
		return "text that cannot be read is never changed"
	case checker.UnknownPlayer:
		return "a name's spelling is never changed"
	case checker.WrongScore:
		return "a stated score or result is never changed"
	case checker.AfterGame, checker.Unfinished, checker.MissingMark, checker.ExtraMark:
		return "a rally is never added or removed"
	case checker.BadEvent, checker.NoSheet, checker.TooManyFaults, checker.UnusedIgnore:
		return "only a person can say what was meant"
	}
	switch {
	case slices.ContainsFunc(r.After.Report.Findings, func(other checker.Finding) bool { return other.Game == f.Game && other.Code == checker.TooManyFaults }):
		return "its game has too many faults for any repair to be certain"
	case f.Repair != nil && f.Code == checker.SkippedPartner:
		return "a rally is never added or removed"
	case f.Repair != nil:
		return "it cannot be made safely as the sheet stands; make it yourself"
	}
	return "the sheet seems true to what happened on court; if so, add \"# squashsheet: ignore " + string(f.Code) + "\""
}
