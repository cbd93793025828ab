package blame

import (
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
)

func verdictOn(t *testing.T, text string) Verdict {
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	m, _ := match.New(match.Rules{Points: 5}).Begin(nil, match.Listed)
	games, _ := divide.Games(sheet.Statements, &m.Roster)
	game := (&bind.Binder{Sheet: sheet}).Bind(&games[0], &m, true, nil)
	s := search.NewSearcher(search.NodesPerMatch)
	reading := s.Read(search.Game{Rules: &m.Engine, Start: m.State, Items: game.Items})
	return Game(game, &reading, finding.NewIgnores(nil), finding.Doubt{})
}

func TestWhatASlipLeavesKnown(t *testing.T) {
	for _, test := range []struct {
		sheet             string
		code              finding.Code
		repaired, inDoubt bool
	}{
		{"a1 r 0\na1 l 4\na1 r 2", finding.WrongColumn, true, false},
		{"a1 r 0\na1 r 1", finding.NonAlternating, false, true}, // one may be a mark too many
		{"rallies AAAAA B", finding.AfterGame, false, true},
	} {
		v := verdictOn(t, test.sheet)
		if len(v.Findings) != 1 {
			t.Fatalf("%q has %d findings", test.sheet, len(v.Findings))
		}
		f := v.Findings[0]
		hasEdits := f.Repair != nil && f.Repair.Edits != nil
		if f.Code != test.code || hasEdits != test.repaired || v.Score.Exists() != test.inDoubt {
			t.Errorf("%q: %+v, with the doubt %+v", test.sheet, f, v.Score)
		}
	}
}
