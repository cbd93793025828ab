package grid

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A markTable lists marks in the order of play, a row for each, under headings
// such as "Server | Column | Mark".
type markTable struct {
	headings           []column
	player, col, value int // headings
	team, outcome      int // or -1
}

// takeMarkTable takes the table that the first of some lines heads, and returns how many lines it fills.
func (s *search) takeMarkTable(lines []line, numbers int) int {
	if numbers > 0 || len(lines) < 2 || !hasColumnWord(s.Page.Of(lines[0].Span)) {
		return 0
	}
	t, ok := s.markTable(lines[0].Span, lines[1].Span)
	if !ok {
		return 0
	}
	s.closeGrid()
	s.header = nil
	first := len(s.blocks)
	var open *Grid
	var lead string
	used, misses := 1, 0
	for ; used < len(lines) && misses <= maxRows && s.Spent() == ""; used++ {
		l := lines[used]
		s.listed += 2
		row, ok := s.tableRow(&t, l.Span)
		if !ok && s.Page.Of(l.Span) != s.Page.Of(lines[0].Span) {
			s.blocks = append(s.blocks, Block{Row: l.Row})
		}
		if !ok {
			open = nil
			misses++
			continue
		}
		if now := s.leadText(row.Lead); open == nil || now != lead && now != "" {
			open, lead = &Grid{Span: lines[0].Span}, now
			s.blocks = append(s.blocks, Block{Row: l.Row, Kind: Listed, Grid: open})
		} else {
			row.Lead = nil
		}
		s.Found(row.Label)
		open.Rows, misses = append(open.Rows, row), 0
	}
	for i := range s.blocks[first:] {
		if block := &s.blocks[first+i]; block.Kind == Listed && isSorted(block.Grid.Rows) {
			block.Kind, block.Grid.ReadOnly = Marks, true
			block.Grid.Rows = byPlayer(block.Grid.Rows)
		}
	}
	return used
}

func hasColumnWord(text string) bool {
	text = strings.ToLower(text)
	return strings.Contains(text, "col") || strings.Contains(text, "score") || strings.Contains(text, "box")
}

func (s *search) leadText(lead []fact.Labelled) (text string) {
	for _, cell := range lead {
		if role := s.Facts.RoleOf(cell.Heading); role != fact.DetailColumn {
			text += s.Page.Of(cell.Value) + "|"
		}
	}
	return text
}

func (s *search) markTable(row, below page.Span) (t markTable, ok bool) {
	cells := s.Page.Cells(row)
	if len(cells) < 3 {
		return t, false
	}
	for _, cell := range cells {
		t.headings = append(t.headings, column{cell, s.Facts.RoleOf(cell.Span)})
	}
	// first returns the first heading, by the order of the words, over a cell that fits.
	under := s.Page.Cells(below)
	first := func(fits func(string) bool, words ...string) int {
		for _, word := range words {
			for _, cell := range under {
				i := cell.Under(cells)
				if i >= 0 && strings.Contains(strings.ToLower(s.Page.Of(cells[i].Span)), word) && fits(s.Page.Of(cell.Span)) {
					return i
				}
			}
		}
		return -1
	}
	isNumber := func(text string) bool { return page.Digits(text) == len(text) }
	t.col = first(isNumber, "col", "box", "score")
	t.value = first(func(text string) bool { return tableValue(text) != mark.Blank }, "mark", "")
	t.player = first(func(text string) bool { return !isNumber(text) }, "player", "server", "name", "who", "row")
	t.team = slices.IndexFunc(t.headings, func(c column) bool { return c.role == fact.TeamColumn })
	t.outcome = first(func(text string) bool { return outcomes[strings.ToLower(text)] != 0 }, "won", "result", "outcome")
	if t.team == t.value {
		t.team = -1
	}
	return t, t.col >= 0 && t.value >= 0 && t.player >= 0 && t.value != t.outcome
}

const (
	rallyWon = iota + 1
	rallyLost
)

var outcomes = map[string]int{
	"won": rallyWon, "win": rallyWon, "w": rallyWon, "yes": rallyWon, "y": rallyWon,
	"lost": rallyLost, "loss": rallyLost, "l": rallyLost, "no": rallyLost, "n": rallyLost,
}

func tableValue(text string) mark.Value {
	if strings.EqualFold(text, "right") || strings.EqualFold(text, "left") {
		text = text[:1]
	}
	value, _ := valueOf(text)
	return value
}

func (s *search) tableRow(t *markTable, span page.Span) (row Row, ok bool) {
	headings := make([]page.Cell, len(t.headings))
	for i, heading := range t.headings {
		headings[i] = heading.Cell
	}
	entry, hasColumn, lost := Cell{}, false, false
	for _, cell := range s.Page.Cells(span) {
		text := s.Page.Of(cell.Span)
		switch i := cell.Under(headings); {
		case i < 0:
		case i == t.col:
			entry.Col, hasColumn = s.Page.Number(cell.Span)
		case i == t.value:
			entry.Span, entry.Value = cell.Span, tableValue(text)
		case i == t.outcome:
			lost = outcomes[strings.ToLower(text)] == rallyLost
		case i == t.player, i == t.team:
			s.readName(&row.Label, cell.Span, i == t.team)
		case t.headings[i].role >= fact.GameColumn && t.headings[i].role <= fact.DetailColumn:
			row.Lead = append(row.Lead, fact.Labelled{Heading: headings[i].Span, Value: cell.Span})
		case t.headings[i].role == fact.NotesColumn:
			row.Tail = append(row.Tail, fact.Labelled{Value: cell.Span})
		}
	}
	if lost && entry.Value.IsServe() {
		entry.Value = entry.Value.Box().Serve(true)
	}
	if row.Label.Name == "" && row.Label.Row == mark.NoRow {
		row.Label.Name = row.Label.Club
	}
	row.Span, row.Cells = span, []Cell{entry}
	return row, hasColumn && entry.Value != mark.Blank
}
