package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// An Ignore is a "# squashsheet: ignore CODE" comment, or one code of several in it.
type Ignore struct {
	Span          // of the comment
	Code   string // as typed, in lower case; empty if none was
	Col    int    // the grid column that it is limited to, or -1
	Target Span   // the line that it speaks of; empty if no line follows
}

const ignorePrefix = "squashsheet:"

func mayHaveComment(text string) bool {
	return strings.IndexByte(text, '#') >= 0 || strings.IndexByte(text, '(') >= 0 || strings.Contains(text, "//") ||
		strings.Contains(text, " for ")
}

// readComments finds the comments of some rows. An ignore comment speaks of its
// own line, or if it stands alone of the next that is not a comment.
func (r *reader) readComments(rows []page.Row) {
	if len(rows) == 0 || !mayHaveComment(r.page.Text[rows[0].Start:rows[len(rows)-1].End]) {
		return
	}
	aimed := len(r.sheet.Ignores)
	var s scanner
	for _, row := range rows {
		if aimed == len(r.sheet.Ignores) && !mayHaveComment(r.page.Of(row.Span)) {
			continue
		}
		s.scan(r.page.Text, Span(row.Span))
		if comment := page.Span(s.aside).Union(page.Span(s.comment)); !comment.Empty() {
			r.sheet.Comments = append(r.sheet.Comments, r.source.trim(Span(comment)))
		}
		body := strings.TrimLeftFunc(strings.TrimLeft(r.source.Text(s.comment), "#/"), page.IsTrimming)
		if len(body) >= len(ignorePrefix) && strings.EqualFold(body[:len(ignorePrefix)], ignorePrefix) {
			r.readIgnore(r.source.trim(s.comment), body[len(ignorePrefix):])
		}
		for ; len(s.tokens) > 0 && aimed < len(r.sheet.Ignores); aimed++ {
			r.sheet.Ignores[aimed].Target = Span(row.Span)
		}
	}
}

// keepLostComments drops what looked like a comment and turned out to be part of a title, a fact or a label.
func (r *reader) keepLostComments() {
	if r.sheet.Comments == nil {
		return
	}
	var held []Span
	for _, statement := range r.statements {
		switch s := statement.(type) {
		case *Note, *Outcome, *Side, *Format, *Match, *Game, *Unchecked, *Setting:
			held = append(held, s.Extent())
		case *Grid:
			held = append(held, s.Span)
			for _, row := range s.Rows {
				held = append(held, row.Label.Span)
			}
		}
	}
	slices.SortFunc(held, func(a, b Span) int { return a.Start - b.Start })
	reach := 0
	r.sheet.Comments = slices.DeleteFunc(r.sheet.Comments, func(comment Span) bool {
		for ; len(held) > 0 && held[0].Start < comment.End; held = held[1:] {
			reach = max(reach, held[0].End)
		}
		return reach > comment.Start && (reach >= comment.End-len(")") || r.source.Text(comment)[0] == '#')
	})
}

func (r *reader) readIgnore(comment Span, directive string) {
	directive, _, _ = strings.Cut(strings.ToLower(directive), "(") // a reason may follow
	fields := strings.FieldsFunc(directive, func(r rune) bool { return page.IsTrimming(r) || page.IsComma(r) })
	if len(fields) < 2 || fields[0] != "ignore" {
		fields = []string{"ignore", ""}
	}
	col := -1
	codes := fields[1:]
	if i := slices.IndexFunc(codes, func(f string) bool { return strings.HasPrefix(f, "col") }); i > 0 {
		digits := strings.TrimLeft(strings.Join(codes[i:min(i+2, len(codes))], ""), "column.")
		if n := page.Digits(digits); n > 0 {
			col, codes = page.Atoi(digits[:n]), codes[:i]
		}
	}
	for _, code := range codes {
		if len(r.sheet.Ignores) == MaxStatements {
			r.refuse(comment, "the file has more ignore comments than the limit of %d", MaxStatements)
			return
		}
		r.sheet.Ignores = append(r.sheet.Ignores, Ignore{Span: comment, Code: code, Col: col})
	}
}

// markdownHeading returns the text of a comment that may be a heading. "# game 2"
// is none, since that is how a line is commented out; "# Game 2" and "## game 2 (15-9)" are.
func (r *reader) markdownHeading(row page.Span) (title page.Span, ok bool) {
	row = r.page.TrimFunc(row, page.IsTrimming)
	text := r.page.Of(row)
	title = r.page.TrimFunc(row, func(r rune) bool { return r == '#' || page.IsTrimming(r) || page.IsComma(r) })
	isDocument := func() bool {
		return strings.Contains(r.page.Text, "\n## ") || r.facts.HasNoPlay && strings.Contains(r.page.Text, "\n|")
	}
	isTitle := row.Start == 0 && strings.HasPrefix(text, "# ") && isDocument()
	return title, isTitle || strings.HasPrefix(text, "##") || strings.HasPrefix(text, "# G") && title.Len() <= len("Game 99:")
}

// isOnlyComment is false for a line in brackets, which may state a fact.
func (r *reader) isOnlyComment(row page.Span) bool {
	if page.IsLetter(r.page.Text[row.Start]) {
		return false
	}
	return len(r.notation.start(row)) == 0 && !strings.HasPrefix(r.page.Of(r.page.Unquote(row)), "(")
}

// headingIn returns what a comment says if it is a heading too.
func (r *reader) headingIn(comment page.Row) (heading entry, ok bool) {
	heading = entry{Row: comment, kind: titleRow}
	title, isMarkdown := r.markdownHeading(comment.Span)
	text := strings.TrimLeftFunc(r.page.Of(comment.Span), page.IsTrimming)
	switch {
	case isMarkdown:
		heading.reading = r.readFacts(title)
		heading.reading.Claims = slices.DeleteFunc(heading.reading.Claims, func(c fact.Claim) bool { return c.Doubtful })
	case len(text) > 1 && text[0] == '#' && page.IsDigit(text[1]): // "#2 pair: Hale/Roy v Lee/Park"
		heading.reading = &fact.Reading{Sides: r.readFacts(comment.Span).Sides}
		if r.facts.HasNoPlay { // a team's string, and its result
			heading.reading = r.readFacts(page.Span{Start: comment.End - len(text) + 1 + page.Digits(text[1:]), End: comment.End})
		}
	}
	return heading, heading.reading != nil
}
