package grammar

import (
	"slices"
	"strings"
)

// An Ignore is a "# squashsheet: ignore CODE" comment, or one code of several in it.
type Ignore struct {
	Span          // of the comment
	Code   string // as typed, in lower case; empty if none was
	Col    int    // the grid column that it is limited to, or -1
	Target Span   // the line that it speaks of; empty if no line follows
}

// readComment looks for the two kinds of comment that mean something.
func (p *parser) readComment(comment Span, afterStatement bool) {
	if comment.Start == comment.End {
		return
	}
	text := p.source.Text(comment)
	body := strings.TrimLeftFunc(strings.TrimLeft(text, "#/"), isTrimming)
	const prefix = "squashsheet:"
	switch {
	case len(body) >= len(prefix) && strings.EqualFold(body[:len(prefix)], prefix):
		p.readIgnore(p.source.trim(comment), body[len(prefix):])
	case afterStatement || len(body) > len("** Game 99 **:")+8:
	case strings.HasPrefix(text, "##"), strings.HasPrefix(text, "# G"):
		// "# game 2" is left as a comment: it is how a line is commented out.
		if n, ok := gameNumber(strings.TrimRight(body, "# ")); ok {
			p.closeGrid()
			p.heading = &Game{Span: p.source.trim(comment), Number: n}
		}
	}
}

func (p *parser) readIgnore(comment Span, directive string) {
	directive, _, _ = strings.Cut(strings.ToLower(directive), "(") // a reason may follow
	fields := strings.FieldsFunc(directive, func(r rune) bool { return isTrimming(r) || isComma(r) })
	if len(fields) < 2 || fields[0] != "ignore" {
		fields = []string{"ignore", ""}
	}
	col := -1
	codes := fields[1:]
	if i := slices.IndexFunc(codes, func(f string) bool { return strings.HasPrefix(f, "col") }); i > 0 {
		digits := strings.TrimLeft(strings.Join(codes[i:min(i+2, len(codes))], ""), "column.")
		if digits = digits[:len(digits)-len(strings.TrimLeft(digits, "0123456789"))]; digits != "" {
			col, codes = atoi(digits), codes[:i]
		}
	}
	for _, code := range codes {
		if len(p.sheet.Ignores)+len(p.pending) == MaxStatements {
			p.refuse(comment, "the file has more ignore comments than the limit of %d", MaxStatements)
		}
		p.pending = append(p.pending, Ignore{Span: comment, Code: code, Col: col})
	}
}

// aimIgnores gives the waiting comments their line.
func (p *parser) aimIgnores(line Span) {
	for _, ignore := range p.pending {
		ignore.Target = line
		p.sheet.Ignores = append(p.sheet.Ignores, ignore)
	}
	p.pending = p.pending[:0]
}
