package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show FILE",
		Short: "Draw a sheet as a grid, with where the match stands",
		Long: `Show draws any sheet as a grid, with its marks as they were written, and says who
is due next. As HTML it is one page that looks like the paper sheet, with the
faults on their cells and every call.

With --reading it lists each line or cell as play, a fact, a remark or a comment,
and says what was taken from it.

Exit status: 0 no errors; 1 the sheet is shown, but has errors; 2 it cannot be.`,
		Example: `  squashsheet show game.txt
  squashsheet show --calls --call-style book game.txt
  squashsheet show --reading desk-copy.xlsx
  squashsheet show --format html game.txt > game.html`,
		Args: arguments(1, 1, "one sheet"),
	}
	format := addChoice(cmd, cmd.Flags(), "format", "output", "text", "json", "html")
	calls := cmd.Flags().Bool("calls", false, "add each rally's call")
	reading := cmd.Flags().Bool("reading", false, "list each line or cell with how it was taken, in place of the grids")
	only, rules := addMatchFlag(cmd), addRuleFlags(cmd).withCalls()

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *reading && (format.value != "text" || *calls || *only != 0) {
			return usageError(cmd, errors.New("--reading lists the whole file as text; leave out --format, --calls and --match"))
		}
		if *reading {
			return a.showReading(args[0], rules)
		}
		sheet, err := a.openGames(args[0], rules)
		if err == nil {
			sheet, err = only.narrow(sheet)
		}
		if err != nil {
			return err
		}
		switch format.value {
		case "json":
			err = wire.WriteState(a.out, sheet, *calls)
		case "html":
			err = page.Matches(a.out, sheet)
		default:
			report.WriteMatches(a.out, a.palette(), sheet, *calls)
		}
		return cmp.Or(err, statusOf(sheet))
	}
	return cmd
}

// showReading takes a file with no game too, since that is when it is needed most.
func (a *app) showReading(path string, rules *ruleFlags) error {
	options, err := rules.options()
	if err != nil {
		return err
	}
	sheet, err := a.open(path, options)
	if err != nil {
		return err
	}
	report.WriteReading(a.out, a.palette(), sheet)
	return statusOf(sheet)
}

func statusOf(sheet *checked.Sheet) error {
	if sheet.Findings.Errors() > 0 {
		return statusFaults
	}
	return nil
}
