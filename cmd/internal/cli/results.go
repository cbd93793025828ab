package cli

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/export"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

type resultsFlags struct {
	*pathFlags
	results.Sections
	output *destination
	format *choice
	strict bool
}

func (a *app) resultsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "results PATH...",
		Short: "Make a tournament's table of results",
		Long: `Results checks sheets and lists of results, and gives a row for each match. One
that has errors, is unfinished or is disputed is marked, and has no winner.

It also compares the matches with one another and with the draw, as check
--tournament does, and lists the pairings whose sheets are not yet in.

As html it is a page to publish: each event's pools and bracket, and no file names.

The format is text, unless --format or the name given to -o says otherwise.

Exit status: as for check.`,
		Example: `  squashsheet results sheets/
  squashsheet results --standings --stats -o day1.xlsx sheets/
  squashsheet results -o results.html sheets/ published.txt`,
		Args: arguments(1, -1, "the files or directories that hold the matches"),
	}
	f := &resultsFlags{pathFlags: addPathFlags(cmd), output: addDestination(cmd)}
	f.format = addChoice(cmd, cmd.Flags(), "format", "output", "", "text", "csv", "xlsx", "html", "json")
	cmd.Flags().BoolVar(&f.Standings, "standings", false, "add each side's matches, games and points, by event and pool")
	cmd.Flags().BoolVar(&f.Wide, "wide", false, "in csv and xlsx, add a column for each side's points in each game")
	cmd.Flags().BoolVar(&f.Stats, "stats", false, "add each player's serves, longest run and game balls saved")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	addCompleteFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := f.output.format(f.format, "text")
		if err = cmp.Or(err, f.output.refuseMacros()); err != nil {
			return usageError(cmd, err)
		}
		return a.results(args, f, format)
	}
	return cmd
}

func (a *app) results(paths []string, f *resultsFlags, format string) error {
	found, err := a.find(f.pathFlags, paths)
	if err != nil {
		return err
	}
	if err := cmp.Or(f.output.spare(found.Files...), found.spareWork(f.output)); err != nil {
		return err
	}
	found.Files = slices.DeleteFunc(found.Files, func(file walk.File) bool { return f.output.is(file.Path) }) // the last run's table
	table := found.tabulate(f.Stats || format == "html")
	summary := a.sumUp(table)
	if summary.Files == 0 {
		return found.ifNone(len(summary.Skipped))
	}
	data, err := a.layOut(table, f, format)
	if err == nil {
		err = a.deliver(f.output, data)
	}
	if err != nil {
		return err
	}
	if format == "csv" || format == "html" || !f.output.isStdout() {
		a.out.Flush()
		report.WriteBriefly(a.errs, false, table.Findings)
	}
	return statusOfRun(summary, f.strict)
}

// spareWork refuses to write a table over marks, or over rows that were typed into an earlier table.
func (s *survey) spareWork(d *destination) error {
	if info, err := os.Stat(d.path); d.isStdout() || err != nil || !info.Mode().IsRegular() {
		return nil
	}
	sheet, err := s.app.open(d.path, s.options)
	if err != nil {
		return nil
	}
	if slices.ContainsFunc(sheet.Matches, func(m checked.Match) bool { return !m.IsResult && len(m.Games) > 0 }) {
		return fileError(d.path, errors.New("this is a score sheet, and not a table to write over; give -o another name"))
	}
	if results.HasUnfiledRow(sheet) {
		return fileError(d.path, errors.New("a result has been typed into this table, and would be lost; give -o another name"))
	}
	return nil
}

// sumUp counts a table's files, and names those that are not in it.
func (a *app) sumUp(table *results.Table) *report.Summary {
	summary := &report.Summary{HasPlay: table.HasPairings()}
	for _, file := range table.Files {
		switch {
		case file.Err != nil:
			a.complain(fileError(file.Path, file.Err))
		case file.PassedOver != "":
			a.warn("%s", report.PassedOver(file))
		}
		summary.Add(file)
	}
	return summary
}

func (a *app) layOut(table *results.Table, f *resultsFlags, format string) ([]byte, error) {
	if format != "text" {
		return export.Results(table, f.Sections, export.Format(format))
	}
	var out bytes.Buffer
	report.WriteResults(&out, a.palette() && report.Palette(f.output.isStdout()), table, f.Sections)
	return out.Bytes(), nil
}
