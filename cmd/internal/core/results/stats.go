package results

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Stats are one player's, from the sheets that have rallies.
type Stats struct {
	Player string `json:"player"`
	Serves Serves `json:"serves"`
	Right  Serves `json:"right"` // only those whose box the sheet gives
	Left   Serves `json:"left"`

	LongestRun     int `json:"longestRun"` // of rallies won by the player's side, in one game
	GameBallsSaved int `json:"gameBallsSaved"`
}

// Serves counts some serves, and those whose rallies the server won.
type Serves struct {
	Served int `json:"served"`
	Won    int `json:"won"`
}

func (s *Serves) add(r *checker.Rally) {
	s.Served++
	if r.Winner == r.Server.Team() {
		s.Won++
	}
}

// Stats returns the statistics of each player who is named, in order of name.
func (t *Table) Stats() []*Stats {
	list := []*Stats{}
	known, byPlayer := peopleOf(t.Rows), map[string]*Stats{}
	for _, row := range t.Rows {
		if !row.IsResult() || row.Rallies == nil {
			continue
		}
		for player := mark.A1; player <= mark.B2; player++ {
			name := known.nameOf(row.Players.Of(player))
			if name == "" {
				continue
			}
			if byPlayer[name] == nil {
				byPlayer[name] = &Stats{Player: name}
				list = append(list, byPlayer[name])
			}
			for _, game := range row.Rallies {
				byPlayer[name].count(game, player)
			}
		}
	}
	slices.SortFunc(list, func(a, b *Stats) int { return inNaturalOrder(a.Player, b.Player) })
	return list
}

func (s *Stats) count(game []checker.Rally, player mark.Row) {
	run := 0
	for i := range game {
		r := &game[i]
		if r.Server == player {
			s.Serves.add(r)
			switch r.Box {
			case mark.Right:
				s.Right.add(r)
			case mark.Left:
				s.Left.add(r)
			}
		}
		if r.Winner != player.Team() {
			run = 0
			continue
		}
		run++
		s.LongestRun = max(s.LongestRun, run)
		if r.Saves {
			s.GameBallsSaved++
		}
	}
}
