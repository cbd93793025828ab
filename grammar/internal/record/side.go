package record

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A name is whatever stands in a name's place, so the vocabulary has no say in this file.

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
		joined, at = append(joined, t), at+max(n, 1)
	}
	return joined
}

func (r *Reader) nameLength(terms []term) (n int) {
	for ; n < len(terms); n++ {
		if !terms[n].is(name, word) {
			break
		}
		if terms[n].kind == syntax.Round && n == 0 && len(terms) > 2 && terms[1].class == name { // "QF Ann Roe"
			return 0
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
	if len(words) > longestName || t.isLower && len(words) > 2 || !t.isLower && slices.ContainsFunc(words, isPlain) {
		t.class = word
	}
	return t
}

// withCommasInNames settles a comma that stands in each side alike. It separates partners if
// each has a full name or the games are those of hardball doubles, and otherwise turns one name round.
func (r *Reader) withCommasInNames(terms []term) []term {
	var commas []int
	for i := 1; i+1 < len(terms) && !terms[i].is(score, number) || i+1 < len(terms) && len(commas) == 1; i++ {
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
		if terms[i].End < after.Start && (mayBePairs || before.words > 1 && after.words > 1) {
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

// sideIn returns the side that a whole cell names. A dash separates partners there, and a comma or a new line does if both have full names.
func (r *Reader) sideIn(terms []term) Side {
	var names []term
	isOpen := false
	for i, t := range terms {
		isFull := i > 0 && i+1 < len(terms) && terms[i-1].words > 1 && terms[i+1].words > 1
		switch last := len(names) - 1; {
		case t.is(opener, closer, ending):
		case t.is(join, dash), t.is(comma, gap) && isFull && !holds(terms, join):
			isOpen = false
		case isOpen:
			names[last].End, names[last].tag = t.End, t.tag
		default:
			t.class = name
			names, isOpen = append(names, t), true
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
