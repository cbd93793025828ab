package shape

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/participle/v2/lexer"
)

type sample struct {
	Lead Run     `parser:"@(('a' | 'b')+)"`
	Last Capture `parser:"@'c' ('a' | 'b' | 'c')* '.'"`
}

func newGrammar() *Grammar[sample] {
	spell := func(kind byte) (lexer.TokenType, string) { return 1, string(kind) }
	return New[sample](&Vocabulary{Symbols: map[string]lexer.TokenType{"EOF": lexer.EOF}, Spell: spell, End: '.'})
}

func TestCapturesArePlacesInTheLine(t *testing.T) {
	line := []byte("abbca")
	tree := newGrammar().Parse(line)
	if string(Of(line, tree.Lead)) != "abb" || Index(&tree.Last) != 3 {
		t.Errorf("got %+v", tree)
	}
}

// TestMemoAgreesWithTheParser tries enough shapes to make slots collide.
func TestMemoAgreesWithTheParser(t *testing.T) {
	g, rng := newGrammar(), rand.New(rand.NewPCG(1, 1))
	accepted := 0
	for range 3 * len(g.known) {
		kinds := make([]byte, 1+rng.IntN(12))
		for i := range kinds {
			kinds[i] = "abc"[rng.IntN(3)]
		}
		want := g.parse(string(kinds))
		if stored, recalled := g.Parse(kinds), g.Parse(kinds); !reflect.DeepEqual(stored, want) || recalled != stored {
			t.Fatalf("the memo differs on %s", kinds)
		}
		if want != nil {
			accepted++
		}
	}
	if accepted < len(g.known) {
		t.Errorf("only %d shapes were accepted", accepted)
	}
}

func TestOnlyNewShapesSpendABudget(t *testing.T) {
	g, budget := newGrammar(), new(Budget[sample])
	for range MaxWords {
		budget.Parse(g, []byte("ac"))
	}
	if budget.Spent() {
		t.Error("one shape has spent it")
	}
	if budget.Parse(g, []byte(strings.Repeat("a", MaxWords)+"c")) != nil || !budget.Spent() {
		t.Error("a line past the budget was parsed")
	}
}
