package cli

import (
	"bytes"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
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

It also compares the matches with one another, and warns of one that is typed
twice, of two records that disagree, and of a player who is spelt two ways.

The format is text, unless --format or the name given to -o says otherwise.

Exit status: as for check.`,
		Example: `  squashsheet results sheets/
  squashsheet results --standings --stats -o day1.xlsx sheets/
  squashsheet results -o results.html sheets/ published.txt`,
		Args: arguments(1, -1, "the files or directories that hold the matches"),
	}
	f := &resultsFlags{pathFlags: addPathFlags(cmd), output: addDestination(cmd)}
	f.format = addChoice(cmd, cmd.Flags(), "format", "output", "", "text", "csv", "xlsx", "html", "json")
	cmd.Flags().BoolVar(&f.Standings, "standings", false, "add each side's matches, games and points, by event")
	cmd.Flags().BoolVar(&f.Stats, "stats", false, "add each player's serves, longest run and game balls saved")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	addCompleteFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		format, err := f.output.format(f.format, "text")
		if err != nil {
			return usageError(cmd, err)
		}
		return a.results(args, f, format)
	}
	return cmd
}

func (a *app) results(paths []string, f *resultsFlags, format string) error {
	found, options, err := f.find(paths)
	if err != nil {
		return err
	}
	if err := f.output.spare(found.Files...); err != nil {
		return err
	}
	if a.hasRallies(f.output, options) {
		return fileError(f.output.path, errors.New("this is a score sheet, and not a table to write over; give -o another name"))
	}
	found.Files = slices.DeleteFunc(found.Files, func(file walk.File) bool { return f.output.is(file.Path) }) // the last run's table
	if len(found.Files) == 0 {
		return f.ifNone(found)
	}
	table, summary := a.tabulate(found.Files, f.pathFlags, options, f.Stats || format == "html")
	data, err := a.layOut(table, f, format)
	if err == nil {
		err = a.deliver(f.output, data)
	}
	if err != nil {
		return err
	}
	if format == "csv" || !f.output.isStdout() {
		a.out.Flush()
		report.WriteBriefly(a.errs, false, table.Findings)
	}
	return statusOfRun(summary, f.strict)
}

func (a *app) hasRallies(d *destination, options checker.Options) bool {
	if info, err := os.Stat(d.path); d.isStdout() || err != nil || !info.Mode().IsRegular() {
		return false
	}
	sheet, err := a.open(d.path, options)
	return err == nil && slices.ContainsFunc(sheet.Matches, func(m checked.Match) bool { return !m.IsResult && len(m.Games) > 0 })
}

func (a *app) tabulate(found []walk.File, paths *pathFlags, options checker.Options, withRallies bool) (*results.Table, *report.Summary) {
	var files []*results.File
	summary := new(report.Summary)
	walk.InOrder(found, func(f walk.File, buffer *[]byte) *results.File {
		sheet, err := a.checkFile(f, paths.nameOf(f), options, buffer)
		if err != nil {
			return results.Unread(&checked.File{Path: paths.nameOf(f), Err: err})
		}
		if !f.Named && results.IsTable(sheet.Source.String()) { // an earlier run's
			return nil
		}
		return results.FileOf(sheet, withRallies)
	}, func(file *results.File) {
		if file == nil {
			return
		}
		if file.Err != nil {
			a.complain(fileError(file.Path, file.Err))
		}
		summary.Add(file.File)
		files = append(files, file)
	})
	table := results.New(files, options.Severity)
	summary.Errors, summary.Warnings = table.Count(checker.Error), table.Count(checker.Warning)
	return table, summary
}

func (a *app) layOut(table *results.Table, f *resultsFlags, format string) ([]byte, error) {
	if format != "text" {
		return export.Results(table, f.Sections, export.Format(format))
	}
	var out bytes.Buffer
	report.WriteResults(&out, a.palette() && report.Palette(f.output.isStdout()), table, f.Sections)
	return out.Bytes(), nil
}
