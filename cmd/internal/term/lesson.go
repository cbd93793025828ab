package term

import (
	"fmt"
	"io"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
)

// Learn goes through the lesson, or until the learner quits.
func (c *Console) Learn() error {
	steps := drill.Lesson()
	c.Say(`Answer with the player, the mark and the column, as in "Alvin R 0". Press Enter to be shown, or type q to stop.`)
	for i := range steps {
		s := &steps[i]
		fmt.Fprintf(c.out, "\n%s\n", c.palette.Strong(fmt.Sprintf("Step %d of %d: %s", i+1, len(steps), s.Title)))
		c.out.WriteString(s.Table(s.Written).Compact())
		c.Say("%s", s.Say)
		c.Say("%s", s.Ask)
		if err := c.teach(s); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
	}
	c.Say("")
	c.Say("That is the whole sheet. To practise it, run: squashsheet drill")
	return nil
}

// teach asks until it gets an answer that it understands.
func (c *Console) teach(s *drill.Step) error {
	for {
		answer, err := c.ask("> ")
		if err != nil {
			return err
		}
		switch verdict, word := s.Judge(answer), strings.ToLower(answer); {
		case word == "q" || word == "quit":
			return io.EOF
		case verdict.IsRight:
			c.sayIn(c.palette.Good, "Right.")
		case verdict.Query != "":
			c.Say("%s", verdict.Query)
			continue
		case answer == "":
			c.Say("It is: %s", s.Answer)
		default:
			c.sayIn(c.palette.Bad, "Not quite. It is: "+s.Answer)
		}
		return nil
	}
}
