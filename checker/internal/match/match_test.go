package match

import (
	"fmt"
	"testing"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// after returns a match once some games have been won, or with "-" left unfinished.
func after(bestOf, from int, winners string) Match {
	m := New(Rules{BestOf: bestOf})
	for i, letter := range winners {
		m, _ = m.Begin(&grammar.Game{Number: from + i}, Listed)
		if letter != '-' {
			m.State.Score = m.State.Score.Add(mark.A+mark.Team(letter-'A'), m.Rules.Points)
		}
	}
	return m
}

func TestWhoHasWon(t *testing.T) {
	for _, test := range []struct {
		bestOf, from int
		games        string
		winner       mark.Team
	}{
		{5, 1, "AA", mark.NoTeam}, {5, 1, "ABAA", mark.A}, {3, 1, "BB", mark.B},
		{3, 3, "B", mark.B}, {3, 1, "A-B", mark.NoTeam}, {5, 3, "A-B", mark.NoTeam},
	} {
		if m := after(test.bestOf, test.from, test.games); m.Winner() != test.winner {
			t.Errorf("%+v: the winner is %q", test, m.Winner())
		}
	}
}

func TestOneWrongGameNumberIsOneFault(t *testing.T) {
	for _, numbers := range [][]int{{1, 3, 3, 4}, {1, 3, 4, 5}} {
		m, faults := New(Rules{}), 0
		for _, n := range numbers {
			next, fault := m.Begin(&grammar.Game{Number: n}, Listed)
			if m = next; fault != nil {
				faults++
			}
		}
		if faults != 1 || m.Game != 4 {
			t.Errorf("%v: %d faults, ending in game %d", numbers, faults, m.Game)
		}
	}
}

func TestTheRulesAreFixedOncePlayBegins(t *testing.T) {
	m := New(Rules{})
	for setting, isRefused := range map[grammar.Setting]bool{
		{Key: grammar.Points, Number: 11}: true, {Key: grammar.Points, Number: 15}: false, {Key: grammar.Calls, Word: "book"}: false,
	} {
		if _, fault := m.Set(&setting, true); (fault != nil) != isRefused {
			t.Errorf("%s: %+v", &setting, fault)
		}
	}
}

func TestUndoTakesBackAWholeStep(t *testing.T) {
	sheet, _ := grammar.ParseLine("rally B, b1 r/ 1, a x 1, undo, undo, redo, let")
	kept, undone, _ := Standing(sheet.Statements)
	if got := fmt.Sprint(kept); got != "[rally B let]" || undone != nil {
		t.Errorf("got %s, with %v to redo", got, undone)
	}
}

func TestHowAMatchEnds(t *testing.T) {
	toA := grammar.Event{Kind: grammar.MatchTo, Who: grammar.Who{Row: mark.TeamA}}
	forConduct := toA
	forConduct.IsConduct = true
	allThree := after(0, 1, "ABA")
	allThree.Rules.PlayAll = true
	for _, test := range []struct {
		name  string
		match Match
		event grammar.Event
		want  Ending
	}{
		{"before play", after(0, 1, "-"), toA, Walkover},
		{"for conduct before play", after(0, 1, "-"), forConduct, Awarded},
		{"after two games, of no stated number", after(0, 1, "AA"), toA, Played},
		{"after two games of five", after(5, 1, "AA"), toA, Awarded},
		{"after all of three games", allThree, toA, Played},
	} {
		if m, _ := test.match.End(&test.event); m.Ending() != test.want || m.Winner() != mark.A {
			t.Errorf("%s: %q won, and the ending is %q", test.name, m.Winner(), m.Ending())
		}
	}
}

func TestAProgramCannotChangeWhatWasPlayed(t *testing.T) {
	m := after(5, 1, "AAB")
	for setting, isRefused := range map[grammar.Setting]bool{
		{Key: grammar.Points, Number: 21}:                   true,
		{Key: grammar.BestOf, Number: 3}:                    true,
		{Key: grammar.Scoring, Word: string(HandInHandOut)}: true,
		HandicapOf(mark.Score{A: 2}):                        true,
		{Key: grammar.BestOf, Number: 7}:                    false,
	} {
		if _, fault := m.Revise(&setting); (fault != nil) != isRefused {
			t.Errorf("%s: %+v", &setting, fault)
		}
	}
}
