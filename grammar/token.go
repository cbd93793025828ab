package grammar

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A token is a word or a sign. The grammar sees only its kind.
type token struct {
	Span
	kind  kind
	value int // of a number, team, row or box
}

type kind uint8

const (
	word kind = iota
	number
	teamLetter
	rowName
	boxLetter
	cross
	slash
	join    // a slash inside a word: Ann/Amy, 2024/25
	winners // a run of team letters: ABBA
	endOfLine
	comma
	colon
	dash
	firstKeyword
)

// keywords lists each keyword's spellings, its own first. They may also be
// part of a name, except for the verbs from "wins" on, which end one.
var keywords = [][]string{
	{"in"}, {"col", "column", "col."}, {"and"}, {"team"}, {"to"}, {"at"}, {"the"}, {"no"}, {"yes"},
	{"rules"}, {"points"}, {"par"}, {"win"}, {"by"}, {"best"}, {"of"}, {"calls"},
	{"game"}, {"match"}, {"next"}, {"rally"}, {"rallies"}, {"stroke"}, {"point"}, {"conduct"}, {"extra"},
	{"let"}, {"first"}, {"second"}, {"server"}, {"opening"}, {"hand"}, {"set"}, {"side"}, {"swap"},
	{"undo"}, {"redo"}, {"score"}, {"final"}, {"winner"}, {"result"},
	{"warning"}, {"against"}, {"injury"}, {"ended"}, {"one"}, {"two"}, {"three"},
	{"wins"}, {"retires", "retired"}, {"serves"}, {"serve"}, {"from"},
}

// A meaning is what a word is, wherever it stands.
type meaning struct {
	kind  kind
	value uint8
}

// A key is a short word in lower case, packed into an integer.
type key uint64

const longestKeyword = len("rallies")

func (k key) plus(c byte) key {
	if page.IsLetter(c) {
		c |= 0x20
	}
	return k<<8 | key(c)
}

func keyOf(text string) (k key) {
	for i := range len(text) {
		k = k.plus(text[i])
	}
	return k
}

// A lexicon is a small hash table. Looking words up is most of the lexer's
// work, and a map takes four times as long.
type lexicon [256]struct {
	key
	meaning
}

// slot returns where a key is, or else the empty place where it would go.
func (l *lexicon) slot(k key) uint8 {
	i := uint8(k * 0x9e3779b97f4a7c15 >> 56)
	for l[i].key != k && l[i].key != 0 {
		i++
	}
	return i
}

// vocabulary holds every word with a meaning of its own.
var vocabulary = func() (l lexicon) {
	define := func(kind kind, value uint8, spellings ...string) {
		for _, spelling := range spellings {
			entry := &l[l.slot(keyOf(spelling))]
			entry.key, entry.meaning = keyOf(spelling), meaning{kind, value}
		}
	}
	define(teamLetter, uint8(mark.A), "a")
	define(teamLetter, uint8(mark.B), "b")
	define(boxLetter, uint8(mark.Right), "r", "right")
	define(boxLetter, uint8(mark.Left), "l", "left")
	define(cross, 0, "x", "×", "✗", "✘", "✕")
	for row := mark.A1; row <= mark.B2; row++ {
		define(rowName, uint8(row), row.String())
	}
	for i, spellings := range keywords {
		define(firstKeyword+kind(i), 0, spellings...)
	}
	return l
}()

// classify returns the kind and value of a whole word.
func classify(text string) token {
	m := meaningOf(text, keyOf(text[:min(len(text), longestKeyword)]))
	return token{kind: m.kind, value: int(m.value)}
}

func meaningOf(text string, k key) meaning {
	if m := vocabulary[vocabulary.slot(k)].meaning; m.kind != word && len(text) <= longestKeyword {
		return m
	}
	for i := range len(text) {
		if c := text[i] | 0x20; c != 'a' && c != 'b' {
			return meaning{kind: word}
		}
	}
	if text == "" {
		return meaning{kind: word}
	}
	return meaning{kind: winners}
}

// The keywords that the lexer and the builder need to know by name.
var (
	keyIn      = classify("in").kind
	keyCol     = classify("col").kind
	keyAnd     = classify("and").kind
	keyTeam    = classify("team").kind
	keyGame    = classify("game").kind
	keyAt      = classify("at").kind
	keyPar     = classify("par").kind
	keyRallies = classify("rallies").kind
	firstRare  = classify("warning").kind // from here a keyword may be a whole name
	keyOne     = classify("one").kind
	firstVerb  = classify("wins").kind
)

func (k kind) isKeyword() bool { return k >= firstKeyword }
func (k kind) isRare() bool    { return firstRare <= k && k < firstVerb }
func (k kind) isMark() bool    { return k == boxLetter || k == cross || k == slash }
func (k kind) isSign() bool    { return k == comma || k == colon || k == dash }

// text returns how the grammar spells a keyword or sign.
func (k kind) text() string {
	switch {
	case k.isKeyword():
		return keywords[k-firstKeyword][0]
	case k.isSign():
		return string(",:-"[k-comma])
	}
	return ""
}

// symbols are the grammar's names for the token types.
var symbols = map[string]lexer.TokenType{
	"EOF": lexer.EOF, "Word": word.symbol(), "Number": number.symbol(), "Team": teamLetter.symbol(),
	"Row": rowName.symbol(), "Box": boxLetter.symbol(), "X": cross.symbol(), "Slash": slash.symbol(),
	"Join": join.symbol(), "Winners": winners.symbol(), "End": endOfLine.symbol(),
	"Keyword": firstKeyword.symbol(),
}

func (k kind) symbol() lexer.TokenType {
	if k.isKeyword() && k < firstVerb {
		return lexer.TokenType(firstKeyword)
	}
	return lexer.TokenType(k)
}
