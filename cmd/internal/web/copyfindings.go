package web

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/web/paper"
)

// The checker sees a copy as a finished text. This file fits its findings to a grid that is still being filled in.

// holdBack leaves out the findings of a copy that its missing marks may account for.
func (d *doc) holdBack() {
	c := d.item.Copy
	if c == nil {
		return
	}
	m, isPartial := &d.shown[0], map[int]bool{}
	m.Findings = slices.DeleteFunc(slices.Clone(m.Findings), func(f *checked.Finding) bool {
		game := c.Locate(d.Source, f.Span.Start).Game
		if _, isKnown := isPartial[game]; !isKnown {
			isPartial[game] = d.isPartial(game)
		}
		isNews := f.Code == checker.NoSheet || f.Code == checker.Unfinished && !f.IsError()
		if isPartial[game] && !isNews && f.Severity != page.Accepted {
			d.held++
			return true
		}
		return isNews
	})
}

// isPartial reports whether more may be typed of a copy's game, or for a game below 0 of its match.
func (d *doc) isPartial(game int) bool {
	if game >= 0 {
		return d.item.Copy.IsPartial(game)
	}
	won := d.Matches[0].GamesWon
	return !d.item.Copy.IsWhole && max(won.A, won.B) <= d.Matches[0].Rules.BestOf/2
}

// wordForCopy takes out any advice to type a line, and numbers the lines of a vertical sheet as the screen does.
func (d *doc) wordForCopy() {
	if d.item.Copy == nil {
		return
	}
	for _, f := range d.findings() {
		f.Message, f.State = d.renumbered(withoutNotation(f.Message)), d.renumbered(f.State)
		if f.Code == checker.UnusedIgnore {
			f.Message = "a slip was accepted here, and is no longer on the sheet"
		}
		for i := range f.Readings {
			f.Readings[i] = d.renumbered(f.Readings[i])
		}
		for i := range f.Choices {
			f.Choices[i].Text = d.renumbered(f.Choices[i].Text)
		}
		if f.Repair != nil && strings.Contains(f.Repair.Text, `"`) {
			f.Repair = nil
		}
	}
}

var (
	lineNumbers = regexp.MustCompile(`\blines? \d+((, | and | to )\d+)*`)
	number      = regexp.MustCompile(`\d+`)
)

func (d *doc) renumbered(text string) string {
	lineOf := func(digits string) paper.Cell {
		n, _ := strconv.Atoi(digits)
		return d.item.Copy.Line(n)
	}
	return lineNumbers.ReplaceAllStringFunc(text, func(lines string) string {
		if !d.item.Copy.Has(lineOf(number.FindString(lines))) {
			return "what is stated"
		}
		return number.ReplaceAllStringFunc(lines, func(digits string) string { return strconv.Itoa(lineOf(digits).Col + 1) })
	})
}
