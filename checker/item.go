package checker

import (
	"cmp"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// writer returns the row that a write is in. If it is not sure who made the
// mark, the row is a team's or none, and stands for whoever fits.
func (s *standing) writer(w *grammar.Write) (row mark.Row, sure bool) {
	row, sure = s.identify(&w.Who, w.Team), true
	switch {
	case w.Who.Name == "" && w.Who.Row == mark.NoRow:
		row = w.Team.Row()
	case row == mark.NoRow:
		row, sure = cmp.Or(w.Team, w.Who.Row.Team()).Row(), false
	case w.Team != mark.NoTeam && row.Team() != w.Team:
		row, sure = mark.NoRow, false
	case w.Value == mark.X:
		row = row.Team().Row()
	}
	return row, sure
}

var eventKinds = map[grammar.EventKind]engine.Kind{
	grammar.Let: engine.Let, grammar.NoLet: engine.NoLet, grammar.ExtraPoint: engine.ExtraPoint,
	grammar.FirstServer: engine.Open, grammar.SetSide: engine.SetSide, grammar.SwapServer: engine.SwapServer,
	grammar.GameTo: engine.Award, grammar.MatchTo: engine.Stop, grammar.Retires: engine.Stop,
}

// item returns a rally, an event or a claim about one game as an item, or the
// name in it that nobody has. For any other statement ok is false.
func (s *standing) item(statement grammar.Statement) (item search.Item, stranger *grammar.Who, ok bool) {
	find := func(who *grammar.Who, team mark.Team) mark.Row {
		row := s.identify(who, team)
		if row == mark.NoRow && who.String() != "" {
			stranger = who
		}
		return row
	}
	switch st := statement.(type) {
	case *grammar.Rally:
		item = search.Item{Kind: search.Rally, Winner: find(&st.Winner, mark.NoTeam).Team()}
		if st.Server != mark.NoTeam {
			item.Mark = mark.Mark{Row: st.Server.Row(), Value: st.Box.Serve(st.Server != item.Winner), Col: st.Total}
		}
	case *grammar.At:
		item = search.Item{Kind: search.Event, Event: engine.Event{Kind: engine.Place, Row: find(&st.Server, mark.NoTeam), Box: st.Box, Score: st.Score, Opening: st.Opening}}
	case *grammar.Score:
		item = search.Item{Kind: search.Score, Score: st.Points}
		item.Score = item.Score.Add(st.Only.Other(), -1-item.Score.Of(st.Only.Other()))
	case *grammar.NextServer:
		item = search.Item{Kind: search.NextServer, Mark: mark.Mark{Row: find(&st.Who, st.Team), Value: st.Box.Serve(false), Col: -1}}
		if st.HasCol {
			item.Mark.Col = st.Col
		}
		if st.Team != mark.NoTeam && st.Team != item.Mark.Row.Team() {
			item.Mark.Col = grammar.MaxColumn + 1 // no serve is in the other team's column
		}
	case *grammar.Event:
		kind, known := eventKinds[st.Kind]
		if !known {
			return search.Item{Kind: search.NoX}, nil, st.Kind == grammar.NoX
		}
		item = search.Item{Kind: search.Event, Event: engine.Event{Kind: kind, Row: find(&st.Who, mark.NoTeam), Box: st.Box}}
	default:
		return item, nil, false
	}
	return item, stranger, true
}
