package fact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// Clubs word their ways of scoring too freely for the grammar of phrases. They
// are taken out of a row first, by pattern.

// A wording is one way to say a club's rule.
type wording struct {
	kind    FormatKind
	word    string // the setting's value; if empty, the text of the pattern's last group is used, which the checker refuses
	pattern *regexp.Regexp
}

const (
	scoringKey = `scoring(?: system| method| type| format)?`
	ofScoring  = `^\W*(?:` + scoringKey + `|rules|format)\W+`
	setLabel   = `\b(?:setting|set|tie.?break)\W+(?:to )?(?:set )?(?:1|one)`
	orSet      = `(?:\W+or\W+|/)(?:set )?`
)

var wordings = sync.OnceValue(func() (list []wording) {
	add := func(kind FormatKind, word string, patterns ...string) {
		list = append(list, wording{kind, word, regexp.MustCompile(`(?i)` + strings.Join(patterns, "|"))})
	}
	add(Scoring, "hand-in-hand-out", `\bhiho\b`, `\bhand.?in\W+hand.?out\b`,
		`\b(?:english|british|traditional|old|side.?out)\W+(?:style\W+)?scoring\b`, `\b(?:english|british|traditional) rules\b`,
		`\b((?:english|british|traditional))\W+to (?:9|nine)\b`, `\bonly (?:the )?servers? (?:can |may )?scores?\b`,
		`\b(?:scor\w+|points?) only (?:on|when|while|by) (?:\w+ ){0,2}serv\w+`, `\bserver.only scoring\b`, `^\W*server only\W*$`,
		ofScoring+`(english|british|traditional|old|serve[r]?.only|hand.?in|side.?out)(?:\W*$|\W+(?:\d|to |best|singles\W*$))`)
	add(Scoring, "", ofScoring+`.*?\b(power.?play)`)
	add(Scoring, "point-a-rally", `^\W*scoring\W+(point.a.rally|par|american)\b`)
	add(Sets, "", `\bset\w*\b.*\b(13.all)`, `\b(13.all)\b.*\bset`)
	add(Sets, "1, 2 or 3", setLabel+`\W+(?:or )?(?:set )?(?:2|two)`+orSet+`(?:3|three)\b`)
	add(Sets, "1 or 2", setLabel+orSet+`(?:2|two)\b`)
	add(Sets, "1 or 3", setLabel+orSet+`(?:3|three)\b`)
	add(Sets, "none", `^\W*setting\W+(?:no|none|off)\W*$`, `\bno setting\b`)
	add(Sets, "", `^\W*setting\W+(yes|[2-5]|.*1\d.all.*|\d or \d)\W*$`, `^\W*(?:scoring|format|tie.?break)\W.*?\b(setting|set (?:to )?\d)`)
	add(PlayAll, "no", `^\W*play all games\W+no\W*$`)
	add(PlayAll, "yes", `\bplay(?:ing)? all (?:\w+ )?games\b(?:\W+yes)?`, `\bplay all (?:3|5|three|five)\b`,
		`\b(all (?:\w+ )?games (?:are|to be|must be|will be) played)(?: out)?(?:\s*$|\s*[^\w\s]| even| regardless| whatever)`)
	return list
})

// mayHaveClubRule is a quick test that saves running the patterns on most rows.
func mayHaveClubRule(lower string) bool {
	cues := [...]string{"hiho", "hand", "scor", "english", "british", "traditional", "only", "set", "tie", " all", "all "}
	return slices.ContainsFunc(cues[:], func(cue string) bool { return strings.Contains(lower, cue) })
}

// NamesScoring reports whether the value of a "rules" line is a way of scoring.
func NamesScoring(rules string) bool {
	return mayHaveClubRule(rules) && wordings()[0].pattern.MatchString("rules: "+rules)
}

