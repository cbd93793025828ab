// Package words spells the small things that messages are made of: numbers,
// scores, boxes and quotations.
package words

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Quote shortens text, and puts it in quotes.
func Quote(text string) string {
	if runes := []rune(text); len(runes) > 64 {
		text = string(runes[:63]) + "…"
	}
	return `"` + text + `"`
}

// Count returns "1 point" or "2 points".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// From returns a score with one team's number first.
func From(score mark.Score, first mark.Team) mark.Score {
	if first == mark.B {
		return mark.Score{A: score.B, B: score.A}
	}
	return score
}

// Side returns "right" or "left".
func Side(box mark.Box) string { return [...]string{mark.Right: "right", mark.Left: "left"}[box] }

// Capital starts a word with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

var (
	units = strings.Fields("love one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens = strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
)

// Number returns a number as a referee says it.
func Number(n int) string {
	switch {
	case n < 0:
		return "minus " + Number(-n)
	case n < 20:
		return units[n]
	case n < 100 && n%10 == 0:
		return tens[n/10]
	case n < 100:
		return tens[n/10] + "-" + units[n%10]
	case n%100 == 0:
		return Number(n/100) + " hundred"
	}
	return Number(n/100) + " hundred and " + Number(n%100)
}

// Nearest returns the choice that text is likeliest to be a misspelling of, or
// "" if it is far from all of them.
func Nearest[T ~string](text string, choices []T) (best T) {
	text = grammar.Fold(text)
	least := min(utf8.RuneCountInString(text), 16)/2 + 1
	for _, choice := range choices {
		whole := grammar.Fold(string(choice))
		for _, part := range append(strings.Fields(whole), whole) {
			if len(text) >= 4*len(part) {
				continue
			}
			if d := edlib.OSADamerauLevenshteinDistance(text, part); d < least {
				best, least = choice, d
			}
		}
	}
	return best
}
