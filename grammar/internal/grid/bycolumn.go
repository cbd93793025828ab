package grid

import (
	"regexp"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A grid may be copied a column to a line: "Column 3: Hale L/; Roy R".

var columnHeading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)\W*(?:col(?:umn)?|box|at)?\.? ?(\d+) ?[:=)-]`)
})

// takeByColumn takes such a grid from the top of some lines, and returns how many it fills.
func (s *search) takeByColumn(lines []line, numbers int) (used int) {
	const fewest = 5
	if numbers != 1 || len(lines) < fewest || zerosIn(s.Page.Of(lines[0].Span)) != 1 || !strings.Contains(s.Page.Of(lines[0].Span), ":") {
		return 0
	}
	if col, _ := s.columnLine(lines[0].Span); col != 0 {
		return 0
	}
	var marks []Row
	for last := -1; used < len(lines); used++ {
		col, found := s.columnLine(lines[used].Span)
		if col <= last {
			break
		}
		marks, last = append(marks, found...), col
	}
	rows := byPlayer(marks)
	if used < fewest || len(rows) < players/2 || !isGrid(rows) {
		return 0
	}
	s.addWhole(lines[0].Row, &Grid{Span: lines[0].Span, Layout: Layout{ReadOnly: true}, Rows: rows})
	return used
}

// columnLine returns a line's column and a row for each of its marks, or -1 if it is no such line.
func (s *search) columnLine(span page.Span) (col int, marks []Row) {
	at := columnHeading().FindStringSubmatchIndex(s.Page.Of(span))
	if at == nil {
		return -1, nil
	}
	col = page.Atoi(s.Page.Of(span)[at[2]:at[3]])
	for rest := (page.Span{Start: span.Start + at[1], End: span.End}); !rest.Empty(); {
		piece := rest
		if n := strings.IndexAny(s.Page.Of(rest), ",;"); n >= 0 {
			piece.End = rest.Start + n
		}
		rest.Start = piece.End + 1
		words := s.Page.Words(nil, piece)
		if len(words) < 2 { // "nothing"
			continue
		}
		row, last := Row{Span: s.Page.Trim(piece)}, words[len(words)-1]
		value, _ := valueOf(s.Page.Of(last))
		if value == mark.Blank || !s.readName(&row.Label, words[0].Union(words[len(words)-2]), false) {
			return -1, nil
		}
		row.Cells = []Cell{{Span: last, Col: col, Value: value}}
		marks = append(marks, row)
	}
	return col, marks
}
