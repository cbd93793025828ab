package checker_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// proposals are lines that may or may not be legal where they come.
var proposals = []string{
	"let", "no let", "undo", "redo", "stroke to A", "set side L", "set side R", "swap server", "extra point to A",
	"first server B1 L", "first server A2", "game to A", "game to B", "match to A", "B retires", "next game",
	"game 1", "game 2", "game 3", "game 4", "at B 2-1 A, B2 to serve", "at A 0-0 B, A1 to serve R",
	"points: 2", "points: 11", "win by: 2", "best of: 1", "best of: 5", "rules: singles", "rules: hardball", "calls: book",
	"A: Anne, Alvin", "A: Alvin, Anne", "B: Carl, Cy", "A1: Zed", "score 1-1", "score 3-0", "score B 1-0 A", "no X",
	"next server A1 R", "next server B1", "winner: A", "winner: B", "result 3-0", "result 3-1, 0-3",
	"scoring: English", "setting: 1 or 3", "set 3", "no set", "handicap: 1-0", "handicap: A -2, B 1", "play all games",
	"conduct warning A1", "conduct stroke against B1", "conduct game against A", "injury B1", "note: new ball",
}

// proposal returns a line, and whether it is a rally or a mark.
func proposal(rng *rand.Rand, now checker.Position) (line string, isPlay bool) {
	row := mark.A1 + mark.Row(rng.IntN(4))
	switch n := rng.IntN(10); {
	case n < 3:
		return "rally " + row.Team().String(), true
	case n == 3 && now.Server != mark.NoRow:
		return fmt.Sprintf("%s %s %d", now.Server, now.Box.Serve(rng.IntN(2) == 0), now.Score.Of(now.Server.Team())), true
	case n < 6:
		value := mark.R + mark.Value(rng.IntN(6))
		return fmt.Sprintf("%s %s %d", row, value, now.Score.Of(row.Team())+rng.IntN(5)/4), true
	}
	return proposals[rng.IntN(len(proposals))], false
}

func errorsIn(t *testing.T, sheet string) (messages []string) {
	parts, err := checker.CheckAll(parse(t, sheet), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		for _, f := range part.Findings {
			// A write out of order is refused even if it ends the game, and so would get only a warning.
			if f.Severity == checker.Error && f.Code != checker.NoSheet || f.Code == checker.ServingOrder {
				messages = append(messages, f.Message)
			}
		}
	}
	return messages
}

// TestProposeAgreesWithCheck grows each sheet by the lines that are accepted.
func TestProposeAgreesWithCheck(t *testing.T) {
	accepted, refused := 0, 0
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 4))
		set := ruleSets[seed%3]
		sheet := fmt.Sprintf("rules: %s\npoints: 3\nbest of: 3\n", set)
		if seed%2 == 0 && set != checker.Singles {
			sheet += teams
		}
		for range 30 {
			scorer, _, err := checker.Replay(parse(t, sheet), checker.Options{})
			if err != nil {
				t.Fatal(err)
			}
			line, isPlay := proposal(rng, scorer.Last().Position)
			step := scorer.Propose(line)
			added := line + "\n"
			switch errors := errorsIn(t, sheet+added); {
			case step.Accepted && errors != nil:
				t.Fatalf("seed %d: %q is accepted, but then %q\n%s", seed, line, errors, sheet+added)
			case step.Accepted:
				sheet += added
				accepted++
			case isPlay && errors == nil:
				t.Fatalf("seed %d: %q is refused (%s), but checks clean after\n%s", seed, line, step.Findings[0].Message, sheet)
			case isPlay:
				refused++
			}
		}
	}
	if accepted < 4000 || refused < 4000 {
		t.Errorf("only %d lines were accepted, and %d marks refused", accepted, refused)
	}
}
