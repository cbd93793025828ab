package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Find the slips in sheets",
		Long: `Check follows each sheet rally by rally, and says where it breaks the rules.
A PATH is a file, a directory, or - for standard input. In a directory it takes
text, CSV, Markdown, workbooks, Word documents and Squore's files. One that may
be a sheet but cannot be read, such as an .xls, fails the run.

The rule flags and the nearest .squashsheet.toml give defaults, which a sheet's
own header overrides.

Exit status: 0 no errors; 1 errors; 2 a file could not be checked, or there was
no game at all.`,
		Example: `  squashsheet check game.txt
  squashsheet check --rules singles final.csv
  squashsheet check --require-complete --exclude 'drafts/**' sheets/
  squashsheet check --watch --tournament sheets/
  squashsheet check --tournament --format github sheets/`,
		Args: arguments(1, -1, "the files or directories to check, or - for standard input"),
	}
	format := addChoice(cmd, cmd.Flags(), "format", "output", report.Formats...)
	paths := addPathFlags(cmd)
	var settings report.Settings
	cmd.Flags().BoolVar(&settings.Strict, "strict", false, "fail on warnings too")
	addCompleteFlag(cmd)
	cmd.Flags().Bool(tournamentFlag, false, "also compare the sheets with one another and with the draw")
	watch := cmd.Flags().Bool("watch", false, "check again whenever a sheet is saved, until Ctrl-C")
	cmd.Flags().BoolVarP(&settings.Verbose, "verbose", "v", false, "print a line for every file: players, scores, verdict")
	cmd.Flags().BoolVarP(&settings.Quiet, "quiet", "q", false, "print only the findings that fail the check")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if settings.Verbose && settings.Quiet {
			return usageError(cmd, errors.New("choose --verbose or --quiet, not both"))
		}
		settings.Palette, settings.Version = a.palette(), cmd.Root().Version
		find := func() (*survey, error) { return a.find(paths, args) }
		newFormat := func() report.Format { return report.New(format.value, a.out, settings) }
		if *watch {
			return a.watch(args, find, newFormat)
		}
		found, err := find()
		if err != nil {
			return err
		}
		return a.check(found, newFormat(), settings.Strict)
	}
	return cmd
}

func (a *app) check(found *survey, format report.Format, strict bool) error {
	run := newRun(found, format)
	if found.config.Tournament {
		run.addTable(found.tabulate(false))
	} else {
		walk.InOrder(found.Files, func(f walk.File, buffer *[]byte) *checked.File {
			file, _ := found.check(f, buffer)
			return file
		}, run.add)
	}
	return run.end(strict)
}

// A run is a report that is being written.
type run struct {
	*survey
	format  report.Format
	summary report.Summary
}

func newRun(found *survey, format report.Format) *run {
	return &run{found, format, report.Summary{PassedOver: len(found.Others), Excluded: found.Excluded}}
}

func (r *run) add(file *checked.File) {
	if file.Err != nil {
		r.app.complain(fileError(file.Path, file.Err))
	}
	if file.PassedOver == "" {
		r.format.File(file)
	}
	r.summary.Add(file)
}

func (r *run) addTable(table *results.Table) {
	r.summary.HasPlay = table.HasPairings()
	for _, file := range table.Files {
		r.add(file)
	}
}

func (r *run) end(strict bool) error {
	switch err := r.format.End(&r.summary); {
	case err != nil:
		return err
	case r.summary.Files == 0:
		return r.ifNone(len(r.summary.Skipped))
	}
	return statusOfRun(&r.summary, strict)
}

// statusOfRun returns the exit status for a run's findings, as an error.
func statusOfRun(summary *report.Summary, strict bool) error {
	switch {
	case summary.Unchecked > 0:
		return statusFailed
	case !summary.HasPlay:
		return errors.New("no game was checked")
	case summary.HasFaults(strict):
		return statusFaults
	}
	return nil
}
