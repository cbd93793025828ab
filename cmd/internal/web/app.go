package web

import (
	"encoding/json"
	"errors"
	"fmt"
)

// An App holds what is open in one tab, and a copy of all that the browser has stored.
type App struct {
	library  library
	desk     desk
	court    court
	practice practice
	actions  map[string]action
}

// New returns an app that has nothing open.
func New() *App {
	a := &App{library: newLibrary()}
	d, c, p := &a.desk, &a.court, &a.practice
	d.library, c.library = &a.library, &a.library
	a.actions = map[string]action{
		"start": a.start, "stored": a.followStore,

		"library": a.library.draw, "reopen": a.reopen, "check-kept": a.checkKept, "delete": a.delete, "restore": a.library.restore,
		"save": a.library.save, "save-all": a.library.saveAll,

		"open": d.open, "sample": d.sample, "paste": d.paste, "results": d.drawResults, "save-results": d.saveResults,
		"select": d.on(d.pick), "close": d.on(d.close), "close-all": d.closeAll, "print": d.on(d.print),
		"text": d.on(d.typeText), "undo": d.on(d.undo), "redo": d.on(d.redo), "fix-all": d.on(d.fixAll), "set-cell": d.on(d.setCell),
		"fix": d.at((*doc).fix), "accept": d.at((*doc).accept), "take-back": d.at((*doc).takeBack),

		"grid": d.newCopy, "cursor": d.on(d.moveCursor), "game": d.on(d.turnTo), "due": d.on(d.goToDue),
		"key": d.on(d.pressKey), "cell": d.on(d.typeCell), "cells": d.on(d.pasteCells), "stated": d.on(d.state),
		"head": d.on(d.rehead), "grow": d.on(d.grow), "whole": d.on(d.finishCopy),

		"begin": c.begin, "play": c.play, "next-match": c.leave,

		"learn": p.learn, "drill": p.begin, "tap": p.tap, "answer": p.answer, "next": p.next, "finish": p.finish, "again": p.leave,
	}
	return a
}

// Do never fails: what goes wrong is the reply's notice.
func (a *App) Do(request *Request) (reply *Reply) {
	reply = newReply()
	defer func() { // a panic would end the worker, and with it all that is open
		if cause := recover(); cause != nil {
			reply = newReply()
			reply.Notice = fmt.Sprintf("That failed because of a bug in squashsheet. Download your work, and reload the page. (%v)", cause)
		}
	}()
	do, ok := a.actions[request.Action]
	if !ok {
		reply.Notice = fmt.Sprintf("There is no such action as %q.", request.Action)
		return reply
	}
	err := do(request, reply)
	if err = errors.Join(err, a.desk.follow(reply), a.court.follow(reply), a.library.flush(reply), a.keepPlace(reply)); err != nil {
		reply.Notice = sentence(err.Error())
	}
	return reply
}

// A place is where a tab's user was. It refers to the library's items by their ids.
type place struct {
	Desk     []string `json:"desk"`
	Current  string   `json:"current"`
	Court    string   `json:"court"`
	Practice progress `json:"practice"`
}

func (a *App) keepPlace(reply *Reply) error {
	p := place{Practice: a.practice.progress}
	for _, open := range a.desk.docs {
		p.Desk = append(p.Desk, open.item.id)
	}
	if a.desk.current != nil {
		p.Current = a.desk.current.item.id
	}
	if a.court.item != nil {
		p.Court = a.court.item.id
	}
	text, err := json.Marshal(p)
	reply.Place = string(text)
	return err
}

// start takes up all that is stored, and goes back to the place that the request gives.
func (a *App) start(r *Request, reply *Reply) error {
	a.library.take(r)
	var p place
	_ = json.Unmarshal([]byte(r.get("place")), &p) // without one, nothing is open
	for _, id := range p.Desk {
		if it := a.library.items[id]; it != nil {
			a.desk.add(it)
		}
	}
	if current := a.desk.docOf(p.Current); current != nil {
		a.desk.current = current
	}
	a.court.item = a.library.items[p.Court]
	if it := a.library.adoptReleased(r); it != nil {
		a.court.item, reply.Screen = it, scoreScreen
	}
	a.practice.resume(p.Practice)
	return errors.Join(
		fill(reply, "check", "check", copySetup()), a.desk.draw(reply), a.court.draw(reply), a.practice.draw(reply), warmUp(),
	)
}

// warmUp builds the grammar and the templates, so that the first keystroke does not.
func warmUp() error { return (&desk{library: new(newLibrary())}).sample(nil, newReply()) }

// followStore takes up what another tab has stored.
func (a *App) followStore(r *Request, reply *Reply) error {
	deleted := a.library.deleted
	a.library.take(r)
	if on := a.court.item; on != nil && a.library.items[on.id] == nil && a.court.isInPlay {
		a.library.put(on)
	}
	if deleted != nil && a.library.items[deleted.id] != nil {
		a.library.deleted, reply.Notice = nil, "That match is being scored in another tab, so it has been kept."
	}
	return a.library.draw(r, reply)
}

// reopen shows an item on the screen that it was made on.
func (a *App) reopen(r *Request, reply *Reply) error {
	it, err := a.library.itemOf(r)
	if err != nil || it.Origin != scored {
		return a.checkKept(r, reply)
	}
	a.court.item, reply.Screen = it, scoreScreen
	return a.court.draw(reply)
}

// checkKept opens some items on the Check screen.
func (a *App) checkKept(r *Request, reply *Reply) error {
	items := a.library.itemsOf(r)
	if len(items) == 0 {
		return errGone
	}
	reply.Screen = checkScreen
	return a.desk.show(reply, items...)
}

func (a *App) delete(r *Request, reply *Reply) error {
	it, err := a.library.itemOf(r)
	if err != nil {
		return err
	}
	a.library.remove(it)
	a.library.deleted, reply.Focus = it, "restore"
	return a.library.draw(r, reply)
}
