package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var ruleSets = []checker.RuleSet{checker.Hardball, checker.Softball, checker.Singles}

const (
	wholeGame = 1000 // rallies
	farApart  = 8    // rallies
)

type meter struct {
	seed        uint64
	sheets      int
	byKind      bool
	statesScore bool      // each game has its score stated under it
	misses      io.Writer // where to print the sheets that go wrong; nil to keep quiet
}

// clubRules are those that vertical sheets are measured under.
var clubRules = []struct {
	name  string
	rules checker.Rules
}{
	{"singles", checker.Rules{Set: checker.Singles}},
	{"singles, hand-in-hand-out", checker.Rules{Set: checker.Singles, Scoring: checker.HandInHandOut}},
	{"singles, from -3 and 2", checker.Rules{Set: checker.Singles, Handicap: mark.Score{A: -3, B: 2}}},
	{"softball doubles", checker.Rules{Set: checker.Softball}},
	{"hardball doubles", checker.Rules{}},
}

func gridOrLog(isGrid bool) convert.Layout {
	if isGrid {
		return convert.Grid
	}
	return convert.Log
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // the sheets are made here, so this is a bug
	}
	return value
}

// An outcome is what check and fix made of a game.
type outcome struct {
	errors         checked.Findings
	restored, harm bool
}

// try checks and fixes a game. Every other one has a game after it, as most do
// in a match; it must then be finished, which rules some readings out.
func (m *meter) try(game *simulate.Game, followed bool, way int) (o outcome) {
	text, faithful := game.String(), game.Faithful()
	if m.statesScore {
		stated := statement(way, game.Score())
		text, faithful = text+stated, faithful+stated
	}
	if followed {
		text, faithful = text+"\ngame 2\n", faithful+"\ngame 2\n"
	}
	result := must(fix.Sheet("", []byte(text), checker.Options{}))
	o.errors = slices.DeleteFunc(slices.Clone(result.Before.Findings), func(f *checked.Finding) bool { return f.Severity != checker.Error })
	o.restored = result.Repairs > 0 && string(result.After.Data) == faithful
	if result.Repairs > 0 && !o.restored {
		_, _, differ := compare.FirstDifference(compare.Rallies(replay(faithful)), compare.Rallies(replay(string(result.After.Data))))
		o.harm = differ || result.After.Findings.Errors() > 0
	}
	return o
}

func replay(text string) *checker.Scorer {
	scorer, _, err := checker.Replay(must(grammar.Parse([]byte(text))), checker.Options{})
	return must(scorer, err)
}

func (m *meter) miss(what string, game *simulate.Game, o outcome) {
	if m.misses == nil {
		return
	}
	fmt.Fprintf(m.misses, "== %s\n%s", what, game)
	for _, slip := range game.Slips() {
		fmt.Fprintf(m.misses, "planted: %s, line %d, %v\n", slip.Kind.Name, slip.Line, slip.Cell)
	}
	for _, f := range o.errors {
		fmt.Fprintf(m.misses, "found: %s %v %s %q\n", f.Code, f.Cell, f.Message, f.Readings)
	}
}

// oneSlip plants each kind of slip at a random rally of whole games. Slips that
// happen to leave a legal sheet are not counted, since nothing could find them.
func (m *meter) oneSlip(rules checker.Rules, layouts ...convert.Layout) (rows []tally) {
	start := *must(simulate.NewScorer(rules))
	for _, layout := range layouts {
		for i, kind := range simulate.Kinds(rules, layout) {
			t := tally{name: fmt.Sprintf("%s %s: %s", rules.Set, layout, kind.Name)}
			rng := rand.New(rand.NewPCG(m.seed, uint64(i)+uint64(len(rows))<<8))
			for t.sheets < m.sheets {
				game, ok := simulate.Play(rng, start, wholeGame, layout, simulate.Plan{Kind: kind, Rally: rng.IntN(30)})
				followed := t.sheets%2 == 1
				if !ok || isLegalIn(layout, start, game.Marks(), followed) {
					continue
				}
				o := m.try(game, followed, t.sheets)
				one := len(o.errors) == 1
				placed := one && game.Slips()[0].Matches(&o.errors[0].Finding, o.errors[0].Start.Line)
				coded := one && slices.Contains(kind.Codes, o.errors[0].Code)
				caught := len(o.errors) > 0
				t.add(tally{
					sheets: 1, caught: count(caught), one: count(one), placed: count(placed), coded: count(coded),
					recordSlips: count(kind.IsPen()), restored: count(o.restored), harmed: count(o.harm),
				})
				if !placed || !coded || o.harm {
					m.miss(t.name, game, o)
				}
			}
			rows = append(rows, t)
		}
	}
	return rows
}

// twoSlips plants two slips of random kinds in hardball games, so many rallies
// apart. Neither is on the first or the last rally, where a slip can leave no trace.
func (m *meter) twoSlips(least, most int) (t pairTally) {
	start := *must(simulate.NewScorer(checker.Rules{}))
	rng := rand.New(rand.NewPCG(m.seed, uint64(least)))
	for t.sheets < 8*m.sheets {
		layout := gridOrLog(t.sheets%2 == 1)
		kinds := simulate.Kinds(checker.Rules{}, layout)
		first, second := kinds[rng.IntN(len(kinds))], kinds[rng.IntN(len(kinds))]
		// The kinds stay as drawn, so that those which seldom fit count as much.
		for range 2000 {
			at, gap := 1+rng.IntN(28), least+rng.IntN(min(most, 27)-least+1)
			if at+gap > 28 {
				continue
			}
			plans := []simulate.Plan{{Kind: first, Rally: at}, {Kind: second, Rally: at + gap}}
			game, ok := simulate.Play(rng, start, wholeGame, layout, plans...)
			if !ok || at+gap >= game.Rallies()-1 {
				continue
			}
			o := m.try(game, t.sheets%4 >= 2, t.sheets)
			t.sheets++
			t.findings[min(len(o.errors), 3)]++
			t.harmed += count(o.harm)
			if len(o.errors) != 2 && least >= farApart || o.harm {
				m.miss("two slips", game, o)
			}
			break
		}
	}
	return t
}

// noiseSheets returns grids of random marks, from sparse to full and from narrow to the widest.
func noiseSheets(seed uint64, sheets int) (list []string) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for i := range sheets {
		columns, filled := []int{16, 16, 30, 200}[i%4], 60+rng.IntN(41)
		var text strings.Builder
		for col := range columns {
			fmt.Fprintf(&text, "|%d", col)
		}
		for row := mark.A1; row <= mark.B2; row++ {
			text.WriteString("\n" + row.String())
			for range columns {
				text.WriteString("|" + mark.Value(count(rng.IntN(100) < filled)*(1+rng.IntN(6))).String())
			}
		}
		list = append(list, text.String())
	}
	return list
}

func (m *meter) noise() (t noiseTally) {
	for _, text := range noiseSheets(m.seed, max(m.sheets/5, 4)) {
		report := must(checker.Check(must(grammar.Parse([]byte(text))), checker.Options{}))
		t.sheets++
		t.garbled += count(report.Count(checker.Error) == 1 && report.Findings[0].Code == checker.Garbled)
	}
	return t
}
