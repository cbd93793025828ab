package web

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A doc is an item that is open on the Check screen, and has been checked.
type doc struct {
	item        *item
	fix.Version // with no Sheet if it cannot be read
	err         error
	source      *grammar.Source // of the last text that could be read, for its encoding

	// The screen's findings have those that comments accept, and lack those that are held back.
	shown    []checked.Match
	comments map[*checked.Finding]grammar.Ignore
	held     int // findings that may only be of marks that are still to be typed

	isByRows bool // the user skipped along a row of a copy, and so is not following the order of play

	past, undone []content
	burst        burst // of the last change, if that was typed
}

// check reads the item as it now stands.
func (d *doc) check() {
	d.Data, d.shown, d.held = d.item.Data, nil, 0
	if c := d.item.Copy; c != nil && headCopy(c, d.item.Setup) != nil {
		d.item.Copy = nil // its text still has all the marks
	}
	d.Sheet, d.err = checked.Read(d.item.fileName(), d.Data, checker.Options{})
	if d.err == nil {
		d.shown = slices.Clone(d.Matches)
		d.showAccepted()
		d.holdBack()
		d.wordForCopy()
	}
	if d.err == nil && !load.IsZip(d.Data) {
		d.source = d.Source
	}
	d.item.describe(d.shown, d.verdict().Text)
}

// showAccepted lists the slips that comments accept. Only a check without the comments says what those are.
func (d *doc) showAccepted() {
	d.comments = map[*checked.Finding]grammar.Ignore{}
	if len(d.Ignores) == 0 {
		return
	}
	bare := *d.Sheet.Sheet
	bare.Ignores = nil
	strict, err := checked.Check(d.Path, &bare, d.Kind, checker.Options{})
	if err != nil || len(strict.Matches) != len(d.shown) {
		return
	}
	for _, comment := range d.Ignores {
		for _, f := range d.Findings {
			if f.Code == checker.UnusedIgnore && comment.Holds(f.Span) {
				d.comments[f] = comment
			}
		}
		for _, f := range strict.Findings {
			if comment.Covers(string(f.Code), f.Span.Start, f.Cell) && f.Code.Ignorable() && f.Severity != page.Accepted {
				f.Severity, f.Repair, f.Readings, f.Choices, f.OnCourt = page.Accepted, nil, nil, nil, false
				m := &d.shown[f.Match-1]
				m.Findings, d.comments[f] = append(slices.Clip(m.Findings), f), comment
			}
		}
	}
}

// findings returns all that the screen shows.
func (d *doc) findings() (list checked.Findings) {
	for i := range d.shown {
		list = append(list, d.shown[i].Findings...)
	}
	return list
}

// A grade is how much attention a sheet needs. It is also a class in the style sheet.
type grade string

const (
	faulty  grade = "faulty"
	doubted grade = "doubted"
	going   grade = "going"
	good    grade = "good"
)

var grades = []grade{faulty, doubted, going, good}

// Sign returns the symbol that says the same as a grade's colour.
func (g grade) Sign() string {
	return map[grade]string{faulty: "✗", doubted: "⚠", going: "…", good: "✓"}[g]
}

// A verdict is how one sheet stands.
type verdict struct {
	Grade grade
	Text  string
}

func (d *doc) verdict() verdict {
	if d.err != nil {
		return verdict{faulty, "not read"}
	}
	if d.isBlank() {
		return verdict{going, "nothing typed yet"}
	}
	all := d.findings()
	slips := slices.DeleteFunc(all.Slips(), func(f *checked.Finding) bool { return f.Severity == page.Accepted })
	isCopying := d.item.Copy != nil && d.shown[0].Winner == mark.NoTeam
	switch tally := wording.Tally(slips.Errors(), slips.Warnings()); {
	case slips.Errors() > 0:
		return verdict{faulty, tally}
	case tally != "":
		return verdict{doubted, tally}
	case d.held > 0:
		return verdict{going, "not all checked yet"}
	case all.Has(checker.Unfinished) || isCopying:
		return verdict{going, "unfinished, and right so far"}
	case len(all) > 0:
		return verdict{good, "ok, with " + wording.Count(len(all), "accepted slip")}
	}
	return verdict{good, "ok"}
}

// isBlank reports whether a sheet that was made here has yet to be typed into.
func (d *doc) isBlank() bool {
	if d.item.Copy != nil {
		return d.item.Copy.IsEmpty()
	}
	return d.item.Origin == typed && len(d.Data) == 0
}

// name returns what the screen calls a sheet.
func (d *doc) name() string { return cmp.Or(d.item.Name, d.item.Title, "New sheet") }

// retyped returns the content with another text. It keeps the file's encoding and line ends, if they can hold that.
func (d *doc) retyped(text string) content {
	lines := strings.ReplaceAll(text, "\n", d.source.LineEnd())
	data, err := d.source.Apply([]grammar.Edit{{Span: grammar.Span{End: len(d.source.String())}, Text: lines}})
	if err != nil {
		data = []byte(lines)
	}
	return content{Data: data}
}

// A burst is keystrokes in one box with no pause between them, which are undone together.
type burst struct {
	box  string
	last time.Time
}

func (b burst) goesOnWith(next burst) bool {
	const pause = time.Second
	return b.box != "" && b.box == next.box && next.last.Sub(b.last) < pause
}

// change gives the item new content, which may have been typed in a box.
func (d *doc) change(next content, box string) {
	now := burst{box, time.Now()}
	if !d.burst.goesOnWith(now) {
		d.past = append(d.past, d.item.content)
	}
	d.item.content, d.burst, d.undone = next, now, nil
	d.check()
}

// restore takes up the last content of one stack, and puts the present one on the other.
func (d *doc) restore(from, to *[]content) (ok bool) {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, d.item.content)
	d.item.content, *from, d.burst = (*from)[last], (*from)[:last], burst{}
	d.check()
	return true
}
