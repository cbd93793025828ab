package cli

import (
	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

func (a *app) compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare KEY SHEET...",
		Short: "Mark sheets against a key, or one transcription against another",
		Long: `Compare says, in a line for each SHEET, whether it records the same rallies as
KEY, and if not where the two first differ. They may be in any form, and a SHEET
may be a directory. A sheet with the right rallies but a fault of its own, such
as a missing X, does not pass.

Who served, from which box and who won are compared. Lets and names are not, nor
a free choice that one of the two leaves unsaid, as a list of rallies does. In
the files that have several matches, --match says which.

Exit status: 0 all the same; 1 a difference or a fault; 2 a file could not be read.`,
		Example: `  squashsheet compare key.txt trainees/
  squashsheet compare first-typing.csv second-typing.xlsx`,
		Args: arguments(2, -1, "a key, and at least one sheet to compare with it"),
	}
	only, rules := addMatchFlag(cmd), addRuleFlags(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		key, err := only.toCompare(a.openGames(args[0], rules))
		if err != nil {
			return err
		}
		if f := key.Findings.FirstError(); f != nil {
			const format = "note: the key has %s of its own, the first at %s"
			a.warn(format, wording.Count(key.Findings.Errors(), "error"), place(key.Path, f.Start))
		}
		options := checker.Options{Rules: key.Rules} // a trainee need not copy the header
		found := walk.Paths(args[1:])
		if len(found.Files) == 0 {
			return nothingFound(found)
		}
		var worst status
		for _, f := range found.Files {
			sheet, err := only.toCompare(a.open(f.Path, options))
			if err != nil {
				a.complain(err)
				worst = statusFailed
			} else if !a.mark(key, sheet) {
				worst = max(worst, statusFaults)
			}
		}
		return worst.orNil()
	}
	return cmd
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
	has := func(r *checked.Replay, rally compare.Rally) string {
		return place(r.Path, r.Sheet.Source.Position(rally.Span.Start)) + " has " + safe.Line(rally.Text)
	}
	rallies := compare.Rallies(sheet.Scorer)
	inKey, inSheet, differ := compare.FirstDifference(compare.Rallies(key.Scorer), rallies)
	switch fault := sheet.Findings.FirstError(); {
	case fault != nil && len(sheet.Games) == 0:
		a.say("%s: %s: it has no game to compare", name, palette.Bad("differs"))
	case differ:
		const format = "%s: %s at game %d, rally %d: %s, but %s"
		a.say(format, name, palette.Bad("differs"), inKey.Game, inKey.Number, has(sheet, inSheet), has(key, inKey))
	case fault != nil:
		const format = "%s: %s, though the rallies agree; the first is %s at %s: %s"
		errors := palette.Bad(wording.Count(sheet.Findings.Errors(), "error"))
		a.say(format, name, errors, fault.Code, place(sheet.Path, fault.Start), safe.Line(fault.Message))
	default:
		a.say("%s: %s as the key (%s)", name, palette.Good("same"), wording.Count(compare.Count(rallies), "rally"))
		return true
	}
	return false
}
