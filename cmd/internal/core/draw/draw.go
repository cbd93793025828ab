// Package draw lays a game's marks out as the paper sheet has them.
package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Table is one game's sheet.
type Table struct {
	Rows    []Row
	Columns int

	// In a vertical table each row is drawn down the page, and has a cell for each serve.
	IsVertical bool
	entries    []mark.Mark
}

// A Row is one player's cells.
type Row struct {
	mark.Row
	Name  string
	Cells []Cell
}

// A Cell holds a mark, or on a faulty sheet several.
type Cell struct {
	Text    string
	Across  bool // it is an X, and the cell below is free to share it
	Covered bool // the X in the cell above extends over it
}

// Label returns "A1 Alvin".
func (r *Row) Label() string { return strings.TrimSpace(r.Row.String() + " " + r.Name) }

// New places marks in a table that reaches at least the winning column.
func New(m *checker.Match, marks []mark.Mark) *Table {
	t := &Table{Rows: rowsOf(m), Columns: m.Rules.Points + 1}
	for _, at := range marks {
		t.Columns = max(t.Columns, at.Col+1)
	}
	t.Widen(t.Columns)
	for _, at := range marks {
		if at.Value != mark.X {
			t.Cell(at.Row, at.Col).add(at.Value)
		}
	}
	for _, at := range marks {
		if at.Value == mark.X {
			t.cross(at.Row.Team(), at.Col)
		}
	}
	return t
}

func rowsOf(m *checker.Match) (rows []Row) {
	for row := mark.A1; row <= mark.B2; row++ {
		if row.Player() <= m.Rules.Players() {
			rows = append(rows, Row{Row: row, Name: m.Players.Of(row)})
		}
	}
	return rows
}

// Widen gives the table at least so many columns.
func (t *Table) Widen(columns int) {
	t.Columns = max(t.Columns, columns)
	for i := range t.Rows {
		t.Rows[i].Cells = append(t.Rows[i].Cells, make([]Cell, t.Columns-len(t.Rows[i].Cells))...)
	}
}

// Cell returns a player's cell. For a row that the table lacks it returns that
// of the team's first player.
func (t *Table) Cell(row mark.Row, col int) *Cell {
	i := slices.IndexFunc(t.Rows, func(r Row) bool { return r.Row == row })
	if i < 0 {
		i = slices.IndexFunc(t.Rows, func(r Row) bool { return r.Team() == row.Team() })
	}
	return &t.Rows[max(i, 0)].Cells[col]
}

// Holding returns the cell that a mark is in, or would be, once the table has been made to reach it.
func (t *Table) Holding(m mark.Mark) *Cell {
	if t.IsVertical {
		return t.entry(m)
	}
	m.Col = max(m.Col, 0)
	if m.Value != mark.X {
		return t.Cell(m.Row, m.Col)
	}
	team := m.Row.Team()
	if lower := t.Cell(team.First().Partner(), m.Col); strings.Contains(lower.Text, "X") {
		return lower
	}
	return t.Cell(team.First(), m.Col)
}

func (c *Cell) add(value mark.Value) { c.Text = strings.TrimSpace(c.Text + " " + value.String()) }

// cross draws a team's X: across both its rows if they are free, and otherwise in the one that is.
func (t *Table) cross(team mark.Team, col int) {
	upper, lower := t.Cell(team.First(), col), t.Cell(team.First().Partner(), col)
	switch {
	case upper != lower && upper.Text == "" && lower.Text == "":
		upper.Text, upper.Across, lower.Covered = "X", true, true
	case upper.Text != "" && lower.Text == "" && !lower.Covered:
		lower.add(mark.X)
	default:
		upper.add(mark.X)
	}
}

// PutOnTop makes a player's row the upper one of the team. Each X stays on top.
func (t *Table) PutOnTop(row mark.Row) {
	if i := slices.IndexFunc(t.Rows, func(r Row) bool { return r.Row == row }); row.Player() == 2 && i > 0 {
		t.Rows[i-1], t.Rows[i] = t.Rows[i], t.Rows[i-1]
		for col := range t.Columns {
			if upper, lower := &t.Rows[i-1].Cells[col], &t.Rows[i].Cells[col]; lower.Across {
				*upper, *lower = *lower, *upper
			}
		}
	}
}

// String returns the table in the notation, with room to type.
func (t *Table) String() string {
	return t.text(style{to: t.Columns, gap: " ", label: (*Row).Label})
}

// A style is a way to set a table as text.
type style struct {
	from, to int    // columns
	gap      string // before each bar
	label    func(*Row) string
}

// Compact returns the table for a terminal. It is still in the notation.
func (t *Table) Compact() string {
	return t.text(style{to: t.Columns, label: func(r *Row) string { return safe.Line(r.Label()) }})
}

// Window returns as many columns as fit a terminal's width, taking care that
// the column of a score is among them.
func (t *Table) Window(width int, score mark.Score) string {
	const cellWidth, longestLabel = 4, 14
	label := func(r *Row) string { return Shorten(safe.Line(r.Label()), longestLabel) }
	if t.IsVertical {
		const lastLines = 8
		return t.text(style{from: max(0, t.Columns-lastLines), to: t.Columns, label: label})
	}
	used := 0
	for i := range t.Rows {
		used = max(used, uniseg.StringWidth(label(&t.Rows[i])))
	}
	fit := max((width-used-2)/cellWidth, 1)
	t.Widen(max(score.A, score.B) + 1)
	to := min(t.Columns, max(fit, max(score.A, score.B)+2))
	return t.text(style{from: max(0, to-fit), to: to, label: label})
}

// Shorten cuts text to a width on screen.
func Shorten(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	kept := ""
	for clusters := uniseg.NewGraphemes(text); clusters.Next() && uniseg.StringWidth(kept+clusters.Str()) < width; {
		kept += clusters.Str()
	}
	return kept + "…"
}

// Records returns the table's cells, a line of the page at a time.
func (t *Table) Records() [][]string { return t.lines(style{to: t.Columns, label: (*Row).Label}) }

func (t *Table) lines(s style) [][]string {
	lines := make([][]string, len(t.Rows)+1)
	lines[0] = []string{""}
	for i := range t.Rows {
		lines[i+1] = []string{s.label(&t.Rows[i])}
	}
	for col := s.from; col < s.to; col++ {
		lines[0] = append(lines[0], strconv.Itoa(col))
		for i, row := range t.Rows {
			lines[i+1] = append(lines[i+1], row.Cells[col].Text)
		}
	}
	if t.IsVertical {
		return turned(lines[1:])
	}
	return lines
}

func (t *Table) text(s style) string {
	lines := t.lines(s)
	if t.IsVertical {
		s.gap = " "
	}
	widths := slices.Repeat([]int{2}, len(lines[0]))
	for _, line := range lines {
		for i, cell := range line {
			widths[i] = max(widths[i], Width(cell))
		}
	}
	var b strings.Builder
	for _, line := range lines {
		for i, cell := range line {
			padding, gap := strings.Repeat(" ", widths[i]-Width(cell)), s.gap
			if i == 0 {
				gap = " "
			}
			if i > 0 {
				b.WriteByte(' ')
			}
			b.WriteString(cell + padding + gap + "|")
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// Width returns how many columns of a screen some text takes.
func Width(text string) int {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return uniseg.StringWidth(text)
	}
	return len(text) // plain ASCII needs no segmenting, which saves much time over a long table
}
