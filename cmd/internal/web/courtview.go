package web

import (
	"fmt"
	"html/template"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type courtView struct {
	checker.Position
	ID                    string
	Call, Server, Summary string
	Winner, Scores        string // of a match that is over
	Sides                 []side
	Players               []player
	Sets                  []int
	Sheet                 template.HTML
	Incidents             []string
	Earlier               []earlier

	IsPlaying, IsBetweenGames, IsOver, MayOpen bool
}

type earlier struct {
	Title string
	Sheet template.HTML
}

type side struct {
	mark.Team
	Name          string
	Points, Games int
	IsServing     bool

	Order      string // in which its players serve; empty in singles
	Open, Swap string // the lines that have it serve first, and that reverse its order
}

type player struct {
	mark.Row
	Name string
}

func courtViewOf(s *checker.Scorer) (view courtView, err error) {
	match, last := s.Match(), s.Last()
	now, game := last.Position, match.Games[len(match.Games)-1]
	view = courtView{Position: now, Call: last.Call, Summary: wording.Rules(&match), Sets: setsOpenTo(s)}
	view.IsPlaying, view.IsBetweenGames = now.Status == checker.Playing || now.MaySet, now.Status == checker.GameOver
	view.IsOver = now.Status == checker.MatchOver && !now.MaySet
	view.MayOpen = now.Status == checker.Playing && game.Marks == nil
	view.Server, view.Scores = wording.Outcome(&match), wording.Scores(&match)
	if now.Status == checker.Playing {
		view.Server = wording.Server(&match, now)
	}
	if view.IsOver {
		view.Winner = wording.TeamName(&match, match.Winner)
	}
	for team := mark.A; team <= mark.B; team++ {
		view.Sides = append(view.Sides, sideOf(s, &match, team, view.MayOpen))
	}
	incidents := wording.Incidents(&match, s.History())
	for _, g := range match.Games {
		for _, incident := range incidents[g.Number] {
			view.Incidents = append(view.Incidents, fmt.Sprintf("Game %d, %s", g.Number, incident))
		}
	}
	for _, over := range match.Games[:len(match.Games)-1] {
		sheet, err := page.Game(draw.Game(&match, over, false), nil)
		if err != nil {
			return view, err
		}
		view.Earlier = append(view.Earlier, earlier{wording.GameTitle(&match, over), sheet})
	}
	if !draw.FitsGrid(&match) { // a vertical sheet would run off the screen
		const lastLines = 4
		game.Marks = game.Marks[max(0, len(game.Marks)-lastLines):]
	}
	table := draw.Game(&match, game, false)
	for _, row := range table.Rows {
		view.Players = append(view.Players, player{row.Row, match.Players.Name(row.Row)})
	}
	view.Sheet, err = page.Game(table, last.Marks)
	return view, err
}

// setsOpenTo returns the points that the receiver may choose to play for.
func setsOpenTo(s *checker.Scorer) (sets []int) {
	for points := 1; s.Last().Position.MaySet && points <= 3; points++ {
		if trial := *s; trial.Apply(&grammar.Event{Kind: grammar.Choose, Points: points}).Accepted {
			sets = append(sets, points)
		}
	}
	return sets
}

func sideOf(s *checker.Scorer, match *checker.Match, team mark.Team, mayOpen bool) side {
	now := s.Last().Position
	shown := side{Team: team, Name: wording.TeamName(match, team), Points: now.Score.Of(team), Games: now.Games.Of(team)}
	if shown.IsServing = now.Server.Team() == team; !mayOpen {
		return shown
	}
	first := firstServerOf(*s, team)
	shown.Open = "first server " + first.String()
	if match.Rules.Players() == 2 {
		shown.Order = match.Players.Name(first) + ", then " + match.Players.Name(first.Partner())
		shown.Swap = "first server " + first.Partner().String()
	}
	if !shown.IsServing { // naming a first server sets that side's order, and also has it open the game
		shown.Swap += ", first server " + now.Server.String()
	}
	return shown
}

// firstServerOf finds who would serve first for a team, by letting it win until it is in.
func firstServerOf(trial checker.Scorer, team mark.Team) mark.Row {
	now := trial.Last().Position
	for now.Server.Team() != team && now.Status == checker.Playing {
		now = trial.Rally(team).Position
	}
	if now.Server == mark.NoRow {
		return team.First()
	}
	return now.Server
}
