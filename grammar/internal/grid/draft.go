package grid

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A draft is a grid that may still get rows.
type draft struct {
	*Grid
	header      *header
	block       int
	rows        []cutRow
	names       []string
	panel       []page.Span
	below       []page.Span // where the panel goes on past the last row
	interrupted bool        // other text has come since the last row
}

func (d *draft) has(name string) bool {
	return slices.ContainsFunc(d.names, func(other string) bool { return strings.EqualFold(name, other) })
}

func (d *draft) spoil(at page.Span, reason string) {
	d.Problems = append(d.Problems, Problem{at, reason})
	d.Damaged = true
}

// finish reads the rows of a grid that is whole.
func (s *search) finish(d *draft) {
	if d.Separator == page.Spaces {
		s.recutDotted(d)
	}
	d.Rows = make([]Row, 0, len(d.rows))
	clubs := s.hasClubColumn(d)
	s.isHomeAndAway = slices.ContainsFunc(d.rows, s.isHomeRow)
	for i := range d.rows {
		r := &d.rows[i]
		row := Row{Span: r.Span, Cells: r.cells}
		hasLabel := s.readLead(d.header, r, &row, clubs)
		s.readTail(d, r, &row)
		switch {
		case len(d.Rows) == maxRows:
			const format = "a grid has %d rows at most; start the next game with a new row of column numbers"
			d.spoil(s.Page.Trim(r.Span), fmt.Sprintf(format, maxRows))
		case r.adrift > 1:
			const message = "the marks of this row do not stand under the column numbers; line them up, or put a dot in every empty cell"
			d.spoil(s.Page.Trim(r.Span), message)
		case hasLabel:
			d.Rows = append(d.Rows, row)
		case !d.adopt(row):
			d.spoil(s.Page.Trim(r.Span), "a row starts with its player, and its marks begin under the 0 of the header row")
		}
	}
	d.Rows, s.isHomeAndAway = settleTeams(d.Rows), false
	for i := range d.Rows {
		s.Found(d.Rows[i].Label)
	}
}

func (s *search) recutDotted(d *draft) {
	hasDots := func(r cutRow) bool { return HasDots(s.Page, RowWords(s.Page, r.Span)) }
	if !slices.ContainsFunc(d.rows, hasDots) {
		return
	}
	for i := range d.rows {
		if r := &d.rows[i]; !hasDots(*r) && r.shared.Empty() {
			s.cutSpaced(d.header, r, true)
		}
	}
}

// adopt takes a row with no label of its own. It may hold the Xs that stand
// between two partners, or be the lower row of a pair that has one label.
func (d *draft) adopt(row Row) bool {
	if len(d.Rows) == 0 {
		return false
	}
	above := &d.Rows[len(d.Rows)-1]
	isTaken := func(c Cell) bool {
		return c.Value != mark.X || slices.ContainsFunc(above.Cells, func(other Cell) bool { return other.Col == c.Col })
	}
	if first, second, ok := cutPair(above.Label.Name); ok {
		row.Label = above.Label
		above.Label.Name, row.Label.Name = first, second
		d.Rows = append(d.Rows, row)
		return true
	}
	if team := above.Label.Row.Team(); above.Label.Name == "" && above.Label.Row == team.Row() && team != mark.NoTeam {
		above.Label.Row = team.First()
		row.Label = Label{Span: above.Label.Span, Row: team.First().Partner()}
		d.Rows = append(d.Rows, row)
		return true
	}
	if slices.ContainsFunc(row.Cells, isTaken) {
		return false
	}
	above.Cells = slices.Concat(above.Cells, row.Cells)
	slices.SortFunc(above.Cells, func(a, b Cell) int { return a.Col - b.Col })
	above.Tail = append(above.Tail, row.Tail...)
	return true
}

// readTail sorts what follows a row's marks into its own columns and the panel beside the grid.
func (s *search) readTail(d *draft, r *cutRow, row *Row) {
	h := d.header
	for i, cell := range r.tail {
		under := columnOf(h.tail, cell)
		value, _ := valueOf(s.Page.Of(cell.Span))
		isInPanel := !h.panel.Empty() && cell.To > h.tail[len(h.tail)-1].From
		_, isNumber := s.Page.Number(cell.Span)
		switch {
		case isInPanel, under.Empty() && !isNumber && (i+1 < len(r.tail) || cell.Len() > len("winners")):
			d.panel = append(d.panel, page.Span{Start: cell.Start, End: r.End})
			return
		case value.IsServe() && under.role == fact.Unknown && !under.Empty() && i == 0 && !d.Damaged:
			problem := misnumbered(under.Span, h.Columns)
			d.spoil(problem.Span, problem.Reason)
		case value.IsServe() && under.Empty() && !d.Damaged:
			d.spoil(cell.Span, "this mark stands to the right of the numbered columns; add its column to the row of numbers")
		default:
			row.Tail = append(row.Tail, fact.Labelled{Heading: under.Span, Value: cell.Span})
		}
	}
}
