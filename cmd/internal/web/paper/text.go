package paper

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A line is one of a copy's text, and what it was written from.
type line struct {
	text  string
	game  int    // or noGame
	cells []Cell // between its bars. One that holds a label has no row.
}

const noGame = -1

// String returns the copy as a sheet in the notation.
func (c *Copy) String() string {
	var text strings.Builder
	for _, l := range c.lines() {
		text.WriteString(l.text + "\n")
	}
	return text.String()
}

func (c *Copy) lines() (lines []line) {
	for _, text := range c.header {
		lines = append(lines, line{text: text, game: noGame})
	}
	for number := range c.Games {
		g := &c.Games[number]
		if g.IsEmpty() {
			continue
		}
		lines = append(lines, line{game: number}, line{text: "game " + strconv.Itoa(number+1), game: number})
		if g.hasMarks() {
			lines = append(lines, c.table(number)...)
		}
		if g.Scores[0] != "" && g.Scores[1] != "" {
			lines = append(lines, line{text: fmt.Sprintf("score A %s-%s B", g.Scores[0], g.Scores[1]), game: number})
		}
	}
	if c.Ending != "" {
		lines = append(lines, line{game: noGame}, line{text: c.Ending, game: noGame})
	}
	return lines
}

// Label returns a row's heading: "A1 Alvin".
func (c *Copy) Label(row mark.Row) string {
	return strings.TrimSpace(row.String() + " " + c.match.Players.Of(row))
}

// Layout returns the headings of a game's table, and the cells under them a line at a time.
// In a grid each line starts with a cell that has no column, for the row's label.
func (c *Copy) Layout(game int) (headings []string, lines [][]Cell) {
	columns := c.Games[game].Columns()
	if c.IsVertical() {
		lines = make([][]Cell, columns)
		for _, row := range c.Rows() {
			headings = append(headings, c.Label(row))
			for col := range columns {
				lines[col] = append(lines[col], Cell{game, row, col})
			}
		}
		return headings, lines
	}
	headings = []string{""}
	for col := range columns {
		headings = append(headings, strconv.Itoa(col))
	}
	for _, row := range c.Rows() {
		var cells []Cell
		for col := -1; col < columns; col++ {
			cells = append(cells, Cell{game, row, col})
		}
		lines = append(lines, cells)
	}
	return headings, lines
}

func (c *Copy) table(game int) []line {
	headings, rows := c.Layout(game)
	widths := make([]int, len(headings))
	for i, heading := range headings {
		widths[i] = max(2, draw.Width(heading))
	}
	for _, cells := range rows {
		widths[0] = max(widths[0], draw.Width(c.textAt(cells[0])))
	}
	lines := []line{{text: barred(headings, widths), game: game}}
	for _, cells := range rows {
		var texts []string
		for _, at := range cells {
			texts = append(texts, c.textAt(at))
			for _, comment := range c.commentsAbove(at) {
				lines = append(lines, line{text: comment, game: game})
			}
		}
		lines = append(lines, line{barred(texts, widths), game, cells})
	}
	return lines
}

// commentsAbove returns those that go over the line of a cell.
func (c *Copy) commentsAbove(at Cell) []string {
	if at.Col >= 0 {
		return nil
	}
	return c.Games[at.Game].row(at.Row).Accepted
}

func (c *Copy) textAt(at Cell) string {
	if at.Col < 0 {
		return c.Label(at.Row)
	}
	return c.Get(at)
}

func barred(texts []string, widths []int) string {
	var out strings.Builder
	for i, text := range texts {
		out.WriteString(text + strings.Repeat(" ", max(0, widths[i]-draw.Width(text))) + " | ")
	}
	return strings.TrimSuffix(out.String(), " ")
}

// Locate returns what some of the copy's text was written from. Outside
// any cell the row is NoRow, and outside any game the game is below 0.
func (c *Copy) Locate(source *grammar.Source, offset int) Cell {
	lines := c.lines()
	l := lines[min(source.Position(offset).Line, len(lines))-1]
	if l.cells == nil {
		return Cell{Game: l.game}
	}
	bars := strings.Count(source.Text(grammar.Span{Start: source.Line(offset).Start, End: offset}), "|")
	return l.cells[min(bars, len(l.cells)-1)]
}

// Line returns the first cell on a line of the copy's text, counting from 1.
func (c *Copy) Line(number int) Cell {
	if lines := c.lines(); number <= len(lines) && lines[number-1].cells != nil {
		return lines[number-1].cells[0]
	}
	return Cell{}
}

// Edited returns the copy that has some text, if that differs from its own only inside the cells.
func (c *Copy) Edited(text string) (_ *Copy, ok bool) {
	edited, lines, texts := c.Clone(), c.lines(), strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	for i, l := range lines[:min(len(lines), len(texts))] {
		for slot, written := range strings.Split(texts[i], "|") {
			if slot < len(l.cells) && c.Has(l.cells[slot]) {
				edited.Set(l.cells[slot], written)
			}
		}
	}
	return edited, slices.Equal(wordsOf(edited.String()), wordsOf(text))
}

func wordsOf(text string) []string { return strings.Fields(strings.ReplaceAll(text, "|", " | ")) }

// Paste writes a block of cells from a spreadsheet, with its first at a given cell.
// If the block has the grid's own column numbers and names around it, those are left out.
func (c *Copy) Paste(at Cell, block [][]string) error {
	if !c.IsVertical() {
		block, at = withoutHeadings(block, at)
	}
	rows := c.Rows()
	for down, texts := range block {
		for across, text := range texts {
			row, col := down, across
			if c.IsVertical() {
				row, col = across, down
			}
			row, col = row+slices.Index(rows, at.Row), col+at.Col
			if row >= len(rows) || col >= grammar.MaxColumn {
				if strings.TrimSpace(text) != "" {
					return fmt.Errorf("those cells do not fit there: %q would be off the sheet", text)
				}
				continue
			}
			c.Games[at.Game].widen(col + 1)
			c.Set(Cell{at.Game, rows[row], col}, text)
		}
	}
	return nil
}

func withoutHeadings(block [][]string, at Cell) ([][]string, Cell) {
	labels := 0
	if zero := slices.Index(block[0], "0"); zero >= 0 && slices.Contains(block[0], "1") {
		block, labels, at.Row, at.Col = block[1:], zero, mark.A1, 0
	}
	isLabelled := func(texts []string) bool {
		return len(texts) > labels+1 && len(texts[labels]) > 1 && ValueOf(texts[labels]) == mark.Blank
	}
	for len(block) > 0 && !slices.ContainsFunc(block, func(texts []string) bool { return !isLabelled(texts) }) {
		labels, at.Col = labels+1, 0
	}
	var inner [][]string
	for _, texts := range block {
		inner = append(inner, texts[min(labels, len(texts)):])
	}
	return inner, at
}

var values = map[string]mark.Value{"R": mark.R, "L": mark.L, "R/": mark.RLost, "L/": mark.LLost, "X": mark.X, "/": mark.Slash}

// ValueOf returns the mark that some text spells, or Blank if it spells none.
func ValueOf(text string) mark.Value {
	return values[strings.ToUpper(strings.TrimSpace(text))]
}
