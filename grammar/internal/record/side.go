package record

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file reads names and sides. Any word in a name's place is a name, even one that is in the vocabulary.

var (
	particles = strings.Fields("van von der den de del della di da dos du la le el al bin ter")
	suffixes  = strings.Fields("jr jr. sr sr. ii iii iv")
)

const longestName = 5 // words

// withNames makes one term of each run of words. It is a name unless it mixes capitals with other words, as prose does.
func (r *Reader) withNames(terms []term) []term {
	joined := terms[:0]
	for at := 0; at < len(terms); {
		n := r.nameLength(terms[at:])
		t := terms[at]
		if n > 0 {
			t = r.nameOf(terms[at : at+n])
		}
		joined = append(joined, t)
		at += max(n, 1)
	}
	return joined
}

// nameLength returns how many of the first terms are words that could make one name.
func (r *Reader) nameLength(terms []term) (n int) {
	if len(terms) > 2 && terms[0].kind == syntax.Round && terms[1].class == name { // "QF Ann Roe"
		return 0
	}
	for ; n < len(terms); n++ {
		if !terms[n].is(name, word) {
			break
		}
	}
	return n
}

func (r *Reader) nameOf(words []term) term {
	t := words[0]
	t.Span, t.words, t.tag = extent(words), len(words), words[len(words)-1].tag
	isPlain := func(w term) bool { return w.class == word && !slices.Contains(particles, r.Page.Of(w.Span)) }
	t.isLower = !holds(words, name)
	t.class = name
	isLowerPhrase := t.isLower && len(words) > 2
	mixesCases := !t.isLower && slices.ContainsFunc(words, isPlain)
	if len(words) > longestName || isLowerPhrase || mixesCases {
		t.class = word
	}
	return t
}

// withCommasInNames decides what a comma means if each side has one: "Hale, Roy d. Lee, Park". It separates partners
// if each has a full name or the games are to 15, as in hardball doubles. Otherwise it follows a surname: "Hale, Gordon".
func (r *Reader) withCommasInNames(terms []term) []term {
	var commas []int
	for i := 1; i+1 < len(terms); i++ {
		if terms[i].is(score, number) && len(commas) != 1 { // after one comma, the scores may stand between the sides
			break
		}
		if terms[i].class == comma && terms[i-1].class == name && terms[i+1].class == name {
			commas = append(commas, i)
		}
	}
	if len(commas) == 0 || len(commas)%2 == 1 || commas[1] == commas[0]+2 {
		return terms
	}
	isLong := func(t term) bool { return t.class == score && max(t.value, t.other) == 15 }
	mayBePairs := !holds(terms[:commas[len(commas)-1]], join) && (slices.ContainsFunc(terms, isLong) || !holds(terms, score))
	terms = slices.Clone(terms)
	for _, i := range slices.Backward(commas) {
		before, after := terms[i-1], terms[i+1]
		areFullNames := before.words > 1 && after.words > 1
		if terms[i].End < after.Start && (mayBePairs || areFullNames) {
			terms[i].class = join
			continue
		}
		after.Start, after.words = before.Start, before.words+after.words
		terms = slices.Replace(terms, i-1, i+2, after)
	}
	return terms
}

// sideOf returns the side that one name is, or two with a sign between them.
func (r *Reader) sideOf(terms []term) Side {
	side := Side{Span: extent(terms)}
	for _, t := range terms {
		if t.class == name {
			side.Players = append(side.Players, r.plainName(t.Span))
			side.tag = cmp.Or(t.tag, side.tag)
		}
	}
	side.Club = r.Page.Plain(side.tag)
	return side
}

// plainName keeps the full stop of an initial or of "Jr.", but not one that ends a sentence.
func (r *Reader) plainName(span table.Span) string {
	text := r.Page.Plain(span)
	last := strings.ToLower(text[strings.LastIndexAny(text[:max(len(text)-1, 0)], " .")+1:])
	if len(last) > len("a.") && !slices.Contains(suffixes, last) {
		return strings.TrimSuffix(text, ".")
	}
	return text
}

// sideIn returns the side that a whole cell names. In a cell a dash separates partners,
// and so does a comma or a new line if both have full names.
func (r *Reader) sideIn(terms []term) Side {
	var names []term
	isOpen := false
	for i, t := range terms {
		isInner := 0 < i && i+1 < len(terms)
		isFull := isInner && terms[i-1].words > 1 && terms[i+1].words > 1
		switch last := len(names) - 1; {
		case t.is(opener, closer, ending):
		case t.is(join, dash), t.is(comma, gap) && isFull && !holds(terms, join):
			isOpen = false
		case isOpen:
			names[last].End, names[last].tag = t.End, t.tag
		default:
			t.class = name
			names = append(names, t)
			isOpen = true
		}
	}
	return r.sideOf(names)
}

// which returns the side, 1 or 2, that some text names, or 0.
func (rec *Record) which(text string) int {
	var shared [2]int
	for i, side := range rec.Sides {
		own := wordsOf(strings.Join(side.Players, " ") + " " + side.Club)
		for _, w := range wordsOf(text) {
			if slices.Contains(own, w) {
				shared[i] += len(w)
			}
		}
	}
	return [...]int{2, 0, 1}[cmp.Compare(shared[0], shared[1])+1]
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// isToCome reports whether a side of a draw is nobody yet: "Bye", "TBC", "Winner 3".
func (s Side) isToCome() bool {
	words := wordsOf(strings.Join(s.Players, " "))
	return len(words) > 0 && slices.Contains(placeholders, words[0])
}

var placeholders = strings.Fields("bye tba tbc tbd winner winners loser losers qualifier")
