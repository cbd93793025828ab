// Package match holds the rules of a match, as package engine holds those of a
// game: its settings, its line-up and serving order, the numbers of its games,
// undo, and how it ends.
//
// Each change takes a statement and returns the match after it, with a finding
// if the statement breaks a rule. The Scorer then refuses the statement. Check
// reports it, and goes on with the match that came back.
package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Match is a match at one moment. It is a plain value: a copy is all that undo needs.
type Match struct {
	Given  Rules // as asked for, with defaults unfilled
	Rules  Rules
	Engine engine.Rules
	Roster roster.Roster

	Game  int          // its number; 0 before the first
	State engine.State // of that game

	first      int        // the number of the game that the record starts at
	written    int        // this game's number as the sheet gave it
	earlier    mark.Score // games won before this one
	lastWinner mark.Team
	conceded   mark.Team // the team that was given the match
	ending     Ending    // how, if one was
}

// New returns a match that has not begun, under rules that are known to be valid.
func New(rules Rules) Match {
	var m Match
	m.setRules(rules)
	return m
}

func (m *Match) setRules(given Rules) {
	m.Given = given
	m.Rules, _ = given.Resolve()
	m.Engine = m.Rules.Engine()
	m.Roster.Size = m.Engine.Players
}

// Afresh returns the match before its first game, with the same rules and players.
func (m *Match) Afresh() Match {
	return Match{Given: m.Given, Rules: m.Rules, Engine: m.Engine, Roster: m.Roster}
}

// Started reports whether a rally has been played.
func (m *Match) Started() bool {
	return m.Game > m.first || m.State.Last != engine.Unplayed || m.State.Score != m.State.Start()
}

// Over reports whether no more rallies may be played in this game.
func (m *Match) Over() bool { return m.Engine.Over(&m.State) }

// MayEnd reports whether the record of this game may stop here.
func (m *Match) MayEnd() bool { return m.Engine.MayEnd(&m.State) }

// GameWinner returns the team that has won this game, if either has.
func (m *Match) GameWinner() mark.Team { return m.Engine.Winner(&m.State) }

// Games returns the games won, counting this one.
func (m *Match) Games() mark.Score { return m.earlier.Add(m.GameWinner(), 1) }

// Earlier returns the games won before this one.
func (m *Match) Earlier() mark.Score { return m.earlier }

// Whole reports whether the winner of every earlier game is known.
func (m *Match) Whole() bool { return m.earlier.A+m.earlier.B == m.Game-1 }

// Decides reports whether winning this game would give a team the match. The
// last possible game does even if the record lacks the first ones, but not if
// it has one that nobody won.
func (m *Match) Decides(team mark.Team) bool {
	if m.Rules.PlayAll {
		return m.earlier.Of(team) == m.Rules.BestOf/2
	}
	allDecided := m.earlier.A+m.earlier.B == m.Game-m.first
	isLastOfPartial := m.Game == m.Rules.BestOf && m.first > 1 && allDecided
	return m.earlier.Of(team) >= m.Rules.BestOf/2 || isLastOfPartial
}

// PlayedOut returns the team that has won the match on court, if either has.
func (m *Match) PlayedOut() mark.Team {
	if m.HasAllGames() && m.Whole() {
		return m.Games().Leader()
	}
	if winner := m.GameWinner(); winner != mark.NoTeam && !m.Rules.PlayAll && m.Decides(winner) {
		return winner
	}
	return mark.NoTeam
}

// HasAllGames reports whether a match in which every game is played has had its last game,
// even if the sheet does not show who won the match.
func (m *Match) HasAllGames() bool {
	return m.Rules.PlayAll && m.Game >= m.Rules.BestOf && m.GameWinner() != mark.NoTeam
}

// Winner returns the team that has won the match or been given it, if either has.
func (m *Match) Winner() mark.Team {
	if winner := m.PlayedOut(); winner != mark.NoTeam {
		return winner
	}
	return m.conceded
}

// Side returns what a message calls a team: "Alvin/Anne", or failing that its club or its letter.
func (m *Match) Side(team mark.Team) string {
	if team == mark.NoTeam {
		return team.String()
	}
	var names []string
	for _, row := range m.Roster.RowsOf(team) {
		names = append(names, m.Roster.Of(row))
	}
	if slices.Contains(names, "") {
		return cmp.Or(m.Roster.Club(team), team.String())
	}
	return strings.Join(names, "/")
}

// Labelled returns a score between its sides: "Beth/Bob 3-1 Alvin/Anne".
func (m *Match) Labelled(score mark.Score, first mark.Team) string {
	return fmt.Sprintf("%s %s %s", m.Side(first), words.From(score, first).Dashed(), m.Side(first.Other()))
}

// Outcome says how the game or the match has ended.
func (m *Match) Outcome() string {
	switch {
	case m.PlayedOut() != mark.NoTeam && m.Whole():
		return fmt.Sprintf("%s won the match, %s in games", m.Side(m.Winner()), words.From(m.Games(), m.Winner()).Dashed())
	case m.Winner() != mark.NoTeam:
		return fmt.Sprintf("the match has gone to %s", m.Side(m.Winner()))
	case m.GameWinner() != mark.NoTeam:
		return fmt.Sprintf("%s won the game, %s", m.Side(m.GameWinner()), words.From(m.State.Score, m.GameWinner()).Dashed())
	}
	return "the match has ended"
}
