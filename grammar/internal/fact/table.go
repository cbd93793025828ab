package fact

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A table is read as if each heading stood beside the cells under it.

// A Role is what a column holds, going by its heading.
type Role uint8

const (
	Unknown Role = iota
	PlayerColumn
	TeamColumn
	GameColumn
	MatchColumn
	DetailColumn
	ScoreColumn // points, games or who won
	NotesColumn
)

// RoleOf returns what a heading says of its column.
func (r *Reader) RoleOf(cell page.Span) Role {
	tokens := r.lex(cell)
	i := slices.IndexFunc(tokens, func(t token) bool { return !t.is(word, name, joint, opener, closer, stop, colon) })
	if i < 0 {
		return Unknown
	}
	switch t := tokens[i]; {
	case slices.ContainsFunc(tokens, func(t token) bool { return t.is(number, ordinal, pair, date) }):
		return Unknown
	case slices.ContainsFunc(tokens, func(t token) bool { return t.is(score, points, total, games, winner, won) }), t.folded == "final":
		return ScoreColumn
	case slices.ContainsFunc(tokens, func(t token) bool { return t.meaning == meaning{heading, playerHeading} }):
		return PlayerColumn
	case t.kind == heading:
		return TeamColumn
	case t.kind == game:
		return GameColumn
	case t.kind == match:
		return MatchColumn
	case t.kind == detail:
		return DetailColumn
	case t.is(remark, count, tie):
		return NotesColumn
	}
	return Unknown
}

// A Label is what the first cells of a row turn out to be.
type Label uint8

const (
	NameLabel  Label = iota // it could be a player's
	TeamLabel               // a letter or a place alone: "Team A", "Home"
	TitleLabel              // it names a game or a match
	OtherLabel              // it has a word of the sheet's own: "Score", "Signed"
)

// LabelOf says what a cell is, and for a team which.
func (r *Reader) LabelOf(cell page.Span) (Label, Side) {
	tokens := slices.DeleteFunc(r.lex(cell), func(t token) bool { return t.is(colon, dash, opener, closer) })
	has := func(kinds ...kind) bool {
		return slices.ContainsFunc(tokens, func(t token) bool { return t.is(kinds...) })
	}
	switch {
	case len(tokens) == 1 && tokens[0].kind == place:
		return TeamLabel, sideOf(tokens)
	case has(game, match) && has(number, ordinal) && !has(word, score, winner):
		return TitleLabel, Side{}
	case len(tokens) > 0 && tokens[0].is(score, total, points, games, game, match, tie, winner, loser, format, remark, detail, count),
		has(pair, versus, won, retired, walkover, winner, date, score):
		return OtherLabel, Side{}
	}
	return NameLabel, sideOf(tokens)
}

// A Table is a row of headings, with a way to read the rows under it.
type Table struct {
	reader   *Reader
	headings []page.Cell
}

// Table returns the table that a row heads, if it does, going by the row below.
func (r *Reader) Table(row, below page.Span) (t Table, ok bool) {
	const widest = 40
	t = Table{r, r.Page.Cells(row)}
	if len(t.headings) < 2 || len(t.headings) > widest {
		return t, false
	}
	cells := r.Page.Cells(below)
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
			if counted++; n != counted {
				return t, false
			}
		} else if !isHeading(tokens) {
			return t, false
		}
		if slices.ContainsFunc(tokens, func(t token) bool { return t.kind != name && t.saysSomething() }) {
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
	return t, values > 1 && labels <= 1 || under > 1 && known > 1 && 2*known >= len(t.headings) && labels == 0 && !t.alternates()
}

// alternates tells "Event | Open | Court | 2" from a row of headings.
func (t Table) alternates() bool {
	for i, heading := range t.headings {
		if tokens := t.reader.lex(heading.Span); len(tokens) > 0 && tokens[len(tokens)-1].kind == colon && i+1 < len(t.headings) {
			return !isLabel(t.reader.lex(t.headings[i+1].Span))
		}
	}
	return false
}

// isHeading reports whether a cell has no value in it.
func isHeading(tokens []token) bool {
	for i, t := range tokens {
		isNumbering := t.kind == number && i > 0 && tokens[i-1].is(game, heading, name, score)
		if t.is(number, pair, slashed, date, clock) && !isNumbering || t.kind == colon && i+1 < len(tokens) && !holds(tokens[:i], opener) {
			return false
		}
	}
	return len(tokens) <= 8 && len(alone(tokens...)) <= 2
}

// isLabel reports whether a cell only says what comes beside it.
func isLabel(tokens []token) bool {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind == colon })
	return len(tokens) == 1 && tokens[0].is(detail, score, games, total, winner, format, remark, heading)
}

// columnsOf returns the heading of each cell, or -1. Cells that are not lined up are taken in order.
func (t Table) columnsOf(cells []page.Cell) []int {
	columns := make([]int, len(cells))
	missed := 0
	for i, cell := range cells {
		columns[i] = cell.Under(t.headings)
		if i > 0 && columns[i] <= columns[i-1] && (columns[i] >= 0 || cell.To > t.headings[0].From) {
			missed++
		}
	}
	labels := len(cells) - len(t.headings)
	if missed > 0 && (labels == 0 || labels == 1 && !t.headsLabels()) {
		for i := range columns {
			columns[i] = i - labels
		}
	}
	return columns
}

// headsLabels reports whether the first heading is that of the rows' labels, which may have none.
func (t Table) headsLabels() bool {
	role := t.reader.RoleOf(t.headings[0].Span)
	return role != Unknown && role != ScoreColumn
}

