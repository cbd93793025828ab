package results

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A side is the names of a team's players, or else of its club. It is nil if the sheet gives none.
type side []string

func sideOf(m *checker.Match, team mark.Team) (names side) {
	for _, row := range [...]mark.Row{team.First(), team.First().Partner()} {
		if name := m.Players.Of(row); name != "" {
			names = append(names, name)
		}
	}
	if name := wording.TeamName(m, team); names == nil && name != team.String() {
		return side{name}
	}
	return names
}

func (s side) mayBe(other side) bool {
	isSame := func(a, b string) bool { return a == b || checker.SameName(a, b) }
	if slices.EqualFunc(s, other, isSame) {
		return true
	}
	arePairs := len(s) == 2 && len(other) == 2
	return arePairs && isSame(s[0], other[1]) && isSame(s[1], other[0])
}

// A pairing is one word of each name in a match, in order of the alphabet.
type pairing [4]string

// pairingsOf returns a match's surnames, and its first names if it has those too, since a sheet may give either.
func pairingsOf(sides [2]side) []pairing {
	var first, last pairing
	for i, name := range slices.Concat(sides[0], sides[1]) {
		if words := checker.NameWords(name); len(words) > 0 {
			first[i], last[i] = words[0], surname(words)
		}
	}
	slices.Sort(first[:])
	slices.Sort(last[:])
	return slices.Compact([]pairing{last, first})
}

// surname returns the last word of a name, or the first if the last is an initial, as in "Hale G".
func surname(words []string) string {
	if last := words[len(words)-1]; len(last) > 1 {
		return last
	}
	return words[0]
}
