// Package cli is the squashsheet command line, with a file for each command.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/inconshreveable/mousetrap"

	"github.com/spf13/cobra"
)

// Main runs the command in os.Args, and returns its exit status.
func Main() int {
	a := &app{in: os.Stdin, out: bufio.NewWriterSize(os.Stdout, 32<<10), errs: os.Stderr}
	cobra.MousetrapHelpText = "" // its own notice would stay in the buffer
	if mousetrap.StartedByExplorer() {
		explainDoubleClick(a.in, os.Stdout)
		return int(statusFailed)
	}
	root := a.root()
	root.SetOut(a.out)
	err := root.Execute()
	if err != nil && strings.HasPrefix(err.Error(), "unknown command") {
		const advice = "To check a sheet, run 'squashsheet check FILE'; --help lists the commands"
		err = fmt.Errorf("%s\n%s", strings.TrimSpace(err.Error()), advice)
	}
	if flushErr := a.out.Flush(); flushErr != nil {
		err = fmt.Errorf("cannot write the output: %w", flushErr)
	}
	if s, ok := errors.AsType[status](err); ok {
		return int(s)
	} else if err != nil {
		a.complain(err)
		return int(statusFailed)
	}
	return 0
}

// explainDoubleClick keeps Windows from closing the window until the notice has been read.
func explainDoubleClick(in io.Reader, out io.Writer) {
	fmt.Fprint(out, `This program is run from a terminal, as in: squashsheet check game.txt

To do without one, open squashsheet.html in your browser. It came in the same
folder, and it checks sheets, scores matches and sets drills.

Press Enter to close this window.
`)
	fmt.Fscanln(in)
}

// Command returns the command tree, from which completions and man pages are made.
func Command() *cobra.Command { return new(app).root() }

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "squashsheet",
		Short: "Check, fix and keep squash score sheets",
		Long: `squashsheet checks squash score sheets against the rules, and says where each
slip is and what was due. It reads typed logs, grids, spreadsheets and Squore
files, for hardball doubles, softball doubles and singles.

Exit status: 0 no errors; 1 errors, a refused mark or a difference; 2 the job
could not be done.`,
		Example: `  squashsheet check game.txt      find the slips in a sheet
  squashsheet fix game.txt        see what can be fixed for certain
  squashsheet results sheets/     make the table of a tournament
  squashsheet new -o match.xlsx   get a blank sheet to type into
  squashsheet score match.txt     score a match as it is played
  squashsheet drill               practise marking`,
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("squashsheet {{.Version}}\n")
	root.SetFlagErrorFunc(usageError)
	a.color = addChoice(root, root.PersistentFlags(), "color", "when to use colour", "auto", "always", "never")
	cobra.EnableCommandSorting = false
	root.AddCommand(
		a.checkCommand(), a.fixCommand(), a.resultsCommand(), a.explainCommand(), a.proposeCommand(), a.scoreCommand(),
		expanding(a.showCommand()), expanding(a.convertCommand()), a.newCommand(), expanding(a.compareCommand()),
		a.drillCommand(), a.schemaCommand(),
	)
	return root
}
