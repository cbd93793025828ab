package main

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/fix"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A largeSlip spoils more than one mark of a game. It has a way to do that to
// a typed grid, to a list of marks, or to both; either may fail, and is then tried on another game.
type largeSlip struct {
	name    string
	says    string // words that its finding should have
	isWhole bool   // the sheet still holds the whole game

	grid  func(rng *rand.Rand, t *draw.Table) bool
	marks func(rng *rand.Rand, marks []mark.Mark) ([]mark.Mark, bool)
	inLog bool // marks is for logs only

	dropsLastX bool // the faithful sheet has no X in the winning column, since none is needed and no repair adds one
}

// A spoilt is a sheet that has a slip in it.
type spoilt struct {
	text, faithful string
	stated         string // the line that gives its scores, to go under either
	scores         []mark.Score
	needsStated    bool // without that line it would pass for a legal sheet
}

// statement returns one of the ways to state the score of game 1.
func statement(way int, score mark.Score) string {
	ways := []string{"score %d-%d\n", "result %d-%d\n", "\nGame 1: A %d B %d\n"}
	return fmt.Sprintf(ways[way%len(ways)], score.A, score.B)
}

// spoil makes up a whole hardball game, and plants a slip in it. It fails if that leaves a legal game.
func (k *largeSlip) spoil(rng *rand.Rand, isGrid bool) (s spoilt, ok bool) {
	start := *must(simulate.NewScorer(checker.Rules{}))
	game, _ := simulate.Play(rng, start, wholeGame, gridOrLog(isGrid))
	match, truth := new(start.Match()), game.Marks()
	score := scoreOf(truth)
	if last := len(truth) - 1; truth[last].Value == mark.X && k.dropsLastX {
		truth = truth[:last]
	}
	written, ok := truth, true
	if k.marks != nil {
		written, ok = k.marks(rng, slices.Clone(truth))
	}
	if !ok || slices.ContainsFunc(written, func(m mark.Mark) bool { return m.Col < 0 }) {
		return s, false
	}
	s.text, s.faithful = wording.Marks(match.Players, written, "\n")+"\n", wording.Marks(match.Players, truth, "\n")+"\n"
	if isGrid {
		const roomToShift = 18
		typed, faithful := draw.New(match, written), draw.New(match, truth)
		typed.Widen(roomToShift)
		faithful.Widen(roomToShift)
		ok = k.grid == nil || k.grid(rng, typed)
		written, s.text, s.faithful = marksIn(typed), typed.String(), faithful.String()
		ok = ok && written != nil
	}
	const header = "A: Alvin, Anne\nB: Beth, Bob\n\ngame 1\n"
	s = spoilt{
		text:        header + s.text,
		faithful:    header + s.faithful,
		stated:      statement(rng.IntN(3), score),
		scores:      []mark.Score{score},
		needsStated: ok && isLegalIn(gridOrLog(isGrid), start, written, false),
	}
	return s, ok && !isLegalIn(gridOrLog(isGrid), start, written, true)
}

func scoreOf(marks []mark.Mark) (score mark.Score) {
	for _, m := range marks {
		score = score.Add(m.Winner(), 1)
	}
	return score
}

// marksIn returns nothing if a cell has more than one mark.
func marksIn(t *draw.Table) (marks []mark.Mark) {
	for _, row := range t.Rows {
		for col, cell := range row.Cells {
			m := mark.Mark{Row: row.Row, Col: col}
			for m.Value < mark.Slash && m.Value.String() != cell.Text {
				m.Value++
			}
			if m.Value == mark.X {
				m.Row = row.Team().Row()
			}
			switch {
			case m.Value.String() != cell.Text:
				return nil
			case m.Value != mark.Blank && !slices.Contains(marks, m):
				marks = append(marks, m)
			}
		}
	}
	return marks
}

