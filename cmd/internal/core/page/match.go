package page

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type matchPage struct {
	Title, Outcome, Rules, Standing string
	Details                         []string
	Findings                        []finding // that are in no game
	Games                           []game
}

type game struct {
	Title    string
	Bands    []band
	Findings []finding
	Calls    []report.Call
}

type finding struct {
	Number int
	Place  string
	*report.Finding
	Notes []string
}

// Match writes a sheet as it looks on paper, with its faults and its calls.
func Match(w io.Writer, sheet *grammar.Sheet, scorer *checker.Scorer, file *report.File) error {
	match := scorer.Match()
	p := matchPage{Outcome: report.Outcome(&file.Match), Rules: report.Rules(match.Rules), Standing: report.Standing(&match, scorer.Last().Position)}
	for _, s := range sheet.Statements {
		if note, ok := s.(*grammar.Note); ok && note.Key == "" && p.Title == "" {
			p.Title = note.Value
		} else if ok && note.Value != p.Title && !slices.Contains(p.Details, note.String()) {
			p.Details = append(p.Details, note.String())
		}
	}
	p.Title = cmp.Or(p.Title, "Score sheet")

	findings := map[int][]finding{}
	for i := range file.Findings {
		f := &file.Findings[i]
		number := f.Game
		if !slices.ContainsFunc(match.Games, func(g checker.Game) bool { return g.Number == number }) {
			number = 0
		}
		findings[number] = append(findings[number], finding{i + 1, cmp.Or(f.Start.Cell, fmt.Sprintf("line %d", f.Start.Line)), f, report.Notes(&f.Finding)})
	}
	p.Findings = findings[0]
	for _, g := range match.Games {
		var stresses []stress
		for _, f := range findings[g.Number] {
			if f.Cell.Row != mark.NoRow && f.Code != checker.Unfinished {
				stresses = append(stresses, stress{f.Cell, f.Number})
			}
		}
		p.Games = append(p.Games, game{report.GameTitle(&match, g), bands(&match, g.Marks, stresses), findings[g.Number], report.Calls(scorer, g.Number)})
	}
	return render(w, "match.html", p)
}
