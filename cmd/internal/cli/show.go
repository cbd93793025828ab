package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show FILE",
		Short: "Draw a sheet as a grid, with where the match stands",
		Long: `Show draws any sheet as a grid, with its marks as they were written, and says who
is due next. As HTML it is one page that looks like the paper sheet, with the
slips on their cells and every call. As xlsx it is a copy of your own workbook,
with each wrong cell coloured, and a tab that lists the findings.

With --reading it lists each line or cell as play, a fact, a remark or a comment,
and says what was taken from it.

Exit status: 0 no errors; 1 the sheet is shown, but has errors; 2 it cannot be.`,
		Example: `  squashsheet show game.txt
  squashsheet show --calls --call-style book game.txt
  squashsheet show --reading desk-copy.xlsx
  squashsheet show --format html game.txt > game.html
  squashsheet show desk.xlsx -o marked.xlsx`,
		Args: arguments(1, 1, "one sheet"),
	}
	format := addChoice(cmd, cmd.Flags(), "format", "output", "", "text", "json", "html", "xlsx")
	output := addDestination(cmd)
	calls := cmd.Flags().Bool("calls", false, "add each rally's call")
	reading := cmd.Flags().Bool("reading", false, "list each line or cell with how it was taken, in place of the grids")
	only, rules := addMatchFlag(cmd), addRuleFlags(cmd).withCalls()

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		form, err := output.format(format, "text")
		isWholeText := form == "text" && *only == 0 && output.isStdout()
		switch {
		case err != nil:
			return usageError(cmd, err)
		case *reading && (!isWholeText || *calls):
			return usageError(cmd, errors.New("--reading lists the whole file as text; leave out --format, --calls, --match and -o"))
		case *reading:
			return a.showReading(args[0], rules)
		}
		if err := output.spare(walk.File{Path: args[0], Named: true}); err != nil {
			return err
		}
		if form == "xlsx" {
			return a.showMarked(args[0], rules, *only, output)
		}
		sheet, err := a.openGames(args[0], rules)
		if err == nil {
			sheet, err = only.narrow(sheet)
		}
		if err != nil {
			return err
		}
		if output.isStdout() {
			return cmp.Or(show(a.out, a.palette(), sheet, form, *calls), statusOf(sheet))
		}
		var shown bytes.Buffer
		if err := show(&shown, false, sheet, form, *calls); err != nil {
			return err
		}
		return cmp.Or(a.deliver(output, shown.Bytes()), statusOf(sheet))
	}
	return cmd
}

func show(w io.Writer, palette report.Palette, sheet *checked.Sheet, format string, withCalls bool) error {
	switch format {
	case "json":
		return wire.WriteState(w, sheet, withCalls)
	case "html":
		return page.Matches(w, sheet)
	}
	report.WriteMatches(w, palette, sheet, withCalls)
	return nil
}

// showMarked writes a copy of a workbook with its findings on their cells.
func (a *app) showMarked(path string, rules *ruleFlags, only matchFlag, output *destination) error {
	options, err := rules.options()
	if err != nil {
		return err
	}
	sheet, data, err := a.openWithData(path, options)
	if err == nil {
		sheet, err = only.narrow(sheet)
	}
	if err != nil {
		return err
	}
	if sheet.Kind != load.Workbook {
		return fileError(sheet.Path, errors.New("only a workbook can be copied with its slips marked; for this sheet use --format html"))
	}
	if err := output.keepsKindOf(path); err != nil {
		return fileError(output.path, err)
	}
	marked, err := fix.Version{Data: data, Sheet: sheet}.Marked(sheet.Findings)
	if err != nil {
		return fileError(sheet.Path, err)
	}
	if err := a.deliver(output, marked); err != nil {
		return err
	}
	if !output.isStdout() {
		a.say("%s: marked %s", safe.Path(output.path), wording.Count(len(sheet.Findings), "finding"))
	}
	return statusOf(sheet)
}

// showReading lists how each line was read. It takes a file with no game too, since that is when it is needed most.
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
