package grid

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A grid may be turned on its side, with a column for each player and the
// numbers running down the page.

// numberedDown returns the cells of the lines that count from 0 in one column, and that column.
func (s *search) numberedDown(lines []line) (rows [][]page.Cell, numbers []page.Cell) {
	separator := s.Page.SeparatorOf(lines[0].Span)
	for n, l := range lines[:min(len(lines), MaxColumn+1)] {
		cells := s.Page.CellsBy(l.Span, separator)
		i := slices.IndexFunc(cells, func(c page.Cell) bool { return isNumber(s.Page, c.Span, n) && (n == 0 || c.Under(numbers[:1]) == 0) })
		if i < 0 {
			break
		}
		rows, numbers = append(rows, cells[i+1:]), append(numbers, cells[i])
	}
	return rows, numbers
}

// takeTurned takes the turned grid that the first of some lines heads, and returns how many lines it fills.
func (s *search) takeTurned(lines []line) int {
	const fewest = 5
	if len(lines) <= fewest || zerosIn(s.Page.Of(lines[1].Span)) != 1 || numbersIn(s.Page.Of(lines[2].Span)) == 0 {
		return 0
	}
	rows, numbers := s.numberedDown(lines[1:])
	if len(rows) < fewest {
		return 0
	}
	g := &Grid{Span: lines[0].Span, Layout: Layout{ReadOnly: true}}
	var names []page.Cell
	for _, cell := range s.Page.CellsBy(lines[0].Span, s.Page.SeparatorOf(lines[1].Span)) {
		row := Row{Span: cell.Span}
		switch role := s.Facts.RoleOf(cell.Span); {
		case cell.From < numbers[0].To:
			g.Corner = g.Corner.Union(cell.Span)
		case role <= fact.TeamColumn && s.readName(&row.Label, cell.Span, false):
			names, g.Rows = append(names, cell), append(g.Rows, row)
		}
	}
	if len(names) != players && len(names) != players/2 || !s.fillTurned(g, names, rows) {
		return 0
	}
	for _, number := range numbers {
		g.Numbers = append(g.Numbers, number.Span)
	}
	s.addWhole(lines[0].Row, g)
	return 1 + len(rows)
}

// fillTurned gives each player the cells under their name, and reports whether those are mostly marks.
func (s *search) fillTurned(g *Grid, names []page.Cell, rows [][]page.Cell) bool {
	marks, junk := 0, 0
	for col, cells := range rows {
		for _, typed := range cells {
			cell := Cell{Span: typed.Span, Col: col}
			cell.Value, cell.Flaw = ValueOf(s.Page.Of(typed.Span))
			player := typed.Under(names)
			switch {
			case cell.Value == mark.Blank && (cell.Flaw == NoFlaw || player < 0):
				continue
			case player < 0:
				g.Problems, g.Damaged = []Problem{{cell.Span, "this mark stands under no player's name"}}, true
				continue
			case cell.Flaw == NotAMark:
				junk++
			default:
				marks++
			}
			g.Rows[player].Cells = append(g.Rows[player].Cells, cell)
		}
	}
	return marks > 2*junk || junk == 0
}
