package shape

import "github.com/alecthomas/participle/v2"

// MaxWords is how many words one file may put through a grammar in shapes that
// are new to it. A sheet has few such lines, and junk has little else.
const MaxWords = 100_000

// A Budget bounds the parsing of one file. It keeps its own trees, so that what
// a file costs does not depend on which files were read before it.
type Budget[T any] struct {
	trees map[string]*T
	words int
}

// Parse is [Grammar.Parse]. It returns nil once the budget is spent.
func (b *Budget[T]) Parse(g *Grammar[T], kinds []byte) *T {
	if tree, ok := b.trees[string(kinds)]; ok {
		return tree
	}
	b.words += len(kinds)
	if b.Spent() {
		return nil
	}
	if b.trees == nil {
		b.trees = map[string]*T{}
	}
	tree := g.Parse(kinds)
	b.trees[string(kinds)] = tree
	return tree
}

// Spent reports whether a line has gone unparsed.
func (b *Budget[T]) Spent() bool { return b.words > MaxWords }

// Fault returns participle's error for a line that is parsed as just one of a grammar's productions.
func Fault[Production, T any](b *Budget[T], g *Grammar[T], kinds []byte) error {
	parser, err := participle.ParserForProduction[Production](g.parser())
	if err == nil {
		b.words += len(kinds)
		_, err = run(parser, g.vocabulary, string(kinds))
	}
	return err
}
