package grammar

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Edit replaces a span of a source's text.
type Edit = table.Edit

// Apply returns the file with the edits made, in its own encoding.
func (s *Source) Apply(edits []Edit) ([]byte, error) {
	switch {
	case s.tabs != nil || s.document != nil:
		return nil, errors.New("a workbook or a document is never rewritten")
	case s.lossy:
		return nil, errors.New("the file mixes encodings, so rewriting it would change other text; save it as UTF-8 first")
	}
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		if e.Start < done || e.End < e.Start || e.End > len(s.text.Text) {
			return nil, errors.New("two fixes would change the same text; make them by hand")
		}
		text.WriteString(s.text.Text[done:e.Start])
		text.WriteString(e.Text)
		done = e.End
	}
	text.WriteString(s.text.Text[done:])
	data, err := s.Encode(text.String())
	return append([]byte(s.bom), data...), err
}

func labelOf(who Who) layout.Label { return layout.Label{Span: who.Span, Row: who.Row, Name: who.Name} }

// Parts finds the fields of a write. They are not kept in it, since only a
// faulty one needs them.
func (s *Source) Parts(w *Write) (parts Parts) {
	if w.Fields != nil {
		return *w.Fields
	}
	if at, ok := s.entries[w.Span]; ok {
		return Parts{Value: cmp.Or(at.Parts.Value, w.Span), Col: cmp.Or(at.Parts.Column, w.Span)}
	}
	parts.Value, parts.Col = table.At(w.Start), w.Span
	for _, t := range s.trimmed(table.Between(min(max(w.Start, w.Who.End), w.End), w.End)).Tokens {
		switch {
		case t.IsMark():
			parts.Value = parts.Value.Union(t.Span)
		case t.Kind == syntax.Team:
			parts.Team = table.Between(t.End-1, t.End)
		case t.Kind == syntax.Number:
			parts.Col = t.Span
		}
	}
	return parts
}

func (s *Source) trimmed(span Span) (line syntax.Trimmed) {
	syntax.NewParser(s.text.Text, s.words).Trim(&line, span)
	return line
}

// Rewrite returns the edits that make w say what want does, touching only the
// fields that differ. A team or a player that w leaves out stays out.
func (s *Source) Rewrite(w, want *Write) (edits []Edit) {
	if at, ok := s.entries[w.Span]; ok {
		return at.Rewrite(at.Entry, labelOf(want.Who), want.Value, want.Col)
	}
	set := func(field Span, text string) { edits = append(edits, Edit{Span: field, Text: text}) }
	parts := s.Parts(w)
	if w.Who.Span != (Span{}) && want.Who.String() != w.Who.String() {
		set(w.Who.Span, layout.InCaseOf(s.Text(w.Who.Span), want.Who.String()))
	}
	if want.Value != w.Value {
		set(parts.Value, layout.Respell(s.Text(parts.Value), want.Value))
	}
	if w.Team != mark.NoTeam && want.Team != w.Team {
		set(parts.Team, layout.InCaseOf(s.Text(parts.Team), want.Team.String()))
	}
	if want.Col != w.Col {
		digits := strconv.Itoa(want.Col)
		if old := s.Text(parts.Col); len(old) == 2 && old[0] == '0' && len(digits) == 1 {
			digits = "0" + digits
		}
		set(parts.Col, digits)
	}
	return edits
}

// surroundings are the neighbours of a statement on its line.
type surroundings struct {
	line, comment Span
	before, after []syntax.Token
}

func (s *Source) around(span Span) (a surroundings) {
	a.line = table.Between(s.Line(span.Start).Start, s.Line(span.End).End) // a quoted cell may have a line break
	line := s.trimmed(a.line)
	a.comment = line.Comment
	for _, t := range line.Tokens {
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
	if at, ok := s.entries[span]; ok {
		return at.Remove(at.Entry)
	}
	a := s.around(span)
	rest := s.text.Text[span.End:cmp.Or(a.comment.Start, a.line.End)]
	_, next := s.text.Line(s.Line(span.End).Start)
	switch {
	case len(a.after) > 1:
		span.End = a.after[1].Start
	case len(a.before) > 0:
		span.Start = a.before[len(a.before)-1].Start
	case strings.Contains(rest, "("):
		span.End += strings.Index(rest, "(")
	case a.comment != (Span{}):
		span.End = a.comment.Start
	case next > len(s.text.Text) && a.line.Start > 0: // the file has no final line end, and must not gain one
		span = table.Between(s.Line(a.line.Start-1).End, a.line.End)
	default:
		span = table.Between(a.line.Start, min(next, len(s.text.Text)))
	}
	return Edit{Span: span}
}

// InsertAfter returns the edits that put a write after a statement. It is
// spelt like model, another write in the sheet, if there is one.
func (s *Source) InsertAfter(statement Statement, w, model *Write) []Edit {
	span := statement.Extent()
	if at, ok := s.entries[span]; ok {
		return at.InsertAfter(at.Entry, labelOf(w.Who), w.Value, w.Col)
	}
	text := w.String()
	if model != nil && s.entries[model.Span].Game == nil {
		text = s.Text(model.Span)
		for _, e := range slices.Backward(s.Rewrite(model, w)) {
			text = text[:e.Start-model.Start] + e.Text + text[e.End-model.Start:]
		}
	}
	a := s.around(span)
	if !a.alone() {
		return []Edit{{Span: table.At(span.End), Text: ", " + text}}
	}
	indent := s.Text(s.text.WithoutMarkers(table.Between(a.line.Start, span.Start)))
	if strings.ContainsAny(indent, "0123456789\"_`") || strings.Contains(indent, "**") {
		indent = indent[:len(indent)-len(strings.TrimLeftFunc(indent, table.IsBlank))]
	}
	return []Edit{{Span: table.At(a.line.End), Text: s.text.LineBreak(a.line.Start) + indent + text}}
}

// Swap returns the edits that make two statements change places. If each has
// a line to itself, its comment goes with it.
func (s *Source) Swap(first, second Statement) []Edit {
	x, y := first.Extent(), second.Extent()
	switch upper, lower := s.entries[x], s.entries[y]; {
	case upper.Game != lower.Game:
		return nil
	case upper.Game != nil:
		return upper.Swap(upper.Entry, lower.Entry)
	}
	a, b := s.around(x), s.around(y)
	isDecorated := strings.ContainsAny(s.text.Text[a.line.Start:x.Start]+s.text.Text[b.line.Start:y.Start], "\"*_`")
	if a.alone() && b.alone() && !isDecorated {
		x.End, y.End = s.text.Trim(a.line).End, s.text.Trim(b.line).End
	}
	return []Edit{{Span: x, Text: s.Text(y)}, {Span: y, Text: s.Text(x)}}
}
