package cli

import (
	"bytes"
	"cmp"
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
	"github.com/squashsheet/squashsheet/grammar"
)

func (a *app) fixCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fix PATH...",
		Short: "Show or make the fixes that are certain",
		Long: `Fix shows each line before (-) and after (+) a fix that is certain: nothing else
would explain the slip. With --write it changes those lines and no others. With
-o it writes a fixed copy of one file, which is the only way to fix a workbook.

A game is fixed only if all its errors can be. Fix never adds or removes a rally,
respells a name, or changes a stated score, a header line or a Squore file. It
says what it left and why.

Exit status: 0 the files have no errors as they now stand; 1 they have; 2 a file
could not be read or written.`,
		Example: `  squashsheet fix game.txt
  squashsheet fix --write sheets/
  squashsheet fix desk.xlsx -o fixed.xlsx`,
		Args: arguments(1, -1, "the files or directories to fix"),
	}
	paths := addPathFlags(cmd)
	how := fixFlags{copy: addDestination(cmd)}
	cmd.Flags().Lookup("output").Usage = "write a fixed copy to this `file`"
	cmd.Flags().BoolVarP(&how.inPlace, "write", "w", false, "make the fixes in the file itself")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if how.inPlace && slices.Contains(args, walk.Stdin) {
			return usageError(cmd, errors.New("--write needs a file; standard input cannot be changed in place"))
		}
		found, err := a.find(paths, args)
		if err != nil {
			return err
		}
		if len(found.Files) == 0 {
			return found.ifNone(0)
		}
		if err := how.validate(found.Files); err != nil {
			return usageError(cmd, err)
		}
		return a.fixAll(found, how)
	}
	return cmd
}

// fixFlags say where the repairs go. With neither they are only shown.
type fixFlags struct {
	inPlace bool
	copy    *destination
}

func (f fixFlags) validate(found []walk.File) error {
	switch {
	case f.copy.path == "":
		return nil
	case f.inPlace:
		return errors.New("choose --write or -o, not both")
	case f.copy.isStdout():
		return errors.New("-o takes the name of a file")
	case len(found) > 1 || !found[0].Named:
		return errors.New("-o goes with one file")
	}
	return cmp.Or(f.copy.keepsKindOf(found[0].Path), f.copy.spare(found...))
}

// fixAll repairs each file, or shows what it would do, and ends with a count of the repairs and of what is left.
func (a *app) fixAll(found *survey, how fixFlags) error {
	var worst status
	write, advice := how.inPlace || how.copy.path != "", "--write"
	repairs, left, games := 0, 0, 0
	for _, f := range found.Files {
		name := found.paths.nameOf(f)
		if f.Ordinary && !found.isAlone(f) && how.copy.path == "" {
			switch file, _ := found.check(f, new([]byte)); {
			case file.PassedOver != "":
				a.say("%s", report.PassedOver(file))
				continue
			case file.Err == nil && file.Findings == nil:
				games++
				continue
			}
		}
		result, err := a.fixFile(f, name, found.options, how)
		if err != nil {
			err = fileError(name, err)
		} else if how.copy.path != "" {
			err = how.copy.create(result.After.Data)
		}
		if err != nil {
			a.complain(err)
			worst = statusFailed
			continue
		}
		onDisk := result.After
		name = cmp.Or(how.copy.path, name)
		if result.Cells != nil {
			advice = "-o and a name for the fixed workbook"
		}
		if !write {
			onDisk = result.Before
			a.showDiff(name, result)
		} else if result.Repairs > 0 {
			a.say("%s: made %s", safe.Path(name), wording.Count(result.Repairs, "fix"))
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
		a.say("Nothing to fix.")
	case repairs == 0:
		a.say("Nothing can be fixed for certain; left %s.", wording.Count(left, "finding"))
	case write:
		a.say("Made %s; left %s.", wording.Count(repairs, "fix"), wording.Count(left, "finding"))
	case left == 0:
		a.say("Would make %s. Add %s to go ahead.", wording.Count(repairs, "fix"), advice)
	default:
		a.say("Would make %s and leave %s. Add %s to go ahead.", wording.Count(repairs, "fix"), wording.Count(left, "finding"), advice)
	}
	return worst.orNil()
}

// fixFile repairs one file, and with --write replaces it unless it has changed in the meantime.
func (a *app) fixFile(f walk.File, name string, options checker.Options, how fixFlags) (*fix.Result, error) {
	data, err := a.read(f, nil)
	if err != nil {
		return nil, err
	}
	if !how.inPlace {
		return fix.Sheet(name, data, options)
	}
	result, err := fix.InPlace(name, data, options)
	if err != nil || result.Repairs == 0 {
		return result, err
	}
	if !f.Ordinary { // a second read of a pipe would wait for ever
		return nil, errors.New("a pipe cannot be changed in place; use -o for a fixed copy")
	}
	if now, err := files.ReadFile(f.Path, nil); err != nil || !bytes.Equal(now, data) {
		return nil, errors.New("the file changed while it was being fixed, so it was left alone; run fix again")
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
	for _, c := range result.Cells {
		a.say("%s: %s", report.Place(name, grammar.Position{Cell: c.Place}), safe.Line(fmt.Sprintf("%q becomes %q", c.Old, c.New)))
	}
	if result.Repairs == 0 || result.Cells != nil {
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
