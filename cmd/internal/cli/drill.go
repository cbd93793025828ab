package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
)

const mostExercises = 10_000

type drillFlags struct {
	*ruleFlags
	kind, form, format   *choice
	count, level         int
	focus, from, answers string
	seed                 uint64
	key, learn           bool
	match                *matchFlag
}

func (a *app) drillCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drill",
		Short: "Practise marking, or print a worksheet",
		Long: `Drill sets exercises from games that it makes up. The kinds are:

  write   given the sheet and who won the rally, write its marks
  next    say who serves next, from which box, in which column
  call    given the sheet and who won the rally, make the call
  spot    find the one slip in a sheet; about one in five has none
  mark    given a list of rallies, write the whole sheet

The default mixes the first four. Level 1 has short games and the basics, level 2
longer ones, and level 3 what scorers most often get wrong. What you miss comes
back at the end. The same seed and flags give the same drill on any machine,
with the same version of this program.

New to the sheet? Start with --learn.

With a worksheet's seed and flags, --answers marks a file of numbered answers, or
a directory of them, and exits as compare does.`,
		Example: `  squashsheet drill --learn
  squashsheet drill
  squashsheet drill --level 3 --kind call --count 20
  squashsheet drill --focus bad-x
  squashsheet drill --seed 7 --format html > worksheet.html
  squashsheet drill --seed 7 --format html --key > answers.html
  squashsheet drill --seed 7 --answers hand-ins/`,
		Args: arguments(0, 0, "no file name; to practise on a real match, use --from FILE"),
	}
	flags := cmd.Flags()
	f := &drillFlags{
		kind:   addChoice(cmd, flags, "kind", "the exercise", "", "write", "next", "call", "spot", "mark"),
		form:   addChoice(cmd, flags, "form", "how sheets are shown", "grid", "log"),
		format: addChoice(cmd, flags, "format", "output", "text", "html", "json", "csv"),
	}
	flags.IntVar(&f.count, "count", 10, "the `number` of exercises")
	flags.IntVar(&f.level, "level", 1, "the `level`: 1, 2 or 3")
	flags.StringVar(&f.focus, "focus", "", "practise one kind of slip, by its `code`")
	flags.StringVar(&f.from, "from", "", "take the positions from a real match in this `file`")
	flags.Uint64Var(&f.seed, "seed", 0, "repeat the drill with this `number` (default: a new one)")
	flags.BoolVar(&f.key, "key", false, "with --seed, print the answers")
	flags.BoolVar(&f.learn, "learn", false, "take a short lesson in marking the sheet")
	flags.StringVar(&f.answers, "answers", "", "with --seed, mark the worksheet's answers in this `path`")
	f.match, f.ruleFlags = addMatchFlag(cmd), addRuleFlags(cmd).withCalls()

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := f.validate(); err != nil {
			return usageError(cmd, err)
		}
		if f.learn {
			return a.console().Learn()
		}
		d, err := a.newDrill(f)
		if err != nil {
			return err
		}
		if f.format.value != "text" || f.key || f.answers != "" {
			return a.onPaper(d, f)
		}
		if err := a.console().Drill(d); err != nil {
			return err
		}
		a.say("To repeat this drill: %s", safe.Line(d.Command()))
		return nil
	}
	return cmd
}

func (f *drillFlags) validate() error {
	f.focus = strings.ToLower(f.focus)
	switch {
	case f.count < 1 || f.count > mostExercises:
		return fmt.Errorf("--count is from 1 to %d", mostExercises)
	case f.level < 1 || f.level > 3:
		return errors.New("--level is 1, 2 or 3")
	case f.focus != "" && !slices.Contains(checker.Codes(), checker.Code(f.focus)):
		return fmt.Errorf("--focus takes a finding's code, and %q is not one; 'squashsheet explain' lists them", f.focus)
	case *f.match != 0 && f.from == "":
		return errors.New("--match goes with --from")
	case f.learn && f.hasOtherFlags():
		return errors.New("--learn is one lesson, in hardball doubles, and takes no other flags")
	case f.key && (f.answers != "" || f.format.value == "json"):
		return errors.New("--key prints the answers as text or html")
	case f.answers == "" && f.format.value == "csv":
		return errors.New("--format csv needs --answers; for a worksheet use --format html")
	case f.answers != "" && f.format.value == "html":
		return errors.New("--answers gives its marks as text, csv or json; --format html is for a worksheet")
	case (f.key || f.answers != "") && !f.flags.Changed("seed"):
		return errors.New("--key and --answers need the worksheet's --seed and other flags, which are printed at its top")
	}
	return nil
}

// hasOtherFlags reports whether any flag was given besides --learn and --color.
func (f *drillFlags) hasOtherFlags() bool {
	others := f.flags.NFlag() - 1
	if f.flags.Changed("color") {
		others--
	}
	return others > 0
}

func (a *app) newDrill(f *drillFlags) (*drill.Drill, error) {
	if !f.flags.Changed("seed") {
		f.seed = drill.NewSeed()
	}
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	o := drill.Options{
		Kinds: drill.Mixed,
		Level: f.level, Focus: checker.Code(f.focus), Rules: options.Rules, Seed: f.seed,
		Count: f.count, FromPath: f.from, FromMatch: int(*f.match),
	}
	if f.form.value == "log" {
		o.Layout = convert.Log
	}
	if f.kind.value != "" {
		o.Kinds = []drill.Kind{drill.Kind(f.kind.value)}
	}
	if f.from != "" {
		o.From, err = a.realMatch(f)
	}
	if err != nil {
		return nil, err
	}
	return drill.New(o)
}

func (a *app) realMatch(f *drillFlags) (*checker.Scorer, error) {
	sheet, err := a.openGames(f.from, f.ruleFlags)
	if err != nil {
		return nil, err
	}
	r, err := f.match.replay(sheet)
	if err != nil {
		return nil, err
	}
	if r.IsResult {
		return nil, fileError(r.Path, drill.ErrNoRallies)
	}
	return r.Scorer, requireClean(r.Path, r.Findings, "no exercise can be set from it")
}

// onPaper prints a worksheet or its key, or marks its answers.
func (a *app) onPaper(d *drill.Drill, f *drillFlags) error {
	exercises, err := d.Exercises()
	switch {
	case err != nil:
		return err
	case f.answers != "":
		return a.markPapers(d, exercises, f)
	case f.format.value == "html":
		return page.Worksheet(a.out, d, exercises, f.key, currentVersion())
	case f.key:
		_, err := a.out.WriteString(safe.Lines(drill.Key(exercises)))
		return err
	}
	return safe.WriteJSON(a.out, struct {
		Seed      uint64            `json:"seed"`
		Exercises []*drill.Exercise `json:"exercises"`
	}{d.Seed, exercises}, "  ")
}

func (a *app) markPapers(d *drill.Drill, exercises []*drill.Exercise, f *drillFlags) error {
	files, err := a.handIns([]string{f.answers}, "")
	if err != nil {
		return err
	}
	return a.markClass(&compare.Class{Key: d.Command(), Rules: d.Rules}, files, f.format.value, func(file walk.File) compare.Grade {
		data, err := a.read(file, nil)
		g := compare.Grade{Path: file.Path, Err: err}
		if err == nil {
			g = drill.MarkPaper(file.Path, data, exercises)
		}
		if g.Err != nil {
			g.Err = fileError(file.Path, g.Err)
		}
		return g
	})
}
