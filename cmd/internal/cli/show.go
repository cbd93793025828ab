package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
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

Exit status: 0 no errors; 1 the sheet is shown, but has errors; 2 it cannot be.`,
		Example: `  squashsheet show game.txt
  squashsheet show --calls --call-style book game.txt
  squashsheet show --format html game.txt > game.html`,
		Args: arguments(1, 1, "one sheet"),
	}
	format := addChoice(cmd, cmd.Flags(), "format", "output", "text", "json", "html")
	calls := cmd.Flags().Bool("calls", false, "add each rally's call")
	rules := addRuleFlags(cmd).withCalls()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r, err := a.replayGame(args[0], rules)
		if err != nil {
			return err
		}
		switch format.value {
		case "json":
			err = safe.WriteJSON(a.out, wire.NewState(r.scorer, r.file, *calls), "  ")
		case "html":
			err = page.Match(a.out, r.sheet, r.scorer, r.file)
		default:
			a.showText(r, *calls)
		}
		if err == nil && r.file.Errors > 0 {
			return statusFaults
		}
		return err
	}
	return cmd
}

func (a *app) showText(r *replay, withCalls bool) {
	match, last, palette := r.scorer.Match(), r.scorer.Last(), a.palette()
	a.say("%s", safe.Line(report.Outcome(&r.file.Match)))
	a.say("%s", report.Rules(match.Rules))
	for _, game := range match.Games {
		a.say("\n%s", palette.Strong(safe.Line(report.GameTitle(&match, game))))
		a.out.WriteString(draw.New(&match, game.Marks).Compact())
		if withCalls {
			a.showCalls(report.Calls(r.scorer, game.Number))
		}
	}
	a.say("\nState: %s", safe.Line(report.Standing(&match, last.Position)))
	a.say("Call:  %s", safe.Line(last.Call))
	for i := range r.file.Findings {
		if f := &r.file.Findings[i]; report.IsSlip(&f.Finding) {
			fmt.Fprintln(a.out)
			report.WriteFinding(a.out, palette, r.file.Path, f)
		}
	}
}

func (a *app) showCalls(calls []report.Call) {
	width := 0
	for i := range calls {
		calls[i].Marks = safe.Line(calls[i].Marks)
		width = max(width, uniseg.StringWidth(calls[i].Marks))
	}
	a.say("")
	for _, call := range calls {
		number := ""
		if call.Rally > 0 {
			number = strconv.Itoa(call.Rally)
		}
		a.say("%3s  %s%s  %s", number, call.Marks, strings.Repeat(" ", width-uniseg.StringWidth(call.Marks)), safe.Line(call.Words))
	}
}
