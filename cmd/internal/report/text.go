package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
)

// Place is wording.Place, made safe to print.
func Place(path string, at grammar.Position) string {
	return safe.Line(wording.Place(safe.Path(path), at))
}

// WriteFinding writes a finding with its place, its line, its notes and any more.
func WriteFinding(w io.Writer, p Palette, path string, f *checked.Finding, more ...string) {
	fmt.Fprintf(w, "%s: %s\n", p.Strong(Place(path, f.Start)), p.Heading(&f.Finding))
	width := max(5, len(strconv.Itoa(f.Start.Line))+1)
	gutter := func(line int, bar string) string {
		number := ""
		if line > 0 {
			number = strconv.Itoa(line)
		}
		return p.Faint(fmt.Sprintf("%*s %s", width, number, bar)) + " "
	}
	if e := f.Excerpt; e.Line != "" {
		if e.ContextLine > 0 {
			fmt.Fprintln(w, gutter(e.ContextLine, "|")+e.Context)
		}
		fmt.Fprintln(w, gutter(f.Start.Line, "|")+e.Line)
		fmt.Fprintln(w, gutter(0, "|")+strings.Repeat(" ", e.Indent)+p.severity(f.Severity, strings.Repeat("^", e.Width)))
		for i, line := range e.More {
			fmt.Fprintln(w, strings.TrimRight(gutter(f.Start.Line+1+i, "|")+line, " "))
		}
	}
	for _, note := range append(f.Notes(), more...) {
		fmt.Fprintln(w, gutter(0, "=")+safe.Line(note))
	}
}

// PassedOver returns the line for a file that is no sheet.
func PassedOver(f *checked.File) string {
	return safe.Path(f.Path) + ": passed over, since " + f.PassedOver
}

// text is the format for people.
type text struct {
	w io.Writer
	Settings
	named int // the files so far that were named on the command line
}

func (t *text) shows(f *checked.Finding) bool {
	return !t.Quiet || t.Strict || f.Severity == checker.Error
}

func (t *text) File(f *checked.File) {
	for _, found := range f.Findings {
		if t.shows(found) {
			WriteFinding(t.w, t.Palette, f.Path, found, InMatch(f, found)...)
			fmt.Fprintln(t.w)
		}
	}
	t.sumUp(f)
}

// sumUp writes a line for the file, and one for each match if it has several.
func (t *text) sumUp(f *checked.File) {
	if f.Named {
		t.named++
	}
	if f.Truncated {
		fmt.Fprintf(t.w, "%s: there are more findings than the limit; fix these and check again\n", safe.Path(f.Path))
	}
	wantsLine := (f.Named || t.Verbose) && !t.Quiet
	if f.Err != nil || !wantsLine {
		return
	}
	if !f.HasSeveral() {
		t.verdict(safe.Path(f.Path), f.Findings, summaryOf(&f.Matches[0].Match))
		return
	}
	t.verdict(safe.Path(f.Path), f.Findings, "("+wording.Count(len(f.Matches), "match")+")")
	for i := range f.Matches {
		m := &f.Matches[i]
		if m.Truncated && m.Findings == nil {
			fmt.Fprintf(t.w, "  match %d: %s\n", m.Number, t.Palette.Bad("has findings past the limit"))
		} else {
			t.verdict(fmt.Sprintf("  match %d", m.Number), m.Findings, summaryOf(&m.Match))
		}
	}
}

func summaryOf(m *checker.Match) string {
	return strings.TrimSuffix("("+wording.Outcome(m)+"); "+wording.Checked(m), "; ")
}

func (t *text) verdict(subject string, findings checked.Findings, summary string) {
	verdict := t.Palette.Good("ok")
	switch errors, warnings := findings.Errors(), findings.Warnings(); {
	case errors > 0 || t.Strict && warnings > 0:
		verdict = t.Palette.Bad(wording.Tally(errors, warnings))
	case warnings > 0:
		verdict += ", with " + wording.Count(warnings, "warning")
	}
	fmt.Fprintf(t.w, "%s: %s %s\n", subject, verdict, safe.Line(summary))
}

func (t *text) End(s *Summary) error {
	if t.Quiet {
		return nil
	}
	for _, f := range s.Skipped {
		fmt.Fprintln(t.w, PassedOver(f))
	}
	isLoneFile := s.Files == 1 && t.named == 1 && s.Excluded+s.PassedOver == 0 // its own line has said it all
	if isLoneFile || s.Files == 0 {
		return nil
	}
	paint := t.Palette.Good
	if s.Unchecked > 0 || s.HasFaults(t.Strict) {
		paint = t.Palette.Bad
	}
	files, games := wording.Count(s.Files-s.Unchecked, "file"), wording.Count(s.Games, "game")
	if s.Scored > 0 {
		games += fmt.Sprintf(" (%d by the score only)", s.Scored)
	}
	fmt.Fprintf(t.w, "Checked %s, %s: %s.\n", files, games, paint(cmp.Or(wording.Tally(s.Errors, s.Warnings), "no findings")))
	commonestFirst := func(a, b checker.Code) int { return cmp.Or(s.Codes[b]-s.Codes[a], cmp.Compare(a, b)) }
	for _, code := range slices.SortedFunc(maps.Keys(s.Codes), commonestFirst) {
		fmt.Fprintf(t.w, "%5d %s\n", s.Codes[code], code)
	}
	if s.Unchecked > 0 {
		fmt.Fprintf(t.w, "Could not check %s.\n", wording.Count(s.Unchecked, "file"))
	}
	if s.PassedOver > 0 {
		fmt.Fprintf(t.w, "Passed over %s.\n", wording.Count(s.PassedOver, "other file"))
	}
	if s.Excluded > 0 {
		fmt.Fprintf(t.w, "Excluded %s.\n", wording.Count(s.Excluded, "path"))
	}
	return nil
}
