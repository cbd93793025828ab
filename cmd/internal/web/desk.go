package web

import (
	_ "embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/export"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar"
)

// This file is what the Check screen does. deskview.go draws it.

// A desk is the files that are open.
type desk struct {
	docs    []*doc
	current *doc
	edition int // goes up with every change, so that a button drawn before one does nothing
}

// A doc is one of them.
type doc struct {
	name        string
	fix.Version // with no Sheet if it cannot be read
	err         error
	source      *grammar.Source // of the last text that could be read, for its encoding

	undone   [][]byte
	past     [][]byte
	burst    burst // of the last change, if that was typed
	isOpened bool  // it came from a file, and not from the clipboard
	isGrid   bool  // it is typed into cells
}

func newDoc(f File) *doc {
	d := &doc{name: f.Name, err: f.Err}
	if f.Err == nil {
		d.load(f.Data)
	}
	return d
}

func (d *doc) load(data []byte) {
	d.Data = data
	d.Sheet, d.err = checked.Read(d.name, data, checker.Options{})
	if d.err == nil && !load.IsZip(data) {
		d.source = d.Source
	}
}

// retype keeps the file's encoding and line ends, if they can hold the text.
func (d *doc) retype(text, box string) {
	lines := strings.ReplaceAll(text, "\n", d.source.LineEnd())
	data, err := d.source.Apply([]grammar.Edit{{Span: grammar.Span{End: len(d.source.String())}, Text: lines}})
	if err != nil {
		data = []byte(lines)
	}
	d.change(data, burst{box, time.Now()})
}

func (d *desk) add(reply *Reply, focus string, docs ...*doc) error {
	d.docs, d.current, reply.Focus = append(d.docs, docs...), docs[0], focus
	return d.draw(reply)
}

func (d *desk) open(r *Request, reply *Reply) error {
	var docs []*doc
	for _, f := range r.Files {
		f.Name = safe.Line(f.Name) // as it will come back from the markup
		// The same file opened again takes its own place, unless that would lose changes.
		d.docs = slices.DeleteFunc(d.docs, func(old *doc) bool { return old.name == f.Name && old.isOpened && len(old.past) == 0 })
		f.Name = d.freeName(f.Name, docs...)
		opened := newDoc(f)
		opened.isOpened = true
		docs = append(docs, opened)
	}
	if docs == nil {
		return nil
	}
	return d.add(reply, "verdict", docs...)
}

func (d *desk) freeName(name string, coming ...*doc) string {
	free, all := name, slices.Concat(d.docs, coming)
	for n := 2; slices.ContainsFunc(all, func(other *doc) bool { return other.name == free }); n++ {
		free = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, path.Ext(name)), n, path.Ext(name))
	}
	return free
}

//go:embed sample.txt
var sample []byte

func (d *desk) sample(_ *Request, reply *Reply) error {
	return d.add(reply, "verdict", newDoc(File{Name: d.freeName("sample.txt"), Data: sample}))
}

// warmUp builds the grammar and the templates, so that the first keystroke does not.
func warmUp() error { return new(desk).sample(nil, newReply()) }

func (d *desk) paste(r *Request, reply *Reply) error {
	return d.add(reply, "text", newDoc(File{Name: d.freeName("sheet.txt"), Data: []byte(r.get("value"))}))
}

func (d *desk) newGrid(r *Request, reply *Reply) error {
	scorer, err := scorerOf(r)
	if err != nil {
		return err
	}
	blank, err := convert.Blank(new(scorer.Match()), convert.Form{})
	if err != nil {
		return err
	}
	made := newDoc(File{Name: d.freeName("match.txt"), Data: blank})
	made.isGrid = true
	firstCell := tablesIn(string(blank))[0].Rows[0].Cells[0]
	return errors.Join(fill(reply, "new-grid", "new-grid", gridSetup), d.add(reply, firstCell.ID, made))
}

var errGone = errors.New("the sheet has changed since that was drawn, so nothing was done")

// target returns the file that a control was drawn for.
func (d *desk) target(r *Request) (*doc, error) {
	i := slices.IndexFunc(d.docs, func(open *doc) bool { return open.name == r.get("file") })
	if i < 0 {
		return nil, errGone
	}
	return d.docs[i], nil
}

