package cli

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/files"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

func (a *app) fixCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fix PATH...",
		Short: "Show or make the repairs that are certain",
		Long: `Fix shows, as a diff, the repairs on which every cheapest reading of a game
agrees. With --write it makes them in place, and changes nothing else.

It never adds or removes a rally, respells a name, or changes a stated score,
a header line, a workbook or a Squore file. It leaves alone a game with more
than three findings, and says what it left and why.

Exit status: 0 the files have no errors as they now stand; 1 they have; 2 a file
could not be read or written.`,
		Example: `  squashsheet fix game.txt
  squashsheet fix --write sheets/`,
		Args: arguments(1, -1, "the files or directories to repair"),
	}
	paths := addPathFlags(cmd)
	write := cmd.Flags().BoolP("write", "w", false, "make the repairs in place")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *write && slices.Contains(args, walk.Stdin) {
			return usageError(cmd, errors.New("--write needs a file; standard input cannot be changed in place"))
		}
		found, options, err := paths.find(args)
		if err != nil {
			return err
		}
		if len(found.Files) == 0 {
			return nothingFound(found)
		}
		return a.fixAll(found.Files, paths, options, *write)
	}
	return cmd
}

func (a *app) fixAll(found []walk.File, paths *pathFlags, options checker.Options, write bool) error {
	var worst status
	repairs, left, games := 0, 0, 0
	for _, f := range found {
		name := paths.nameOf(f)
		result, err := a.fixFile(f, name, options, write)
		if err != nil {
			a.complain(fileError(name, err))
			worst = statusFailed
			continue
		}
		onDisk := result.After
		if !write {
			onDisk = result.Before
			a.showDiff(name, result)
		} else if result.Repairs > 0 {
			a.say("%s: made %s", safe.Path(name), wording.Count(result.Repairs, "repair"))
		}
		if onDisk.Findings.Errors() > 0 {
			worst = max(worst, statusFaults)
		}
		repairs += result.Repairs
		left += a.showLeft(name, result, onDisk)
		if !onDisk.Findings.Has(checker.NoSheet) {
			games++
		}
	}
	switch {
	case games == 0:
		worst = statusFailed
	case repairs+left == 0:
		a.say("Nothing to repair.")
	case write || repairs == 0:
		a.say("Made %s; left %s.", wording.Count(repairs, "repair"), wording.Count(left, "finding"))
	default:
		a.say("Would make %s and leave %s. Add --write to go ahead.", wording.Count(repairs, "repair"), wording.Count(left, "finding"))
	}
	return worst.orNil()
}

func (a *app) fixFile(f walk.File, name string, options checker.Options, write bool) (*fix.Result, error) {
	data, err := a.read(f, nil)
	if err != nil {
		return nil, err
	}
	result, err := fix.Sheet(name, data, options)
	if err != nil || !write || result.Repairs == 0 {
		return result, err
	}
	if now, err := files.ReadFile(f.Path, nil); err != nil || !bytes.Equal(now, data) {
		return nil, errors.New("the file changed while it was being repaired, so it was left alone")
	}
	if err := files.Replace(f.Path, result.After.Data); err != nil {
		return nil, fmt.Errorf("the file was left as it was: %w", err)
	}
	return result, nil
}

func (a *app) showDiff(name string, result *fix.Result) {
	text := func(v fix.Version) string {
		if v.Source.LineEnd() == "\r" {
			return strings.ReplaceAll(v.Source.String(), "\r", "\n")
		}
		return v.Source.String()
	}
	if result.Repairs == 0 {
		return
	}
	palette := a.palette()
	paint := map[byte]func(string) string{'-': palette.Bad, '+': palette.Good, '@': palette.Faint}
	diff := udiff.Unified(safe.Path(name), safe.Path(name), text(result.Before), text(result.After))
	for line := range strings.Lines(safe.Lines(diff)) {
		line = strings.TrimSuffix(line, "\n")
		if line != "" && paint[line[0]] != nil {
			line = paint[line[0]](line)
		}
		a.say("%s", line)
	}
}

// showLeft lists the findings that remain, at their places in the file as it
// is on disk, and returns how many there are.
func (a *app) showLeft(name string, result *fix.Result, onDisk fix.Version) int {
	left := result.After.Findings.Slips()
	placed := map[int]checked.Findings{} // by match
	for _, f := range onDisk.Findings {
		placed[f.Match] = append(placed[f.Match], f)
	}
	for _, f := range left {
		why := result.WhyLeft(f)
		isSame := func(p *checked.Finding) bool { return p.Game == f.Game && p.Message == f.Message }
		if i := slices.IndexFunc(placed[f.Match], isSame); i >= 0 {
			f = placed[f.Match][i]
			placed[f.Match] = slices.Delete(placed[f.Match], i, i+1)
		}
		report.WriteFinding(a.out, a.palette(), name, f, append(report.InMatch(onDisk.File, f), "left alone: "+why)...)
	}
	return len(left)
}
