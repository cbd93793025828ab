package checker

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
)

// readings lists the likeliest explanations of a fault that has several.
func (c *checker) readings(fault *search.Fault) (list []string) {
	const most = 3
	for _, step := range append([]search.Step{fault.Step}, fault.Rivals...) {
		if text := c.reading(&step); len(list) < most && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

func (c *checker) reading(step *search.Step) string {
	if step.Slip == search.Unfinished {
		return "the game was left unfinished"
	}
	o := &c.origins[step.Item]
	place := fmt.Sprintf("line %d", c.sheet.Source.Position(o.span().Start).Line)
	due := quote(c.write(step.Mark).String())
	if at := c.items[step.Item].Mark; o.cell != nil || c.items[step.Item].Kind == search.Grid {
		place = fmt.Sprintf("%s in column %d", c.mark(at), at.Col)
		due = fmt.Sprintf("%s in column %d", c.mark(step.Mark), step.Mark.Col)
	}
	switch step.Slip {
	case search.Miswritten:
		return place + " should be " + due
	case search.Missing:
		if c.items[step.Item].Kind == search.Grid {
			return due + " is missing"
		}
		return due + " is missing before " + place
	case search.Extra, search.Repeated:
		return place + " should not be there"
	case search.Swapped:
		return place + " and the next have changed places"
	case search.Shifted:
		return "the row is one cell out from " + place + " on"
	case search.Misstated, search.Restated, search.Refused:
		return place + " is wrong, and the marks are right"
	case search.AfterGame:
		return "play went on after the game was won, from " + place
	}
	return fmt.Sprintf("the sheet is true, and on court %s, at %s", c.onCourt(step), place)
}

func (c *checker) onCourt(step *search.Step) string {
	switch step.Slip {
	case search.SameBox:
		return "the same box was used twice"
	case search.Jumped:
		return "the score was miscounted"
	case search.Reversed:
		return "the partners changed their order"
	}
	return c.name(step.Mark.Row) + " served out of turn"
}
