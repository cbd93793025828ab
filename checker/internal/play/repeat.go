package play

import (
	"math/big"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
)

// leastOrders is how many ways there must be to reach a score before two games
// that reach it alike are more than chance. 15-2 has 120, and 15-3 has 680.
const leastOrders = 500

// fingerprint sums up a game's marks and rallies in their order.
func fingerprint(items []search.Item) (sum uint64) {
	for i := range items {
		if it := &items[i]; it.Kind == search.Written || it.Kind == search.Rally {
			sum = sum*1_000_003 + uint64(it.Mark.Col)<<12 + uint64(it.Mark.Row)<<8 + uint64(it.Mark.Value)<<4 + uint64(it.Winner)
		}
	}
	return sum
}

// repeated reports a game that is an earlier one over again.
func (r *replay) repeated(g game, read *reading) *finding.Finding {
	score := read.end.Score
	isSame := func(other reading) bool { return other.fingerprint == read.fingerprint }
	earlier := slices.IndexFunc(r.readings, isSame)
	hasEveryRally := len(g.Items) >= score.A+score.B
	if earlier < 0 || !hasEveryRally {
		return nil
	}
	orders := new(big.Int).Binomial(int64(score.A+score.B-1), int64(min(score.A, score.B)))
	if orders.Cmp(big.NewInt(leastOrders)) < 0 {
		return nil
	}
	const format = "game %d is the same as game %d, rally for rally; if it was pasted twice, put the real game in its place"
	return finding.New(finding.RepeatedGame, "", format, r.match.Game, r.readings[earlier].number).At(read.span)
}
