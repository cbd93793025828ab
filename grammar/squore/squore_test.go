package squore_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
	"github.com/squashsheet/squashsheet/grammar/squore"
)

// result gives a match's rules, scores, winner and errors, or why it was refused.
func result(text string) string {
	sheet, err := squore.Parse([]byte(text))
	if err != nil {
		return err.Error()
	}
	report, err := checker.Check(sheet, checker.Options{})
	if err != nil {
		return err.Error()
	}
	parts := []string{fmt.Sprintf("%s to %d", report.Rules.Set, report.Rules.Points)}
	for _, game := range report.Games {
		parts = append(parts, fmt.Sprintf("%d-%d", game.Score.A, game.Score.B))
	}
	if report.Winner != mark.NoTeam {
		parts = append(parts, "match to "+report.Winner.String())
	}
	for _, f := range report.Findings {
		if at := sheet.Source.Position(f.Span.Start); f.Severity == checker.Error {
			parts = append(parts, fmt.Sprintf("%s at %d:%d %s", f.Code, at.Line, at.Column, sheet.Source.Text(f.Span)))
		}
	}
	return strings.Join(parts, ", ")
}

const (
	singles = `{"players": {"A": "Ann [3/4]", "B": "Bea"}, `
	doubles = `{"players": {"A": "Ann/Amy", "B": "Bea/Bev"}, `
)

var matches = [][2]string{
	{
		singles + `"score": [["R1--", "YL--", "--ST", "L--1", "--NL", "-2R-", "TO--", "CS--", "---2", "L3--"], []], ` +
			`"gamescores": "3-2", "result": "0-0"}`,
		"singles to 11, 3-2",
	},
	{
		singles + `"score": [["R1--", "CG--", "---11", "CW--"], ["--L1"]], "result": "0-1", "when": {"date": 20141120}}`,
		"singles to 11, 1-11, 0-1",
	},
	{doubles + `"score": [["R--1", "-1L-", "R--2"]]}`, "softball to 11, 1-2"},
	{
		doubles + `"score": [["R--1", "-1L-", "--R2"]], ` +
			`"format": {"numberOfPointsToWinGame": 15, "doublesServeSequence": "A2B1B2_then_A1A2B1B2"}}`,
		"hardball to 15, 1-2",
	},
	{
		singles + `"score": [["R1--", "L2--"]], "format": {"numberOfPointsToWinGame": 2}, ` +
			`"winnerBecauseOf": "B", "result": "1-0", "isVictoryFor": "A"}`,
		"singles to 11, 2-0, match to B",
	},
	{
		singles + `"score": [["R1--", "L2--"]], "format": {"numberOfPointsToWinGame": 2, "nrOfGamesToWinMatch": 1}, ` +
			`"isVictoryFor": "A"}`,
		"singles to 2, 2-0, match to A",
	},
	{`{"players": {"A": "Ann/Amy", "B": "Team Two"}, "score": [["R1--", "L--1", "--R2"]]}`, "singles to 11, 1-2"},
	{doubles + `"score": [["R--1", "L--2", "--R3"]], "format": {"doublesServeSequence": "A1A2B1B2"}}`, "two-hands to 11, 0-3"},
	{
		singles + `"score": [["R1--", "L--0", "-1R-"]], "format": {"useHandInHandOutScoring": true, "numberOfPointsToWinGame": 9}}`,
		"singles to 9, 1-0",
	},
	{singles + `"winnerBecauseOf": "A"}`, "singles to 11, match to A"},

	{singles + "\"score\": [[\"R1--\", \"L2--\",\n  \"L3--\", \"L4--\"]]}", `singles to 11, 4-0, non-alternating at 2:3 "L3--"`},
	{singles + `"score": [["R1--", "L2--", "--R1", "--L2"]]}`, `singles to 11, 2-2, wrong-server at 1:72 "--R1"`},
	{singles + `"score": [["R1--", "oops", "R3--"]]}`, `singles to 11, 3-0, syntax at 1:64 "oops"`},
	{singles + `"score": [["R1--", "-3--"]]}`, `singles to 11, 2-0, wrong-score at 1:64 "-3--"`},
	{singles + `"score": [["R1--"]], "result": "1-0"}`, `singles to 11, 1-0, wrong-score at 1:76 "1-0"`},
	{
		singles + `"score": [["R1--"]], "gamescores": "11-0", "result": "1-0", "isVictoryFor": "A"}`,
		`singles to 11, 1-0, wrong-score at 1:80 "11-0"`,
	},

	{singles + `"sport": "Tabletennis"}`, "a match of Tabletennis"},
	{singles + `"score": [["--PPW"]]}`, "power play"},
	{singles + `"score": [["R1--", "L`, "cut short"},
	{singles + `"score": [[1]]}`, "not a Squore match"},
	{`{"name": "left-pad"}`, "not a Squore match"},
	{`[]`, "not a Squore match"},
	{"{\n players}", "line 2, column 2"},
}