// takeClubRules adds the handicaps and the club's rules that a row states, and returns the tokens that are left.
func (s *interpreter) takeClubRules(tokens []token) []token {
	text := s.Page.Of(s.Span)
	taken := s.takeStarts(tokens)
	var candidates []wording
	if mayHaveClubRule(strings.ToLower(text)) {
		candidates = wordings()
	}
	for _, w := range candidates {
		found := w.pattern.FindStringSubmatchIndex(text)
		if found == nil || s.says(w.kind) || isDenial(text[:found[0]]) {
			continue
		}
		format := Format{Span: s.lastGroup(found), Kind: w.kind, Word: w.word}
		format.IsLine = w.word == "" || isOnlyKey(text[:format.Start-s.Start]) && isOnlyKey(text[format.End-s.Start:])
		format.Word = cmp.Or(w.word, strings.ToLower(s.Page.Of(format.Span)))
		s.Formats = append(s.Formats, format)
		s.noteGamesIn(format, tokens)
		taken = append(taken, format.Span)
	}
	return slices.DeleteFunc(tokens, func(t token) bool {
		return slices.ContainsFunc(taken, func(span table.Span) bool { return span.Start <= t.Start && t.Start < span.End })
	})
}

func (s *interpreter) says(kind FormatKind) bool {
	return slices.ContainsFunc(s.Formats, func(f Format) bool { return f.Kind == kind })
}

func isDenial(before string) bool {
	words := strings.Fields(strings.ToLower(before))
	return len(words) > 0 && slices.Contains([]string{"no", "not"}, words[len(words)-1])
}

func isOnlyKey(text string) bool {
	key := strings.TrimFunc(strings.ToLower(text), isNotAlphanumeric)
	return slices.Contains([]string{"", "scoring", "rules"}, key)
}

// lastGroup returns the last group that a pattern has matched, or else the whole match.
func (s *interpreter) lastGroup(found []int) table.Span {
	for found[len(found)-1] < 0 {
		found = found[:len(found)-2]
	}
	return table.Span{Start: s.Start + found[len(found)-2], End: s.Start + found[len(found)-1]}
}

// noteGamesIn takes the 5 of "play all 5 games".
func (s *interpreter) noteGamesIn(format Format, tokens []token) {
	for _, t := range tokens {
		if format.Kind == PlayAll && t.kind == number && format.Holds(t.Span) {
			s.Formats = append(s.Formats, Format{Span: t.Span, Kind: BestOf, Number: t.value})
		}
	}
}

var (
	scoringLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W*(?:` + scoringKey + `\s*[:=,;\t|]\W*(\w.*?)|([\w-]+) scoring)\W*$`)
	})
	usualWords = strings.Fields("standard normal usual default rally point points a per every american modern sudden death at all clear " +
		"hardball softball doubles singles squash scoring us wsf world")
)

// refuseUnknownScoring handles a "scoring:" line whose value is not understood. Ignoring it would have
// the sheet checked by the wrong rules, so it becomes a setting that the checker refuses, or else a warning.
func (s *interpreter) refuseUnknownScoring() {
	text := s.Page.Of(s.Span)
	isUnderstood := s.says(Scoring) || s.says(Sets) || s.Starts != nil
	if isUnderstood || !strings.Contains(strings.ToLower(text[:min(len(text), 24)]), "scoring") {
		return
	}
	found := scoringLine().FindStringSubmatchIndex(text)
	if found == nil || len(s.Claims) > 0 {
		return
	}
	value := s.lastGroup(found)
	tokens := s.lex(value)
	isStrange := func(t token) bool {
		return t.isWord(word, name) && !slices.Contains(usualWords, t.folded)
	}
	isPerson := len(tokens) == 2 && tokens[0].kind == name && tokens[1].kind == name // "Scoring: Ann Roe"
	isTitle := found[4] >= 0                                                         // "RAM scoring", or "Live scoring"
	switch isProse := len(tokens) > 5 || strings.Contains(s.Page.Of(value), "=") || holds(tokens, par, ruleSet); {
	case !slices.ContainsFunc(tokens, isStrange), isProse && s.Formats != nil:
	case isProse || isPerson || isTitle:
		const advice = "this may change how the match is scored, but it was checked as point-a-rally; " +
			"if that is right, put # before this line"
		s.Unclear = append(s.Unclear, Unclear{value, advice})
	default:
		s.Formats = append(s.Formats, Format{Span: value, Kind: Scoring, Word: strings.ToLower(s.Page.Plain(value)), IsLine: true})
	}
}
