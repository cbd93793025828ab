package layout

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a line of marks that carry their columns, such as "Hale: 0R 1L 2R/".

// listsIn reads a line as names that each have some marks, though the first may have no name. It returns nil unless the
// whole line reads that way.
func (r *reader) listsIn(l *line) []*strand {
	if l.taken != 0 {
		return nil
	}
	f, pieces := l.frame, l.pieces
	switch {
	case f.isTable() && !f.column.Empty():
		return r.readFieldRow(l)
	case !f.isTable():
		f, pieces = nil, r.cutBy(l, l.Separator)
	}
	if col, rest, ok := r.cutColumn(pieces); ok {
		return r.byColumn(l, col, rest)
	}
	if !slices.ContainsFunc(pieces, is(listed)) {
		return r.emptyList(l, f, pieces)
	}
	var strands []*strand
	for len(pieces) > 0 {
		n := slices.IndexFunc(pieces, is(listed))
		if n < 0 {
			return r.withTail(strands, pieces, f)
		}
		p, lead := pieces[n], slices.DeleteFunc(slices.Clone(pieces[:n]), r.isFiller)
		if slices.ContainsFunc(lead, func(p piece) bool { return p.kind == box && !p.isLetter() }) {
			return nil
		}
		if s := r.strandFor(strands, p, lead, l, f); s != nil {
			strands = append(strands, s)
		}
		s := strands[len(strands)-1]
		if s.wording == ownWords && strings.Contains(s.Label.Name, " ") {
			return nil
		}
		s.Span = s.Union(p.Span)
		parts := r.partsOfListed(p)
		parts.line = l.Span
		s.addListed(p.mark(p.number), parts)
		pieces = pieces[n+1:]
	}
	return withOwnNames(strands)
}

// strandFor returns a new strand for a listed mark, or nil if the mark belongs to the last strand.
func (r *reader) strandFor(strands []*strand, p piece, lead []piece, l *line, f *frame) *strand {
	s := &strand{line: l, isSure: true}
	last := len(strands) - 1
	switch {
	case !p.whose.Empty():
		s.wording = r.readName(&s.Label, p.whose, r.lex(p.whose), false)
	case len(lead) > 0:
		s.wording, s.Span = r.readLead(lead, f, &s.Seat), lead[0].Span
	case last > 0 && !strands[last].listed[0].Who.Empty(): // the server goes on, after the other team's X
		s.Label, s.wording = strands[last-1].Label, strands[last-1].wording
	case last >= 0:
		return nil
	}
	return s
}

// withOwnNames makes a name that has only one mark a part of that mark, so that an edit may change it.
func withOwnNames(strands []*strand) []*strand {
	for _, s := range strands {
		if len(s.Marks) == 1 && s.Holds(s.Label.Span) && !s.Label.Empty() {
			s.listed[0].Who, s.listed[0].Whole = s.Label.Span, s.Span
		}
	}
	return strands
}

// isFiller reports whether a piece is only blanks, punctuation, or words such as "then" and "and".
func (r *reader) isFiller(p piece) bool {
	isSaid := func(t syntax.Token) bool {
		isSign := t.Is(syntax.Colon, syntax.Other, syntax.Comma, syntax.Stop, syntax.Closer)
		return !isSign && !t.Says("then", "and", "&", "none", "nothing")
	}
	return p.kind == blank || p.kind == words && !slices.ContainsFunc(r.lex(p.Span), isSaid)
}

// withTail keeps the cells after a line's last mark as fields. It returns nil if words run on from the mark, since the
// line is then prose.
func (r *reader) withTail(strands []*strand, rest []piece, f *frame) []*strand {
	s := strands[len(strands)-1]
	for _, p := range phrases(slices.DeleteFunc(slices.Clone(rest), r.isFiller)) {
		between := r.Text[s.End:p.Start]
		hasSeparator := s.line.Separator != table.Spaces && strings.Contains(between, string(s.line.Separator))
		isApart := hasSeparator || strings.Contains(between, "  ")
		if !isApart || p.isMark() {
			return nil
		}
		s.Tail = append(s.Tail, Field{f.over(p).Span, p.Span})
	}
	return withOwnNames(strands)
}

