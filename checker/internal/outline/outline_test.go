package outline

import (
	"fmt"
	"testing"

	"github.com/squashsheet/squashsheet/grammar"
)

func parse(t *testing.T, text string) *grammar.Sheet {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestWhereAMatchBegins(t *testing.T) {
	const first = "A: Al, Bo\nB: Cy, Di\ngame 1\nrally A\n"
	for _, test := range []struct {
		rest    string
		stage   Stage
		matches int
	}{
		{"game 2\nrally A", MatchOver, 1},
		{"game 1\nrally A", GameOver, 1},
		{"game 1\nrally A", MatchOver, 2},
		{"Match 2\nrally A", MidGame, 2},
		{"A: Eve, Flo\nB: Gus, Hal\nrally A", MidGame, 2},
		{"A: Bo, Al\ngame 2\nrally A", GameOver, 1},
	} {
		matches, err := Matches(parse(t, first+test.rest), func(Match) Progress { return Progress{Stage: test.stage} })
		if err != nil || len(matches) != test.matches {
			t.Errorf("%+v: %d matches, %v", test, len(matches), err)
		}
	}
}

func TestAFormatAtTheTopHoldsForAll(t *testing.T) {
	matches, _ := Matches(parse(t, "All games to 11\nMatch 1\nA final, best of 3\nrally A\nMatch 2\nrally A"), nil)
	if got := fmt.Sprint(matches[1].Inherited); got != "[points: 11]" {
		t.Errorf("got %s", got)
	}
}
