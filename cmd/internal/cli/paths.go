package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/config"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

// pathFlags are shared by the commands that take files and directories.
type pathFlags struct {
	*ruleFlags
	exclude      []string
	forceExclude bool
	stdinName    string
}

func addPathFlags(cmd *cobra.Command) *pathFlags {
	p := &pathFlags{ruleFlags: addRuleFlags(cmd)}
	cmd.Flags().StringArrayVar(&p.exclude, "exclude", nil, "leave out what matches a `pattern`, such as 'drafts/**'; may be repeated")
	cmd.Flags().BoolVar(&p.forceExclude, "force-exclude", false, "leave out what .squashsheet.toml excludes, even if you name it")
	cmd.Flags().StringVar(&p.stdinName, "stdin-filename", "", "the `name` to report for standard input")
	return p
}

const completeFlag, tournamentFlag = "require-complete", "tournament"

func addCompleteFlag(cmd *cobra.Command) {
	cmd.Flags().Bool(completeFlag, false, "make an unfinished game or match an error")
}

// find lists the files under some paths.
func (a *app) find(p *pathFlags, paths []string) (*survey, error) {
	c, err := p.config()
	if err = cmp.Or(err, config.CheckGlobs(p.exclude)); err != nil {
		return nil, err
	}
	if p.flags.Changed(completeFlag) {
		c.Options.RequireComplete, _ = p.flags.GetBool(completeFlag) // it cannot fail for a boolean flag
	}
	if p.flags.Changed(tournamentFlag) {
		c.Tournament, _ = p.flags.GetBool(tournamentFlag)
	}
	byFlag, byConfig := walk.Filter{Globs: p.exclude, Named: true}, walk.Filter{Globs: c.Exclude, Dir: c.Dir, Named: p.forceExclude}
	return &survey{Result: walk.Paths(paths, byFlag, byConfig), app: a, paths: p, options: c.Options, config: c}, nil
}

func (p *pathFlags) nameOf(f walk.File) string {
	if f.Path == walk.Stdin {
		return cmp.Or(p.stdinName, checked.StdinName)
	}
	return f.Path
}

// ifNone returns the error for a run that found no sheet. skipped counts the files that were opened and passed over.
// With --force-exclude it is no error if all were left out, since a tool such as a commit hook has named them.
func (s *survey) ifNone(skipped int) error {
	if s.paths.forceExclude && s.Excluded+skipped > 0 {
		return nil
	}
	return nothingFound(len(s.Others)+skipped, s.Excluded)
}

func nothingFound(passedOver, excluded int) error {
	cause := "no sheet was found to check"
	if passedOver > 0 {
		cause += ", with " + wording.Count(passedOver, "other file") + " passed over"
	}
	if excluded > 0 {
		cause += " (" + wording.Count(excluded, "path") + " excluded)"
	}
	return fmt.Errorf("%s; in a directory, a sheet's name ends in %s or .md", cause, strings.Join(walk.SheetEndings, ", "))
}
