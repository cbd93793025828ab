package app

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Event is what one line of JSON says: something that happened, what an app showed afterwards, or both.
type Event struct {
	Span       grammar.Span
	Statements []grammar.Statement // that say what happened; one [grammar.Unreadable] if the line cannot be read
	Step       *grammar.Step       // nil if the line shows nothing

	Line       string // a line of the notation, if the event is given as one; [Event.Logged] reads it
	StartsGame bool   // it sets up a game, which is the next one if the last is over
	IsReset    bool
	Game       int // the game that it says it is in, or 0

	lineAt    grammar.Span
	isAnswer  bool // it is a step that squashsheet wrote in answer to an event
	isRefused bool
}

// ParseEvent reads a line. Spans point into it.
func ParseEvent(line string) Event { return eventAt(valueAt(line, grammar.Span{End: len(line)})) }

func eventAt(line value) Event {
	r := eventReader{Event: Event{Span: line.Span}}
	if line.isObject() && json.Valid([]byte(line.text)) {
		r.fields = r.object(line)
		r.read()
	} else {
		r.fail(line, `this line is not one JSON object; an event looks like {"rallyWinner": "A"}`)
	}
	if r.fault != nil {
		r.fault.Span = line.Span
		return Event{Span: line.Span, Statements: []grammar.Statement{r.fault}}
	}
	return r.Event
}

type eventReader struct {
	Event
	decoder
	fields object
}

func (r *eventReader) add(statements ...grammar.Statement) {
	r.Statements = append(r.Statements, statements...)
}

func (r *eventReader) read() {
	get := r.fields.get
	r.isAnswer, r.isRefused = get("accepted").isGiven(), get("accepted").text == "false"
	if r.isRefused {
		return // it changed nothing
	}
	kind, name := get("event"), ""
	if !kind.isGiven() {
		kind = get("type")
	}
	if kind.isGiven() {
		name = strings.ToUpper(r.text(kind))
	}
	writes := r.readStep()
	winner, line := get("rallyWinner"), get("write")
	saysMoreThanLine := line.isGiven() && (winner.isGiven() || name != "")
	saysMoreThanRally := winner.isGiven() && !slices.Contains([]string{"", "RALLY_WON", "STROKE"}, name)
	switch {
	case saysMoreThanLine, saysMoreThanRally:
		r.fail(r.fields.value, `an event has just one of "rallyWinner", "write" and "event"`)
	case line.isGiven():
		r.Line, r.lineAt = cmp.Or(r.text(line), " "), line.Span
	case name == "STROKE":
		r.addRally(get("to"), nil).Awarded = true
	case winner.isGiven():
		r.addRally(winner, writes)
	case name == "RALLY_WON":
		r.addRally(get("winner"), writes)
	case name != "":
		r.addEvent(kind, name)
	case get("log").isList() && r.isAnswer:
		r.addLog(get("log"))
	case r.Step == nil:
		r.fail(r.fields.value, `an event needs "rallyWinner", "writes", "write" or "event"; the schema of an event describes them`)
	default:
		r.addWrites(writes)
	}
}

// addRally adds a rally by its writes, or by its winner if it has none.
func (r *eventReader) addRally(winner value, writes []*grammar.Write) *grammar.Rally {
	rally := &grammar.Rally{Span: winner.Span, Winner: grammar.Who{Span: winner.Span, Row: r.team(winner).Row()}}
	if len(writes) > 0 && writes[0].Value.IsServe() {
		r.Step.Winner = rally.Winner
		r.addWrites(writes)
		return rally
	}
	if r.Step != nil && len(r.Step.Writes) > 0 {
		rally.Prefers = r.Step.Writes[0].Mark()
	}
	r.add(rally)
	return rally
}

// addWrites adds the writes of a step as statements, and takes them out of the step.
func (r *eventReader) addWrites(writes []*grammar.Write) {
	for _, w := range writes {
		r.add(w)
	}
	if len(writes) > 0 {
		r.Step.Writes, r.Step.IsWritten = nil, true
	}
}

// addLog reads the "log" of a step that squashsheet wrote, which gives the event that it answered in the notation.
func (r *eventReader) addLog(log value) {
	const mostLines = 16
	var lines []string
	for _, line := range r.list(log, mostLines) {
		lines = append(lines, r.text(line))
	}
	r.Line, r.lineAt = strings.Join(lines, "; "), log.Span
}