func TestMatches(t *testing.T) {
	for _, test := range matches {
		got := result(test[0])
		if checked := strings.Contains(test[1], " to "); checked && got != test[1] || !strings.Contains(got, test[1]) {
			t.Errorf("%s\n got %s\nwant %s", test[0], got, test[1])
		}
	}
}

// TestOneSlipOneFinding flips each box and skips each score of some games.
func TestOneSlipOneFinding(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for set, header := range map[checker.RuleSet]string{
		checker.Singles:  singles,
		checker.Softball: doubles + `"format": {"tiebreakFormat": "SuddenDeath"}, `,
		checker.Hardball: doubles + `"format": {"tiebreakFormat": "SuddenDeath", "numberOfPointsToWinGame": 15, ` +
			`"doublesServeSequence": "A1B1B2_then_A1A2B1B2"}, `,
	} {
		for range 5 {
			scorer, _ := checker.NewScorer(checker.Rules{Set: set})
			var steps []checker.Step
			for scorer.Last().Position.Status == checker.Playing {
				steps = append(steps, scorer.Rally(mark.A+mark.Team(rng.IntN(2))))
			}
			errorsWith := func(slip int, flip bool) int {
				var lines []string
				for i, step := range steps {
					box, total := step.Marks[0].Value.Box(), step.Position.Score.Of(step.Winner)
					if i == slip && flip {
						box = box.Other()
					} else if i == slip {
						total++
					}
					lines = append(lines, lineOf(step, box, total))
				}
				end := scorer.Last().Position.Score
				text := fmt.Sprintf(`%s"score": [["%s"]], "gamescores": "%d-%d"}`, header, strings.Join(lines, `","`), end.A, end.B)
				return strings.Count(result(text), " at ")
			}
			for i := range steps {
				freeBox := i == 0 || steps[i-1].Position.FreeBox
				if n := errorsWith(i, true); n != 1 && !(n == 0 && freeBox) {
					t.Errorf("%s: a flipped box at rally %d gives %d findings", set, i+1, n)
				}
				if n := errorsWith(i, false); n != 1 {
					t.Errorf("%s: a skipped score at rally %d gives %d findings", set, i+1, n)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range matches {
		f.Add(test[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if result(text) == "" {
			t.Error("no result and no refusal")
		}
	})
}

func TestAGameEndedEarlyGoesToItsLeader(t *testing.T) {
	const threeOne, threeLove = `["R1--", "L2--", "R3--", "L--1"]`, `["R1--", "L2--", "R3--"]`
	const fiveLove = `["R1--", "L2--", "R3--", "L4--", "R5--"]`
	for want, file := range map[string][3]string{
		"singles to 11, 3-1, 3-0, match to A": {threeOne + ", " + threeLove, "3-1,3-0", "3"}, // the app has overwritten the points
		"singles to 11, 3-0, 5-0, match to A": {threeLove + ", " + fiveLove, "3-0,5-0", "3"},
		"singles to 5, 5-0, 3-1, match to A":  {fiveLove + ", " + threeOne, "5-0,3-1", "5"},
	} {
		const format = `%s"score": [%s], "gamescores": %q, "isVictoryFor": "A", ` +
			`"format": {"numberOfPointsToWinGame": %s, "numberOfGamesToWinMatch": 2}}`
		if got := result(fmt.Sprintf(format, singles, file[0], file[1], file[2])); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDetails(t *testing.T) {
	sheet, err := squore.Parse([]byte(singles + `"score": [["R1--"]], "court": 3, "event": {"name": "League", "division": "Box 2"}}`))
	if err != nil {
		t.Fatal(err)
	}
	report, _ := checker.Check(sheet, checker.Options{})
	if got := report.Details; got.Court != "3" || got.Event != "League, Box 2" {
		t.Errorf("got %+v", got)
	}
}
