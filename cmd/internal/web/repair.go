package web

import (
	"errors"
	"html/template"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

// This file has the controls under a finding, and what they do.

type controls struct {
	File                   string
	Edition, Finding       int
	Repairs                []string
	CanAccept, CanTakeBack bool
	Tab, Cell              string // of a workbook, if the user may set a cell there
	Rule                   *manual.Entry
}

func (d *desk) controlsOf(open *doc, list checked.Findings) (drawn []template.HTML, err error) {
	all := open.findings()
	drawn = make([]template.HTML, len(list))
	for i, f := range list {
		c := controls{File: open.item.id, Edition: d.edition, Finding: slices.Index(all, f), CanAccept: open.canAccept(f)}
		_, c.CanTakeBack = open.comments[f]
		c.CanTakeBack = c.CanTakeBack && open.Kind.ReadOnly() == ""
		for _, repair := range open.repairsOf(f) {
			c.Repairs = append(c.Repairs, sentence(repair.Text))
		}
		if cut := strings.LastIndexByte(f.Start.Cell, '!'); open.Kind == load.Workbook && cut >= 0 && f.Severity != page.Accepted {
			c.Tab, c.Cell = f.Start.Cell[:cut], f.Start.Cell[cut+1:]
		}
		if rule, ok := manual.Find(string(f.Rule)); ok {
			c.Rule = &rule
		}
		if drawn[i], err = render("controls", c); err != nil {
			return nil, err
		}
	}
	return drawn, nil
}

// at turns a change into an action, which applies it to the finding that the pressed button stands under.
func (d *desk) at(do func(*doc, *checked.Finding, *Request) (content, error)) action {
	return d.on(func(target *doc, r *Request, reply *Reply) error {
		if r.number("edition") != d.edition || target != d.current {
			return errGone
		}
		next, err := do(target, target.findings()[r.number("finding")], r)
		if err != nil {
			return err
		}
		return d.changed(target, next, reply)
	})
}

func (d *desk) changed(target *doc, next content, reply *Reply) error {
	d.change(target, next, "")
	reply.Focus = "verdict"
	return d.draw(reply)
}

// edited returns an item's content for some new data. For a copy of a paper sheet, the data is read back into its cells.
func (d *doc) edited(data []byte) (content, error) {
	if d.item.Copy == nil {
		return content{Data: data}, nil
	}
	next, ok := d.item.Copy.Edited(string(data))
	if !ok {
		return content{}, errors.New("this fix needs more than changing cells; make it by hand")
	}
	return d.item.with(next), nil
}

func (d *doc) isCertain(f *checked.Finding) bool { return d.held == 0 && d.CanTake(f.Repair) }

// repairsOf returns the certain repair of a finding, or those to choose among.
func (d *doc) repairsOf(f *checked.Finding) []checker.Repair {
	if d.CanTake(f.Repair) {
		return []checker.Repair{*f.Repair}
	}
	return slices.DeleteFunc(slices.Clone(f.Choices), func(choice checker.Repair) bool { return !d.CanTake(&choice) })
}

func (d *doc) fix(f *checked.Finding, r *Request) (content, error) {
	fixed, _, err := d.Fix(d.repairsOf(f)[r.number("repair")].Edits)
	if err != nil {
		return content{}, err
	}
	return d.edited(fixed)
}

func (d *desk) fixAll(target *doc, _ *Request, reply *Reply) error {
	result, err := fix.Sheet(target.Path, target.Data, checker.Options{})
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(result.After.Findings, target.isCertain); result.Repairs == 0 && i >= 0 {
		return errors.New("nothing was fixed: " + result.WhyLeft(result.After.Findings[i]))
	}
	next, err := target.edited(result.After.Data)
	if err != nil {
		return err
	}
	return d.changed(target, next, reply)
}

func (d *doc) canAccept(f *checked.Finding) bool {
	if c := d.item.Copy; c != nil {
		return d.CanAccept(f) && c.Has(c.Locate(d.Source, f.Span.Start))
	}
	return d.CanAccept(f)
}

func (d *doc) accept(f *checked.Finding, _ *Request) (content, error) {
	if d.item.Copy == nil {
		data, err := d.Accept(f)
		return content{Data: data}, err
	}
	next := d.item.Copy.Clone()
	next.Accept(next.Locate(d.Source, f.Span.Start), f.IgnoreComment())
	return d.item.with(next), nil
}

func (d *doc) takeBack(f *checked.Finding, _ *Request) (content, error) {
	comment := d.comments[f]
	if d.item.Copy == nil {
		data, err := d.TakeBack(comment)
		return content{Data: data}, err
	}
	next := d.item.Copy.Clone()
	next.TakeBack(next.Locate(d.Source, comment.Target.Start), d.Source.Text(comment.Span))
	return d.item.with(next), nil
}

// setCell writes what the user has typed into a cell of a workbook.
func (d *desk) setCell(target *doc, r *Request, reply *Reply) error {
	place := r.get("tab") + "!" + strings.ToUpper(strings.TrimSpace(r.get("cell")))
	data, err := xlsx.Amend(target.Data, []xlsx.Change{{Place: place, New: strings.TrimSpace(r.get("value"))}})
	if err != nil {
		return err
	}
	return d.changed(target, content{Data: data}, reply)
}
