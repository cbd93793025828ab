package results

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Event is the rows that have the same event's name.
type Event struct {
	Name string // empty if they give none
	Rows []*Row
}

// An entrant is a side as its event knows it, with each player's fullest name.
type entrant struct {
	players side
	key     string // the same whichever player is named first; empty if the sheet names nobody
}

func (e entrant) String() string { return strings.Join(e.players, " and ") }

func (r *Row) entrant(team mark.Team) entrant { return r.entrants[team-mark.A] }

// SideKey is the same for one side in all its matches, and is empty if the side has no name.
func (r *Row) SideKey(team mark.Team) string { return r.entrant(team).key }

// groupByEvent sorts the rows into events, in the order of their names.
func (t *Table) groupByEvent() {
	known, byKey, byName := peopleOf(t.Rows), map[string]*Event{}, map[string]*Event{}
	for _, row := range t.Rows {
		name := row.Details.Event
		if byName[name] == nil {
			key := strings.Join(eventWords(name), " ")
			if byKey[key] == nil {
				byKey[key] = &Event{Name: name}
				t.Events = append(t.Events, byKey[key])
			}
			byName[name] = byKey[key]
		}
		byName[name].Rows = append(byName[name].Rows, row)
		for i, names := range row.sides {
			e := &row.entrants[i]
			for _, name := range names {
				e.players = append(e.players, known.nameOf(name))
			}
			e.key = grammar.Fold(strings.Join(slices.Sorted(slices.Values(e.players)), "\n"))
		}
	}
	slices.SortStableFunc(t.Events, func(a, b *Event) int { return inNaturalOrder(a.Name, b.Name) })
}

var leagueName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(league|ladder|night|evening|social|mix-?in|americano|boxes|scramble)\b`)
})

// isLeague reports whether an event is of a kind in which partners may change, and the beaten play on.
func (e *Event) isLeague() bool { return leagueName().MatchString(e.Name) }

// A Part is some rows of an event under one name: a pool, a draw, or a round.
type Part struct {
	Name string
	Rows []*Row
}

// partsOf groups rows by a name that their stage gives. The parts are in the order of their first rows.
func partsOf(rows []*Row, nameOf func(*Row) (key, name string)) (parts []*Part) {
	byKey := map[string]*Part{}
	for _, row := range rows {
		key, name := nameOf(row)
		if byKey[key] == nil {
			byKey[key] = &Part{Name: name}
			parts = append(parts, byKey[key])
		}
		byKey[key].Rows = append(byKey[key].Rows, row)
	}
	return parts
}

// Pools returns an event's pools by name. The matches that are in none come last, as a part with no name.
func (e *Event) Pools() []*Part {
	pools := partsOf(e.Rows, func(r *Row) (_, _ string) { return strings.ToLower(r.occasion.stage.pool), r.occasion.stage.pool })
	slices.SortStableFunc(pools, func(a, b *Part) int {
		return cmp.Or(min(len(b.Name), 1)-min(len(a.Name), 1), inNaturalOrder(a.Name, b.Name))
	})
	return pools
}

// Draws returns the matches that are in no pool: those of the main draw, which has no name, and then those of any plate or play-off.
func (e *Event) Draws() []*Part {
	rows := slices.DeleteFunc(slices.Clone(e.Rows), func(r *Row) bool { return r.occasion.stage.pool != "" })
	draws := partsOf(rows, func(r *Row) (_, _ string) { return strings.ToLower(r.occasion.stage.draw), r.occasion.stage.draw })
	slices.SortStableFunc(draws, func(a, b *Part) int { return min(len(a.Name), 1) - min(len(b.Name), 1) })
	return draws
}

// Rounds splits a draw into the rounds of its knockout, from first to last, and its other matches.
func (p *Part) Rounds() (knockout []*Part, others []*Row) {
	var named, numbered []*Row
	for _, row := range p.Rows {
		switch s := row.occasion.stage; {
		case s.sides > 0:
			named = append(named, row)
		case s.number > 0:
			numbered = append(numbered, row)
		default:
			others = append(others, row)
		}
	}
	if named != nil && knocksOut(numbered, named) {
		named = append(named, numbered...)
	} else {
		others = append(numbered, others...)
	}
	slices.SortStableFunc(named, func(a, b *Row) int { return a.occasion.stage.order() - b.occasion.stage.order() })
	return partsOf(named, func(r *Row) (_, _ string) { return strconv.Itoa(r.occasion.stage.order()), r.Details.Round }), others
}

// order grows from round to round. Those that are only numbered come before those that have names.
func (s stage) order() int {
	const mostSides = 1000
	if s.sides > 0 {
		return mostSides - s.sides
	}
	return s.number
}

// knocksOut tells the early rounds of a knockout from those of a round robin: nearly all who lose in them play no more.
func knocksOut(numbered, named []*Row) bool {
	lostIn, playsOn := map[string]int{}, map[string]bool{}
	for _, row := range numbered {
		if row.IsResult() {
			loser := row.entrant(row.Winner.Other()).key
			lostIn[loser] = min(row.occasion.stage.number, cmp.Or(lostIn[loser], row.occasion.stage.number))
		}
	}
	for _, row := range slices.Concat(numbered, named) {
		for _, e := range row.entrants {
			if round := lostIn[e.key]; round > 0 && row.occasion.stage.order() > round {
				playsOn[e.key] = true
			}
		}
	}
	if len(lostIn) == 0 { // nothing has been played, so go by the rounds' sizes
		return !slices.ContainsFunc(numbered, func(r *Row) bool { return r.occasion.stage.number > 1 })
	}
	return 2*len(playsOn) <= len(lostIn) && len(playsOn) <= max(1, len(lostIn)/4)
}
