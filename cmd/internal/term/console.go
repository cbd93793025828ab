// Package term is the front end for whoever is at the other end of standard
// input: a referee at the court, a trainee, or a program that sends events.
package term

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/report"
)

const (
	screenWidth = 79
	longestLine = 16 << 10 // room for a line of the notation, in JSON escapes
)

var errLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", longestLine>>10)

// A Console is a conversation in lines.
type Console struct {
	in      *bufio.Reader
	out     *bufio.Writer
	palette report.Palette
	echo    bool
}

// NewConsole returns a console. With echo it prints each line that it reads, for input that is not typed on the screen.
func NewConsole(in io.Reader, out *bufio.Writer, palette report.Palette, echo bool) *Console {
	return &Console{bufio.NewReaderSize(in, longestLine), out, palette, echo}
}

// Say writes a paragraph that fits the screen.
func (c *Console) Say(format string, args ...any) {
	c.sayIn(func(plain string) string { return plain }, fmt.Sprintf(format, args...))
}

func (c *Console) sayIn(paint func(string) string, text string) {
	for line := range strings.Lines(manual.Wrap(safe.Line(text), screenWidth)) {
		fmt.Fprintln(c.out, paint(safe.Line(strings.TrimSuffix(line, "\n"))))
	}
}

// ask prompts for a line.
func (c *Console) ask(prompt string) (string, error) {
	for {
		c.out.WriteString(prompt)
		if err := c.out.Flush(); err != nil {
			return "", err
		}
		line, err := c.readLine()
		if c.echo || err == io.EOF {
			fmt.Fprintln(c.out, safe.Line(line))
		}
		if !errors.Is(err, errLongLine) {
			return line, err
		}
		fmt.Fprintln(c.out, err)
	}
}

// readLine returns the next line without blanks at its ends, or io.EOF. It passes over one that is too long.
func (c *Console) readLine() (string, error) {
	line, err := c.in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = c.in.ReadSlice('\n')
		}
		return "", errLongLine
	}
	if err == io.EOF && len(line) > 0 {
		err = nil
	}
	return string(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))), err
}
