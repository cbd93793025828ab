package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/squashsheet/squashsheet/grammar"
)

// Words returns the words of a name without case or accents, and "Roy, Anne" as "anne", "roy".
func Words(name string) []string {
	if surname, given, turned := strings.Cut(name, ","); turned {
		name = given + " " + surname
	}
	if name != "" && !strings.ContainsFunc(name, isNotASCIILetter) { // most names are one plain word
		return []string{strings.ToLower(name)}
	}
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' {
			return -1
		}
		return r
	}, norm.NFD.String(grammar.Fold(name)))
	list := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.DeleteFunc(list, func(word string) bool { return slices.Contains(titles, word) })
}

func isNotASCIILetter(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }

var titles = []string{"mr", "mrs", "ms", "miss", "dr"}

// IsFull reports whether a name has both a first name and a surname, and neither only as an initial.
func IsFull(name string) bool {
	isMinor := func(word string) bool { return utf8.RuneCountInString(word) == 1 || slices.Contains(particles, word) }
	return len(slices.DeleteFunc(Words(name), isMinor)) > 1
}

var particles = strings.Fields("van von der den de del della di da dos du la le el al bin ter st")

func letters(name string) int { return utf8.RuneCountInString(strings.Join(Words(name), "")) }

// Same reports whether two names could be one person's: one has some of the
// other's words, in full, cut short or as initials.
func Same(a, b string) bool {
	x, y := Words(a), Words(b)
	if len(x) > len(y) {
		x, y = y, x
	}
	const mostWords = 8
	if len(y) > mostWords {
		return false
	}
	return len(x) == 1 && isInitials(x[0], y) || isAmong(x, y)
}

// isInitials reports whether a word is made of the initials of a name, or of its first and last ones.
func isInitials(word string, name []string) bool {
	var initials []rune
	for _, part := range name {
		first, _ := utf8.DecodeRuneInString(part)
		initials = append(initials, first)
	}
	ends := string([]rune{initials[0], initials[len(initials)-1]})
	return len(name) > 1 && (word == string(initials) || word == ends)
}

// isAmong reports whether each word of a name stands for a different one of another.
func isAmong(short, full []string) bool {
	full = slices.Clone(full)
	hasWord, left := false, []string(nil)
	for _, word := range short {
		i := slices.IndexFunc(full, func(other string) bool { return isSameWord(word, other) })
		if i < 0 {
			left = append(left, word)
			continue
		}
		if utf8.RuneCountInString(word) > 1 {
			hasWord = true
		}
		full = slices.Delete(full, i, i+1)
	}
	for _, word := range left {
		i := slices.IndexFunc(full, func(other string) bool { return isInitial(word, other) || isInitial(other, word) })
		if i < 0 {
			return false
		}
		full = slices.Delete(full, i, i+1)
	}
	return hasWord || len(short) > 1 && len(full) == 0
}

func isInitial(letter, word string) bool {
	return utf8.RuneCountInString(letter) <= 1 && strings.HasPrefix(word, letter)
}

// isSameWord reports whether two words are equal, or one is the other's nickname or is cut short.
// A short word must lose two letters or more, since the loss of one is likelier to be a typo.
func isSameWord(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	isLongEnough := len(a) >= 6 || len(a) >= 3 && len(b)-len(a) >= 2
	isCut := isLongEnough && strings.HasPrefix(b, a)
	return a == b || isCut || slices.Contains(strings.Fields(nicknames[a]), b)
}

// nicknames are the common ones that are not just the start of the name.
var nicknames = map[string]string{
	"al": "alan albert alex alexander alfred allan allen", "andy": "andrew", "becky": "rebecca", "beth": "elizabeth",
	"bill": "william", "billy": "william", "bob": "robert", "bobby": "robert", "cathy": "catherine", "charlie": "charles",
	"chuck": "charles", "danny": "daniel", "dave": "david", "debbie": "deborah", "dick": "richard", "drew": "andrew",
	"ed": "edward edwin edmund", "eddie": "edward", "frank": "francis", "hank": "henry", "jack": "john", "jake": "jacob",
	"jenny": "jennifer", "jim": "james", "jimmy": "james", "jo": "joanna joanne josephine", "joe": "joseph",
	"kate": "katherine kathryn catherine", "kathy": "katherine kathleen", "katie": "katherine", "larry": "lawrence",
	"liz": "elizabeth", "maggie": "margaret", "meg": "margaret", "mike": "michael", "nate": "nathan nathaniel",
	"nick": "nicholas", "pete": "peter", "rick": "richard", "steve": "steven stephen", "sue": "susan suzanne",
	"ted": "edward theodore", "tom": "thomas", "tommy": "thomas", "tony": "anthony", "vicky": "victoria",
}
