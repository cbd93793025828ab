package syntax

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file says what is wrong with a statement that the grammar of a log rejects.

// An Error is where a statement went wrong, and why in plain words.
type Error struct {
	table.Span
	Reason    string
	IsCommand bool // the statement began with keywords that the grammar knows
}

// An attempt is the statement that some tokens seem to be meant as. Parsing them as just that statement gives a more
// useful error than the whole grammar does.
type attempt struct {
	parse   func(*shape.Budget[Line], *shape.Grammar[Line], []byte) error
	example string
}

// commands holds the statement to attempt for each first word.
var commands = map[string]attempt{
	"points":       {shape.Fault[Setting, Line], "points: 15"},
	"par":          {shape.Fault[Setting, Line], "PAR 15"},
	"win by":       {shape.Fault[Setting, Line], "win by: 2"},
	"best":         {shape.Fault[Setting, Line], "best of: 5"},
	"rules":        {shape.Fault[Setting, Line], "rules: hardball"},
	"calls":        {shape.Fault[Setting, Line], "calls: book"},
	"rallies":      {shape.Fault[Rallies, Line], "rallies A B B A"},
	"stroke":       {shape.Fault[Award, Line], "stroke to A"},
	"winner":       {shape.Fault[Award, Line], "winner: A"},
	"conduct":      {shape.Fault[Penalty, Line], "conduct stroke against Beth"},
	"first server": {shape.Fault[FirstServer, Line], "first server Beth L"},
	"next":         {shape.Fault[NextServer, Line], "next server Bob L in B col 3"},
	"set":          {shape.Fault[SetSide, Line], "set side L"},
	"at":           {shape.Fault[Position, Line], "at B 3-0 A, Beth to serve R"},
	"score":        {shape.Fault[StatedScore, Line], "score 15-9"},
	"final score":  {shape.Fault[StatedScore, Line], "final score: 15-9"},
	"result":       {shape.Fault[StatedResult, Line], "result 15-9, 12-15, 15-7"},
}

// Explain returns the grammar's complaint about a statement.
func (p *Parser) Explain(tokens []Token) Error {
	tokens = tokens[:min(len(tokens), shape.Longest)]
	meant, isCommand := commands[tokens[0].Spelling()]
	switch isLineUp := len(tokens) > 1 && tokens[0].Is(Team, Row) && tokens[1].Kind == Colon; {
	case isCommand:
	case isLineUp && !slices.ContainsFunc(tokens, Token.IsMark):
		meant = attempt{shape.Fault[Roster, Line], "A: Alvin, Anne"}
	default:
		meant = attempt{shape.Fault[Action, Line], "Beth R/ in B col 3"}
	}
	m := mismatchOf(meant.parse(&p.lines, lines, p.spell(lineAlphabet, tokens)))
	at := min(max(m.at, 0), len(tokens))
	where := "at the start"
	if at > 0 {
		where = "after " + Quote(p.text[tokens[0].Start:tokens[at-1].End])
	}
	if m.expected == "" && at == len(tokens) { // participle names nothing when a lookahead fails, and only Name starts with one
		m.expected = "Name"
	}
	reason := fmt.Sprintf("expected %s %s, as in %q", inPlainWords(m.expected), where, meant.example)
	return Error{tokens[min(at, len(tokens)-1)].Span, reason, isCommand}
}

// A mismatch is where participle gave up on some tokens, and what it expected there.
type mismatch struct {
	at       int    // the index of a token, or their number if they ran out
	expected string // in EBNF; empty if the statement was whole
}

func mismatchOf(err error) (m mismatch) {
	if cause, ok := errors.AsType[participle.Error](err); ok {
		m.at = cause.Position().Offset - 1
		_, m.expected, _ = strings.Cut(cause.Message(), "(expected ")
	}
	return m
}

// plainWords name the grammar's productions and kinds of token.
var plainWords = map[string]string{
	"<number>": "a number", "<score>": "a score", "Pair": "a score", "Column": "its column", "Write": "a mark", "<box>": "R or L",
	"Name": "a name", "WholeName": "a name", "<team>": "A or B", "<word>": "a word",
}

