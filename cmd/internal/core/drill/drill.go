// Package drill sets exercises for referees in training. Each is made up by
// playing a game on a Scorer, and that same Scorer judges the answer.
package drill

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Kind is what an exercise asks for.
type Kind string

const (
	Write Kind = "write" // a rally's marks
	Next  Kind = "next"  // the next server, box and column
	Call  Kind = "call"
	Spot  Kind = "spot" // the planted fault, if there is one
	Mark  Kind = "mark" // a whole sheet, from a list of rallies
)

// Mixed are the kinds of a drill that is not told which.
var Mixed = []Kind{Write, Next, Call, Spot}

// Options describe a drill. The same options give the same exercises.
type Options struct {
	Kinds  []Kind // to mix
	Level  int    // 1 to 3
	Count  int
	Focus  checker.Code
	Layout convert.Layout // Log, or Paper for a grid or a vertical sheet
	Rules  checker.Rules
	From   *checker.Scorer // a real match to take positions from
	Seed   uint64

	FromPath  string // of that match's file
	FromMatch int    // in it, or 0
}

// NewSeed returns a random seed that is short enough to read out.
func NewSeed() uint64 { return 1 + rand.Uint64N(99_999) }

// An Exercise is a question with its key.
type Exercise struct {
	Kind   Kind         `json:"kind"`
	Sheet  string       `json:"sheet"`
	Prompt string       `json:"prompt"`
	Answer string       `json:"answer"`
	Code   checker.Code `json:"code"` // of the planted fault; empty if there is none
	Rule   checker.Rule `json:"rule"`

	InWords  string        `json:"-"` // the answer, as a person is told it
	Why      string        `json:"-"` // what the answer rests on
	Grid     bool          `json:"-"` // the sheet is a grid
	Match    checker.Match `json:"-"`
	Marks    []mark.Mark   `json:"-"` // on the sheet
	Solution []mark.Mark   `json:"-"` // the game's marks once the answer is in
	Stress   []mark.Mark   `json:"-"` // the cells that the answer is about

	topic topic
	fault *planted
	judge func(answer string) Verdict
}

// Table draws some of the exercise's marks, with room for those that the answer is about.
func (e *Exercise) Table(marks []mark.Mark) *draw.Table {
	table := draw.Game(&e.Match, checker.Game{Marks: marks}, false)
	for _, m := range e.Stress {
		table.Reach(m)
	}
	return table
}

// A topic is what an exercise practises, and what comes back when it is missed.
type topic struct {
	kind      Kind
	situation *situation
	slip      *simulate.Kind // nil for a sheet with no fault
}

// A Drill sets exercises.
type Drill struct {
	Options
	asked  []Kind // the kinds that were asked for; Kinds keeps those that can be set
	topics map[Kind][]topic
	real   []realScene // the rallies of Options.From
}

// New returns a drill, or an error if the options leave nothing to ask.
func New(o Options) (d *Drill, err error) {
	d = &Drill{Options: o, asked: o.Kinds, topics: map[Kind][]topic{}}
	var match *checker.Match
	if o.From != nil {
		match = new(o.From.Match())
		d.Rules = match.Rules
		if d.real, err = realScenes(o.From); err != nil {
			return nil, err
		}
	}
	if d.Rules, err = d.Rules.Resolve(); err != nil {
		return nil, err
	}
	if d.Rules.Points < 5 {
		return nil, errors.New("a drill needs games of at least 5 points")
	}
	if d.Layout == convert.Paper {
		d.Layout = convert.PaperFor(cmp.Or(match, &checker.Match{Rules: d.Rules}))
	}
	for _, kind := range o.Kinds {
		d.topics[kind] = d.topicsOf(kind)
	}
	d.Kinds = slices.DeleteFunc(slices.Clone(o.Kinds), func(kind Kind) bool { return d.topics[kind] == nil })
	if len(d.Kinds) == 0 {
		return nil, d.noTopics(o.Kinds)
	}
	return d, nil
}

// topicsOf returns what exercises of one kind can practise under the drill's options.
func (d *Drill) topicsOf(kind Kind) (list []topic) {
	switch kind {
	case Mark:
		return []topic{{kind: Mark}}
	case Spot:
		for _, slip := range simulate.Kinds(d.Rules, d.Layout) {
			if d.plants(slip) {
				list = append(list, topic{kind: Spot, slip: slip})
			}
		}
		return list
	}
	// A focus outranks the level, if the level has nothing on it.
	for _, anyLevel := range []bool{false, true} {
		for _, s := range situations {
			isAtLevel := anyLevel || slices.Contains(s.levels, d.Level)
			if !s.suits(kind, &d.Options) || !isAtLevel {
				continue
			}
			if d.From == nil || len(d.scenesFor(s)) > 0 {
				list = append(list, topic{kind: kind, situation: s})
			}
		}
		if list != nil {
			break
		}
	}
	return list
}

