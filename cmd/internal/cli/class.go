package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

// printGrade writes a sheet's mark, and under it the slips and the rules that they broke.
func (a *app) printGrade(g *compare.Grade) {
	palette, result := a.palette(), fmt.Sprintf("%d of %d", g.Mark, g.OutOf)
	if g.Slips == nil {
		a.say("%s: %s", safe.Path(g.Path), palette.Good(result))
		return
	}
	a.say("%s: %s", safe.Path(g.Path), palette.Bad(result))
	for _, slip := range g.Slips {
		message := slip.Message
		if slip.Rally > 0 {
			message = fmt.Sprintf("game %d, rally %d: %s", slip.Game, slip.Rally, message)
		}
		if slip.Exercise > 0 {
			a.say("  %d. %s", slip.Exercise, safe.Line(message))
			continue
		}
		a.say("  %s: %s: %s", report.Place(g.Path, slip.At), drill.WordsFor(slip.Code), safe.Line(message))
	}
	if isWorksheet := g.Slips[0].Exercise > 0; isWorksheet {
		return // each of its slips gives its own rule
	}
	for _, rule := range g.Rules() {
		a.say("  broke %s", wording.Rule(checker.Rule(rule)))
	}
}

func (a *app) printClass(class *compare.Class, format string) error {
	switch format {
	case "json":
		return wire.WriteMarks(a.out, class, practice(class))
	case "csv":
		data, err := safe.CSV(class.Records())
		a.out.Write(data)
		return err
	}
	const mostShown = 3
	if weaknesses := class.Weaknesses(); weaknesses != nil {
		a.say("\n%s", a.palette().Strong("Most often wrong"))
		for _, w := range weaknesses[:min(len(weaknesses), mostShown)] {
			often := wording.Count(w.Times, "time")
			if len(class.Grades) > 1 {
				often += fmt.Sprintf(", on %d of %d sheets", w.Sheets, len(class.Grades))
			}
			a.say("  %s: %s", drill.WordsFor(w.Code), often)
		}
	}
	if command := practice(class); command != "" {
		a.say("To practise: %s", command)
	}
	return nil
}

// practice returns the command of a drill on the class's worst weakness that has one, or "".
func practice(class *compare.Class) string {
	rules := checker.Rules{Set: class.Rules.Set, Scoring: class.Rules.Scoring}
	for _, w := range class.Weaknesses() {
		if _, err := drill.New(drill.Options{Kinds: drill.Mixed, Level: 1, Focus: w.Code, Rules: rules}); err != nil {
			continue
		}
		command := "squashsheet drill --focus " + string(w.Code)
		if rules.Set != checker.Hardball {
			command += " --rules " + string(rules.Set)
		}
		if rules.Scoring != "" {
			command += " --scoring " + string(rules.Scoring)
		}
		return command
	}
	return ""
}

var errNotRead = errors.New("a file of this kind cannot be read, so it was not marked; mark it by hand, or have it typed as text")

// handIns lists the files to mark, less the key and any README. Those of a kind that cannot be read have an error.
func (a *app) handIns(paths []string, key string) ([]walk.File, error) {
	found := walk.Paths(paths)
	for _, path := range found.Others {
		found.Files = append(found.Files, walk.File{Path: path, Err: errNotRead})
	}
	if len(found.Files) == 0 {
		return nil, nothingFound(0, 0)
	}
	isAlone := len(found.Files) == 1
	return slices.DeleteFunc(found.Files, func(f walk.File) bool {
		switch {
		case f.Named:
			return false
		case f.IsReadme():
			a.warn("%s: passed over, since it is a README", f.Path)
			return true
		}
		return !isAlone && filepath.Clean(f.Path) == filepath.Clean(key)
	}), nil
}

// markClass marks each file, and ends with the mark book.
func (a *app) markClass(class *compare.Class, files []walk.File, format string, mark func(walk.File) compare.Grade) error {
	var worst status
	for _, f := range files {
		g := mark(f)
		class.Grades = append(class.Grades, g)
		switch {
		case g.Err != nil:
			a.complain(g.Err)
			worst = statusFailed
		case g.Slips != nil:
			worst = max(worst, statusFaults)
		}
		if g.Err == nil && format == "text" {
			a.printGrade(&g)
		}
	}
	return cmp.Or(a.printClass(class, format), worst.orNil())
}
