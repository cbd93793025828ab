// Package fix makes the repairs that are certain. The content of a file goes in,
// and comes out mended and checked again.
package fix

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/book"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
)

// mostFindings is as many as a game may have and still be repaired. The more
// slips there are, the likelier it is that some pass for others.
const mostFindings = 3

// A Version is a sheet at one stage of its repair.
type Version struct {
	Data []byte
	*checked.Sheet
}

// A Result is a sheet before and after.
type Result struct {
	Before, After Version
	Repairs       int
	Cells         []book.Change // that they change, in a workbook
	obstacle      string        // that keeps all further repairs from being made
}

// Sheet repairs the content of a file until nothing certain is left, so that a
// second run changes nothing.
func Sheet(name string, data []byte, options checker.Options) (*Result, error) {
	return repair(name, data, options, "")
}

// InPlace is Sheet for a file that is to be written over, which a workbook never is.
func InPlace(name string, data []byte, options checker.Options) (*Result, error) {
	return repair(name, data, options, "a workbook is never rewritten; use -o for a repaired copy")
}

func repair(name string, data []byte, options checker.Options, ifWorkbook string) (*Result, error) {
	sheet, err := checked.Read(name, data, options)
	if err != nil {
		return nil, err
	}
	r := &Result{Before: Version{data, sheet}, After: Version{data, sheet}}
	switch {
	case sheet.Kind == load.Squore:
		r.obstacle = "a Squore file is never rewritten"
	case sheet.Truncated:
		r.obstacle = "the file has more findings than the limit, so no repair in it is safe"
	case sheet.Kind == load.Workbook:
		r.obstacle = ifWorkbook
	}
	for r.obstacle == "" {
		edits, repairs := r.next()
		if repairs == 0 {
			break
		}
		r.apply(edits, repairs, options)
	}
	return r, nil
}

func (r *Result) apply(edits []grammar.Edit, repairs int, options checker.Options) {
	mended, cells, err := r.After.Mend(edits)
	if err != nil {
		r.obstacle = err.Error()
		return
	}
	after, err := checked.Read(r.After.Path, mended, options)
	if err != nil || !improves(r.After.File, after.File, repairs) {
		r.obstacle = "the sheet did not check as expected after the repair"
		return
	}
	r.After = Version{mended, after}
	r.Repairs += repairs
	r.Cells = append(r.Cells, cells...)
}

// Mend returns the content with the edits of repairs that it can take.
func (v Version) Mend(edits []grammar.Edit) (mended []byte, cells []book.Change, err error) {
	if v.Kind != load.Workbook {
		mended, err = v.Source.Apply(edits)
		return mended, nil, err
	}
	cells, _ = book.Changes(v.Source, edits)
	mended, err = book.Amended(v.Data, cells)
	return mended, cells, err
}

// CanTake reports whether a repair has edits that can be made in this kind of file.
func (v Version) CanTake(repair *checker.Repair) bool {
	if repair == nil || repair.Edits == nil || v.Kind == load.Squore {
		return false
	}
	if v.Kind != load.Workbook {
		return true
	}
	_, keepsToCells := book.Changes(v.Source, repair.Edits)
	return keepsToCells
}

// next picks one repair from each game, since two in one game may touch the same text.
func (r *Result) next() (edits []grammar.Edit, repairs int) {
	for _, m := range r.After.Matches {
		slips := map[int]int{}
		for _, f := range m.Findings.Slips() {
			slips[f.Game]++
		}
		done := map[int]bool{}
		for _, f := range m.Findings {
			if r.After.CanTake(f.Repair) && !done[f.Game] && slips[f.Game] <= mostFindings {
				edits = append(edits, f.Repair.Edits...)
				done[f.Game] = true
			}
		}
		repairs += len(done)
	}
	return edits, repairs
}

// improves reports whether repairs removed their findings, added none, and
// left every game's score as it had been read.
func improves(before, after *checked.File, repairs int) bool {
	sameGame := func(a, b checker.Game) bool { return a.Number == b.Number && a.Score == b.Score }
	slips := func(f *checked.File) int { // a game that was pasted twice shows only once it is mended
		return len(slices.DeleteFunc(f.Findings.Slips(), func(f *checked.Finding) bool { return f.Code == checker.RepeatedGame }))
	}
	hasFewer := slips(after) <= slips(before)-repairs
	return hasFewer && slices.EqualFunc(before.Games(), after.Games(), sameGame)
}

// WhyLeft says why a finding that remains was not repaired.
func (r *Result) WhyLeft(f *checked.Finding) string {
	switch {
	case r.obstacle != "" && (f.Repair != nil || f.Readings != nil):
		return r.obstacle
	case r.After.CanTake(f.Repair):
		return "its game has more than three findings, so no repair in it is safe"
	case f.Readings != nil:
		return "it can be read in more than one way"
	}
	switch f.Code {
	case checker.Syntax, checker.Illegible:
		return "text that cannot be read is changed only if it looks like the one mark that fits"
	case checker.UnknownPlayer:
		return "a name's spelling is never changed"
	case checker.WrongScore:
		return "a stated score or result is never changed"
	case checker.AfterGame, checker.Unfinished, checker.MissingMark, checker.ExtraMark:
		return "a rally is never added or removed"
	case checker.BadEvent, checker.RepeatedGame, checker.NoSheet, checker.TooManyFaults, checker.UnusedIgnore, checker.NotUnderstood:
		return "only a person can say what was meant"
	}
	gaveUp := func(other *checked.Finding) bool { return other.Game == f.Game && other.Code == checker.TooManyFaults }
	switch {
	case slices.ContainsFunc(r.After.Matches[f.Match-1].Findings, gaveUp):
		return "its game has too many faults for any repair to be certain"
	case f.Repair != nil && f.Code == checker.SkippedPartner:
		return "a rally is never added or removed"
	case f.Repair != nil:
		return "it cannot be made safely as the sheet stands; make it yourself"
	}
	return "the sheet seems true to what happened on court; if so, add \"# squashsheet: ignore " + string(f.Code) + "\""
}
