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
		if bare[i-1].kind == opener && bare[i].folded == "h" {
			l.hasHome = true
		}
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
	sense, dotted := l.lookUp(), l.ahead(1).kind == stop
	isNumbered := l.ahead(1).kind == number || dotted && l.ahead(2).kind == number
	switch {
	case l.isSomebody(sense), l.endsClubName(), slices.Contains(particles, t.folded):
		l.name()
	case numbered[t.folded] != nil && isNumbered:
		for _, k := range numbered[t.folded] {
			t.meaning = meaning{kind: k}
			l.tokens = append(l.tokens, t)
		}
		l.rest = l.rest[1:]
		l.skipStop()
	case l.back(1).kind == game && slices.Contains(numerals, t.folded) && l.isCapital(t):
		l.take(1, meaning{number, slices.Index(numerals, t.folded) + 1})
	case t.Len() == 1:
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
	case sense.kind == place && l.isPlainPlace(t):
		l.take(1, meaning{kind: word})
	case sense.kind != word:
		l.take(1, sense)
		if l.back(1).isAbbreviation() {
			l.skipStop()
		}
	case t.folded == "with" && l.back(1).is(name, closer) && l.isCapitalWord(l.ahead(1)): // "Hale with Roy"
		l.take(1, meaning{kind: joint})
	case rowLetters[t.folded] != mark.NoTeam:
		l.take(1, meaning{place, int(rowLetters[t.folded])})
	case (l.isCapital(t) || l.isPaired()) && !slices.Contains(plainWords, t.folded):
		l.name()
	default:
		l.take(1, meaning{kind: word})
	}
}

// isPlainPlace reports whether a word for a team's place is used in its plain sense, as in "went home".
func (l *lexer) isPlainPlace(t token) bool {
	return t.isOneWord() && !l.isCapital(t) && l.back(1).is(word, filler, at)
}

// isOneWord is false for several words that the vocabulary takes together, such as "won by".
func (t token) isOneWord() bool { return !strings.Contains(t.folded, " ") }

// isAbbreviation reports whether a full stop after a word would not end the sentence: "vs.", "def.", "Game no.".
func (t token) isAbbreviation() bool {
	isShort := len(t.folded) <= len("retd") || strings.HasSuffix(t.folded, " no")
	return isShort && t.is(versus, won, retired, game, detail) && t.folded != "won"
}

var rowLetters = map[string]mark.Team{"a1": mark.A, "a2": mark.A, "b1": mark.B, "b2": mark.B}

// lookUp returns the meaning of the next word. "Win by" is a victory in "Hale/Roy win by 3 games to 1", but a rule in "win by 2".
func (l *lexer) lookUp() meaning {
	sense := l.rest[0].own
	if sense.kind == winBy && (l.back(1).is(name, place) || l.ahead(2).folded == "games") {
		return meaning{kind: won}
	}
	return sense
}

// isSomebody reports whether a word is a name that this sheet has, even one
// that has another meaning: Point, Best, May.
func (l *lexer) isSomebody(sense meaning) bool {
	t := l.rest[0]
	if t.Len() < 2 || !t.isOneWord() || !l.IsName(l.Page.Of(t.Span)) {
		return false
	}
	isLabel := l.ahead(1).is(colon, number) && !l.back(1).is(name, joint) || l.ahead(1).folded == "of"
	isKeyword := token{meaning: sense}.is(place, won, versus, joint, filler, heading)
	return sense.kind == word || sense.kind == month || !(isLabel || isKeyword)
}

// endsClubName reports whether a word is the "Club" of "Beacon Club", and not a label.
func (l *lexer) endsClubName() bool {
	t := l.rest[0]
	isClubWord := t.folded == "club" || t.folded == "school"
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
	if l.ahead(0).kind == stop {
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
	case endsMatchHeading && t.folded <= "h": // "Match B:"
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
	before := 0 // the tokens already taken that are part of the date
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
	isAttached := l.ahead(length).Start == l.ahead(length-1).End // "4-Feb-25"
	switch {
	case l.ahead(length).is(number, ordinal, pair) && (before == 0 || isAttached):
		length++
	case before > 0, l.isYear(l.ahead(1)):
		length = 1
	default: // with no day and no year, May is somebody
		l.take(1, meaning{kind: name})
		return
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
	return t.Len() == 4 && table.Digits(l.Page.Of(t.Span)) == 4
}
