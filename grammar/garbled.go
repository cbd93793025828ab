package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file recovers what it can from a line that the grammar of a log rejects.

// garbled returns as much of a line as can be read, and an Unreadable for the
// rest. It returns nothing if the line is no attempt at a statement.
func (n *notation) garbled(row Span, from distance) *parsed {
	tokens := n.start(row)
	if len(tokens) == 0 || n.readPieces(tokens, from) {
		return &n.parsed
	}
	if u := n.attempt(tokens, from); u != nil {
		n.add(u)
	}
	return &n.parsed
}

// attempt says what is wrong with some tokens, if they are an attempt at a statement.
func (n *notation) attempt(tokens []syntax.Token, from distance) *Unreadable {
	span := syntax.Extent(tokens)
	if u := n.fixTypo(tokens, from == inLog); u != nil && (from != farFromLog || !isCall(u.Meant[0])) {
		return u
	}
	if meant := n.garbledRallies(tokens); meant != nil && (from != farFromLog || len(meant) > 3) {
		return &Unreadable{Span: span, Reason: `rallies are listed by their winners, as in "rallies A B B A"`, Meant: meant}
	}
	looksLikeStatement := isPlay(tokens) || isCommand(tokens, from)
	if !looksLikeStatement && (from == farFromLog || !n.isAboutPlayer(tokens)) {
		return nil
	}
	fault := n.parser.Explain(tokens)
	return &Unreadable{Span: span, At: fault.Span, Reason: fault.Reason}
}

// isCall reports whether a statement is a word or two that mean something only in a log, such as "let" or "no X".
func isCall(s Statement) bool {
	event, ok := s.(*Event)
	return ok && event.Who == Who{} && event.Against == Who{}
}

// isAboutPlayer reports whether a short line has a player and then something like a mark: "Alvin R", "Alvin T 0", "Beth to serve".
func (n *notation) isAboutPlayer(tokens []syntax.Token) bool {
	if len(tokens) < 2 || !n.opensWithPlayer(tokens) {
		return false
	}
	last, isShort := tokens[len(tokens)-1], len(tokens) <= 5
	switch {
	case tokens[0].Is(syntax.Team, syntax.Row) && tokens[1].Kind == syntax.Colon:
		return true
	case slices.ContainsFunc(tokens, func(t syntax.Token) bool { return t.Says("serve", "serves") }):
		return true
	case tokens[0].Kind == syntax.Team:
		return false
	}
	endsInMark := (last.IsMark() || last.Kind == syntax.Entry) && !n.names.isListed(n.source.Text(syntax.Extent(tokens)))
	hasMistypedMark := len(tokens) == 3 && tokens[1].Len() <= 2 && last.Kind == syntax.Number
	return isShort && endsInMark || hasMistypedMark
}

func (n *notation) opensWithPlayer(tokens []syntax.Token) bool {
	return tokens[0].Is(syntax.Row, syntax.Team) || n.names.isListed(n.source.Text(tokens[0].Span))
}

// stray reports a line as unreadable because it is not play, and stands where only play may.
func (n *notation) stray(row Span) *parsed {
	span := syntax.Extent(n.start(row))
	const advice = `%s is not a mark or an event; write one like "Beth R/ in B col 3" or "rally A", or put # before a remark`
	n.unreadable(span, fmt.Sprintf(advice, syntax.Quote(n.source.Text(span))))
	return &n.parsed
}

// readPieces keeps the readable statements of a line that has several, and
// reports the first that is not.
func (n *notation) readPieces(tokens []syntax.Token, from distance) bool {
	const mostPieces = 64
	list := syntax.Pieces(tokens)
	if len(list) == 1 || len(list) > mostPieces || tokens[0].Says("at", "result") {
		return false
	}
	isAttempt := func(piece []syntax.Token) bool {
		tree := n.parser.Line(piece)
		if tree == nil {
			return n.fixTypo(piece, false) != nil
		}
		return isPlayTree(tree) && (isWrite(piece) || piece[0].Says("rallies"))
	}
	isRallies := from != farFromLog && startsWithWinners(list)
	hasStatements := func() bool { return n.holdsStatement(tokens) && (from == inLog || hasPiece(tokens, isAttempt)) }
	if !isRallies && !hasStatements() {
		return false
	}
	isReported := false
	for _, piece := range list {
		if tree := n.parser.Line(piece); tree != nil {
			n.build(tree, piece)
			continue
		}
		u := n.attempt(piece, min(from, nearLog))
		if span := syntax.Extent(piece); u == nil {
			u = &Unreadable{Span: span, Reason: syntax.Quote(n.source.Text(span)) + " is not a mark or an event"}
		}
		if isReported {
			u.Reason = ""
		}
		isReported = true
		n.add(u)
	}
	return true
}

// garbledRallies reads "rallies AAXB", or a bare "ABBA", as far as it can.
func (n *notation) garbledRallies(tokens []syntax.Token) (meant []Statement) {
	if tokens[0].Says("rallies") {
		tokens = tokens[1:]
	} else if slices.ContainsFunc(tokens, func(t syntax.Token) bool { return !t.Is(syntax.Team, syntax.Winners) }) {
		return nil
	}
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t syntax.Token) bool { return t.Is(syntax.Comma, syntax.Colon, syntax.Dash) })
	list, unknown := n.winnerLetters(tokens), 0
	for i := range list {
		if list[i].Winner.Row == mark.NoRow {
			unknown++
		}
		meant = append(meant, &list[i])
	}
	if unknown > 3 || unknown == len(list) {
		return nil
	}
	return meant
}

// fixTypo looks for the one typing slip that keeps tokens from being a statement. It returns nil if there is none.
func (n *notation) fixTypo(tokens []syntax.Token, inLog bool) *Unreadable {
	for c := range n.parser.Corrections(tokens) {
		typed := n.source.Text(c.Typed)
		if !inLog && syntax.IsKnown(strings.ToLower(typed)) {
			continue
		}
		if meant := n.try(c.Tokens); meant != nil && (inLog || n.isCredible(meant)) {
			reason := fmt.Sprintf("%s is not understood here; did you mean %q?", syntax.Quote(typed), c.Meant)
			return &Unreadable{Span: syntax.Extent(tokens), At: c.Typed, Reason: reason, Meant: meant}
		}
	}
	return nil
}
