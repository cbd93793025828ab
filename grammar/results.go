package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file turns the whole results in a text block, such as "Hale d. Lee 11-9, 11-7", into statements.

func (r *reader) resultsIn(blocks []layout.Block) []record.Run {
	if r.onlyPlay || len(blocks) == 0 {
		return nil
	}
	rows := make([]table.Row, len(blocks))
	for i := range blocks {
		if !blocks[i].IsPanel {
			rows[i] = blocks[i].Row
		}
	}
	return r.records.Read(rows)
}

func (r *reader) resultRowOf(first *layout.Block, records []record.Record) textRow {
	for i := range records {
		for _, side := range records[i].Sides {
			for _, name := range side.Players {
				if isTooLong(name) {
					r.refuse(side.Span, longName, maxNameLength)
				}
				r.names.learn(name)
			}
		}
	}
	return textRow{Row: first.Row, kind: resultRow, records: records}
}

// readResultHeadings reads the last few rows as the headings of the result that follows them.
func (r *reader) readResultHeadings(rows []textRow) {
	const mostHeadings = 4
	from := len(rows)
	for from > 0 && len(rows)-from < mostHeadings && rows[from-1].isFreeText() {
		from--
	}
	for i := from; i < len(rows); i++ {
		row := &rows[i]
		var unknown fact.DetailKey
		// Only the nearest row is a heading whatever its words. The others may be remarks on the results above.
		if i == len(rows)-1 {
			unknown = cmp.Or(r.level, fact.Event)
		}
		if row.reading.Empty() {
			continue
		}
		row.reading.Details, row.headsResults = r.facts.Heading(row.reading, unknown), true
		for _, level := range [...]fact.DetailKey{fact.Event, fact.Round} {
			if slices.ContainsFunc(row.reading.Details, func(d fact.Detail) bool { return d.Key == level }) {
				r.level = level
			}
		}
	}
}

// addRecords adds the results of one line, or of a table. On a line, the event, round and date of one result carry over to the next.
func (r *reader) addRecords(records []record.Record) {
	var shared Details
	for i := range records {
		rec := &records[i]
		details, formats := r.readAsides(rec)
		details = details.Or(shared)
		if !rec.InTable {
			shared = Details{Event: details.Event, Round: details.Round, Date: details.Date}
		}
		if rec.Claims == nil {
			r.addPairing(rec, details)
		} else {
			r.add(r.outcomeOf(rec, details))
		}
		for _, format := range formats {
			format.IsLine = false
			r.add(r.formatOf(format))
		}
		if !rec.InTable && strings.Contains(r.text.Of(rec.Span), "(") { // a handicap may follow a name
			r.addStarts(r.facts.Row(rec.Span).Starts)
		}
	}
}

// readAsides returns the details and the formats that stand around a result. If two columns both give its event
// or its round, as "Division" and "Gender" do, their values are joined.
func (r *reader) readAsides(rec *record.Record) (details Details, formats []fact.Format) {
	for _, d := range rec.Details {
		value := r.text.Plain(d.Value)
		if known := *details.field(d.Key); known != "" && d.Key <= fact.Round {
			value = known + ", " + value
		} else if known != "" {
			continue
		}
		details.set(d.Key, value)
	}
	for _, aside := range rec.Asides {
		reading := r.facts.Row(aside)
		if aside.Start == rec.Start {
			reading.Details = r.facts.Heading(&reading, 0)
		}
		rec.Match = cmp.Or(rec.Match, reading.Match.Name)
		details, formats = details.Or(r.details(&reading)), append(formats, reading.Formats...)
	}
	return details, formats
}

// addPairing adds a meeting that has no result yet: "Hale v Lee".
func (r *reader) addPairing(rec *record.Record, details Details) {
	if rec.Match != "" {
		r.add(&Match{Span: rec.Span, Name: rec.Match})
	}
	note := r.note(&fact.Reading{Span: rec.Span})
	note.Details, note.OfPairing = details, !rec.IsTie
	if !rec.InTable {
		r.add(note)
	}
	for i := 0; i < len(rec.Sides) && !rec.IsTie; i++ {
		r.add(new(listedSide(rec.Sides[i])))
	}
	if rec.InTable {
		r.add(note)
	}
}

func listedSide(side record.Side) Side {
	return Side{Span: side.Span, Players: side.Players, Club: side.Club}
}

func (r *reader) outcomeOf(rec *record.Record, details Details) *Outcome {
	o := &Outcome{Span: rec.Span, Match: rec.Match, Details: details, OfTie: rec.IsTie, IsWhole: true, InTable: rec.InTable}
	o.Sides = []Side{listedSide(rec.Sides[0]), listedSide(rec.Sides[1])}
	for _, c := range rec.Claims {
		claim := r.claim(c)
		if c.Of != 0 {
			side := &o.Sides[c.Of-1]
			claim.Side = Who{Span: side.Span, Name: strings.Join(side.Players, "/")}
		}
		o.Claims = append(o.Claims, claim)
	}
	return o
}
