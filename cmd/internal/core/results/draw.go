package results

import (
	"slices"

	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file checks that the matches of an event could all have been played in one draw.
// It says nothing where the headings leave the event's structure in doubt.

func (t *Table) checkDraw(e *Event) {
	if e.isLeague() || slices.ContainsFunc(e.Rows, func(r *Row) bool { return r.records[0].file.hasTies }) {
		return
	}
	for _, pool := range e.Pools() {
		if pool.Name != "" {
			t.checkPartners(pool.Rows, "pool")
		}
	}
	draws := e.Draws()
	if len(draws) == 0 || draws[0].Name != "" {
		return
	}
	rounds, _ := draws[0].Rounds()
	var rows []*Row
	for _, round := range rounds {
		round.Rows = onceEach(round.Rows)
		rows = append(rows, round.Rows...)
	}
	if !isOneKnockout(e, rounds, rows) {
		return
	}
	t.checkPartners(rows, "knockout")
	k := knockout{Table: t, hasPlate: len(draws) > 1, beatenIn: map[string]*Row{}}
	for _, round := range rounds {
		k.checkRound(round)
	}
}

// onceEach leaves out the matches that name nobody, and all but one record of any that is disputed.
func onceEach(rows []*Row) []*Row {
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(rows, func(r *Row) bool {
		a, b := r.entrants[0].key, r.entrants[1].key
		pair := [2]string{min(a, b), max(a, b)}
		isSeen := seen[pair]
		seen[pair] = true
		return isSeen || pair[0] == ""
	})
}

// isOneKnockout is false where one title may cover several: singles and doubles, two years' events, or just too many matches.
func isOneKnockout(e *Event, rounds []*Part, rows []*Row) bool {
	var year int
	for _, row := range rows {
		isOtherYear := year != 0 && row.occasion.date.year != 0 && row.occasion.date.year != year
		isOtherFile := e.Name == "" && row.Paths[0] != rows[0].Paths[0]
		if isOtherYear || isOtherFile || len(row.sides[0]) != len(rows[0].sides[0]) {
			return false
		}
		year = max(year, row.occasion.date.year)
	}
	return !slices.ContainsFunc(rounds, func(round *Part) bool {
		if len(round.Rows) == 0 {
			return false
		}
		first, sides := round.Rows[0], round.Rows[0].occasion.stage.sides
		isOtherDay := func(r *Row) bool { return !r.occasion.date.mayBe(first.occasion.date) }
		hasTooMany := sides > 0 && len(round.Rows) > sides/2+1
		hasFinalsOnTwoDays := sides == 2 && slices.ContainsFunc(round.Rows, isOtherDay)
		return hasTooMany || hasFinalsOnTwoDays
	})
}

// checkPartners reports each team that has a player of another, unless partners change throughout.
func (t *Table) checkPartners(rows []*Row, part string) {
	type team struct {
		entrant
		first   *Row
		matches int
	}
	var teams []*team
	byKey := map[string]*team{}
	for _, row := range rows {
		for _, e := range row.entrants {
			if len(e.players) != 2 {
				continue
			}
			if byKey[e.key] == nil {
				byKey[e.key] = &team{entrant: e, first: row}
				teams = append(teams, byKey[e.key])
			}
			byKey[e.key].matches++
		}
	}
	// Of two teams that share a player, the one with fewer matches is taken to be the mistake.
	slices.SortStableFunc(teams, func(a, b *team) int { return b.matches - a.matches })

	type clash struct {
		player     string
		odd, usual *team
	}
	var clashes []clash
	teamOf := map[string]*team{}
	for _, mine := range teams {
		at := slices.IndexFunc(mine.players, func(player string) bool { return teamOf[grammar.Fold(player)] != nil })
		if at < 0 {
			teamOf[grammar.Fold(mine.players[0])], teamOf[grammar.Fold(mine.players[1])] = mine, mine
		} else if usual := teamOf[grammar.Fold(mine.players[at])]; !isMisspelt(mine.entrant, usual.entrant) {
			clashes = append(clashes, clash{mine.players[at], mine, usual})
		}
	}
	if len(clashes) > 1 && 3*len(clashes) > len(teams) {
		return
	}
	for _, c := range clashes {
		const format = "%s is in two teams of one %s: %s here, and %s at %s; if they are two people, give each an initial"
		t.flag(c.odd.first, checker.BadDraw, format, c.player, part, c.odd.entrant, c.usual.entrant, c.usual.first.place())
	}
}

// isMisspelt reports whether two teams differ by just a letter, which compareNames reports instead.
func isMisspelt(a, b entrant) bool { return edlib.OSADamerauLevenshteinDistance(a.key, b.key) <= 1 }

// A knockout follows the sides of one draw from round to round.
type knockout struct {
	*Table
	hasPlate bool
	beatenIn map[string]*Row // by the key of each side that is out
}

func (k *knockout) checkRound(round *Part) {
	// A match between two beaten sides is taken to be the plate's, even if its heading does not say so.
	rows := slices.DeleteFunc(slices.Clone(round.Rows), func(r *Row) bool {
		return k.hasPlate && k.countBeaten(r) == 2
	})
	if len(rows) == 2 && rows[0].occasion.stage.sides == 2 {
		slices.SortStableFunc(rows, func(a, b *Row) int { return k.countBeaten(a) - k.countBeaten(b) })
		const format = "this event has two finals: this one, and that at %s; if one is a plate or another event's, say so in its heading"
		k.flag(rows[1], checker.BadDraw, format, rows[0].place())
		rows = rows[:1]
	}
	playsIn := map[string]*Row{}
	for _, row := range rows {
		for _, e := range row.entrants {
			k.checkEntrant(e, row, playsIn[e.key])
			playsIn[e.key] = row
		}
	}
	k.knockOut(rows)
}

// checkEntrant reports a side that plays a match though it has another in the same round, or has been beaten.
func (k *knockout) checkEntrant(e entrant, row, other *Row) {
	switch lost := k.beatenIn[e.key]; {
	case other != nil:
		const format = "%s %s twice in one round of a knockout (%s): here, and at %s"
		k.flag(row, checker.BadDraw, format, e, e.verb("plays", "play"), row.Details.Round, other.place())
	case lost != nil:
		const format = "%s %s here (%s) after losing to %s at %s (%s); check who won that match"
		k.flag(row, checker.BadDraw, format, e, e.verb("plays", "play"), row.Details.Round,
			lost.entrant(lost.Winner), lost.place(), lost.Details.Round)
		delete(k.beatenIn, e.key) // one slip is one finding, however far they go
	}
}

func (e entrant) verb(one, two string) string {
	if len(e.players) == 1 {
		return one
	}
	return two
}

func (k *knockout) countBeaten(row *Row) (n int) {
	for _, e := range row.entrants {
		if k.beatenIn[e.key] != nil {
			n++
		}
	}
	return n
}

// knockOut notes the losers of a round, but for any who have also won in it.
func (k *knockout) knockOut(rows []*Row) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r *Row) bool { return !r.IsResult() || r.Winner == mark.NoTeam })
	for _, row := range rows {
		k.beatenIn[row.entrant(row.Winner.Other()).key] = row
	}
	for _, row := range rows {
		delete(k.beatenIn, row.entrant(row.Winner).key)
	}
}
