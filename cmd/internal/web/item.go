package web

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/web/paper"
)

// An item is a match or a sheet in the library. The browser stores it as JSON, which every later release must read.
type item struct {
	id        string
	isNoSheet bool // it is a file that cannot be read, such as a photo, and would only fill the store

	Origin origin    `json:"origin"`
	Name   string    `json:"name,omitempty"` // of the file that it was opened from
	Begun  time.Time `json:"begun"`
	content

	// These fields are stored so that the library need not check every sheet in order to list it.
	Title  string `json:"title"`
	Date   string `json:"date,omitempty"` // that the sheet gives
	Status string `json:"status"`
}

// An origin is how an item came to be in the library.
type origin string

const (
	scored origin = "scored"
	opened origin = "opened"
	typed  origin = "typed"
	copied origin = "copied"
)

// The content of an item is all that an undo takes back. A change replaces it, and never alters it.
type content struct {
	Data []byte `json:"data"` // the file, as it is downloaded

	// For a copy of a paper sheet, the text is made from these fields.
	Copy   *paper.Copy `json:"copy,omitempty"`
	Setup  url.Values  `json:"setup,omitempty"`
	Cursor paper.Cell  `json:"cursor,omitzero"`
}

// describe notes what the library is to say of an item.
func (it *item) describe(matches []checked.Match, status string) {
	it.Title, it.Date, it.Status = "", "", status
	if len(matches) > 1 {
		it.Title = wording.Count(len(matches), "match")
	}
	if len(matches) != 1 {
		return
	}
	m := &matches[0]
	if it.Date = m.Details.Date; m.Players.A1 != "" || m.Clubs.A != "" {
		it.Title = wording.Pairing(&m.Match)
	}
	if scores := wording.Scores(&m.Match); scores != "" {
		it.Status = scores + "; " + status
	}
}

// Heading is what the library lists an item as.
func (it *item) Heading() string { return cmp.Or(it.Title, it.Name, "No names") }

// When returns the date of the match, or failing that the day that it came into the library.
func (it *item) When() string { return cmp.Or(it.Date, it.Begun.Format(time.DateOnly)) }

// ID is the item's name in the page's forms.
func (it *item) ID() string { return it.id }

// fileName returns the name that the user's own file had, or else one of the players and the date.
func (it *item) fileName() string {
	return cmp.Or(it.Name, wording.AsFileName(strings.ReplaceAll(cmp.Or(it.Title, "match"), " and ", "-")+" "+it.When())+".txt")
}

var copyNumber = regexp.MustCompile(` \(\d+\)$`)

// baseName returns a file's name without the number that freeName may have given it.
func baseName(name string) string {
	return copyNumber.ReplaceAllString(strings.TrimSuffix(name, path.Ext(name)), "") + path.Ext(name)
}

// freeName returns a file name that is not taken.
func freeName(name string, isTaken func(string) bool) string {
	stem := strings.TrimSuffix(baseName(name), path.Ext(name))
	free := name
	for n := 2; isTaken(free); n++ {
		free = fmt.Sprintf("%s (%d)%s", stem, n, path.Ext(name))
	}
	return free
}
