package results

import (
	"math"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

// findReused reports the sheets that have another match's marks under new names.
func (t *Table) findReused() {
	const leastOdds = 500 // the odds against any two of these matches being alike by chance
	first, pairs := map[uint64]*Row{}, float64(len(t.Rows))*float64(len(t.Rows)-1)/2
	for _, row := range t.Rows {
		marks := row.records[0].fingerprint
		if marks == 0 || !row.isNamed() {
			continue
		}
		earlier := first[marks]
		if earlier == nil {
			first[marks] = row
		} else if _, isSame := row.hasSidesOf(earlier); !isSame && waysToPlay(row.Games) >= leastOdds*pairs {
			const format = "these marks are those of %s at %s, rally for rally; if that sheet was used again, type this match's own marks"
			t.flag(row, checker.RepeatedMatch, format, wording.Pairing(&earlier.Match.Match), earlier.place())
		}
	}
}

// waysToPlay returns how many orders of rallies lead to some games' scores.
func waysToPlay(games []checker.Game) float64 {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	var logWays float64
	for _, game := range games {
		most, fewest := max(game.Score.A, game.Score.B), min(game.Score.A, game.Score.B)
		if !game.IsResult && fewest > 0 {
			logWays += logFactorial(most-1+fewest) - logFactorial(most-1) - logFactorial(fewest)
		}
	}
	return math.Exp(logWays)
}
