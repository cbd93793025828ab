package record

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// labelledAt reads a result that has a line each for its winners, its losers and its scores:
//
//	Winners:   Hale and Roy
//	Finalists: Lee and Park
//	Score:     15-9, 15-12, 15-7
//
// It is parsed as the one line "Hale and Roy d. Lee and Park 15-9, 15-12, 15-7".
func (r *Reader) labelledAt(rows []table.Row, at int) (_ Run, ok bool) {
	const height = 3
	if at+height > len(rows) {
		return Run{}, false
	}
	winners := r.sideLabelled(winningSide, rows[at])
	if winners == nil {
		return Run{}, false
	}
	losers := r.sideLabelled(losingSide, rows[at+1])
	said := r.sentenceOf(anyCase, rows[at+2].Span)
	if losers == nil || !holds(said.terms, score, ending) {
		return Run{}, false
	}
	verb := term{Span: table.At(rows[at].End), class: won}
	said.terms = slices.Concat(winners, []term{verb}, losers, said.terms)
	records := r.parse(said)
	return Run{at, height, records}, len(records) == 1 && !r.allHaveMarks(records[0].Sides)
}

// sideLabelled returns what follows the colon of a row, if the words before it mark a side in some way.
func (r *Reader) sideLabelled(as marker, row table.Row) []term {
	colon := strings.IndexByte(r.Page.Of(row.Span), ':')
	if colon < 0 || r.headingOf(table.Between(row.Start, row.Start+colon)).marker != as {
		return nil
	}
	return r.sentenceOf(capitalsAreNames, table.Between(row.Start+colon+1, row.End)).terms
}
