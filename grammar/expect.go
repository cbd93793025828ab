package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// holdsMark reports whether a mark is followed by a team or a number.
func holdsMark(tokens []token) bool {
	for i, t := range tokens {
		rest := tokens[i+1:]
		for t.kind.isMark() && len(rest) > 0 && (rest[0].kind == keyIn || rest[0].kind == keyCol || rest[0].kind == keyTeam) {
			rest = rest[1:]
		}
		betweenNumbers := t.kind != boxLetter && i > 0 && tokens[i-1].kind == number // 2024 / 25, 4 x 4
		if t.kind.isMark() && len(rest) > 0 && !betweenNumbers && (rest[0].kind == teamLetter || rest[0].kind == number) {
			return true
		}
	}
	return false
}

// holdsColumn reports whether a line ends as a write does, in "col 3".
func holdsColumn(tokens []token) bool {
	count := len(tokens)
	if count <= 2 || tokens[count-1].kind != number {
		return false
	}
	return tokens[count-2].kind == keyCol || tokens[count-2].kind == teamLetter && tokens[count-3].kind == keyIn
}

func (n *notation) opensWithPlayer(tokens []token) bool {
	return tokens[0].kind == rowName || tokens[0].kind == teamLetter || n.names.isListed(n.source.Text(tokens[0].Span))
}

// opensWithServe reports whether a short line has a player and then something
// like a mark: "Alvin R", "Alvin R0", "Alvin T 0".
func (n *notation) opensWithServe(tokens []token) bool {
	count := len(tokens)
	if count < 2 || count > 5 || tokens[0].kind == teamLetter || !n.opensWithPlayer(tokens) {
		return false
	}
	last, before := tokens[count-1], tokens[count-2]
	text := n.source.Text(last.Span)
	glued := last.kind == word && strings.ContainsAny(text[:1], "RLrl") && strings.Trim(text[1:], "0123456789") == ""
	endsInMark := last.kind.isMark() && !n.names.isListed(n.source.Text(extent(tokens)))
	return endsInMark || tokens[1].kind.isMark() && tokens[0].kind == rowName || glued ||
		count == 3 && last.kind == number && before.kind == word && before.End-before.Start <= 2
}

// looksLikeRow reports whether marks stand side by side, or after a row's name.
func looksLikeRow(tokens []token) bool {
	marks := 0
	for _, t := range tokens {
		switch {
		case t.kind == boxLetter || t.kind == cross:
			marks++
		case marks > 0 && t.kind != comma && t.kind != slash && t.kind != dash:
			marks = 0
		}
	}
	return marks > 2 || tokens[0].kind == rowName && len(tokens) > 2 && tokens[1].kind == comma && tokens[2].kind.isMark()
}

// examples show how to finish a statement, by its opening words.
var examples = []struct {
	opening, example string
	needsColon       bool // without one, the words may as well begin a title
}{
	{"points", "points: 15", false},
	{"par", "PAR 15", false},
	{"win by", "win by: 2", false},
	{"best of", "best of: 5", false},
	{"rallies", "rallies A B B A", false},
	{"first server", "first server Beth L", false},
	{"next server", "next server Bob L in B col 3", false},
	{"set side", "set side L", false},
	{"stroke", "stroke to A", false},
	{"conduct", "conduct stroke against Beth", false},
	{"at", "at B 3-0 A, Beth to serve R", false},
	{"final score", "final score: 15-9", false},
	{"score", "score 15-9", false},
	{"result", "result 15-9, 12-15, 15-7", false},
	{"rules", "rules: hardball", true},
	{"calls", "calls: book", true},
	{"winner", "winner: A", true},
}

const headless = "this looks like a row of a grid, but no row above it numbers the columns 0, 1, 2 …"

// expectation says what a line should have looked like, if it is plainly an
// attempt at a statement.
func (n *notation) expectation(tokens []token) string {
	switch first := tokens[0].kind; {
	case looksLikeRow(tokens):
		return headless
	case holdsMark(tokens), holdsColumn(tokens), n.opensWithServe(tokens):
		return `a mark is written with its player and its column, as in "Beth R/ in B col 3" or "X in A col 1"`
	case (first == teamLetter || first == rowName) && len(tokens) > 1 && tokens[1].kind == colon:
		return `a team is listed as in "A: Alvin, Anne"`
	case n.opensWithPlayer(tokens) &&
		slices.ContainsFunc(tokens, func(t token) bool { return t.kind.text() == "serves" || t.kind.text() == "serve" }):
		return `say who opens as in "first server Beth L", or take a game up with "at B 3-0 A, Beth to serve R"`
	case len(tokens) == 2 && n.opensWithPlayer(tokens) &&
		slices.Contains([]string{"won", "lost", "loses"}, Fold(n.source.Text(tokens[1].Span))):
		return `write "A wins" for a rally, "game to A" for a game, or "match to A" for the match`
	}
	for _, e := range examples {
		rest, ok := after(tokens, e.opening)
		if !ok {
			continue
		}
		keyed := len(rest) > 0 && rest[0].kind == colon && e.opening != "at"
		if keyed || !e.needsColon && n.isAttempt(e.opening, rest) {
			return fmt.Sprintf("expected something like %q", e.example)
		}
	}
	return ""
}

// after returns the tokens that follow some opening keywords.
func after(tokens []token, opening string) (rest []token, ok bool) {
	for keyword := range strings.SplitSeq(opening, " ") {
		if len(tokens) == 0 || tokens[0].kind.text() != keyword {
			return nil, false
		}
		tokens = tokens[1:]
	}
	return tokens, true
}

// isAttempt tells "best of 5 games" from "Best of British".
func (n *notation) isAttempt(opening string, rest []token) bool {
	has := func(k kind) bool { return slices.ContainsFunc(rest, func(t token) bool { return t.kind == k }) }
	switch opening {
	case "at":
		return has(number) && has(dash)
	case "rallies", "first server", "next server", "set side":
		return true
	}
	if len(rest) == 0 {
		return false
	}
	value := strings.ToLower(n.source.Text(rest[0].Span))
	return rest[0].kind == teamLetter || strings.ContainsAny(value, "0123456789") ||
		slices.Contains([]string{"one", "two", "three", "five", "seven", "nine", "eleven", "fifteen"}, value)
}
