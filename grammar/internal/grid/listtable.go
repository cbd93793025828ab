package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A table may have all of a player's marks for a game listed in one cell: a row
// for each player, or a row for each game with a cell for each player.

// takeListTable takes the table that the first of some lines heads, and returns how many lines it fills.
func (s *search) takeListTable(lines []line, _ int) int {
	if len(lines) < 2 || numbersIn(s.Page.Of(lines[1].Span)) < 3 || s.Page.SeparatorOf(lines[0].Span) == page.Spaces {
		return 0
	}
	headings := s.Page.Cells(lines[0].Span)
	isKnown := func(c page.Cell) bool { return s.Facts.RoleOf(c.Span) != fact.Unknown }
	if len(headings) < 3 || !slices.ContainsFunc(headings, isKnown) {
		return 0
	}
	var listed []int // the headings with lists under them
	for _, cell := range s.Page.CellsBy(lines[1].Span, s.Page.SeparatorOf(lines[0].Span)) {
		if s.cellList(cell.Span) != nil && cell.Under(headings) >= 0 {
			listed = append(listed, cell.Under(headings))
		}
	}
	isList := func(c page.Cell) bool { return s.cellList(c.Span) != nil }
	if len(listed) != 1 && len(listed) != players || slices.ContainsFunc(headings, isList) {
		return 0
	}
	var rows []Row
	used := 1
	for ; used < len(lines); used++ {
		more := s.listRows(lines[used].Span, s.Page.SeparatorOf(lines[0].Span), headings, listed)
		if more == nil || len(rows)%players == 0 && !slices.ContainsFunc(more, func(r Row) bool { return r.Cells != nil }) {
			break
		}
		rows = append(rows, more...)
	}
	if len(rows) < players/2 {
		return 0
	}
	for len(rows) > 0 {
		n := s.rowsOfOneGame(rows)
		s.addWhole(page.Row{Span: rows[0].Span}, &Grid{Span: rows[0].Span, Layout: Layout{ReadOnly: true}, Rows: rows[:n:n]})
		rows = rows[n:]
	}
	return used
}

// cellList returns the marks of a cell that has nothing but a list in it.
func (s *search) cellList(cell page.Span) []Cell {
	if !strings.ContainsAny(s.Page.Of(cell), "0123456789") {
		return nil
	}
	lists, entries := s.listLine(line{Row: page.Row{Span: cell}})
	if len(lists) != 1 || entries == 0 || !lists[0].Label.Empty() {
		return nil
	}
	return lists[0].Cells
}

func (s *search) listRows(span page.Span, separator page.Separator, headings []page.Cell, listed []int) []Row {
	rows := make([]Row, len(listed))
	var label Label
	for _, cell := range s.Page.CellsBy(span, separator) {
		i := cell.Under(headings)
		if i < 0 {
			continue
		}
		labelled := fact.Labelled{Heading: headings[i].Span, Value: cell.Span}
		switch role, n := s.Facts.RoleOf(labelled.Heading), slices.Index(listed, i); {
		case n >= 0:
			rows[n].Span, rows[n].Cells = cell.Span, s.cellList(cell.Span)
			if rows[n].Cells == nil && countMarks(s.Page, cell.Span) > 0 || rows[n].Cells == nil && cell.Len() > len("nothing") {
				return nil
			}
		case len(listed) == 1 && (role == fact.PlayerColumn || role == fact.TeamColumn):
			s.readName(&label, cell.Span, role == fact.TeamColumn)
		case i < listed[0]:
			rows[0].Lead = append(rows[0].Lead, labelled)
		default:
			rows[0].Tail = append(rows[0].Tail, labelled)
		}
	}
	for n := range rows {
		rows[n].Span, rows[n].Label = cmp.Or(rows[n].Span, span), label
		if len(listed) == players {
			rows[n].Label = s.headingLabel(headings[listed[n]].Span, mark.A1+mark.Row(n))
		}
	}
	if rows[0].Label.Empty() {
		return nil
	}
	return rows
}

// headingLabel takes a heading for a player's name if it could be one, and otherwise goes by its place.
func (s *search) headingLabel(heading page.Span, place mark.Row) (label Label) {
	isName := s.Facts.RoleOf(heading) == fact.Unknown && len(strings.Fields(s.Page.Of(heading))) <= 2 && numbersIn(s.Page.Of(heading)) == 0
	if isName && s.readName(&label, heading, false) {
		return label
	}
	return Label{Span: heading, Row: place}
}

// rowsOfOneGame returns how many rows there are before a player comes again, or another game or match is named.
func (s *search) rowsOfOneGame(rows []Row) int {
	for n := 1; n < min(len(rows), players); n++ {
		lead := s.leadText(rows[n].Lead)
		if lead != "" && lead != s.leadText(rows[0].Lead) || !isGrid(rows[:n+1]) && isRising(rows[n].Cells) && isGrid(rows[:n]) {
			return n
		}
	}
	return min(len(rows), players)
}
