package fact

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// detail takes the value after a label such as "Court".
func (s *interpreter) detail(key DetailKey) {
	from := s.skip(s.to, 1, []kind{colon, dash, gap, filler})
	isLabel := s.after().is(colon, gap)
	to := from
	for s.isPartOf(key, to, to-from, isLabel) {
		to++
	}
	to = s.skip(to-1, -1, []kind{comma, dash, colon}) + 1
	switch {
	case to <= from && key == Round && s.before().is(ordinal): // "2nd round"
		s.Details = append(s.Details, Detail{key, s.before().Union(s.span())})
	case to <= from:
	case s.before().kind == word && !isLabel && !slices.Contains([]DetailKey{Court, Round}, key): // a word in a sentence
	case key == Round && !isLabel: // "Round of 16"
		s.Details = append(s.Details, Detail{key, s.span().Union(s.at(to - 1).Span)})
		s.resume = to
	case key == Event:
		s.Details = append(s.Details, Detail{key, s.valueSpan(from, to)}) // it may go on to give the format
	default:
		s.Details = append(s.Details, Detail{key, s.valueSpan(from, to)})
		s.resume = to
	}
}

// valueSpan returns the text of a detail's value. A run of plain words is
// kept as only its first token, so a value that ends in one extends to the next token.
func (s *interpreter) valueSpan(from, to int) table.Span {
	span := spanOf(s.tokens[from:to])
	switch {
	case s.at(to-1).kind != word:
	case to < len(s.tokens):
		span.End = max(span.End, s.at(to).Start)
	default:
		span.End = max(span.End, s.textEnd)
	}
	return s.Page.TrimFunc(span, func(r rune) bool { return table.IsTrimming(r) || table.IsComma(r) })
}

// isPartOf reports whether token i continues the value of a detail, which has n tokens so far.
func (s *interpreter) isPartOf(key DetailKey, i, n int, isLabel bool) bool {
	t := s.at(i)
	startsOther := t.is(detail, game, match, winner, score, best, format, remark, place) && (n > 0 || s.at(i+1).kind == colon)
	isGrade := key == Event && t.kind == place // "Event: Men's B"
	switch {
	case t.is(end, gap, versus), startsOther && !isGrade:
		return false
	case isLabel && t.is(comma, dash):
		isLastOfficial := key >= Referee && s.at(i+1).kind == name && s.at(i+2).is(end, gap) // "Referee: Mercer, J"
		return key == Date || key == Event || isLastOfficial
	case isLabel:
		return !t.is(opener) || key == Event
	case key == Referee || key == Marker:
		isOnlyWord := t.kind == word && n == 0 && s.at(i+1).is(end, comma)
		return t.kind == name || isOnlyWord
	case key == Round:
		isLeadingOf := n == 0 && t.kind == of // "Round of 16"
		return isLeadingOf || t.is(number, pair) && s.at(i-1).is(of, detail)
	case key == Court:
		isOneName := t.kind == name && s.at(i+1).kind != name
		return n == 0 && (t.is(number, pair, slashed, place) || isOneName)
	}
	return key != Event && t.is(date, clock, pair, slashed)
}

// bareDetail takes a date, a time or a round that has no label.
func (s *interpreter) bareDetail(t token) {
	switch {
	case t.kind == date && s.turnedDate(t), s.scope.aside:
	case t.kind == date:
		s.Details = append(s.Details, Detail{Date, t.Span})
	case t.kind == clock && s.scope.game != 0 && s.lacksMinutes(t):
	case t.kind == clock:
		s.Details = append(s.Details, Detail{Time, t.Span})
	case t.folded == "final" && s.after(colon, gap, dash).is(number, pair, slashed, place):
		s.scope.labelled = true // short for "final score"
	default:
		s.Details = append(s.Details, Detail{Round, s.qualifiers().Union(t.Span)})
		if s.after().kind == number { // "Semi 1"
			s.Details[len(s.Details)-1].Value.End = s.after().End
			s.resume = s.to + 1
		}
	}
}

// lacksMinutes reports whether a supposed time has just one digit after its point, and so may be a mistyped score: "15.9".
func (s *interpreter) lacksMinutes(clock token) bool {
	_, minutes, _ := strings.Cut(s.Page.Of(clock.Span), ".")
	return table.Digits(minutes) == 1
}

// qualifiers returns the words before a round's name that make it another round: the "Consolation" of "Consolation final".
func (s *interpreter) qualifiers() (span table.Span) {
	for i := s.from - 1; s.at(i).is(name, word, ordinal, slashed, joint); i-- {
		if isRoundWord(s.at(i).folded) || s.at(i).is(ordinal, slashed) {
			span = span.Union(s.at(i).Span)
		} else if s.at(i).kind != joint {
			break
		}
	}
	return span
}

// eventWords make a title the name of an event.
var eventWords = strings.Fields("championship championships champs open cup league tournament trophy classic invitational " +
	"nationals masters ladder shield doubles singles")

// eventInTitle takes the part of a row that reads as an event's name: "Club Championship" in "Club Championship - final".
func (s *interpreter) eventInTitle() {
	if len(s.Claims) > 0 || slices.ContainsFunc(s.Details, func(d Detail) bool { return d.Key == Event }) {
		return
	}
	var title []table.Span
	for _, w := range append(spansOf(s.Page.Words(s.Span)), table.Span{}) {
		isTaken := slices.ContainsFunc(s.Details, func(d Detail) bool { return d.Value.Start < w.End && w.Start < d.Value.End }) ||
			slices.ContainsFunc(s.Sides, func(side Side) bool { return side.Start <= w.Start && w.Start < side.End })
		bare := s.Page.TrimFunc(w, isNotAlphanumeric)
		isApart := len(title) > 0 && (bare.Start-title[len(title)-1].End > 1 || s.endsTitle(bare))
		if isTaken || bare.Empty() || isApart {
			if s.isEventName(title) {
				s.Details = append(s.Details, Detail{Event, title[0].Union(title[len(title)-1])})
				return
			}
			title = title[:0]
		}
		if !isTaken && !bare.Empty() && !s.endsTitle(bare) {
			title = append(title, bare)
		}
	}
}

func (s *interpreter) endsTitle(word table.Span) bool {
	first := append(s.scan(nil, word), nothing)[0]
	return first.folded == "sheet" || first.folded == "scoresheet" || token{meaning: first.own}.is(score, game, match, best, detail, format)
}

func isNotAlphanumeric(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// isEventName reports whether some words could name an event. They must be capitalised, include
// a word such as "Open", and be more than the name of the game, so "Hardball Doubles" does not count.
func (s *interpreter) isEventName(words []table.Span) bool {
	const longest = 8
	hasEventWord, hasOwnWord := false, false
	for _, w := range words {
		text := strings.ToLower(s.Page.Of(w))
		first, _ := utf8.DecodeRuneInString(s.Page.Of(w))
		isEventWord := slices.Contains(eventWords, text)
		mayBeLower := isEventWord || text == "of" || text == "the"
		if unicode.IsLower(first) && !mayBeLower || strings.ContainsAny(text, ",;\t") {
			return false
		}
		hasEventWord = hasEventWord || isEventWord
		hasOwnWord = hasOwnWord || !slices.Contains([]string{"hardball", "softball", "squash", "doubles", "singles"}, text)
	}
	fits := 1 < len(words) && len(words) <= longest
	return fits && hasEventWord && hasOwnWord
}
