package fact

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// lex returns the tokens of some cells, each with the meaning that it has where it stands.
func (r *Reader) lex(cells ...table.Span) []token {
	var bare []token
	for i, cell := range cells {
		if i > 0 {
			bare = append(bare, token{Span: table.Span{Start: cell.Start, End: cell.Start}, meaning: meaning{kind: gap}})
		}
		bare = r.scan(bare, cell)
	}
	l := lexer{Reader: r, rest: bare, tokens: make([]token, 0, len(bare)+1)}
	for i := 1; i < len(bare); i++ {
		l.hasHome = l.hasHome || bare[i].folded == "h" && bare[i-1].kind == opener
	}
	for len(l.rest) > 0 {
		l.step()
	}
	return l.tokens
}

// A lexer gives bare tokens their meanings, by what stands before and after them.
type lexer struct {
	*Reader
	rest, tokens []token
	hasHome      bool // the row has an "(H)", so its "(A)" is away
}

func (l *lexer) ahead(n int) token {
	if n >= len(l.rest) {
		return nothing
	}
	return l.rest[n]
}

func (l *lexer) back(n int) token {
	if n > len(l.tokens) {
		return nothing
	}
	return l.tokens[len(l.tokens)-n]
}

// take makes one token of the next n.
func (l *lexer) take(n int, sense meaning) {
	t := l.rest[0]
	t.End, t.meaning = l.rest[n-1].End, sense
	l.rest = l.rest[n:]
	if t.kind == closer && l.back(1).kind == opener { // what was between them has been dropped
		l.tokens = l.tokens[:len(l.tokens)-1]
		return
	}
	if t.is(joint, versus, colon, opener, closer) && l.back(1).kind == gap {
		l.tokens = l.tokens[:len(l.tokens)-1] // these reach across cells
	}
	l.tokens = append(l.tokens, t)
}

func (l *lexer) step() {
	switch t := l.rest[0]; {
	case t.folded != "":
		l.word()
	case t.kind == gap && l.back(1).is(end, gap, joint, versus, colon, opener, comma):
		l.rest = l.rest[1:]
	case t.kind == number:
		l.number(t.value, false)
	default:
		l.take(1, t.meaning)
	}
}

// number takes a number, or ends the score or the date that it is part of.
func (l *lexer) number(value int, isSpelt bool) {
	sign, first := l.back(1), l.back(2)
	isNumbering := l.back(3).is(game, match, of, outOf, firstTo, detail, count) && first.value < 10 // "Game 2: 15"
	isLink := sign.is(dash, colon, joint, to, versus) && !slices.Contains([]string{"and", "+"}, l.Page.Of(sign.Span))
	switch {
	case first.kind == number && isLink && !isNumbering:
		first.kind, first.End, first.second = pair, l.rest[0].End, value
		l.tokens = append(l.tokens[:len(l.tokens)-2], first)
		l.rest = l.rest[1:]
	case isSpelt && !sign.is(game, match, of, outOf, firstTo, in, to, best, winBy) && !l.startsCount():
		l.take(1, meaning{kind: word})
	default:
		l.take(1, meaning{number, value})
	}
}

// startsCount reports whether a spelt number goes on as "two games" or "three to one".
func (l *lexer) startsCount() bool {
	return slices.Contains([]string{"game", "games", "to", "out", "clear"}, l.ahead(1).folded)
}

