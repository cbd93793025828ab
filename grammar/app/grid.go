package app

import (
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An activity grid has a list of cells for each row, indexed by column. It stands
// alone, or under "grid" in the state of a match, where it is that of the last game.

func isGrid(whole value) bool {
	o := new(decoder).object(whole)
	return o.get("grid").isGiven() || o.get("A1").isGiven()
}

func readGrids(source *grammar.Source, whole value) ([]grammar.Statement, error) {
	const maxMatches = 10_000
	var r stateReader
	state := r.object(whole)
	switch matches := state.get("matches"); {
	case !state.get("grid").isGiven():
		r.add(r.grid(state))
	case !matches.isGiven():
		r.readState(state)
	default:
		for i, match := range r.list(matches, maxMatches) {
			r.add(&grammar.Match{Span: grammar.Span{Start: match.Start, End: match.Start + 1}, Name: strconv.Itoa(i + 1)})
			r.readState(r.object(match))
		}
	}
	if r.fault != nil {
		return nil, errorAt(source, r.fault.Span, "%s", r.fault.Reason)
	}
	return r.statements, nil
}

type stateReader struct {
	decoder
	statements []grammar.Statement
}

func (r *stateReader) add(statements ...grammar.Statement) {
	r.statements = append(r.statements, statements...)
}

func (d *decoder) grid(o object) *grammar.Grid {
	grid := &grammar.Grid{Span: grammar.Span{Start: o.Start, End: o.Start + 1}}
	for _, row := range allRows {
		if cells := o.get(row.String()); cells.isGiven() {
			grid.Rows = append(grid.Rows, d.row(row, cells))
		}
	}
	if grid.Rows == nil {
		d.fail(o.value, `a grid has a list of cells for each of "A1", "A2", "B1" and "B2"`)
	}
	return grid
}

func (d *decoder) row(row mark.Row, cells value) grammar.GridRow {
	typed := grammar.GridRow{Span: cells.Span, Label: grammar.Who{Span: grammar.Span{Start: cells.Start, End: cells.Start + 1}, Row: row}}
	for col, cell := range d.list(cells, grammar.MaxColumn+1) {
		typed.Slots = append(typed.Slots, cell.Span)
		if !cell.isGiven() {
			continue
		}
		text := strings.ToUpper(strings.TrimSpace(d.text(cell)))
		switch at := slices.IndexFunc(allValues, func(v mark.Value) bool { return v.String() == text }); {
		case at >= 0:
			typed.Cells = append(typed.Cells, grammar.Cell{Span: cell.Span, Col: col, Value: allValues[at]})
		case text == "?":
			typed.Cells = append(typed.Cells, grammar.Cell{Span: cell.Span, Col: col, Flaw: grammar.Illegible})
		case text != "":
			typed.Cells = append(typed.Cells, grammar.Cell{Span: cell.Span, Col: col, Flaw: grammar.NotAMark})
		}
	}
	return typed
}

// readState reads the state of one match: its grid, and whatever else it says.
func (r *stateReader) readState(state object) {
	if details := state.get("details"); details.isGiven() {
		r.readDetails(r.object(details))
	}
	if players := state.get("players"); players.isGiven() {
		r.add(r.rosters(players)...)
	}
	if rules := state.get("rules"); rules.isGiven() {
		r.readRules(r.object(rules))
	}
	cells := r.object(state.get("grid"))
	grid := r.grid(cells)
	hasMarks := slices.ContainsFunc(grid.Rows, func(row grammar.GridRow) bool { return row.Cells != nil })
	if games := state.get("games"); games.isGiven() {
		r.readGames(r.list(games, grammar.MaxGames), hasMarks)
	}
	if game := state.get("game"); game.isGiven() && (hasMarks || state.get("status").text == `"playing"`) {
		r.add(&grammar.Game{Span: game.Span, Number: r.number(game, 1, grammar.MaxGames)})
	}
	if hasMarks || !state.get("game").isGiven() {
		putFirstServersOnTop(grid)
		r.add(grid)
	}
	if ending := state.get("ending"); ending.isGiven() && ending.text != `"played"` {
		winner := state.get("winner")
		r.add(&grammar.Event{Span: ending.Span, Kind: grammar.MatchTo, Who: grammar.Who{Span: winner.Span, Row: r.team(winner).Row()}})
	}
	if step := r.step(state); step != nil && hasMarks {
		r.add(step)
	}
}

func (r *stateReader) readDetails(o object) {
	var d grammar.Details
	for key, detail := range map[string]*string{
		"event": &d.Event, "round": &d.Round, "court": &d.Court, "date": &d.Date, "time": &d.Time,
		"referee": &d.Referee, "marker": &d.Marker,
	} {
		if v := o.get(key); v.isGiven() {
			*detail = strings.Join(strings.Fields(r.text(v)), " ")
		}
	}
	if d != (grammar.Details{}) {
		r.add(&grammar.Note{Span: o.Span, Details: d})
	}
}

func (r *stateReader) readRules(o object) {
	for _, field := range []struct {
		name string
		key  grammar.Key
	}{
		{"set", grammar.Rules},
		{"points", grammar.Points},
		{"winBy", grammar.WinBy},
		{"bestOf", grammar.BestOf},
		{"setting", grammar.Sets},
	} {
		switch v := o.get(field.name); {
		case !v.isGiven():
		case field.key == grammar.Rules || field.key == grammar.Sets:
			r.add(&grammar.Setting{Span: v.Span, Key: field.key, Word: r.text(v)})
		default:
			r.add(&grammar.Setting{Span: v.Span, Key: field.key, Number: r.number(v, 0, grammar.MaxPoints)})
		}
	}
	if v := o.get("playAll"); v.text == "true" {
		r.add(&grammar.Setting{Span: v.Span, Key: grammar.PlayAll, Word: "yes"})
	}
	const noGrid = "a grid cannot hold hand-in-hand-out scoring or a score below 0; give the match as a transcript of its steps"
	if v := o.get("scoring"); v.text == `"hand-in-hand-out"` {
		r.fail(v, noGrid)
	}
	if v := o.get("handicap"); v.isGiven() {
		start := r.score(v)
		if min(start.A, start.B) < 0 {
			r.fail(v, noGrid)
		}
		a, b := grammar.Who{Span: v.Span, Row: mark.TeamA}, grammar.Who{Span: v.Span, Row: mark.TeamB}
		starts := [2]grammar.Start{{Side: a, Points: start.A}, {Side: b, Points: start.B}}
		r.add(&grammar.Setting{Span: v.Span, Key: grammar.Handicap, Starts: starts})
	}
}

// readGames states the scores of the finished games whose marks the grid does not have.
func (r *stateReader) readGames(games []value, hasLast bool) {
	if hasLast {
		games = games[:max(len(games)-1, 0)]
	}
	for _, game := range games {
		o := r.object(game)
		if !o.get("winner").isGiven() {
			continue
		}
		at := o.get("score").Span
		claim := grammar.Claim{Span: at, Kind: grammar.Scored, Game: r.number(o.get("number"), 1, grammar.MaxGames)}
		claim.Side = grammar.Who{Span: at, Row: mark.TeamA}
		claim.Scores = []grammar.Score{{Span: at, Points: r.score(o.get("score"))}}
		r.add(&grammar.Outcome{Span: at, Claims: []grammar.Claim{claim}})
	}
}

// putFirstServersOnTop orders a team's rows as on paper, since the keys of an object have no order.
func putFirstServersOnTop(grid *grammar.Grid) {
	firstColumn := func(row grammar.GridRow) int {
		if at := slices.IndexFunc(row.Cells, func(c grammar.Cell) bool { return c.Value.IsServe() }); at >= 0 {
			return row.Cells[at].Col
		}
		return grammar.MaxColumn + 1
	}
	for i := 1; i < len(grid.Rows); i++ {
		upper, lower := grid.Rows[i-1], grid.Rows[i]
		if upper.Label.Row.Partner() == lower.Label.Row && firstColumn(lower) < firstColumn(upper) {
			grid.Rows[i-1], grid.Rows[i] = lower, upper
		}
	}
}
