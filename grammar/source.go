package grammar

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A Span is a range of byte offsets in a [Source]'s text. End is exclusive.
type Span struct{ Start, End int }

// Extent returns s. Statements get the method by embedding their Span.
func (s Span) Extent() Span { return s }

// A Source is the text of a sheet, with what it takes to point back into the
// file as it was saved.
type Source struct {
	page       page.Page
	bom        string
	encoding   encoding.Encoding    // nil for UTF-8
	lossy      bool                 // encoding the text would not give the file back
	tabs       []tabStart           // for a workbook
	entries    map[Span]*entryPlace // of its vertical sheets
	index      sync.Once            // a clean sheet never needs its line numbers
	milestones []lineStart          // one in each stride
}

const stride = 256 // bytes

type lineStart struct{ offset, number int } // both from 0

// A Position is a place in a file. Lines and columns count from 1, columns in
// code points. In a workbook they are the row and column of the cell.
type Position struct {
	Line, Column int
	Cell         string // in a workbook only: "Game 2!F4"
	Hidden       bool   // the cell's row or column is
}

func (p Position) where() string {
	if p.Cell != "" {
		return p.Cell
	}
	return fmt.Sprintf("line %d", p.Line)
}

// Text returns the text of a span, as UTF-8.
func (s *Source) Text(span Span) string { return s.page.Text[span.Start:span.End] }

// String returns the whole text, as UTF-8 and with its own line ends.
func (s *Source) String() string { return s.page.Text }

// Position returns the place of an offset.
func (s *Source) Position(offset int) Position {
	line, n := s.locate(offset)
	before := s.page.Text[line.Start:offset]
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
		for at := (lineStart{}); at.offset <= len(s.page.Text); at.number++ {
			if at.offset-s.milestones[len(s.milestones)-1].offset > stride {
				s.milestones = append(s.milestones, at)
			}
			_, at.offset = s.lineFrom(at.offset)
		}
	})
	from := s.milestones[sort.Search(len(s.milestones), func(i int) bool { return s.milestones[i].offset > offset })-1]
	for next := from.offset; ; from.number++ {
		line, next = s.lineFrom(next)
		if next > offset || next > len(s.page.Text) {
			return line, from.number
		}
	}
}

func (s *Source) lineFrom(start int) (line Span, next int) {
	found, next := s.page.Line(start)
	return Span(found), next
}

func (s *Source) trim(span Span) Span { return Span(s.page.Trim(page.Span(span))) }

// LineEnd returns the line end that the text uses first, or "\n" if it has none.
func (s *Source) LineEnd() string {
	line, next := s.lineFrom(0)
	if next > len(s.page.Text) {
		return "\n"
	}
	return s.page.Text[line.End:next]
}
