package web

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/live"
)

// A court is the Score screen. Its match is a log in the library, which is replayed for each request.
type court struct {
	library  *library
	item     *item  // nil while a match is being set up
	drawn    []byte // the log that the screen shows
	isInPlay bool
	last     url.Values // the setup of the match before, less its names
}

// A log holds the text of a match in memory, where the command line would use a file. The library then stores it.
type log struct{ data []byte }

func (l *log) Data() []byte { return l.data }

func (l *log) Extended(lines []string) ([]byte, error) {
	return fmt.Appendln(slices.Clip(l.data), strings.Join(lines, "\n")), nil
}

func (l *log) Commit(extended []byte) error {
	l.data = extended
	return nil
}

// match replays the stored log, and returns the match ready for its next step.
func (c *court) match() (*live.Match, *checked.Replay, error) {
	sheet, err := checked.Read("", c.item.Data, checker.Options{})
	if err != nil {
		return nil, nil, err
	}
	replay := sheet.Replay(&sheet.Matches[0])
	if f := sheet.Findings.FirstError(); f != nil && !live.AwaitsPlay(replay) {
		return nil, nil, errors.New(f.Message)
	}
	return &live.Match{Scorer: replay.Scorer, Journal: &log{c.item.Data}}, replay, nil
}

func (c *court) begin(r *Request, reply *Reply) error {
	scorer, err := scorerOf(r)
	if err != nil {
		return err
	}
	match := &live.Match{Scorer: scorer, Journal: new(log)}
	if err := match.Begin(); err != nil {
		return err
	}
	var text []byte
	for _, line := range detailsOf(r) {
		text = fmt.Appendln(text, line)
	}
	c.item = c.library.add(scored, "", content{Data: append(text, match.Journal.Data()...), Setup: r.Fields})
	reply.Focus = "rally-A"
	return c.draw(reply)
}

// play applies a line of a log, which a form may send as several fields.
func (c *court) play(r *Request, reply *Reply) error {
	if c.item == nil || c.item.id != r.get("file") {
		return errGone
	}
	match, _, err := c.match()
	if err != nil {
		return c.draw(reply)
	}
	var step checker.Step
	if line := strings.Join(r.Fields["line"], " "); line == "box" {
		step = match.ChangeBox()
	} else {
		step = match.Propose(line)
	}
	if !step.Accepted {
		return errors.New(withoutNotation(step.Findings[0].Message))
	}
	c.item.Data = match.Journal.Data()
	c.library.put(c.item)
	return c.draw(reply)
}

// leave offers another match, under the same rules. This one stays in the library.
func (c *court) leave(_ *Request, reply *Reply) error {
	if c.item != nil {
		c.last = maps.Clone(c.item.Setup)
	}
	for _, field := range []string{"A1", "A2", "B1", "B2", "start-a", "start-b"} {
		c.last.Del(field)
	}
	c.item = nil
	return c.draw(reply)
}

// follow brings the screen up to date with what another screen, or another tab, has done to its match.
func (c *court) follow(reply *Reply) error {
	switch {
	case c.item == nil:
		return nil
	case c.library.items[c.item.id] == nil:
		return c.leave(nil, reply)
	case !bytes.Equal(c.drawn, c.item.Data):
		return c.draw(reply)
	}
	return nil
}

func (c *court) draw(reply *Reply) error {
	c.isInPlay = false
	if c.item == nil {
		values := url.Values{}
		maps.Copy(values, c.last)
		values.Set("date", time.Now().Format(time.DateOnly))
		return fill(reply, "court", "new-match", setup{Action: "begin", Submit: "Start the match", IsLive: true, Values: values})
	}
	c.drawn = c.item.Data
	match, replay, err := c.match()
	if err != nil {
		c.item.Status = "cannot be scored"
		return fill(reply, "court", "spoilt", courtView{ID: c.item.id, Call: sentence(err.Error())})
	}
	c.isInPlay = match.Scorer.Last().Position.Status != checker.MatchOver
	c.item.describe([]checked.Match{*replay.Match}, map[bool]string{true: "in play", false: "finished"}[c.isInPlay])
	view, err := courtViewOf(match.Scorer)
	view.ID = c.item.id
	return errors.Join(err, fill(reply, "court", "court", view))
}
