package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/host/walk"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

// printGrade lists a sheet's slips under its mark.
func (a *app) printGrade(g *compare.Grade) {
	palette, result := a.palette(), fmt.Sprintf("%d of %d", g.Mark, g.OutOf)
	if g.Slips == nil {
		a.say("%s: %s", safe.Path(g.Path), palette.Good(result))
		return
	}
	if rules := g.Rules(); rules != nil {
		result += "; broke " + strings.Join(rules, ", ")
	}
	a.say("%s: %s", safe.Path(g.Path), palette.Bad(result))
	for _, slip := range g.Slips {
		message := slip.Message
		if slip.Rally > 0 {
			message = fmt.Sprintf("game %d, rally %d: %s", slip.Game, slip.Rally, message)
		}
		a.say("  %s: %s: %s", report.Place(g.Path, slip.At), drill.WordsFor(slip.Code), safe.Line(message))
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
			sheets := wording.Count(len(class.Grades), "sheet")
			a.say("  %s: %s, on %d of %s", drill.WordsFor(w.Code), wording.Count(w.Times, "time"), w.Sheets, sheets)
		}
	}
	if command := practice(class); command != "" {
		a.say("To practise: %s", command)
	}
	return nil
}

// practice returns the command of a drill on the class's worst weakness that has one, or "".
func practice(class *compare.Class) string {
	rules := checker.Rules{Set: class.Key.Rules.Set, Scoring: class.Key.Rules.Scoring}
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

// gradeAll marks a class.
func (a *app) gradeAll(key *checked.Replay, files []walk.File, only *matchFlag, format string) error {
	var worst status
	class := &compare.Class{Key: key}
	for _, f := range files {
		g := compare.Grade{Path: f.Path}
		if sheet, err := a.openLike(key, f.Path, only); err != nil {
			g.Err = err
		} else if g = compare.Sheet(key, sheet); g.Err != nil {
			g.Err = fileError(f.Path, g.Err)
		}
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
