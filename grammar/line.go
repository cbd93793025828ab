package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// read returns what a line says, which is nothing if the grammar rejects it.
// The result lasts until the next line is read.
func (n *notation) read(row Span) *parsed {
	tokens := n.start(row)
	tree := n.parser.Line(tokens)
	if tree == nil {
		tokens = syntax.Repunctuated(tokens)
		tree = n.asOneLine(tokens)
	}
	if tree != nil {
		n.build(tree, tokens)
	}
	return &n.parsed
}

// readPlay is like read, but returns nil unless the line is a mark or a list of rallies with its punctuation as typed.
func (n *notation) readPlay(row Span) *parsed {
	tokens := n.start(row)
	if !slices.ContainsFunc(tokens, func(t syntax.Token) bool { return t.IsMark() || t.Kind == syntax.Count }) {
		return nil
	}
	text := n.source.Text(syntax.Extent(tokens))
	if tokens[0].IsMark() && (strings.Contains(text, "  ") || strings.ContainsAny(text, ",;|\t")) {
		return nil // it may be a row of a table: "X | 12"
	}
	tree := n.parser.Line(tokens)
	if tree == nil || !isPlayTree(tree) {
		return nil
	}
	n.build(tree, tokens)
	if slices.ContainsFunc(n.statements, is[*Unreadable]) {
		return nil
	}
	return &n.parsed
}

// asOneLine returns the tree of a repunctuated line, unless that would make a name of several cells.
func (n *notation) asOneLine(tokens []syntax.Token) *syntax.Line {
	tree := n.parser.Line(tokens)
	if tree == nil || len(tree.Clauses) == 1 && n.holdsStatement(n.Tokens) {
		return nil
	}
	switch tree.Clauses[len(tree.Clauses)-1].Statement.(type) {
	case *syntax.Roster, *syntax.TeamAlone:
		return nil
	case *syntax.Rallies:
		return tree
	}
	if len(tree.Clauses) > 1 && !isPlayTree(tree) {
		return nil
	}
	return tree
}

// try returns the statements that tokens would make, and keeps none of them.
func (n *notation) try(tokens []syntax.Token) []Statement {
	tree := n.parser.Line(tokens)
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

// isPlayTree reports whether a line has a mark or a list of rallies.
func isPlayTree(tree *syntax.Line) bool {
	return slices.ContainsFunc(tree.Clauses, func(c *syntax.Clause) bool {
		_, isRallies := c.Statement.(*syntax.Rallies)
		action, isAction := c.Statement.(*syntax.Action)
		return isRallies || isAction && action.Write != nil
	})
}

// holdsStatement reports whether a part of the line is a statement of several
// words. A lone "A" between commas is too little to go on.
func (n *notation) holdsStatement(tokens []syntax.Token) bool {
	return hasPiece(tokens, func(piece []syntax.Token) bool {
		if len(piece) < 2 || piece[0].Says("game", "team a", "team b") {
			return false
		}
		looksLikeOne := piece[0].IsLogWord() || piece[0].Is(syntax.Team, syntax.Row) || isWrite(piece)
		return looksLikeOne && n.isCredible(n.try(piece))
	})
}

// isCredible reports whether a guess is good enough to take a line for play
// rather than a remark. "Dinner: pizza" is one letter from naming a winner.
func (n *notation) isCredible(guess []Statement) bool {
	known := func(who Who) bool { return who.Name == "" || n.names.isListed(who.Name) }
	isStrange := func(statement Statement) bool {
		switch s := statement.(type) {
		case *Setting:
			return !slices.Contains([]string{"", "hardball", "softball", "singles", "book", "standard", "world-squash"}, s.Word)
		case *Rally:
			return !known(s.Winner) || !known(s.Against)
		case *Event:
			return s.Kind != FirstServer && !known(s.Who) || !known(s.Against)
		}
		return is[*Unreadable](statement)
	}
	return guess != nil && !slices.ContainsFunc(guess, isStrange)
}
