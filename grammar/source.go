package grammar

import (
	"fmt"
	"image"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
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

// Words maps a desk's own marks and headings to the text that each stands for: "D" to "R", or "Your name" to "side A".
type Words map[string]string

// A DocumentLine is a line of a word processor's text, or a row of one of its tables.
type DocumentLine struct {
	Place string // by which a person can find it: "table 2, row 3"
	Text  string
	Cells []string
}

// documentPosition names a place in a document; line and cell count from 0.
func (s *Source) documentPosition(line, cell int) Position {
	at := s.document[line]
	if at.Cells == nil {
		return Position{Line: line + 1, Column: 1, Cell: at.Place}
	}
	return Position{Line: line + 1, Column: cell + 1, Cell: fmt.Sprintf("%s, column %d", at.Place, cell+1)}
}

// A tabStart is where a tab is in a source's text.
type tabStart struct {
	name                      string
	offset, line              int
	hidden                    bool
	hiddenRows, hiddenColumns []int
	formulas                  []image.Rectangle
	unsaved                   []Span // the first in each row
}

func (s *Source) tabAt(line int) *tabStart {
	return &s.tabs[sort.Search(len(s.tabs), func(i int) bool { return s.tabs[i].line > line })-1]
}

// cellPosition names a cell; line and column count from 0.
func (s *Source) cellPosition(line, column int) Position {
	tab := s.tabAt(line)
	letters := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	row := line - tab.line
	return Position{
		Line:   row + 1,
		Column: column + 1,
		Cell:   fmt.Sprintf("%s!%s%d", tab.name, letters, row+1),
		Hidden: slices.Contains(tab.hiddenRows, row) || slices.Contains(tab.hiddenColumns, column),
	}
}

// A placed is a write that package layout found in a table or a list. Edits to it are left to that package.
type placed struct {
	*layout.Game
	*layout.Entry
}
