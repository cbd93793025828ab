package squore_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// lineOf writes a rally as the app does.
func lineOf(step checker.Step, box mark.Box, total int) string {
	fields := []string{"-", "-", "-", "-"}
	fields[2*(step.Marks[0].Row.Team()-mark.A)] = box.String()
	fields[2*(step.Winner-mark.A)+1] = strconv.Itoa(total)
	return strings.Join(fields, "")
}

// saved plays a game in which either side may open, and returns it as a file, with its score.
func saved(rng *rand.Rand, rules checker.Rules, sequence string) (string, mark.Score) {
	scorer, _ := checker.NewScorer(rules)
	scorer.Propose([]string{"first server A1", "first server B1"}[rng.IntN(2)])
	var lines []string
	for now := scorer.Last().Position; now.Status == checker.Playing || now.MaySet && rng.IntN(2) == 0; now = scorer.Last().Position {
		step := scorer.Rally(mark.A + mark.Team(rng.IntN(2)))
		if !step.Accepted {
			break
		}
		lines = append(lines, lineOf(step, step.Marks[0].Value.Box(), step.Position.Score.Of(step.Winner)))
	}
	tiebreak := map[checker.Setting]string{checker.NoSetting: "SuddenDeath", checker.OneOrThree: "SelectOneOrThree"}[rules.Setting]
	const format = `%s"score": [["%s"]], "format": {"numberOfPointsToWinGame": 7, "doublesServeSequence": %q, "tiebreakFormat": %q, ` +
		`"useHandInHandOutScoring": %t, "handicapFormat": "SameForAllGames", "gameStartScoreOffset": [{"A": %d, "B": %d}]}}`
	players := []string{1: singles, 2: doubles}[rules.Players()]
	isHandOut, start := rules.Scoring == checker.HandInHandOut, rules.Handicap
	text := fmt.Sprintf(format, players, strings.Join(lines, `","`), sequence, tiebreak, isHandOut, start.A, start.B)
	return text, scorer.Last().Position.Score
}

func TestEveryVariantIsReadAsItWasPlayed(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 0))
	sets := []checker.RuleSet{checker.Singles, checker.Softball, checker.Hardball, checker.TwoHands, checker.OneServer}
	sequences := []string{"", "A1B1A2B2", "A1B1B2_then_A1A2B1B2", "A1A2B1B2", "A1B1A1B1"}
	for n := range 400 {
		rules := checker.Rules{
			Set: sets[n%5], Points: 7, WinBy: 1,
			Scoring:  []checker.Scoring{checker.PointARally, checker.HandInHandOut}[n/5%2],
			Setting:  []checker.Setting{checker.NoSetting, checker.OneOrThree}[n/10%2],
			Handicap: []mark.Score{{}, {A: -3, B: 2}}[n/20%2],
		}
		text, end := saved(rng, rules, sequences[n%5])
		if got, want := result(text), fmt.Sprintf("%s to 7, %d-%d", rules.Set, end.A, end.B); got != want {
			t.Fatalf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestWhatTheAppSavesOfUnusualMatches(t *testing.T) {
	const (
		toThree   = `"format": {"numberOfPointsToWinGame": 3, "numberOfGamesToWinMatch": 2`
		threeLove = `["R1--", "L2--", "R3--"]`
		handicaps = toThree + `, "handicapFormat": "DifferentForAllGames", "gameStartScoreOffset": `
	)
	for name, test := range map[string][2]string{
		"a broken ball": {`"score": [["R1--", "BB--", "L2--"]]}`, "singles to 11, 2-0"},
		"no score":      {`"score": null, "winnerBecauseOf": "B"}`, "singles to 11, match to B"},
		"a conduct stroke that only wins the serve": {
			`"score": [["R1--", "CS--", "---0"]], "format": {"useHandInHandOutScoring": "true"}}`, "singles to 11, 1-0",
		},
		"a retirement where only the server scores": {
			`"score": [["R1--"]], "winnerBecauseOf": "B", "format": {"useHandInHandOutScoring": true, "numberOfPointsToWinGame": 1}}`,
			"singles to 9, 1-0, match to B",
		},
		"a handicap for each game": {
			`"score": [["R2--", "L3--"], ["R3--"]], "gamescores": "3-0,3-1", "result": "2-0", ` +
				handicaps + `[{"A": 1, "B": 0}, {"A": 2, "B": 1}]}}`,
			"singles to 3, 3-0, 3-1, match to A",
		},
		"a saved score left out, since it adds up to less than 1": {
			`"score": [` + threeLove + `, ` + threeLove + `], "gamescores": "3-0", "result": "1-0", ` +
				handicaps + `[{"A": 0, "B": -4}, {"A": 0, "B": 0}]}}`,
			"singles to 3, 3--4, 3-0, match to A",
		},
		"the next game's start saved as a score": {
			`"score": [` + threeLove + `], "gamescores": "3-1,0-1", "result": "1-1", ` + handicaps + `[{"A": 0, "B": 1}]}}`,
			"singles to 3, 3-1",
		},
		"a game more, after one that was ended early": {
			`"score": [` + threeLove + `, ["R1--"], ` + threeLove + `], "gamescores": "3-0,1-0,3-0", ` + toThree + `}}`,
			"singles to 3, 3-0, 1-0, 3-0, match to A",
		},
		"a game more, in a longer match": {
			`"score": [` + threeLove + `, ["R1--"], ` + threeLove + `, ` + threeLove + `], "gamescores": "3-0,1-0,3-0,3-0", ` +
				`"format": {"numberOfPointsToWinGame": 3}}`,
			"singles to 3, 3-0, 1-0, 3-0, 3-0, match to A",
		},
		"a result in words": {`"score": [["R1--"]], "result": "won"}`, `singles to 11, 1-0, syntax at 1:76 "won"`},
		"two winners":       {`"score": [["R1--", "L2-1", "R3--"]]}`, `singles to 11, 3-0, syntax at 1:64 "L2-1"`},
	} {
		if got := result(singles + test[0]); got != test[1] {
			t.Errorf("%s: got %q, want %q", name, got, test[1])
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for rest, want := range map[string]string{
		`"format": {"doublesServeSequence": "B1A1"}}`:   "the doubles serve sequence B1A1 is not supported",
		`"format": {"tiebreakFormat": "Golden"}}`:       "the tiebreakFormat Golden is not supported",
		`"format": {"handicapFormat": "Sliding"}}`:      "the handicapFormat Sliding is not supported",
		`"format": {"numberOfPointsToWinGame": 100}}`:   "past the limit of 99",
		`"format": {"numberOfGamesToWinMatch": 51}}`:    "more games than the limit of 99",
		`"format": {"numberOfPointsToWinGame": "ten"}}`: `"ten" where a whole number belongs`,
		`"format": {"playAllGames": "yes"}}`:            `"yes" where true or false belongs`,
		`"result": 3}`:                                  `"result" should not be a JSON number`,
		`"score": "11-9"}`:                              "should be a list of games",
		`"score": ["R1--"]}`:                            "should be a list of games",
		`"score": [["R200--"]]}`:                        "a score past the limit of 199",

		`"score": [` + strings.Repeat(`[], `, 100) + `[]]}`:              "more games than the limit of 99",
		`"score": [[` + strings.Repeat(`"YL--", `, 10_000) + `"R1--"]]}`: "more lines than the limit of 10000",
		`"court": 1}` + strings.Repeat(" ", 1<<20):                       "the limit of 1 MiB",
	} {
		if got := result(doubles + rest); !strings.Contains(got, want) {
			t.Errorf("%.60s: got %q, want %q", rest, got, want)
		}
	}
}
