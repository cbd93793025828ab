package results

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Standing is how one side has done in a pool, or in the rest of an event.
type Standing struct {
	Event     string `json:"event"`
	Pool      string `json:"pool,omitempty"`
	Rank      int    `json:"rank"` // which sides share if nothing separates them
	Side      string `json:"side"`
	Played    int    `json:"played"`
	Won       int    `json:"won"`
	Games     Tally  `json:"games"`
	Points    Tally  `json:"points"`
	Walkovers int    `json:"walkovers"`
	TieBreak  string `json:"tieBreak,omitempty"` // what placed it among those with as many wins

	rows []*Row
	key  string
}

// A Tally counts what was won and lost.
type Tally struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
}

func (t *Tally) add(score mark.Score, team mark.Team) {
	t.Won += score.Of(team)
	t.Lost += score.Of(team.Other())
}

func (t Tally) lead() int { return t.Won - t.Lost }

// Standings returns the standings of each pool of each event, from first to last.
func (t *Table) Standings() []*Standing {
	list := []*Standing{}
	for _, event := range t.Events {
		for _, pool := range event.Pools() {
			list = append(list, t.StandingsIn(event, pool)...)
		}
	}
	return list
}

// StandingsIn ranks the sides of one pool by the matches that they won, and then by the tie-break.
func (t *Table) StandingsIn(event *Event, pool *Part) (list []*Standing) {
	byKey := map[string]*Standing{}
	for _, row := range pool.Rows {
		for team := mark.A; team <= mark.B; team++ {
			e := row.entrant(team)
			if e.key == "" || !row.IsResult() && pool.Name == "" {
				continue
			}
			if byKey[e.key] == nil {
				byKey[e.key] = &Standing{Event: event.Name, Pool: pool.Name, Side: e.String(), key: e.key}
				list = append(list, byKey[e.key])
			}
			if row.IsResult() {
				byKey[e.key].count(row, team)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b *Standing) int { return b.Won - a.Won })
	ahead := 0
	for _, level := range runsOf(list, func(s *Standing) int { return s.Won }) {
		separate(level, ahead, tieBreaks[cmp.Or(t.tieBreak, HeadToHead)])
		ahead += len(level)
	}
	return list
}

func (s *Standing) count(row *Row, team mark.Team) {
	s.Played++
	s.rows = append(s.rows, row)
	if row.Winner == team {
		s.Won++
	}
	if row.Ending == checker.Walkover {
		s.Walkovers++
	}
	s.Games.add(row.GamesWon, team)
	for _, game := range row.Games {
		s.Points.add(game.Score, team)
	}
}

// Notes says what broke a side's tie, and how any walkover of its counts.
func (s *Standing) Notes() (notes []string) {
	switch {
	case s.TieBreak == unbroken:
		notes = append(notes, "level on every count")
	case s.TieBreak != "":
		notes = append(notes, "tie broken by "+s.TieBreak)
	}
	if s.Walkovers > 0 {
		notes = append(notes, "a walkover counts as a match, with no games or points")
	}
	return notes
}
