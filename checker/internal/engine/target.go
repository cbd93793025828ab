package engine

import "github.com/squashsheet/squashsheet/grammar/mark"

// This file says when a game is won (S2).

// Choices are the numbers of points that may be set, as bits. If there are any, 1 is among them.
type Choices uint8

// Has reports whether so many points may be set.
func (c Choices) Has(points int) bool { return 0 < points && points < 8 && c&(1<<points) != 0 }

// isLevelled reports whether both teams have come within a point of the game.
func (r *Rules) isLevelled(score mark.Score) bool { return min(score.A, score.B) >= r.Points-1 }

// pointsSinceLevel returns how many points the leader has won since both teams came within a point of the game.
func (r *Rules) pointsSinceLevel(score mark.Score) int8 {
	if !r.isLevelled(score) {
		return 0
	}
	return int8(min(max(score.A, score.B)-r.Points+1, 100))
}

// Winner returns the team that has won the game, if either has. If nobody said
// what was set, a game is won wherever it could be, until play goes on.
func (r *Rules) Winner(s *State) mark.Team {
	leader, lead := s.Score.Leader(), max(s.Score.A-s.Score.B, s.Score.B-s.Score.A)
	switch {
	case s.Score.Of(leader) < r.Points || lead < r.WinBy:
		return s.cededTo
	case r.Sets == 0 || !r.isLevelled(s.Score):
		return leader
	}
	if r.hasReachedSet(s) {
		return leader
	}
	return s.cededTo
}

// hasReachedSet reports whether the leader has won the points that were set or, if those are not
// known, a number of points that may have been set.
func (r *Rules) hasReachedSet(s *State) bool {
	won := r.pointsSinceLevel(s.Score)
	if s.set > 0 {
		return won >= s.set
	}
	isPastEveryChoice := r.Sets>>won == 0
	return r.Sets.Has(int(won)) && won > s.passed || isPastEveryChoice
}

// WinnerAt is Winner for a game of which only the score is known.
func (r *Rules) WinnerAt(score mark.Score) mark.Team { return r.Winner(&State{Score: score}) }

// MayEnd reports whether a game's record may stop here.
func (r *Rules) MayEnd(s *State) bool { return s.Stopped || r.Winner(s) != mark.NoTeam }

// StopsJustShort reports whether a game is unfinished, with its leader in the last third of the way.
// Such a record is likelier to have lost its end than to be of a game in play.
func (r *Rules) StopsJustShort(s *State) bool {
	return !r.MayEnd(s) && 3*max(s.Score.A, s.Score.B) >= 2*r.Points
}

// Over reports whether no more rallies may be played.
func (r *Rules) Over(s *State) bool {
	if s.Stopped || s.cededTo != mark.NoTeam {
		return true
	}
	if max(s.Score.A, s.Score.B) < r.Points || r.Winner(s) == mark.NoTeam {
		return false
	}
	return !r.MayChoose(s) || r.Sets>>r.pointsSinceLevel(s.Score) <= 1
}

// MayChoose reports whether the game has come to setting, and nobody has said what was set.
func (r *Rules) MayChoose(s *State) bool { return r.Sets != 0 && s.set == 0 && r.isLevelled(s.Score) }

// HasGameBall reports whether the next rally could win a team the game.
func (r *Rules) HasGameBall(s State, team mark.Team) bool {
	mayScore := !r.ServerScores || team == s.In()
	s.Score = s.Score.Add(team, 1)
	return mayScore && r.Winner(&s) == team && r.Over(&s)
}

// MayReach reports whether a game can end at a score, or be given up there.
func (r *Rules) MayReach(score mark.Score) bool {
	most, least := max(score.A, score.B), min(score.A, score.B)
	switch {
	case score.A < r.Handicap.A || score.B < r.Handicap.B:
		return false
	case r.Sets != 0 && r.isLevelled(score):
		longer := r.Sets >> r.pointsSinceLevel(score)
		return longer > 1 || longer == 1 && least < most
	case r.WinBy == 1:
		return most <= r.Points && least < r.Points
	}
	return most <= r.Points || most-least <= r.WinBy
}

// Start returns the score that the game started at.
func (s *State) Start() mark.Score { return mark.Score{A: int(s.start[0]), B: int(s.start[1])} }

func (r *Rules) choose(s State, points int) (State, Refusal) {
	switch won := int(r.pointsSinceLevel(s.Score)); {
	case r.Sets == 0:
		return s, NoSetting
	case !r.isLevelled(s.Score):
		return s, notLevelled
	case !r.Sets.Has(points):
		return s, noSuchSet
	case s.set != 0 && int(s.set) != points:
		return s, alreadySet
	case points < won || points <= int(s.passed):
		return s, playedPast
	}
	s.set = int8(points)
	return s, ""
}

func (r *Rules) handicap(s State, start mark.Score) (State, Refusal) {
	if max(start.A, start.B) >= r.Points {
		return s, alreadyWon
	}
	s.Score, s.start = start, [2]int8{int8(start.A), int8(start.B)}
	return s, ""
}

// award gives a team the least score that wins.
func (r *Rules) award(s State, team mark.Team) State {
	for r.Winner(&s) != team {
		s.Score = s.Score.Add(team, 1)
	}
	s.cededTo = team
	return s
}