// Row reads a row of the table. It fails for a row that is not one, which ends the table.
func (t Table) Row(row page.Span) (_ Reading, ok bool) {
	cells := t.reader.Page.Cells(row)
	columns := t.columnsOf(cells)
	if len(cells) < 2 || slices.Max(columns) < 0 {
		return Reading{}, false
	}
	s := interpreter{Reader: t.reader, Reading: Reading{Span: row}}
	label := t.reader.lex(cells[0].Span)
	isWinners := isLabel(label) && label[0].kind == winner
	if isLabel(label) && (label[0].is(detail, format, remark) || len(cells) == 2 && !t.isNumber(cells[1])) {
		return Reading{}, false
	}
	var turns sideTurns
	for i, cell := range cells {
		labelled := Labelled{Value: cell.Span, isFirst: i == 0}
		if columns[i] >= 0 {
			labelled.Heading = t.headings[columns[i]].Span
		}
		turns.note(&s)
		if t.isNumber(cell) && t.reader.RoleOf(labelled.Heading) == ScoreColumn {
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
	} else if isNew && !s.scope.decided {
		t.sides = append(t.sides, side)
	}
}

func (t *sideTurns) give(s *interpreter) {
	if len(t.sides) == 2 && !s.scope.decided {
		s.scope.side = t.sides[t.given%2]
	}
	t.given++
}

func (t Table) isNumber(cell page.Cell) bool {
	_, ok := t.reader.Page.Number(cell.Span)
	return ok
}

// cell reads a value after its heading, and after any label that its row has.
// What the cell says of the whole row, such as its game or its side, stays in scope.
func (s *interpreter) cell(c Labelled, label ...token) {
	heading := s.lex(c.Heading)
	heading = slices.DeleteFunc(heading, func(t token) bool { return t.is(stop, colon) })
	if i := slices.IndexFunc(heading, func(t token) bool { return t.kind == opener }); i > 0 && heading[0].kind != name {
		heading = heading[:i] // "Scores (A first)"
	}
	value := s.lex(c.Value)
	switch role := s.RoleOf(c.Heading); {
	case len(heading) == 1 && heading[0].is(number, ordinal):
		heading = []token{{meaning: meaning{kind: game}}, heading[0]}
	case len(heading) == 1 && heading[0].kind == score && len(s.Claims) == 0 && s.isKnown(sideOf(value)) && c.isFirst:
		heading = nil // it is the table's title
	case len(heading) == 1 && heading[0].kind == won && len(s.Claims) > 0 && len(value) == 1 && value[0].kind == number:
		heading[0].meaning = meaning{kind: games}
	case holds(heading, won, winner) && answers[strings.ToLower(s.Page.Of(c.Value))] != word:
		s.scope.ofMatch = s.scope.ofMatch || holds(heading, match) || heading[0].value == ofMatch
		heading, value = nil, []token{{Span: c.Value, meaning: meaning{kind: answers[strings.ToLower(s.Page.Of(c.Value))]}}}
	case asksWinner(heading) && !holds(value, number, pair, won, lost) && s.isKnown(sideOf(value)):
		s.scope.ofMatch = s.scope.ofMatch || holds(heading, match) || heading[0].value == ofMatch
		heading = []token{{meaning: meaning{kind: winner}}}
	case role == MatchColumn && len(heading) == 1 && isMatchName(value):
		s.Match = MatchHeading{c.Value, s.matchName(value)}
		return
	case role == ScoreColumn && !slices.ContainsFunc(heading, func(t token) bool { return t.is(place, game) || s.IsName(s.Page.Of(t.Span)) }):
		heading = slices.DeleteFunc(heading, func(t token) bool { return t.is(word, name) })
	case role == Unknown && !slices.ContainsFunc(heading, token.saysSomething) && !s.couldBeTeam(sideOf(heading)) && len(heading) > 0:
		if s.scope.side.Empty() && s.scope.game != 0 && len(s.Claims) == 0 && len(value) == 1 && value[0].kind == number {
			s.claim(Claim{Span: c.Value, Kind: Scored, Side: sideOf(heading), Scores: alone(value...)})
		}
		value = slices.DeleteFunc(value, func(t token) bool { return t.kind == number })
		heading = nil
	}
	before, claims := s.scope, len(s.Claims)
	if len(heading) > 0 {
		heading = append(slices.Concat(heading, label), token{meaning: meaning{kind: colon}})
	}
	s.interpret(append(heading, value...))
	isRowLabel := len(heading) == 0 || slices.ContainsFunc(value, func(t token) bool { return t.is(number, name, place, ordinal) }) || claims == 0 && before.game == 0 && isLabel(value)
	switch {
	case len(s.Claims) > claims:
		before.decided = s.scope.decided
		s.scope = before
	case !isRowLabel || s.scope.aside:
		s.scope = before
	}
}

// asksWinner reports whether a heading is a longer way to say "Winner": "Who won this game?".
func asksWinner(heading []token) bool {
	return holds(heading, won) || len(heading) > 1 && holds(heading, winner) && !holds(heading, number, ordinal)
}

// answers fill a column such as "Won?".
var answers = map[string]kind{"y": won, "yes": won, "true": won, "x": won, "n": lost, "no": lost, "false": lost}

// isMatchName tells a match column's "2" or "SF1" from its "Hale/Roy v Lee/Park" or "3-1".
func isMatchName(value []token) bool {
	return len(value) > 0 && !slices.ContainsFunc(value, func(t token) bool { return t.is(versus, pair, joint, won, place) })
}

func (s *interpreter) matchName(value []token) string {
	if value[0].kind == match {
		value = value[1:]
	}
	return s.Page.Plain(spanOf(value))
}
