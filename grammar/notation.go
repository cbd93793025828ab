package grammar

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A notation reads one line at a time by the grammar of a log, since participle cannot
// go on after an error. Reading a line commits to nothing: it may yet turn out to be a remark.
type notation struct {
	source *Source
	names  *names
	parser *syntax.Parser

	syntax.Trimmed                // the line in hand
	parsed                        // what it says
	building       []syntax.Token // what the captures of the tree in hand refer to
	hasMinus       bool           // some score read so far has a negative second number
}

// parsed is what a line says.
type parsed struct {
	statements     []Statement
	ambiguities    []ambiguity
	aside, comment Span
	err            error // it is past a limit
}

func (p *parsed) clone() parsed {
	return parsed{slices.Clone(p.statements), slices.Clone(p.ambiguities), p.aside, p.comment, p.err}
}

// isPlain reports whether a line is one statement, and there is no more to be said of it.
func (p *parsed) isPlain() bool {
	hasRemark := !p.aside.Empty() || !p.comment.Empty()
	isSettled := len(p.ambiguities) == 0 && p.err == nil
	return len(p.statements) == 1 && isSettled && !hasRemark
}

func (p *parsed) awardsGame() bool {
	return slices.ContainsFunc(p.statements, func(s Statement) bool {
		event, ok := s.(*Event)
		return ok && event.Kind == GameTo
	})
}

func (n *notation) add(s Statement) { n.statements = append(n.statements, s) }

func (n *notation) unreadable(span Span, reason string) {
	n.add(&Unreadable{Span: span, Reason: reason})
}

func (n *notation) refuse(at Span, what string, limit int) {
	if n.err == nil {
		n.err = n.source.pastLimit(at, what, limit)
	}
}

// start lexes a line, and forgets the last.
func (n *notation) start(row Span) []syntax.Token {
	n.parser.Trim(&n.Trimmed, row)
	n.parsed = parsed{statements: n.statements[:0], ambiguities: n.ambiguities[:0], aside: n.Aside, comment: n.Comment}
	return n.Tokens
}

func is[T Statement](s Statement) bool {
	_, ok := s.(T)
	return ok
}

// An ambiguity is a box letter that may really be the end of the name before it,
// as in "Anne L / in A col 0". It is settled once all names are known.
type ambiguity struct {
	who    *Who
	letter Span
	value  *mark.Value // set if the letter is part of a write's mark
	box    *mark.Box   // set otherwise
}

func (n *notation) token(c *syntax.Capture) syntax.Token { return syntax.One(n.building, c) }

func (n *notation) run(c syntax.Run) []syntax.Token { return syntax.Captured(n.building, c) }
