package fact

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// An interpreter turns the phrases of a row into its reading.
type interpreter struct {
	*Reader
	Reading
	scope scope

	tokens   []token // of the sentence in hand
	leftOver []bool  // for each token, whether no phrase gave it a meaning
	textEnd  int     // the end of the row or the cell that the tokens are from
	from, to int     // the tokens of the phrase in hand
	resume   int     // phrases before this token are part of a value already taken
	games    []int   // the numbers of the games that were named
}

// A scope is what the phrases so far have made the next one about.
type scope struct {
	game      int
	ofMatch   bool
	side      Side      // the last one named
	measure   ClaimKind // what a number would count; empty if nothing says
	club      Side      // the last lone name that is not known
	strangers Score     // the last number after a name that is not known
	labelled  bool      // a label or a winner says that a score is coming
	decided   bool      // a winner has been named
	format    bool      // the words are about how the match is played
	aside     bool      // they follow "Notes:" or the like
}

// expectsScore reports whether a label, a winner or a game's number has said that a score may come.
func (s *scope) expectsScore() bool { return s.labelled || s.game != 0 }

func (s *interpreter) finish() Reading {
	slices.Sort(s.games)
	if len(slices.Compact(s.games)) > 1 { // a row that names several games heads none
		s.Game = GameHeading{}
	}
	return s.Reading
}

func (s *interpreter) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return nothing
	}
	return s.tokens[i]
}

func (s *interpreter) token(c *capture) token { return s.at(shape.Index(c)) }

// before and after return the nearest tokens around the phrase, past any of some kinds.
func (s *interpreter) before(past ...kind) token { return s.at(s.skip(s.from-1, -1, past)) }
func (s *interpreter) after(past ...kind) token  { return s.at(s.skip(s.to, 1, past)) }

func (s *interpreter) skip(i, step int, past []kind) int {
	for s.at(i).is(past...) {
		i += step
	}
	return i
}

func (s *interpreter) span() table.Span { return spanOf(s.tokens[s.from:s.to]) }

// has reports whether the sentence has a token of any of some kinds.
func (s *interpreter) has(kinds ...kind) bool { return holds(s.tokens, kinds...) }

// isProse reports whether the sentence has words that are neither known nor names.
func (s *interpreter) isProse() bool {
	return slices.ContainsFunc(s.tokens, func(t token) bool { return t.isWord(word) })
}

func (s *interpreter) claim(c Claim) {
	if c.Span.Empty() {
		c.Span = s.span()
	}
	c.Game, c.OfMatch = s.scope.game, s.scope.ofMatch
	s.Claims = append(s.Claims, c)
}

func (s *interpreter) aboutGame(number int) {
	s.scope.game, s.scope.ofMatch = number, false
	s.games = append(s.games, number)
}

func (s *interpreter) aboutMatch() { s.scope.game, s.scope.ofMatch = 0, true }

func (g *gameName) number(s *interpreter) int {
	return max(s.token(&g.Number).value, s.token(&g.Ordinal).value, s.token(&g.The).value)
}
