package squore

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// rules are how a match was played.
type rules struct {
	set, setting           string
	points, winBy, bestOf  int
	isHandOut, isAllPlayed bool
	handicap               mark.Score
	endedEarly             []bool // by game
}

var (
	ruleSets = map[string]string{
		"": "softball", "A1B1A2B2": "softball", "A1B1B2_then_A1A2B1B2": "hardball", "A2B1B2_then_A1A2B1B2": "hardball",
		"A1A2B1B2": "two-hands", "A1B1A1B1": "one-server",
	}
	leads    = map[string]int{"": 2, "TwoClearPoints": 2, "SuddenDeath": 1}
	settings = map[string]string{"SelectOneOrTwo": "1 or 2", "SelectOneOrThree": "1 or 3", "SelectOneTwoOrThree": "1, 2 or 3"}
)

func (m *match) rules(players int) (r rules, err error) {
	f := &m.Format
	games := int(cmp.Or(f.Games, f.OldGames, 3))
	r = rules{set: "singles", setting: settings[f.Tiebreak], winBy: max(leads[f.Tiebreak], 1), bestOf: 2*games - 1}
	r.isHandOut, r.isAllPlayed = bool(f.HandInHandOut), bool(f.PlayAllGames)
	if players > 1 {
		r.set = ruleSets[f.ServeSequence]
	}
	switch {
	case r.set == "":
		return r, unsupported("the doubles serve sequence " + f.ServeSequence)
	case r.setting == "" && leads[f.Tiebreak] == 0:
		return r, unsupported("the tiebreakFormat " + f.Tiebreak)
	case f.Points > grammar.MaxPoints:
		return r, fmt.Errorf("numberOfPointsToWinGame is past the limit of %d", grammar.MaxPoints)
	case games > grammar.MaxGames/2+1:
		return r, fmt.Errorf("the match has more games than the limit of %d", grammar.MaxGames)
	}
	if err := m.giveStarts(&r); err != nil {
		return r, err
	}
	r.points = m.points(&r)
	m.findEarlyEnds(&r)
	return r, nil
}

func (m *match) hasHandicap() bool { return m.Format.Handicap != "" && m.Format.Handicap != "None" }

// giveStarts sets the score that each game starts from in a handicap match.
func (m *match) giveStarts(r *rules) error {
	starts := m.Format.Starts
	switch m.Format.Handicap {
	case "", "None":
		return nil
	case "SameForAllGames":
		starts = starts[:min(len(starts), 1)]
	case "DifferentForAllGames":
	default:
		return unsupported("the handicapFormat " + m.Format.Handicap)
	}
	for i := 0; i < max(len(m.games), 1) && len(starts) > 0; i++ {
		given := starts[min(i, len(starts)-1)]
		start := mark.Score{A: int(given.A), B: int(given.B)}
		if i == 0 {
			r.handicap = start
		}
		if i < len(m.games) {
			m.games[i].start = start
		}
	}
	return nil
}

// points returns what a game is played to. When game 1 ends early, the app overwrites that with the leader's
// score, which would make the game look won. The next usual length is returned instead.
func (m *match) points(r *rules) int {
	points := int(m.Format.Points)
	isLeadersScore := false
	if len(m.games) > 0 {
		reached := m.games[0].end()
		isLeadersScore = points == max(reached.A, reached.B)
	}
	stoppedInFirst := len(m.games) == 0 || len(m.games) == 1 && isLeadersScore
	switch {
	case m.WinnerBecauseOf != "" && stoppedInFirst:
		return cmp.Or(r.usualLength(points), points)
	case isLeadersScore && m.goesPast(points, r):
		return cmp.Or(r.usualLength(points+1), points)
	}
	return cmp.Or(points, 11)
}

// usualLength returns the shortest usual length of a game that is at least some points, or 0 if there is none.
func (r *rules) usualLength(least int) int {
	usual := 11
	if r.set == "hardball" {
		usual = 15
	} else if r.isHandOut {
		usual = 9
	}
	for _, length := range []int{usual, 15, 21} {
		if length >= least {
			return length
		}
	}
	return 0
}

