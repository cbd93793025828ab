package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// blameSuspects reports the writes whose player is in neither team, or in the
// other one.
func (c *checker) blameSuspects(g *game) {
	for _, item := range g.suspects {
		w := c.origins[item].statement.(*grammar.Write)
		fits := g.reading.Fits[item]
		certain := len(fits) == 1 && !g.reading.GaveUp && search.Diff(c.items[item].Mark, fits[0]) == 0
		var f *Finding
		if c.identify(&w.Who, w.Team) == mark.NoRow {
			if f = c.blameStranger(&w.Who); certain && c.roster.Of(fits[0].Row) != "" {
				f.Repair = &Repair{Text: "write " + quote(c.name(fits[0].Row))}
			}
		} else if f = c.addFinding(c.wrongTeam(w)); certain {
			f.Repair = c.rewrite(w, fits[0])
		}
		if certain {
			f.Cell = fits[0]
		}
	}
}

// blameCells reports the cells that could not be read plainly, with what fits there.
func (c *checker) blameCells(g *game) {
	for item := range c.origins {
		cell := c.origins[item].cell
		if cell == nil || cell.Flaw == grammar.NoFlaw {
			continue
		}
		text := quote(c.sheet.Source.Text(cell.Span))
		var f Finding
		switch cell.Flaw {
		case grammar.Illegible:
			f = finding(Illegible, "", "this cell could not be read on paper")
		case grammar.Misaligned:
			f = finding(Syntax, "", "%s stands under no column number; line it up, or put a dot in every empty cell", text)
		case grammar.Crowded:
			f = finding(Syntax, "", "%s shares its cell with the mark before it; a separator is missing", text)
		default:
			f = finding(Syntax, "", "%s is not a mark; a cell holds R, L, R/, L/, X, / or ?", text)
		}
		var values []string
		for _, fit := range g.reading.Fits[item] {
			values = append(values, fit.Value.String())
		}
		slices.Sort(values)
		switch values = slices.Compact(values); {
		case cell.Value != mark.Blank || g.unsearchable || g.reading.GaveUp:
		case values == nil:
			f.Message += "; no mark is due there"
		default:
			f.Message += "; " + strings.Join(values, " or ") + " fits there"
			if len(values) == 1 {
				f.Repair = &Repair{Text: "write " + values[0]}
			}
		}
		f.Span, f.Cell = cell.Span, c.items[item].Mark
		c.addFinding(f)
	}
}

// blameAbsentRow reports a player who has no row, if that is the likely cause
// of several faults. A row may be left out while it would be empty.
func (c *checker) blameAbsentRow(g *game) bool {
	faults := slices.DeleteFunc(slices.Clone(g.reading.Faults), func(f search.Fault) bool { return f.Slip == search.NoSlash })
	for row := mark.A1; row <= mark.B2 && (len(faults) > 1 || g.reading.GaveUp); row++ {
		needed := g.reading.GaveUp || slices.ContainsFunc(faults, func(f search.Fault) bool { return f.Before.Server == row })
		if row.Player() <= c.engine.Players && g.rows[row].GridRow == nil && needed {
			c.add(MissingMark, ruleColumn, c.sheet.Source.Line(g.grids[0].Start), fmt.Sprintf("%s has no row in this grid, and the game cannot be followed without it", c.name(row)))
			g.unsearchable = true
			return true
		}
	}
	return false
}