var plainEvents = map[string]grammar.EventKind{
	"LET":         grammar.Let,
	"SWAP_SERVER": grammar.SwapServer,
	"UNDO":        grammar.Undo,
	"REDO":        grammar.Redo,
}

func (r *eventReader) addEvent(at value, name string) {
	switch name {
	case "RESET":
		r.IsReset = true
	case "NEXT_GAME":
		r.add(&grammar.Game{Span: at.Span, Next: true})
	case "SET_SIDE":
		r.add(&grammar.Event{Span: at.Span, Kind: grammar.SetSide, Box: r.box(r.fields.get("side"))})
	case "SETUP_TEAMS":
		r.add(r.rosters(r.fields.get("players"))...)
	case "START_GAME":
		r.StartsGame = true
		r.addStart()
	default:
		if plainEvents[name] == "" {
			r.fail(at, "the event %.40q is not known; the schema of an event lists them", name)
		}
		r.add(&grammar.Event{Span: at.Span, Kind: plainEvents[name]})
	}
}

func (r *eventReader) addStart() {
	for _, setting := range []struct {
		key   grammar.Key
		field string
	}{{grammar.Points, "maxPoints"}, {grammar.WinBy, "winBy"}, {grammar.BestOf, "bestOf"}} {
		if v := r.fields.get(setting.field); v.isGiven() {
			r.add(&grammar.Setting{Span: v.Span, Key: setting.key, Number: r.number(v, 0, grammar.MaxPoints)})
		}
	}
	if first := r.fields.get("firstServer"); first.isGiven() {
		serve := r.server(first)
		r.add(&grammar.Event{Span: first.Span, Kind: grammar.FirstServer, Who: serve.Who, Box: serve.Box})
	}
}

// rosters reads players by their rows. Each is a name, or an object that has one. In a list, each says its own team and row.
func (d *decoder) rosters(players value) (statements []grammar.Statement) {
	names := map[mark.Row]grammar.Who{}
	if !players.isObject() && !players.isList() {
		d.want(players, `an object such as {"A1": "Ann", "B1": "Bea"}`)
		return nil
	}
	for player := range players.members() {
		if row, who := d.listed(player, players.isObject()); player.isGiven() {
			if _, isTaken := names[row]; isTaken {
				d.fail(player, "%s is given twice", row)
			}
			names[row] = who
		}
	}
	add := func(at grammar.Span, row mark.Row, players ...grammar.Who) {
		statements = append(statements, &grammar.Roster{Span: at, Row: row, Names: players})
	}
	for team := mark.A; team <= mark.B; team++ {
		first, hasFirst := names[team.First()]
		second, hasSecond := names[team.First().Partner()]
		switch {
		case hasFirst && hasSecond:
			add(first.Union(second.Span), team.Row(), first, second)
		case hasFirst:
			add(first.Span, team.First(), first)
		case hasSecond:
			add(second.Span, team.First().Partner(), second)
		}
	}
	return statements
}

// listed reads one player of a roster. isKeyed says that the roster is an object, whose keys are rows.
func (d *decoder) listed(player value, isKeyed bool) (row mark.Row, who grammar.Who) {
	if isKeyed {
		at := slices.IndexFunc(allRows[:4], func(row mark.Row) bool { return row.String() == player.name })
		if at < 0 {
			d.fail(player, `"players" has the keys A1, A2, B1 and B2, not %.40q`, player.name)
		}
		row = allRows[max(at, 0)]
	}
	if !player.isGiven() {
		return row, who
	}
	if player.isObject() || !isKeyed {
		o := d.object(player)
		if !isKeyed || o.get("team").isGiven() && o.get("row").isGiven() {
			own := d.player(o.get("team"), o.get("row"))
			if isKeyed && own != row {
				d.fail(player, "this player is under %s, but its team and row make it %s", row, own)
			}
			row = own
		}
		player = o.get("name")
	}
	words := strings.FieldsFunc(d.text(player), func(r rune) bool { return r == ' ' })
	return row, grammar.Who{Span: player.Span, Name: strings.Join(words, " ")}
}
