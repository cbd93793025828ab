package page

import (
	"fmt"

	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type resultsPage struct {
	Grids    []results.Grid
	Findings results.Grid
	Leads    []matchLeads
}

type matchLeads struct {
	Title string
	Games []lead
}

// A lead draws how far A was ahead after each rally of a game. A's lead is upward from y = 0.
type lead struct {
	Title, Words  string
	Points        string // of the line
	Width, Height int
	Top           int
}

func resultsPageOf(t *results.Table, sections results.Sections) resultsPage {
	p := resultsPage{Findings: t.FindingsGrid(), Leads: leadsIn(t)}
	for _, g := range t.Grids(sections) {
		p.Grids = append(p.Grids, g.WithoutEmptyColumns())
	}
	return p
}

func leadsIn(t *results.Table) (leads []matchLeads) {
	for _, row := range t.Rows {
		if m := &row.Match.Match; row.IsResult() && row.Rallies != nil {
			leads = append(leads, matchLeads{wording.Outcome(m), leadsOf(row)})
		}
	}
	return leads
}

func leadsOf(row *results.Row) (leads []lead) {
	const step, leastReach = 4, 6
	reach := leastReach
	for _, game := range row.Rallies {
		for _, r := range game {
			reach = max(reach, r.Score.A-r.Score.B, r.Score.B-r.Score.A)
		}
	}
	for i, game := range row.Rallies[:min(len(row.Rallies), len(row.Games))] {
		if len(game) == 0 {
			continue
		}
		start := game[0].Before
		points, most := fmt.Appendf(nil, "0,%d", step*(start.B-start.A)), mark.Score{}
		for n, r := range game {
			ahead := r.Score.A - r.Score.B
			points = fmt.Appendf(points, " %d,%d", step*(n+1), -step*ahead)
			most = mark.Score{A: max(most.A, ahead), B: max(most.B, -ahead)}
		}
		title := fmt.Sprintf("Game %d: %s", row.Games[i].Number, row.Games[i].Score.Dashed())
		words := fmt.Sprintf("%s. The first side led by %d at most, and the second by %d.", title, most.A, most.B)
		leads = append(leads, lead{title, words, string(points), step * len(game), 2 * (step*reach + 2), -step*reach - 2})
	}
	return leads
}