// goesPast reports whether play shows that the games were longer than the leader's score in game 1.
// If that is a usual length, only game 1 can show it, since a later game may just have run on.
func (m *match) goesPast(points int, r *rules) bool {
	games := m.games
	if slices.Contains([]int{9, 11, 15, 21}, points) {
		games = games[:1]
	}
	return r.setting == "" && slices.ContainsFunc(games, func(g game) bool {
		g.lines = slices.DeleteFunc(slices.Clone(g.lines), func(l line) bool { return !l.isPoint() })
		g.lines = g.lines[:max(len(g.lines)-1, 0)] // as it stood before its last point
		return isWon(g.end(), points, r.winBy)
	})
}

func isWon(score mark.Score, points, winBy int) bool {
	most, fewest := max(score.A, score.B), min(score.A, score.B)
	return most >= points && most-fewest >= winBy
}

// findEarlyEnds notes the games that the referee ended before they were won.
// The app gives each to its leader, but plays on until a side has won enough in full.
func (m *match) findEarlyEnds(r *rules) {
	r.endedEarly = make([]bool, len(m.games))
	stated, _ := scoresIn(m.GameScores, grammar.Span{})
	var won mark.Score
	for i := range m.games {
		end := m.games[i].end()
		leader := end.Leader()
		isShort := !isWon(end, r.points, r.winBy)
		givesMatch := m.WinnerBecauseOf == "" && m.IsVictoryFor == leader.String() && won.Of(leader) == r.bestOf/2
		isSaved := slices.ContainsFunc(stated, func(s grammar.Score) bool { return s.Points == end })
		isSettled := i+1 < len(m.games) || givesMatch
		hasLeader := leader != mark.NoTeam
		r.endedEarly[i] = isShort && hasLeader && isSaved && isSettled
		if !isShort || r.endedEarly[i] {
			won = won.Add(leader, 1)
		}
	}
	last := len(m.games) - 1
	if !slices.Contains(r.endedEarly, true) || r.isAllPlayed {
		return
	}
	switch earlier := won.Add(m.games[last].end().Leader(), -1); {
	case max(earlier.A, earlier.B) <= r.bestOf/2:
	case len(m.games) == r.bestOf:
		r.isAllPlayed = true
	default:
		r.bestOf = 2*max(earlier.A, earlier.B) + 1
	}
}

// header returns the header lines. Unless all are wanted, it leaves out the club's rules that do not apply.
func (r *rules) header(at grammar.Span, all bool) (lines []grammar.Statement) {
	say := func(applies bool, key grammar.Key, word, otherwise string) {
		if applies {
			lines = append(lines, &grammar.Setting{Span: at, Key: key, Word: word})
		} else if all {
			lines = append(lines, &grammar.Setting{Span: at, Key: key, Word: otherwise})
		}
	}
	lines = []grammar.Statement{
		&grammar.Setting{Span: at, Key: grammar.Rules, Word: r.set},
		&grammar.Setting{Span: at, Key: grammar.Points, Number: r.points},
		&grammar.Setting{Span: at, Key: grammar.WinBy, Number: r.winBy},
		&grammar.Setting{Span: at, Key: grammar.BestOf, Number: r.bestOf},
	}
	say(r.isHandOut, grammar.Scoring, "hand-in-hand-out", "point-a-rally")
	say(r.setting != "", grammar.Sets, r.setting, "none")
	say(r.isAllPlayed, grammar.PlayAll, "yes", "no")
	if r.handicap != (mark.Score{}) {
		lines = append(lines, handicapLine(r.handicap, at))
	}
	return lines
}

func handicapLine(start mark.Score, at grammar.Span) *grammar.Setting {
	starts := [2]grammar.Start{{Side: teamAt(mark.A, at), Points: start.A}, {Side: teamAt(mark.B, at), Points: start.B}}
	return &grammar.Setting{Span: at, Key: grammar.Handicap, Starts: starts}
}