// slipsByLevel goes from what leaps out to what leaves every mark looking plausible.
var slipsByLevel = [][]*simulate.Kind{
	1: {simulate.WrongColumn, simulate.WrongSlash, simulate.XLeftOut, simulate.XAdded, simulate.LineRepeated, simulate.WrongBox,
		simulate.WrongPlayer, simulate.PartnerSkipped},
	2: {simulate.WrongColumn, simulate.WrongBox, simulate.WrongSlash, simulate.WrongPlayer, simulate.WrongTeam, simulate.ServeLeftOut,
		simulate.XLeftOut, simulate.XAdded, simulate.WrongTeamX, simulate.LinesSwapped, simulate.RowShifted, simulate.PartnerSkipped},
	3: {simulate.PartnerSkipped, simulate.BoxRepeated, simulate.OpenedTwice, simulate.OrderChanged, simulate.ColumnSkipped,
		simulate.XAdded, simulate.WrongBox, simulate.RowShifted},
}

// plants reports whether a spot exercise of this drill may have a kind of slip.
func (d *Drill) plants(slip *simulate.Kind) bool {
	switch {
	case d.From != nil && !slip.IsPen():
		return false
	case d.Focus == "":
		return slices.Contains(slipsByLevel[d.Level], slip)
	}
	return slip.Codes[0] == d.Focus
}

// noTopics returns the error for a drill with nothing to ask. It tries each focus, to list those that would work.
func (d *Drill) noTopics(kinds []Kind) error {
	if d.Focus == "" {
		return errors.New("that match has no position for such a drill")
	}
	focus := d.Focus
	var possible []string
	for _, d.Focus = range checker.Codes() {
		if slices.ContainsFunc(kinds, func(kind Kind) bool { return d.topicsOf(kind) != nil }) {
			possible = append(possible, string(d.Focus))
		}
	}
	if possible == nil {
		return fmt.Errorf("that match has no position to practise %s on, nor any other slip; leave --focus out", focus)
	}
	return fmt.Errorf("this %s drill has no exercises on %q; --focus can be %s", d.Rules.Set, focus, strings.Join(possible, ", "))
}

// Exercise returns the nth exercise. Each has random numbers of its own, so
// it does not depend on those before it.
func (d *Drill) Exercise(n int) (*Exercise, error) {
	// Kinds come round in a shuffled order, so that a short drill has them all.
	order := rand.New(rand.NewPCG(d.Seed, uint64(n/len(d.Kinds))<<1|1)).Perm(len(d.Kinds))
	topics := d.topics[d.Kinds[order[n%len(d.Kinds)]]]
	rng := d.random(n)
	t := topics[rng.IntN(len(topics))]
	if t.kind == Spot && rng.IntN(5) == 0 {
		t.slip = nil
	}
	return d.set(rng, append([]topic{t}, topics...))
}

// again returns the nth exercise, on a topic that was missed.
func (d *Drill) again(n int, t topic) (*Exercise, error) {
	return d.set(d.random(n), append([]topic{t}, d.topics[t.kind]...))
}

func (d *Drill) random(n int) *rand.Rand { return rand.New(rand.NewPCG(d.Seed, uint64(n)<<1)) }

// set makes an exercise on the first of some topics that yields one. A try
// fails when the game that is made up does not reach the situation.
func (d *Drill) set(rng *rand.Rand, topics []topic) (*Exercise, error) {
	const tries = 400
	for _, t := range topics {
		for range tries {
			var e *Exercise
			switch t.kind {
			case Spot:
				e = d.spot(rng, t.slip)
			case Mark:
				e = d.mark(rng)
			default:
				e = d.ask(rng, t)
			}
			if e != nil {
				e.Kind, e.topic = t.kind, t
				e.InWords = cmp.Or(e.InWords, e.Answer)
				return e, nil
			}
		}
	}
	return nil, errors.New("no exercise of that kind can be made from these options")
}

// rallies returns how many rallies a sheet has at this level.
func (d *Drill) rallies(rng *rand.Rand) int {
	span := [...][2]int{1: {3, 7}, 2: {8, 16}, 3: {14, 26}}[d.Level]
	return span[0] + rng.IntN(span[1]-span[0]+1)
}
