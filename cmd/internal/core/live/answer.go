package live

import (
	"errors"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/app"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var errUnderWay = errors.New("this game is under way; finish it, undo its rallies, or RESET")

// Answer takes an event in JSON. If it shows anything that is wrong, none of it happens.
func (m *Match) Answer(line string) checker.Step {
	e := app.ParseEvent(line)
	switch {
	case e.IsReset:
		m.announced = mark.Mark{}
		return m.Reset()
	case e.Line != "" && e.Step == nil:
		return m.Propose(e.Line)
	case e.StartsGame && m.isUnderWay():
		return m.Refuse(checker.BadEvent, errUnderWay)
	}
	statements := m.statementsOf(&e)
	step := m.do(func(s *checker.Scorer) checker.Step { return s.Apply(statements...) })
	step.Text = line
	if step.Accepted && e.Step != nil {
		m.announced = e.Step.Announced()
	} else if step.Accepted && len(step.Log) > 0 {
		m.announced = mark.Mark{}
	}
	return step
}

func (m *Match) isUnderWay() bool {
	games, now := m.Scorer.Match().Games, m.Scorer.Last().Position
	last := games[len(games)-1]
	return now.Status == checker.Playing && (now.Score != last.Start || last.Marks != nil)
}

// statementsOf settles what an event means at this point of the match.
func (m *Match) statementsOf(e *app.Event) []grammar.Statement {
	statements, now := e.Statements, m.Scorer.Last().Position
	if e.Line != "" {
		p := m.Scorer.Match().Players
		statements = e.Logged(p.A1, p.A2, p.B1, p.B2)
	}
	for _, statement := range statements {
		switch s := statement.(type) {
		case *grammar.Setting:
			s.Span = grammar.Span{} // so that it may change the rules for the games to come
		case *grammar.Rally:
			if s.Prefers == (mark.Mark{}) {
				s.Prefers = m.announced
			}
		}
	}
	impliesNextGame := e.Game > now.Game && e.Line == "" && !slices.ContainsFunc(statements, checked.Is[*grammar.Game])
	if (e.StartsGame || impliesNextGame) && now.Status != checker.Playing {
		statements = slices.Insert(statements, 0, grammar.Statement(&grammar.Game{Next: true}))
	}
	if e.Step != nil {
		statements = append(statements, e.Step)
	}
	return statements
}
