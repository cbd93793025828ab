package web

import (
	"errors"
	"time"
)

// This file is the Check screen's undo and redo.

// A burst is keystrokes in one box with no pause between them, which are undone together.
type burst struct {
	box  string
	last time.Time
}

func (b burst) goesOnWith(next burst) bool {
	const pause = time.Second
	return b.box != "" && b.box == next.box && next.last.Sub(b.last) < pause
}

func (d *doc) change(data []byte, typed burst) {
	if !d.burst.goesOnWith(typed) {
		d.past = append(d.past, d.Data)
	}
	d.burst, d.undone = typed, nil
	d.load(data)
}

// restore takes up the last version of one stack, and puts the present one on the other.
func (d *doc) restore(from, to *[][]byte) (ok bool) {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, d.Data)
	d.load((*from)[last])
	*from, d.burst = (*from)[:last], burst{}
	return true
}

func (d *desk) undo(target *doc, _ *Request, reply *Reply) error {
	if !target.restore(&target.past, &target.undone) {
		return errors.New("there is nothing to undo")
	}
	return d.draw(reply)
}

func (d *desk) redo(target *doc, _ *Request, reply *Reply) error {
	if !target.restore(&target.undone, &target.past) {
		return errors.New("there is nothing to redo")
	}
	return d.draw(reply)
}
