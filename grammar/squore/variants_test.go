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
