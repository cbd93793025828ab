// Package speech takes what a referee or a trainee says by its meaning, whatever the words and their order.
package speech

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Names gives the name of the player in a row, or "".
type Names func(mark.Row) string

// A Speech is an answer in lower case, with a space around every word. A number
// is "#7", any pause is ",", and a player or a team is "@B1" or "@B".
type Speech string

// Marks such as "L/" are single words, and "col3" is two.
var wordPattern = patternOf(`\b[ab][12]\b|\b[rl] ?[/\\]|\b2nd\b|\d+|[\pL\pM]+(?:'t)?|/|[,;:]| - `)

// Hear turns some text into words that phrases can be taken from.
func Hear(answer string, names Names) Speech {
	var heard []string
	for _, word := range wordPattern().FindAllString(grammar.Fold(answer), -1) {
		heard = append(heard, meaningOf(word, names))
	}
	return Speech(" " + strings.Join(heard, " ") + " ")
}

func meaningOf(word string, names Names) string {
	if _, err := strconv.Atoi(word); err == nil {
		return "#" + word
	}
	if row := rowCalled(word, names); row != mark.NoRow {
		return "@" + row.String()
	}
	if n, isNumber := numberWords[word]; isNumber {
		return "#" + strconv.Itoa(n)
	}
	return strings.NewReplacer(" ", "", `\`, "/", "-", ",", ";", ",", ":", ",", "'", "").Replace(word)
}

// rowCalled returns the player who has a word in their name, or the team if both partners have it.
// It returns NoRow if opponents share the word, and for "a", which may be the article.
func rowCalled(word string, names Names) (called mark.Row) {
	if word == "b" {
		return mark.TeamB
	}
	plain := strings.Join(roster.Words(word), " ")
	for row := mark.A1; row <= mark.B2; row++ {
		isInName := len(word) > 1 && slices.Contains(roster.Words(names(row)), plain)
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

// A Pattern is compiled when it is first used, since most runs of the program set no drill.
type Pattern func() *regexp.Regexp

func patternOf(expression string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Phrase returns a pattern of whole words.
func Phrase(expression string) Pattern { return patternOf(` (?:` + expression + `) `) }

// Take removes the first match of a phrase, and returns its groups, of which the first is the whole.
func (s *Speech) Take(phrase Pattern) []string {
	found := phrase().FindStringSubmatch(string(*s))
	if found != nil {
		*s = Speech(strings.Replace(string(*s), found[0], " ", 1))
	}
	return found
}

var (
	aNumber = Phrase(`#(\d+)`)
	aRow    = Phrase(`@(\w+)`)
)

// TakeNumbers removes all the numbers, and returns them in order.
func (s *Speech) TakeNumbers() (numbers []int) {
	for found := s.Take(aNumber); found != nil; found = s.Take(aNumber) {
		n, _ := strconv.Atoi(found[1]) // one too long is then the largest, which fits nothing
		numbers = append(numbers, n)
	}
	return numbers
}

// TakeRows removes all the players and teams, and returns them in order. A name of several words counts once.
func (s *Speech) TakeRows() (rows []mark.Row) {
	for found := s.Take(aRow); found != nil; found = s.Take(aRow) {
		rows = append(rows, RowOf(found[1]))
	}
	return slices.Compact(rows)
}

// RowOf returns the row of a label such as "b1" or "A".
func RowOf(label string) mark.Row {
	rows := []mark.Row{mark.TeamA, mark.TeamB, mark.A1, mark.A2, mark.B1, mark.B2}
	return rows[max(0, slices.IndexFunc(rows, func(row mark.Row) bool { return strings.EqualFold(row.String(), label) }))]
}
