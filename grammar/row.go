package grammar

import (
	"fmt"
	"slices"
	"strings"
)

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
	switch {
	case g == nil || !p.mayBeRow(line):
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

// mayBeRow tells a row, however faulty, from a faulty line of any other kind.
func (p *parser) mayBeRow(line Span) bool {
	g, first := p.grid, p.tokens[0].kind
	labelled := first == rowName || first == teamLetter || first == keyTeam
	awaited := !g.interrupted && (labelled || len(g.Rows) < 4)
	marked := slices.ContainsFunc(p.tokens[1:], func(t token) bool { return t.kind.isMark() })
	switch separated := g.separator == ' ' || strings.Contains(p.source.Text(line), string(g.separator)); {
	case !separated: // it stops after its label
		return awaited && (labelled || g.separator != '|') && !holdsMark(p.tokens) && !p.isSlipForStatement()
	case marked:
		return awaited || !holdsMark(p.tokens)
	}
	return awaited && !p.isSlipForStatement()
}

// isSlipForStatement keeps "scroe 11-9" under a two-row grid from becoming a player.
func (p *parser) isSlipForStatement() bool {
	if len(p.tokens) == 1 {
		return false
	}
	mended, _ := p.mend(p.tokens)
	return mended != nil || p.tokens[1].kind == colon && p.tokens[0].kind != rowName
}
