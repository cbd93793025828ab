package stated

import (
	"fmt"
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// judged returns what is blamed in a line under a match that B won 9-15, 15-12, 7-15.
func judged(t *testing.T, line string) (blamed []string) {
	m := match.New(match.Rules{BestOf: 3})
	record := Record{Match: &m}
	for _, score := range []mark.Score{{A: 9, B: 15}, {A: 15, B: 12}, {A: 7, B: 15}} {
		m, _ = m.Begin(nil, match.Listed)
		m.State.Score = score
		record.Games = append(record.Games, Game{Number: m.Game, Score: score, Winner: m.GameWinner()})
	}
	sheet, err := grammar.Parse([]byte(line))
	if err != nil {
		t.Fatal(err)
	}
	var said []divide.Stated
	for _, s := range sheet.Statements {
		said = append(said, divide.Stated{Statement: s, Game: 2, Headed: true})
	}
	for _, f := range Read(said, &m).Judge(record) {
		blamed = append(blamed, fmt.Sprint(f.Code, " ", sheet.Source.Text(f.Span)))
	}
	return blamed
}

func TestTheOrderThatFewestContradict(t *testing.T) {
	for line, want := range map[string]string{
		"Scores: 9-15, 15-12, 7-15":       "[]",
		"Team B won 15-9, 12-15, 15-7":    "[]",
		"Team B won 15-9, 15-12, 15-7":    "[]",
		"Scores: 15-9, 12-15, 15-7":       "[not-understood 15-9]",
		"Scores: 9-15, 12-15, 7-15":       "[wrong-score 12-15]",
		"Team B won 15-9, 12-15, 15-8":    "[wrong-score 15-8]",
		"Team A won 9-15, 15-12, 7-15":    "[wrong-score Team A]",
		"Games: 1-2\nTotal points: 31-42": "[]",
		"Total points: 31-41":             "[wrong-score 31-41]",
	} {
		if got := fmt.Sprint(judged(t, line)); got != want {
			t.Errorf("%q: got %s, want %s", line, got, want)
		}
	}
}
