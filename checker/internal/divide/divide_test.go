package divide

import (
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
)

func parse(t *testing.T, text string) *grammar.Sheet {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func TestAResultKnowsWhichGameItStandsBy(t *testing.T) {
	games, stated := Games(parse(t, "winner: A\ngame 1\nrally A\ngame 2\nrally B\nresult 1-0").Statements, &roster.Roster{Size: 2})
	if len(games) != 2 || len(stated) != 2 || !stated[0].Above || stated[1].Game != 1 || stated[1].Before {
		t.Errorf("got %d games, and %+v", len(games), stated)
	}
}
