// Package fix makes the repairs that are certain. The content of a file goes in,
// and comes out fixed and checked again.
package fix

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

// A Version is a sheet at one stage of its repair.
type Version struct {
	Data []byte
	*checked.Sheet
}

// A Result is a sheet before and after.
type Result struct {
	Before, After Version
	Repairs       int
	Cells         []xlsx.Change // the cells that the repairs change, in a workbook
	obstacle      string        // why no repair can be made, if none can
}

// A game is one of a file's, by the numbers of its match and itself.
type game struct{ match, number int }

func gameOf(f *checked.Finding) game { return game{f.Match, f.Game} }

// Sheet repairs each game of a file that can be repaired whole, so that a second run changes nothing.
func Sheet(name string, data []byte, options checker.Options) (*Result, error) {
	return repair(name, data, options, "")
}

// InPlace is Sheet for a file that is to be written over, which a workbook never is.
func InPlace(name string, data []byte, options checker.Options) (*Result, error) {
	return repair(name, data, options, "a workbook is never changed; use -o for a fixed copy")
}

// repair does the work of Sheet and InPlace. ifWorkbook is the reason, if any, not to repair a workbook.
// If the repairs leave a game with errors, it starts again and leaves that game alone.
func repair(name string, data []byte, options checker.Options, ifWorkbook string) (*Result, error) {
	sheet, err := checked.Read(name, data, options)
	if err != nil {
		return nil, err
	}
	r := &Result{Before: Version{data, sheet}, After: Version{data, sheet}}
	switch {
	case sheet.Kind.ReadOnly() != "":
		r.obstacle = sheet.Kind.ReadOnly() + " is never rewritten"
	case sheet.Truncated:
		r.obstacle = "the file has more findings than the limit, so no fix in it is safe"
	case sheet.Kind == load.Workbook:
		r.obstacle = ifWorkbook
	}
	spared := map[game]bool{}
	for r.obstacle == "" {
		halfDone := r.repairAllBut(spared, options)
		if halfDone == nil && r.obstacle == "" {
			break
		}
		r.After, r.Repairs, r.Cells = r.Before, 0, nil
		for _, g := range halfDone {
			spared[g] = true
		}
	}
	return r, nil
}

// repairAllBut makes repairs until none is left, and returns the games that it has changed and not made clean.
func (r *Result) repairAllBut(spared map[game]bool, options checker.Options) (halfDone []game) {
	changed := map[game]bool{}
	for r.obstacle == "" {
		var edits []grammar.Edit
		inRound := map[game]bool{} // two repairs in one game may touch the same text
		for _, f := range r.After.Findings {
			if g := gameOf(f); r.After.CanTake(f.Repair) && !inRound[g] && !spared[g] {
				edits = append(edits, f.Repair.Edits...)
				inRound[g], changed[g] = true, true
			}
		}
		if edits == nil {
			break
		}
		r.apply(edits, len(inRound), options)
	}
	for _, f := range r.After.Findings {
		if f.Severity == checker.Error && changed[gameOf(f)] {
			halfDone = append(halfDone, gameOf(f))
		}
	}
	return halfDone
}

// apply makes one round of repairs, and keeps the result only if checking it again shows that they worked.
func (r *Result) apply(edits []grammar.Edit, repairs int, options checker.Options) {
	fixed, cells, err := r.After.Fix(edits)
	if err != nil {
		r.obstacle = err.Error()
		return
	}
	after, err := checked.Read(r.After.Path, fixed, options)
	if err != nil || !improves(r.After.File, after.File, repairs) {
		r.obstacle = "the fix did not give the expected result; make it by hand"
		return
	}
	r.After = Version{fixed, after}
	r.Repairs += repairs
	r.Cells = append(r.Cells, cells...)
}

// Fix returns the content with some edits made, and for a workbook the cells that they change.
func (v Version) Fix(edits []grammar.Edit) (fixed []byte, cells []xlsx.Change, err error) {
	if v.Kind != load.Workbook {
		fixed, err = v.Source.Apply(edits)
		return fixed, nil, err
	}
	if cells, err = changesOf(v.Source, edits); err == nil {
		fixed, err = xlsx.Amend(v.Data, cells)
	}
	return fixed, cells, err
}

// CanTake reports whether a repair has edits that can be made in this kind of file.
func (v Version) CanTake(repair *checker.Repair) bool {
	hasEdits := repair != nil && repair.Edits != nil
	return hasEdits && v.Kind.ReadOnly() == "" && v.obstacleTo(repair) == nil
}

// obstacleTo says what keeps a repair from being made in a workbook's cells, if anything does.
func (v Version) obstacleTo(repair *checker.Repair) (err error) {
	if repair != nil && v.Kind == load.Workbook {
		_, err = changesOf(v.Source, repair.Edits)
	}
	return err
}

// improves reports whether repairs removed their findings, added none, and
// left every game's score as it had been read.
func improves(before, after *checked.File, repairs int) bool {
	sameGame := func(a, b checker.Game) bool { return a.Number == b.Number && a.Score == b.Score }
	slips := func(f *checked.File) int { // a game that was pasted twice shows only once it is fixed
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
	case r.After.obstacleTo(f.Repair) != nil:
		return r.After.obstacleTo(f.Repair).Error()
	case f.Readings != nil:
		return "it can be read in more than one way"
	}
	switch f.Code {
	case checker.Syntax, checker.Illegible:
		return "fix does not guess at what cannot be read; look at the paper and type it in"
	case checker.UnknownPlayer, checker.SamePlayer:
		return "a name's spelling is never changed"
	case checker.WrongScore, checker.WrongCall:
		return "a stated score or result is never changed"
	case checker.AfterGame, checker.Unfinished, checker.MissingMark, checker.ExtraMark:
		return "a rally is never added or removed"
	case checker.Garbled:
		return "only the paper can show what was played"
	case checker.ServingOrder:
		return "the marks are right as they stand"
	case checker.BadEvent, checker.RepeatedGame, checker.NoSheet, checker.TooManyFaults, checker.UnusedIgnore, checker.NotUnderstood:
		return "fix cannot tell what was meant; change it by hand"
	}
	isOtherError := func(other *checked.Finding) bool {
		bearsOnGame := other.Game == f.Game || other.Game == 0
		return other != f && other.IsError() && bearsOnGame
	}
	switch {
	case f.OnCourt:
		return "this may be what really happened on court; ask the referee"
	case slices.ContainsFunc(r.After.Matches[f.Match-1].Findings, isOtherError):
		return "this game has another error; fix that by hand first"
	case f.Repair == nil:
		return "the game may have been played another way; look at the paper"
	case f.Code == checker.SkippedPartner:
		return "a rally is never added or removed"
	}
	return "this fix cannot be made safely; make it by hand"
}
