package grid

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A grid may be turned on its side, with a column for each player and the
// numbers running down the page. Several may share the numbers, or the names.

// A turnedHeader is the row of names above such grids.
type turnedHeader struct {
	page.Span
	separator page.Separator
	lead      []page.Cell // up to the column of numbers
	names     []page.Cell
}

// A run is the lines that count from 0 in one column.
type run struct {
	numbers []page.Cell
	lead    []page.Cell   // before the first number
	cells   [][]page.Cell // after each
}

func (s *search) runAt(lines []line) (r run) {
	const fewest = 5
	if len(lines) < fewest || zerosIn(s.Page.Of(lines[0].Span)) == 0 || numbersIn(s.Page.Of(lines[1].Span)) == 0 {
		return r
	}
	if text := s.Page.Of(lines[0].Span); isPlainLine(text) && page.IsLetter(text[0]) || text == s.Page.Of(s.lastHeader.Span) {
		return r // a row of numbers, or a line of a log
	}
	separator := s.Page.SeparatorOf(lines[0].Span)
	for n, l := range lines[:min(len(lines), MaxColumn+1)] {
		cells := s.Page.CellsBy(l.Span, separator)
		isNext := func(c page.Cell) bool { return isNumber(s.Page, c.Span, n) && (n == 0 || c.Under(r.numbers[:1]) == 0) }
		i := slices.IndexFunc(cells, isNext)
		if i < 0 {
			break
		}
		if n == 0 {
			r.lead = cells[:i]
		}
		r.numbers, r.cells = append(r.numbers, cells[i]), append(r.cells, cells[i+1:])
	}
	if len(r.numbers) < fewest {
		return run{}
	}
	return r
}

// takeTurned takes the turned grids at the top of some lines, and returns how many lines they fill.
func (s *search) takeTurned(lines []line) int {
	header, r, used := s.turned, run{}, 0
	if header != nil {
		r = s.runAt(lines)
	}
	if r.numbers == nil {
		r, used = s.runAt(lines[1:]), 1
		header = s.turnedHeader(lines, &r)
	}
	if header == nil {
		return 0
	}
	grids := s.turnedGrids(header, &r)
	if grids == nil {
		return 0
	}
	used += len(r.numbers)
	if used < len(lines) && s.addTotals(header, grids, lines[used].Span) {
		used++
	}
	for _, g := range grids {
		s.addWhole(lines[0].Row, g)
	}
	s.turned = header
	return used
}

func (s *search) turnedHeader(lines []line, below *run) *turnedHeader {
	if below.numbers == nil {
		return nil
	}
	h := &turnedHeader{Span: lines[0].Span, separator: s.Page.SeparatorOf(lines[1].Span)}
	for _, cell := range s.Page.CellsBy(h.Span, h.separator) {
		if cell.From < below.numbers[0].To {
			h.lead = append(h.lead, cell)
		} else if s.Facts.RoleOf(cell.Span) <= fact.TeamColumn && s.readName(&Label{}, cell.Span, false) {
			h.names = append(h.names, cell)
		}
	}
	if n := len(h.names); n == 0 || n%players != 0 && n != players/2 {
		return nil
	}
	return h
}

// turnedGrids gives each player the cells under their name. It returns nothing unless those are mostly marks.
func (s *search) turnedGrids(h *turnedHeader, r *run) (grids []*Grid) {
	layout := Layout{ReadOnly: true}
	for _, number := range r.numbers {
		layout.Numbers = append(layout.Numbers, number.Span)
	}
	for names := range slices.Chunk(h.names, players) {
		g := &Grid{Span: h.Span, Layout: layout, Rows: make([]Row, len(names))}
		for i, name := range names {
			g.Rows[i].Span = name.Span
			s.readName(&g.Rows[i].Label, name.Span, false)
		}
		grids = append(grids, g)
	}
	for _, cell := range r.lead {
		if i := cell.Under(h.lead); i >= 0 {
			grids[0].Rows[0].Lead = append(grids[0].Rows[0].Lead, fact.Labelled{Heading: h.lead[i].Span, Value: cell.Span})
		}
	}
	if len(h.lead) == 1 && len(grids) == 1 {
		grids[0].Corner = h.lead[0].Span
	}
	marks, junk := 0, 0
	for col, cells := range r.cells {
		for _, typed := range cells {
			value, flaw := valueOf(s.Page.Of(typed.Span))
			switch player := typed.Under(h.names); {
			case value == mark.Blank && (flaw == NoFlaw || player < 0):
				continue
			case player < 0:
				grids[0].Problems, grids[0].Damaged = []Problem{{typed.Span, "this mark stands under no player's name"}}, true
			default:
				row := &grids[player/players].Rows[player%players]
				row.Cells = append(row.Cells, Cell{typed.Span, col, value, flaw})
			}
			if flaw == NotAMark {
				junk++
			} else {
				marks++
			}
		}
	}
	if junk > 0 && marks <= 2*junk {
		return nil
	}
	return grids
}

// addTotals takes a line that has a label and then numbers under the names, and reports whether it is one.
func (s *search) addTotals(h *turnedHeader, grids []*Grid, span page.Span) bool {
	var label page.Span
	totals := map[int]page.Span{}
	for _, cell := range s.Page.CellsBy(span, h.separator) {
		_, isNumber := s.Page.Number(cell.Span)
		switch player := cell.Under(h.names); {
		case player < 0 && s.Facts.RoleOf(cell.Span) == fact.ScoreColumn:
			label = cell.Span
		case player >= 0 && !isNumber:
			return false
		case player >= 0:
			totals[player] = cell.Span
		}
	}
	if label.Empty() || len(totals) == 0 {
		return false
	}
	for player, total := range totals {
		grids[player/players].Rows[player%players].Tail = []fact.Labelled{{Heading: label, Value: total}}
	}
	return true
}
