// Package web is the web page's screens. A request names what the user did, and its
// reply has what to store and the markup that changes. It runs as WebAssembly, in a worker.
package web

import (
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"slices"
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
	Store map[string]string // the new values of the browser's keys; an empty one is removed
	Place string            // what this tab has open, to be given back at the next start

	Parts  map[string]template.HTML // the new content of elements, by their ids
	Values map[string]string        // of text boxes, likewise
	Cells  map[string]string        // the severity of each typed cell that has a finding; nil if that has not changed
	Cursor string                   // the id of the cell that the keypad writes in
	Screen screen                   // to go to
	Focus  string
	Notice string

	Download *File
}

// A screen is one of the page's screens, named by the id of its element.
type screen string

const (
	checkScreen screen = "check"
	scoreScreen screen = "score"
)

func newReply() *Reply {
	return &Reply{Store: map[string]string{}, Parts: map[string]template.HTML{}, Values: map[string]string{}}
}

// An action does what a request asks.
type action func(*Request, *Reply) error

// errGone refuses a button that was drawn before something else changed.
var errGone = errors.New("the sheet has changed, so nothing was done; try again")

func (r *Request) get(field string) string { return r.Fields.Get(field) }

// number returns 0 for a field that is left empty.
func (r *Request) number(field string) int {
	n, _ := strconv.Atoi(r.get(field))
	return n
}

func sentence(text string) string {
	return safe.Line(wording.Capital(strings.TrimSuffix(text, ".")) + ".")
}

// withoutNotation drops the clauses of a message that quote a line to type, for the screens that have no place for one.
func withoutNotation(message string) string {
	clauses := strings.Split(message, "; ")
	advice := slices.DeleteFunc(clauses[1:], func(clause string) bool { return strings.Contains(clause, `"`) })
	return strings.Join(append(clauses[:1], advice...), "; ")
}

//go:embed *.html
var markup embed.FS

var templates = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(markup, "*.html")) })

func render[T any](name string, data T) (template.HTML, error) {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		return "", fmt.Errorf("the screen could not be drawn: %w", err)
	}
	return template.HTML(safe.Lines(html.String())), nil
}

// fill gives an element new content.
func fill[T any](reply *Reply, id, name string, data T) (err error) {
	reply.Parts[id], err = render(name, data)
	return err
}
