package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

func (a *app) newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "new",
		Short: "Make blank sheets to print or to type into",
		Long: `New writes a blank match: a header, and a grid for each game. Games that are
left blank do not count. The form is a text grid, unless --to or the name given
to -o says otherwise, or the scoring needs a vertical sheet. As html it is a page
to print, on A4 or Letter.

With --from it makes a sheet for each pairing of a draw that has no result, with
the names, event, round and court filled in. Give -o a directory to get a file
for each, or the name of one file to get them all in it.`,
		Example: `  squashsheet new -a "Alvin, Anne" -b "Beth, Bob" -o final.txt
  squashsheet new --rules singles --best-of 3 --to vertical -o blank.xlsx
  squashsheet new --from draw.txt --to html -o print.html
  squashsheet new --from draw.txt --to xlsx -o sheets`,
		Args: arguments(0, 0, "no arguments; name the file with -o"),
	}
	output, teams, rules := addOutputFlags(cmd, "html"), addTeamFlags(cmd), addRuleFlags(cmd)
	draw := cmd.Flags().String("from", "", "make a sheet for each pairing in this `draw`")
	cmd.MarkFlagsMutuallyExclusive("from", "team-a")
	cmd.MarkFlagsMutuallyExclusive("from", "team-b")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		isMany := *draw != "" && output.isDirectory()
		form, err := output.form(cmd, false)
		if err != nil {
			return err
		}
		matches, err := a.matchesToCome(*draw, teams, rules)
		if err = cmp.Or(err, output.spare(walk.File{Path: *draw, Named: true})); err != nil {
			return err
		}
		if isMany {
			return a.writeEachBlank(matches, form, output.destination)
		}
		data, err := blanks(matches, form)
		if err != nil {
			return err
		}
		return a.deliverSheet(output, form, data)
	}
	return cmd
}

// matchesToCome returns the pairings of a draw, or with no draw the one match that the flags describe.
func (a *app) matchesToCome(draw string, teams *teamFlags, rules *ruleFlags) ([]checked.Match, error) {
	options, err := rules.options()
	if err != nil {
		return nil, err
	}
	if draw == "" {
		scorer, err := teams.newScorer(options.Rules)
		if err != nil {
			return nil, err
		}
		return []checked.Match{{Match: scorer.Match()}}, nil
	}
	sheet, err := a.open(draw, options)
	if err != nil {
		return nil, err
	}
	pairings := slices.DeleteFunc(slices.Clone(sheet.Matches), func(m checked.Match) bool { return !m.IsPairing() })
	if len(pairings) == 0 {
		const message = `there is no pairing without a result; write each on a line, as in "Hale/Roy v Lee/Park"`
		return nil, fileError(sheet.Path, errors.New(message))
	}
	return pairings, requireClean(sheet.Path, sheet.Findings, "no sheet was made")
}

func blanks(matches []checked.Match, form convert.Form) ([]byte, error) {
	if form.File != htmlFile {
		return convert.Blanks(matches, form)
	}
	var html bytes.Buffer
	err := page.Blanks(&html, matches, form.Layout == convert.Vertical)
	return html.Bytes(), err
}

// writeEachBlank writes a file for each match. It leaves alone one that is there already, since that may have been filled in.
func (a *app) writeEachBlank(matches []checked.Match, form convert.Form, dir *destination) error {
	if err := os.MkdirAll(dir.path, 0o777); err != nil {
		return fileError(dir.path, files.Plain(err))
	}
	taken := map[string]int{}
	for i := range matches {
		name := wording.FileName(&matches[i].Match, matches[i].Details.Event, matches[i].Details.Round)
		key := strings.ToLower(name)
		taken[key]++
		if taken[key] > 1 {
			name += fmt.Sprintf(" (%d)", taken[key])
		}
		file := destination{path: filepath.Join(dir.path, name+"."+cmp.Or(string(form.File), "txt"))}
		if _, err := os.Lstat(file.path); err == nil {
			a.say("%s: there already, and left as it is", safe.Path(file.path))
			continue
		}
		data, err := blanks(matches[i:i+1], form)
		if err == nil {
			err = file.create(data)
		}
		if err != nil {
			return err
		}
		a.say("%s", safe.Path(file.path))
	}
	return nil
}
