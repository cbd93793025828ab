package grid

import (
	"slices"
	"strings"
)

func (l *Label) isSame(other *Label) bool {
	return l.Row == other.Row && strings.EqualFold(l.Name, other.Name)
}

// isSorted reports whether a game's marks are listed by player or by column, and so not in the order of play.
func isSorted(rows []Row) bool {
	const tooFewToTell = 2 * players
	changes, falls := 0, 0
	for i := 1; i < len(rows); i++ {
		if !rows[i].Label.isSame(&rows[i-1].Label) {
			changes++
		}
		if rows[i].Cells[0].Col < rows[i-1].Cells[0].Col {
			falls++
		}
	}
	isByPlayer := changes < players && falls > 0
	return len(rows) > tooFewToTell && (isByPlayer || falls == 0 && changes > tooFewToTell) && isGrid(byPlayer(rows))
}

// byPlayer gathers marks into a row for each player, with partners together if their team is given.
func byPlayer(marks []Row) (rows []Row) {
	for _, m := range marks {
		i := slices.IndexFunc(rows, func(r Row) bool { return r.Label.isSame(&m.Label) })
		if i < 0 {
			i = len(rows)
			isPartner := func(r Row) bool { return r.Label.Club != "" && r.Label.Club == m.Label.Club }
			if partner := slices.IndexFunc(rows, isPartner); partner >= 0 {
				i = partner + 1
			}
			rows = slices.Insert(rows, i, Row{Span: m.Span, Label: m.Label, Lead: m.Lead})
		}
		rows[i].Cells, rows[i].Tail = append(rows[i].Cells, m.Cells...), append(rows[i].Tail, m.Tail...)
		if len(rows) > maxRows {
			break
		}
	}
	return rows
}
