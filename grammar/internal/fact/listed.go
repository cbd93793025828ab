package fact

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A list of results has no marks to know its players by, but its lines have one shape:
// a side, a link, a side, and scores. This file reads a row by where its words stand.

// isInSide reports whether a word stands where only a name can: the May of "Lee/May 15-9".
func (l *lexer) isInSide(meant meaning) bool {
	if !l.HasNoPlay || !l.isCapital(l.rest[0]) || !(token{meaning: meant}).is(month, detail, count, points, best, heading, par) {
		return false
	}
	isSlash := func(t token) bool { return t.kind == joint && t.folded == "" }
	isLink := func(t token) bool {
		return t.is(won, lost, versus) || token{meaning: t.own}.is(won, lost, versus)
	}
	last, next := l.back(1), l.ahead(1)
	if !slices.ContainsFunc(l.tokens, isLink) {
		return (isSlash(last) || isSlash(next) || isLink(next)) && slices.ContainsFunc(l.rest, isLink)
	}
	endsName := next.is(pair, slashed, joint, end, opener, comma)
	return !holds(l.tokens, pair) && (isLink(last) && (endsName || next.folded != "") || last.is(name, joint) && endsName)
}

// asResultLine rewrites the other usual ways to list a result as "side v side scores".
func asResultLine(tokens []token) []token {
	if !holds(tokens, name) {
		return tokens
	}
	return withEndingLast(withLink(withoutStrayBrackets(tokens)))
}

// withoutStrayBrackets drops a seeding before a name, and the brackets round a lost game.
func withoutStrayBrackets(tokens []token) (kept []token) {
	for i := 0; i < len(tokens); i++ {
		rest := tokens[i:]
		isBracketed := len(rest) > 3 && rest[0].kind == opener && rest[2].kind == closer
		switch {
		case isBracketed && rest[1].is(number, slashed) && rest[3].kind == name:
			i += 2
		case isBracketed && rest[1].kind == pair && rest[3].is(comma, pair) && holds(kept, pair):
			kept = append(kept, rest[1])
			i += 2
		default:
			kept = append(kept, rest[0])
		}
	}
	return kept
}

// withLink puts a "v" between two sides that have a dash, their games or nothing between them.
func withLink(tokens []token) []token {
	start := slices.IndexFunc(tokens, func(t token) bool { return t.kind == name })
	if holds(tokens, won, lost, versus, winner, walkover) {
		return tokens
	}
	isInSide := func(t token) bool { return t.is(name, joint) }
	first := leading(tokens[start:], isInSide)
	between := start + len(first)
	link := []token{{meaning: meaning{kind: versus}}}
	if len(first) == 6 && first[1].kind == joint && first[4].kind == joint && holds(tokens, pair) {
		return slices.Concat(tokens[:start+3], link, tokens[start+3:])
	}
	second := leading(tokens[min(between+1, len(tokens)):], isInSide)
	if len(second) == 0 || holds(first, joint) != holds(second, joint) {
		return tokens
	}
	rest := tokens[between+1+len(second):]
	isGames := func(t token) bool { return t.kind == number && t.value <= mostGames }
	switch sign := tokens[between]; {
	case isGames(sign) && len(rest) > 0 && isGames(rest[0]) && (holds(first, joint) || holds(rest, pair)): // "Hale/Roy 3 Lee/Park 1"
		games := token{Span: sign.Union(rest[0].Span), meaning: meaning{pair, sign.value}, second: rest[0].value}
		return slices.Concat(tokens[:between], link, second, []token{games}, rest[1:])
	case sign.kind == dash && len(rest) > 0 && rest[0].is(pair, slashed, opener, colon, gap) && holds(rest, pair, slashed):
		return slices.Concat(tokens[:between], link, second, rest)
	case sign.kind == pair && max(sign.value, sign.second) <= mostGames:
		return slices.Concat(tokens[:between], link, second, []token{sign}, rest)
	}
	return tokens
}

// withEndingLast makes "Hale (ret.) v Lee 4-2" into "Hale v Lee 4-2, Hale ret.".
func withEndingLast(tokens []token) []token {
	at := slices.IndexFunc(tokens, func(t token) bool { return t.is(retired, pair) })
	if at < 2 || at+2 >= len(tokens) || tokens[at].kind != retired || tokens[at-1].kind != opener || tokens[at+1].kind != closer {
		return tokens
	}
	from := at - 1
	for from > 0 && tokens[from-1].is(name, joint) {
		from--
	}
	return slices.Concat(tokens[:at-1], tokens[at+2:], []token{{meaning: meaning{kind: comma}}}, tokens[from:at-1], tokens[at:at+1])
}

var listPatterns = sync.OnceValue(func() (p struct{ garbled, round, event *regexp.Regexp }) {
	const (
		score    = `\d\d?-\d\d?`
		mistyped = `\d{3,4}|\d\d?\.\d|\d\d?-|-\d\d?|\d\d?-\d?[lIoO]\d?|\d?[lIoO]\d?-\d\d?`
	)
	p.garbled = regexp.MustCompile(score + `,? (` + mistyped + `)(?:,|\s*$| \d)|\pL (` + mistyped + `), ` + score)
	p.round = regexp.MustCompile(`(?i)^(?:(?:pool|group|box|week|day|night|session) \w\w?|(?:mon|tues|wednes|thurs|fri|satur|sun)day|` +
		`(?:consolation|plate)(?: (?:semi-?|quarter-?)?finals?)?|play-?offs?|(?:3rd|third|5th|7th) place(?: play-?off)?)$`)
	p.event = regexp.MustCompile(`(?i)^(?:(?:men|women|boy|girl|junior|veteran|vet)['’]?s['’]?|ladies['’]?|mixed|` +
		`(?:over|under|o|u)[ -]?\d\d'?s?|\d\d\+|div(?:ision)? \w)(?: [\pL\d'’+]+){0,3}$`)
	return p
})

// takeGarbledScore keeps a result with a mistyped score from being checked without it.
func (s *interpreter) takeGarbledScore() {
	if len(s.Sides) != 2 {
		return
	}
	found := listPatterns().garbled.FindStringSubmatchIndex(s.Page.Of(s.Span))
	if found == nil {
		return
	}
	at := s.lastGroup(found)
	if text := s.Page.Of(at); len(text) == 4 && strings.HasPrefix(text, "20") { // a year
		return
	}
	s.Garbled = Unclear{at, fmt.Sprintf(`%q is not a game's score, so this result was not checked; write it as in "15-9"`, s.Page.Of(at))}
	s.Claims = []Claim{{Span: s.Sides[0].Span, Kind: Scored, Doubtful: true}}
}

// takeListHeading takes a row that is only "Pool A" for a round, and "Over 50s" for an event.
func (s *interpreter) takeListHeading() {
	heading := s.Page.TrimFunc(s.Span, func(r rune) bool { return table.IsTrimming(r) || table.IsComma(r) || r == ':' || r == '#' })
	switch text := s.Page.Of(heading); {
	case len(s.Claims)+len(s.Sides) > 0 || !s.Game.Empty():
	case listPatterns().round.MatchString(text):
		s.Details = []Detail{{Round, heading}}
	case s.Details == nil && listPatterns().event.MatchString(text):
		s.Details = []Detail{{Event, heading}}
	}
}
