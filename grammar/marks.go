package grammar

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file turns the games of a layout into statements.

// leadOf returns what the corner and the first columns of a grid say of its game, such as "Game 2".
// They are returned as rows, to be read as if they stood just above the grid.
func (r *reader) leadOf(g *layout.Game) (rows []textRow) {
	if !g.Corner.Empty() {
		if corner := r.readFacts(g.Corner); corner.States() {
			rows = append(rows, textRow{Row: table.Row{Span: g.Corner, AfterGap: true}, kind: titleRow, reading: corner})
		}
	}
	if seat := r.leadingSeat(g); seat != nil {
		lead := r.facts.Beside(fact.Side{}, labelled(seat.Lead)...)
		rows = append(rows, textRow{Row: table.Row{Span: lead.Span, AfterGap: true}, kind: titleRow, reading: &lead})
	}
	return rows
}

func labelled(fields []layout.Field) (cells []fact.Labelled) {
	for _, field := range fields {
		cells = append(cells, fact.Labelled{Heading: field.Heading, Value: field.Value})
	}
	return cells
}

// leadingSeat returns the row of a grid whose first columns are taken to describe the game. That is the first
// row that has any, unless the next two agree on the game's number, in which case they are trusted instead.
func (r *reader) leadingSeat(g *layout.Game) *layout.Seat {
	var seats []*layout.Seat
	for i := range g.Seats[:min(len(g.Seats), 4)] {
		if g.Seats[i].Lead != nil {
			seats = append(seats, &g.Seats[i])
		}
	}
	switch {
	case len(seats) == 0:
		return nil
	case len(seats) > 2 && len(seats[0].Lead) == len(seats[1].Lead) && r.gameOf(seats[1]).Number == r.gameOf(seats[2]).Number:
		return seats[1]
	}
	return seats[0]
}

func (r *reader) gameOf(seat *layout.Seat) fact.GameHeading {
	return r.facts.Beside(fact.Side{}, labelled(seat.Lead)...).Game
}

// addOrigin records where the players, the columns and the game of a block of marks were found.
func (r *reader) addOrigin(g *layout.Game) {
	if !g.HasPlay() || g.Problem.Reason != "" {
		return
	}
	origin := Origin{Span: g.Span, Players: g.Origin.Players, Columns: g.Origin.Columns, Game: Above}
	if first := g.Seats[0].Span; g.Origin.Columns == Below || r.headings == g.Span {
		origin.Span = first
	}
	switch heading := r.game.heading; {
	case heading == nil || r.game.form == gridForm:
		origin.Game = ByPlace
	case heading.Empty():
		origin.Game = InTabName
	case r.leadingSeat(g) != nil && heading.Start >= g.End:
		origin.Game = InField
	}
	r.headings = g.Span
	r.sheet.Origins = append(r.sheet.Origins, origin)
}

func (r *reader) gridOf(g *layout.Game) *Grid {
	grid := &Grid{Span: g.Span, Rows: make([]GridRow, len(g.Seats)), source: r.source, game: g}
	for i := range g.Seats {
		seat := &g.Seats[i]
		grid.Rows[i] = GridRow{Span: seat.Span, Label: r.label(seat.Label), Club: seat.Label.Club, seat: seat}
	}
	r.game.form = gridForm
	return grid
}

// addUnread adds a game whose marks are not known.
func (r *reader) addUnread(g *layout.Game) {
	grid := r.gridOf(g)
	grid.Damaged = true
	if len(grid.Rows) != 4 || g.Form != layout.Grid { // the rows may not be the four players
		grid.Rows = nil
	}
	r.add(grid)
	r.add(&Unreadable{Span: g.Problem.Span, Reason: g.Problem.Reason})
}

func (r *reader) addGrid(g *layout.Game) {
	r.addStartsIn(g.Seats)
	grid := r.gridOf(g)
	for i, seat := range g.Seats {
		grid.Rows[i].Cells = seat.Marks
		for _, m := range seat.Marks {
			switch {
			case m.Flaw == NotAMark:
			case m.Col > MaxColumn:
				r.refuse(m.Span, pastLastColumn, MaxColumn)
			case m.Col < 0 && m.Flaw == NoFlaw:
				r.refuse(m.Span, "this mark is in column %d, but columns are counted from 0", m.Col)
			}
		}
	}
	r.add(grid)
	for i := range g.Seats {
		r.addBeside(&g.Seats[i], &g.Seats[max(min(len(g.Seats), 4)-1-i, 0)])
	}
}

