package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file says what a verdict rests on, so that "ok" on a list of scores does not look like a match that was replayed.

// A Basis is the most that could be checked of all a match's games.
type Basis string

const (
	Rallies     Basis = "rallies"
	SomeRallies Basis = "rallies and scores"
	GameScores  Basis = "scores"
	GamesWon    Basis = "games won"
	Nothing     Basis = "nothing"
)

// BasisOf returns what a match was checked by.
func BasisOf(m *checker.Match) Basis {
	isResult := func(g checker.Game) bool { return g.IsResult }
	switch {
	case len(m.Games) == 0 && m.GamesWon != mark.Score{}:
		return GamesWon
	case len(m.Games) == 0:
		return Nothing
	case m.IsResult:
		return GameScores
	case slices.ContainsFunc(m.Games, isResult):
		return SomeRallies
	}
	return Rallies
}

// IsFinished reports whether a sheet has the whole of a match, from its first game to its end.
func IsFinished(m *checker.Match) bool {
	return m.Winner != mark.NoTeam && (len(m.Games) == 0 || m.Games[0].Number == 1)
}

// Checked returns what was checked, and under what that nobody stated: "scores only; taken as games to 11, win by 2".
// It is empty if there was nothing to check.
func Checked(m *checker.Match) string {
	var parts []string
	switch basis := BasisOf(m); {
	case basis == Nothing, slices.ContainsFunc(m.Games, func(g checker.Game) bool { return g.IsUnsure }):
		return ""
	case basis == Rallies:
		parts = []string{"rallies replayed"}
	case basis == SomeRallies:
		parts = []string{"rallies replayed, but only the score of game " + strings.Join(scoredGames(m), " and ")}
	default:
		parts = []string{string(basis) + " only"}
	}
	if len(m.Games) > 0 && m.Games[0].Number > 1 {
		parts = append(parts, fmt.Sprintf("starts at game %d", m.Games[0].Number))
	}
	if m.Winner == mark.NoTeam {
		parts = append(parts, "unfinished")
	}
	if assumed := Assumed(m); assumed != "" {
		parts = append(parts, "taken as "+assumed)
	}
	return strings.Join(parts, "; ")
}

// Summary returns a match's outcome, and then what was checked.
func Summary(m *checker.Match) string { return strings.TrimSuffix(Outcome(m)+"; "+Checked(m), "; ") }

func scoredGames(m *checker.Match) (numbers []string) {
	for _, g := range m.Games {
		if g.IsResult {
			numbers = append(numbers, strconv.Itoa(g.Number))
		}
	}
	return numbers
}

// Assumed returns the rules that a match was taken to have: "games to 15, best of 3". It is empty if they were all stated.
func Assumed(m *checker.Match) string {
	var parts []string
	if m.Assumed.Format {
		parts = append(parts, fmt.Sprintf("games to %d", m.Rules.Points))
	}
	if m.Assumed.Format && m.Rules.WinBy > 1 {
		parts = append(parts, fmt.Sprintf("win by %d", m.Rules.WinBy))
	}
	if m.Assumed.Format && m.Rules.Scoring != "" {
		parts = append(parts, string(m.Rules.Scoring))
	}
	switch {
	case m.Assumed.Length && m.Rules.PlayAll:
		parts = append(parts, fmt.Sprintf("all %d games played", m.Rules.BestOf))
	case m.Assumed.Length:
		parts = append(parts, fmt.Sprintf("best of %d", m.Rules.BestOf))
	}
	return strings.Join(parts, ", ")
}