// emptyList reads "Jones: -", or a row of a table that has only a name, as a player with no marks.
func (r *reader) emptyList(l *line, f *frame, pieces []piece) []*strand {
	lead := slices.DeleteFunc(slices.Clone(pieces), r.isFiller)
	if len(lead) == 0 || len(lead) > 2*players || slices.ContainsFunc(lead, piece.isBox) {
		return nil
	}
	text := r.Text[lead[len(lead)-1].Start:l.End]
	name, rest, isKeyed := strings.Cut(text, ":")
	if isKeyed && len(r.cut(table.Between(l.End-len(rest), l.End), table.Spaces)) <= 1 {
		if !saysNoMarks(rest) {
			return nil
		}
		lead[len(lead)-1].End = lead[len(lead)-1].Start + len(name)
	} else if f == nil && len(lead) == len(pieces) {
		return nil
	}
	s := &strand{Seat: Seat{Span: l.Span, listed: []Parts{}}, line: l}
	s.wording = r.readLead(lead, f, &s.Seat)
	if s.wording != aName && s.wording != crosses {
		return nil
	}
	return []*strand{s}
}

func saysNoMarks(text string) bool {
	isSign := func(r rune) bool { return table.IsBlank(r) || table.IsDash(r) || strings.ContainsRune(".()", r) }
	switch strings.ToLower(strings.TrimFunc(text, isSign)) {
	case "", "none", "nothing", "no marks":
		return true
	}
	return false
}

// cutColumn takes "Column 3:" or "3:" off the front of a line whose marks have no columns of their own.
func (r *reader) cutColumn(pieces []piece) (col piece, rest []piece, ok bool) {
	n := slices.IndexFunc(pieces, is(number))
	if n < 0 || n > 1 || slices.ContainsFunc(pieces, is(listed)) {
		return col, nil, false
	}
	if n == 0 {
		after := strings.TrimPrefix(r.Text[pieces[0].End:], " ")
		ok = strings.HasPrefix(after, ":") || strings.HasPrefix(after, "=")
	} else {
		ok = r.lex(pieces[0].Span)[0].Says("col", "column", "box", "at")
	}
	return pieces[n], pieces[n+1:], ok
}

// byColumn reads "Hale L/; Roy R" as marks in one column.
func (r *reader) byColumn(l *line, col piece, pieces []piece) (strands []*strand) {
	for pieces = slices.DeleteFunc(slices.Clone(pieces), r.isFiller); len(pieces) > 0; {
		n := indexOfMark(pieces)
		if n <= 0 {
			return nil
		}
		p, name := pieces[n], pieces[0].Union(pieces[n-1].Span)
		if r.Of(p.Span)[1:] == " /" { // "Anne L /"
			name.End, p.Start, p.value = p.Start+1, p.End-1, mark.Slash
		}
		s := &strand{Seat: Seat{Span: name.Union(p.Span)}, line: l, isSure: true, isByColumn: true}
		s.wording = r.readName(&s.Label, name, r.lex(name), false)
		s.addListed(p.mark(col.number), Parts{Whole: s.Span, Who: name, Value: p.Span, line: l.Span})
		strands = append(strands, s)
		pieces = pieces[n+1:]
	}
	if strands == nil {
		return []*strand{{line: l, isByColumn: true}}
	}
	return strands
}

// indexOfMark returns the index of the first mark, or -1. It passes over an initial, such as the L of "Anne L R".
func indexOfMark(pieces []piece) int {
	n := slices.IndexFunc(pieces, piece.mayBeCell)
	if n < 0 {
		return -1
	}
	for n+1 < len(pieces) && pieces[n].isLetter() && pieces[n+1].mayBeCell() {
		n++
	}
	return n
}

// partsOfListed finds where the value, the slash and the column are in a listed mark, such as "R3/".
func (r *reader) partsOfListed(p piece) Parts {
	parts := Parts{Whole: p.Span, Who: p.whose}
	text := r.Of(p.Span)
	end := strings.LastIndexAny(text, "0123456789") + 1
	parts.Column = table.Between(p.Start+len(strings.TrimRight(text[:end], "0123456789")), p.Start+end)
	if p.number < 0 {
		parts.Column.Start = p.Start + strings.LastIndexFunc(text[:end], table.IsDash)
	}
	marksIn := func(span table.Span) table.Span {
		tokens := r.lex(span)
		first := max(slices.IndexFunc(tokens, syntax.Token.IsMark), 0)
		n := 0
		for first+n < len(tokens) && tokens[first+n].IsMark() {
			n++
		}
		return syntax.Extent(tokens[first : first+n])
	}
	before, after := marksIn(table.Between(p.Start, parts.Column.Start)), marksIn(table.Between(parts.Column.End, p.End))
	parts.Value, parts.Slash = before, after
	if before.Empty() {
		parts.Value, parts.Slash = after, table.Span{}
	}
	return parts
}
