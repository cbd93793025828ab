package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// WriteResults writes a tournament's tables, and then its findings.
func WriteResults(w io.Writer, p Palette, t *results.Table, sections results.Sections) {
	for i, g := range t.Grids(sections) {
		if i > 0 {
			fmt.Fprintf(w, "\n%s\n", p.Strong(g.Title))
		}
		writeGrid(w, p, g.WithoutEmptyColumns())
	}
	if len(t.Findings) > 0 {
		fmt.Fprintln(w)
	}
	WriteBriefly(w, p, t.Findings)
}

// WriteBriefly gives each finding one line.
func WriteBriefly(w io.Writer, p Palette, findings []results.Finding) {
	for _, f := range findings {
		fmt.Fprintf(w, "%s: %s\n", p.Strong(Place(f.Path, f.Start)), p.Heading(&f.Finding.Finding))
	}
}

// writeGrid lines a grid's columns up. One very long cell does not widen its column.
func writeGrid(w io.Writer, p Palette, g results.Grid) {
	const widest = 44
	for _, row := range g.Rows {
		for i := range row {
			row[i] = safe.Line(row[i])
		}
	}
	widths := g.Widths()
	line := func(cells []string) string {
		var text strings.Builder
		for i, cell := range cells {
			padding := strings.Repeat(" ", max(min(widths[i], widest)-draw.Width(cell), 0))
			if g.Columns[i].IsNumeric {
				cell, padding = padding+cell, ""
			}
			text.WriteString(cell + padding + "  ")
		}
		return strings.TrimRight(text.String(), " ")
	}
	if len(g.Rows) > 0 {
		fmt.Fprintln(w, p.Strong(line(g.Headings())))
	}
	for _, row := range g.Rows {
		fmt.Fprintln(w, line(row))
	}
}
