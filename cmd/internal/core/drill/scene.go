package drill

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A scene is one rally of a match: the Scorer just before it, and just after.
type scene struct{ before, after checker.Scorer }

func (s *scene) shows(t *situation, rules checker.Rules) bool {
	return t.holds(s.before.Last().Position, s.after.Last().Position, rules)
}

// A realScene is a scene of a real match, whose positions are asked for many times.
type realScene struct {
	scene
	from, to checker.Position
}

// ErrNoRallies refuses a match to drill from.
var ErrNoRallies = errors.New("that match has no rallies, so no exercise can be set from it")

// realScenes returns every rally of a real match. In each, the games before
// its own are cut down to who won them.
func realScenes(source *checker.Scorer) (scenes []realScene, err error) {
	whole, err := convert.Rescore(source)
	if err != nil {
		return nil, err
	}
	match, history := whole.Match(), whole.History()
	start, err := checker.NewScorer(match.Rules)
	if err != nil {
		return nil, err
	}
	start.Apply(append(convert.Rosters(&match), &grammar.Game{Number: match.Games[0].Number})...)
	for _, game := range match.Games {
		now, from := *start, start.Last().Position
		for ; len(history) > 0 && history[0].Position.Game == game.Number; history = history[1:] {
			before := now
			step := now.Apply(history[0].Log...)
			if step.Winner != mark.NoTeam {
				scenes = append(scenes, realScene{scene{before, now}, from, step.Position})
			}
			from = step.Position
		}
		award(start, game.Winner)
	}
	if scenes == nil {
		return nil, ErrNoRallies
	}
	return scenes, nil
}

// award gives the game in progress to a team, and starts the next.
func award(s *checker.Scorer, winner mark.Team) {
	s.Apply(&grammar.Event{Kind: grammar.GameTo, Who: grammar.Who{Row: winner.Row()}}, &grammar.Game{Next: true})
}

func (d *Drill) scenesFor(t *situation) (scenes []scene) {
	for i := range d.real {
		if s := &d.real[i]; t.holds(s.from, s.to, d.Rules) {
			scenes = append(scenes, s.scene)
		}
	}
	return scenes
}

// scene finds a rally that shows a situation, or fails and may be tried again.
func (d *Drill) scene(rng *rand.Rand, t *situation) (s scene, ok bool) {
	if d.From != nil {
		scenes := d.scenesFor(t)
		return scenes[rng.IntN(len(scenes))], true
	}
	now, _ := simulate.NewScorer(d.Rules) // the rules have been resolved
	if t.score == matchBall {
		leader := simulate.Team(rng)
		for range d.Rules.BestOf / 2 {
			award(now, leader)
		}
	}
	simulate.Toss(rng, now)
	winners := d.lead(rng, t.score, now.Last().Position.Server.Team())
	for i, winner := range winners {
		isForPoint := t.score > opening && i < len(winners)-1
		if isForPoint && d.Rules.Scoring == checker.HandInHandOut {
			winServe(rng, now, winner)
		}
		if now.Last().Position.Status != checker.Playing {
			return s, false
		}
		s.before = *now
		simulate.Rally(rng, now, winner)
	}
	s.after = *now
	return s, len(winners) > 0 && s.shows(t, d.Rules)
}

// winServe has a team win rallies until it is serving, and so can score.
func winServe(rng *rand.Rand, s *checker.Scorer, team mark.Team) {
	for s.Last().Position.Server.Team() == team.Other() {
		simulate.Rally(rng, s, team)
	}
}

// lead returns the winners of the rallies up to and including a scene's.
func (d *Drill) lead(rng *rand.Rand, kind scoreKind, opener mark.Team) []mark.Team {
	shuffled := func(team mark.Team, own, others int) []mark.Team {
		list := append(slices.Repeat([]mark.Team{team}, own), slices.Repeat([]mark.Team{team.Other()}, others)...)
		rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
		return list
	}
	reaching := func(team mark.Team, own, others int) []mark.Team {
		return shuffled(team, max(0, own-d.Rules.Handicap.Of(team)), max(0, others-d.Rules.Handicap.Of(team.Other())))
	}
	last := d.Rules.Points - 1
	switch kind {
	case opening:
		return append(shuffled(opener, rng.IntN(3*d.Level), 0), opener.Other())
	case lastAll:
		return reaching(mark.A, last, last)
	case gameBall, matchBall:
		return append(reaching(simulate.Team(rng), last, last/2+rng.IntN(last/2)), simulate.Team(rng))
	}
	n := d.rallies(rng)
	own := n/3 + rng.IntN(n/3+1)
	return shuffled(simulate.Team(rng), own, n-own)
}
