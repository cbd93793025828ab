// Package shape runs a participle grammar on the kinds of a line's tokens. It
// takes the kinds, and returns a tree whose captures are places in the line.
//
// participle takes microseconds a line, and a tournament has a million lines of
// a few dozen shapes. Since a tree depends only on the kinds, it is parsed once
// for each sequence of them and shared from then on.
package shape

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Longest is the most tokens that a line may have and still be remembered.
const Longest = 64

// A Capture is a field of a tree that takes one token, and a Run one that takes several.
type (
	Capture = lexer.Token
	Run     = []lexer.Token
)

// Index returns the place in its line of a captured token, or -1 if there was none.
func Index(c *Capture) int { return c.Pos.Offset - 1 }

// Of returns the tokens of a line that a run has captured.
func Of[Token any](line []Token, run Run) []Token {
	if len(run) == 0 {
		return nil
	}
	return line[Index(&run[0]):][:len(run)]
}

// A Vocabulary says how a grammar refers to the kinds of token.
type Vocabulary struct {
	Symbols map[string]lexer.TokenType
	Spell   func(kind byte) (lexer.TokenType, string)
	End     byte // the kind that is put after the last token
}

// A Grammar parses lines into trees of type T.
type Grammar[T any] struct {
	vocabulary *Vocabulary
	parser     func() *participle.Parser[T]
	known      [1 << 11]atomic.Pointer[parsed[T]] // a shape simply replaces the one in its slot
}

type parsed[T any] struct {
	kinds string
	tree  *T
}

// New returns a grammar, which is built when it is first needed.
func New[T any](vocabulary *Vocabulary, options ...participle.Option) *Grammar[T] {
	build := func() *participle.Parser[T] {
		common := []participle.Option{
			participle.Lexer(&kindLexer{Vocabulary: vocabulary}),
			participle.UseLookahead(participle.MaxLookahead),
		}
		return participle.MustBuild[T](slices.Concat(common, options)...)
	}
	return &Grammar[T]{vocabulary: vocabulary, parser: sync.OnceValue(build)}
}

// String returns the grammar in EBNF.
func (g *Grammar[T]) String() string { return g.parser().String() }

// Parse returns the tree of a line, or nil if the grammar rejects it. The tree
// is shared, and must not be changed.
func (g *Grammar[T]) Parse(kinds []byte) *T {
	if len(kinds) > Longest {
		return g.parse(string(kinds))
	}
	hash := uint32(2166136261)
	for _, kind := range kinds {
		hash = (hash ^ uint32(kind)) * 16777619 // FNV-1a
	}
	slot := &g.known[hash%uint32(len(g.known))]
	known := slot.Load()
	if known == nil || known.kinds != string(kinds) {
		known = &parsed[T]{kinds: string(kinds)}
		known.tree = g.parse(known.kinds)
		slot.Store(known)
	}
	return known.tree
}

func (g *Grammar[T]) parse(kinds string) *T {
	tree, err := run(g.parser(), g.vocabulary, kinds)
	if err != nil {
		return nil
	}
	return tree
}

func run[T any](parser *participle.Parser[T], vocabulary *Vocabulary, kinds string) (*T, error) {
	peeker, err := lexer.Upgrade(&kindLexer{Vocabulary: vocabulary, kinds: kinds})
	if err != nil {
		return nil, err
	}
	return parser.ParseFromLexer(peeker)
}

// A kindLexer shows participle the kinds of a line's tokens and nothing else.
// A token's offset is its place in the line, counted from 1 so that an empty
// capture has none.
type kindLexer struct {
	*Vocabulary
	kinds string
	read  int
}

func (l *kindLexer) Next() (lexer.Token, error) {
	l.read++
	token := lexer.Token{Type: lexer.EOF, Pos: lexer.Position{Offset: l.read}}
	switch {
	case l.read <= len(l.kinds):
		token.Type, token.Value = l.Spell(l.kinds[l.read-1])
	case l.read == len(l.kinds)+1:
		token.Type, token.Value = l.Spell(l.End)
	}
	return token, nil
}

func (l *kindLexer) Symbols() map[string]lexer.TokenType { return l.Vocabulary.Symbols }

func (*kindLexer) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.ErrUnsupported // lines arrive already scanned
}
