package checker

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// applyIgnores drops the findings that comments accept, and reports the
// comments that accept nothing.
func (c *checker) applyIgnores() {
	if len(c.sheet.Ignores) == 0 {
		return
	}
	var unused []grammar.Ignore
	all := slices.Clone(c.report.Findings)
	for _, ignore := range c.sheet.Ignores {
		hidden := func(f Finding) bool {
			return hides(ignore, &f) || slices.ContainsFunc(c.rivals[f.Span], func(rival Finding) bool { return rival.Code == f.Code && hides(ignore, &rival) })
		}
		if slices.ContainsFunc(all, hidden) {
			c.report.Findings = slices.DeleteFunc(c.report.Findings, hidden)
		} else {
			unused = append(unused, ignore)
		}
	}
	// "ignore unused-ignore" speaks of the other comments on its line.
	excused := map[grammar.Span]bool{}
	for _, ignore := range unused {
		excused[ignore.Target] = excused[ignore.Target] || Code(ignore.Code) == UnusedIgnore
	}
	unused = slices.DeleteFunc(unused, func(ignore grammar.Ignore) bool { return excused[ignore.Target] })
	for _, ignore := range unused[:min(len(unused), grammar.MaxFindings+1)] {
		c.add(UnusedIgnore, "", ignore.Span, whyUnused(Code(ignore.Code)))
	}
}

// noteRivals lets a comment accept a finding at any place where it may be,
// since whoever has looked at the paper knows which that is.
func (c *checker) noteRivals(g *game, at grammar.Span, fault *search.Fault) {
	if len(c.sheet.Ignores) == 0 {
		return
	}
	if c.rivals == nil {
		c.rivals = map[grammar.Span][]Finding{}
	}
	for i := range fault.Rivals {
		c.rivals[at] = append(c.rivals[at], c.describe(g, &fault.Rivals[i])...)
	}
}

func hides(ignore grammar.Ignore, f *Finding) bool {
	onLine := ignore.Target.Start <= f.Span.Start && f.Span.Start <= ignore.Target.End && ignore.Target != grammar.Span{}
	inColumn := ignore.Col < 0 || f.Cell.Row != mark.NoRow && f.Cell.Col == ignore.Col
	return onLine && inColumn && string(f.Code) == ignore.Code && f.Code.Ignorable()
}

func whyUnused(code Code) string {
	switch {
	case code == "":
		return `this comment ignores nothing; write it as "# squashsheet: ignore bad-x"`
	case code.Ignorable():
		return fmt.Sprintf("there is no %s finding here to ignore, so this comment can go", code)
	case slices.Contains(Codes(), code):
		return fmt.Sprintf("%s cannot be ignored, because it means that part of the sheet was not checked", code)
	}
	message := fmt.Sprintf("%s is not a finding's code", quote(string(code)))
	if near := nearest(string(code), Codes()); near != "" {
		message += fmt.Sprintf("; did you mean %s?", near)
	}
	return message
}
