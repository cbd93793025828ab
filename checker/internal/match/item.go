package match

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Writer returns the row that a write is in. If it is not sure who made the
// mark, the row is a team's or none, and stands for whoever fits.
func (m *Match) Writer(w *grammar.Write) (row mark.Row, sure bool) {
	row = m.Roster.Identify(&w.Who, w.Team)
	switch {
	case w.Who.Name == "" && w.Who.Row == mark.NoRow:
		return w.Team.Row(), true
	case row == mark.NoRow:
		return cmp.Or(w.Team, w.Who.Row.Team()).Row(), false
	case w.Team != mark.NoTeam && row.Team() != w.Team:
		return mark.NoRow, false
	case w.Value == mark.X:
		return row.Team().Row(), true
	}
	return row, true
}

var eventKinds = map[grammar.EventKind]engine.Kind{
	grammar.Let: engine.Let, grammar.NoLet: engine.NoLet, grammar.ExtraPoint: engine.ExtraPoint,
	grammar.FirstServer: engine.Open, grammar.SetSide: engine.SetSide, grammar.SwapServer: engine.SwapServer,
	grammar.GameTo: engine.Award, grammar.MatchTo: engine.Stop, grammar.Retires: engine.Stop,
	grammar.Warned: engine.NoLet, grammar.Injury: engine.NoLet, grammar.Choose: engine.Choose, grammar.EndedEarly: engine.Cede,
}

// Gainer returns the team that a rally or an award goes to.
func (m *Match) Gainer(to *grammar.Who, conduct *grammar.Conduct) mark.Team {
	return cmp.Or(m.Roster.Identify(to, mark.NoTeam).Team(), m.Roster.Identify(&conduct.Against, mark.NoTeam).Team().Other())
}

// Item returns what a rally, an event or a statement of the score means for the
// game, or the name in it that nobody has. For any other statement ok is false.
func (m *Match) Item(statement grammar.Statement) (item search.Item, stranger *grammar.Who, ok bool) {
	find := func(who *grammar.Who, team mark.Team) mark.Row {
		row := m.Roster.Identify(who, team)
		if row == mark.NoRow && who.String() != "" {
			stranger = who
		}
		return row
	}
	gainer := func(to *grammar.Who, conduct *grammar.Conduct) mark.Row {
		return cmp.Or(find(to, mark.NoTeam), find(&conduct.Against, mark.NoTeam).Team().Other().Row())
	}
	switch s := statement.(type) {
	case *grammar.Rally:
		item = search.Item{Kind: search.Rally, Winner: gainer(&s.Winner, &s.Conduct).Team(), Prefers: s.Prefers}
		if s.Server != mark.NoTeam {
			item.Mark = mark.Mark{Row: s.Server.Row(), Value: s.Box.Serve(s.Server != item.Winner), Col: s.Total}
		}
	case *grammar.At:
		event := engine.Event{Kind: engine.Place, Row: find(&s.Server, mark.NoTeam), Box: s.Box, Score: s.Score}
		event.Opening, event.Hand = s.Opening, int8(s.Hand)
		item = search.Item{Kind: search.Event, Event: event}
	case *grammar.Score:
		unstated := s.Only.Other()
		item = search.Item{Kind: search.Score, Score: s.Points.Add(unstated, search.Open-s.Points.Of(unstated))}
	case *grammar.NextServer:
		item = nextServer(s, find(&s.Who, s.Team))
	case *grammar.Event:
		kind, known := eventKinds[s.Kind]
		if !known {
			return search.Item{Kind: search.NoX}, nil, s.Kind == grammar.NoX
		}
		event := engine.Event{Kind: kind, Row: gainer(&s.Who, &s.Conduct), Box: s.Box, Points: int8(s.Points)}
		item = search.Item{Kind: search.Event, Event: event}
	default:
		return item, nil, false
	}
	return item, stranger, true
}

func nextServer(s *grammar.NextServer, row mark.Row) search.Item {
	due := mark.Mark{Row: row, Value: s.Box.Serve(false), Col: search.Open}
	if s.HasCol {
		due.Col = s.Col
	}
	if s.Team != mark.NoTeam && s.Team != row.Team() {
		due.Col = grammar.MaxColumn + 1 // no serve is in the other team's column
	}
	return search.Item{Kind: search.NextServer, Mark: due}
}
