package results

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A TieBreak is a way to order the sides that have won as many matches as one another.
type TieBreak string

const (
	HeadToHead TieBreak = "head-to-head"
	GamesWon   TieBreak = "games-won"
)

// TieBreaks lists them, with the default first.
var TieBreaks = []TieBreak{HeadToHead, GamesWon}

// A criterion gives a side a number, and the higher goes first.
type criterion struct {
	name      string
	amongThem bool // it counts only the matches among the sides that are level
	of        func(*Standing) int
}

var (
	ownMatches = criterion{"head to head", true, func(s *Standing) int { return 2*s.Won - s.Played }}
	ownGames   = criterion{"games among those level", true, func(s *Standing) int { return s.Games.lead() }}
	ownPoints  = criterion{"points among those level", true, func(s *Standing) int { return s.Points.lead() }}
	allGames   = criterion{"games in all matches", false, ownGames.of}
	allPoints  = criterion{"points in all matches", false, ownPoints.of}
	mostGames  = criterion{"games won", false, func(s *Standing) int { return s.Games.Won }}
	fewestLost = criterion{"fewest games lost", false, func(s *Standing) int { return -s.Games.Lost }}

	tieBreaks = map[TieBreak][]criterion{
		HeadToHead: {ownMatches, ownGames, ownPoints, allGames, allPoints},
		GamesWon:   {mostGames, fewestLost, ownMatches, allPoints},
	}
)

const unbroken = "nothing"

// separate orders some sides that are level, and ranks them below the number that are ahead. Sides that
// are still level after a criterion has separated the rest start again from the first criterion.
func separate(level []*Standing, ahead int, criteria []criterion) {
	for _, s := range level {
		s.Rank = ahead + 1
	}
	if len(level) == 1 || !slices.ContainsFunc(level, func(s *Standing) bool { return s.Played > 0 }) {
		return
	}
	among, haveAllMet := amongThemselves(level)
	for _, c := range criteria {
		if c.amongThem && !haveAllMet { // a part of their matches would favour those who have played more
			continue
		}
		value := c.of
		if c.amongThem {
			value = func(s *Standing) int { return c.of(among[s.key]) }
		}
		slices.SortStableFunc(level, func(a, b *Standing) int { return value(b) - value(a) })
		if runs := runsOf(level, value); len(runs) > 1 {
			for _, run := range runs {
				run[0].TieBreak = c.name
				separate(run, ahead, criteria)
				ahead += len(run)
			}
			return
		}
	}
	for _, s := range level {
		s.TieBreak = unbroken
	}
}

// amongThemselves returns the standings that some sides would have from only their matches with one another.
func amongThemselves(level []*Standing) (among map[string]*Standing, haveAllMet bool) {
	among, haveAllMet = map[string]*Standing{}, true
	for _, s := range level {
		among[s.key] = &Standing{}
	}
	for _, s := range level {
		met := map[string]bool{}
		for _, row := range s.rows {
			team := mark.A
			if row.entrant(team).key != s.key {
				team = mark.B
			}
			if other := row.entrant(team.Other()).key; among[other] != nil {
				among[s.key].count(row, team)
				met[other] = true
			}
		}
		haveAllMet = haveAllMet && len(met) == len(level)-1
	}
	return among, haveAllMet
}

// runsOf cuts a sorted list wherever a value changes.
func runsOf(list []*Standing, value func(*Standing) int) (runs [][]*Standing) {
	for len(list) > 0 {
		n := 1
		for n < len(list) && value(list[n]) == value(list[0]) {
			n++
		}
		runs = append(runs, list[:n])
		list = list[n:]
	}
	return runs
}
