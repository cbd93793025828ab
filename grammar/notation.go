package grammar

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// A notation reads one line at a time by the grammar in syntax.go, since
// participle cannot go on after an error. Reading a line commits to nothing: it
// may yet turn out to be a remark.
type notation struct {
	source *Source
	names  *names
	scanner
	budget shape.Budget[line]
	kinds  []byte
	writes slab[Write]

	building []token // what the captures of the tree in hand refer to
	parsed           // of the line in hand
}

// parsed is what a line says.
type parsed struct {
	statements []Statement
	doubts     []doubt
	err        error // it is past a limit
}

func (p *parsed) awardsGame() bool {
	return slices.ContainsFunc(p.statements, func(s Statement) bool {
		event, ok := s.(*Event)
		return ok && event.Kind == GameTo
	})
}

func (n *notation) add(s Statement) { n.statements = append(n.statements, s) }

func (n *notation) unreadable(span Span, reason string, meant ...Statement) {
	n.add(&Unreadable{Span: span, Reason: reason, Meant: meant})
}

func (n *notation) refuse(at Span, what string, limit int) {
	if n.err == nil {
		n.err = n.source.pastLimit(at, what, limit)
	}
}

func (n *notation) tree(tokens []token) *line {
	n.kinds = n.kinds[:0]
	for i := range tokens {
		n.kinds = append(n.kinds, byte(tokens[i].kind))
	}
	return n.budget.Parse(lines, n.kinds)
}

// start scans a line, and forgets the last.
func (n *notation) start(row page.Span) []token {
	n.scan(n.source.page.Text, Span(row))
	n.statements, n.doubts, n.err = n.statements[:0], n.doubts[:0], nil
	return n.tokens
}

// read returns what a line says, which is nothing if the grammar rejects it.
// The result lasts until the next line is read.
func (n *notation) read(row page.Span) *parsed {
	tokens := n.start(row)
	if len(tokens) == 0 {
		return &n.parsed
	}
	tree := n.tree(tokens)
	if tree == nil {
		tokens = repunctuated(tokens)
		tree = n.asOneLine(tokens)
	}
	if tree != nil {
		n.build(tree, tokens)
	}
	return &n.parsed
}

// repunctuated puts a comma after a leading "game 2", or else takes out those
// that spread a statement over a spreadsheet's cells. It returns nil if neither applies.
func repunctuated(tokens []token) []token {
	if len(tokens) > 3 && tokens[0].kind == keyGame && tokens[1].kind == number {
		rest := tokens[2:]
		if rest[0].kind.isSign() {
			rest = rest[1:]
		}
		return slices.Concat(tokens[:2], []token{{kind: comma}}, rest)
	}
	const longestSpread = 12
	if len(tokens) > longestSpread || !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == comma }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind == comma })
}

// asOneLine returns the tree of a repunctuated line, unless that would make a name of several cells.
func (n *notation) asOneLine(tokens []token) *line {
	if tokens == nil {
		return nil
	}
	tree := n.tree(tokens)
	if tree == nil || len(tree.Clauses) == 1 && n.holdsStatement(n.tokens) {
		return nil
	}
	switch tree.Clauses[len(tree.Clauses)-1].Statement.(type) {
	case *roster, *teamAlone:
		return nil
	case *rallies:
		return tree
	}
	if len(tree.Clauses) > 1 && !isPlayTree(tree) {
		return nil
	}
	return tree
}

// try returns the statements that tokens would make, and keeps none of them.
func (n *notation) try(tokens []token) []Statement {
	tree := n.tree(tokens)
	if tree == nil {
		return nil
	}
	trial := &notation{source: n.source, names: n.names}
	trial.build(tree, tokens)
	if trial.err != nil {
		return nil
	}
	return trial.statements
}

// isStatement reports whether the grammar takes a line as it stands, and it is not one player's list: "Owen: R 0, L 1".
func (n *notation) isStatement(row page.Span) bool {
	tokens := n.start(row)
	for i := 1; i+1 < len(tokens); i++ {
		if tokens[i-1].kind == number && tokens[i].kind == comma && tokens[i+1].kind == boxLetter && endsMark(tokens[i+2:]) {
			return false
		}
	}
	return len(tokens) > 0 && n.tree(tokens) != nil
}

// endsMark tells what follows the R of a mark from what follows an initial.
func endsMark(rest []token) bool {
	return len(rest) > 0 && slices.Contains([]kind{slash, number, keyIn, keyAt, keyCol}, rest[0].kind)
}

// isPlay reports whether a line has the shape of a mark or a list of rallies.
func (n *notation) isPlay(row page.Span) bool {
	return n.isStatement(row) && isPlayTree(n.tree(n.tokens))
}

func isPlayTree(tree *line) bool {
	return slices.ContainsFunc(tree.Clauses, func(c *clause) bool {
		_, isRallies := c.Statement.(*rallies)
		action, isAction := c.Statement.(*namedAction)
		return isRallies || isAction && action.Write != nil
	})
}
