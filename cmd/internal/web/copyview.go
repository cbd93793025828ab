package web

import (
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strconv"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A copyView has the parts of a copy's screen that no mark changes.
type copyView struct {
	Keys  []string
	Setup setup
}

var keys = []string{"R", "L", "R/", "L/", "X", "/", "?"}

func copyViewOf(it *item) *copyView {
	view := &copyView{Setup: setup{Action: "head", Submit: "Change them", File: it.id, Values: it.Setup}}
	if !it.Copy.IsVertical() {
		view.Keys = keys
	}
	return view
}

type gridView struct {
	ID         string
	Game       int
	Headings   []string
	Lines      []gridLine
	IsVertical bool
	Sides      []statedSide
	Endings    []choice
}

type gridLine struct {
	Name  string // or on a vertical sheet, the number of the line
	Opens bool   // it is its team's first
	Cells template.HTML
}

type statedSide struct {
	mark.Team
	Name, Score string
}

type choice struct {
	Text     string
	IsChosen bool
}

// Number returns the number of the game, counting from 1.
func (v gridView) Number() int { return v.Game + 1 }

// drawCopy redraws all that a tap on a copy can change.
func (d *desk) drawCopy(open *doc, reply *Reply) error {
	return errors.Join(drawGrid(open, reply), d.drawFindings(reply))
}

// drawGrid draws the game that the cursor is in, with the boxes for what the paper states.
func drawGrid(open *doc, reply *Reply) error {
	c, game := open.item.Copy, open.item.Cursor.Game
	headings, lines := c.Layout(game)
	view := gridView{ID: open.item.id, Game: game, Headings: headings, IsVertical: c.IsVertical()}
	if view.IsVertical {
		view.Headings = append([]string{""}, headings...)
	}
	for _, cells := range lines {
		var line gridLine
		for _, at := range cells {
			name := c.Match().Players.Name(at.Row)
			switch {
			case at.Col < 0:
				line.Name, line.Opens = name, at.Row.Player() == 1
			case view.IsVertical:
				line.Name = strconv.Itoa(at.Col + 1)
				line.Cells += input(cellID(at), fmt.Sprintf("%s, line %d", name, at.Col+1), c.Get(at), "text")
			default:
				line.Cells += input(cellID(at), fmt.Sprintf("%s, column %d", name, at.Col), c.Get(at), "none")
			}
		}
		view.Lines = append(view.Lines, line)
	}
	a, b := wording.TeamName(c.Match(), mark.A), wording.TeamName(c.Match(), mark.B)
	view.Sides = []statedSide{{mark.A, a, c.Games[game].Scores[0]}, {mark.B, b, c.Games[game].Scores[1]}}
	for i, text := range []string{"Not given", "Won by " + a, "Won by " + b, a + " retired", b + " retired"} {
		view.Endings = append(view.Endings, choice{text, endings[i] == c.Ending})
	}
	reply.Cursor = cellID(open.item.Cursor)
	if err := fill(reply, "grid", "grid", view); err != nil {
		return err
	}
	return fill(reply, "stated", "stated", view)
}

// input is written without a template, which would take most of a keystroke's time over so many cells.
func input(id, label, text, mode string) template.HTML {
	const format = `<td><input id="%s" aria-label="%s" value="%s" inputmode="%s" maxlength="4" autocomplete="off" ` +
		`autocapitalize="characters" spellcheck="false"></td>`
	return template.HTML(fmt.Sprintf(format, id, template.HTMLEscapeString(label), template.HTMLEscapeString(text), mode))
}

type notesView struct {
	ID       string
	Games    []gameTab
	Findings template.HTML
	Held     int
	Outcome  string
	CanFix   bool
}

type gameTab struct {
	Index, Number       int
	Score               string
	IsCurrent, IsFaulty bool
}

// drawNotes puts the findings under the grid, and marks their cells.
func (d *desk) drawNotes(open *doc, reply *Reply) error {
	c, m := open.item.Copy, &open.shown[0]
	view := notesView{ID: open.item.id, Held: open.held, CanFix: slices.ContainsFunc(m.Findings, open.isCertain)}
	for i := range c.Games {
		tab := gameTab{Index: i, Number: i + 1, IsCurrent: i == open.item.Cursor.Game}
		isScored := func(g checker.Game) bool { return g.Number == i+1 && !g.IsUnsure }
		if g := slices.IndexFunc(m.Games, isScored); g >= 0 && open.held == 0 {
			tab.Score = m.Games[g].Score.Dashed()
		}
		view.Games = append(view.Games, tab)
	}
	if m.Winner != mark.NoTeam && open.held == 0 {
		view.Outcome = wording.Outcome(&m.Match)
	}
	var here, elsewhere checked.Findings
	reply.Cells = map[string]string{}
	for _, f := range m.Findings {
		at := c.Locate(open.Source, f.Span.Start)
		reply.Cells[cellID(at)] = string(f.Severity)
		if at.Game >= 0 && f.IsError() {
			view.Games[at.Game].IsFaulty = true
		}
		if at.Game == open.item.Cursor.Game {
			here = append(here, f)
		} else {
			elsewhere = append(elsewhere, f)
		}
	}
	list := slices.Concat(here, elsewhere)
	controls, err := d.controlsOf(open, list)
	if err != nil {
		return err
	}
	if view.Findings, err = page.Findings(list, controls); err != nil {
		return err
	}
	if err := fill(reply, "games", "games", view); err != nil {
		return err
	}
	return fill(reply, "papers", "notes", view)
}
