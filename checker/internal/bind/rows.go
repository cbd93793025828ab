package bind

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A gridRow is a row of a grid, with the grid that it is in.
type gridRow struct {
	*grammar.GridRow
	grid *grammar.Grid
}

// cells returns the cells that are written in, of which a row that was not typed has none.
func (r gridRow) cells() []grammar.Cell {
	if r.GridRow == nil {
		return nil
	}
	return r.Cells
}

// Uppers is the player in each team's upper row, if a game has a grid.
type Uppers [mark.B + 1]mark.Row

// UppersOf returns the player in each team's upper row, and the team whose rows are on top.
func UppersOf(game *divide.Game, players *roster.Roster) (uppers Uppers, top mark.Team) {
	if game.Columns != nil {
		return uppers, players.Identify(&game.Columns.Rows[0].Label, mark.NoTeam).Team()
	}
	for _, grid := range game.Grids {
		for i := range grid.Rows {
			row := players.Identify(&grid.Rows[i].Label, mark.NoTeam)
			if row.Player() == 0 || uppers[row.Team()] != mark.NoRow {
				continue
			}
			uppers[row.Team()] = row
			if top == mark.NoTeam {
				top = row.Team()
			}
		}
	}
	return uppers, top
}

// Order returns the listed serving order, without the teams whose rows in the grid are the other way up.
// For a team that has rows, it is they that say whether the first player listed serves first.
func (u Uppers) Order(listed match.Order) match.Order {
	for team, row := range u {
		if row != mark.NoRow {
			listed[team] = row.Player() == 1
		}
	}
	return listed
}

// HasRow reports whether a player has a row in the game's grid.
func (g *Game) HasRow(row mark.Row) bool { return g.rows[row].GridRow != nil }

// RowSpan returns where a player's row is, or the header row if it was not typed.
func (g *Game) RowSpan(row mark.Row) grammar.Span {
	if g.HasRow(row) {
		return g.rows[row].Span
	}
	return g.Grids[0].Span
}

// bindGrid pushes a game's grid and then its cells, row by row.
func (g *Game) bindGrid() {
	g.placeRows()
	at := len(g.Items)
	g.push(g.Grids[0], search.Item{Kind: search.Grid})
	for row, typed := range g.rows {
		for i := range typed.cells() {
			cell := &typed.Cells[i]
			g.pushMark(ref{typed.grid, cell}, mark.Row(row), cell.Value, min(cell.Col, grammar.MaxColumn+1))
		}
	}
	g.Items[at].Len = len(g.Items) - at - 1
}

// placeRows decides whose each row is. A row with a faulty label gets the
// place that is left over, so that its marks are not blamed as well.
func (g *Game) placeRows() {
	var unplaced []gridRow
	for _, grid := range g.Grids {
		if grid.Damaged {
			g.Whole = g.Whole.Or(g.damage())
		}
		for i := range grid.Rows {
			typed := gridRow{&grid.Rows[i], grid}
			if row := g.rowOf(&typed.Label); row != mark.NoRow {
				g.rows[row] = typed
			} else {
				unplaced = append(unplaced, typed)
			}
		}
	}
	for _, typed := range unplaced {
		g.placeLeftOver(typed)
	}
}

// IsUnread reports whether the game's marks could not be read.
func (g *Game) IsUnread() bool {
	return slices.ContainsFunc(g.Grids, func(grid *grammar.Grid) bool { return grid.Damaged })
}

// damage returns the doubt of the first text in the game that could not be read.
func (g *Game) damage() finding.Doubt {
	for _, s := range g.Statements {
		if cause := g.binder.Causes[s]; cause != nil {
			return finding.Doubt{Cause: cause}
		}
	}
	return g.Findings.Add(finding.New(finding.Syntax, "", "this grid could not be read").At(g.Grids[0].Span))
}

// rowOf returns the free row that a label plainly names, or NoRow.
func (g *Game) rowOf(label *grammar.Who) mark.Row {
	row := g.Match.Roster.Identify(label, mark.NoTeam)
	if g.HasRow(row) || hasOtherLetter(label, row) {
		return mark.NoRow
	}
	return row
}

// hasOtherLetter reports whether a label has the letter of one team, though its name is that of a row in the other.
func hasOtherLetter(label *grammar.Who, named mark.Row) bool {
	return label.Row != mark.NoRow && label.Row.Team() != named.Team()
}

