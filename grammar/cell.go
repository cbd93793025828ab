package grammar

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readCells reads the slots of a row that come after its label.
func (p *parser) readCells(slots []Span) (cells []Cell, flawed bool) {
	g := p.grid
	cells = g.cells[:0]
	col := 0
	for _, slot := range slots[min(g.labelCells, len(slots)):] {
		if g.closed && col >= g.columns {
			break
		}
		if p.source.Text(slot) == "    " { // over half of all cells
			col++
			continue
		}
		if span := p.source.trim(slot); span.Start < span.End {
			value, flaw := cellValue(p.source.Text(span))
			if flaw == NotAMark && len(slots) < g.slots {
				if first, second, ok := p.twoMarks(span); ok {
					first.Col, second.Col = col, col+1
					cells, flawed, col = append(cells, first, second), true, col+2
					continue
				}
			}
			if value != mark.Blank || flaw != NoFlaw {
				cells = append(cells, Cell{})
				cell := &cells[len(cells)-1]
				cell.Span, cell.Col, cell.Value, cell.Flaw = span, col, value, flaw
				flawed = flawed || flaw == NotAMark
				if col > MaxColumn && flaw != NotAMark {
					p.refuse(span, pastLastColumn, MaxColumn)
				}
			}
		}
		col++
	}
	return cells, flawed
}

// twoMarks reads a cell that a dropped separator has made of two.
func (p *parser) twoMarks(span Span) (first, second Cell, ok bool) {
	for cut := span.End - 1; cut > span.Start && span.End-span.Start < 16; cut-- {
		first.Span, second.Span = p.source.trim(Span{span.Start, cut}), p.source.trim(Span{cut, span.End})
		first.Value, _ = cellValue(p.source.Text(first.Span))
		second.Value, _ = cellValue(p.source.Text(second.Span))
		if first.Value != mark.Blank && second.Value != mark.Blank {
			second.Flaw = Crowded
			return first, second, true
		}
	}
	return first, second, false
}

// cellValue reads a cell's text, however it is spelt.
func cellValue(text string) (mark.Value, Flaw) {
	if value, ok := plainValue(text); ok {
		return value, NoFlaw
	}
	if len(text) > 16 {
		return mark.Blank, NotAMark
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case isTrimming(r), isDash(r), r == '.', r == '·', r == '\'':
			return -1
		case isSlash(r):
			return '/'
		case classify(string(r)).kind == cross:
			return 'X'
		}
		return r
	}, strings.ToUpper(text))
	if value, ok := plainValue(text); ok {
		return value, NoFlaw
	}
	if text == "?" {
		return mark.Blank, Illegible
	}
	return mark.Blank, NotAMark
}

func plainValue(text string) (mark.Value, bool) {
	switch text {
	case "":
		return mark.Blank, true
	case "R":
		return mark.R, true
	case "L":
		return mark.L, true
	case "R/":
		return mark.RLost, true
	case "L/":
		return mark.LLost, true
	case "X":
		return mark.X, true
	case "/":
		return mark.Slash, true
	}
	return mark.Blank, false
}
