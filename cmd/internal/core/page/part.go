package page

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file has the parts that the web page is made of.

// Style returns the style sheet that the parts need.
func Style() ([]byte, error) { return files.ReadFile("style.css") }

func part[T any](name string, data T) (template.HTML, error) {
	var html strings.Builder
	err := render(&html, name, data)
	return template.HTML(html.String()), err
}

// Paper returns one match of a sheet as Matches draws it, with some controls under each finding, and without the calls.
func Paper(sheet *checked.Sheet, m *checked.Match, numbered int, controls []template.HTML) (template.HTML, error) {
	r := sheet.Replay(m)
	p := matchPageOf(r, numbered, controls)
	p.number(sheet, r)
	p.IsFirst = true
	return part("paper", p)
}

// Accepted is the severity to give a finding that a comment has accepted, so that it is drawn as such.
const Accepted checker.Severity = "accepted"

// Findings returns a list of findings as Paper draws it.
func Findings(list checked.Findings, controls []template.HTML) (template.HTML, error) {
	return part("findings", findingsOf(list, 0, controls))
}

// Printed returns one match to be printed alone. Its heading is on every page, and the sheet's other text on none.
func Printed(sheet *checked.Sheet, m *checked.Match) (template.HTML, error) {
	p := matchPageOf(sheet.Replay(m), 0, make([]template.HTML, len(m.Findings)))
	p.Title, p.Details = wording.Pairing(&m.Match), wording.Details(m.Details)
	return part("printed", p)
}

// Tables returns a tournament's tables as its desk sees them, with their files and findings.
func Tables(t *results.Table, sections results.Sections) (template.HTML, error) {
	return part("tables", resultsPageOf(t, sections))
}

// Game returns one game, with some of its marks singled out.
func Game(table *draw.Table, stressed []mark.Mark) (template.HTML, error) {
	return part("bands", bands(table, unnumbered(stressed)))
}

// Picker is Game with a radio button in each cell, whose value is as in "B1-3".
func Picker(table *draw.Table, stressed []mark.Mark) (template.HTML, error) {
	list := bands(table, unnumbered(stressed))
	for _, b := range list {
		for _, r := range b.Rows {
			for i, col := range b.Columns {
				c := &r.Cells[i]
				spoken := fmt.Sprintf("%s, column %d: %s", r.Name, col, cmp.Or(c.Text, "empty"))
				c.Choice, c.Spoken = fmt.Sprintf("%s-%d", r.Row, col), spoken
			}
		}
	}
	return part("bands", list)
}

// Corrected is Game for a wrong answer: it has the right marks singled out, and beside them those that were given.
func Corrected(table *draw.Table, right, given []mark.Mark) (template.HTML, error) {
	stresses := unnumbered(right)
	for _, m := range given {
		stresses = append(stresses, stress{Mark: m, given: cmp.Or(m.Value.String(), "✗")})
	}
	return part("bands", bands(table, stresses))
}

func unnumbered(marks []mark.Mark) (stresses []stress) {
	for _, m := range marks {
		stresses = append(stresses, stress{Mark: m})
	}
	return stresses
}
