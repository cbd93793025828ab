package syntax

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// A Capture is a field of a tree that takes one token, and a Run one that takes several.
type (
	Capture = shape.Capture
	Run     = shape.Run
)

// A Parser reads the text of one source, within a bound on the work that it may cause.
type Parser struct {
	*Lexer
	lines   shape.Budget[Line]
	cells   shape.Budget[cell]
	symbols []byte
}

// NewParser returns a parser for some text. See [NewLexer] for the words.
func NewParser(text string, words map[string]string) *Parser {
	return &Parser{Lexer: NewLexer(text, words)}
}

// Spent reports whether some text has gone unparsed, because there was too much of it.
func (p *Parser) Spent() bool { return p.lines.Spent() || p.cells.Spent() }

// spell returns the symbols that a grammar sees for some tokens. They are valid until the next call.
func (p *Parser) spell(a *alphabet, tokens []Token) []byte {
	p.symbols = p.symbols[:0]
	for i := range tokens {
		p.symbols = append(p.symbols, a.symbols[tokens[i].term])
	}
	return p.symbols
}

// Captured returns the tokens of a run.
func Captured(tokens []Token, run Run) []Token { return shape.Of(tokens, run) }

// One returns the token that was captured. If there was none it is of the kind End, with no span or value.
func One(tokens []Token, c *Capture) Token {
	if i := shape.Index(c); i >= 0 {
		return tokens[i]
	}
	return Token{Kind: End}
}

// An alphabet is all that a grammar can tell apart. Every other token is a Word to it.
type alphabet struct {
	shape.Vocabulary
	symbols []byte        // by term
	tokens  []lexer.Token // by symbol
}

// newAlphabet takes the kinds that a grammar has names or signs for, and its words.
// Each entry of words is a spelling, and then any synonyms after "=".
func newAlphabet(kinds map[Kind]string, words []string) *alphabet {
	a := &alphabet{symbols: make([]byte, len(vocabulary.terms))}
	a.Symbols = map[string]lexer.TokenType{"EOF": lexer.EOF}
	a.symbol("Word")
	a.End = a.symbol("End")
	for t, d := range vocabulary.terms {
		if name, ok := kinds[d.kind]; ok {
			a.symbols[t] = a.symbol(name)
		}
	}
	for _, entry := range words {
		spellings := strings.Split(entry, "=")
		for _, spelling := range spellings {
			a.symbols[vocabulary.index[spelling]] = a.literal("Keyword", spellings[0])
		}
	}
	a.Spell = func(symbol byte) (lexer.TokenType, string) { return a.tokens[symbol].Type, a.tokens[symbol].Value }
	return a
}

func (a *alphabet) symbol(name string) byte {
	if len(name) == 1 {
		return a.literal("Sign", name)
	}
	return a.literal(name, "")
}

func (a *alphabet) literal(class, value string) byte {
	if _, known := a.Symbols[class]; !known {
		a.Symbols[class] = lexer.TokenType(len(a.Symbols))
	}
	for symbol, t := range a.tokens {
		if t.Type == a.Symbols[class] && t.Value == value {
			return byte(symbol)
		}
	}
	a.tokens = append(a.tokens, lexer.Token{Type: a.Symbols[class], Value: value})
	return byte(len(a.tokens) - 1)
}