// withOtherRules makes up a whole match, and leaves its rules off the sheet.
func withOtherRules(rng *rand.Rand, rules checker.Rules, isGrid bool) (s spoilt, ok bool) {
	scorer := must(simulate.NewScorer(rules))
	simulate.Match(rng, scorer)
	s.text = must(convert.Text(scorer, gridOrLog(isGrid)))
	for _, line := range convert.Settings(scorer.Match().Rules, func(grammar.Key) bool { return false }) {
		s.text = strings.Replace(s.text, line.String()+"\n", "", 1)
	}
	result := new(grammar.Result)
	s.needsStated = isGrid // in a grid, the serve at 15 of a game won 16-14 passes for the next box
	for _, game := range scorer.Match().Games {
		s.scores = append(s.scores, game.Score)
		result.Games = append(result.Games, grammar.Score{Points: game.Score})
		ok = ok || max(game.Score.A, game.Score.B) != 15
		s.needsStated = s.needsStated && slices.Contains([]int{15, 16}, max(game.Score.A, game.Score.B))
	}
	s.stated = result.String() + "\n"
	return s, ok
}

var otherRules = []struct {
	checker.Rules
	line string
}{
	{checker.Rules{Set: checker.Softball}, "rules: softball"}, {checker.Rules{Set: checker.Singles}, "rules: singles"},
	{checker.Rules{Points: 11}, "points: 11"}, {checker.Rules{Points: 21}, "points: 21"}, {checker.Rules{WinBy: 2}, "win by: 2"},
}

// A sampler makes sheets with one kind of large slip.
type sampler struct {
	largeSlip
	next func(rng *rand.Rand, n int) (spoilt, bool)
}

func samplersOf(slips []largeSlip) (list []sampler) {
	for _, k := range slips {
		list = append(list, sampler{k, func(rng *rand.Rand, n int) (spoilt, bool) {
			return k.spoil(rng, k.grid != nil || !k.inLog && n%2 == 1)
		}})
	}
	return list
}

func knownSamplers() []sampler {
	list := samplersOf(largeSlips)
	for _, rules := range otherRules {
		kind := largeSlip{name: "`" + rules.line + "` left out", says: rules.line, isWhole: true}
		list = append(list, sampler{kind, func(rng *rand.Rand, n int) (spoilt, bool) { return withOtherRules(rng, rules.Rules, n%2 == 1) }})
	}
	return list
}

func (s *sampler) sample(seed uint64, sheets int, statesScore bool) (list []spoilt) {
	rng := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(s.name)))))
	for len(list) < sheets {
		sheet, ok := s.next(rng, len(list))
		if statesScore {
			sheet.text += sheet.stated
			sheet.faithful += sheet.stated
		}
		if ok && (statesScore || !sheet.needsStated) {
			list = append(list, sheet)
		}
	}
	return list
}

// large checks and fixes sheets of each kind.
func (m *meter) large(samplers []sampler) (rows []largeTally) {
	for _, kind := range samplers {
		t := largeTally{name: kind.name}
		for _, sheet := range kind.sample(m.seed, max(m.sheets*2/5, 1), m.statesScore) {
			result := must(fix.Sheet("", []byte(sheet.text), checker.Options{}))
			findings, games := result.Before.Findings.Slips(), result.Before.Games()
			isOne := len(findings) == 1 && findings.Errors() == 1
			isNamed := isOne && strings.Contains(findings[0].Message, kind.says)
			isTrue := slices.EqualFunc(games, sheet.scores, func(g checker.Game, s mark.Score) bool { return g.Score == s && !g.IsUnsure })
			isFalse := !isTrue && !slices.ContainsFunc(games, func(g checker.Game) bool { return g.IsUnsure || g.Winner == mark.NoTeam })
			isRestored := string(result.After.Data) == sheet.faithful
			isHarmed := result.Repairs > 0 && !isRestored
			t.add(largeTally{
				sheets: 1, caught: count(findings.Errors() > 0), one: count(isOne), named: count(isNamed), harmed: count(isHarmed),
				whole: count(kind.isWhole), scored: count(kind.isWhole && isTrue), restored: count(kind.isWhole && isRestored),
				misscored: count(isFalse),
			})
			lostScore := kind.isWhole && !isTrue
			isMisread := !isNamed || lostScore || isFalse
			if m.misses != nil && (isMisread || isHarmed) {
				fmt.Fprintf(m.misses, "== %s (%d repairs, false score %t)\n%s", kind.name, result.Repairs, isFalse, sheet.text)
				for _, f := range findings {
					fmt.Fprintf(m.misses, "found: %s %s %q\n", f.Code, f.Message, f.Readings)
				}
			}
		}
		rows = append(rows, t)
	}
	return rows
}
