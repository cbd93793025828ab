package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Palette colours text, or if it is false leaves it alone.
type Palette bool

func (p Palette) paint(text string, attributes ...color.Attribute) string {
	if !p {
		return text
	}
	// fatih/color would decide for itself, and knows nothing of FORCE_COLOR.
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

func (p Palette) Bad(text string) string    { return p.paint(text, color.FgRed, color.Bold) }
func (p Palette) Good(text string) string   { return p.paint(text, color.FgGreen, color.Bold) }
func (p Palette) Strong(text string) string { return p.paint(text, color.Bold) }
func (p Palette) Faint(text string) string  { return p.paint(text, color.FgCyan) }

func (p Palette) severity(s checker.Severity, text string) string {
	if s == checker.Warning {
		return p.paint(text, color.FgYellow, color.Bold)
	}
	return p.Bad(text)
}

// Heading returns "error[bad-x]: " and a finding's message.
func (p Palette) Heading(f *checker.Finding) string {
	return p.severity(f.Severity, fmt.Sprintf("%s[%s]", f.Severity, f.Code)) + ": " + safe.Line(f.Message)
}

// WriteFinding writes a finding with its place, its line, its notes and any more.
func WriteFinding(w io.Writer, p Palette, path string, f *Finding, more ...string) {
	fmt.Fprintf(w, "%s: %s\n", p.Strong(safe.Line(Place(safe.Path(path), f.Start))), p.Heading(&f.Finding))
	width := max(5, len(strconv.Itoa(f.Start.Line))+1)
	gutter := func(line int, bar string) string {
		number := ""
		if line > 0 {
			number = strconv.Itoa(line)
		}
		return p.Faint(fmt.Sprintf("%*s %s", width, number, bar)) + " "
	}
	if e := f.excerpt; e.line != "" {
		if e.contextLine > 0 {
			fmt.Fprintln(w, gutter(e.contextLine, "|")+e.context)
		}
		fmt.Fprintln(w, gutter(f.Start.Line, "|")+e.line)
		fmt.Fprintln(w, gutter(0, "|")+strings.Repeat(" ", e.indent)+p.severity(f.Severity, strings.Repeat("^", e.width)))
	}
	for _, note := range append(Notes(&f.Finding), more...) {
		fmt.Fprintln(w, gutter(0, "=")+safe.Line(note))
	}
}

type text struct {
	w io.Writer
	Settings
	named int
}

func (t *text) shows(f *Finding) bool { return !t.Quiet || t.Strict || f.Severity == checker.Error }

func (t *text) File(f *File) {
	for i := range f.Findings {
		if t.shows(&f.Findings[i]) {
			WriteFinding(t.w, t.Palette, f.Path, &f.Findings[i])
			fmt.Fprintln(t.w)
		}
	}
	t.verdict(f)
}

func (t *text) verdict(f *File) {
	if f.Named {
		t.named++
	}
	if f.Truncated {
		fmt.Fprintf(t.w, "%s: there are more findings than the limit of %d; mend these and check again\n", safe.Path(f.Path), grammar.MaxFindings)
	}
	if f.Err != nil || t.Quiet || !f.Named && !t.Verbose {
		return
	}
	verdict := t.Palette.Good("ok")
	switch {
	case f.Errors > 0 || t.Strict && f.Warnings > 0:
		verdict = t.Palette.Bad(tally(f.Errors, f.Warnings))
	case f.Warnings > 0:
		verdict += ", with " + Count(f.Warnings, "warning")
	}
	fmt.Fprintf(t.w, "%s: %s (%s)\n", safe.Path(f.Path), verdict, safe.Line(Outcome(&f.Match)))
}

func tally(errors, warnings int) string {
	switch {
	case errors > 0 && warnings > 0:
		return Count(errors, "error") + ", " + Count(warnings, "warning")
	case warnings > 0:
		return Count(warnings, "warning")
	case errors > 0:
		return Count(errors, "error")
	}
	return "no findings"
}

func (t *text) End(s *Summary) error {
	if t.Quiet || s.Files == 1 && t.named == 1 && s.Excluded+s.PassedOver == 0 || s.Files == 0 {
		return nil
	}
	paint := t.Palette.Good
	if s.Errors+s.Unchecked > 0 || t.Strict && s.Warnings > 0 {
		paint = t.Palette.Bad
	}
	fmt.Fprintf(t.w, "Checked %s, %s: %s.\n", Count(s.Files-s.Unchecked, "file"), Count(s.Games, "game"), paint(tally(s.Errors, s.Warnings)))
	codes := slices.SortedFunc(maps.Keys(s.Codes), func(a, b checker.Code) int { return cmp.Or(s.Codes[b]-s.Codes[a], cmp.Compare(a, b)) })
	for _, code := range codes {
		fmt.Fprintf(t.w, "%5d %s\n", s.Codes[code], code)
	}
	if s.Unchecked > 0 {
		fmt.Fprintf(t.w, "Could not check %s.\n", Count(s.Unchecked, "file"))
	}
	if s.PassedOver > 0 {
		fmt.Fprintf(t.w, "Passed over %s.\n", Count(s.PassedOver, "other file"))
	}
	if s.Excluded > 0 {
		fmt.Fprintf(t.w, "Excluded %s.\n", Count(s.Excluded, "path"))
	}
	return nil
}
