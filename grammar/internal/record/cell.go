package record

import (
	"slices"
	"strings"
)

// This file says what kind of thing a cell of a table holds.

// A cell is some text in a column.
type cell struct {
	span
	terms   []term
	content content
}

// A content is the kind of thing in a cell, or in most cells of a column.
type content uint8

const (
	nothing content = iota
	names
	aNumber
	scores
	anEnding // "retired", "w/o"
	aVerb    // "beat", "W"
	aMeeting // "Hale v Lee"
	text
	contents
)

func (g *grid) readCell(c *cell, under *column) {
	if c.Empty() {
		return
	}
	c.content = text
	if under.role >= detailRole {
		return
	}
	c.terms = g.sentenceOf(capitalsAreNames, c.span).terms
	startsWithKeyword := len(c.terms) > 0 && c.terms[0].words <= 1 && keywords[c.terms[0].kind] != word
	if startsWithKeyword && under.role != playerRole {
		c.terms = g.sentenceOf(anyCase, c.span).terms
	}
	c.content = g.contentOf(c)
}

func (g *grid) contentOf(c *cell) content {
	switch typed := strings.ToLower(g.Page.Of(c.span)); {
	case !holds(c.terms, word, name, score, number, figure, ending, won, lost, versus),
		slices.Contains([]string{"x", "n/a", "na", "null"}, typed):
		return nothing
	case len(c.terms) == 1 && c.terms[0].class == number:
		return aNumber
	case len(c.terms) == 1 && c.terms[0].is(won, lost, versus), typed == "w", typed == "l":
		return aVerb
	case c.terms[0].class == name && holds(c.terms, won, lost, versus) && holds(c.terms[2:], name):
		return aMeeting
	case holds(c.terms, score), len(c.terms) > 2 && !holds(c.terms, name, word) && holds(c.terms, comma):
		return scores
	case c.terms[0].class == ending, c.terms[0].class == opener && holds(c.terms, ending):
		return anEnding
	case c.terms[0].class == name, c.terms[0].class == word && !holds(c.terms, figure):
		return names
	}
	return text
}
