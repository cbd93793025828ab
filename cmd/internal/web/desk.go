package web

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/export"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// A desk is the Check screen: the sheets that are open, and what can be done to any of them.
type desk struct {
	library *library
	docs    []*doc
	current *doc
	edition int // goes up with every change, so that a button drawn before one does nothing
}

func (d *desk) docOf(id string) *doc {
	if i := slices.IndexFunc(d.docs, func(open *doc) bool { return open.item.id == id }); i >= 0 {
		return d.docs[i]
	}
	return nil
}

// add makes an item the current sheet.
func (d *desk) add(it *item) {
	if d.current = d.docOf(it.id); d.current == nil {
		d.current = &doc{item: it}
		d.current.check()
		d.docs = append(d.docs, d.current)
	}
}

// show opens some items, and turns to the one that most needs work.
func (d *desk) show(reply *Reply, items ...*item) error {
	var added []*doc
	for _, it := range items {
		d.add(it)
		added = append(added, d.current)
	}
	d.current, reply.Focus = byNeed(added)[0], "verdict"
	if len(added) > 1 {
		reply.Focus = "totals"
	}
	return d.draw(reply)
}

func (d *desk) open(r *Request, reply *Reply) error {
	var items []*item
	var unread []error
	for _, f := range r.Files {
		if f.Err != nil {
			unread = append(unread, fmt.Errorf("%s: %w", f.Name, f.Err))
		} else {
			items = append(items, d.keep(safe.Line(f.Name), f.Data))
		}
	}
	if items == nil {
		return errors.Join(unread...)
	}
	return errors.Join(append(unread, d.show(reply, items...))...)
}

// keep puts a file in the library, unless it is there already. Another of the same name stays beside it.
func (d *desk) keep(name string, data []byte) *item {
	for _, it := range d.library.items {
		if it.Origin == opened && baseName(it.Name) == baseName(name) && bytes.Equal(it.Data, data) {
			return it
		}
	}
	isOpen := func(name string) bool {
		return slices.ContainsFunc(d.docs, func(open *doc) bool { return open.item.Name == name })
	}
	it := d.library.add(opened, freeName(name, isOpen), content{Data: data})
	d.add(it)
	it.isNoSheet = d.current.err != nil
	return it
}

//go:embed sample.txt
var sample []byte

func (d *desk) sample(_ *Request, reply *Reply) error {
	return d.show(reply, d.keep("sample.txt", sample))
}

func (d *desk) paste(r *Request, reply *Reply) error {
	d.add(d.library.add(typed, "", content{Data: []byte(r.get("value"))}))
	reply.Focus = "text"
	return d.draw(reply)
}

// on makes an action of something that is done to the sheet that a control was drawn for.
func (d *desk) on(do func(*doc, *Request, *Reply) error) action {
	return func(r *Request, reply *Reply) error {
		target := d.docOf(r.get("file"))
		if target == nil {
			return errGone
		}
		return do(target, r, reply)
	}
}

func (d *desk) pick(target *doc, _ *Request, reply *Reply) error {
	d.current, reply.Focus = target, "verdict"
	return d.draw(reply)
}

// drop takes a sheet off the screen. It stays in the library, unless there is nothing in it.
func (d *desk) drop(target *doc) {
	if target.item.Origin == typed && target.isBlank() {
		d.library.remove(target.item)
	}
	d.docs = slices.DeleteFunc(d.docs, func(open *doc) bool { return open == target })
	if d.current == target {
		d.current = nil
	}
}

func (d *desk) close(target *doc, _ *Request, reply *Reply) error {
	d.drop(target)
	reply.Focus = "choose"
	return d.draw(reply)
}

func (d *desk) closeAll(_ *Request, reply *Reply) error {
	for len(d.docs) > 0 {
		d.drop(d.docs[0])
	}
	reply.Focus = "choose"
	return d.draw(reply)
}

// follow brings the screen up to date with what another screen, or another tab, has done to its items.
func (d *desk) follow(reply *Reply) error {
	isStale := false
	for _, open := range slices.Clone(d.docs) {
		switch {
		case d.library.items[open.item.id] == nil:
			d.drop(open)
		case !bytes.Equal(open.Data, open.item.Data) || open.item.Copy != nil && !open.item.Copy.IsHeaded():
			open.past, open.undone = nil, nil
			open.check()
		default:
			continue
		}
		isStale = true
	}
	if !isStale {
		return nil
	}
	return d.draw(reply)
}

// change gives a sheet new content, and has that stored.
func (d *desk) change(target *doc, next content, box string) {
	target.change(next, box)
	d.library.put(target.item)
}

func (d *desk) typeText(target *doc, r *Request, reply *Reply) error {
	d.change(target, target.retyped(r.get("value")), r.get("id"))
	return d.drawFindings(reply)
}

func (d *desk) undo(target *doc, _ *Request, reply *Reply) error {
	if !target.restore(&target.past, &target.undone) {
		return errors.New("there is nothing to undo")
	}
	d.library.put(target.item)
	return d.draw(reply)
}

func (d *desk) redo(target *doc, _ *Request, reply *Reply) error {
	if !target.restore(&target.undone, &target.past) {
		return errors.New("there is nothing to redo")
	}
	d.library.put(target.item)
	return d.draw(reply)
}

// print fills the part of the page that is printed in place of the rest.
func (d *desk) print(target *doc, r *Request, reply *Reply) (err error) {
	number := r.number("match")
	if number < 1 || number > len(target.shown) {
		return errGone
	}
	m := target.shown[number-1]
	if target.held > 0 { // paper cannot say that it is still being typed
		m = target.Matches[number-1]
	}
	reply.Parts["printed"], err = page.Printed(target.Sheet, &m)
	return err
}

func (d *desk) table() *results.Table {
	var files []*results.File
	for _, open := range d.docs {
		switch {
		case open.err != nil:
			files = append(files, results.Unread(&checked.File{Path: open.name(), Err: open.err}))
		case !open.isBlank():
			open.Path = open.item.fileName()
			files = append(files, results.FileOf(open.Sheet, true))
		}
	}
	return results.New(files, results.Options{})
}

const byteOrderMark = "\ufeff"

func (d *desk) saveResults(r *Request, reply *Reply) error {
	format := export.Format(r.get("format"))
	data, err := export.Results(d.table(), results.Sections{Standings: true, Stats: true}, format)
	if err != nil {
		return err
	}
	if format == "csv" { // so that Excel takes it as UTF-8, whatever is typed into it later
		data = append([]byte(byteOrderMark), bytes.TrimPrefix(data, []byte(byteOrderMark))...)
	}
	reply.Download = &File{Name: fmt.Sprintf("results %s.%s", time.Now().Format(time.DateOnly), format), Data: data}
	return nil
}
