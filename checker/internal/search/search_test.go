package search

import (
	"slices"
	"testing"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var hardball = engine.Rules{Players: 2, Hands: 2, Points: 15, WinBy: 1}

// run returns the marks of A1 winning the first n rallies.
func run(n int) (items []Item) {
	for col := range n {
		items = append(items, Item{Mark: mark.Mark{Row: mark.A1, Value: [...]mark.Value{mark.R, mark.L}[col%2], Col: col}})
	}
	return items
}

func read(items []Item, budget int) Reading {
	s := NewSearcher(budget)
	return s.Read(Game{Rules: &hardball, Start: hardball.Start(mark.NoTeam), Items: items})
}

func TestOneSlipIsFoundWhereItIs(t *testing.T) {
	for slip, spoil := range map[Slip]func([]Item) []Item{
		Miswritten: func(items []Item) []Item { items[3].Mark.Col = 9; return items },
		Missing:    func(items []Item) []Item { return slices.Delete(items, 3, 4) },
		Repeated:   func(items []Item) []Item { return slices.Insert(items, 3, items[2]) },
		Swapped:    func(items []Item) []Item { items[3], items[4] = items[4], items[3]; return items },
	} {
		r := read(spoil(run(8)), NodesPerMatch)
		if len(r.Faults) != 1 || r.Faults[0].Slip != slip || r.Faults[0].Item != 3 || r.End.Score != (mark.Score{A: 8}) {
			t.Errorf("slip %d is read as %+v", slip, r)
		}
	}
}

func TestOnlyASlipNeedsTheBudget(t *testing.T) {
	items := run(8)
	if r := read(items, 0); r.GaveUp || r.Faults != nil {
		t.Errorf("a clean game: %+v", r)
	}
	items[3].Mark.Col = 9
	if r := read(items, 0); !r.GaveUp {
		t.Errorf("a faulty game: %+v", r)
	}
}

func TestEverySlipCostsSomething(t *testing.T) {
	for slip := NoSlash; slip < Slips; slip++ {
		if (slip.Traits().Cost == 0) != (slip == NoSlash || slip == OtherOrder) {
			t.Errorf("slip %d costs %d", slip, slip.Traits().Cost)
		}
	}
}
