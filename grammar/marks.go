package grammar

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file turns the finds of package grid into statements.

// leadOf returns what a grid's corner and first columns say of its game, as the last entries above it.
func (r *reader) leadOf(g *grid.Grid) (entries []entry) {
	if !g.Corner.Empty() {
		if corner := r.readFacts(g.Corner); corner.States() {
			entries = append(entries, entry{Row: page.Row{Span: g.Corner, AfterGap: true}, kind: titleRow, reading: corner})
		}
	}
	if row := r.leadingRow(g); row != nil {
		lead := r.facts.Beside(fact.Side{}, row.Lead...)
		entries = append(entries, entry{Row: page.Row{Span: lead.Span, AfterGap: true}, kind: titleRow, reading: &lead})
	}
	return entries
}

// leadingRow returns the row whose first columns speak for its grid: the first
// that has any, unless the next two agree against it.
func (r *reader) leadingRow(g *grid.Grid) *grid.Row {
	var rows []*grid.Row
	for i := range g.Rows[:min(len(g.Rows), 4)] {
		if g.Rows[i].Lead != nil {
			rows = append(rows, &g.Rows[i])
		}
	}
	switch {
	case len(rows) == 0:
		return nil
	case len(rows) > 2 && len(rows[0].Lead) == len(rows[1].Lead) && r.gameOf(rows[1]).Number == r.gameOf(rows[2]).Number:
		return rows[1]
	}
	return rows[0]
}

func (r *reader) gameOf(row *grid.Row) fact.GameHeading {
	return r.facts.Beside(fact.Side{}, row.Lead...).Game
}

func (r *reader) addGrid(found *grid.Grid) {
	if found.Vertical != nil {
		r.addColumns(found)
		return
	}
	r.addStartsIn(found.Rows)
	if found.Columns-1 > MaxColumn {
		r.refuse(Span(found.Span), pastLastColumn, MaxColumn)
	}
	g := &Grid{Span: Span(found.Span), Damaged: found.Damaged, source: r.source, layout: found.Layout}
	g.Rows = make([]GridRow, len(found.Rows))
	size := 0
	for i := range found.Rows {
		size += len(found.Rows[i].Cells)
	}
	cells := make([]Cell, 0, size)
	for i := range found.Rows {
		row, start := &found.Rows[i], len(cells)
		for _, c := range row.Cells {
			cells = append(cells, Cell{Span: Span(c.Span), Col: c.Col, Value: c.Value, Flaw: Flaw(c.Flaw)})
			if c.Col > MaxColumn && c.Flaw != grid.NotAMark {
				r.refuse(Span(c.Span), pastLastColumn, MaxColumn)
			}
		}
		g.Rows[i] = GridRow{Span: Span(row.Span), Label: r.label(row.Label), Club: row.Label.Club}
		if len(cells) > start {
			g.Rows[i].Cells = slices.Clip(cells[start:])
		}
	}
	r.add(g)
	r.game.form = gridForm
	for _, problem := range found.Problems {
		r.add(&Unreadable{Span: Span(problem.Span), Reason: problem.Reason})
	}
	for i := range found.Rows {
		r.addBeside(&found.Rows[i], &found.Rows[len(found.Rows)-1-i])
	}
}

func (r *reader) label(label grid.Label) Who {
	if isTooLong(label.Name) {
		r.refuse(Span(label.Span), longName, maxNameLength)
	}
	return Who{Span: Span(label.Span), Name: label.Name, Row: label.Row}
}

// addBeside adds what the other columns of a row say of its game.
func (r *reader) addBeside(row, opponent *grid.Row) {
	if row.Lead != nil {
		if game := r.gameOf(row); !game.Empty() {
			r.addGameNumber(game)
		}
	}
	for _, cell := range row.Tail {
		r.spend(cell.Value)
		about := sideOf(row)
		if _, isNumber := r.page.Number(cell.Value); isNumber && r.facts.IsAgainst(cell.Heading) {
			about, cell.Heading = sideOf(opponent), page.Span{}
		}
		reading := r.facts.Beside(about, cell)
		for i := range reading.Claims {
			if c := &reading.Claims[i]; c.Side.Span == about.Span && c.Kind <= fact.Lost {
				c.Span = cell.Value
			}
		}
		reading.Game, reading.Match, reading.Sides, reading.Formats = fact.GameHeading{}, fact.MatchHeading{}, nil, nil
		r.addReading(&reading, place{}, true)
	}
}

func sideOf(row *grid.Row) fact.Side {
	return fact.Side{Span: row.Label.Span, Team: row.Label.Row.Team(), Players: []page.Span{row.Label.Span}}
}

// addListed adds marks that are listed in the order of play.
func (r *reader) addListed(list *grid.Grid) {
	r.addClubs(list.Rows)
	for i := range list.Rows {
		row := &list.Rows[i]
		who := r.label(row.Label)
		for _, c := range row.Cells {
			switch {
			case c.Col > MaxColumn:
				r.refuse(Span(c.Span), pastLastColumn, MaxColumn)
			case c.Value == mark.Blank:
				r.add(&Unreadable{Span: Span(c.Span), Reason: "this mark could not be read on paper; only a grid can have a ?"})
			default:
				r.add(&Write{Span: Span(c.Span), Who: who, Value: c.Value, Team: who.Row.Team(), Col: c.Col})
			}
		}
	}
	r.game.form = logForm
	for i := range list.Rows {
		for _, note := range list.Rows[i].Tail {
			r.addReading(r.readFacts(note.Value), place{}, true)
		}
	}
}

// addClubs introduces the sides, if a list gives each player's team by its name.
func (r *reader) addClubs(rows []grid.Row) {
	var sides []*Side
	for _, row := range rows {
		i := slices.IndexFunc(sides, func(s *Side) bool { return s.Club == row.Label.Club })
		switch name := row.Label.Name; {
		case row.Label.Club == "" || row.Label.Club == name:
		case i < 0 && len(sides) < 2:
			sides = append(sides, &Side{Span: Span(row.Label.Span), Players: []string{name}, Club: row.Label.Club})
		case i >= 0 && len(sides[i].Players) < 2 && sides[i].Players[0] != name:
			sides[i].Players = append(sides[i].Players, name)
		}
	}
	for _, side := range sides {
		r.add(side)
	}
}
