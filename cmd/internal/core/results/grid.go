package results

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file lays the results out as rows and columns, alike for every format that has those.

// A Grid is a titled table of text.
type Grid struct {
	Title   string
	Columns []Column
	Rows    [][]string
	Flagged map[int]bool // the rows that are no result
}

// A Column describes one column of a Grid.
type Column struct {
	Heading   string
	IsNumeric bool // its cells are whole numbers, or empty
	IsScores  bool // a line should not break in one
}

// Parts cuts a cell of scores where a line may break.
func (Column) Parts(scores string) []string { return strings.Fields(scores) }

func text(headings ...string) (columns []Column) {
	for _, heading := range headings {
		columns = append(columns, Column{Heading: heading})
	}
	return columns
}

func numeric(headings ...string) []Column {
	columns := text(headings...)
	for i := range columns {
		columns[i].IsNumeric = true
	}
	return columns
}

// Sections say which grids are wanted beside the grid of matches.
type Sections struct {
	Standings, Stats bool
	Wide             bool // the matches have a column for each side's points in each game
}

// Grids returns the grid of matches, and the others that are wanted.
func (t *Table) Grids(wanted Sections) []Grid {
	grids := []Grid{t.matchGrid()}
	if wanted.Wide {
		t.widen(&grids[0])
	}
	if wanted.Standings {
		grids = append(grids, standingsGrid(t.Standings()))
	}
	if wanted.Stats {
		grids = append(grids, statsGrid(t.Stats()))
	}
	return grids
}

const fileHeading, verdictHeading = "File", "Checked"

// matchGrid has the games won in two columns, since a spreadsheet takes "3-1" for a date.
func (t *Table) matchGrid() Grid {
	g := Grid{Title: "Results", Columns: slices.Concat(
		text(fileHeading, "Event", "Round", "Court", "Date", "Side A", "Side B"), []Column{{Heading: "Scores", IsScores: true}},
		numeric("Games A", "Games B"), text("Winner", "Ending", verdictHeading, "From", "Assumed"),
	)}
	g.Flagged = map[int]bool{}
	for i, row := range t.Rows {
		g.Flagged[i] = !row.IsResult()
		m, d := &row.Match.Match, &row.Details
		outcome := make([]string, 4)
		if row.IsResult() {
			outcome = []string{strconv.Itoa(m.GamesWon.A), strconv.Itoa(m.GamesWon.B), wording.TeamName(m, m.Winner), string(m.Ending)}
		}
		known := []string{strings.Join(row.Paths, ", "), d.Event, d.Round, d.Court, d.Date}
		play := []string{wording.TeamName(m, mark.A), wording.TeamName(m, mark.B), wording.Scores(m)}
		g.Rows = append(g.Rows, slices.Concat(known, play, outcome, []string{row.Verdict(), basisOf(m), wording.Assumed(m)}))
	}
	for _, file := range t.Unread {
		row := make([]string, len(g.Columns))
		row[0], row[slices.Index(g.Columns, Column{Heading: verdictHeading})] = file.Path, "NOT READ"
		g.Flagged[len(g.Rows)] = true
		g.Rows = append(g.Rows, row)
	}
	return g
}

// widen adds a column for each side's points in each game.
func (t *Table) widen(g *Grid) {
	games := 5
	for _, row := range t.Rows {
		games = max(games, len(row.Games))
	}
	for n := 1; n <= games; n++ {
		g.Columns = append(g.Columns, numeric(fmt.Sprintf("Game %d A", n), fmt.Sprintf("Game %d B", n))...)
	}
	for i := range g.Rows {
		if i < len(t.Rows) && t.Rows[i].IsResult() {
			for _, game := range playedGames(t.Rows[i].Games) {
				g.Rows[i] = append(g.Rows[i], numbers(game.Score.A, game.Score.B)...)
			}
		}
		g.Rows[i] = append(g.Rows[i], make([]string, len(g.Columns)-len(g.Rows[i]))...)
	}
}

func basisOf(m *checker.Match) string {
	if basis := wording.BasisOf(m); basis != wording.Nothing {
		return string(basis)
	}
	return ""
}

