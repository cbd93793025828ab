package paper_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/cmd/internal/web/paper"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func blank(t *testing.T, set checker.RuleSet) *paper.Copy {
	scorer, _ := simulate.NewScorer(checker.Rules{Set: set})
	c := new(paper.Copy)
	if err := c.Head(scorer.Match(), []string{"rules: " + string(set)}); err != nil {
		t.Fatal(err)
	}
	return c
}

// played returns the marks of a random game, in the order of play.
func played(rng *rand.Rand, set checker.RuleSet) []mark.Mark {
	scorer, _ := simulate.NewScorer(checker.Rules{Set: set})
	for scorer.Last().Position.Status == checker.Playing {
		if scorer.Last().Position.FreeBox && rng.IntN(2) == 0 {
			scorer.SetSide(mark.Left)
		}
		scorer.Rally(mark.A + mark.Team(rng.IntN(2)))
	}
	marks := scorer.Match().Games[0].Marks
	if last := len(marks) - 1; marks[last].Value == mark.X {
		marks = marks[:last]
	}
	return marks
}

func cellOf(m mark.Mark) paper.Cell {
	if m.Value == mark.X {
		m.Row = m.Row.Team().First()
	}
	return paper.Cell{Row: m.Row, Col: m.Col}
}

func write(c *paper.Copy, m mark.Mark) {
	for !c.Has(cellOf(m)) {
		c.Grow(0)
	}
	c.Set(cellOf(m), m.Value.String())
}

var ruleSets = []checker.RuleSet{checker.Hardball, checker.Softball, checker.Singles}

func TestTheCursorGoesToEachMarkInTurn(t *testing.T) {
	rng := rand.New(rand.NewPCG(29, 0))
	for n := range 45 {
		set := ruleSets[n%3]
		c := blank(t, set)
		cursor := c.First(0)
		for _, m := range played(rng, set) {
			if cursor != cellOf(m) {
				t.Fatalf("the cursor is at %v, and the next mark is %v:\n%s", cursor, m, c)
			}
			write(c, m)
			sheet, err := checked.Read("", []byte(c.String()), checker.Options{})
			if err != nil {
				t.Fatal(err)
			}
			cursor = c.After(cursor, sheet.Parts[0].Replay())
		}
		if cursor.Game != 1 {
			t.Fatalf("after the game the cursor is at %v:\n%s", cursor, c)
		}
	}
}

func TestARightGameIsPartialInWhateverOrderItIsTyped(t *testing.T) {
	rng := rand.New(rand.NewPCG(29, 1))
	for n := range 45 {
		c, marks := blank(t, ruleSets[n%3]), played(rng, ruleSets[n%3])
		rng.Shuffle(len(marks), func(i, j int) { marks[i], marks[j] = marks[j], marks[i] })
		for _, m := range marks {
			if !c.IsPartial(0) {
				t.Fatalf("%v is still to come, but this would be judged:\n%s", m, c)
			}
			write(c, m)
		}
		if c.IsPartial(0) {
			t.Fatalf("this is whole, but would not be judged:\n%s", c)
		}
	}
}

func TestASlipThatNoMoreMarksCouldExplainIsJudgedAtOnce(t *testing.T) {
	for _, row := range []string{"R\tR", "X\tX", "R\tQ", "R\tL\tX"} {
		c := blank(t, checker.Hardball)
		if err := c.Paste(c.First(0), [][]string{strings.Split(row, "\t")}); err != nil || c.IsPartial(0) {
			t.Errorf("%v: this would not be judged:\n%s", err, c)
		}
	}
}

func TestPastedCellsLeaveTheirHeadingsBehind(t *testing.T) {
	for _, block := range [][][]string{
		{{"R", "L/"}, {"", "/"}},
		{{"Alvin", "R", "L/"}, {"Anne", "", "/"}},
		{{"", "", "0", "1"}, {"A1", "Al", "r", "L/"}, {"A2", "Jo", "", "/"}},
	} {
		c := blank(t, checker.Hardball)
		err := c.Paste(c.First(0), block)
		if got := c.Games[0].Rows; err != nil || got[0].Cells[0] != "R" || got[0].Cells[1] != "L/" || got[1].Cells[1] != "/" {
			t.Errorf("%q: %v\n%s", block, err, c)
		}
	}
	if c := blank(t, checker.Singles); c.Paste(c.First(0), [][]string{{"R"}, {"L"}, {"R"}}) == nil {
		t.Error("three rows were taken for singles")
	}
}
