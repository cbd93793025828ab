package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file joins the lexer's tokens into the terms that the grammar sees: a whole name, a whole score.

// A term is a token, or several that are one thing.
type term struct {
	table.Span
	class class
	kind  syntax.Kind // the kind of its first token
	value int         // a number, the first half of a score, or which word of its kind it is
	other int         // the second half of a score

	isNegative bool       // a number with a minus, or in brackets: a game that the winner lost
	words      int        // how many words a name has
	isLower    bool       // a name with no capitals
	tag        table.Span // the words in brackets after a name
}

// A class is all that the grammar can tell of a term.
type class byte

const (
	word class = iota // a word that has no place in a result
	name
	score
	number
	figure // digits that are neither: a date, a time or a mistyped score
	ending // a word for giving up
	end

	join
	won
	lost
	versus
	winner
	label // "score", "games", "by"
	in
	comma
	stop
	gap
	dash
	colon
	opener
	closer
	classes
)

func (t term) is(classes ...class) bool { return slices.Contains(classes, t.class) }

func holds(terms []term, classes ...class) bool {
	return slices.ContainsFunc(terms, func(t term) bool { return t.is(classes...) })
}

func extent(terms []term) table.Span {
	if len(terms) == 0 {
		return table.Span{}
	}
	return table.Between(terms[0].Start, terms[len(terms)-1].End)
}

// A sentence is some text as terms, and what stood in brackets apart from them.
type sentence struct {
	terms  []term
	asides []table.Span
}

// A casing says whether a word such as "Beat" or "Won" is a verb in spite of its capital.
type casing bool

const (
	capitalsAreNames casing = false
	anyCase          casing = true
)

// A joiner makes the terms of one sentence.
type joiner struct {
	*Reader
	sentence
	casing   casing
	rest     []syntax.Token
	hasScore bool // a game's score has been seen, after which "Retired" is not taken for a name
}

// sentenceOf reads some spans, which are the cells of a row or the rows of a wrapped line.
func (r *Reader) sentenceOf(casing casing, spans ...table.Span) sentence {
	j := joiner{Reader: r, casing: casing}
	for i, span := range spans {
		r.tokens = r.Lexer.Lex(r.tokens[:0], span)
		if j.terms == nil {
			j.terms = make([]term, 0, len(r.tokens))
		}
		if i > 0 {
			j.add(term{Span: table.At(span.Start), class: gap})
		}
		for j.rest = r.tokens; len(j.rest) > 0; {
			j.step()
		}
	}
	if n := len(j.terms) - 1; n >= 0 && j.terms[n].class == gap {
		j.terms = j.terms[:n]
	}
	j.terms = j.withNames(j.terms)
	return j.sentence
}

var signs = map[syntax.Kind]class{
	syntax.Join: join, syntax.Slash: join, syntax.Break: join, syntax.And: join, syntax.Comma: comma, syntax.Stop: stop, syntax.Dot: gap,
	syntax.Gap: gap, syntax.Bar: gap, syntax.Dash: dash, syntax.Colon: colon, syntax.Opener: opener, syntax.Closer: closer,
}

func (j *joiner) step() {
	t := j.rest[0]
	sign, isSign := signs[t.Kind]
	switch text := j.Page.Of(t.Span); {
	case text == "?" && (j.last().is(join, won, lost, versus) || len(j.terms) == 0): // a partner who is not known
		j.take(1, term{class: name, words: 1})
	case t.Kind == syntax.Opener:
		j.brackets()
	case text == ";":
		j.take(1, term{class: stop})
	case t.Kind == syntax.And && text == "And" && j.casing == capitalsAreNames:
		j.take(1, term{class: name, words: 1})
	case isSign && !j.isInScore():
		j.take(1, term{class: sign})
	case t.Kind == syntax.Lost: // the initial and the slash of "Mike R/ Raj"
		j.add(term{Span: table.Between(t.Start, t.Start+1), class: name, words: 1})
		j.take(1, term{class: join})
	case t.Is(syntax.Other, syntax.Query) || t.Kind == syntax.Won && !startsWithLetter(text):
		j.rest = j.rest[1:]
	default:
		j.chunk()
	}
}

