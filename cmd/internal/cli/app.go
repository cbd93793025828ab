package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strconv"

	tty "golang.org/x/term"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/cmd/internal/term"
)

// A status is an error that only sets the exit status, for a command that has already said what went wrong.
type status int

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func (s status) orNil() error {
	if s == 0 {
		return nil
	}
	return s
}

const (
	statusFaults status = 1 // errors, a refused write or a difference
	statusFailed status = 2 // the job could not be done
)

// An app is one run of the program.
type app struct {
	in    io.Reader
	out   *bufio.Writer
	errs  io.Writer
	color *choice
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

// version is stamped in by the linker for a release.
var version string

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
