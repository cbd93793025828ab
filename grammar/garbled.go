package grammar

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A distance is how far from a log a line stands. The further off, the more it
// has to look like play to be blamed.
type distance uint8

const (
	inLog distance = iota
	nearLog
	farFromLog
)

// garbled returns as much of a line that the grammar rejects as can be read, and
// an Unreadable for the rest. It returns nothing if the line is no attempt at a statement.
func (n *notation) garbled(row page.Span, from distance) *parsed {
	tokens := n.start(row)
	if len(tokens) == 0 || n.readPieces(tokens, from) {
		return &n.parsed
	}
	if meant, reason := n.attempt(tokens, from); reason != "" {
		n.unreadable(extent(tokens), reason, meant...)
	}
	return &n.parsed
}

// attempt says what tokens should have looked like, if they are an attempt at a statement.
func (n *notation) attempt(tokens []token, from distance) (meant []Statement, reason string) {
	if meant, reason := n.mend(tokens, from == inLog); meant != nil {
		return meant, reason
	}
	if meant := n.garbledRallies(tokens); meant != nil && (from != farFromLog || len(meant) > 3) {
		return meant, `rallies are listed by their winners, as in "rallies A B B A"`
	}
	if from == farFromLog && !n.looksLikePlay(tokens) && !isSettingAttempt(tokens) {
		return nil, ""
	}
	return nil, n.expectation(tokens)
}

// stray blames a line where only play may stand.
func (n *notation) stray(row page.Span) *parsed {
	span := extent(n.start(row))
	const advice = `%s is not a mark or an event; write one like "Beth R/ in B col 3" or "rally A", or put # before a remark`
	n.unreadable(span, fmt.Sprintf(advice, quote(n.source.Text(span))))
	return &n.parsed
}

// quote shortens text for a message.
func quote(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		text = string(runes[:39]) + "…"
	}
	return `"` + text + `"`
}

// pieces parts a line at its separators.
func pieces(tokens []token) (list [][]token) {
	for {
		i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == comma })
		if i < 0 {
			return append(list, tokens)
		}
		list, tokens = append(list, tokens[:i]), tokens[i+1:]
	}
}

// holdsStatement reports whether a part of the line is a statement of several
// words. A lone "A" between commas is too little to go on.
func (n *notation) holdsStatement(tokens []token) bool {
	return n.hasPiece(tokens, func(piece []token) bool {
		if len(piece) < 2 || piece[0].kind == keyGame || piece[0].kind == keyTeam || piece[0].kind == word && !holdsMark(piece) {
			return false
		}
		return n.isCredible(n.try(piece))
	})
}

func (n *notation) hasPiece(tokens []token, fits func([]token) bool) bool {
	list := pieces(tokens)
	return len(list) > 1 && slices.ContainsFunc(list[:min(len(list), 8)], fits)
}

// readPieces keeps the readable statements of a line that has several, and
// reports the first that is not.
func (n *notation) readPieces(tokens []token, from distance) bool {
	const mostPieces = 64
	list := pieces(tokens)
	if len(list) == 1 || len(list) > mostPieces || tokens[0].kind == keyAt || tokens[0].kind.text() == "result" {
		return false
	}
	lone := func(piece []token) bool { return len(piece) == 1 && piece[0].kind == teamLetter }
	isAttempt := func(piece []token) bool {
		meant, _ := n.mend(piece, false)
		tree := n.tree(piece)
		return meant != nil && tree == nil || tree != nil && isPlayTree(tree) && n.looksLikePlay(piece)
	}
	isRallies := len(list) > 2 && lone(list[0]) && (lone(list[1]) || lone(list[2])) && from != farFromLog
	if !isRallies && !(n.holdsStatement(tokens) && (from == inLog || n.hasPiece(tokens, isAttempt))) {
		return false
	}
	reported := false
	for _, piece := range list {
		if tree := n.tree(piece); tree != nil {
			n.build(tree, piece)
			continue
		}
		meant, reason := n.attempt(piece, min(from, nearLog))
		if reason == "" {
			reason = quote(n.source.Text(extent(piece))) + " is not a mark or an event"
		}
		if reported {
			reason = ""
		}
		reported = true
		n.unreadable(extent(piece), reason, meant...)
	}
	return true
}

// garbledRallies reads "rallies AAXB", or a bare "ABBA", as far as it can.
func (n *notation) garbledRallies(tokens []token) (meant []Statement) {
	if tokens[0].kind == keyRallies {
		tokens = tokens[1:]
	} else if slices.ContainsFunc(tokens, func(t token) bool { return t.kind != teamLetter && t.kind != winners }) {
		return nil
	}
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind.isSign() })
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

// looksLikePlay reports whether a line is mostly marks, or is short and has one
// with its column. A legend or a sentence with "left" in it is neither.
func (n *notation) looksLikePlay(tokens []token) bool {
	marks, others, run, longestRun := 0, 0, 0, 0
	for _, t := range tokens {
		isSpelt := t.kind == boxLetter && t.End-t.Start > 1
		switch {
		case (t.kind == boxLetter || t.kind == cross) && !isSpelt:
			marks++
			run++
			longestRun = max(longestRun, run)
		case t.kind == word || t.kind == winners || isSpelt || t.kind.isKeyword() && t.kind != keyIn && t.kind != keyCol && t.kind != keyAt:
			others++
			run = 0
		}
	}
	last := tokens[len(tokens)-1]
	isKeyed := len(tokens) > 1 && tokens[0].kind == word && tokens[1].kind == colon && !n.names.knows(n.source.Text(tokens[0].Span))
	_, hasRallies := after(tokens[max(0, slices.IndexFunc(tokens, func(t token) bool { return t.kind == keyRallies })):], "rallies")
	switch {
	case longestRun > len("RLRLX"): // more than a legend lists
		return true
	case hasRallies:
		return last.kind == winners || last.kind == teamLetter
	case looksLikeRow(tokens):
		return marks > others && (!isKeyed || marks > 4)
	case holdsColumn(tokens) && others <= 4:
		return true
	}
	isRound := last.kind == number && last.value > 15 // "Club Open R 16"
	return marks > 0 && others <= 2 && holdsMark(tokens) && !isRound && !isKeyed
}

// isSettingAttempt reports whether a line starts as a header line does, with a value that is none.
func isSettingAttempt(tokens []token) bool {
	for _, opening := range []string{"points", "par", "win by", "best of", "rules", "calls"} {
		if rest, ok := after(tokens, opening); ok && len(rest) == 2 && rest[0].kind == colon {
			return true
		}
	}
	return false
}

// isRowOfMarks tells a row of a grid from a summary's row of Ws and Ls, by its slashes.
func (n *notation) isRowOfMarks(row page.Span) bool {
	tokens := n.start(row)
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == slash }) && looksLikeRow(tokens) && n.looksLikePlay(tokens)
}
