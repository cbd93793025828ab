package cli

import (
	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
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
a free choice that one of the two leaves unsaid, as a list of rallies does.

Exit status: 0 all the same; 1 a difference or a fault; 2 a file could not be read.`,
		Example: `  squashsheet compare key.txt trainees/
  squashsheet compare first-typing.csv second-typing.xlsx`,
		Args: arguments(2, -1, "a key, and at least one sheet to compare with it"),
	}
	rules := addRuleFlags(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		key, err := a.replayGame(args[0], rules)
		if err != nil {
			return err
		}
		if f := key.firstError(); f != nil {
			a.warn("note: the key has %s of its own, the first at %s", report.Count(key.file.Errors, "error"), key.place(f.Span))
		}
		options := checker.Options{Rules: key.file.Rules} // a trainee need not copy the header
		found := walk.Paths(args[1:])
		if len(found.Files) == 0 {
			return nothingFound(found)
		}
		var worst status
		for _, f := range found.Files {
			sheet, err := a.replay(f.Path, options)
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

func (r *replay) place(span grammar.Span) string {
	return safe.Line(report.Place(safe.Path(r.file.Path), r.sheet.Source.Position(span.Start)))
}

// mark prints a sheet's line, and reports whether the sheet passes.
func (a *app) mark(key, sheet *replay) bool {
	palette, name := a.palette(), safe.Path(sheet.file.Path)
	rallies := compare.Rallies(sheet.scorer)
	inKey, inSheet, differ := compare.FirstDifference(compare.Rallies(key.scorer), rallies)
	switch fault := sheet.firstError(); {
	case fault != nil && len(sheet.file.Games) == 0:
		a.say("%s: %s: it has no game to compare", name, palette.Bad("differs"))
	case differ:
		a.say("%s: %s at game %d, rally %d: %s has %s, but %s has %s", name, palette.Bad("differs"), inKey.Game, inKey.Number,
			sheet.place(inSheet.Span), safe.Line(inSheet.Text), key.place(inKey.Span), safe.Line(inKey.Text))
	case fault != nil:
		a.say("%s: %s, though the rallies agree; the first is %s at %s: %s", name, palette.Bad(report.Count(sheet.file.Errors, "error")),
			fault.Code, sheet.place(fault.Span), safe.Line(fault.Message))
	default:
		a.say("%s: %s as the key (%s)", name, palette.Good("same"), report.Count(compare.Count(rallies), "rally"))
		return true
	}
	return false
}
