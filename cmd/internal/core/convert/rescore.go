package convert

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An entry is one step of a match, in the plainest statements that make it.
type entry struct {
	checker.Step
	claims []grammar.Statement // what the source stated just after it
}

// A rescorer plays a match again on a fresh Scorer. Whatever form it came in,
// that gives every mark in full, and shows which free choices need stating.
type rescorer struct {
	live     *checker.Scorer
	source   []checker.Step
	match    checker.Match
	byWinner bool // rallies will be given by their winners alone
	entries  []entry
	err      error
}

// Rescore returns a Scorer that has played the same match live, so that its
// steps can be undone and their logs stand alone.
func Rescore(source *checker.Scorer) (*checker.Scorer, error) {
	r := rescore(source, false)
	return r.live, r.err
}

func rescore(source *checker.Scorer, byWinner bool) *rescorer {
	r := &rescorer{source: source.History(), match: source.Match(), byWinner: byWinner}
	r.match.Players = unturned(r.match.Players)
	r.live, r.err = checker.NewScorer(r.match.Rules)
	if r.err != nil {
		return r
	}
	r.live.Apply(Rosters(&r.match)...)
	history, isOpening := r.source, false
	for i, step := range history {
		switch opens := i == 0 || step.Position.Game != history[i-1].Position.Game; {
		case opens:
			r.apply(&grammar.Game{Number: step.Position.Game})
			if start := r.startOf(step.Position.Game); start != r.match.Rules.Handicap {
				r.apply(handicapLine(start))
			}
			r.order(history[i:])
			isOpening = true
		case step.Winner != mark.NoTeam:
			r.rally(step, isOpening)
			isOpening = false
		case len(step.Log) > 0:
			r.apply(r.byLetter(step))
		}
		for _, s := range step.Log {
			if isClaim(s) && len(r.entries) > 0 {
				last := &r.entries[len(r.entries)-1]
				last.claims = append(last.claims, s)
			}
		}
	}
	return r
}

func (r *rescorer) startOf(number int) mark.Score {
	return r.match.Games[slices.IndexFunc(r.match.Games, func(g checker.Game) bool { return g.Number == number })].Start
}

// byLetter names the team that is given a game or the match by its letter, since the source may know it by its club.
func (r *rescorer) byLetter(step checker.Step) grammar.Statement {
	winner := r.match.Winner
	event, _ := step.Log[0].(*grammar.Event)
	switch kind, score := kindOf(step.Log[0]), step.Position.Score; {
	case kind == grammar.Retires:
		return &grammar.Event{Kind: kind, Who: grammar.Who{Row: winner.Other().Row()}}
	case kind == grammar.MatchTo:
	case kind == grammar.GameTo && score.A > score.B:
		winner = mark.A
	case kind == grammar.GameTo:
		winner = mark.B
	default:
		return step.Log[0]
	}
	return &grammar.Event{Kind: event.Kind, Who: grammar.Who{Row: winner.Row()}, Conduct: event.Conduct}
}

func isClaim(s grammar.Statement) bool {
	switch s := s.(type) {
	case *grammar.Score:
		return s.Only == mark.NoTeam
	case *grammar.NextServer, *grammar.Note:
		return true
	case *grammar.Event:
		return s.Kind == grammar.NoX
	}
	return false
}

func (r *rescorer) apply(s grammar.Statement) {
	step := r.live.Apply(s)
	if _, opens := s.(*grammar.Game); opens {
		step.Log = []grammar.Statement{s} // game 1 changes nothing, but is written
	}
	switch {
	case r.err != nil:
	case !step.Accepted:
		r.err = fmt.Errorf("game %d: %s", step.Position.Game, step.Findings[0].Message)
	case len(step.Log) > 0:
		r.entries = append(r.entries, entry{Step: step})
	}
}

// order lists a team again at the top of a game if its second player serves first.
func (r *rescorer) order(steps []checker.Step) {
	var seen [mark.B + 1]bool
	for _, step := range steps {
		if _, isAt := first(step.Log).(*grammar.At); isAt || step.Position.Game != steps[0].Position.Game {
			return
		}
		if e, ok := first(step.Log).(*grammar.Event); ok && e.Kind == grammar.SwapServer {
			seen[step.Position.Server.Team()] = true
		}
		if step.Winner == mark.NoTeam || len(step.Marks) == 0 {
			continue
		}
		row := step.Marks[0].Row
		lead, partner := r.match.Players.Of(row), r.match.Players.Of(row.Partner())
		areNamed := lead != "" && partner != ""
		if !seen[row.Team()] && row.Player() == 2 && areNamed {
			r.apply(&grammar.Roster{Row: row.Team().Row(), Names: []grammar.Who{{Name: lead}, {Name: partner}}})
		}
		seen[row.Team()] = true
	}
}

func first(log []grammar.Statement) grammar.Statement {
	if len(log) == 0 {
		return nil
	}
	return log[0]
}

// rally plays a rally from the box and by the server that the source has.
func (r *rescorer) rally(step checker.Step, opening bool) {
	if len(step.Marks) == 0 {
		r.err = fmt.Errorf("game %d: a rally has no mark", step.Position.Game)
		return
	}
	serve := step.Marks[0]
	source, _ := step.Log[0].(*grammar.Rally)
	awarded := source != nil && source.Awarded
	write := &grammar.Write{Who: grammar.Who{Row: serve.Row}, Value: serve.Value, Team: serve.Row.Team(), Col: serve.Col}
	if !awarded && !r.byWinner {
		if step := r.live.Apply(write); step.Accepted {
			r.entries = append(r.entries, entry{Step: step})
			return
		}
	}
	if isOthers := r.due().Row != serve.Row; isOthers && opening {
		r.apply(&grammar.Event{Kind: grammar.FirstServer, Who: write.Who, Box: serve.Value.Box()})
	} else if isOthers {
		r.apply(&grammar.Event{Kind: grammar.SwapServer})
	}
	if r.due().Value.Box() != serve.Value.Box() {
		r.apply(&grammar.Event{Kind: grammar.SetSide, Box: serve.Value.Box()})
	}
	rally := &grammar.Rally{Winner: grammar.Who{Row: step.Winner.Row()}, Awarded: awarded}
	if awarded {
		rally.Conduct = source.Conduct
	}
	r.apply(rally)
}

// due returns the next serve. It plays a rally on a copy of the Scorer, because a position
// has no server in a game that may have been won or may have been set.
func (r *rescorer) due() mark.Mark {
	trial := *r.live
	if marks := trial.Rally(mark.A).Marks; len(marks) > 0 {
		return marks[0]
	}
	return mark.Mark{}
}
