package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/config"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
)

const stdinName = "<stdin>"

// read appends a file, or standard input, to buffer.
func (a *app) read(f walk.File, buffer []byte) ([]byte, error) {
	switch {
	case f.Err != nil:
		return buffer, f.Err
	case f.Path == walk.Stdin:
		return load.Read(a.in, buffer)
	case f.Ordinary:
		return load.ReadOrdinary(f.Path, buffer)
	}
	return load.ReadFile(f.Path, buffer)
}

// A replay is one sheet, read to its end.
type replay struct {
	sheet  *grammar.Sheet
	scorer *checker.Scorer
	file   *report.File
}

func (a *app) replay(path string, options checker.Options) (*replay, error) {
	data, err := a.read(walk.File{Path: path}, nil)
	if path == walk.Stdin {
		path = stdinName
	}
	var r *replay
	if err == nil {
		r, err = replayData(path, data, options)
	}
	if err != nil {
		return nil, fileError(path, err)
	}
	return r, nil
}

func replayData(path string, data []byte, options checker.Options) (*replay, error) {
	sheet, err := load.Parse(path, data)
	if err != nil {
		return nil, err
	}
	scorer, checked, err := checker.Replay(sheet, options)
	if err != nil {
		return nil, err
	}
	return &replay{sheet, scorer, report.NewFile(path, sheet, checked)}, nil
}

func fileError(path string, err error) error {
	return fmt.Errorf("%s: %s", safe.Path(path), safe.Line(err.Error()))
}

// firstError returns the first finding that is an error, or nil.
func (r *replay) firstError() *report.Finding {
	for i := range r.file.Findings {
		if f := &r.file.Findings[i]; f.Severity == checker.Error {
			return f
		}
	}
	return nil
}

// replayGame is replay under the rule flags, and refuses a file in which
// nothing was played.
func (a *app) replayGame(path string, rules *ruleFlags) (*replay, error) {
	options, err := rules.options()
	if err != nil {
		return nil, err
	}
	r, err := a.replay(path, options)
	if err != nil {
		return nil, err
	}
	if f := r.firstError(); f != nil && len(r.file.Games) == 0 {
		return nil, fileError(r.file.Path, errors.New(f.Message))
	}
	return r, nil
}

// requireClean refuses a sheet with errors, and says what cannot be done with it.
func (r *replay) requireClean(consequence string) error {
	f := r.firstError()
	if f == nil {
		return nil
	}
	return fmt.Errorf("%s: %s\nThe sheet has %s, so %s. 'squashsheet check' shows what is wrong, and 'squashsheet fix' mends what is certain",
		safe.Line(report.Place(safe.Path(r.file.Path), f.Start)), report.Palette(false).Heading(&f.Finding), report.Count(r.file.Errors, "error"), consequence)
}

// requireNextLine refuses a sheet whose next line cannot be judged. One that
// has a header and no game yet is ready for its first.
func (r *replay) requireNextLine(consequence string) error {
	hasHeader := slices.ContainsFunc(r.sheet.Statements, func(s grammar.Statement) bool { _, isNote := s.(*grammar.Note); return !isNote })
	if f := r.firstError(); f != nil && f.Code == checker.NoSheet && r.file.Errors == 1 && hasHeader {
		return nil
	}
	return r.requireClean(consequence)
}

// pathFlags are shared by the commands that take files and directories.
type pathFlags struct {
	*ruleFlags
	exclude   []string
	stdinName string
}

func addPathFlags(cmd *cobra.Command) *pathFlags {
	p := &pathFlags{ruleFlags: addRuleFlags(cmd)}
	cmd.Flags().StringArrayVar(&p.exclude, "exclude", nil, "leave out the paths that match a `glob`; may be repeated")
	cmd.Flags().StringVar(&p.stdinName, "stdin-filename", "", "the `name` to report for standard input")
	return p
}

func (p *pathFlags) find(paths []string) (walk.Result, checker.Options, error) {
	c, err := p.config()
	if err = cmp.Or(err, config.CheckGlobs(p.exclude)); err != nil {
		return walk.Result{}, c.Options, err
	}
	return walk.Paths(paths, walk.Filter{Globs: p.exclude, Named: true}, walk.Filter{Globs: c.Exclude, Dir: c.Dir}), c.Options, nil
}

func (p *pathFlags) nameOf(f walk.File) string {
	if f.Path == walk.Stdin {
		return cmp.Or(p.stdinName, stdinName)
	}
	return f.Path
}

func nothingFound(found walk.Result) error {
	return fmt.Errorf("no sheet was found to check: %s passed over, %s excluded. In a directory, sheets end in .txt, .csv, .tsv, .xlsx or .sb",
		report.Count(found.PassedOver, "other file"), report.Count(found.Excluded, "path"))
}
