package fact

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A table is read as if each heading stood beside the cells under it.

// A Table is a row of headings, with a way to read the rows under it.
type Table struct {
	reader    *Reader
	headings  []table.Cell
	separator table.Separator // of the headings
}

// Table returns the table that a row heads, if it does, going by the row below.
func (r *Reader) Table(row, below table.Span) (t Table, ok bool) {
	const widest = 40
	t = Table{r, r.Cells(row), r.Page.SeparatorOf(row)}
	if len(t.headings) < 2 || len(t.headings) > widest {
		return t, false
	}
	cells := r.Cells(below)
	if len(cells) < 2 {
		return t, false
	}
	if first := r.lex(t.headings[0].Span); len(t.headings) == 2 && isLabel(first) && !first[0].is(heading) {
		return t, false // "Winner | Hale/Roy"
	}
	known, counted := 0, 0
	for _, heading := range t.headings {
		tokens := r.lex(heading.Span)
		if n, isNumber := r.Page.Number(heading.Span); isNumber {
			counted++
			if n != counted {
				return t, false
			}
		} else if !isHeading(tokens) {
			return t, false
		}
		if slices.ContainsFunc(tokens, token.saysSomething) {
			known++
		}
	}
	under, values, labels := 0, 0, 0
	for i, heading := range t.columnsOf(cells) {
		tokens := r.lex(cells[i].Span)
		if heading < 0 || len(tokens) == 0 {
			continue
		}
		under++
		if tokens[0].is(number, pair, slashed) {
			values++
		} else if isLabel(tokens) {
			labels++
		}
	}
	if counted > 0 {
		return t, counted > 1 && values > 1
	}
	hasValues := values > 1 && labels <= 1
	hasKnownHeadings := known > 1 && 2*known >= len(t.headings)
	hasPlainRow := under > 1 && labels == 0
	return t, hasValues || hasKnownHeadings && hasPlainRow && !t.alternates()
}

// alternates reports whether the supposed headings are really labels and their values: "Event: | Open | Court: | 2".
func (t Table) alternates() bool {
	for i, heading := range t.headings[:len(t.headings)-1] {
		if strings.HasSuffix(t.reader.Page.Of(heading.Span), ":") {
			return !isLabel(t.reader.lex(t.headings[i+1].Span))
		}
	}
	return false
}

// isHeading reports whether a cell has no value in it.
func isHeading(tokens []token) bool {
	for i, t := range tokens {
		isNumbering := t.kind == number && i > 0 && tokens[i-1].is(game, heading, name, score)
		isValue := t.is(number, pair, slashed, date, clock) && !isNumbering
		leadsToValue := t.kind == colon && i+1 < len(tokens)
		if isValue || leadsToValue {
			return false
		}
	}
	return len(tokens) <= 8
}

// isLabel reports whether a cell only says what comes beside it.
func isLabel(tokens []token) bool {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind == colon })
	return len(tokens) == 1 && tokens[0].is(detail, score, games, total, winner, format, remark, heading)
}

// columnsOf returns the heading of each cell, or -1. Cells that are not lined up are taken in order.
func (t Table) columnsOf(cells []table.Cell) []int {
	columns := make([]int, len(cells))
	missed := 0
	for i, cell := range cells {
		columns[i] = cell.Under(t.headings)
		isLeftOfHeadings := cell.To <= t.headings[0].From
		if i > 0 && columns[i] <= columns[i-1] && !isLeftOfHeadings {
			missed++
		}
	}
	labels := len(cells) - len(t.headings)
	onlyLastMissed := missed == 1 && columns[len(cells)-1] < 0 && columns[0] == 0
	endsInNote := onlyLastMissed && t.separator != table.Spaces
	fitsInOrder := labels == 0 || labels == 1 && !t.headsLabels()
	if missed > 0 && !endsInNote && fitsInOrder {
		for i := range columns {
			columns[i] = i - labels
		}
	}
	return columns
}

// headsLabels reports whether the first heading is that of the rows' labels, which may have none.
func (t Table) headsLabels() bool {
	role := t.reader.roleOf(t.headings[0].Span)
	return role != syntax.NoRole && role != syntax.ScoreRole
}

// Row reads a row of the table. It fails for a row that is not one, which ends the table.
func (t Table) Row(row table.Span) (_ Reading, ok bool) {
	cells := t.reader.Cells(row)
	columns := t.columnsOf(cells)
	if len(cells) < 2 || slices.Max(columns) < 0 {
		return Reading{}, false
	}
	s := interpreter{Reader: t.reader, Reading: Reading{Span: row}}
	label := t.reader.lex(cells[0].Span)
	isWinners := isLabel(label) && label[0].kind == winner
	isLabelAndText := len(cells) == 2 && !t.isNumber(cells[1])
	if isLabel(label) && (label[0].is(detail, format, remark) || isLabelAndText) {
		return Reading{}, false
	}
	var turns sideTurns
	for i, cell := range cells {
		labelled := Labelled{Value: cell.Span, isFirst: i == 0}
		if columns[i] >= 0 {
			labelled.Heading = t.headings[columns[i]].Span
		}
		turns.note(&s)
		if t.isNumber(cell) && t.reader.roleOf(labelled.Heading) == syntax.ScoreRole {
			turns.give(&s)
		}
		if isWinners && i > 0 {
			s.cell(labelled, label...)
		} else {
			s.cell(labelled)
		}
	}
	reading := s.finish()
	reading.Game = GameHeading{}
	reading.IsTabled = reading.States() || len(reading.Details) > 0
	return reading, true
}

// sideTurns shares out the numbers of a row that names both sides and then
// counts for each in turn: "Hale/Roy | Lee/Park | 3 | 1".
type sideTurns struct {
	sides []Side
	given int
}

func (t *sideTurns) note(s *interpreter) {
	side := s.scope.side
	isNew := !side.Empty() && !slices.ContainsFunc(t.sides, func(other Side) bool { return other.Span == side.Span })
	if len(s.Sides) == 2 {
		t.sides = s.Sides
	} else if isNew {
		t.sides = append(t.sides, side)
	}
}

func (t *sideTurns) give(s *interpreter) {
	if len(t.sides) == 2 && !s.scope.decided {
		s.scope.side = t.sides[t.given%2]
	}
	t.given++
}

func (t Table) isNumber(cell table.Cell) bool {
	_, ok := t.reader.Page.Number(cell.Span)
	return ok
}
