package grammar

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

// A Span is a range of byte offsets in a [Source]'s text. End is exclusive.
type Span struct{ Start, End int }

// Extent returns s. Statements get the method by embedding their Span.
func (s Span) Extent() Span { return s }

// A Source is the text of a sheet, with what it takes to point back into the
// file as it was saved.
type Source struct {
	text     string
	bom      string
	encoding encoding.Encoding // nil for UTF-8
	lossy    bool              // encoding the text would not give the file back
	tabs     []tabStart        // for a workbook

	index      sync.Once   // a clean sheet never needs its line numbers
	milestones []lineStart // one every few KiB
}

type lineStart struct{ offset, number int } // both from 0

// A Position is a place in a file. Lines and columns count from 1, columns in
// code points. In a workbook they are the row and column of the cell.
type Position struct {
	Line, Column int
	Cell         string // in a workbook only: "Game 2!F4"
}

func (p Position) where() string {
	if p.Cell != "" {
		return p.Cell
	}
	return fmt.Sprintf("line %d", p.Line)
}

// Text returns the text of a span, as UTF-8.
func (s *Source) Text(span Span) string { return s.text[span.Start:span.End] }

// String returns the whole text, as UTF-8 and with its own line ends.
func (s *Source) String() string { return s.text }

// Position returns the place of an offset.
func (s *Source) Position(offset int) Position {
	line, n := s.locate(offset)
	before := s.text[line.Start:offset]
	if s.tabs != nil {
		return s.cellPosition(n, strings.Count(before, "\t"))
	}
	return Position{Line: n + 1, Column: utf8.RuneCountInString(before) + 1}
}

// Line returns the line that holds an offset, without its line end.
func (s *Source) Line(offset int) Span {
	line, _ := s.locate(offset)
	return line
}

// locate returns the line that holds an offset, and its number from 0.
func (s *Source) locate(offset int) (line Span, number int) {
	s.index.Do(func() {
		s.milestones = []lineStart{{}}
		for at := (lineStart{}); at.offset <= len(s.text); at.number++ {
			if at.offset-s.milestones[len(s.milestones)-1].offset > maxLineSize {
				s.milestones = append(s.milestones, at)
			}
			_, at.offset = s.lineFrom(at.offset)
		}
	})
	from := s.milestones[sort.Search(len(s.milestones), func(i int) bool { return s.milestones[i].offset > offset })-1]
	for next := from.offset; ; from.number++ {
		if line, next = s.lineFrom(next); next > offset || next > len(s.text) {
			return line, from.number
		}
	}
}

// lineFrom returns the line at start, and the start of the next one: past the
// end of the text if there is none. A line ends at LF, CRLF or CR.
func (s *Source) lineFrom(start int) (line Span, next int) {
	end := start + lineLength(s.text[start:])
	if strings.HasPrefix(s.text[end:], "\r\n") {
		return Span{start, end}, end + 2
	}
	return Span{start, end}, end + 1
}

// lineLength looks ahead a step at a time, since a file may have no LF at all.
func lineLength(text string) (length int) {
	for length < len(text) && text[length] != '\n' && text[length] != '\r' {
		step := text[length:min(length+128, len(text))]
		if lf := strings.IndexByte(step, '\n'); lf >= 0 {
			step = step[:lf]
		}
		if cr := strings.IndexByte(step, '\r'); cr >= 0 {
			step = step[:cr]
		}
		length += len(step)
	}
	return length
}

// LineEnd returns the line end that the text uses first, or "\n" if it has none.
func (s *Source) LineEnd() string {
	line, next := s.lineFrom(0)
	if next > len(s.text) {
		return "\n"
	}
	return s.text[line.End:next]
}

// trim returns span without the blanks at its ends.
func (s *Source) trim(span Span) Span {
	text := s.Text(span)
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	span.Start = span.End - len(text)
	for text != "" && text[len(text)-1] == ' ' {
		text = text[:len(text)-1]
	}
	if span.End = span.Start + len(text); text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return span
	}
	text = strings.TrimLeftFunc(text, isBlank)
	span.Start = span.End - len(text)
	return Span{span.Start, span.Start + len(strings.TrimRightFunc(text, isBlank))}
}

func isPlain(c byte) bool { return ' ' < c && c < utf8.RuneSelf }
