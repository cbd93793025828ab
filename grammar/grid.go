package grammar

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Grid is a paper sheet typed out: a header row that numbers the columns,
// and the rows below it. Its span is that of the header row.
type Grid struct {
	Span
	Rows []GridRow

	// Damaged is set if the header or a whole row was unreadable, so that the
	// marks which remain say too little to be checked.
	Damaged bool

	source *Source
	layout
}

// A GridRow is one line of a grid.
type GridRow struct {
	Span
	Label Who
	Cells []Cell // those that are not empty, from left to right
}

// A Cell is what is written in one column of a row.
type Cell struct {
	Span
	Col   int
	Value mark.Value // Blank if a flaw hides it
	Flaw  Flaw
}

// A Flaw is what kept a cell from being read plainly.
type Flaw uint8

const (
	NoFlaw    Flaw = iota
	Illegible      // "?": it could not be read on paper
	NotAMark
	Misaligned // it stands under no column number
	Crowded    // no separator parts it from the mark before
)

// String returns the grid as it was typed.
func (g *Grid) String() string {
	lines := []string{g.source.Text(g.Span)}
	for _, row := range g.Rows {
		lines = append(lines, g.source.Text(row.Span))
	}
	return strings.Join(lines, "\n")
}

// maxRows is four players and two rows of Xs.
const maxRows = 6

// A gridDraft is a grid that may still get rows.
type gridDraft struct {
	*Grid
	cells       []Cell // backs the rows' cells
	interrupted bool   // a statement has come since the last row
}

// readPlainHeader is the short cut for a header row with nothing before its
// first separator, or that repeats the last one.
func (p *parser) readPlainHeader(line Span) bool {
	if last := p.lastGrid; last != nil && p.source.Text(line) == p.source.Text(last.Span) {
		p.openGrid(line, last.layout)
		return true
	}
	return strings.HasPrefix(strings.TrimLeft(p.source.Text(line), " "), "|") && p.readGridHeader(line)
}

func (p *parser) readGridHeader(line Span) bool {
	layout, problem, ok := p.headerLayout(line)
	if ok {
		p.openGrid(line, layout)
	}
	if ok && problem.Reason != "" {
		p.unreadable(problem.Span, problem.Reason)
		p.grid.interrupted, p.lastGrid = false, nil
	}
	return ok
}

func (p *parser) openGrid(line Span, layout layout) {
	if layout.columns-1 > MaxColumn {
		p.refuse(line, pastLastColumn, MaxColumn)
	}
	p.closeGrid()
	grid := &Grid{Span: line, Rows: make([]GridRow, 0, 4), Damaged: layout.misnumbered, source: p.source, layout: layout}
	if p.grids++; p.grids > 2*MaxGames { // each team may have a table of its own
		p.refuse(line, tooManyGames, MaxGames)
	}
	p.inGame = 0
	p.add(grid)
	p.grid, p.lastGrid = &gridDraft{Grid: grid, cells: make([]Cell, 0, 44)}, grid
}

func (p *parser) closeGrid() {
	if p.grid != nil && p.grid.separator == ' ' {
		p.readSpacedRows(p.grid.Grid)
	}
	p.grid = nil
}

// readPlainRow is the short cut for a row with marks and nothing amiss, which
// no statement looks like.
func (p *parser) readPlainRow(line Span) bool {
	g := p.grid
	if g == nil || g.separator == ' ' || len(g.Rows) == maxRows {
		return false
	}
	p.slots = p.source.split(p.slots[:0], line, g.separator)
	cells, flawed := p.readCells(p.slots)
	if len(cells) == 0 || flawed {
		return false
	}
	label, ok := p.readLabel(p.slots[:g.labelCells])
	if ok {
		g.addRow(line, label, cells)
	}
	return ok
}

func (g *gridDraft) addRow(line Span, label Who, cells []Cell) {
	g.Rows = append(g.Rows, GridRow{Span: line, Label: label, Cells: cells[:len(cells):len(cells)]})
	g.cells, g.interrupted = cells[len(cells):], false
}

// isRowAfterAll tells a row labelled "A" or "A2" from the rally or the line-up
// that the same line would be anywhere but in a grid.
func (p *parser) isRowAfterAll(line Span, tree *line) bool {
	if p.grid == nil || p.grid.interrupted {
		return false
	}
	text, separator := p.source.Text(line), string(p.grid.separator)
	switch tree.Clauses[0].Statement.(type) {
	case *teamAlone:
		return len(tree.Clauses) == 1 && (separator != "|" || strings.Contains(text, separator))
	case *roster:
		keyed := strings.Contains(text, ":"+separator) && separator != " " || p.tokens[0].kind != rowName && strings.ContainsAny(text, ":=")
		return !keyed && strings.Contains(text, separator)
	}
	return false
}

// readRow takes a line that is no statement as a row, if it can be one.
func (p *parser) readRow(line Span) bool {
	g := p.grid
	if g == nil {
		return false
	}
	marked := false
	for _, t := range p.tokens[1:] {
		marked = marked || t.kind.isMark()
	}
	labelled := p.tokens[0].kind == rowName || p.tokens[0].kind == teamLetter || p.tokens[0].kind == keyTeam
	if !g.interrupted && (labelled || len(g.Rows) < 4) && !p.isSlipForStatement(marked) {
		marked = true
	} else if holdsMark(p.tokens) {
		return false
	}
	if g.separator != ' ' && !strings.Contains(p.source.Text(line), string(g.separator)) && (g.separator == '|' && !labelled || holdsMark(p.tokens)) {
		return false
	}
	switch {
	case !marked:
		return false
	case len(g.Rows) == maxRows:
		g.Damaged = true
		p.unreadable(p.source.trim(line), fmt.Sprintf("a grid has %d rows at most; start the next game with a new row of column numbers", maxRows))
	case g.separator == ' ':
		g.addRow(line, Who{}, nil) // read when the grid is whole
	default:
		p.slots = p.source.split(p.slots[:0], line, g.separator)
		cells, _ := p.readCells(p.slots)
		if label, ok := p.readLabel(p.slots[:min(g.labelCells, len(p.slots))]); ok {
			g.addRow(line, label, cells)
		} else {
			g.Damaged = true
			p.unreadable(p.source.trim(line), unlabelled)
			g.interrupted = false
		}
	}
	return true
}

const unlabelled = "a row starts with its player, and its marks begin under the 0 of the header row; check the separators before column 0"

// isSlipForStatement keeps "scroe 11-9" under a two-row grid from becoming a player.
func (p *parser) isSlipForStatement(marked bool) bool {
	if marked {
		return false
	}
	mended, _ := p.mend(p.tokens)
	return mended != nil && len(p.tokens) > 1 || len(p.tokens) > 1 && p.tokens[1].kind == colon
}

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
