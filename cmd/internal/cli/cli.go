// Package cli is the squashsheet command line, with a file for each command.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/inconshreveable/mousetrap"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	tty "golang.org/x/term"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/cmd/internal/term"
)

// version is stamped in by the linker for a release.
var version string

// A status is an error that only sets the exit status, for a command that has already said what went wrong.
type status int

const (
	statusFaults status = 1 // errors, a refused write or a difference
	statusFailed status = 2 // the job could not be done
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func (s status) orNil() error {
	if s == 0 {
		return nil
	}
	return s
}

// An app is one run of the program.
type app struct {
	in    io.Reader
	out   *bufio.Writer
	errs  io.Writer
	color *choice
}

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

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

func usageError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && errors.Is(err, strconv.ErrSyntax) {
		needed := map[bool]string{true: "true or false", false: "a whole number"}[invalid.GetFlag().Value.Type() == "bool"]
		err = fmt.Errorf("--%s needs %s, not %q", invalid.GetFlag().Name, needed, invalid.GetValue())
	}
	return fmt.Errorf("%s\nRun '%s --help' for examples", safe.Line(err.Error()), cmd.CommandPath())
}

// expanding makes a command expand patterns such as *.txt in its arguments, which must all be files.
func expanding(cmd *cobra.Command) *cobra.Command {
	accept, run := cmd.Args, cmd.RunE
	cmd.Args = func(cmd *cobra.Command, args []string) error { return accept(cmd, walk.Expand(args...)) }
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd, walk.Expand(args...)) }
	return cmd
}

// arguments accepts from least to most arguments, or says what is wanted. If most is negative there is no limit.
func arguments(least, most int, wanted string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return usageError(cmd, fmt.Errorf("%s takes %s", cmd.Name(), wanted))
		}
		return nil
	}
}

func (a *app) palette() report.Palette {
	force := os.Getenv("FORCE_COLOR")
	switch {
	case a.color.value != "auto":
		return a.color.value == "always"
	case os.Getenv("NO_COLOR") != "":
		return false
	case force != "":
		return force != "0" && force != "false"
	}
	return report.Palette(isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb")
}

func isTerminal(f *os.File) bool { return tty.IsTerminal(int(f.Fd())) }

func (a *app) console() *term.Console {
	return term.NewConsole(a.in, a.out, a.palette(), !isTerminal(os.Stdin))
}

// say writes a line of results. Text from a sheet must have been made safe.
func (a *app) say(format string, args ...any) { fmt.Fprintf(a.out, format+"\n", args...) }

// warn writes a line to standard error, after the results so far.
func (a *app) warn(format string, args ...any) {
	a.complain(errors.New(safe.Line(fmt.Sprintf(format, args...))))
}

// complain is warn for an error, which may have several lines.
func (a *app) complain(err error) {
	a.out.Flush()
	fmt.Fprintln(a.errs, "squashsheet:", safe.Lines(err.Error()))
}