func (r *reader) label(label layout.Label) Who {
	if isTooLong(label.Name) {
		r.refuse(label.Span, longName, maxNameLength)
	}
	return Who{Span: label.Span, Name: r.names.inFull(label.Name), Row: label.Row}
}

// addBeside adds what the other columns of a row say of its game.
func (r *reader) addBeside(seat, opponent *layout.Seat) {
	if seat.Lead != nil {
		if game := r.gameOf(seat); !game.Empty() {
			r.addGameNumber(game)
		}
	}
	for _, cell := range labelled(seat.Tail) {
		r.spend(cell.Value)
		about := sideOf(seat)
		if _, isNumber := r.text.Number(cell.Value); isNumber && r.facts.IsAgainst(cell.Heading) {
			about, cell.Heading = sideOf(opponent), Span{}
		}
		reading := r.facts.Beside(about, cell)
		for i := range reading.Claims {
			c := &reading.Claims[i]
			namesWinner := c.Kind == fact.Won || c.Kind == fact.Lost
			if namesWinner && c.Side.Span == about.Span {
				c.Span = cell.Value
			}
		}
		reading.Game, reading.Match, reading.Sides, reading.Formats = fact.GameHeading{}, fact.MatchHeading{}, nil, nil
		r.addReading(&reading, rowContext{}, true)
	}
}

func sideOf(seat *layout.Seat) fact.Side {
	return fact.Side{Span: seat.Label.Span, Team: seat.Label.Row.Team(), Players: []Span{seat.Label.Span}}
}

// addSequence adds marks that are listed in the order of play.
func (r *reader) addSequence(g *layout.Game) {
	r.addClubs(g.Seats)
	hasXs := slices.ContainsFunc(g.Entries, func(e layout.Entry) bool { return e.Value == mark.X })
	for i := range g.Entries {
		if e := &g.Entries[i]; e.Value == mark.Blank {
			r.add(&Unreadable{Span: e.Span, Reason: "this mark could not be read on paper; only a grid can have a ?"})
		} else {
			r.addEntry(g, e).IsRally = !hasXs && g.Origin.Columns == InField
		}
	}
	r.game.form = logForm
	for _, seat := range g.Seats {
		for _, note := range seat.Tail {
			r.addReading(r.readFacts(note.Value), rowContext{}, true)
		}
	}
}

func (r *reader) addEntry(g *layout.Game, e *layout.Entry) *Write {
	if max(e.Col, -e.Col) > MaxColumn {
		r.refuse(e.Span, pastLastColumn, MaxColumn)
	}
	r.signColumn(e)
	w := &Write{Span: e.Span, Who: r.label(e.Label), Value: e.Value, Col: e.Col, IsEntry: g.Form == layout.Vertical}
	if !w.IsEntry {
		w.Team = w.Who.Row.Team()
	}
	if r.source.entries == nil {
		r.source.entries = map[Span]placed{}
	}
	r.source.entries[w.Span] = placed{g, e}
	r.add(w)
	return w
}

// addClubs introduces the sides, if a list gives each player's team by its name.
func (r *reader) addClubs(seats []layout.Seat) {
	var sides []*Side
	for _, seat := range seats {
		i := slices.IndexFunc(sides, func(s *Side) bool { return s.Club == seat.Label.Club })
		switch name := seat.Label.Name; {
		case seat.Label.Club == "" || seat.Label.Club == name || name == "":
		case i < 0 && len(sides) < 2:
			sides = append(sides, &Side{Span: seat.Label.Span, Players: []string{name}, Club: seat.Label.Club})
		case i >= 0 && len(sides[i].Players) < 2 && sides[i].Players[0] != name:
			sides[i].Players = append(sides[i].Players, name)
		}
	}
	for _, side := range sides {
		r.add(side)
	}
}
