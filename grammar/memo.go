package grammar

import (
	"errors"
	"io"
	"sync/atomic"

	"github.com/alecthomas/participle/v2/lexer"
)

// participle takes microseconds a line, and a tournament has a million lines
// of a few dozen shapes. Since a tree depends only on the kinds of its tokens,
// it is parsed once for each sequence of kinds and shared from then on.
//
// The table is bounded: a shape simply replaces the one in its slot.

const longestShape = 64

type shape struct {
	kinds string
	tree  *line // nil if these kinds are no statement
}

var shapes [1 << 11]atomic.Pointer[shape]

// treeOf returns the tree of a line, or nil if the grammar rejects it.
func treeOf(tokens []token) *line {
	if len(tokens) > longestShape {
		return parseKinds(tokens)
	}
	var buffer [longestShape]byte
	kinds, hash := buffer[:len(tokens)], uint32(2166136261)
	for i := range kinds {
		kinds[i] = byte(tokens[i].kind)
		hash = (hash ^ uint32(tokens[i].kind)) * 16777619 // FNV-1a
	}
	slot := &shapes[hash%uint32(len(shapes))]
	known := slot.Load()
	if known == nil || known.kinds != string(kinds) {
		known = &shape{string(kinds), parseKinds(tokens)}
		slot.Store(known)
	}
	return known.tree
}

func parseKinds(tokens []token) *line {
	peeker, err := lexer.Upgrade(&kindLexer{tokens: tokens})
	if err != nil {
		return nil
	}
	tree, err := lineParser().ParseFromLexer(peeker)
	if err != nil {
		return nil
	}
	return tree
}

// A kindLexer shows participle the kinds of a line's tokens and nothing else.
// A token's offset is its place in the line, counted from 1 so that an empty
// capture has none.
type kindLexer struct {
	tokens []token
	read   int
}

func (l *kindLexer) Next() (lexer.Token, error) {
	l.read++
	place := lexer.Position{Offset: l.read}
	switch {
	case l.read <= len(l.tokens):
		k := l.tokens[l.read-1].kind
		return lexer.Token{Type: k.symbol(), Value: k.text(), Pos: place}, nil
	case l.read == len(l.tokens)+1:
		return lexer.Token{Type: endOfLine.symbol(), Pos: place}, nil
	}
	return lexer.EOFToken(place), nil
}

func (kindLexer) Symbols() map[string]lexer.TokenType { return symbols }

func (kindLexer) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.ErrUnsupported // lines arrive already scanned
}