func (l *lexer) word() {
	t := l.rest[0]
	sense, isOneWord := l.lookUp(), !strings.Contains(t.folded, " ")
	dotted := l.ahead(1).kind == stop && l.ahead(1).Start == t.End
	isNumbered := l.ahead(1).kind == number || dotted && l.ahead(2).kind == number
	switch {
	case isOneWord && l.isPartOfName(sense):
		l.name()
	case isOneWord && numbered[t.folded] != nil && isNumbered:
		for _, k := range numbered[t.folded] {
			t.meaning = meaning{kind: k}
			l.tokens = append(l.tokens, t)
		}
		l.rest = l.rest[1:]
		l.skipStop()
	case l.back(1).kind == game && slices.Contains(numerals, t.folded) && l.isCapital(t):
		l.take(1, meaning{number, slices.Index(numerals, t.folded) + 1})
	case isOneWord && utf8.RuneCountInString(t.folded) == 1 && t.End-t.Start == 1:
		l.letter(sense, dotted)
	case sense.kind == number:
		l.number(sense.value-spelt, true)
	case sense.kind == month:
		l.month()
	case sense.kind == wall:
		l.rest = l.rest[1:]
		if l.ahead(0).kind == colon {
			l.rest = l.rest[1:]
		}
	case sense.kind == place && isOneWord && l.isLowerInProse(t):
		l.take(1, meaning{kind: word}) // "went home"
	case sense.kind != word:
		l.take(1, sense)
		if l.back(1).isAbbreviation() {
			l.skipStop()
		}
	case t.folded == "with" && l.back(1).is(name, closer) && l.isCapitalWord(l.ahead(1)):
		l.take(1, meaning{kind: joint})
	case rowLetters[t.folded] != mark.NoTeam:
		l.take(1, meaning{place, int(rowLetters[t.folded])})
	case (l.isCapital(t) || l.isPaired()) && !slices.Contains(plainWords, t.folded):
		l.name()
	default:
		l.take(1, meaning{kind: word})
	}
}

// isPartOfName reports whether the next word belongs to a name, whatever else it may mean.
func (l *lexer) isPartOfName(sense meaning) bool {
	return l.isSomebody(sense) || l.endsClubName() || l.isParticle()
}

// isLowerInProse reports whether the next word is in lower case and follows another plain word.
func (l *lexer) isLowerInProse(t token) bool {
	return !l.isCapital(t) && l.back(1).is(word, filler, at)
}

// isAbbreviation reports whether a full stop after a word would not end the sentence: "vs.", "def.", "Game no.".
func (t token) isAbbreviation() bool {
	isShort := len(t.folded) <= len("retd") || strings.HasSuffix(t.folded, " no")
	return isShort && t.is(versus, won, retired, game, detail) && t.folded != "won"
}

var rowLetters = map[string]mark.Team{"a1": mark.A, "a2": mark.A, "b1": mark.B, "b2": mark.B}

// lookUp returns the meaning of the next word. "Won by" is a victory in "Hale won by default", but a rule in "win by 2".
func (l *lexer) lookUp() meaning {
	sense := l.rest[0].own
	if sense.kind != winBy {
		return sense
	}
	if l.back(1).is(name, place) || l.ahead(1).folded == "default" || l.ahead(2).folded == "games" {
		return meaning{kind: won}
	}
	return sense
}

// isSomebody reports whether a word is a name that this sheet has, even one
// that has another meaning: Point, Best, May.
func (l *lexer) isSomebody(sense meaning) bool {
	t := l.rest[0]
	if t.End-t.Start < 2 || !l.IsName(l.Page.Of(t.Span)) {
		return false
	}
	isLabel := l.ahead(1).is(colon, number) && !l.back(1).is(name, joint) || l.ahead(1).folded == "of"
	isKeyword := token{meaning: sense}.is(place, won, versus, joint, filler, heading)
	return sense.kind == word || sense.kind == month || !(isLabel || isKeyword)
}

// isParticle reports whether a word is the "van" or the "der" of "van der Berg".
func (l *lexer) isParticle() bool {
	n := 0
	for slices.Contains(particles, l.ahead(n).folded) {
		n++
	}
	return n > 0 && l.isCapitalWord(l.ahead(n))
}

// endsClubName reports whether a word is the "Club" of "Beacon Club", and not a label.
func (l *lexer) endsClubName() bool {
	t := l.rest[0]
	isClubWord := (t.folded == "club" || t.folded == "school") && l.isCapital(t)
	return isClubWord && l.back(1).kind == name && l.ahead(1).kind != colon
}

func (l *lexer) isCapital(t token) bool {
	first, _ := utf8.DecodeRuneInString(l.Page.Of(t.Span))
	return !unicode.IsLower(first) // some scripts have no case
}

func (l *lexer) isCapitalWord(t token) bool { return t.folded != "" && l.isCapital(t) }

// isPaired reports whether a word is written as one of a pair: "mike/jonno".
func (l *lexer) isPaired() bool {
	isSign := func(t token) bool { return t.kind == joint && t.folded == "" }
	isSecond := isSign(l.back(1)) && l.back(2).kind == name
	isFirst := isSign(l.ahead(1)) && l.ahead(2).folded != ""
	return isFirst || isSecond
}

