package record

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// This file makes records of a table's rows. A match may take one row, a row for each side, or a row for each game.

// tabled returns the matches of an ordinary table by their first rows, or nil if the grid is not a table of results.
func (g *grid) tabled() map[int]Run {
	p, ok := g.makePlan()
	if !ok {
		return nil
	}
	runs := map[int]Run{}
	for rest := g.rows; len(rest) > 0; {
		own := rest[:g.rowsOfMatch(&p, rest)]
		rest = rest[len(own):]
		b := builder{Reader: g.Reader}
		b.Span, b.InTable = own[0].Union(own[len(own)-1].span), true
		if g.isFooter(&own[0]) || !g.readSides(&b, &p, own) {
			continue
		}
		run := Run{First: own[0].index, Rows: own[len(own)-1].index - own[0].index + 1}
		if !b.hasBye() {
			g.readResult(&b, &p, own)
			g.readDetails(&b, &own[0])
			run.Records = []Record{b.Record}
		}
		runs[run.First] = run
	}
	return runs
}

// isFooter reports whether a row is a line such as "Signed | J. Mercer", which only stands under a table.
func (g *grid) isFooter(r *row) bool {
	first := &r.cells[slices.IndexFunc(r.cells, func(c cell) bool { return !c.Empty() })]
	tokens := g.Lexer.Lex(nil, first.span)
	if slices.ContainsFunc(r.cells, func(c cell) bool { return c.content == scores }) {
		return false
	}
	isLabel := syntax.Holds(tokens, syntax.Colon) || len(tokens) == 1 && tokens[0].Is(syntax.Remark, syntax.Total, syntax.Winner)
	isSparse := r.filled() < 3 && len(g.columns) > 3
	return isLabel || isSparse && syntax.IsWording(tokens)
}

func (rec *Record) hasBye() bool {
	return slices.ContainsFunc(rec.Sides[:], func(side Side) bool { return strings.EqualFold(side.Players[0], "bye") })
}

// rowsOfMatch returns how many of the first rows are of one match.
func (g *grid) rowsOfMatch(p *plan, rows []row) int {
	isSide := func(r *row) bool {
		hasPoints := r.cells[p.points[0][0]].content != names || r.cells[p.points[1][0]].content == aNumber
		return r.cells[p.sides[0][0]].content == names && hasPoints && !g.isFooter(r)
	}
	mayBeTwoRows := len(p.sides) == 1 && len(rows) > 1
	if mayBeTwoRows && isSide(&rows[0]) && isSide(&rows[1]) {
		return 2
	}
	n := 1
	for ; p.game >= 0 && n < len(rows); n++ {
		number := &rows[n].cells[p.game]
		isOther := func(columns []int) bool {
			own := rows[n].cells[columns[0]].span
			return !own.Empty() && g.Page.Of(own) != g.Page.Of(rows[0].cells[columns[0]].span)
		}
		if number.content != aNumber || number.terms[0].value == 1 || slices.ContainsFunc(p.sides, isOther) {
			break
		}
	}
	return n
}

func (g *grid) readSides(b *builder, p *plan, rows []row) bool {
	if p.meeting >= 0 {
		met, ok := g.withLead(g.withCommasInNames(rows[0].cells[p.meeting].terms))
		b.Sides, b.Claims = met.Sides, met.Claims
		if i := slices.IndexFunc(b.Claims, func(c fact.Claim) bool { return c.Kind == fact.Won }); i >= 0 {
			b.winner = b.Claims[i].Of
		}
		return ok
	}
	if len(p.sides) == 1 && len(rows) == 1 {
		return false
	}
	for i := range b.Sides {
		r, columns := &rows[0], p.sides[0]
		if len(p.sides) == 1 {
			r = &rows[i]
		} else {
			columns = p.sides[i]
		}
		if !g.readSide(b, i, r, columns) {
			return false
		}
		if clubs := len(p.clubs); clubs == len(p.sides) {
			b.Sides[i].Club = g.Page.Plain(r.cells[p.clubs[i%clubs]].span)
		}
	}
	return true
}

func (g *grid) readSide(b *builder, i int, r *row, columns []int) bool {
	side := &b.Sides[i]
	isOpen := false // a first name waits for its surname
	for _, at := range columns {
		c := &r.cells[at]
		if c.content == aMeeting || c.content == scores || c.content == aNumber {
			return false
		}
		part := g.sideIn(c.terms)
		if gaveUp := slices.IndexFunc(c.terms, func(t term) bool { return t.kind == syntax.Retired && t.class == ending }); gaveUp > 0 {
			b.end(c.terms[gaveUp], i+1)
		}
		side.Span, side.Club = side.Union(part.Span), side.Club+part.Club
		if isOpen && len(part.Players) == 1 {
			side.Players[len(side.Players)-1] += " " + part.Players[0]
		} else {
			side.Players = append(side.Players, part.Players...)
		}
		isOpen = g.columns[at].isNamePart && !isOpen && len(part.Players) == 1
	}
	return len(side.Players) == 1 || len(side.Players) == 2
}

