package drill

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A situation is a rally worth practising.
type situation struct {
	name    string // for whoever reads the table
	levels  []int
	holds   func(before, after checker.Position, rules checker.Rules) bool
	teaches []checker.Code // the findings that come of getting it wrong

	rule, nextRule checker.Rule // for its marks or its call; for the serve after it
	hands          int          // that the rules must give a team; 0 for any
	score          scoreKind
	let            bool // a let follows the rally
	stroke         bool
	only           []Kind
}

// A scoreKind is how far a game is played before a situation is looked for.
type scoreKind int

const (
	anyScore scoreKind = iota
	opening
	gameBall
	lastAll
	matchBall
)

type position = checker.Position

func changedTeam(before, after position) bool {
	return after.Status == checker.Playing && before.Server.Team() != after.Server.Team()
}

// isBall reports whether a position is game ball.
func isBall(p position, rules checker.Rules) bool {
	lead := max(p.Score.A, p.Score.B)
	return p.Status == checker.Playing && lead >= rules.Points-1 && 2*lead-p.Score.A-p.Score.B >= rules.WinBy-1
}

var situations = []*situation{
	{
		name: "the server wins", levels: []int{1, 2}, rule: "S8", nextRule: "S6",
		teaches: []checker.Code{checker.WrongColumn, checker.NonAlternating, checker.WrongSlash, checker.WrongServer},
		holds:   func(before, after position, _ checker.Rules) bool { return before.Server == after.Server },
	},
	{
		name: "the opening hand is lost", levels: []int{1}, rule: "S11", nextRule: "S3", hands: 2, score: opening,
		teaches: []checker.Code{checker.OpeningHand, checker.OpeningSlash, checker.BadX},
		holds: func(before, after position, _ checker.Rules) bool {
			return before.Opening && changedTeam(before, after)
		},
	},
	{
		name: "the opening hand is lost late", levels: []int{3}, rule: "S11", nextRule: "S3", hands: 2, score: opening,
		teaches: []checker.Code{checker.OpeningHand, checker.OpeningSlash, checker.BadX},
		holds: func(before, after position, rules checker.Rules) bool {
			return before.Opening && changedTeam(before, after) && before.Score.A+before.Score.B >= min(4, rules.Points-1)
		},
	},
	{
		name: "the first hand is lost", levels: []int{1, 2}, rule: "S10", nextRule: "S4", hands: 2,
		teaches: []checker.Code{checker.MissingX, checker.SkippedPartner, checker.WrongSlash, checker.WrongColumn},
		holds:   func(before, after position, _ checker.Rules) bool { return before.Hand < after.Hand },
	},
	{
		name: "the second hand's box", levels: []int{3}, rule: "S10", nextRule: "S6", hands: 2,
		teaches: []checker.Code{checker.NonAlternating, checker.MissingX, checker.SkippedPartner, checker.WrongColumn},
		holds: func(before, after position, _ checker.Rules) bool {
			return before.Hand < after.Hand && !before.FreeBox
		},
	},
	{
		name: "a hand-out, with no X", levels: []int{2, 3}, rule: "S10", nextRule: "S5", hands: 2,
		teaches: []checker.Code{checker.BadX, checker.WrongServer, checker.WrongSlash},
		holds: func(before, after position, _ checker.Rules) bool {
			return before.Hand == 1 && changedTeam(before, after)
		},
	},
	{
		name: "a hand-out", levels: []int{1, 2, 3}, rule: "S9", nextRule: "S5", hands: 1,
		teaches: []checker.Code{checker.WrongSlash, checker.WrongServer, checker.WrongColumn},
		holds:   func(before, after position, _ checker.Rules) bool { return changedTeam(before, after) },
	},
	{
		name: "a stroke", levels: []int{2}, rule: "S1", stroke: true, only: []Kind{Write, Call},
		holds: func(_, after position, _ checker.Rules) bool { return after.Status == checker.Playing },
	},
	{
		name: "a let on coming in", levels: []int{3}, rule: "S7", nextRule: "S7", let: true,
		teaches: []checker.Code{checker.NonAlternating},
		holds:   func(before, after position, _ checker.Rules) bool { return changedTeam(before, after) },
	},
	{
		name: "game ball", levels: []int{2}, rule: "S2", score: gameBall, only: []Kind{Call},
		holds: func(_, after position, rules checker.Rules) bool { return isBall(after, rules) },
	},
	{
		name: "level, one point short of the game", levels: []int{3}, rule: "S2", nextRule: "S8", score: lastAll,
		teaches: []checker.Code{checker.WrongColumn},
		holds: func(_, after position, rules checker.Rules) bool {
			return after.Score == mark.Score{A: rules.Points - 1, B: rules.Points - 1}
		},
	},
	{
		name: "match ball", levels: []int{3}, rule: "S2", score: matchBall, only: []Kind{Call},
		holds: func(before, after position, rules checker.Rules) bool {
			leader := mark.A
			if after.Score.B > after.Score.A {
				leader = mark.B
			}
			return isBall(after, rules) && before.Games.Of(leader) == rules.BestOf/2
		},
	},
	{
		name: "the game is won", levels: []int{2, 3}, rule: "S2", score: gameBall, only: []Kind{Call},
		holds: func(_, after position, _ checker.Rules) bool { return after.Status != checker.Playing },
	},
}

// suits reports whether a situation can be set as an exercise of a kind.
func (s *situation) suits(kind Kind, o *Options) bool {
	switch {
	case s.hands != 0 && s.hands != o.Rules.Hands():
		return false
	case s.only != nil && !slices.Contains(s.only, kind):
		return false
	}
	return o.Focus == "" || slices.Contains(s.teaches, o.Focus)
}
