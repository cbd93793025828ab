package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// names are those that a sheet has been seen to use for its players and clubs.
// They show that "Hale 15" is a score and "Week 15" is not. Who is in which team is for the checker to say.
type names struct {
	listed  []string // the names that line-ups have given
	waiting []string // names not yet split into words, which is put off since most sheets never need it
	words   map[string]bool
	keys    map[string]string // the names that initials stand for
}

func (n *names) list(name string) {
	n.listed = append(n.listed, name)
	n.learn(name)
}

func (n *names) listRoster(roster *Roster) {
	for _, who := range roster.Names {
		n.list(who.Name)
	}
}

func (n *names) learn(name string) {
	if name != "" {
		n.waiting = append(n.waiting, name)
	}
}

func nameWords(name string) []string {
	return strings.FieldsFunc(withoutAccents(Fold(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && r != '\''
	})
}

func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}

func (n *names) has(word string) bool {
	for _, name := range n.waiting {
		if n.words == nil {
			n.words = map[string]bool{}
		}
		for _, w := range nameWords(name) {
			n.words[w] = true
		}
	}
	n.waiting = n.waiting[:0]
	return n.words[word]
}

// isAny reports whether any name is known.
func (n *names) isAny() bool { return len(n.waiting)+len(n.words) > 0 }

// knows reports whether any word of some text, longer than an initial, is part of a name.
func (n *names) knows(text string) bool {
	isKnown := func(word string) bool { return len(word) > 1 && word != "and" && n.has(word) }
	if !strings.ContainsFunc(text, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }) { // one plain word
		return isKnown(strings.ToLower(text))
	}
	return slices.ContainsFunc(nameWords(text), isKnown)
}

// knowsAll reports whether text is nothing but names.
func (n *names) knowsAll(text string) bool {
	words := nameWords(text)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return word != "and" && !n.has(word) })
}

// isListed reports whether a recent line-up has given this name, or one with
// this as its first or last part.
func (n *names) isListed(name string) bool {
	if len(n.listed) == 0 {
		return false
	}
	name = Fold(name)
	return slices.ContainsFunc(n.listed[max(0, len(n.listed)-8):], func(listed string) bool {
		listed = Fold(listed)
		return listed == name || strings.HasPrefix(listed, name+" ") || strings.HasSuffix(listed, " "+name)
	})
}

// learnKey takes a line such as "GB = Gus Bellamy".
func (n *names) learnKey(line string) {
	initials, name, isKey := strings.Cut(line, "=")
	initials, name = strings.TrimSpace(initials), strings.Trim(name, " \t,;")
	if !isKey || len(initials) < 2 || initials != initialsOf(name) {
		return
	}
	if n.keys == nil {
		n.keys = map[string]string{}
	}
	n.keys[initials] = name
}

func initialsOf(name string) string {
	var initials []rune
	for word := range strings.FieldsSeq(name) {
		initials = append(initials, []rune(word)[0])
	}
	return string(initials)
}

// inFull returns the name that a key gives for some initials, or else the text itself.
func (n *names) inFull(text string) string { return cmp.Or(n.keys[text], text) }

// Fold returns the form in which names are compared: two spellings fold alike
// if they differ only in letter case, Unicode normal form, spacing, full stops
// or the shape of an apostrophe.
func Fold(name string) string {
	if strings.IndexFunc(name, func(r rune) bool { return r >= utf8.RuneSelf || !table.IsLetter(byte(r)) }) < 0 {
		return strings.ToLower(name)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	}
	folded := strings.Map(func(r rune) rune {
		switch {
		case r == '.' || table.IsTrimming(r):
			return ' '
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\''
		case table.IsDash(r):
			return '-'
		case r < utf8.RuneSelf:
			return unicode.ToLower(r)
		}
		return r
	}, name)
	return strings.Join(strings.Fields(folded), " ")
}

const longName = "a name is longer than the limit of %d characters"

func isTooLong(name string) bool {
	return len(name) > maxNameLength && utf8.RuneCountInString(norm.NFC.String(name)) > maxNameLength
}
