package grammar

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// This file judges from its tokens alone whether a line looks like the notation, even if it does not parse.

// A distance says how far a line stands from a log. The further off it is, the more
// it has to look like play before it is reported as a mistake rather than kept as a remark.
type distance uint8

const (
	inLog distance = iota
	nearLog
	farFromLog
)

// isPlay reports whether a line looks so much like play that it is no remark, wherever it stands.
func isPlay(tokens []syntax.Token) bool { return isWrite(tokens) || isPosition(tokens) }

// isPosition reports whether a line starts and goes on as "at B 3-0 A, Beth to serve R" does.
func isPosition(tokens []syntax.Token) bool {
	saysServe := func(t syntax.Token) bool { return t.Says("serve") }
	return slices.ContainsFunc(tokens[1:], saysServe) && tokens[0].Says("at") && tokens[1].Kind == syntax.Team
}

// isWrite reports whether a short line has a mark with a team or a column, or ends as a mark does.
func isWrite(tokens []syntax.Token) bool {
	const longest = 9
	last := tokens[len(tokens)-1]
	endsInRound := last.Kind == syntax.Number && last.Value > 15 && !syntax.Holds(tokens, syntax.Keyword) // "Club Open R 16"
	if len(tokens) > longest || endsInRound {
		return false
	}
	otherWords := 0
	for _, t := range tokens {
		if t.IsWord() && !t.IsMark() && !t.Is(syntax.Team, syntax.Row, syntax.In, syntax.Keyword) {
			otherWords++
		}
	}
	if endsInColumn(tokens) {
		return otherWords <= 4
	}
	isKeyed := len(tokens) > 1 && tokens[0].Kind != syntax.Row && tokens[1].Kind == syntax.Colon
	return otherWords <= 2 && !isKeyed && hasPlacedMark(tokens)
}

// hasPlacedMark reports whether a mark is followed by a team or a column: "R/ in B", "X 3".
func hasPlacedMark(tokens []syntax.Token) bool {
	isLink := func(t syntax.Token) bool { return t.Says("in", "@") || isColumnWord(t) }
	for i, t := range tokens {
		if !t.IsMark() || t.Len() > len("R/") {
			continue
		}
		followsNumber := i > 0 && tokens[i-1].Kind == syntax.Number
		if followsNumber && !t.Is(syntax.Box, syntax.Lost) { // "4 / 5"
			continue
		}
		rest := slices.DeleteFunc(slices.Clone(tokens[i+1:]), isLink)
		if len(rest) > 0 && rest[0].Is(syntax.Team, syntax.Number) {
			return true
		}
	}
	return false
}

// endsInColumn reports whether a line ends in "col 3" or "in B 3", and names no column before that.
func endsInColumn(tokens []syntax.Token) bool {
	n := len(tokens)
	if n < 3 || tokens[n-1].Kind != syntax.Number || slices.ContainsFunc(tokens[:n-2], isColumnWord) {
		return false
	}
	return isColumnWord(tokens[n-2]) || tokens[n-3].Kind == syntax.In && tokens[n-2].Kind == syntax.Team
}

func isColumnWord(t syntax.Token) bool { return t.Says("col", "column") }

// isCommand reports whether a line starts with a statement's keywords.
// "best of 5 games" does, but "Best of British" does not.
func isCommand(tokens []syntax.Token, from distance) bool {
	first, rest := tokens[0], tokens[1:]
	if first.Kind == syntax.Best && len(rest) > 0 && rest[0].Kind == syntax.Of {
		rest = rest[1:]
	}
	isKeyed := len(rest) > 0 && rest[0].Kind == syntax.Colon
	switch isSetting := first.Says("points", "par", "win by", "best", "rules", "calls"); {
	case from == farFromLog:
		return isSetting && isKeyed && len(rest) == 2
	case first.Says("rallies", "first server"), len(rest) > 0 && first.Says("next", "set") && rest[0].Says("server", "side"):
		return true
	case first.Says("at"):
		return syntax.Holds(rest, syntax.Score)
	case first.Says("rules", "calls", "winner"):
		return isKeyed
	case isSetting, first.Says("stroke", "conduct", "score", "final score", "result"):
		return isKeyed || len(rest) > 0 && rest[0].Is(syntax.Team, syntax.Number, syntax.Score, syntax.Spelt)
	}
	return false
}

// hasPiece reports whether a line has several pieces between its separators, and one of the first few fits.
func hasPiece(tokens []syntax.Token, fits func([]syntax.Token) bool) bool {
	list := syntax.Pieces(tokens)
	return len(list) > 1 && slices.ContainsFunc(list[:min(len(list), 8)], fits)
}

// startsWithWinners reports whether the pieces of a line start as a list of rallies does: "A, B, B".
func startsWithWinners(pieces [][]syntax.Token) bool {
	isTeam := func(piece []syntax.Token) bool { return len(piece) == 1 && piece[0].Kind == syntax.Team }
	return len(pieces) > 2 && isTeam(pieces[0]) && slices.ContainsFunc(pieces[1:3], isTeam)
}

// isBlankField reports whether a line is a heading of a form with nothing filled in: "result:".
func isBlankField(tokens []syntax.Token) bool {
	return len(tokens) > 0 && len(tokens) <= 3 && tokens[len(tokens)-1].Kind == syntax.Colon
}
