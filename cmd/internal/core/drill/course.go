package drill

import (
	"cmp"
	"slices"

	"github.com/maruel/natural"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
)

// A Course is one trainee's way through a drill. What is missed comes back once the drill's own
// exercises are done, so that those are the same whatever the answers. Only they count in the score.
type Course struct {
	drill  *Drill
	asked  int
	missed []topic
	scores []Score
}

// A Score counts the exercises on one rule.
type Score struct {
	Rule         checker.Rule
	Summary      string
	Right, Asked int
}

// Begin starts a course.
func (d *Drill) Begin() *Course { return &Course{drill: d} }

// Next returns the exercise in hand, or nil after the last.
func (c *Course) Next() (*Exercise, error) {
	switch extra := c.asked - c.drill.Count; {
	case extra < 0:
		return c.drill.Exercise(c.asked)
	case extra < len(c.missed):
		return c.drill.again(c.asked, c.missed[extra])
	}
	return nil, nil
}

// Place says which exercise is in hand, and whether it is among those that are like the missed ones.
func (c *Course) Place() (number, of int, isAgain bool) {
	if c.asked < c.drill.Count {
		return c.asked + 1, c.drill.Count, false
	}
	return c.asked - c.drill.Count + 1, len(c.missed), true
}

// IsOver reports whether every exercise has been answered.
func (c *Course) IsOver() bool { return c.asked == c.drill.Count+len(c.missed) }

// Answer judges an answer to the exercise in hand, and moves on unless it was not understood.
func (c *Course) Answer(e *Exercise, answer string) Verdict {
	const mostAgain = 5
	verdict := e.Judge(answer)
	if verdict.Query != "" {
		return verdict
	}
	c.asked++
	if c.asked > c.drill.Count {
		return verdict
	}
	score := c.scoreOn(cmp.Or(verdict.Rule, e.Rule))
	score.Asked++
	if verdict.IsRight {
		score.Right++
	} else if len(c.missed) < mostAgain && !slices.Contains(c.missed, e.topic) {
		c.missed = append(c.missed, e.topic)
	}
	return verdict
}

// scoreOn returns the score for a rule, adding it in order if it is new.
func (c *Course) scoreOn(rule checker.Rule) *Score {
	byNumber := func(s Score, rule checker.Rule) int { return natural.Compare(string(s.Rule), string(rule)) }
	i, found := slices.BinarySearchFunc(c.scores, rule, byNumber)
	if !found {
		entry, _ := manual.Find(string(rule))
		c.scores = slices.Insert(c.scores, i, Score{Rule: rule, Summary: cmp.Or(entry.Summary, "a sheet with no slip")})
	}
	return &c.scores[i]
}

// Total returns the score so far.
func (c *Course) Total() (right, asked int) {
	for _, score := range c.scores {
		right += score.Right
	}
	return right, min(c.asked, c.drill.Count)
}

// Scores returns the score so far, rule by rule.
func (c *Course) Scores() []Score { return c.scores }
