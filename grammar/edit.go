package grammar

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Edit replaces a span of a source's text.
type Edit struct {
	Span
	Text string
}

// Apply returns the file with the edits made, in its own encoding.
func (s *Source) Apply(edits []Edit) ([]byte, error) {
	switch {
	case s.tabs != nil:
		return nil, errors.New("a workbook is never rewritten")
	case s.lossy:
		return nil, errors.New("the file mixes encodings, so rewriting it would change other text; save it as UTF-8 first")
	}
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		if e.Start < done || e.End < e.Start || e.End > len(s.page.Text) {
			return nil, errors.New("two repairs touch the same text")
		}
		text.WriteString(s.page.Text[done:e.Start])
		text.WriteString(e.Text)
		done = e.End
	}
	text.WriteString(s.page.Text[done:])
	data, err := s.Encode(text.String())
	return append([]byte(s.bom), data...), err
}

// Parts are the spans of a write's fields, apart from who wrote it. Team is
// empty if it was left out.
type Parts struct{ Value, Team, Col Span }

// Parts finds the fields of a write. They are not kept in it, since only a
// faulty one needs them.
func (s *Source) Parts(w *Write) (parts Parts) {
	if at := s.entries[w.Span]; at != nil {
		return Parts{Value: Span(at.Letter), Col: Span(at.Number)}
	}
	for _, markFirst := range [...]bool{false, true} {
		if e, ok := grid.ListedMarkAt(&s.page, page.Span(w.Span), markFirst); ok && e.End == w.End {
			return Parts{Value: Span(e.Value), Col: Span(e.Column)}
		}
	}
	parts.Value, parts.Col = Span{w.Start, w.Start}, w.Span
	var scan scanner
	scan.scan(s.page.Text, Span{min(max(w.Start, w.Who.End), w.End), w.End})
	for _, t := range scan.tokens {
		switch {
		case t.kind.isMark() && parts.Value.End == parts.Value.Start:
			parts.Value = t.Span
		case t.kind.isMark():
			parts.Value.End = t.End
		case t.kind == teamLetter:
			parts.Team = t.Span
		case t.kind == number:
			parts.Col = t.Span
		}
	}
	return parts
}

// inCaseOf returns text in lower case if that is how model was typed.
func inCaseOf(model, text string) string {
	if model == strings.ToLower(model) && model != strings.ToUpper(model) {
		return strings.ToLower(text)
	}
	return text
}

// respell returns how to write a value in place of old, in the same hand.
func respell(old string, value mark.Value) string {
	text := inCaseOf(old, value.String())
	if i := strings.IndexFunc(old, page.IsSlash); i > 0 && value.Lost() {
		return text[:1] + old[len(strings.TrimRightFunc(old[:i], page.IsBlank)):]
	}
	return text
}

// Rewrite returns the edits that make w say what want does, touching only the
// fields that differ. A team or a player that w leaves out stays out.
func (s *Source) Rewrite(w, want *Write) (edits []Edit) {
	if s.entries[w.Span] != nil {
		return s.rewriteEntry(w, want)
	}
	parts := s.Parts(w)
	if w.Who.Span != (Span{}) && want.Who.String() != w.Who.String() {
		edits = append(edits, Edit{w.Who.Span, inCaseOf(s.Text(w.Who.Span), want.Who.String())})
	}
	if want.Value != w.Value {
		edits = append(edits, Edit{parts.Value, respell(s.Text(parts.Value), want.Value)})
	}
	if w.Team != mark.NoTeam && want.Team != w.Team {
		edits = append(edits, Edit{parts.Team, inCaseOf(s.Text(parts.Team), want.Team.String())})
	}
	if want.Col != w.Col {
		digits := strconv.Itoa(want.Col)
		if old := s.Text(parts.Col); len(old) == 2 && old[0] == '0' && len(digits) == 1 {
			digits = "0" + digits
		}
		edits = append(edits, Edit{parts.Col, digits})
	}
	return edits
}

// surroundings scans the line of a statement for its neighbours on it.
type surroundings struct {
	line, comment Span
	before, after []token
}

func (s *Source) around(span Span) (a surroundings) {
	var scan scanner
	a.line = Span{s.Line(span.Start).Start, s.Line(span.End).End} // a quoted cell may have a line break
	scan.scan(s.page.Text, a.line)
	a.comment = scan.comment
	for _, t := range scan.tokens {
		if t.End <= span.Start {
			a.before = append(a.before, t)
		} else if t.Start >= span.End {
			a.after = append(a.after, t)
		}
	}
	return a
}

func (a *surroundings) alone() bool { return a.before == nil && a.after == nil }

// Remove returns the edit that deletes a statement, and its line unless a
// comment, a remark or another statement is on it.
func (s *Source) Remove(statement Statement) Edit {
	span := statement.Extent()
	if w, ok := statement.(*Write); ok && s.entries[w.Span] != nil && !s.isAlone(w) {
		return s.overwrite(span, "")
	}
	a := s.around(span)
	rest := s.page.Text[span.End:cmp.Or(a.comment.Start, a.line.End)]
	switch {
	case len(a.after) > 1:
		return Edit{Span: Span{span.Start, a.after[1].Start}}
	case len(a.before) > 0:
		return Edit{Span: Span{a.before[len(a.before)-1].Start, span.End}}
	case strings.Contains(rest, "("):
		return Edit{Span: Span{span.Start, span.End + strings.Index(rest, "(")}}
	case a.comment != (Span{}):
		return Edit{Span: Span{span.Start, a.comment.Start}}
	}
	_, next := s.lineFrom(s.Line(span.End).Start)
	if next > len(s.page.Text) && a.line.Start > 0 { // keep a file without a final line end so
		return Edit{Span: Span{s.Line(a.line.Start - 1).End, a.line.End}}
	}
	return Edit{Span: Span{a.line.Start, min(next, len(s.page.Text))}}
}

// InsertAfter returns the edit that puts a write after a statement. It is
// spelt like model, another write in the sheet, if there is one.
func (s *Source) InsertAfter(statement Statement, w, model *Write) Edit {
	text := w.String()
	if model != nil {
		text = s.Text(model.Span)
		for _, e := range slices.Backward(s.Rewrite(model, w)) {
			text = text[:e.Start-model.Start] + e.Text + text[e.End-model.Start:]
		}
	}
	span := statement.Extent()
	a := s.around(span)
	if !a.alone() {
		return Edit{Span{span.End, span.End}, ", " + text}
	}
	indent := s.page.Text[a.line.Start:span.Start]
	if strings.ContainsAny(indent, "0123456789\"_`") || strings.Contains(indent, "**") {
		indent = indent[:len(indent)-len(strings.TrimLeftFunc(indent, page.IsBlank))]
	}
	return Edit{Span{a.line.End, a.line.End}, s.LineEnd() + indent + text}
}

// Swap returns the edits that make two statements change places. If each has
// a line to itself, its comment goes with it. Two entries in different columns must each have one.
func (s *Source) Swap(first, second Statement) []Edit {
	x, y := first.Extent(), second.Extent()
	if upper, ok := first.(*Write); ok && s.entries[upper.Span] != nil {
		return s.swapEntries(upper, second)
	}
	a, b := s.around(x), s.around(y)
	isDecorated := strings.ContainsAny(s.page.Text[a.line.Start:x.Start]+s.page.Text[b.line.Start:y.Start], "\"*_`")
	if a.alone() && b.alone() && !isDecorated {
		x.End, y.End = s.trim(a.line).End, s.trim(b.line).End
	}
	return []Edit{{x, s.Text(y)}, {y, s.Text(x)}}
}
