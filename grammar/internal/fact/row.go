package fact

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// Row reads the cells of a row, or a part of one.
func (r *Reader) Row(row table.Span) Reading {
	s := interpreter{Reader: r, Reading: Reading{Span: row}, textEnd: row.End}
	tokens := r.lex(spansOf(r.withLabelAbove(row, r.Cells(row)))...)
	s.interpret(s.takeClubRules(tokens))
	s.refuseUnknownScoring()
	s.account()
	s.eventInTitle()
	return s.finish()
}

// withLabelAbove lets a row that starts with an empty cell repeat the "Games won" or "Total" above it.
func (r *Reader) withLabelAbove(row table.Span, cells []table.Cell) []table.Cell {
	if len(cells) < 2 {
		return cells
	}
	isNext := !r.above.Empty() && r.above.End < row.Start && row.Start-r.above.End <= len("\r\n")
	switch first := r.lex(cells[0].Span); {
	case isNext && cells[0].From >= r.label.To:
		r.above = table.Span{}
		return slices.Insert(cells, 0, r.label)
	case isLabel(first) && first[0].is(score, games, total):
		r.above, r.label = row, cells[0]
	}
	return cells
}

// A Labelled is a cell with the heading that it stands under, which may be empty.
type Labelled struct {
	Heading, Value table.Span

	isFirst bool // in its row of a table
}

// Beside reads the cells that stand with a grid's marks. They speak of the
// player or team in whose row they are, if about is not empty.
func (r *Reader) Beside(about Side, cells ...Labelled) Reading {
	s := interpreter{Reader: r}
	s.scope.side, s.scope.labelled = about, !about.Empty()
	for _, cell := range cells {
		s.Span = s.Union(cell.Value)
		s.cell(cell)
	}
	return s.finish()
}

// IsAgainst reports whether a heading counts what a row's opponents have won.
func (r *Reader) IsAgainst(heading table.Span) bool {
	text := strings.ToLower(r.Page.Of(heading))
	has := func(word string) bool { return strings.Contains(text, word) }
	return text == "pa" || slices.ContainsFunc([]string{"against", "agst", "opp", "conceded"}, has)
}

// interpret reads tokens a sentence at a time.
func (s *interpreter) interpret(tokens []token) {
	for len(tokens) > 0 {
		n := slices.IndexFunc(tokens, func(t token) bool { return t.kind == stop })
		if n < 0 {
			s.sentence(tokens)
			return
		}
		s.sentence(tokens[:n])
		s.scope = scope{aside: s.scope.aside}
		tokens = tokens[n+1:]
	}
}

func (s *interpreter) sentence(tokens []token) {
	// A run of unknown words means no more than one does. Collapsing it lets far more sentences share a parse tree.
	tokens = slices.CompactFunc(tokens, func(a, b token) bool { return a.kind == word && b.kind == word && b.isLeftOver() })
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == name || t.saysSomething() }) {
		return
	}
	kinds := make([]byte, len(tokens))
	for i, t := range tokens {
		kinds[i] = byte(t.kind)
	}
	tree := s.budget.Parse(sentences, kinds)
	if tree == nil {
		return
	}
	s.tokens, s.resume = tokens, 0
	if s.isProse() {
		s.IsProse = true
	}
	s.leftOver = make([]bool, len(tokens))
	before := len(s.Claims)
	for _, p := range tree.Phrases {
		s.from = shape.Index(&p.Tokens[0])
		s.to = s.from + len(p.Tokens)
		if s.from >= s.resume {
			s.leftOver[s.from] = s.isLeftOver(p)
			p.Body.read(s)
		}
	}
	s.doubtPartial(s.Claims[before:])
}

func (r *Reader) roleOf(heading table.Span) syntax.Role {
	return syntax.RoleOf(r.Lexer.Lex(nil, heading))
}

// SideIn returns the side that a cell names.
func (r *Reader) SideIn(cell table.Span) Side { return sideOf(r.lex(cell)) }

// IsOneCell reports at little cost whether a row has no second cell.
func (r *Reader) IsOneCell(row table.Span) bool {
	return r.Page.SeparatorOf(row) == table.Spaces && !strings.Contains(r.Page.Of(row), "  ")
}

func spansOf(cells []table.Cell) []table.Span {
	spans := make([]table.Span, len(cells))
	for i, cell := range cells {
		spans[i] = cell.Span
	}
	return spans
}