func (l *lexer) name() {
	short := slices.Contains([]string{"mr", "mrs", "ms", "dr", "st", "jr", "sr"}, l.rest[0].folded)
	l.take(1, meaning{kind: name})
	if short {
		l.skipStop()
	}
}

// skipStop passes over the full stop of a short form.
func (l *lexer) skipStop() {
	if next := l.ahead(0); next.kind == stop && next.Start == l.back(1).End {
		l.rest = l.rest[1:]
	}
}

// letter takes a word of one letter. That may be an initial, a team, "v", "d.", or a W or an L for won or lost.
func (l *lexer) letter(sense meaning, dotted bool) {
	t, next := l.rest[0], l.ahead(1)
	afterName := l.back(1).is(name, closer, place) || l.back(1).kind == gap && l.back(2).is(name, closer)
	if dotted {
		next = l.ahead(2)
	}
	beforeWord := next.folded != "" && next.own.kind == word
	standsAlone := !beforeWord && l.back(1).kind != name && !slices.Contains(lettered, l.back(1).folded)
	isBracketed := l.back(1).kind == opener && next.kind == closer
	endsMatchHeading := l.back(1).kind == match && l.back(2).is(end, gap) && next.is(colon, dash, end)
	mayBeInitial := dotted && !l.back(2).is(name, joint) // "Ann V. Roe"
	separatesSides := sense.kind == versus && afterName && !mayBeInitial
	isArticle := !l.isCapital(t) && l.back(1).is(word, won, lost, filler) // "won a game"
	isTeamLetter := (t.folded == "a" || t.folded == "b") && !isArticle
	isBare := standsAlone && !dotted
	switch {
	case endsMatchHeading && l.isCapital(t) && t.folded <= "h": // "Match B:"
		l.take(1, meaning{number, int(t.folded[0]-'a') + 1})
	case isBracketed && t.folded == "h":
		l.take(1, meaning{place, int(mark.A)})
	case isBracketed && t.folded == "a" && l.hasHome:
		l.take(1, meaning{place, int(mark.B)})
	case sense.kind != word && !l.isCapital(t), separatesSides:
		l.take(1, sense)
	case standsAlone && isTeamLetter:
		l.take(1, meaning{place, int(rowLetters[t.folded+"1"])})
		return
	case isBare && t.folded == "w":
		l.take(1, meaning{kind: won})
	case isBare && t.folded == "l" && l.back(1).is(end, gap, colon, opener, number):
		l.take(1, meaning{kind: lost})
	case l.isCapital(t) || dotted && beforeWord:
		l.take(1, meaning{kind: name})
	default:
		l.take(1, meaning{kind: word})
	}
	l.skipStop()
}

// month takes a date with the month in words: "4-Feb", "March 8, 2025", "5th April".
func (l *lexer) month() {
	t := l.rest[0]
	before := 0
	if l.back(1).is(number, ordinal, pair) {
		before = 1
	} else if l.back(1).is(dash, of) && l.back(2).is(number, ordinal) {
		before = 2
	}
	if l.back(before+1).is(game, match, detail, count) && l.back(before+1).value != int(Date) {
		before = 0 // "Court 2 March 8"
	}
	length := 1
	if next := l.ahead(1); next.is(dash, stop) && next.Start == t.End {
		length++
	}
	if l.ahead(length).is(number, ordinal, pair) && (before == 0 || l.ahead(length).Start == l.ahead(length-1).End) {
		length++
	} else if before == 0 && !l.isYear(l.ahead(1)) {
		l.take(1, meaning{kind: name})
		return
	} else {
		length = 1
	}
	if l.isYear(l.ahead(length)) {
		length++
	} else if l.ahead(length).is(comma, dash) && l.isYear(l.ahead(length+1)) {
		length += 2
	}
	if before > 0 {
		l.rest[0].Start = l.back(before).Start
		l.tokens = l.tokens[:len(l.tokens)-before]
	}
	l.take(length, meaning{kind: date})
}

func (l *lexer) isYear(t token) bool {
	text := l.Page.Of(t.Span)
	isRecent := strings.HasPrefix(text, "19") || strings.HasPrefix(text, "20")
	return isRecent && len(text) == 4 && table.Digits(text) == 4
}
