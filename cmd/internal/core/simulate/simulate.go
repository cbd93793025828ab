// Package simulate makes up legal games, and plants slips in them. Drills, tests
// and the accuracy measurement all draw on it.
package simulate

import (
	"math/rand/v2"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// NewScorer starts a match between the players of the manual's examples.
func NewScorer(rules checker.Rules) (*checker.Scorer, error) {
	scorer, err := checker.NewScorer(rules)
	if err != nil {
		return nil, err
	}
	if rules.Players() == 1 {
		scorer.Propose("A: Alvin; B: Beth")
	} else {
		scorer.Propose("A: Alvin, Anne; B: Beth, Bob")
	}
	return scorer, nil
}

// Team returns A or B.
func Team(rng *rand.Rand) mark.Team { return mark.A + mark.Team(rng.IntN(2)) }

// Toss lets either team open, where the rules do.
func Toss(rng *rand.Rand, s *checker.Scorer) {
	if team := Team(rng); team != s.Last().Position.Server.Team() {
		s.Apply(&grammar.Event{Kind: grammar.FirstServer, Who: grammar.Who{Row: team.First()}})
	}
}

// Rally plays a rally. A server with a free choice takes the left box one time in three.
func Rally(rng *rand.Rand, s *checker.Scorer, winner mark.Team) checker.Step {
	now := s.Last().Position
	if now.MaySet {
		choose(rng, s)
	}
	if now.FreeBox && rng.IntN(3) == 0 {
		team := now.Server.Team()
		return s.Apply(&grammar.Write{Who: grammar.Who{Row: now.Server}, Value: mark.Left.Serve(winner != team), Col: now.Score.Of(team)})
	}
	return s.Rally(winner)
}

// choose sets any number of points that the rules allow.
func choose(rng *rand.Rand, s *checker.Scorer) {
	for _, n := range rng.Perm(3) {
		if s.Apply(&grammar.Event{Kind: grammar.Choose, Points: n + 1}).Accepted {
			return
		}
	}
}

// Match plays a whole match.
func Match(rng *rand.Rand, s *checker.Scorer) {
	for Toss(rng, s); s.Last().Position.Status != checker.MatchOver; {
		if Rally(rng, s, Team(rng)).Position.Status == checker.GameOver {
			s.NextGame()
			Toss(rng, s)
		}
	}
}
