package grammar

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Span is a range of byte offsets in a [Source]'s text, from Start up to End.
type Span = table.Span

// A Source is the text of a sheet, with what it takes to point back into the
// file as it was saved.
type Source struct {
	text       table.Table
	words      Words // that it was read with
	bom        string
	encoding   encoding.Encoding // nil for UTF-8
	lossy      bool              // encoding the text would not give the file back
	tabs       []tabStart        // for a workbook
	document   []DocumentLine    // for a document
	entries    map[Span]placed   // the writes that were found in tables and lists
	index      sync.Once         // builds milestones on demand, since a clean sheet never needs its line numbers
	milestones []lineStart       // the start of about one line in each stride
}

const stride = 256 // bytes

type lineStart struct{ offset, number int } // both from 0

// A Position is a place in a file. Lines and columns count from 1, columns in
// code points. In a workbook they are the row and column of the cell.
type Position struct {
	Line, Column int
	Cell         string // in a workbook or a document: "Game 2!F4", "table 2, row 3, column 4"
	Hidden       bool   // the cell's row or column is hidden
}

func (p Position) where() string {
	if p.Cell != "" {
		return p.Cell
	}
	return fmt.Sprintf("line %d", p.Line)
}

// Text returns the text of a span, as UTF-8.
func (s *Source) Text(span Span) string { return s.text.Text[span.Start:span.End] }

// String returns the whole text, as UTF-8 and with its own line ends.
func (s *Source) String() string { return s.text.Text }

// Words returns the desk's own words that the text was read with.
func (s *Source) Words() Words { return s.words }

// Position returns the place of an offset.
func (s *Source) Position(offset int) Position {
	line, n := s.locate(offset)
	before := s.text.Text[line.Start:offset]
	if s.tabs != nil {
		return s.cellPosition(n, strings.Count(before, "\t"))
	}
	if s.document != nil {
		return s.documentPosition(n, strings.Count(before, "\t"))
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
		for at := (lineStart{}); at.offset <= len(s.text.Text); at.number++ {
			if at.offset-s.milestones[len(s.milestones)-1].offset > stride {
				s.milestones = append(s.milestones, at)
			}
			_, at.offset = s.text.Line(at.offset)
		}
	})
	from := s.milestones[sort.Search(len(s.milestones), func(i int) bool { return s.milestones[i].offset > offset })-1]
	for next := from.offset; ; from.number++ {
		line, next = s.text.Line(next)
		if next > offset || next > len(s.text.Text) {
			return line, from.number
		}
	}
}

// LineEnd returns the line end that the text uses first, or "\n" if it has none.
func (s *Source) LineEnd() string { return s.text.LineEnd() }

var lineBreaks = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ")

var oneLine = strings.NewReplacer("\t", " ", "\r\n", "  ", "\r", "  ", "\n", "  ", "\x00", " ")

// pastLimit returns the error for text at a span that is past a limit.
func (s *Source) pastLimit(at Span, what string, limit int) error {
	return fmt.Errorf("%s: %s", s.Position(at.Start).where(), fmt.Sprintf(what, limit))
}
