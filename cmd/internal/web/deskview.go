package web

import (
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

const (
	mostMatchesDrawn = 12
	longestEditable  = 256 << 10 // bytes
)

// A summary is one sheet in the list of those that are open.
type summary struct {
	verdict
	ID, Name  string
	IsCurrent bool
}

func (d *desk) summaryOf(open *doc) summary {
	return summary{open.verdict(), open.item.id, open.name(), open == d.current}
}

// byNeed returns sheets with those that most need work first.
func byNeed(docs []*doc) []*doc {
	rank := map[*doc]int{}
	for _, open := range docs {
		rank[open] = slices.Index(grades, open.verdict().Grade)
	}
	return slices.SortedStableFunc(slices.Values(docs), func(a, b *doc) int { return rank[a] - rank[b] })
}

type filesView struct {
	Totals     verdict
	Work, Good []summary
}

func (d *desk) filesView() (view filesView) {
	counts := map[grade]int{}
	for _, open := range byNeed(d.docs) {
		s := d.summaryOf(open)
		if counts[s.Grade]++; s.Grade == good {
			view.Good = append(view.Good, s)
		} else {
			view.Work = append(view.Work, s)
		}
	}
	words := map[grade]string{faulty: "to fix", doubted: "with warnings", going: "unfinished", good: "ok"}
	var parts []string
	for _, g := range slices.Backward(grades) {
		if counts[g] > 0 {
			view.Totals.Grade, parts = g, slices.Insert(parts, 0, fmt.Sprint(counts[g], " ", words[g]))
		}
	}
	view.Totals.Text = wording.Count(len(d.docs), "sheet") + ": " + strings.Join(parts, ", ")
	return view
}

type docView struct {
	ID         string
	IsEditable bool
	Copy       *copyView
}

// draw redraws the whole screen. If the current sheet has been closed, it turns to the one that most needs work.
func (d *desk) draw(reply *Reply) error {
	if d.current == nil && len(d.docs) > 0 {
		d.current = byNeed(d.docs)[0]
	}
	open := d.current
	if open == nil {
		reply.Parts["files"], reply.Parts["doc"], reply.Parts["results"] = "", "", ""
		return nil
	}
	view := docView{ID: open.item.id, IsEditable: open.source != nil && len(open.source.String()) <= longestEditable}
	var err error
	if open.item.Copy != nil {
		view.Copy, err = copyViewOf(open.item), drawGrid(open, reply)
	} else if view.IsEditable {
		reply.Values["text"] = open.source.String() // not in the markup, where control characters are made visible
	}
	return errors.Join(err, fill(reply, "doc", "doc", view), d.drawFindings(reply), d.drawResults(nil, reply))
}

type verdictView struct {
	summary
	Error, First      string
	Papers            []drawnMatch
	Undrawn           int
	CanFix, Truncated bool
}

type drawnMatch struct {
	Number int
	Paper  template.HTML
}

// drawFindings redraws all that a keystroke can change, and nothing that is typed into.
func (d *desk) drawFindings(reply *Reply) (err error) {
	d.edition++
	open := d.current
	view := verdictView{summary: d.summaryOf(open)}
	reply.Parts["files"] = ""
	switch {
	case open.err != nil:
		view.Error = open.name() + ": " + open.err.Error()
		reply.Parts["papers"] = ""
	case open.item.Copy != nil:
		err = d.drawNotes(open, reply)
	default:
		err = d.drawPapers(open, &view, reply)
	}
	if len(d.docs) > 1 {
		err = errors.Join(err, fill(reply, "files", "files", d.filesView()))
	}
	return errors.Join(err, fill(reply, "verdict", "verdict", view))
}

func (d *desk) drawPapers(open *doc, view *verdictView, reply *Reply) error {
	if open.isBlank() {
		reply.Parts["papers"] = ""
		return nil
	}
	view.Truncated = open.Truncated
	view.CanFix = slices.ContainsFunc(open.Findings, open.isCertain)
	drawn, numbered := matchesToDraw(open.shown), 0
	if first := drawn[0].Findings; len(first) > 0 && view.Grade != good {
		view.First = first[0].Message
	}
	view.Undrawn = len(open.shown) - len(drawn)
	for _, m := range drawn {
		controls, err := d.controlsOf(open, m.Findings)
		if err != nil {
			return err
		}
		paper, err := page.Paper(open.Sheet, m, numbered, controls)
		if err != nil {
			return err
		}
		view.Papers, numbered = append(view.Papers, drawnMatch{m.Number, paper}), numbered+len(m.Findings)
	}
	return fill(reply, "papers", "papers", view)
}

// matchesToDraw returns the matches that fit on the screen. If there are too many, the clean ones are left out first.
func matchesToDraw(matches []checked.Match) (drawn []*checked.Match) {
	for i := range matches {
		drawn = append(drawn, &matches[i])
	}
	slices.SortStableFunc(drawn, func(a, b *checked.Match) int { return min(len(b.Findings), 1) - min(len(a.Findings), 1) })
	drawn = drawn[:min(len(drawn), mostMatchesDrawn)]
	slices.SortFunc(drawn, func(a, b *checked.Match) int { return a.Number - b.Number })
	return drawn
}

func (d *desk) drawResults(_ *Request, reply *Reply) error {
	reply.Parts["results"] = ""
	if len(d.docs) == 0 || len(d.docs) == 1 && len(d.current.shown) < 2 {
		return nil
	}
	tables, err := page.Tables(d.table(), results.Sections{Standings: true})
	return errors.Join(err, fill(reply, "results", "results", tables))
}
