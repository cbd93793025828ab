package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare KEY SHEET...",
		Short: "Mark sheets against a key, or one transcription against another",
		Long: `Compare says, in a line for each SHEET, whether it records the same rallies as
KEY, and if not where the two first differ. They may be in any form, and a SHEET
may be a directory. A sheet with the right rallies but a slip of its own, such
as a missing X, does not pass.

With --all it marks each sheet by the key's rallies that it has written down
rightly, lists every slip, and ends with what the class got wrong most. A slip
costs one mark, even if it puts the rest of the game out of step. A habit costs
one each time. A ?, or a rally given only by its winner, earns nothing.
--format csv and json give the same marks.

Who served, from which box and who won are compared. Lets are not, nor a box that
one of the two does not give. If a file has several matches, --match says which.

Exit status: 0 all the same; 1 a difference or a slip; 2 a file could not be read.`,
		Example: `  squashsheet compare key.txt trainees/
  squashsheet compare --all key.txt trainees/
  squashsheet compare --format csv key.txt trainees/ > marks.csv
  squashsheet compare first-typing.csv second-typing.xlsx`,
		Args: arguments(2, -1, "a key, and at least one sheet to compare with it"),
	}
	only, rules := addMatchFlag(cmd), addRuleFlags(cmd)

	all := cmd.Flags().Bool("all", false, "list every slip, and give marks")
	format := addChoice(cmd, cmd.Flags(), "format", "output", "text", "csv", "json")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		key, err := only.toCompare(a.openGames(args[0], rules))
		if err != nil {
			return err
		}
		if f := key.Findings.FirstError(); f != nil {
			const note = "note: the key has %s of its own, the first at %s"
			a.warn(note, wording.Count(key.Findings.Errors(), "error"), report.Place(key.Path, f.Start))
		}
		files, err := a.handIns(args[1:], key.Path)
		if err != nil {
			return err
		}
		if !*all && format.value == "text" {
			return a.compareAll(key, files, only)
		}
		return a.markClass(&compare.Class{Key: key.Path, Rules: key.Rules}, files, format.value, func(f walk.File) compare.Grade {
			sheet, err := a.openLike(key, f, only)
			if err != nil {
				return compare.Grade{Path: f.Path, Err: err}
			}
			g := compare.Sheet(key, sheet)
			if g.Err != nil {
				g.Err = fileError(f.Path, g.Err)
			}
			return g
		})
	}
	return cmd
}

// openLike reads a sheet under the key's rules, since a trainee need not copy the header.
func (a *app) openLike(key *checked.Replay, f walk.File, only *matchFlag) (*checked.Replay, error) {
	if f.Err != nil {
		return nil, fileError(f.Path, f.Err)
	}
	return only.toCompare(a.open(f.Path, checker.Options{Rules: key.Rules, Itemise: true, Words: key.Sheet.Source.Words()}))
}

// compareAll writes a line for each sheet that says whether it agrees with the key.
func (a *app) compareAll(key *checked.Replay, files []walk.File, only *matchFlag) error {
	var worst status
	for _, f := range files {
		if sheet, err := a.openLike(key, f, only); err != nil {
			a.complain(err)
			worst = statusFailed
		} else if !a.mark(key, sheet) {
			worst = max(worst, statusFaults)
		}
	}
	return worst.orNil()
}

// toCompare picks a match from the files that have several, so that one of a night's may be compared with a copy of it.
func (m matchFlag) toCompare(sheet *checked.Sheet, err error) (*checked.Replay, error) {
	switch {
	case err != nil:
		return nil, err
	case sheet.HasSeveral():
		return m.replay(sheet)
	}
	return sheet.Replay(&sheet.Matches[0]), nil
}

// mark prints a sheet's line, and reports whether the sheet passes.
func (a *app) mark(key, sheet *checked.Replay) bool {
	palette, name := a.palette(), safe.Path(sheet.Path)
	has := func(r *checked.Replay, rally compare.Rally, text string) string {
		return report.Place(r.Path, r.Sheet.Source.Position(rally.Span.Start)) + " has " + safe.Line(text)
	}
	wanted, rallies := compare.Both(key.Scorer, sheet.Scorer)
	inKey, inSheet, differ := compare.FirstDifference(wanted, rallies)
	switch fault := sheet.Findings.FirstError(); {
	case fault != nil && len(sheet.Games) == 0:
		a.say("%s: %s: it has no game to compare", name, palette.Bad("differs"))
	case differ:
		const format = "%s: %s at game %d, rally %d: %s, but %s"
		theirs, mine := compare.Contrast(inKey, inSheet)
		a.say(format, name, palette.Bad("differs"), inKey.Game, inKey.Number, has(sheet, inSheet, mine), has(key, inKey, theirs))
	case fault != nil:
		const format = "%s: %s, though the rallies agree; the first is %s at %s: %s"
		errors := palette.Bad(wording.Count(sheet.Findings.Errors(), "error"))
		a.say(format, name, errors, fault.Code, report.Place(sheet.Path, fault.Start), safe.Line(fault.Message))
	default:
		line := fmt.Sprintf("%s: %s as the key (%s)", name, palette.Good("same"), wording.Count(compare.Count(rallies), "rally"))
		for _, text := range compare.Unsaid(key, wanted) {
			line += "; the key " + text
		}
		for _, text := range compare.Unsaid(sheet, rallies) {
			line += "; this sheet " + text
		}
		a.say("%s", line)
		return true
	}
	return false
}
