package fact

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const (
	handicapLabel = `(?:^\W*?|[(,;] ?|- )(?:handicaps?|h'?cap|hcp|starting scores?|head ?start)\b[\s:=,;|"]*`
	signed        = `([-+−–]?\d\d?)`
)

var handicapPatterns = sync.OnceValue(func() (p struct{ label, pair, start, amount, unsaid *regexp.Regexp }) {
	p.label = regexp.MustCompile(`(?i)(?:^\W*|\()(?:handicaps?|h'?cap|hcp|starting scores?|head ?start)\s*(?:[:=,;|\t]|[AB] )`)
	p.pair = regexp.MustCompile(`(?i)` + handicapLabel + signed + `"?\s*(?:[-–:/,;|\t]|to|v|and)\s*"?` + signed + `(?:[^\d/.-]*)$`)
	p.start = regexp.MustCompile(`(?i)^\W*start\s*[:=]\s*([-+−–]?\d) ?- ?([-+−–]?\d)\W*$`) // no time has one digit of minutes
	p.amount = regexp.MustCompile(`(?i)([-+−–]|\bminus |\bplus |\b)(\d\d?)\b|\bscratch\b`)
	p.unsaid = regexp.MustCompile(`(?i)^\W*handicaps?\s*[:=]\s*(yes\W*|.*[1-9].*)$`)
	return p
})

// takeStarts adds the handicaps that a row gives, and returns the text that they take up.
func (s *interpreter) takeStarts(tokens []token) (taken []table.Span) {
	text := s.Page.Of(s.Span)
	isCue := func(t token) bool {
		return t.kind == scoring || strings.HasPrefix(t.folded, "start") || t.folded == "off"
	}
	hasBracketedSign := strings.Contains(text, "(+") || strings.Contains(text, "(-") || strings.Contains(text, "(−")
	if !slices.ContainsFunc(tokens, isCue) && !hasBracketedSign && !isSignedPairing(tokens, text) {
		return nil
	}
	patterns := handicapPatterns()
	for _, both := range [...]*regexp.Regexp{patterns.pair, patterns.start} {
		found := both.FindStringSubmatchIndex(text)
		if found == nil {
			continue
		}
		for team := mark.A; team <= mark.B; team++ {
			at := s.lastGroup(found[:2+2*team])
			s.Starts = append(s.Starts, Start{at, Side{Span: at, Team: team}, amountOf(s.Page.Of(at))})
		}
		return []table.Span{{Start: s.Start + found[0], End: s.Start + found[5]}}
	}
	isLabelled := patterns.label.MatchString(text)
	for _, found := range patterns.amount.FindAllStringIndex(text, 8) {
		at := table.Span{Start: s.Start + found[0], End: s.Start + found[1]}
		if side, link := s.sideOfStart(tokens, at, isLabelled); !side.Empty() {
			s.Starts = append(s.Starts, Start{at, side, amountOf(s.Page.Of(at))})
			taken = append(taken, link)
		}
	}
	if found := patterns.unsaid.FindStringSubmatchIndex(text); found != nil && s.Starts == nil {
		typed := s.Page.Of(s.lastGroup(found))
		s.Formats = append(s.Formats, Format{Span: s.Page.Trim(s.Span), Kind: Handicap, Word: typed, IsLine: true})
		return []table.Span{s.Span}
	}
	if isLabelled && s.Starts != nil {
		return []table.Span{s.Span}
	}
	return taken
}

// isSignedPairing reports whether a row is like "Ann -5 v Bea +3". Without the plus, its dashes may be only dashes.
func isSignedPairing(tokens []token, text string) bool {
	_, afterPlus, _ := strings.Cut(text, " +")
	return table.Digits(afterPlus) > 0 && holds(tokens, versus) && !holds(tokens, pair)
}

func amountOf(text string) int {
	digits := strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	if first, _ := utf8.DecodeRuneInString(text); table.IsDash(first) || strings.HasPrefix(strings.ToLower(text), "minus") {
		return -table.Atoi(digits)
	}
	return table.Atoi(digits)
}

var (
	startWords = strings.Fields("start starts started starting off handicap hcap h'cap hcp")
	linkWords  = strings.Fields("on at from with of a an is has gets receives plays playing")
)

// sideOfStart returns the side whose handicap an amount is, or an empty one if it is no handicap.
// link is the amount with the words that tie it to the name: " starts on -5" in "Ann starts on -5".
func (s *interpreter) sideOfStart(tokens []token, amount table.Span, isLabelled bool) (side Side, link table.Span) {
	first := sort.Search(len(tokens), func(i int) bool { return tokens[i].End > amount.Start })
	rest := tokens[sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= amount.End }):]
	if first == len(tokens) || tokens[first].is(pair, slashed, date, clock) {
		return side, link
	}
	isPastLink := func(t token) bool { return !t.is(points, to) }
	if n := slices.IndexFunc(rest, isPastLink); isLabelled && n > 0 && rest[n-1].kind == to { // "3 to Bea"
		return sideOf(leading(rest[n:], token.isOfSide)), amount
	}
	last := first
	for last > 0 && tokens[last-1].linksToStart() {
		last--
	}
	named := trailingSide(tokens[:last])
	if len(named) == 0 {
		return side, link
	}
	side, link = sideOf(named), table.Span{Start: tokens[last-1].End, End: amount.End}

	between := tokens[last:first]
	isBracketed := holds(between, opener) && (len(rest) == 0 || rest[0].kind == closer) // a pairing is cut off before its last bracket
	if isBracketed && len(rest) > 0 {
		link.End = rest[0].End
	}
	followsStart := slices.ContainsFunc(between, token.isStartWord)
	isTime := slices.ContainsFunc(between, func(t token) bool { return t.folded == "at" }) || holds(between, colon, gap)
	precedesStart := slices.ContainsFunc(rest[:min(len(rest), 3)], token.isStartWord) && rest[0].kind == points // "3 points start"
	isSaid := followsStart && !isTime || precedesStart
	isSigned := !table.IsDigit(s.Page.Text[amount.Start])
	switch {
	case isLabelled,
		isSigned && (isBracketed || followsStart || isSignedPairing(tokens, s.Page.Of(s.Span))),
		isSaid && (isBracketed || s.isKnown(side)):
		return side, link
	}
	return Side{}, link
}

func (t token) isStartWord() bool { return slices.Contains(startWords, t.folded) }

// linksToStart reports whether a token may stand between a name and its handicap.
func (t token) linksToStart() bool {
	isLinkWord := !t.is(name, place) && slices.Contains(linkWords, t.folded)
	return isLinkWord || t.is(colon, dash, gap, opener) || t.isStartWord()
}

// trailingSide returns the tokens at the end that could name a side.
func trailingSide(tokens []token) []token {
	for i, t := range slices.Backward(tokens) {
		if !t.isOfSide() {
			return tokens[i+1:]
		}
	}
	return tokens
}
