package term

import (
	"errors"
	"io"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// Stream answers each line of JSON with one step, flushed at once.
func (c *Console) Stream(match *live.Match) error {
	for {
		line, err := c.readLine()
		var step checker.Step
		switch {
		case err == io.EOF:
			return nil
		case errors.Is(err, errLongLine):
			step = match.Refuse(checker.Syntax, err)
		case err != nil:
			return err
		case line == "":
			continue
		default:
			step = match.Answer(line)
		}
		if err := errors.Join(safe.WriteJSON(c.out, step.JSON(), ""), c.out.Flush()); err != nil {
			return err
		}
	}
}