var firstRequired = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:"[^"]*"\? |\([^()]*\)\? |[(?=]+ ?)*(<\w+>|\w+|"[^"]*")`)
})

// inPlainWords names the first thing that a piece of EBNF requires.
func inPlainWords(expected string) string {
	found := firstRequired().FindStringSubmatch(expected)
	switch {
	case found == nil:
		return "nothing more"
	case strings.Contains(expected, "<lost>"):
		return "a mark"
	case plainWords[found[1]] != "":
		return plainWords[found[1]]
	}
	return found[1]
}

// Quote shortens text for a message.
func Quote(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		text = string(runes[:39]) + "…"
	}
	return `"` + text + `"`
}

// spellings are the single words of the grammar of a log.
var spellings = strings.FieldsFunc(strings.Join(logWords, " "), func(r rune) bool { return r == ' ' || r == '=' })

func isLogWord(word string) bool { return slices.Contains(spellings, strings.ToLower(word)) }

// IsLogWord reports whether a token is one of the words of the grammar of a log.
func (t Token) IsLogWord() bool {
	return lineAlphabet.tokens[lineAlphabet.symbols[t.term]].Type == lineAlphabet.Symbols["Keyword"]
}

// IsReserved reports whether a token means too much to be all of a name.
func (t Token) IsReserved() bool {
	isRare := t.Says("warning", "against", "injury", "ended", "one", "two", "three", "for")
	return t.IsMark() || t.Is(Team, Row, Number) || t.IsLogWord() && !isRare
}

// A Correction is a statement as it would be but for one typing slip.
type Correction struct {
	Tokens []Token
	Typed  table.Span
	Meant  string
}

// Corrections yields the ways to fix a misspelt keyword, or a space too few or too many.
func (p *Parser) Corrections(tokens []Token) iter.Seq[Correction] {
	const longest = 12
	return func(yield func(Correction) bool) {
		if len(tokens) > longest {
			return
		}
		for i := range tokens {
			for n, meant := range p.respellings(tokens[i:]) {
				typed := Extent(tokens[i:][:n])
				if !yield(Correction{p.relexed(tokens, i, n, meant), typed, meant}) {
					return
				}
			}
		}
	}
}

// respellings yields what the first one or two of some tokens might have been meant as, with how many tokens that
// replaces.
func (p *Parser) respellings(tokens []Token) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		typed := p.text[tokens[0].Start:tokens[0].End]
		folded := strings.ToLower(typed)
		isUsualLength := 2 <= len(typed) && len(typed) <= shape.Longest
		isAligned := len(folded) == len(typed) // so an offset in one is an offset in the other
		if !tokens[0].IsWord() || !isUsualLength || !isAligned {
			return
		}
		for _, word := range spellings {
			if isSlipFor(folded, word) && !yield(1, word) {
				return
			}
			lacksSpace := len(word) > 1 && len(folded) > len(word) && strings.HasPrefix(folded, word)
			if lacksSpace && !yield(1, word+" "+typed[len(word):]) {
				return
			}
		}
		if len(tokens) > 1 {
			if whole := folded + strings.ToLower(p.text[tokens[1].Start:tokens[1].End]); isLogWord(whole) {
				yield(2, whole)
			}
		}
	}
}

// isSlipFor reports whether some text is a keyword with one letter wrong, missing, added or out of order.
func isSlipFor(typed, word string) bool {
	gap := len(typed) - len(word)
	if len(word) < 2 || gap < -1 || gap > 1 {
		return false
	}
	// Many real words are one slip from "par" or from a number: "Part 2", "Pair 1".
	isTooCommon := word == "par" && gap != 0 || vocabulary.terms[vocabulary.index[word]].kind == Spelt
	// One slip cannot change both ends of a longer word, and that is much quicker to test than the distance.
	sharesAnEnd := typed[0] == word[0] || typed[len(typed)-1] == word[len(word)-1] || len(word) == 2
	return sharesAnEnd && !isTooCommon && edlib.OSADamerauLevenshteinDistance(typed, word) == 1
}

// relexed returns tokens with n of them, from the ith, replaced by those of other text.
// The words on either side are lexed again with it, since they may make a phrase together.
func (p *Parser) relexed(tokens []Token, i, n int, meant string) []Token {
	typed := Extent(tokens[i:][:n])
	from, to := i, i+n
	if from > 0 && tokens[from-1].IsWord() {
		from--
	}
	if to < len(tokens) && tokens[to].IsWord() {
		to++
	}
	whole := Extent(tokens[from:to])
	text := p.text[whole.Start:typed.Start] + meant + p.text[typed.End:whole.End]
	back := func(at int) int { // to an offset in the source
		if at+whole.Start <= typed.Start {
			return at + whole.Start
		}
		return max(typed.Start+1, whole.End-(len(text)-at))
	}
	fresh := slices.DeleteFunc(lexAll(text), func(t Token) bool { return t.Is(Gap, Stop) })
	for i := range fresh {
		fresh[i].Span = table.Between(back(fresh[i].Start), back(fresh[i].End))
	}
	return slices.Concat(tokens[:from], fresh, tokens[to:])
}
