package web

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/web/paper"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file is what the Check screen does while a paper sheet is copied into it. copyview.go draws that.

// headCopy gives a copy the names, the details and the rules of a setup form.
func headCopy(c *paper.Copy, setup url.Values) error {
	form := &Request{Fields: setup}
	scorer, err := scorerOf(form)
	if err != nil {
		return err
	}
	match, header := scorer.Match(), detailsOf(form)
	for _, line := range convert.Header(&match) {
		header = append(header, line.String())
	}
	return c.Head(match, header)
}

// with returns the content that has another copy.
func (c content) with(next *paper.Copy) content {
	c.Copy, c.Data = next, []byte(next.String())
	return c
}

func (d *desk) newCopy(r *Request, reply *Reply) error {
	blank := new(paper.Copy)
	if err := headCopy(blank, r.Fields); err != nil {
		return err
	}
	d.add(d.library.add(copied, "", content{Setup: r.Fields, Cursor: blank.First(0)}.with(blank)))
	reply.Focus = "verdict"
	return errors.Join(fill(reply, "new-grid", "new-grid", copySetup()), d.draw(reply))
}

func (d *desk) rehead(target *doc, r *Request, reply *Reply) error {
	next := target.item.Copy.Clone()
	if err := headCopy(next, r.Fields); err != nil {
		return err
	}
	headed := target.item.with(next)
	if headed.Setup = r.Fields; !next.Has(headed.Cursor) {
		headed.Cursor = next.First(0)
	}
	return d.changed(target, headed, reply)
}

func cellID(at paper.Cell) string { return fmt.Sprintf("cell-%d-%d-%d", at.Game, at.Row, at.Col) }

// cellIn returns the cell that a request came from.
func cellIn(target *doc, r *Request) (at paper.Cell, err error) {
	if _, err := fmt.Sscanf(r.get("id"), "cell-%d-%d-%d", &at.Game, &at.Row, &at.Col); err != nil || !target.item.Copy.Has(at) {
		return at, errGone
	}
	return at, nil
}

func (d *desk) moveCursor(target *doc, r *Request, reply *Reply) (err error) {
	at, err := cellIn(target, r)
	if err != nil {
		return err
	}
	last := target.lastWritten()
	target.isByRows = at.Row == last.Row && at.Col > last.Col && target.item.Copy.Get(last) != ""
	target.item.Cursor, reply.Cursor = at, cellID(at)
	d.library.put(target.item)
	return nil
}

// turnTo shows another game, with the cursor where its next mark is due.
func (d *desk) turnTo(target *doc, r *Request, reply *Reply) error {
	c := target.item.Copy
	at := c.First(r.number("game"))
	if !c.Has(at) {
		return errGone
	}
	target.item.Cursor = c.Resume(at.Game, target.Parts[0].Replay())
	d.library.put(target.item)
	return d.drawCopy(target, reply)
}

// advance moves the cursor on from the cell that has just been written.
func (d *desk) advance(target *doc, reply *Reply) error {
	it := target.item
	game := &it.Copy.Games[it.Cursor.Game]
	columns, wasWhole := game.Columns(), game.IsWhole
	if target.isByRows || target.err != nil {
		it.Cursor = it.Copy.Along(it.Cursor)
	} else {
		it.Cursor = it.Copy.After(it.Cursor, target.Parts[0].Replay())
	}
	if game.Columns() != columns || game.IsWhole != wasWhole {
		it.content = it.with(it.Copy)
		target.check()
	}
	d.library.put(it)
	return d.drawCopy(target, reply)
}

// goToDue is the Enter key.
func (d *desk) goToDue(target *doc, _ *Request, reply *Reply) error {
	target.item.Copy = target.item.Copy.Clone()
	err := d.advance(target, reply)
	reply.Focus = reply.Cursor
	return err
}

// write puts some text in a cell, and leaves the cursor there.
func (d *desk) write(target *doc, at paper.Cell, text, box string) {
	next := target.item.Copy.Clone()
	next.Set(at, text)
	next.IsWhole = false
	written := target.item.with(next)
	target.item.Cursor, written.Cursor = at, at // so that an undo comes back here
	d.change(target, written, box)
}

func (d *desk) pressKey(target *doc, r *Request, reply *Reply) error {
	it, key := target.item, r.get("key")
	if key != "" {
		d.write(target, it.Cursor, key, "")
		return d.advance(target, reply)
	}
	d.write(target, target.lastWritten(), "", "")
	return d.drawCopy(target, reply)
}

// lastWritten returns the cursor's cell, or if that is empty the last that was written and still has its mark.
func (d *doc) lastWritten() paper.Cell {
	c := d.item.Copy
	for _, earlier := range slices.Backward(append(slices.Clip(d.past), d.item.content)) {
		if c.Get(earlier.Cursor) != "" {
			return earlier.Cursor
		}
	}
	return d.item.Cursor
}

func (d *desk) typeCell(target *doc, r *Request, reply *Reply) error {
	at, err := cellIn(target, r)
	if err != nil {
		return err
	}
	d.write(target, at, r.get("value"), r.get("id"))
	return d.drawFindings(reply)
}

func (d *desk) pasteCells(target *doc, r *Request, reply *Reply) error {
	at, err := cellIn(target, r)
	if err != nil {
		return err
	}
	rows := csv.NewReader(strings.NewReader(r.get("value")))
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes = '\t', -1, true
	block, err := rows.ReadAll()
	if err != nil || block == nil {
		return cmp.Or(err, errors.New("those cells are empty"))
	}
	next := target.item.Copy.Clone()
	if err := next.Paste(at, block); err != nil {
		return err
	}
	return d.changed(target, target.item.with(next), reply)
}

var (
	statedScore = regexp.MustCompile(`^(-?\d{1,2})?$`)
	endings     = []string{"", "match winner: A", "match winner: B", "A retires", "B retires"}
)

// state takes the score that the paper gives for a game, and how it says that the match ended.
func (d *desk) state(target *doc, r *Request, reply *Reply) error {
	next, game := target.item.Copy.Clone(), r.number("game")
	scores := [2]string{r.get(mark.A.String()), r.get(mark.B.String())}
	if !statedScore.MatchString(scores[0]) || !statedScore.MatchString(scores[1]) {
		return errors.New("a score is a whole number of up to two digits")
	}
	if game >= len(next.Games) {
		return errGone
	}
	next.Games[game].Scores, next.Ending = scores, endings[r.number("ending")]
	d.change(target, target.item.with(next), r.get("id"))
	return d.drawFindings(reply)
}

func (d *desk) grow(target *doc, _ *Request, reply *Reply) error {
	next, at := target.item.Copy.Clone(), target.item.Cursor
	firstNew := next.Games[at.Game].Columns()
	if err := next.Grow(at.Game); err != nil {
		return err
	}
	grown := target.item.with(next)
	grown.Cursor.Col = firstNew
	d.change(target, grown, "")
	return d.drawCopy(target, reply)
}

// finishCopy has the copy judged as it stands.
func (d *desk) finishCopy(target *doc, _ *Request, reply *Reply) error {
	next := target.item.Copy.Clone()
	next.IsWhole = true
	for i := range next.Games {
		next.Games[i].IsWhole = !next.Games[i].IsEmpty()
	}
	return d.changed(target, target.item.with(next), reply)
}