// isInScore reports whether a sign stands where the first digit of a score would: ".0-15".
func (j *joiner) isInScore() bool {
	sign := j.rest[0]
	isGlued := len(j.rest) > 1 && j.rest[1].Kind == syntax.Score && j.rest[1].Start == sign.End
	isMistypedDigit := sign.Is(syntax.Dot, syntax.Colon) && sign.Len() == 1
	return isGlued && isMistypedDigit && j.last().End < sign.Start
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

func (j *joiner) last() term { return j.back(1) }

func (j *joiner) back(n int) term {
	if n > len(j.terms) {
		return term{class: end}
	}
	return j.terms[len(j.terms)-n]
}

// take makes a term of the next n tokens.
func (j *joiner) take(n int, t term) {
	t.Span, t.kind = syntax.Extent(j.rest[:n]), j.rest[0].Kind
	j.rest = j.rest[n:]
	j.add(t)
}

// add appends a term. A gap counts only between things that nothing else separates.
func (j *joiner) add(t term) {
	switch last := j.last(); {
	case t.class == gap && last.is(end, gap, join):
		return
	case t.class == join && last.class == gap:
		j.terms = j.terms[:len(j.terms)-1]
	case t.class == number && j.finishesScore(t):
		return
	}
	j.hasScore = j.hasScore || t.class == score && !isTally(scoreOf(t))
	j.terms = append(j.terms, t)
}

// finishesScore makes one score of "15 - 9", "15 to 9" or "3 games to 1".
func (j *joiner) finishesScore(second term) bool {
	link := j.last()
	from := 2
	if link.kind == syntax.To && slices.Contains([]syntax.Kind{syntax.Game, syntax.Games}, j.back(2).kind) {
		from = 3
	}
	first := j.back(from)
	isNumbering := j.back(from+1).kind == syntax.Game || j.back(from+1).kind == syntax.Match
	if first.class != number || !link.linksScore() || isNumbering {
		return false
	}
	if first.isNegative { // the reader decides later whether a dash before a score is a minus
		first.Start = first.End - len(strconv.Itoa(first.value))
	}
	j.terms = j.terms[:len(j.terms)-from]
	j.add(term{Span: first.Union(second.Span), class: score, kind: syntax.Score, value: first.value, other: second.value})
	return true
}

// linksScore reports whether a term could stand between the two numbers of a score.
func (t term) linksScore() bool {
	isColon := t.class == colon && t.Len() == 1
	isShortWord := t.class == word && t.Len() <= len("à")
	isTo := t.kind == syntax.To || isShortWord
	return t.class == dash || isColon || isTo
}

var durations = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\d{1,3} ?(m|mins?|minutes|')|\dh ?\d\d?m?|\d\d?:\d\d:\d\d)$`)
})

// chunk takes tokens that are typed with nothing between them.
func (j *joiner) chunk() {
	n := j.chunkLength()
	first, text := j.rest[0], j.Page.Of(syntax.Extent(j.rest[:n]))
	digits := strings.IndexFunc(text, unicode.IsDigit) >= 0
	switch {
	case j.seedLength() > 0:
		j.rest = j.rest[j.seedLength():]
	case n == 1 && first.Is(syntax.Score, syntax.Slashed):
		j.take(1, term{class: score, value: first.Value, other: max(first.Second, -first.Second)})
	case first.Kind == syntax.Number && len(j.rest) > 1 && durations().MatchString(j.Page.Of(syntax.Extent(j.rest[:2]))):
		j.rest = j.rest[2:]
	case n == 1 && first.Kind == syntax.Number:
		j.take(1, term{class: number, value: first.Value})
	case n == 2 && first.Kind == syntax.Minus && j.rest[1].Kind == syntax.Number:
		j.take(2, term{class: number, value: j.rest[1].Value, isNegative: true})
	case digits && durations().MatchString(text):
		j.rest = j.rest[n:]
	case digits && first.Kind != syntax.Place && isFigure(text):
		j.take(n, term{class: figure})
	default:
		j.word(n, text)
	}
}

// isFigure reports whether text with a digit in it is a figure such as "l5-9", "5th" or "M3", and not a name such as "ann99".
func isFigure(text string) bool {
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters <= 2 || table.IsDigit(text[0])
}

// chunkLength returns how many of the next tokens are typed together as one word or figure.
func (j *joiner) chunkLength() int {
	hasDigit := func(n int) bool { return strings.ContainsAny(j.Page.Of(syntax.Extent(j.rest[:n])), "0123456789") }
	n := 1
	for ; n < len(j.rest) && j.rest[n].Start == j.rest[n-1].End; n++ {
		next := j.rest[n]
		isBeforeDigit := n+1 < len(j.rest) && j.rest[n+1].Start == next.End && table.IsDigit(j.Page.Text[next.End])
		isInScore := hasDigit(n) || isBeforeDigit && next.Start-j.rest[0].Start <= 2
		_, isSign := signs[next.Kind]
		linksScore := isInScore && (next.Kind == syntax.Dash || j.Page.Of(next.Span) == "=")
		isStraySymbol := next.Kind == syntax.Other && !isBeforeDigit
		if isSign && !linksScore || isStraySymbol {
			break
		}
	}
	return n
}

// seedLength returns how many tokens a seeding such as "No. 14" or "#3" has, if one comes before a name.
func (j *joiner) seedLength() int {
	if !j.rest[0].Says("no") && j.rest[0].Kind != syntax.Hash {
		return 0
	}
	n := 1
	if n < len(j.rest) && j.rest[n].Kind == syntax.Stop {
		n++
	}
	if n+1 >= len(j.rest) || j.rest[n].Kind != syntax.Number {
		return 0
	}
	return n + 1
}

