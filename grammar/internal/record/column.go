package record

import "slices"

// This file works out what each column of a table holds, from its cells and its heading.

// A column is a column of a grid.
type column struct {
	heading
	title   span
	content content // what most of its cells hold
	filled  int     // how many cells hold that
	isSmall bool    // most of its numbers could count games
	isGames bool    // most of its scores could be those of games
}

// typeColumns sets the content of each column by a vote among its cells.
func (g *grid) typeColumns() {
	for i := range g.columns {
		var counts [contents]int
		small, games := 0, 0
		for _, r := range g.rows {
			c := &r.cells[i]
			counts[c.content]++
			if c.mayCountGames() {
				small++
			}
			if c.content == scores && slices.ContainsFunc(c.terms, isGameTerm) {
				games++
			}
		}
		column := &g.columns[i]
		counts[nothing] = 0
		isHeadedAsSide := column.role == playerRole || column.role == teamRole
		if isHeadedAsSide || column.marker != unmarked && counts[names] > 0 {
			counts[names] += counts[aVerb] + counts[anEnding] + counts[text]
		}
		column.filled = slices.Max(counts[:])
		column.content = content(slices.Index(counts[:], column.filled))
		favoursScores := column.isOfScores() || counts[scores] == column.filled
		if favoursScores && counts[scores] > 0 && column.content != aMeeting {
			column.content, column.filled = scores, counts[scores]
		}
		for n := 0; column.content == names && n < len(g.rows); n++ {
			g.takeForName(&g.rows[n].cells[i])
		}
		column.isSmall, column.isGames = 2*small > column.filled, 2*games >= column.filled
	}
}

// takeForName reads a cell such as "Won" or "Victor" again, where those around it are names.
func (g *grid) takeForName(c *cell) {
	if holds(c.terms, won, lost, versus, ending, winner, label, in) {
		c.terms = g.sentenceOf(capitalsAreNames, c.span).terms
		c.content = g.contentOf(c)
	}
}

func (h heading) isOfScores() bool {
	return h.game > 0 || h.role.is(scoreRole, gameRole, gamesRole)
}

func isGameTerm(t term) bool { return t.class == score && isGame(scoreOf(t)) || t.class == number }

// mayCountGames reports whether a cell is a small number, or has only scores such as "3-1".
func (c *cell) mayCountGames() bool {
	if c.content == aNumber {
		return c.terms[0].value <= mostGames
	}
	isPoints := func(t term) bool { return t.class == number || t.class == score && !isTally(scoreOf(t)) }
	return c.content == scores && !slices.ContainsFunc(c.terms, isPoints)
}