// on makes an action of something that is done to a file.
func (d *desk) on(do func(*doc, *Request, *Reply) error) action {
	return func(r *Request, reply *Reply) error {
		target, err := d.target(r)
		if err != nil {
			return err
		}
		return do(target, r, reply)
	}
}

func (d *desk) pick(target *doc, _ *Request, reply *Reply) error {
	d.current, reply.Focus = target, "verdict"
	return d.draw(reply)
}

func (d *desk) close(target *doc, _ *Request, reply *Reply) error {
	d.docs = slices.DeleteFunc(d.docs, func(open *doc) bool { return open == target })
	d.current, reply.Focus = nil, "choose"
	if len(d.docs) > 0 {
		d.current = d.docs[0]
	}
	return d.draw(reply)
}

func (d *desk) typeText(target *doc, r *Request, reply *Reply) error {
	target.retype(r.get("value"), r.get("id"))
	return d.drawFindings(reply)
}

func (d *desk) typeCell(target *doc, r *Request, reply *Reply) error {
	target.retype(withCell(target.source.String(), r.get("id"), r.get("value")), r.get("id"))
	return d.drawFindings(reply)
}

func (d *desk) grow(target *doc, r *Request, reply *Reply) error {
	text, firstNew := grown(target.source.String(), r.number("table"))
	target.retype(text, "")
	reply.Focus = firstNew
	return d.draw(reply)
}

// finding returns the one that a button was drawn under.
func (d *desk) finding(target *doc, r *Request) (*checked.Finding, error) {
	if r.number("edition") != d.edition || target != d.current {
		return nil, errGone
	}
	return target.Findings[r.number("finding")], nil
}

func (d *desk) mend(target *doc, r *Request, reply *Reply) error {
	f, err := d.finding(target, r)
	if err != nil {
		return err
	}
	mended, _, err := target.Mend(target.repairsOf(f)[r.number("repair")].Edits)
	if err != nil {
		return err
	}
	return d.changed(target, mended, reply)
}

func (d *doc) isCertain(f *checked.Finding) bool { return d.CanTake(f.Repair) }

// repairsOf returns the certain repair of a finding, or those to choose among.
func (d *doc) repairsOf(f *checked.Finding) []checker.Repair {
	if d.isCertain(f) {
		return []checker.Repair{*f.Repair}
	}
	return slices.DeleteFunc(slices.Clone(f.Choices), func(choice checker.Repair) bool { return !d.CanTake(&choice) })
}

func (d *desk) mendAll(target *doc, _ *Request, reply *Reply) error {
	result, err := fix.Sheet(target.name, target.Data, checker.Options{})
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(result.After.Findings, target.isCertain); result.Repairs == 0 && i >= 0 {
		return errors.New("nothing was repaired: " + result.WhyLeft(result.After.Findings[i]))
	}
	return d.changed(target, result.After.Data, reply)
}

func (d *desk) accept(target *doc, r *Request, reply *Reply) error {
	f, err := d.finding(target, r)
	if err != nil {
		return err
	}
	accepted, err := target.Accept(f)
	if err != nil {
		return err
	}
	return d.changed(target, accepted, reply)
}

func (d *desk) changed(target *doc, data []byte, reply *Reply) error {
	target.change(data, burst{})
	reply.Focus = "undo"
	return d.draw(reply)
}

func (d *desk) save(target *doc, _ *Request, reply *Reply) error {
	reply.Download = &File{Name: target.name, Data: target.Data}
	return nil
}

var allSections = results.Sections{Standings: true, Stats: true}

func (d *desk) table() *results.Table {
	var files []*results.File
	for _, open := range d.docs {
		if open.err != nil {
			files = append(files, results.Unread(&checked.File{Path: open.name, Err: open.err}))
		} else {
			files = append(files, results.FileOf(open.Sheet, true))
		}
	}
	return results.New(files, results.Options{})
}

func (d *desk) saveResults(r *Request, reply *Reply) (err error) {
	format := export.Format(r.get("format"))
	reply.Download = &File{Name: "results." + string(format)}
	reply.Download.Data, err = export.Results(d.table(), allSections, format)
	return err
}
