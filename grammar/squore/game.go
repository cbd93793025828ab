package squore

import (
	"fmt"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// end returns the score that a game's lines reach.
func (g *game) end() mark.Score {
	score := g.start
	for _, l := range g.lines {
		rally, _ := l.point()
		team := rally.Winner.Row.Team()
		score = score.Add(team, rally.Total-score.Of(team))
	}
	return score
}

// remarks are the events that change nothing, and have no statement of their own.
var remarks = map[string]string{"CS": "conduct stroke against", "TO": "time out for", "BS": "broken string of", "BR": "broken racket of"}

// A transcript is the statements of a game's lines so far.
type transcript struct {
	statements []grammar.Statement
	score      mark.Score
	decision   line // the stroke or the conduct game that the next point carries out
	unread     int
}

func (t *transcript) add(statements ...grammar.Statement) {
	t.statements = append(t.statements, statements...)
}

func (g *game) statements() ([]grammar.Statement, error) {
	t := transcript{score: g.start}
	for i := 0; i < len(g.lines) && t.unread <= grammar.MaxFindings; i++ {
		var err error
		if l := g.lines[i]; l.event() == "" {
			err = t.point(l)
		} else {
			err = t.event(l)
		}
		if err != nil {
			return nil, err
		}
	}
	return t.statements, nil
}

func (t *transcript) event(l line) error {
	switch event := l.event(); event {
	case "PPW", "PPL":
		return unsupported(fmt.Sprintf("power play (%s)", event))
	case "YL":
		t.add(&grammar.Event{Span: l.span, Kind: grammar.Let})
	case "NL":
		t.add(&grammar.Event{Span: l.span, Kind: grammar.NoLet})
	case "CW":
		t.add(&grammar.Event{Span: l.span, Kind: grammar.Warned, Who: teamAt(l.side(), l.span)})
	case "ST", "CG":
		t.decision = l
	case "BB":
		t.add(&grammar.Note{Span: l.span, Key: grammar.NoteKey, Value: "broken ball"})
	case "CS", "TO", "BS", "BR":
		t.add(&grammar.Note{Span: l.span, Key: grammar.NoteKey, Value: remarks[event] + " " + l.side().String()})
	}
	return nil
}

func teamAt(team mark.Team, at grammar.Span) grammar.Who {
	return grammar.Who{Span: at, Row: team.Row()}
}

func (t *transcript) point(l line) error {
	rally, ok := l.point()
	team := rally.Winner.Row.Team()
	total := &grammar.Score{Span: l.span, Points: mark.Score{}.Add(team, rally.Total), Only: team, Labelled: true}
	switch {
	case rally.Total < -grammar.MaxColumn || rally.Total > grammar.MaxColumn:
		return fmt.Errorf("a game has a score past the limit of %d", grammar.MaxColumn)
	case !ok:
		reason := fmt.Sprintf(`%.20q is neither a point, like "R1--", nor an event, like "YL--"`, l.code)
		t.add(&grammar.Unreadable{Span: l.span, Reason: reason})
		t.unread++
	case rally.Server != mark.NoTeam:
		rally.Awarded = t.decision.event() == "ST" && t.decision.side() == team
		t.add(&rally)
	case t.decision.event() == "CG":
		t.add(&grammar.Event{Span: l.span, Kind: grammar.GameTo, Who: rally.Winner, Conduct: grammar.Conduct{IsConduct: true}}, total)
	case rally.Total == t.score.Of(team): // a conduct stroke to the receiver, where only the server scores
		t.add(total)
	default:
		t.add(&grammar.Event{Span: l.span, Kind: grammar.ExtraPoint, Who: rally.Winner}, total)
	}
	t.score = t.score.Add(team, rally.Total-t.score.Of(team))
	t.decision = line{}
	return nil
}
