package drill

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file turns an answer into words that patterns can be matched against.

// A speech is an answer in lower case, with a space around every word. A number
// is "#7", any pause is ",", and a player or a team is "@B1" or "@B".
type speech string

// Marks such as "L/" are single words, and "col3" is two.
var wordPattern = patternOf(`\b[ab][12]\b|\b[rl] ?[/\\]|\b2nd\b|\d+|[\pL\pM]+(?:'t)?|/|[,;:]| - `)

func hear(answer string, players checker.Players) speech {
	var heard []string
	for _, word := range wordPattern().FindAllString(grammar.Fold(answer), -1) {
		heard = append(heard, meaningOf(word, players))
	}
	return speech(" " + strings.Join(heard, " ") + " ")
}

func meaningOf(word string, players checker.Players) string {
	if _, err := strconv.Atoi(word); err == nil {
		return "#" + word
	}
	if row := rowCalled(word, players); row != mark.NoRow {
		return "@" + row.String()
	}
	if n, isNumber := numberWords[word]; isNumber {
		return "#" + strconv.Itoa(n)
	}
	return strings.NewReplacer(" ", "", `\`, "/", "-", ",", ";", ",", ":", ",", "'", "").Replace(word)
}

// rowCalled returns the player, or the team of the partners, who alone have a word in their name. "A" is left as a word.
func rowCalled(word string, players checker.Players) (called mark.Row) {
	if word == "b" {
		return mark.TeamB
	}
	plain := strings.Join(checker.NameWords(word), " ")
	for row := mark.A1; row <= mark.B2; row++ {
		isInName := len(word) > 1 && slices.Contains(checker.NameWords(players.Of(row)), plain)
		switch {
		case strings.EqualFold(word, row.String()):
			return row
		case !isInName:
		case called == mark.NoRow:
			called = row
		case called.Team() == row.Team():
			called = row.Team().Row()
		default:
			return mark.NoRow
		}
	}
	return called
}

var numberWords = func() map[string]int {
	numbers := map[string]int{"zero": 0, "nil": 0}
	const units = "love one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
	for n, word := range strings.Fields(units) {
		numbers[word] = n
	}
	for n, word := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		numbers[word] = 20 + 10*n
	}
	return numbers
}()

// A pattern is compiled when it is first used, since most runs of the program set no drill.
type pattern func() *regexp.Regexp

func patternOf(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// phrase returns a pattern of whole words.
func phrase(expression string) pattern { return patternOf(` (?:` + expression + `) `) }

// take removes the first match of a phrase, and returns its groups, of which the first is the whole.
func (s *speech) take(phrase pattern) []string {
	found := phrase().FindStringSubmatch(string(*s))
	if found != nil {
		*s = speech(strings.Replace(string(*s), found[0], " ", 1))
	}
	return found
}

var (
	aNumber = phrase(`#(\d+)`)
	aRow    = phrase(`@(\w+)`)
	aBox    = phrase(`(left|right|l|r)(/)?`)
)

func (s *speech) takeNumbers() (numbers []int) {
	for found := s.take(aNumber); found != nil; found = s.take(aNumber) {
		n, _ := strconv.Atoi(found[1]) // one too long is then the largest, which fits nothing
		numbers = append(numbers, n)
	}
	return numbers
}

// takeRows gives a player once, however many words of the name were said.
func (s *speech) takeRows() (rows []mark.Row) {
	for found := s.take(aRow); found != nil; found = s.take(aRow) {
		rows = append(rows, rowOf(found[1]))
	}
	return slices.Compact(rows)
}

func rowOf(label string) mark.Row {
	rows := []mark.Row{mark.TeamA, mark.TeamB, mark.A1, mark.A2, mark.B1, mark.B2}
	return rows[max(0, slices.IndexFunc(rows, func(row mark.Row) bool { return strings.EqualFold(row.String(), label) }))]
}

func boxOf(word string) mark.Box {
	if word[0] == 'l' {
		return mark.Left
	}
	return mark.Right
}

// includes reports whether a row that was said is a player's own, or that player's team.
func includes(said, player mark.Row) bool { return said == player || said == player.Team().Row() }
