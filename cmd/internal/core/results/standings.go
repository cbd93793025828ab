package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Standing is how one side has done in one event.
type Standing struct {
	Event  string `json:"event"`
	Side   string `json:"side"`
	Played int    `json:"played"`
	Won    int    `json:"won"`
	Games  Tally  `json:"games"`
	Points Tally  `json:"points"`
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

// Standings ranks the sides of each event by matches won, and then by their lead in games and in points.
func (t *Table) Standings() []*Standing {
	type key struct{ event, side string }
	list := []*Standing{}
	known, byKey, events := peopleOf(t.Rows), map[key]*Standing{}, map[string]string{}
	for _, row := range t.Rows {
		event := strings.Join(eventWords(row.Details.Event), " ")
		events[event] = cmp.Or(events[event], row.Details.Event)
		for team := mark.A; team <= mark.B && row.IsResult(); team++ {
			names := sideOf(&row.Match.Match, team)
			for i := range names {
				names[i] = known.nameOf(names[i])
			}
			k := key{event, strings.Join(slices.Sorted(slices.Values(names)), "\n")}
			if names == nil {
				continue
			}
			if byKey[k] == nil {
				byKey[k] = &Standing{Event: events[event], Side: strings.Join(names, " and ")}
				list = append(list, byKey[k])
			}
			byKey[k].count(row, team)
		}
	}
	slices.SortStableFunc(list, func(a, b *Standing) int {
		return cmp.Or(byName(a.Event, b.Event), b.Won-a.Won, b.Games.lead()-a.Games.lead(), b.Points.lead()-a.Points.lead())
	})
	return list
}

func (s *Standing) count(row *Row, team mark.Team) {
	s.Played++
	if row.Winner == team {
		s.Won++
	}
	s.Games.add(row.GamesWon, team)
	for _, game := range row.Games {
		s.Points.add(game.Score, team)
	}
}
