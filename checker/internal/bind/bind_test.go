package bind

import (
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func bindOne(t *testing.T, text string) (*grammar.Source, *Game) {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	m, _ := match.New(match.Rules{}).Begin(nil, match.Listed)
	games, _ := divide.Games(sheet.Statements, &m.Roster)
	return sheet.Source, (&Binder{Sheet: sheet}).Bind(&games[0], &m, true, nil)
}

func TestAnOriginEditsItsOwnForm(t *testing.T) {
	for text, want := range map[string]string{
		"a1 r 0\na1 r 1":          "a1 r 0\na1 l 1",
		",0,1\nA1,R,R\nB1,,":      ",0,1\nA1,R,L\nB1,,",
		"A1: 0R 1R\nB1: -\n\nend": "A1: 0R 1L\nB1: -\n\nend",
	} {
		source, game := bindOne(t, text)
		last := len(game.Items) - 1
		edited, err := source.Apply(game.Origin(last).Rewrite(mark.Mark{Row: mark.A1, Value: mark.L, Col: 1}))
		if err != nil || string(edited) != want || game.Items[last].Kind != search.Written {
			t.Errorf("%q became %q, %v", text, edited, err)
		}
	}
}

func TestADoubtKnowsItsCause(t *testing.T) {
	_, game := bindOne(t, "let\nrally Zed")
	if !game.Play.Exists() || game.Play.Cause.Code != finding.UnknownPlayer || game.Whole.Exists() {
		t.Errorf("got %+v and %+v", game.Play, game.Whole)
	}
}
