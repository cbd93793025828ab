package live

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wire"
)

const longestLine = 16 << 10 // room for a line of the notation, in JSON escapes

// ErrLongLine is returned by ReadLine in place of a line that it passed over.
var ErrLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", longestLine>>10)

// NewReader returns a reader for ReadLine.
func NewReader(in io.Reader) *bufio.Reader { return bufio.NewReaderSize(in, longestLine) }

// ReadLine returns the next line without blanks at its ends, or io.EOF.
func ReadLine(in *bufio.Reader) (string, error) {
	line, err := in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = in.ReadSlice('\n')
		}
		return "", ErrLongLine
	}
	if err == io.EOF && len(line) > 0 {
		err = nil
	}
	return string(bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))), err
}

// Stream answers each line of JSON with one step, flushed at once.
func (m *Match) Stream(in io.Reader, out *bufio.Writer) error {
	for events := NewReader(in); ; {
		line, err := ReadLine(events)
		var step wire.Step
		switch {
		case err == io.EOF:
			return nil
		case errors.Is(err, ErrLongLine):
			step = wire.NewStep(m.Refuse(checker.Syntax, err), "")
		case err != nil:
			return err
		case line == "":
			continue
		default:
			step = m.answer(line)
		}
		if err := errors.Join(safe.WriteJSON(out, step, ""), out.Flush()); err != nil {
			return err
		}
	}
}

func (m *Match) answer(line string) wire.Step {
	switch action, err := wire.ReadEvent([]byte(line), m.Scorer); {
	case errors.Is(err, wire.ErrUnderWay):
		return wire.NewStep(m.Refuse(checker.BadEvent, err), "")
	case err != nil:
		return wire.NewStep(m.Refuse(checker.Syntax, err), "")
	case action.Reset:
		return wire.NewStep(m.Reset(), "")
	case action.Write != nil:
		return wire.NewStep(m.propose(*action.Write), *action.Write)
	default:
		return wire.NewStep(m.Do(func(s *checker.Scorer) checker.Step { return s.Apply(action.Statements...) }), "")
	}
}

func (m *Match) propose(line string) checker.Step {
	return m.Do(func(s *checker.Scorer) checker.Step { return s.Propose(line) })
}