var keywords = map[syntax.Kind]class{
	syntax.Won: won, syntax.WinBy: won, syntax.Beaten: lost, syntax.Versus: versus, syntax.Retired: ending, syntax.Walkover: ending,
	syntax.Winner: winner, syntax.To: winner, syntax.In: in,
	syntax.Result: label, syntax.Games: label, syntax.Filler: label, syntax.At: label,
}

// shortVerbs mean something only in a result, and only in lower case.
var shortVerbs = map[string]class{"b": won, "l": lost, "by": label, "n": join}

// word takes a word, with the full stop of a short form.
func (j *joiner) word(n int, text string) {
	first := j.rest[0]
	initial, _ := utf8.DecodeRuneInString(text)
	t := term{class: name, value: first.Value, words: 1}
	keyword, isKeyword := keywords[first.Kind]
	endsResult := j.hasScore && !j.last().is(name, won, lost, versus, join)
	isVerb := j.casing == anyCase && text != "D" || endsResult
	switch {
	case n == 1 && isKeyword && (unicode.IsLower(initial) || isVerb):
		t.class = keyword
	case first.Kind == syntax.Spelt && j.last().class == in:
		t.class = number
	case first.Kind == syntax.Game && j.last().class == number:
		t.class = label
	case unicode.IsLower(initial):
		t.class = shortVerbs[text]
	}
	isShort := len(text) <= len("retd") && t.class != word && !first.Says("won", "win", "wins")
	hasStop := n < len(j.rest) && j.rest[n].Kind == syntax.Stop && j.Page.Of(j.rest[n].Span) == "."
	if isShort && hasStop {
		n++
	}
	j.take(n, t)
}

// brackets takes what stands in them. Scores and endings stay in the sentence, and anything else is set aside.
func (j *joiner) brackets() {
	n := syntax.IndexOf(j.rest, syntax.Closer)
	if n < 2 {
		j.rest = j.rest[max(n, 0)+1:]
		return
	}
	inner, after := j.rest[1:n], j.rest[n+1:]
	isLone := len(inner) == 1
	goesOn := len(after) > 1 && after[0].Kind == syntax.Comma && after[1].Is(syntax.Number, syntax.Minus, syntax.Opener)
	followsNumber := j.last().class == comma && j.back(2).class == number
	isSeeding := isLone && (inner[0].Kind == syntax.Slashed || j.Page.Text[inner[0].Start-1] == '[') // "(3/4)", "[2]"
	switch {
	case isLone && inner[0].Kind == syntax.Number && (goesOn || followsNumber): // a lost game: "9, (12), 7"
		j.take(n+1, term{class: number, value: inner[0].Value, isNegative: true})
	case inner[0].Is(syntax.Retired, syntax.Walkover) && !syntax.Holds(inner, syntax.Score, syntax.Slashed):
		j.add(term{Span: j.rest[0].Span, class: opener})
		j.add(term{Span: inner[0].Span, class: ending, kind: inner[0].Kind, value: inner[0].Value})
		j.rest = j.rest[n:]
	case isSeeding && !j.hasScore, !saysResult(inner):
		j.setAside(inner)
		j.rest = after
	default:
		j.take(1, term{class: opener})
	}
}

// saysResult reports whether the tokens in some brackets are scores or an ending, and not a date or a format.
func saysResult(tokens []syntax.Token) bool {
	if syntax.Holds(tokens, syntax.Date, syntax.Month, syntax.Best) && !tokens[0].Is(syntax.Score, syntax.Slashed) {
		return false
	}
	isSpaced := len(tokens) > 2 && tokens[0].Kind == syntax.Number && tokens[1].Is(syntax.Dash, syntax.Comma)
	return isSpaced || syntax.Holds(tokens, syntax.Score, syntax.Slashed, syntax.Retired, syntax.Walkover)
}

// setAside gives a name the club or the country after it, and keeps other text in brackets to be read as a remark.
func (j *joiner) setAside(inner []syntax.Token) {
	span := syntax.Extent(inner)
	isWords := !slices.ContainsFunc(inner, func(t syntax.Token) bool { return t.Is(syntax.Number, syntax.Slashed, syntax.Round) })
	switch isRound := j.Page.Text[span.Start-1] == '('; {
	case isWords && isRound && j.last().class == name:
		j.terms[len(j.terms)-1].tag = span
	case len(inner) > 1 || inner[0].Is(syntax.Round, syntax.Date):
		j.asides = append(j.asides, span)
	}
}

func scoreOf(t term) fact.Score { return fact.Score{Span: t.Span, First: t.value, Second: t.other} }

// together makes one score of two numbers. Its span covers the second only if that is right beside the first.
func together(first, second term) term {
	both := term{Span: first.Span, class: score, value: first.value, other: second.value}
	if second.Start-first.End < len(" - ") && second.Start > first.End {
		both.End = second.End
	}
	return both
}
