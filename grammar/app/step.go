package app

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readStep takes what an event shows, and returns its writes.
func (r *eventReader) readStep() []*grammar.Write {
	if r.Step = r.step(r.fields); r.Step == nil {
		return nil
	}
	if game := r.fields.get("game"); game.isGiven() && !game.isObject() {
		r.Game = r.number(game, 1, grammar.MaxGames)
	}
	return r.Step.Writes
}

// step returns nil if an object has none of a step's fields.
func (d *decoder) step(o object) *grammar.Step {
	s, isShown := &grammar.Step{Span: o.Span}, false
	has := func(v value) bool {
		isShown = isShown || v.isGiven()
		return v.isGiven()
	}
	if v := o.get("writes"); has(v) {
		s.Writes, s.WritesAt = d.writes(v), v.Span
	}
	if v := o.get("score"); has(v) {
		s.Score = &grammar.Score{Span: v.Span, Points: d.score(v), Labelled: true}
	}
	if v := o.get("nextServer"); has(v) {
		s.Server = d.server(v)
	} else if !v.isMissing() {
		s.Server, isShown = &grammar.NextServer{Span: v.Span}, true
	}
	if v := o.get("handIndex"); has(v) {
		s.Hand, s.HandAt = d.number(v, 0, 1), v.Span
	}
	if v := o.get("refCall"); has(v) {
		s.Call, s.CallAt = d.text(v), v.Span
	}
	if !isShown {
		return nil
	}
	return s
}

func (d *decoder) server(v value) *grammar.NextServer {
	o := d.object(v)
	next := &grammar.NextServer{Span: v.Span, Who: grammar.Who{Span: v.Span, Row: d.player(o.get("team"), o.get("player"))}}
	if side := o.get("side"); side.isGiven() {
		next.Box = d.box(side)
	}
	return next
}

// writes reads the writes of a step, and puts the serve first. An X that is given in both of a team's rows counts once.
func (d *decoder) writes(v value) (list []*grammar.Write) {
	const most = 8
	for _, item := range d.list(v, most) {
		w := d.write(item)
		isSameX := func(other *grammar.Write) bool {
			return w.Value == mark.X && other.Mark() == w.Mark() && other.Who != w.Who
		}
		if at := slices.IndexFunc(list, isSameX); at < 0 || list[at].Who.Row == w.Who.Row {
			list = append(list, w)
		}
	}
	isServe := func(w *grammar.Write) bool { return w.Value.IsServe() }
	if at := slices.IndexFunc(list, isServe); at > 0 {
		list[0], list[at] = list[at], list[0]
	}
	return list
}

func (d *decoder) write(v value) *grammar.Write {
	o := d.object(v)
	row, col, written := o.get("row"), o.get("col"), o.get("value")
	w := &grammar.Write{Span: v.Span, Who: grammar.Who{Span: row.Span, Row: oneOf(d, row, allRows...)}}
	w.Team, w.Col, w.Value = w.Who.Row.Team(), d.points(col), oneOf(d, written, allValues...)
	w.Fields = &grammar.Parts{Value: written.Span, Col: col.Span}
	return w
}
