package checker

import (
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// list names players, or gives a game's serving order.
func (t *turn) list(r *grammar.Roster) []Finding {
	if r.Row == mark.NoRow || len(r.Names) == 0 {
		return refuse(BadEvent, "", "a line-up needs a team and its names")
	}
	for _, who := range r.Names {
		if !writable(who.Name) {
			return refuse(BadEvent, "", "%s cannot be written on a sheet as a name: it needs 1 to 64 characters, without , ; : | or #, and must not be just a mark, a row or a keyword", quote(who.Name))
		}
	}
	after := t.top.standing
	if f := after.list(r, t.top.below == nil && !after.started()); f != nil {
		return refuseIf(f)
	}
	// Below the top of a game, a line-up in its first order only names the players.
	atTop := t.top.below == nil || t.top.below.game != after.game
	if leader := after.leader(r); leader.Player() == 2 || leader.Player() == 1 && atTop {
		var why engine.Refusal
		if after.state, why = after.engine.Step(after.state, engine.Event{Kind: engine.Order, Row: leader}); why != "" {
			return []Finding{after.refused(r, &after.state, why)}
		}
	}
	if after != t.top.standing {
		t.attach(after, r)
	}
	return nil
}

// writable reports whether a name reads back from a log as itself.
func writable(name string) bool {
	line := &grammar.Roster{Row: mark.A1, Names: []grammar.Who{{Name: name}}}
	sheet, err := grammar.ParseLine(line.String())
	return err == nil && len(sheet.Statements) == 1 && sheet.Statements[0].String() == line.String()
}

func (t *turn) set(s *grammar.Setting) []Finding {
	before, after := &t.top.standing, t.top.standing
	given, err := after.given.with(s)
	if err != nil {
		return refuse(BadEvent, "", "%s", err)
	}
	after.setRules(given)
	switch {
	case after.rules == before.rules:
		t.amend().given = given
		return nil
	case after.rules.Set != before.rules.Set && (t.top.below != nil || before.started() || after.engine.Players < before.engine.Players && before.roster.A2+before.roster.B2 != ""):
		return refuse(BadEvent, ruleGame, "the rule set is chosen before the players are listed and before play")
	case after.rules.Set != before.rules.Set:
		after.game = 0
		after.startGame(before.game, bothTeams)
	case after.gameWinner() != before.gameWinner() || max(after.earlier.A, after.earlier.B) > after.rules.BestOf/2:
		return refuse(BadEvent, ruleGame, "%s would change the outcome of rallies already played", quote(s.String()))
	}
	t.attach(after, s)
	return nil
}
