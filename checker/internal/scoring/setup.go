package scoring

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// list names players, or gives a game's serving order.
func (t *turn) list(r *grammar.Roster) finding.List {
	if r.Row == mark.NoRow || len(r.Names) == 0 {
		return refuse(finding.BadEvent, "", "a line-up needs a team and its names")
	}
	known := t.Top.Roster.Names()
	for _, who := range r.Names {
		if !slices.Contains(known, who.Name) && !isWritable(who.Name) {
			return refuse(finding.BadEvent, "", "%s cannot be written on a sheet as a name: it needs 1 to 64 characters, "+
				"without , ; : | or #, and must not be just a mark, a row or a keyword", words.Quote(who.Name))
		}
	}
	now := t.Top
	after, fault := now.List(r, now.isBeforePlay())
	if fault != nil {
		return refuseIf(fault)
	}
	if order, ok := after.Order(r, now.isFirst() || now.below.Game != now.Game); ok {
		var why engine.Refusal
		after.State, why = after.Engine.Step(after.State, order)
		if why != "" {
			return refuseIf(t.speaker().Refused(r, &now.State, why))
		}
	}
	if after != now.Match {
		t.attach(after, r)
	}
	return nil
}

// isWritable reports whether a name reads back from a log as itself.
func isWritable(name string) bool {
	line := &grammar.Roster{Row: mark.A1, Names: []grammar.Who{{Name: name}}}
	sheet, err := grammar.ParseLine(line.String())
	return err == nil && len(sheet.Statements) == 1 && sheet.Statements[0].String() == line.String()
}

// set applies a header line as a sheet would. A line that a program has made, which
// has no span, may also change the rules of the games to come.
func (t *turn) set(s *grammar.Setting) finding.List {
	now := t.Top
	if s.Key == grammar.Handicap && (now.headed || !now.isBeforePlay()) {
		return t.handicap(s)
	}
	after, fault := now.Set(s, now.Started())
	if s.Span == (grammar.Span{}) {
		after, fault = now.Revise(s)
	}
	hasPartners := now.Roster.Of(mark.A2)+now.Roster.Of(mark.B2) != ""
	switch {
	case fault != nil:
		return refuseIf(fault)
	case after.Rules == now.Rules:
		t.amend().Given = after.Given
		return nil
	case after.Rules.Set == now.Rules.Set && after.Rules.Handicap == now.Rules.Handicap:
	case !now.isBeforePlay(), after.Engine.Players < now.Engine.Players && hasPartners:
		return refuse(finding.BadEvent, finding.RuleGame, "the rule set is chosen before the players are listed and before play")
	default:
		after, _ = after.Afresh().Begin(&grammar.Game{Number: now.Game}, match.Listed)
	}
	t.attach(after, s)
	return nil
}

// handicap gives the game in hand a starting score of its own.
func (t *turn) handicap(s *grammar.Setting) finding.List {
	after := t.Top.Match
	event, fault := after.Handicap(s)
	if fault != nil {
		return refuseIf(fault)
	}
	var why engine.Refusal
	after.State, why = after.Engine.Step(after.State, event)
	if why != "" {
		return refuseIf(t.speaker().Refused(s, &t.Top.State, why))
	}
	t.attach(after, new(match.HandicapOf(event.Score)))
	return nil
}
