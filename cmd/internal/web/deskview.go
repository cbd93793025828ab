package web

import (
	"cmp"
	"errors"
	"html/template"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

const (
	mostMatchesDrawn = 12
	longestEditable  = 256 << 10 // bytes
)

// A summary is how one file stands.
type summary struct {
	Name, Verdict string
	IsCurrent     bool
	IsFaulty      bool
}

func (d *doc) summary() summary {
	if d.err != nil {
		return summary{Name: d.name, Verdict: "not read", IsFaulty: true}
	}
	if d.isBlank() {
		return summary{Name: d.name, Verdict: "nothing typed yet"}
	}
	tally := wording.Tally(d.Findings.Errors(), d.Findings.Warnings())
	return summary{Name: d.name, Verdict: cmp.Or(tally, "ok"), IsFaulty: d.Findings.Errors() > 0}
}

// isBlank reports whether a sheet that was made here has yet to be typed into.
func (d *doc) isBlank() bool {
	return d.err == nil && !d.isOpened && (len(d.Data) == 0 || d.isGrid && len(d.Findings) == 1 && d.Findings.Has(checker.NoSheet))
}

type docView struct {
	Name       string
	IsEditable bool
	Tables     []table
}

// draw redraws the whole screen.
func (d *desk) draw(reply *Reply) error {
	if d.current == nil {
		reply.Parts["files"], reply.Parts["doc"], reply.Parts["results"] = "", "", ""
		return nil
	}
	open := d.current
	view := docView{Name: open.name, IsEditable: open.source != nil && len(open.source.String()) <= longestEditable}
	if open.isGrid {
		view.Tables = tablesIn(open.source.String())
	} else if view.IsEditable {
		reply.Values["text"] = open.source.String() // not in the markup, where control characters are made visible
	}
	return errors.Join(fill(reply, "doc", "doc", view), d.drawFindings(reply), d.drawResults(nil, reply))
}

type verdictView struct {
	summary
	Error, First       string
	Papers             []template.HTML
	Undrawn            int
	CanMend, Truncated bool
}

// drawFindings redraws all that a keystroke can change, and nothing that is typed into.
func (d *desk) drawFindings(reply *Reply) error {
	d.edition++
	var summaries []summary
	for _, open := range d.docs {
		s := open.summary()
		s.IsCurrent = open == d.current
		summaries = append(summaries, s)
	}
	view, err := d.verdictOn(d.current)
	if d.current.isGrid {
		reply.Faults = faultyCells(d.current)
	}
	return errors.Join(err, fill(reply, "files", "files", summaries),
		fill(reply, "verdict", "verdict", view), fill(reply, "papers", "papers", view))
}

func (d *desk) verdictOn(open *doc) (view verdictView, err error) {
	view.summary = open.summary()
	if open.err != nil {
		view.Error = open.name + ": " + open.err.Error()
	}
	if open.err != nil || open.isBlank() {
		return view, nil
	}
	view.Truncated = open.Truncated
	view.CanMend = slices.ContainsFunc(open.Findings, open.isCertain)
	drawn, numbered := matchesToDraw(open.Matches), 0
	if first := drawn[0].Findings; len(first) > 0 {
		view.First = first[0].Message
	}
	view.Undrawn = len(open.Matches) - len(drawn)
	for _, m := range drawn {
		controls := make([]template.HTML, len(m.Findings))
		for i, f := range m.Findings {
			if controls[i], err = render("controls", d.controlsOf(open, f)); err != nil {
				return view, err
			}
		}
		paper, err := page.Paper(open.Sheet, m, numbered, controls)
		if err != nil {
			return view, err
		}
		view.Papers, numbered = append(view.Papers, paper), numbered+len(m.Findings)
	}
	return view, nil
}

// matchesToDraw leaves out the clean ones first.
func matchesToDraw(matches []checked.Match) (drawn []*checked.Match) {
	for i := range matches {
		drawn = append(drawn, &matches[i])
	}
	slices.SortStableFunc(drawn, func(a, b *checked.Match) int { return min(len(b.Findings), 1) - min(len(a.Findings), 1) })
	drawn = drawn[:min(len(drawn), mostMatchesDrawn)]
	slices.SortFunc(drawn, func(a, b *checked.Match) int { return a.Number - b.Number })
	return drawn
}

type controls struct {
	File             string
	Edition, Finding int
	Repairs          []string
	CanAccept        bool
	Entries          []manual.Entry
}

func (d *desk) controlsOf(open *doc, f *checked.Finding) controls {
	c := controls{File: open.name, Edition: d.edition, Finding: slices.Index(open.Findings, f), CanAccept: open.CanAccept(f)}
	for _, repair := range open.repairsOf(f) {
		c.Repairs = append(c.Repairs, sentence(repair.Text))
	}
	for _, name := range []string{string(f.Rule), string(f.Code)} {
		if entry, ok := manual.Find(name); ok {
			c.Entries = append(c.Entries, entry)
		}
	}
	return c
}

func (d *desk) drawResults(_ *Request, reply *Reply) error {
	reply.Parts["results"] = ""
	if len(d.docs) == 0 || len(d.docs) == 1 && (d.current.err != nil || !d.current.HasSeveral()) {
		return nil
	}
	tables, err := page.Tables(d.table(), results.Sections{Standings: true})
	return errors.Join(err, fill(reply, "results", "results", tables))
}