// placeLeftOver finds a place for a row whose label names no free row, and reports the label if it is at fault.
func (g *Game) placeLeftOver(typed gridRow) {
	players, label := &g.Match.Roster, &typed.Label
	isFree := func(row mark.Row) bool { return players.Has(row) && !g.HasRow(row) }
	var fitting []mark.Row
	if label.Name != "" {
		fitting = players.Candidates(label.Name)
	}
	if i := slices.IndexFunc(fitting, isFree); len(fitting) > 1 && i >= 0 { // a name that two have
		g.rows[fitting[i]] = typed
		return
	}
	if g.placeTeamRows(typed) {
		return
	}
	namesTeam := len(fitting) == 1 && fitting[0].Player() == 0
	if len(typed.Cells) == 0 && (namesTeam || !slices.ContainsFunc(players.Rows(), isFree)) {
		return // a caption or a remark
	}
	named := players.Identify(label, mark.NoTeam)
	fault := g.mislabelled(label, named)
	guess := players.Find(words.Nearest(label.Name, players.Names()), mark.NoTeam)
	choices := slices.Concat([]mark.Row{label.Row, named, named.Partner(), guess}, players.Rows())
	if i := slices.IndexFunc(choices, isFree); i >= 0 {
		g.rows[choices[i]] = typed
	} else if len(typed.Cells) > 0 {
		g.Whole = g.Whole.Or(finding.Unchecked(fault))
	}
}

// placeTeamRows takes two rows that are labelled only with their team for its players, in order.
// It reports whether it has.
func (g *Game) placeTeamRows(lower gridRow) bool {
	team := lower.Label.Row.Team()
	first, second := team.First(), team.First().Partner()
	isSecondOfTeam := lower.Label.Name == "" && lower.Label.Row == team.Row() && g.HasRow(team.Row())
	if !isSecondOfTeam || g.HasRow(first) || g.HasRow(second) {
		return false
	}
	g.rows[first], g.rows[second] = g.rows[team.Row()], lower
	g.rows[team.Row()] = gridRow{}
	return true
}

func (g *Game) mislabelled(label *grammar.Who, named mark.Row) *finding.Finding {
	if named == mark.NoRow {
		return g.Stranger(label)
	}
	name := g.Match.Roster.Name(named)
	fault := finding.New(finding.UnknownPlayer, "", "%s has a row already in this game", name)
	if hasOtherLetter(label, named) {
		const format = "%s is %s in the line-up, but this row is labelled %s"
		fault = finding.New(finding.UnknownPlayer, "", format, name, named, label.Row)
	}
	g.Findings.Add(fault.At(label.Span))
	return fault
}

// rowsFor returns the typed rows where a mark would go. An X follows the habit
// of the game's other Xs: the team's own row, both players' rows, or one.
func (g *Game) rowsFor(m mark.Mark) []mark.Row {
	upper, lower := g.pair(m.Row.Team())
	if m.Value != mark.X || g.HasRow(m.Row) {
		upper, lower = m.Row, mark.NoRow
	} else if inUpper, inLower := g.xHabit(); inLower > 2*inUpper {
		upper = mark.NoRow
	} else if 2*inLower <= inUpper {
		lower = mark.NoRow
	}
	return slices.DeleteFunc([]mark.Row{upper, lower}, func(row mark.Row) bool { return !g.HasRow(row) })
}

// pair returns a team's player rows in the order typed.
func (g *Game) pair(team mark.Team) (upper, lower mark.Row) {
	upper, lower = team.First(), team.First().Partner()
	if !g.HasRow(upper) || g.HasRow(lower) && g.rows[lower].Start < g.rows[upper].Start {
		return lower, upper
	}
	return upper, lower
}

// xHabit counts the game's Xs in the teams' upper rows and in their lower rows.
func (g *Game) xHabit() (inUpper, inLower int) {
	for team := mark.A; team <= mark.B; team++ {
		upper, lower := g.pair(team)
		inUpper += g.countXs(upper)
		inLower += g.countXs(lower)
	}
	return inUpper, inLower
}

func (g *Game) countXs(row mark.Row) (n int) {
	for _, cell := range g.rows[row].cells() {
		if cell.Value == mark.X {
			n++
		}
	}
	return n
}

// slot returns the cell where a mark belongs, or the header row if its row was not typed.
func (g *Game) slot(m mark.Mark) grammar.Span {
	if rows := g.rowsFor(m); len(rows) > 0 {
		typed := g.rows[rows[0]]
		return typed.grid.Slot(typed.GridRow, m.Col)
	}
	return g.Grids[0].Span
}
