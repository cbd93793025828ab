package drill

import (
	"cmp"
	"slices"

	"github.com/maruel/natural"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
)

// A Course is one trainee's way through a drill, in which what is missed comes back.
type Course struct {
	drill  *Drill
	asked  int
	due    map[int]topic // what was missed, by when it comes back
	scores []Score
}

// A Score counts the exercises on one rule.
type Score struct {
	Rule         checker.Rule
	Summary      string
	Right, Asked int
}

// Begin starts a course.
func (d *Drill) Begin() *Course { return &Course{drill: d, due: map[int]topic{}} }

// Next returns the exercise in hand, and whether it is like one that was missed.
func (c *Course) Next() (e *Exercise, isAgain bool, err error) {
	missed, isAgain := c.due[c.asked]
	if isAgain {
		e, err = c.drill.again(c.asked, missed)
	} else {
		e, err = c.drill.Exercise(c.asked)
	}
	return e, isAgain, err
}

// Answer judges an answer to the exercise in hand, and moves on unless it was not understood.
func (c *Course) Answer(e *Exercise, answer string) Verdict {
	verdict := e.Judge(answer)
	if verdict.Query != "" {
		return verdict
	}
	n, score := c.asked, c.scoreOn(e.Rule)
	c.asked++
	score.Asked++
	if verdict.IsRight {
		score.Right++
		return right
	}
	// One other comes between, so that it is recalled and not echoed. After
	// a second miss it waits longer, so that it cannot take the drill over.
	if _, wasAgain := c.due[n]; !wasAgain {
		c.due[n+2] = e.topic
	} else if _, taken := c.due[n+5]; !taken {
		c.due[n+5] = e.topic
	}
	return wrong
}

func (c *Course) scoreOn(rule checker.Rule) *Score {
	byNumber := func(s Score, rule checker.Rule) int { return natural.Compare(string(s.Rule), string(rule)) }
	i, found := slices.BinarySearchFunc(c.scores, rule, byNumber)
	if !found {
		entry, _ := manual.Find(string(rule))
		c.scores = slices.Insert(c.scores, i, Score{Rule: rule, Summary: cmp.Or(entry.Summary, "a sheet with no fault")})
	}
	return &c.scores[i]
}

// Total returns the score so far.
func (c *Course) Total() (right, asked int) {
	for _, score := range c.scores {
		right += score.Right
	}
	return right, c.asked
}

// Scores returns the score so far, rule by rule.
func (c *Course) Scores() []Score { return c.scores }
