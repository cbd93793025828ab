package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file recovers what it can from a line that the grammar of a log rejects.

// A distance says how far a line stands from a log. The further off it is, the more
// it has to look like play before it is reported as a mistake rather than kept as a remark.
type distance uint8

const (
	inLog distance = iota
	nearLog
	farFromLog
)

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
	if u := n.mend(tokens, from == inLog); u != nil && (from != farFromLog || !isCall(u.Meant[0])) {
		return u
	}
	if meant := n.garbledRallies(tokens); meant != nil && (from != farFromLog || len(meant) > 3) {
		return &Unreadable{Span: span, Reason: `rallies are listed by their winners, as in "rallies A B B A"`, Meant: meant}
	}
	if !isWrite(tokens) && !isCommand(tokens, from) && (from == farFromLog || !n.isAboutPlayer(tokens)) {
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

// isCommand reports whether a line starts with a statement's keywords. That tells "best of 5 games" from "Best of British".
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

// hasPiece reports whether a line has several pieces between its separators, and one of the first few fits.
func hasPiece(tokens []syntax.Token, fits func([]syntax.Token) bool) bool {
	list := syntax.Pieces(tokens)
	return len(list) > 1 && slices.ContainsFunc(list[:min(len(list), 8)], fits)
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
			return n.mend(piece, false) != nil
		}
		return isPlayTree(tree) && (isWrite(piece) || piece[0].Says("rallies"))
	}
	isRallies := from != farFromLog && startsWithWinners(list)
	isPlay := isRallies || n.holdsStatement(tokens) && (from == inLog || hasPiece(tokens, isAttempt))
	if !isPlay {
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

// startsWithWinners reports whether the pieces of a line start as a list of rallies does: "A, B, B".
func startsWithWinners(pieces [][]syntax.Token) bool {
	isTeam := func(piece []syntax.Token) bool { return len(piece) == 1 && piece[0].Kind == syntax.Team }
	return len(pieces) > 2 && isTeam(pieces[0]) && slices.ContainsFunc(pieces[1:3], isTeam)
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
func (n *notation) mend(tokens []syntax.Token, inLog bool) *Unreadable {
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
