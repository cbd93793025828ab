// Package web is the web page's three screens. A request names what the user
// did, and its reply has the markup that changes. It runs as WebAssembly, in a worker.
package web

import (
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

// A Request is one thing that the user did.
type Request struct {
	Action string
	Fields url.Values
	Files  []File
}

// A File is one that the user has opened, or is to be given.
type File struct {
	Name string
	Data []byte
	Err  error // why the browser could not read it
}

// A Reply is what the page is to do. It is stored, and then shown.
type Reply struct {
	Parts  map[string]template.HTML // the new content of elements, by their ids
	Values map[string]string        // of text boxes, likewise
	Faults []string                 // the ids of the typed cells that have findings
	Focus  string
	Notice string
	Match  *string // the log of the match being scored, if it has changed

	Download *File
}

// An App holds what is open in the page. The match being scored is not here, but in the browser's store.
type App struct {
	desk    desk
	lesson  lesson
	actions map[string]action
}

type action func(*Request, *Reply) error

// New returns an app that has nothing open.
func New() *App {
	a := new(App)
	d, l := &a.desk, &a.lesson
	a.actions = map[string]action{
		"start": a.start,

		"open": d.open, "sample": d.sample, "paste": d.paste, "grid": d.newGrid, "save-results": d.saveResults,
		"select": d.on(d.pick), "close": d.on(d.close), "text": d.on(d.typeText), "cell": d.on(d.typeCell), "save": d.on(d.save),
		"mend": d.on(d.mend), "mend-all": d.on(d.mendAll), "accept": d.on(d.accept), "undo": d.on(d.undo), "redo": d.on(d.redo),
		"grow": d.on(d.grow), "results": d.drawResults,

		"resume": resume, "begin": begin, "play": play, "save-match": saveMatch, "discard": discard,

		"drill": l.begin, "tap": l.tap, "answer": l.answer, "next": l.next, "finish": l.finish, "again": l.offer,
	}
	return a
}

func newReply() *Reply { return &Reply{Parts: map[string]template.HTML{}, Values: map[string]string{}} }

// Do never fails: what goes wrong is the reply's notice.
func (a *App) Do(request *Request) (reply *Reply) {
	reply = newReply()
	defer func() { // a panic would end the worker, and with it all that is open
		if cause := recover(); cause != nil {
			reply = newReply()
			reply.Notice = fmt.Sprintf("squashsheet has a fault of its own, and could not do that: %v", cause)
		}
	}()
	do, ok := a.actions[request.Action]
	if !ok {
		reply.Notice = fmt.Sprintf("There is no such action as %q.", request.Action)
	} else if err := do(request, reply); err != nil {
		reply.Notice = sentence(err.Error())
	}
	return reply
}

func (a *App) start(request *Request, reply *Reply) error {
	return errors.Join(fill(reply, "check", "check", gridSetup), resume(request, reply), a.lesson.offer(request, reply), warmUp())
}

func (r *Request) get(field string) string { return r.Fields.Get(field) }

// number returns 0 for a field that is left empty.
func (r *Request) number(field string) int {
	n, _ := strconv.Atoi(r.get(field))
	return n
}

func sentence(text string) string {
	return safe.Line(wording.Capital(strings.TrimSuffix(text, ".")) + ".")
}

//go:embed *.html
var markup embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(markup, "*.html")) })

func render[T any](name string, data T) (template.HTML, error) {
	var html strings.Builder
	err := templates().ExecuteTemplate(&html, name, data)
	return template.HTML(safe.Lines(html.String())), err
}

// fill gives an element new content.
func fill[T any](reply *Reply, id, name string, data T) (err error) {
	reply.Parts[id], err = render(name, data)
	return err
}
