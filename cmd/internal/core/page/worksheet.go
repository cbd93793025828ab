package page

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

type worksheet struct {
	Title, Subtitle, Faults, Command string
	Key                              bool
	Exercises                        []exercise
}

type exercise struct {
	*drill.Exercise
	Number   int
	Lines    []string // of a sheet that is shown as text
	Numbered bool
	Bands    []band
	Ruled    bool // it needs a line to answer on
}

// Worksheet writes exercises to print, or with key their answers. It gives the program's
// version, since another version may make other exercises from the same seed.
func Worksheet(w io.Writer, d *drill.Drill, exercises []*drill.Exercise, key bool, version string) error {
	p := worksheet{Title: "Score sheet exercises", Key: key, Command: d.Command() + " --answers FILE"}
	rules := wording.Rules(&checker.Match{Rules: d.Rules})
	p.Subtitle = fmt.Sprintf("%s. Level %d, seed %d, squashsheet %s.", rules, d.Level, d.Seed, version)
	if key {
		p.Title += ": answers"
	}
	if slices.ContainsFunc(exercises, func(e *drill.Exercise) bool { return e.Kind == drill.Spot }) {
		p.Faults = d.FaultWords()
	}
	for i, e := range exercises {
		shown := exercise{Exercise: e, Number: i + 1, Numbered: e.Kind == drill.Spot}
		onGrid := e.Kind == drill.Mark || e.Kind == drill.Write && e.Grid
		if !e.Grid || e.Kind == drill.Mark {
			shown.Lines = strings.Split(strings.TrimSuffix(e.Sheet, "\n"), "\n")
		}
		switch {
		case key:
			shown.Bands = bands(e.Table(e.Solution), unnumbered(e.Stress))
		case e.Kind == drill.Mark:
			blank := e.Table(nil)
			blank.Widen(e.Table(e.Solution).Columns + 2) // so that its size gives nothing away
			shown.Bands = bands(blank, nil)
		case e.Grid:
			shown.Bands = bands(draw.New(&e.Match, e.Marks), nil)
		}
		shown.Ruled = !key && !onGrid
		p.Exercises = append(p.Exercises, shown)
	}
	return render(w, "worksheet.html", p)
}
