// Package phrase puts a match into a referee's words: the calls, and the faults
// that Check and the Scorer have in common. A fault comes without a place, which
// only the caller knows.
package phrase

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Speaker speaks of a match as it stands.
type Speaker struct {
	*match.Match
	IsVertical bool // its sheet has entries, and no columns of scores
	IsFromApp  bool // its record does not say which partner served
}

// Of returns the speaker for a match.
func Of(m *match.Match) Speaker { return Speaker{Match: m} }

// Name returns what to call a player, or a team, in a message.
func (s Speaker) Name(row mark.Row) string {
	if row.Player() == 0 {
		return s.Side(row.Team())
	}
	if s.IsFromApp && s.Engine.Players > 1 {
		return s.Side(row.Team()) + "'s server"
	}
	return s.Roster.Name(row)
}

// At returns where a serve is marked: "in column 3", or "at 3".
func (s Speaker) At(score int) string {
	if s.IsVertical || s.IsFromApp {
		return fmt.Sprintf("at %d", score)
	}
	return fmt.Sprintf("in column %d", score)
}

// Write returns a mark as a line of a log.
func (s Speaker) Write(m mark.Mark) *grammar.Write {
	w := &grammar.Write{Value: m.Value, Team: m.Row.Team(), Col: m.Col}
	if m.Value != mark.X {
		w.Who = s.Roster.Who(m.Row)
	}
	return w
}

// Mark returns "Beth's R/" or "Alvin/Anne's X".
func (s Speaker) Mark(m mark.Mark) string {
	if m.Value == mark.X {
		m.Row = m.Row.Team().Row()
	}
	text := m.Value.String()
	if s.IsVertical {
		text = strconv.Itoa(m.Col) + m.Value.Box().String()
	}
	if m.Row == mark.NoRow {
		return "this " + text
	}
	return s.Name(m.Row) + "'s " + text
}

// Situation gives the score and says who is due.
func (s Speaker) Situation(state *engine.State) string {
	if winner := s.Engine.Winner(state); winner != mark.NoTeam && s.Engine.Over(state) {
		return fmt.Sprintf("at %s: the game is won", s.Labelled(state.Score, winner))
	}
	at := "at " + s.Labelled(state.Score, state.In())
	switch {
	case state.Stopped:
		return at + ": the match is over"
	case s.Engine.Hands == 1:
	case state.Opening:
		at += ", opening hand"
	default:
		at += [...]string{", first hand", ", second hand"}[state.Hand]
	}
	from := "the " + words.Side(state.Box)
	if state.FreeBox {
		from = "either box"
	}
	return fmt.Sprintf("%s: %s is due from %s, %s", at, s.due(state), from, s.At(state.Score.Of(state.In())))
}

// due names whoever may serve next.
func (s Speaker) due(state *engine.State) string {
	var names []string
	for row := mark.A1; row <= mark.B2; row++ {
		if state.MayServe(row) {
			names = append(names, s.Name(row))
		}
	}
	if len(names) == 4 {
		return "any player"
	}
	return strings.Join(slices.Compact(names), " or ")
}