// Verdict says how a row checked, in capitals if it is no result.
func (r *Row) Verdict() string {
	switch {
	case r.IsAwaited:
		return "NOT IN"
	case r.Status == Clean:
		return string(Clean)
	case r.Status == Warned:
		return "ok, with warnings"
	}
	return strings.ToUpper(string(r.Status))
}

func numbers(counts ...int) (cells []string) {
	for _, n := range counts {
		cells = append(cells, strconv.Itoa(n))
	}
	return cells
}

// standingsGrid has a column for the pool only if there are pools.
func standingsGrid(standings []*Standing) Grid {
	names := []string{"Event", "Side"}
	hasPools := slices.ContainsFunc(standings, func(s *Standing) bool { return s.Pool != "" })
	if hasPools {
		names = []string{"Event", "Pool", "Side"}
	}
	g := Grid{Title: "Standings"}
	tallies := numeric("Played", "Won", "Games won", "Games lost", "Points won", "Points lost")
	g.Columns = slices.Concat(text(names...), tallies, text("Notes"))
	for _, s := range standings {
		names = []string{s.Event, s.Side}
		if hasPools {
			names = []string{s.Event, s.Pool, s.Side}
		}
		counts := numbers(s.Played, s.Won, s.Games.Won, s.Games.Lost, s.Points.Won, s.Points.Lost)
		g.Rows = append(g.Rows, slices.Concat(names, counts, []string{strings.Join(s.Notes(), "; ")}))
	}
	return g
}

func statsGrid(stats []*Stats) Grid {
	g := Grid{Title: "Players", Columns: append(text("Player"), numeric(
		"Serves", "% won", "From right", "% won right", "From left", "% won left", "Longest run", "Game balls saved")...)}
	for _, s := range stats {
		serves := slices.Concat(s.Serves.cells(), s.Right.cells(), s.Left.cells())
		g.Rows = append(g.Rows, slices.Concat([]string{s.Player}, serves, numbers(s.LongestRun, s.GameBallsSaved)))
	}
	return g
}

func (s Serves) cells() []string {
	if s.Served == 0 {
		return []string{"0", ""}
	}
	return numbers(s.Served, (200*s.Won+s.Served)/(2*s.Served))
}

// FindingsGrid lists the findings.
func (t *Table) FindingsGrid() Grid {
	g := Grid{Title: "Findings", Columns: text("Place", "Severity", "Code", "Finding")}
	for _, file := range t.Unread {
		g.Rows = append(g.Rows, []string{file.Path, string(checker.Error), "not read", file.Err.Error()})
	}
	for _, f := range t.Findings {
		g.Rows = append(g.Rows, []string{wording.Place(f.Path, f.Start), string(f.Severity), string(f.Code), f.Message})
	}
	return g
}

// WithoutEmptyColumns returns the grid without the columns that have nothing in them, to save room on a screen.
func (g Grid) WithoutEmptyColumns() Grid {
	narrow := Grid{Title: g.Title, Rows: make([][]string, len(g.Rows)), Flagged: g.Flagged}
	for i, column := range g.Columns {
		if !slices.ContainsFunc(g.Rows, func(row []string) bool { return row[i] != "" }) {
			continue
		}
		narrow.Columns = append(narrow.Columns, column)
		for n, row := range g.Rows {
			narrow.Rows[n] = append(narrow.Rows[n], row[i])
		}
	}
	return narrow
}

// Headings returns the headings of the columns.
func (g Grid) Headings() (headings []string) {
	for _, column := range g.Columns {
		headings = append(headings, column.Heading)
	}
	return headings
}

// CSV writes grids one under another, with an empty line between them.
func CSV(grids []Grid) ([]byte, error) {
	var records [][]string
	for i, g := range grids {
		if i > 0 {
			records = append(records, nil)
		}
		records = append(records, g.Headings())
		for _, row := range g.Rows {
			cells := make([]string, len(row))
			for n, cell := range row {
				cells[n] = safe.Line(cell)
			}
			records = append(records, cells)
		}
	}
	return safe.CSV(records)
}

// Widths returns how wide each column is on a screen.
func (g Grid) Widths() []int {
	widths := make([]int, len(g.Columns))
	for _, row := range append([][]string{g.Headings()}, g.Rows...) {
		for i, cell := range row {
			widths[i] = max(widths[i], draw.Width(cell))
		}
	}
	return widths
}
