package compare_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func replayOf(t *testing.T, text string) *checked.Replay {
	t.Helper()
	sheet, err := checked.Read("", []byte(text), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Replay(&sheet.Matches[0])
}

// marked is the sheet of a trainee who has seen these winners, and stops when the game is won.
func marked(t *testing.T, winners []mark.Team, layout convert.Layout) *checked.Replay {
	scorer, _ := simulate.NewScorer(checker.Rules{})
	for _, winner := range winners {
		scorer.Rally(winner)
	}
	text, err := convert.Text(scorer, layout)
	if err != nil {
		t.Fatal(err)
	}
	return replayOf(t, text)
}

func TestARallyMisseenCostsOneMark(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 0))
	for n := range 300 {
		winners := randomGame(rng)
		at, seen := rng.IntN(len(winners)-2), slices.Clone(winners)
		switch n % 3 {
		case 0:
			seen = slices.Delete(seen, at, at+1)
		case 1:
			seen = slices.Insert(seen, at, winners[len(winners)-1].Other())
		case 2:
			seen[at] = seen[at].Other()
		}
		key := marked(t, winners, convert.Rallies)
		if g := compare.Sheet(key, marked(t, seen, convert.Grid)); g.OutOf != len(winners) || g.Mark != g.OutOf-1 {
			t.Fatalf("%v seen as %v: %+v", winners, seen, g)
		}
	}
}

func TestASlipInTheMarksCostsOneMark(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 1))
	for _, layout := range []convert.Layout{convert.Log, convert.Grid, convert.Vertical} {
		var rules checker.Rules
		if layout == convert.Vertical {
			rules.Set = checker.Singles
		}
		start, _ := simulate.NewScorer(rules)
		for _, kind := range slices.Repeat(simulate.Kinds(rules, layout), 30) {
			game, ok := simulate.Play(rng, *start, 1000, layout, simulate.Plan{Kind: kind, Rally: 2 + rng.IntN(12)})
			if !ok || !kind.IsPen() {
				continue
			}
			if g := compare.Sheet(replayOf(t, game.Faithful()), replayOf(t, game.String())); g.Mark != g.OutOf-1 {
				t.Errorf("%s: %+v\n%s", kind.Name, g, game)
			}
		}
	}
}

func TestPlayersAreKnownByName(t *testing.T) {
	key := replayOf(t, "A: Al, Anne\nB: Beth, Bob\nAl R/ 0\nAnne / 0\nBeth L 1\n")
	if g := compare.Sheet(key, replayOf(t, "A: Beth, Bob\nB: Al, Anne\nAl R/ 0\nAnne / 0\nBeth L 1\n")); g.Slips != nil {
		t.Errorf("with the teams the other way up: %+v", g.Slips)
	}
	g := compare.Sheet(key, replayOf(t, "A: Al, Anne\nB: Beth, Bob\nAl R/ 0\nAnne / 0\nBeth R 1\nBeth L 2\nBeth R 3\n"))
	if len(g.Slips) != 2 || g.Slips[0].Code != checker.NonAlternating || g.Slips[1].Cost != 2 {
		t.Errorf("with another box, and two rallies added: %+v", g.Slips)
	}
}

func TestAWrongBoxIsChargedToTheRuleOfBoxes(t *testing.T) {
	key := replayOf(t, "A1 R 0\nA1 L 1\nA1 R 2\n")
	for name, sheet := range map[string]string{
		"which only the key shows": "A1 L 0\nA1 R 1\nA1 L 2\n",
		"which the checker finds":  "A1 R 0\nA1 L 1\nA1 L 2\n",
	} {
		if g := compare.Sheet(key, replayOf(t, sheet)); !slices.Equal(g.Rules(), []string{"S6"}) {
			t.Errorf("%s: %+v", name, g.Slips)
		}
	}
}

func TestMarksThatAreNotEarned(t *testing.T) {
	const won = "rallies AABAABBABAAA\n"
	key := replayOf(t, "points: 8\n"+won)
	asLog := func(sheet string) string {
		text, _ := convert.Text(replayOf(t, sheet).Scorer, convert.Log)
		return text
	}
	for sheet, want := range map[string]int{
		"points: 8\n" + won:                                         0,
		"points: 8\nA1 R 0\ngame to A\n":                            1,
		"points: 2\nA1 R 0\nA1 L 1\n":                               2,
		"points: 8\nresult 8-4\n":                                   0,
		asLog("points: 8\nfirst server B1\nrallies BBABBAABABBB\n"): 11, // the teams are exchanged
		strings.Replace(asLog("points: 8\n"+won), "X in A col 3", "# squashsheet: ignore missing-x", 1): 11,
		"points: 8\nA1 R 0\nA1 L 1\nrallies BAABBABAAA\n":                                               2,
	} {
		if g := compare.Sheet(key, replayOf(t, sheet)); g.Mark != want {
			t.Errorf("%q has %d, want %d: %+v", sheet, g.Mark, want, g.Slips)
		}
	}
}

func randomGame(rng *rand.Rand) (winners []mark.Team) {
	for score := (mark.Score{}); max(score.A, score.B) < 15; {
		winners = append(winners, simulate.Team(rng))
		score = score.Add(winners[len(winners)-1], 1)
	}
	return winners
}

func TestAnUnrelatedGameEarnsLittle(t *testing.T) {
	rng := rand.New(rand.NewPCG(28, 0))
	for _, layout := range []convert.Layout{convert.Grid, convert.Rallies} {
		var shares []int
		for range 101 {
			g := compare.Sheet(marked(t, randomGame(rng), layout), marked(t, randomGame(rng), convert.Grid))
			shares = append(shares, 100*g.Mark/g.OutOf)
		}
		slices.Sort(shares)
		t.Logf("against a key of %s, the median is %d%%", layout, shares[50])
		if shares[50] > 30 {
			t.Error("that is more than 30%")
		}
	}
}

func TestEachRallyThatIsNotWrittenRightlyCostsAMark(t *testing.T) {
	rng := rand.New(rand.NewPCG(28, 1))
	for name, spoil := range map[string]struct{ pattern, with string }{
		"no slashes":   {`([RL])/`, "$1 "},
		"no Xs":        {`X`, " "},
		"Xs as ?":      {`X`, "?"},
		"lost Rs as ?": {`R/`, "? "},
	} {
		for range 40 {
			winners := randomGame(rng)
			winners = winners[:len(winners)-1] // the X of a game's last rally may be left out
			key := marked(t, winners, convert.Grid)
			text, pattern := key.Sheet.Source.String(), regexp.MustCompile(spoil.pattern)
			want := len(winners) - len(pattern.FindAllString(text, -1))
			sheet, err := checked.Read("", []byte(pattern.ReplaceAllString(text, spoil.with)), checker.Options{Itemise: true})
			if err != nil {
				t.Fatal(err)
			}
			if g := compare.Sheet(key, sheet.Replay(&sheet.Matches[0])); g.Mark != want {
				t.Errorf("%s: %d of %d, want %d: %+v\n%s", name, g.Mark, g.OutOf, want, g.Slips, sheet.Source)
			}
		}
	}
}
