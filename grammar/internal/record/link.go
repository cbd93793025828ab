package record

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file reads the start of a line: its two sides, and what links them.

// counted takes a line in which each side has its own numbers: "Hale 3, Lee 1".
func (b *builder) counted(c *counted) bool {
	isSeparator := func(t term) bool { return t.class != number }
	own := slices.DeleteFunc(slices.Clone(shape.Of(b.terms, c.Own.Each)), isSeparator)
	other := slices.DeleteFunc(slices.Clone(shape.Of(b.terms, c.Other.Each)), isSeparator)
	b.form = byNumbers
	if !b.sides(c.First, c.Second) {
		return false
	}
	verb := b.term(&c.Verb)
	b.verb(verb)
	if len(own) != len(other) { // a team's number, as in "Abbeydale 1 3"
		b.isVague = true
		own, other = own[len(own)-1:], other[len(other)-1:]
	}
	b.isVague = b.isVague || verb.class == versus
	games := 0
	for i := range own {
		both := together(own[i], other[i])
		b.bySide = append(b.bySide, both)
		if isGame(scoreOf(both)) {
			games++
		}
	}
	return len(own) == 1 || games > 1 && 2*games >= len(own)
}

// linked takes a line with a verb, a score or a sign between its sides: "Hale d. Lee", "Hale 3-1 Lee".
func (b *builder) linked(l *linked) bool {
	verb := b.term(&l.Verb)
	b.form = map[class]form{won: byVerb, lost: byVerb, ending: byVerb, versus: byVersus, end: bySign}[verb.class]
	switch {
	case l.Scores != nil:
		b.form = byScores
		b.bySide = slices.DeleteFunc(slices.Clone(shape.Of(b.terms, l.Scores)), func(t term) bool { return t.class != score })
	case l.Apart != nil:
		apart := shape.Of(b.terms, l.Apart)
		b.form, b.bySide = byScores, []term{together(apart[0], apart[2])}
	case b.term(&l.Count).class == score:
		b.figures = []term{b.term(&l.Count)}
	}
	if !b.sides(l.First, l.Second) || verb.kind == syntax.Retired {
		return false
	}
	b.verb(verb)
	return true
}

// verb takes the word between two sides. One for giving up, as in "Hale w/o Lee", means that the second side did.
func (b *builder) verb(t term) {
	switch t.class {
	case won:
		b.win(1)
	case lost:
		b.win(2)
	case ending:
		b.win(1)
		b.end(t, 2)
	}
}

// sides takes the two sides, unless they are no more than a sheet's own words: "Home v Away", "Week 3 Court 1".
func (b *builder) sides(trees ...*side) bool {
	var first [2]term
	for i, tree := range trees {
		names := shape.Of(b.terms, tree.Names)
		b.Sides[i], first[i] = b.sideOf(names), names[0]
		if gaveUp := b.term(&tree.GaveUp); gaveUp.kind == syntax.Retired {
			b.end(gaveUp, i+1)
		} else if gaveUp.class == ending {
			b.end(gaveUp, 0)
		}
		t := names[0]
		isOneWord := len(names) == 1 && t.words == 1
		isOneLetter := len(names) == 1 && t.Len() == 1
		if isOneLetter || isOneWord && t.kind == syntax.Team {
			return false // a team's letter, or a W or an L
		}
		if isOneWord && t.kind != syntax.Word {
			b.wordings++
		}
		withNumber := table.Between(t.Start, min(t.End+len(" 1"), len(b.Page.Text)))
		if b.form == byNumbers && syntax.GameNumber(b.Lexer.Lex(nil, withNumber)) > 0 {
			return false
		}
	}
	isPlaces := b.wordings == 2 && first[0].kind == syntax.Place && first[1].kind == syntax.Place
	return !isPlaces && first[0].isLower == first[1].isLower
}
