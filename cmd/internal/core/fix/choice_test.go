package fix

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
)

func TestAChoiceMendsItsFinding(t *testing.T) {
	rng, tried := rand.New(rand.NewPCG(17, 0)), 0
	for _, rules := range []checker.Rules{{}, {Set: checker.Singles}} {
		start, _ := simulate.NewScorer(rules)
		for _, layout := range []convert.Layout{convert.Log, convert.Grid, convert.Vertical} {
			for _, kind := range slices.Repeat(simulate.Kinds(rules, layout), 12) {
				if game, ok := simulate.Play(rng, *start, 1000, layout, simulate.Plan{Kind: kind, Rally: rng.IntN(20)}); ok {
					tried += tryChoices(t, []byte(game.String()))
				}
			}
		}
	}
	if tried < 200 {
		t.Errorf("only %d choices were offered", tried)
	}
}

// tryChoices allows a serve that is added to want its X or slash too.
func tryChoices(t *testing.T, data []byte) (tried int) {
	sheet, _ := checked.Read("", data, checker.Options{})
	for _, f := range sheet.Findings {
		for _, choice := range f.Choices {
			fixed, _, err := Version{Data: data, Sheet: sheet}.Fix(choice.Edits)
			after, readErr := checked.Read("", fixed, checker.Options{})
			if err = errors.Join(err, readErr); err != nil {
				t.Fatalf("%s: %v\n%s", choice.Text, err, data)
			}
			if left := after.Findings.FirstError(); left != nil && left.Code != checker.MissingX {
				t.Errorf("after %q: %s\n%s", choice.Text, left.Message, fixed)
			}
			tried++
		}
	}
	return tried
}