func (g *grid) readResult(b *builder, p *plan, rows []row) {
	if len(p.sides) == 2 {
		for i, columns := range p.sides {
			if g.columns[columns[0]].marker == winningSide {
				b.win(i + 1)
			}
		}
	}
	for i := range rows {
		side := 1
		if len(p.sides) == 1 {
			side = i + 1
		}
		g.readWinner(b, p, &rows[i], side, i)
		for _, at := range p.results {
			b.cell(&rows[i].cells[at], side)
		}
		for _, at := range g.where(func(c *column) bool { return c.role == statusRole }) {
			b.status(&rows[i].cells[at], side, len(p.sides) == 1)
		}
	}
	g.readNumbers(b, p, rows)
	b.finish()
}

func (g *grid) readWinner(b *builder, p *plan, r *row, side, index int) {
	if p.winner < 0 || r.cells[p.winner].content == nothing {
		return
	}
	c := &r.cells[p.winner]
	before := b.winner
	if place := g.placeIn(c); place != unmarked {
		b.win(int(place))
		b.Claims[len(b.Claims)-1].Span = c.span
	} else {
		b.winBy(Side{Span: c.span, Players: []string{g.Page.Plain(c.span)}})
	}
	if p.game >= 0 && g.columns[p.winner].role == gameRole {
		// The column gives the winner of this row's game, and not of the match.
		b.winner = before
		b.Claims[len(b.Claims)-1].Game = index + 1
	}
}

// cell takes a cell from a column of results. Whatever it holds must be a score, or say who won or gave up.
func (b *builder) cell(c *cell, side int) {
	terms := b.verdict(c, side)
	if c.content == nothing || len(terms) == 0 {
		return
	}
	tree := b.results.Parse(results, b.spell(terms))
	b.terms = terms
	isRead := tree != nil && b.result(tree) && len(tree.Items) > 0
	if !isRead && holds(terms, score, number, figure) {
		b.figures = append(b.figures, term{Span: c.span, class: figure})
	}
}

// verdict takes the "W" or "Lost" that a cell starts with, and returns the rest.
func (b *builder) verdict(c *cell, side int) []term {
	if len(c.terms) == 0 {
		return nil
	}
	switch t, letter := c.terms[0], strings.ToLower(b.Page.Of(c.terms[0].Span)); {
	case t.class == won || letter == "w":
		b.win(side)
	case t.class == lost || letter == "l":
		b.win(3 - side)
	case t.class != versus:
		return c.terms
	}
	return c.terms[1:]
}

// status takes a remark that says that a side gave up.
func (b *builder) status(c *cell, side int, isOwnRow bool) {
	tokens := b.Lexer.Lex(nil, c.span)
	at := syntax.IndexOf(tokens, syntax.Retired, syntax.Walkover)
	if at < 0 {
		if isOwnRow && c.content == aVerb {
			b.verdict(c, side)
		}
		return
	}
	t := tokens[at]
	who := b.which(b.Page.Of(span{Start: c.Start, End: t.Start}))
	if t.Kind == syntax.Walkover {
		who = 0
	} else if isOwnRow && at == 0 {
		who = side
	}
	b.end(term{Span: t.Span, class: ending, kind: t.Kind, value: t.Value}, who)
	b.endedAt = len(b.Page.Text) // whichever column it is in, it comes after the games
}

// readNumbers makes a score of each two numbers that belong together.
func (g *grid) readNumbers(b *builder, p *plan, rows []row) {
	var found []term
	add := func(first, second *cell) {
		if both, ok := b.both(first, second); ok {
			found = append(found, both)
		}
	}
	isByRow := len(p.sides) == 1
	switch {
	case p.tally == nil:
	case isByRow:
		add(&rows[0].cells[p.tally[0]], &rows[1].cells[p.tally[0]])
	default:
		last := &rows[len(rows)-1]
		add(&last.cells[p.tally[0]], &last.cells[p.tally[1]])
	}
	for i := 0; i < len(rows) && (i == 0 || !isByRow); i++ {
		other := &rows[i]
		if isByRow {
			other = &rows[1]
		}
		for _, game := range p.points {
			add(&rows[i].cells[game[0]], &other.cells[game[1]])
		}
	}
	if p.isOpen {
		b.figures = append(found, b.figures...)
	} else {
		b.bySide = found
	}
}

// both returns the score that two cells make, or a figure if either is no number. Noughts stand for a game that was not played.
func (b *builder) both(first, second *cell) (_ term, ok bool) {
	for _, c := range [...]*cell{first, second} {
		switch {
		case c.content == anEnding:
			b.end(c.terms[slices.IndexFunc(c.terms, func(t term) bool { return t.class == ending })], 0)
			return term{}, false
		case c.content != aNumber && c.content != nothing:
			return term{Span: c.span, class: figure}, true
		}
	}
	if first.content != second.content {
		return term{Span: first.Union(second.span), class: figure}, true
	}
	if first.content == nothing || first.terms[0].value+second.terms[0].value == 0 {
		return term{}, false
	}
	return together(first.terms[0], second.terms[0]), true
}

func (g *grid) readDetails(b *builder, r *row) {
	for i, c := range r.cells {
		switch column := &g.columns[i]; {
		case c.Empty():
		case column.role == matchRole && c.content != aMeeting && c.Len() <= len("Match 999"):
			b.Match = strings.TrimPrefix(g.Page.Plain(c.span), "Match ")
		case column.role == detailRole && !durations().MatchString(g.Page.Of(c.span)):
			b.Details = append(b.Details, fact.Detail{Key: column.detail, Value: c.span})
		}
	}
}
