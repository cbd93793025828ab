package fact

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A token is one of the lexer's, with the meaning that it has where it stands.
type token struct {
	table.Span
	meaning
	second int     // of a pair
	folded string  // of a word: in lower case
	own    meaning // of a word, by the vocabulary alone
}

// saysSomething reports whether a sentence with this token could be more than a remark.
func (t token) saysSomething() bool {
	return !t.is(word, name, joint, colon, dash, comma, gap, opener, closer, filler, in, at, of, to)
}

var nothing = token{meaning: meaning{kind: end}}

func (t token) is(kinds ...kind) bool { return slices.Contains(kinds, t.kind) }

// isWord reports whether a token is of one of some kinds, and is written in letters. A year, "50+" and "@" are not.
func (t token) isWord(kinds ...kind) bool { return t.folded != "" && t.is(kinds...) }

// isOfSide reports whether a token could be part of the name of a side.
func (t token) isOfSide() bool { return t.is(name, place, joint) }

// endsHeading reports whether a token is the empty colon that is put between a column's heading and its value.
func (t token) endsHeading() bool { return t.kind == colon && t.Empty() }

func holds(tokens []token, kinds ...kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.is(kinds...) })
}

// spanOf returns the span of some tokens. A column's heading stands in another row than its value, and so is left out.
func spanOf(tokens []token) (span table.Span) {
	for _, t := range tokens {
		if t.endsHeading() {
			span = table.Span{}
		}
		span = span.Union(t.Span)
	}
	return span
}

var punctuation = []kind{colon, dash, comma, gap, opener, closer}

// leading returns the longest prefix of tokens that all pass a test.
func leading(tokens []token, is func(token) bool) []token {
	if n := slices.IndexFunc(tokens, func(t token) bool { return !is(t) }); n >= 0 {
		return tokens[:n]
	}
	return tokens
}
