package layout

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a table that has a row for each mark, with its coordinates in fields:
//
//	Player | Column | Box | Won
//	Hale   | 0      | R   | yes

// fields says which headings of such a table are which. A heading that the table lacks is empty.
type fields struct {
	column, mark heading
	outcome      heading // says whether the rally was lost
	asksIfLost   bool    // so that "yes" there is a slash
}

// fieldsFrame returns the frame of some headings if they are such a table's, going by the first line below them.
// Otherwise it returns nil.
func (r *reader) fieldsFrame(pieces []piece, below *line) *frame {
	f := &frame{kind: tabled, separator: below.Separator, headings: r.headingsOf(pieces), zones: make([]zone, 1)}
	for i, h := range f.headings {
		if text := strings.ToLower(r.Of(h.Span)); text == "who" || text == "row" || strings.HasPrefix(text, "served by") {
			f.headings[i].role = syntax.PlayerRole
		}
	}
	isPlayer := func(p piece) bool { return p.kind == words && f.over(p).role == syntax.PlayerRole }
	if len(f.headings) < 2 || !slices.ContainsFunc(phrases(below.pieces), isPlayer) {
		return nil
	}
	if slices.ContainsFunc(below.pieces, is(listed)) {
		return f
	}
	f.column = r.columnField(f, below)
	r.findOutcome(f, below)
	isMark := func(p piece) bool { return p.kind == box && f.over(p) != f.outcome }
	first := slices.IndexFunc(phrases(below.pieces), isMark)
	if f.column.Empty() || first < 0 {
		return nil
	}
	f.mark = f.over(phrases(below.pieces)[first])
	return f
}

// columnField returns the heading of the field that holds a mark's column. That is one which says "column" over a
// number. Failing that, it is the server's score or the only score, which must be 0 in the first line.
func (r *reader) columnField(f *frame, first *line) (found heading) {
	scores := 0
	for _, p := range phrases(first.pieces) {
		h := f.over(p)
		text := strings.ToLower(r.Of(h.Span))
		switch {
		case p.kind != number || strings.Contains(text, "after"):
		case slices.ContainsFunc(r.lex(h.Span), func(t syntax.Token) bool { return t.Says("col", "column", "box") }):
			return h
		case h.role == syntax.ScoreRole && p.number == 0 && strings.Contains(text, "serv"):
			return h
		case h.role == syntax.ScoreRole && p.number == 0:
			found = h
			scores++
		}
	}
	if scores != 1 {
		return heading{}
	}
	return found
}

// findOutcome looks for the field that says whether each rally was won or lost.
func (r *reader) findOutcome(f *frame, first *line) {
	for _, h := range f.headings {
		text := strings.ToLower(r.Of(h.Span))
		isInHeading := func(word string) bool { return strings.Contains(text, word) }
		asksIfLost := slices.ContainsFunc([]string{"slash", "lost", "/"}, isInHeading)
		asksIfWon := slices.ContainsFunc([]string{"won", "result", "outcome", "w/l"}, isInHeading)
		under := slices.IndexFunc(first.pieces, func(p piece) bool { return f.over(p) == h })
		isAnswer := under < 0 || answers[strings.ToLower(r.Of(first.pieces[under].Span))] != noAnswer
		if (asksIfLost || asksIfWon) && isAnswer {
			f.outcome, f.asksIfLost = h, !asksIfWon
			return
		}
	}
}

type answer uint8

const (
	noAnswer answer = iota
	yes
	no
	won
	lost
)

var answers = map[string]answer{
	"yes": yes, "y": yes, "true": yes, "1": yes, "no": no, "n": no, "false": no, "0": no,
	"won": won, "win": won, "w": won, "lost": lost, "loss": lost, "lose": lost, "l": lost, "/": lost,
}

// isLost reads the cell that says how a rally went. It fails if that is no answer.
func (f *frame) isLost(text string) (isLost, ok bool) {
	switch answers[strings.ToLower(text)] {
	case yes:
		return f.asksIfLost, true
	case no:
		return !f.asksIfLost, true
	case won:
		return false, true
	case lost:
		return true, true
	}
	return false, text == "" || text == "-"
}

// readFieldRow reads a row whose mark has its column in a field. It returns nil if the row holds no such mark.
func (r *reader) readFieldRow(l *line) []*strand {
	f := l.frame
	s := &strand{Seat: Seat{Span: l.Span}, line: l, isSure: true}
	parts := Parts{Whole: l.Span, Value: r.Locate(l.Span, f.separator, f.mark.Reach), line: l.Span}
	if !f.outcome.Empty() {
		parts.Slash = r.Locate(l.Span, f.separator, f.outcome.Reach)
	}
	m, hasColumn, isLost := Mark{Span: l.Span}, false, false
	var lead, others []piece
	for _, p := range phrases(l.pieces) {
		switch over := f.over(p); {
		case p.kind == blank:
		case over == f.column:
			m.Col, hasColumn, parts.Column = p.number, p.kind == number, p.Span
		case over == f.mark && p.kind == box:
			m.Span, m.Value, parts.Value = p.Span, p.value, p.Span
		case over == f.mark:
			return nil
		case over == f.outcome && !over.Empty():
			var ok bool
			if isLost, ok = f.isLost(r.Of(p.Span)); !ok {
				return nil
			}
			parts.Slash = p.Span
		case over.role == syntax.NoRole || over.role >= syntax.ScoreRole:
			others = append(others, p)
		default:
			lead = append(lead, p)
		}
	}
	s.wording = r.readLead(lead, f, &s.Seat)
	parts.Who = s.Label.Span
	switch {
	case isLost && m.Value.IsServe():
		m.Value = m.Value.Box().Serve(true)
	case isLost && m.Value == mark.Blank:
		m.Span, m.Value = parts.Slash, mark.Slash
	}
	lacksPlayer := s.wording == noLabel && m.Value != mark.X
	if !hasColumn || m.Value == mark.Blank || lacksPlayer {
		return nil
	}
	s.addListed(m, parts)
	return r.withOthers(s, others)
}

// withOthers reads the remaining cells of a row. It keeps any notes, and makes a strand for the receivers of an X
// beside a lost serve.
func (r *reader) withOthers(s *strand, others []piece) []*strand {
	strands := []*strand{s}
	for _, p := range others {
		switch role := s.line.frame.over(p).role; {
		case p.isX() && s.Marks[0].Value.Lost():
			x := Seat{Span: p.Span}
			x.addListed(Mark{Span: p.Span, Col: uncounted, Value: mark.X}, Parts{Value: p.Span})
			strands = append(strands, &strand{Seat: x, line: s.line})
		case role == syntax.NotesRole && p.kind == words:
			s.Tail = append(s.Tail, Field{Value: p.Span})
		}
	}
	return strands
}

// uncounted is the column of an X in a rally's own row, until the rallies before it have been counted.
const uncounted = -1 << 20
