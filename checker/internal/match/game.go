package match

import (
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Order says, by team, whether the listed serving order binds game 1 (S5).
type Order [mark.B + 1]bool

// Listed binds both teams.
var Listed = Order{mark.A: true, mark.B: true}

// Begin starts the next game, under a heading if it has one. A record may start
// at any game. After one wrong number, the next may follow on from either count.
func (m Match) Begin(heading *grammar.Game, order Order) (Match, *finding.Finding) {
	number, written := m.Game+1, m.written+1
	var fault *finding.Finding
	if heading != nil && !heading.Next {
		switch {
		case m.Game == 0 && (heading.Number < 1 || heading.Number > m.Rules.BestOf):
			fault = m.noSuchGame(heading.Number).At(heading.Span)
		case m.Game == 0:
			number = heading.Number
		case heading.Number != number && heading.Number != written:
			const format = "this is called game %d, but it follows game %d"
			fault = finding.New(finding.WrongScore, finding.RuleGame, format, heading.Number, m.Game).At(heading.Span)
		}
		written = heading.Number
	}
	m.start(number, order)
	m.written = written
	return m, fault
}

func (m *Match) noSuchGame(number int) *finding.Finding {
	return finding.New(finding.BadEvent, finding.RuleGame, "there is no game %d in a match that is the best of %d", number, m.Rules.BestOf)
}

func (m *Match) start(number int, order Order) {
	if m.Game == 0 {
		m.first = number
	} else {
		m.earlier, m.lastWinner = m.Games(), m.GameWinner()
	}
	m.Game, m.State = number, m.Engine.Start(m.lastWinner)
	for team := mark.A; team <= mark.B; team++ {
		if number == 1 && order[team] {
			m.State, _ = m.Engine.Step(m.State, engine.Event{Kind: engine.Order, Row: team.First()})
		}
	}
}

// PassOver counts a game that was played without a heading of its own, and whose winner is not known.
func (m Match) PassOver() Match {
	m.Game++
	m.written++
	return m
}

// MayBegin says why another game cannot start yet, if it cannot.
func (m *Match) MayBegin() *finding.Finding {
	switch {
	case m.Winner() != mark.NoTeam:
		return finding.New(finding.AfterGame, finding.RuleGame, "another game is played, but %s", m.Outcome())
	case m.HasAllGames():
		return finding.New(finding.AfterGame, finding.RuleGame, "another game is played, but the match has only %d", m.Rules.BestOf)
	case m.GameWinner() == mark.NoTeam:
		const format = `game %d is not over; play it out, or award it with "game to A" or "game to B"`
		return finding.New(finding.Unfinished, finding.RuleGame, format, m.Game)
	}
	return nil
}
