package convert

import (
	"errors"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An original is what a match has to read back as.
type original struct {
	checker.Match
	details grammar.Details
}

// verify reads the output back, with no help from flags or a config file.
func verify(data []byte, written []original) error {
	sheet, err := checked.Read("", data, checker.Options{})
	if err != nil {
		return err
	}
	if f := sheet.Findings.FirstError(); f != nil {
		return errors.New(f.Message)
	}
	if len(sheet.Matches) != len(written) {
		return errors.New("it would not have the same matches")
	}
	for r := range sheet.Replays {
		before, after := written[r.Number-1], r.Scorer.Match()
		isSame := before.Rules == after.Rules && before.Winner == after.Winner && slices.EqualFunc(before.Games, after.Games, isSameGame)
		switch {
		case before.Players != after.Players:
			return errors.New("a name would be changed; take any punctuation out of it")
		case before.details.Or(r.Details) != r.Details:
			return errors.New("its event, round, court, date or officials would not read back as they are")
		case !isSame:
			return errors.New("it would not have the same marks; is a slip in it ignored or switched off?")
		}
	}
	return nil
}

func isSameGame(a, b checker.Game) bool {
	return a.Number == b.Number && a.Score == b.Score && slices.Equal(servesOf(a), servesOf(b))
}

// servesOf returns a game's serves, without the next box that a grid may have in the winning column.
func servesOf(game checker.Game) []mark.Mark {
	return slices.DeleteFunc(slices.Clone(game.Marks), func(m mark.Mark) bool {
		return !m.Value.IsServe() || m.Row.Team() == game.Winner && m.Col >= game.Score.Of(game.Winner)
	})
}
