package web

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

// A new match is typed into cells. Its text is still the sheet: each cell is
// what stands between two bars, in the tables of a blank from package convert.

type table struct {
	Title    string
	Headings []string
	Rows     []tableRow
	IsOpen   bool
	line     int // of its headings
}

type tableRow struct {
	Label string // empty on a vertical sheet
	Cells []tableCell
}

type tableCell struct{ ID, Spoken, Text string }

func cellID(line, slot int) string { return fmt.Sprintf("cell-%d-%d", line, slot) }

func tablesIn(text string) (tables []table) {
	title := ""
	for n, line := range strings.Split(text, "\n") {
		slots := strings.Split(strings.TrimSuffix(line, "|"), "|")
		switch {
		case strings.HasPrefix(line, "game "):
			title = "G" + line[1:]
		case len(slots) == 1:
		case title != "":
			tables, title = append(tables, table{Title: title, Headings: slots, IsOpen: tables == nil, line: n}), ""
		case tables != nil:
			tables[len(tables)-1].add(n, slots)
		}
	}
	return tables
}

func (t *table) add(line int, slots []string) {
	var row tableRow
	for i, slot := range slots[:min(len(slots), len(t.Headings))] {
		heading, text := strings.TrimSpace(t.Headings[i]), strings.TrimSpace(slot)
		if heading == "" {
			row.Label = text
			continue
		}
		spoken := fmt.Sprintf("%s, %s, %s", t.Title, cmp.Or(row.Label, "line "+strconv.Itoa(len(t.Rows)+1)), heading)
		row.Cells = append(row.Cells, tableCell{cellID(line, i), spoken, text})
		t.IsOpen = t.IsOpen || text != ""
	}
	t.Rows = append(t.Rows, row)
}

// IsVertical reports whether the players head the columns.
func (t table) IsVertical() bool { return t.Rows[0].Label == "" }

// grown returns a sheet with room for a longer game in one of its tables, and the first cell that is new.
func grown(text string, n int) (_, firstNew string) {
	const more = 6
	t, lines := tablesIn(text)[n], strings.Split(text, "\n")
	end := t.line + 1 + len(t.Rows)
	if t.IsVertical() {
		blank := strings.Repeat("     |", len(t.Headings))
		return strings.Join(slices.Insert(lines, end, slices.Repeat([]string{blank}, more)...), "\n"), cellID(end, 0)
	}
	for col := len(t.Headings) - 1; col < min(len(t.Headings)-1+more, grammar.MaxColumn); col++ {
		lines[t.line] += fmt.Sprintf(" %-2d |", col)
		for row := t.line + 1; row < end; row++ {
			lines[row] += "    |"
		}
	}
	return strings.Join(lines, "\n"), cellID(t.line+1, len(t.Headings))
}

// withCell returns a sheet with other text in one cell.
func withCell(text, id, value string) string {
	var line, slot int
	lines := strings.Split(text, "\n")
	if _, err := fmt.Sscanf(id, "cell-%d-%d", &line, &slot); err != nil || line >= len(lines) {
		return text
	}
	slots := strings.Split(lines[line], "|")
	value = strings.NewReplacer("|", "?", "#", "?", "\n", "").Replace(strings.TrimSpace(value))
	slots[slot] = fmt.Sprintf("%-*s", len(slots[slot]), strings.Repeat(" ", min(slot, 1))+value)
	lines[line] = strings.Join(slots, "|")
	return strings.Join(lines, "\n")
}

func faultyCells(d *doc) []string {
	ids := []string{}
	if d.err != nil {
		return ids
	}
	for _, f := range d.Findings.Slips() {
		before := d.Source.Text(grammar.Span{Start: d.Source.Line(f.Span.Start).Start, End: f.Span.Start})
		ids = append(ids, cellID(f.Start.Line-1, strings.Count(before, "|")))
	}
	return ids
}
