package page

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type matchPage struct {
	Title, Outcome, Rules, Standing string
	Details                         []string
	Findings                        []finding // that are in no game
	Games                           []game
	IsFirst, IsLast                 bool // of the matches on the page
	IsVertical                      bool
}

type game struct {
	Title     string
	Bands     []band
	Findings  []finding
	Calls     []wording.Call
	Incidents []string

	number int // 0 for a result, which has no calls
}

type finding struct {
	Number int
	Place  string
	*checked.Finding
	Notes    []string
	Controls template.HTML
}

// Matches writes a sheet as it looks on paper, with its faults and its calls.
func Matches(w io.Writer, sheet *checked.Sheet) error {
	numbered := 0 // findings
	for r := range sheet.Replays {
		p := matchPageOf(r, numbered, nil)
		calls := wording.Calls(r.Scorer.Match().Players, r.Scorer.History())
		for i := range p.Games {
			p.Games[i].Calls = calls[p.Games[i].number]
		}
		numbered += len(r.Findings)
		p.number(sheet, r)
		p.IsFirst, p.IsLast = r.Match == &sheet.Matches[0], r.Match == &sheet.Matches[len(sheet.Matches)-1]
		if err := render(w, "match.html", p); err != nil {
			return err
		}
	}
	return nil
}

// number adds the match's number to the title, if its sheet has several.
func (p *matchPage) number(sheet *checked.Sheet, r *checked.Replay) {
	if sheet.HasSeveral() {
		p.Title = fmt.Sprintf("Match %d of %d · %s", r.Number, len(sheet.Matches), p.Title)
	}
}

// matchPageOf lays out one match. Its findings are numbered on from numbered, and each may have controls under it.
func matchPageOf(r *checked.Replay, numbered int, controls []template.HTML) matchPage {
	match := r.Scorer.Match()
	p := matchPage{Outcome: wording.Summary(&r.Match.Match), Rules: wording.Rules(&match)}
	p.Standing = wording.Standing(&match, r.Scorer.Last().Position)
	p.Title, p.Details = remarksOf(r.Sheet.Statements)
	p.Title = cmp.Or(p.Title, r.Details.Event, "Score sheet")

	findings := map[int][]finding{}
	for _, f := range findingsOf(r.Findings, numbered, controls) {
		number := f.Game
		if !slices.ContainsFunc(match.Games, func(g checker.Game) bool { return g.Number == number }) {
			number = 0
		}
		findings[number] = append(findings[number], f)
	}
	p.Findings = findings[0]
	incidents := wording.Incidents(&match, r.Scorer.History())
	p.IsVertical = r.IsVertical() || !draw.FitsGrid(&match)
	for _, g := range r.Shown(&match) {
		own := findings[g.Number]
		shown := game{Title: wording.GameTitle(&match, g), Findings: own, Incidents: incidents[g.Number]}
		if !r.IsResult {
			shown.Bands = bands(draw.Game(&match, g, p.IsVertical), stressesOf(own))
			shown.number = g.Number
		}
		p.Games = append(p.Games, shown)
	}
	return p
}

func findingsOf(list checked.Findings, numbered int, controls []template.HTML) (findings []finding) {
	for i, f := range list {
		place := cmp.Or(f.Start.Cell, fmt.Sprintf("line %d", f.Start.Line))
		shown := finding{Number: numbered + i + 1, Place: place, Finding: f, Notes: f.Notes()}
		if controls != nil { // a button accepts a slip, so there is no comment to type
			shown.Controls, shown.Notes = controls[i], wording.Notes(&f.Finding)
		}
		findings = append(findings, shown)
	}
	return findings
}

// remarksOf returns the first plain remark, and the others once each.
func remarksOf(statements []grammar.Statement) (title string, others []string) {
	seen := map[string]bool{}
	for _, s := range statements {
		note, ok := s.(*grammar.Note)
		if !ok || seen[note.String()] || note.Key == grammar.NoteKey {
			continue
		}
		seen[note.String()] = true
		if note.Key == "" && title == "" {
			title = note.Value
		} else {
			others = append(others, note.String())
		}
	}
	return title, others
}

func stressesOf(findings []finding) (stresses []stress) {
	for _, f := range findings {
		if f.Cell.Row != mark.NoRow && f.Code != checker.Unfinished {
			stresses = append(stresses, stress{Mark: f.Cell, note: f.Number, isAccepted: f.Severity == Accepted})
		}
	}
	return stresses
}
