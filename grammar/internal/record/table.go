package record

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

func (g *grid) runAt(at int) (Run, bool) {
	if g == nil {
		return Run{}, false
	}
	run, ok := g.runs[at]
	return run, ok
}

// gridAt returns the grid that a row heads, or nil.
func (r *Reader) gridAt(rows []table.Row, at int) *grid {
	g := &grid{Reader: r, separator: rows[at].Separator}
	if at+1 == len(rows) || !g.readHeadings(rows[at].Span) {
		return nil
	}
	headed := 1
	if g.readSubheadings(rows[at+1].Span) {
		headed++
	}
	g.gather(rows, at+headed)
	if len(g.rows) == 0 {
		return nil
	}
	g.typeColumns()
	if g.runs = g.crossed(); g.runs == nil {
		g.runs = g.tabled()
	}
	if len(g.runs) == 0 || g.isSummary() {
		if g.isHeadings(rows[at].Span, g.headings[1:], false) && len(g.headings) > 2 {
			r.headed = g.end
		}
		g.runs = nil
		g.end = min(g.end, at+len(g.rows)/4+1) // look again soon, since a real row of headings may come next
		return g
	}
	g.runs[at] = Run{First: at, Rows: headed}
	return g
}

// isSummary reports whether a table is only about players whose marks the source has.
func (g *grid) isSummary() bool {
	for _, run := range g.runs {
		if slices.ContainsFunc(run.Records, func(rec Record) bool { return !g.allHaveMarks(rec.Sides) }) {
			return false
		}
	}
	return true
}
