package results

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/checker"
)

// A stage is the part of an event that a round's name puts a match in.
type stage struct {
	key    string // the same for two spellings of one round
	pool   string // as typed: "Pool A"
	draw   string // as typed, if it is not the main one: "Plate", "3rd place play-off"
	sides  int    // how many sides are left in a knockout: 2 in its final, or 0 if the name does not say
	number int    // the number of a round that is only numbered
	isWord bool   // that number is spelt out, as in "First round"
}

var stagePatterns = sync.OnceValue(func() (p struct{ pool, draw, sides, number *regexp.Regexp }) {
	p.pool = regexp.MustCompile(`(?i)\b(pool|group|box)\b(\s+(\pL|\d+|\p{Lu}\pL+)\b)?|\bround[ -]robin\b`)
	p.draw = regexp.MustCompile(`(?i)\b(plate|consolation|cons|feed-in|qualif\pL*|play-?\s?offs?|place|bronze|exhibition|` +
		`bowl|shield|classic|losers?'?|back ?draw|repechage|friendly)\b|\b\d+(st|nd|rd|th)?\s?[/-]\s?\d+(st|nd|rd|th)\b`)
	p.sides = regexp.MustCompile(`^(?:roundof|last|r|ro)(4|8|16|32|64|128)$`)
	p.number = regexp.MustCompile(`^(?:(?:round|rd|r)(\d\d?)|(\d)(?:st|nd|rd|th)round|(first|second|third|fourth)round)$`)
	return p
})

var namedRounds = []struct {
	sides int
	names *regexp.Regexp
}{
	{2, regexp.MustCompile(`^(the|grand|championship)?(finals?|f)$`)},
	{4, regexp.MustCompile(`^(semi(final)?s?|sf|12finals?)\d?$`)},
	{8, regexp.MustCompile(`^(quarter(final)?s?|qf|14finals?)\d?$`)},
	{16, regexp.MustCompile(`^18finals?$`)},
}

func stageOf(round string) (s stage) {
	if round == "" {
		return s
	}
	p := stagePatterns()
	s.pool, s.draw = p.pool.FindString(round), p.draw.FindString(round)
	name := squeezed(strings.Replace(strings.Replace(round, s.pool, "", 1), s.draw, "", 1))
	for _, named := range namedRounds {
		if named.names.MatchString(name) {
			s.sides = named.sides
		}
	}
	if m := p.number.FindStringSubmatch(name); m != nil {
		s.number, _ = strconv.Atoi(m[1] + m[2])
		s.isWord = m[3] != ""
		if s.isWord {
			s.number = 1 + slices.Index([]string{"first", "second", "third", "fourth"}, m[3])
		}
	}
	if m := p.sides.FindStringSubmatch(name); m != nil && (s.number == 0 || s.number >= 16) { // "R4" is a fourth round
		s.sides, _ = strconv.Atoi(m[1])
		s.number = 0
	}
	if s.sides+s.number > 0 {
		name = strconv.Itoa(s.sides) + "/" + strconv.Itoa(s.number)
	}
	s.key = squeezed(s.pool) + squeezed(s.draw) + name
	return s
}

// squeezed returns just the letters and digits of a name, in lower case.
func squeezed(name string) string {
	return strings.Join(checker.NameWords(strings.ReplaceAll(name, ",", " ")), "")
}

// isKnockout reports whether a round is named as one of the main draw's.
func (s stage) isKnockout() bool { return s.sides > 0 && s.isMain() }

func (s stage) isMain() bool { return s.pool == "" && s.draw == "" }

// mayBe reports whether two names may be those of one round, as "Round of 16" and "First round" may.
func (s stage) mayBe(other stage) bool {
	if s.key == "" || other.key == "" || s.key == other.key {
		return true
	}
	isAlso := func(named, numbered stage) bool {
		isEarly := named.sides >= 16 || named.sides == 8 && numbered.isWord
		return isEarly && numbered.number > 0
	}
	areMain := s.isMain() && other.isMain()
	return areMain && (isAlso(s, other) || isAlso(other, s))
}
