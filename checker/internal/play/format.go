package play

import (
	"cmp"
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Results are often published with no word of their rules. This file takes for
// each event the usual format that fits it best, and checks its results under that.

// Assumed says what a match was checked under that nobody stated.
type Assumed struct {
	Format bool // the points that a game goes to, and how it is won
	Length bool // of the match
}

// A format is a usual way to score a game. One of a higher rarity needs more than one game to show it.
type format struct {
	match.Rules
	rarity int
}

// usualFormats are by the players in a side. The first is the default.
var usualFormats = [...][]format{
	1: {
		{match.Rules{}, 0},
		{match.Rules{Points: 15, WinBy: 2}, 1},
		{match.Rules{Points: 15, WinBy: 1}, 1},
		{match.Rules{Scoring: match.HandInHandOut}, 2},
	},
	2: {
		{match.Rules{}, 0},
		{match.Rules{Set: match.Softball}, 1},
		{match.Rules{Set: match.Softball, WinBy: 2}, 1},
		{match.Rules{WinBy: 2}, 2},
		{match.Rules{Set: match.Softball, Scoring: match.HandInHandOut}, 3},
	},
}

// openLengths has, by the players in a side, the points to which games are as often won by one as by two.
var openLengths = [...]int{1: 15, 2: 11}

// An event is the results that stand under one heading, with the same said of their rules.
type event struct {
	name    string
	given   match.Rules
	isRuled bool
}

// assumeFormats checks results again, where their event shows that they were not played under the defaults.
func (f *File) assumeFormats(matches []Checked) {
	events := map[event][]*Checked{}
	var orders []stated.Order
	for i := range matches {
		if m := &matches[i]; m.IsResult {
			e := event{m.Details.Event, m.Match.Given, m.isRuled}
			if m.isShortened {
				e.given.BestOf = 0
			}
			events[e] = append(events[e], m)
			orders = append(orders, m.listing.Order)
		}
	}
	order := stated.OrderOf(orders)
	for e, results := range events {
		formats := e.formats(results[0].Match.Roster.Size)
		usual, length := e.likeliest(formats, results...), e.usualLength(results)
		for _, m := range results {
			assumed := withDefaults(e.formatOf(m, formats, usual).Rules, lengthOf(m, length))
			hasOtherOrder := order != 0 && m.listing.Order != order
			if assumed != (match.Rules{}) || hasOtherOrder {
				options := f.options
				options.Rules, options.Order = withDefaults(options.Rules, assumed), order
				*m, _ = f.check(m.Source, options) // it cannot fail, since the first check did not
			}
			hasGames := len(m.Games) > 0
			isUnstated := e.given.Points == 0 || assumed.WinBy != 0
			m.Assumed.Format = hasGames && len(formats) > 1 && isUnstated
			m.Assumed.Length = hasGames && e.given.BestOf == 0
		}
		warnOfShortResults(results)
	}
}

// withDefaults returns r, with whatever it leaves unsaid taken from other.
func withDefaults(r, other match.Rules) match.Rules {
	r.Set = cmp.Or(r.Set, other.Set)
	r.Scoring = cmp.Or(r.Scoring, other.Scoring)
	r.PlayAll = r.PlayAll || other.PlayAll
	r.Points = cmp.Or(r.Points, other.Points)
	r.WinBy = cmp.Or(r.WinBy, other.WinBy)
	r.BestOf = cmp.Or(r.BestOf, other.BestOf)
	return r
}

// formats returns those that an event may have been played in. A title that says "Singles" does not say to how many points.
func (e event) formats(players int) []format {
	given := e.given
	namesDoubles := given.Set != "" && given.Set != match.Singles
	namesScoring := given.Scoring == match.HandInHandOut || given.Setting != ""
	switch {
	case e.isRuled, namesDoubles, namesScoring, given.WinBy != 0 && given.Points != 0:
		return usualFormats[players][:1]
	case given.Points == 0:
		return usualFormats[players]
	}
	other := format{match.Rules{WinBy: players}, 1} // singles is won by two as a rule, and doubles by one
	if given.Points == openLengths[players] {
		other.rarity = 0
	}
	return []format{{}, other}
}

func (e event) engineOf(f format) engine.Rules {
	rules, _ := withDefaults(e.given, f.Rules).Resolve()
	return rules.Engine()
}

// fitting counts the games of some results that could have ended so in a format.
func (e event) fitting(f format, results ...*Checked) (n int) {
	rules := e.engineOf(f)
	for _, m := range results {
		for _, game := range m.listing.Finished() {
			if canEndAt(&rules, game.Points) {
				n++
			}
		}
	}
	return n
}

// canEndAt reports whether a game under some rules can be won at a score.
func canEndAt(rules *engine.Rules, score mark.Score) bool {
	return rules.MayReach(score) && rules.WinnerAt(score) != mark.NoTeam
}

// likeliest returns the format that fits the most games. A rarer format has to fit two games more than a commoner one.
func (e event) likeliest(formats []format, results ...*Checked) format {
	best, least := formats[0], 0
	most := e.fitting(best, results...)
	for i, f := range formats[1:] {
		if f.rarity > formats[i].rarity {
			least = most + 2
		}
		if n := e.fitting(f, results...); n > most && n >= least {
			best, most = f, n
		}
	}
	return best
}

// formatOf returns the event's usual format, unless several games of one result show another. No one slip could do that.
func (e event) formatOf(m *Checked, formats []format, usual format) format {
	games := len(m.listing.Finished())
	if e.fitting(usual, m) > games-2 {
		return usual
	}
	if own := e.likeliest(formats, m); e.fitting(own, m) == games {
		return own
	}
	return usual
}

// usualLength returns the length that most results of an event have, if several have it and it is not the best of 5.
func (e event) usualLength(results []*Checked) (usual match.Rules) {
	if e.given.BestOf != 0 || e.given.PlayAll {
		return usual
	}
	most := 1
	for _, length := range []match.Rules{{}, {BestOf: 3}, {BestOf: 1}, {BestOf: 3, PlayAll: true}, {BestOf: 5, PlayAll: true}} {
		n := 0
		for _, m := range results {
			if hasLength(m, length) {
				n++
			}
		}
		if n > most && (!length.PlayAll || n > most+1) {
			usual, most = length, n
		}
	}
	return usual
}

// hasLength reports whether a result ends just where a match of some length would.
func hasLength(m *Checked, length match.Rules) bool {
	games, bestOf := m.listing.Finished(), cmp.Or(length.BestOf, 5)
	var won mark.Score
	for _, game := range games {
		if max(won.A, won.B) > bestOf/2 && !length.PlayAll {
			return false
		}
		won = won.Add(game.Points.Leader(), 1)
	}
	return max(won.A, won.B) > bestOf/2 && (!length.PlayAll || len(games) == bestOf)
}

// lengthOf returns the event's usual length, if a result has it.
func lengthOf(m *Checked, usual match.Rules) match.Rules {
	if hasLength(m, usual) && !m.listing.IsGivenUp {
		return usual
	}
	return match.Rules{}
}

// warnOfShortResults doubts a result that was taken for the best of 3, where most of its round are the best of 5.
func warnOfShortResults(results []*Checked) {
	longer := map[string]int{}
	for _, m := range results {
		switch {
		case m.Match.Rules.BestOf == 3:
			longer[m.Details.Round]--
		case m.Match.Games().Of(m.Match.Winner()) == 3:
			longer[m.Details.Round]++
		}
	}
	const message = `this was taken for the best of 3, but the results around it are the best of 5; ` +
		`add the game that is missing, or put "best of 3" on its line`
	for _, m := range results {
		if m.Match.Rules.BestOf == 3 && longer[m.Details.Round] > 0 {
			m.Findings.Add(finding.New(finding.NotUnderstood, "", message).At(m.Source.Start()))
		}
	}
}
