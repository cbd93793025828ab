package wording

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Call is what the referee says after one step of a game.
type Call struct {
	Rally        int // 0 if the step was no rally
	Marks, Words string
}

// Calls returns the calls of each game, from "Love–all" on, by the game's number.
func Calls(players checker.Players, history []checker.Step) map[int][]Call {
	calls, rallies := map[int][]Call{}, map[int]int{}
	for _, step := range history {
		game := step.Position.Game
		call := Call{Marks: Marks(players, step.Marks, ", "), Words: step.Call}
		if step.Winner != mark.NoTeam {
			rallies[game]++
			call.Rally = rallies[game]
		} else if len(calls[game]) == 1 && slices.ContainsFunc(step.Log, setsUp) {
			calls[game] = nil // who opens, or from where, has been settled since
		}
		calls[game] = append(calls[game], call)
	}
	return calls
}

// setsUp reports whether a statement says who serves, or from where.
func setsUp(s grammar.Statement) bool {
	e, isEvent := s.(*grammar.Event)
	if isEvent {
		return e.Kind == grammar.FirstServer || e.Kind == grammar.SetSide || e.Kind == grammar.SwapServer
	}
	_, isAt := s.(*grammar.At)
	return isAt
}
