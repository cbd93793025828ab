package web

import (
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file is the Score screen. The match is a log that comes with each request and goes back with its reply.

// A log is a journal that the page will store.
type log struct{ data []byte }

func (l *log) Data() []byte { return l.data }

func (l *log) Extended(lines []string) ([]byte, error) {
	return fmt.Appendln(slices.Clip(l.data), strings.Join(lines, "\n")), nil
}

func (l *log) Commit(extended []byte) error {
	l.data = extended
	return nil
}

const logName = "match.txt"

// matchIn takes up the match of a request.
func matchIn(r *Request) (*live.Match, error) {
	data := []byte(r.get("match"))
	sheet, err := checked.Read(logName, data, checker.Options{})
	if err != nil {
		return nil, err
	}
	replay := sheet.Replay(&sheet.Matches[0])
	if f := sheet.Findings.FirstError(); f != nil && !live.AwaitsPlay(replay) {
		return nil, fmt.Errorf("line %d: %s", f.Start.Line, f.Message)
	}
	return &live.Match{Scorer: replay.Scorer, Journal: &log{data}}, nil
}

func resume(r *Request, reply *Reply) error {
	if r.get("match") == "" {
		return fill(reply, "court", "new-match", courtSetup)
	}
	match, err := matchIn(r)
	if err != nil {
		return fill(reply, "court", "spoilt", err.Error())
	}
	return drawCourt(match, reply)
}

func begin(r *Request, reply *Reply) error {
	scorer, err := scorerOf(r)
	if err != nil {
		return err
	}
	match := &live.Match{Scorer: scorer, Journal: new(log)}
	if err := match.Begin(); err != nil {
		return err
	}
	if r.get("opener") == mark.B.String() {
		match.Propose("first server B1")
	}
	reply.Focus = "rally-A"
	return keep(match, reply)
}

// play takes a line of a log, which may come in parts.
func play(r *Request, reply *Reply) error {
	match, err := matchIn(r)
	if err != nil {
		return resume(r, reply)
	}
	var step checker.Step
	if line := strings.Join(r.Fields["line"], " "); line == "box" {
		step = match.ChangeBox()
	} else {
		step = match.Propose(line)
	}
	if !step.Accepted {
		return errors.New(step.Findings[0].Message)
	}
	return keep(match, reply)
}

func keep(match *live.Match, reply *Reply) error {
	reply.Match = new(string(match.Journal.Data()))
	return drawCourt(match, reply)
}

func saveMatch(r *Request, reply *Reply) error {
	reply.Download = &File{Name: logName, Data: []byte(r.get("match"))}
	return nil
}

func discard(_ *Request, reply *Reply) error {
	reply.Match = new("")
	return resume(new(Request), reply)
}

type courtView struct {
	checker.Position
	Call, Server, Summary              string
	Sides                              []side
	Players                            []player
	Sets                               []int
	Sheet                              template.HTML
	Incidents                          []string
	Earlier                            []earlier
	IsPlaying, IsBetweenGames, MayOpen bool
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
}

type player struct {
	mark.Row
	Name string
}

func drawCourt(m *live.Match, reply *Reply) (err error) {
	match, last := m.Scorer.Match(), m.Scorer.Last()
	now, game := last.Position, match.Games[len(match.Games)-1]
	view := courtView{Position: now, Call: last.Call, Summary: wording.Rules(match.Rules)}
	view.IsPlaying, view.IsBetweenGames = now.Status == checker.Playing || now.MaySet, now.Status == checker.GameOver
	view.MayOpen = now.Status == checker.Playing && game.Marks == nil
	view.Server = wording.Outcome(&match)
	if now.Status == checker.Playing {
		view.Server = wording.Server(&match, now)
	}
	for team := mark.A; team <= mark.B; team++ {
		name := wording.TeamName(&match, team)
		view.Sides = append(view.Sides, side{team, name, now.Score.Of(team), now.Games.Of(team), now.Server.Team() == team})
	}
	if !draw.FitsGrid(&match) { // a vertical sheet would run off the screen
		const lastLines = 4
		game.Marks = game.Marks[max(0, len(game.Marks)-lastLines):]
	}
	table := draw.Game(&match, game, false)
	for _, row := range table.Rows {
		view.Players = append(view.Players, player{row.Row, match.Players.Name(row.Row)})
	}
	for points := 1; now.MaySet && points <= 3; points++ {
		if trial := *m.Scorer; trial.Apply(&grammar.Event{Kind: grammar.Choose, Points: points}).Accepted {
			view.Sets = append(view.Sets, points)
		}
	}
	view.Incidents = wording.Incidents(m.Scorer.History())[now.Game]
	for _, over := range match.Games[:len(match.Games)-1] {
		sheet, err := page.Game(draw.Game(&match, over, false), nil)
		if err != nil {
			return err
		}
		view.Earlier = append(view.Earlier, earlier{wording.GameTitle(&match, over), sheet})
	}
	view.Sheet, err = page.Game(table, last.Marks)
	return errors.Join(err, fill(reply, "court", "court", view))
}
