package fact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A heading above results names an event or a round, and is kept as it was typed.

var roundWords = strings.Fields("final finals semi semis semi-final semi-finals semifinal semifinals sf quarters qf quarter-final " +
	"quarter-finals quarterfinal quarterfinals round rd last pool group box week wk day night session consolation plate playoff playoffs " +
	"play-off play-offs place medal bronze qualifying qualifier qualifiers preliminary feed-in exhibition " +
	"monday tuesday wednesday thursday friday saturday sunday")

func isRoundWord(word string) bool { return slices.Contains(roundWords, word) }

var headingPatterns = sync.OnceValue(func() (p struct{ bullet, parts, round, event *regexp.Regexp }) {
	p.bullet = regexp.MustCompile(`^\s*\d\d?[.)] `)
	p.parts = regexp.MustCompile(`\s+[-–—]+\s+|\s\s+|[,;:|()\t]`)
	p.round = regexp.MustCompile(`^(r|qf|sf)\d\d?$`)
	p.event = regexp.MustCompile(`^((men|women|boy|girl|junior|veteran|vet)['’]?s['’]?|ladies['’]?|mixed|over|under|` +
		`[ou]-?\d\d'?s?|\d\d\+|div|division|draw|grade|flight)$`)
	return p
})

// Heading returns the details that a row gives if it stands above results. A title with no known word, such
// as "Premier", is taken to be of the same level as the last heading: Event, Round, or 0 to ignore such titles.
func (r *Reader) Heading(row *Reading, last DetailKey) []Detail {
	const longest = 60
	details := slices.Clone(row.Details)
	whole := r.Page.TrimFunc(row.Span, func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) })
	isLabelled := func(d Detail) bool {
		return strings.HasSuffix(strings.TrimSpace(r.Page.Text[whole.Start:max(whole.Start, d.Value.Start)]), ":")
	}
	saysMore := len(row.Claims)+len(row.Sides) > 0 || !row.Match.Empty()
	if saysMore || whole.Len() > 2*longest || slices.ContainsFunc(details, isLabelled) {
		return details
	}
	if slices.ContainsFunc(r.lex(whole), func(t token) bool { return t.kind == versus }) { // "Winner QF1 v Winner QF2"
		return slices.DeleteFunc(details, func(d Detail) bool { return d.Key != Event && d.Key != Date })
	}
	parts := r.partsOf(whole)
	isUnexplained := len(parts) == 1 && row.Formats == nil
	for _, part := range parts {
		level := r.levelOf(part)
		if level == 0 && isUnexplained && r.isTitle(part) {
			level = last
		}
		isAround := func(d Detail) bool { return d.Key != level && d.Key <= Round && part.Holds(d.Value) }
		if level == 0 || part.Len() > longest || slices.ContainsFunc(details, isAround) {
			continue
		}
		if at := slices.IndexFunc(details, func(d Detail) bool { return d.Key == level }); at < 0 {
			details = append(details, Detail{level, part})
		} else {
			details[at].Value = details[at].Value.Union(part)
		}
	}
	return details
}

// partsOf cuts a heading at its dashes, commas and brackets.
func (r *Reader) partsOf(heading table.Span) (parts []table.Span) {
	heading.Start += len(headingPatterns().bullet.FindString(r.Page.Of(heading)))
	from := heading.Start
	isFrame := func(r rune) bool { return table.IsTrimming(r) || table.IsDash(r) || strings.ContainsRune("=#", r) }
	signs := headingPatterns().parts.FindAllStringIndex(r.Page.Of(heading), -1)
	for _, sign := range append(signs, []int{heading.Len(), heading.Len()}) {
		if part := r.Page.TrimFunc(table.Between(from, heading.Start+sign[0]), isFrame); !part.Empty() {
			parts = append(parts, part)
		}
		from = heading.Start + sign[1]
	}
	return parts
}

// levelOf returns Event or Round if part of a heading has a word that is known to name one, and otherwise 0.
func (r *Reader) levelOf(part table.Span) DetailKey {
	const mostWords = 6
	words := strings.Fields(strings.ToLower(r.Page.Of(part)))
	isRound := func(word string) bool { return isRoundWord(word) || headingPatterns().round.MatchString(word) }
	isProse := slices.ContainsFunc(r.lex(part), func(t token) bool { return t.is(date, clock, at, won, filler) || t.folded == "on" })
	switch {
	case len(words) > mostWords || isProse || strings.ContainsAny(r.Page.Of(part)[part.Len()-1:], ".!?"):
		return 0
	case slices.ContainsFunc(words, headingPatterns().event.MatchString):
		return Event
	case slices.ContainsFunc(words, isRound):
		return Round
	}
	return 0
}

// isTitle reports whether some text looks like a heading, and not like a greeting, a sentence or the word "Results".
func (r *Reader) isTitle(part table.Span) bool {
	isPlain := func(t token) bool { return t.is(name, number, ordinal, place, joint, dash) }
	tokens := r.lex(part)
	isFewNames := len(tokens) <= 4 && len(leading(tokens, isPlain)) == len(tokens)
	return isFewNames && strings.ContainsFunc(r.Page.Of(part), unicode.IsUpper)
}
