package outline

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A heading opens a scope, which lasts until the next heading of its level or a higher one.
// What is said in a scope, outside its matches, holds for each of them. Only a header
// line, such as "points: 11", holds for the rest of the file wherever it stands.

type level uint8

const (
	fileLevel level = iota
	tabLevel
	eventLevel
	roundLevel
	levels
)

// A scope has what is said at one level.
type scope struct {
	said     []grammar.Statement // formats and clubs
	details  grammar.Details
	hasMatch bool
}

// A tree is the scopes that are open at one place in a sheet.
type tree struct {
	scopes    [levels]scope
	depth     level
	heading   grammar.Span // the heading that opened the innermost scope
	settings  []grammar.Statement
	lastMatch int // the offset in the source of the previous match
}

// inherit gives each match what holds where it stands. The matches must be in the sheet's order.
func inherit(statements []grammar.Statement, matches []Match) {
	t := tree{depth: tabLevel}
	at := 0
	for i := range matches {
		m := &matches[i]
		for ; at < m.anchor; at++ {
			t.declare(statements[at], at >= m.from || i == 0, m.IsListed)
		}
		if at < len(statements) && isTab(statements[at]) {
			t.declare(statements[at], true, m.IsListed)
		}
		if at < len(statements) {
			t.lastMatch = statements[at].Extent().Start
		}
		m.Inherited = t.holding(m.Statements[:firstPlay(m.Statements)])
	}
}

// declare notes a statement. Unless it stands above a match, only a header line or a tab counts.
func (t *tree) declare(statement grammar.Statement, isAbove, isAboveList bool) {
	switch s := statement.(type) {
	case *grammar.Setting:
		t.settings = replacing(t.settings, s)
	case *grammar.Match:
		if isTab(s) {
			t.open(tabLevel, s.Span)
			t.scopes[tabLevel].details = s.Details
		}
	case *grammar.Note:
		if isAbove {
			t.head(s, isAboveList)
		}
	case *grammar.Format:
		if isAbove && isAboveList && s.Key == grammar.Rules {
			t.forgetFormats()
		}
		if in := t.scopeFor(s.Span, isAboveList); isAbove {
			in.said = replacing(in.said, s)
		}
	case *grammar.Side:
		const mostSaid = 64
		isClub := s.Team != mark.NoTeam && len(s.Players) < 2
		if in := &t.scopes[tabLevel]; isClub && !in.hasMatch && len(in.said) < mostSaid {
			in.said = append(in.said, s)
		}
	}
}

// head opens the scopes of the event and the round that a note names, and records its other details.
func (t *tree) head(note *grammar.Note, isAboveList bool) {
	details := note.Details
	if details.Event != "" {
		t.open(eventLevel, note.Span)
		t.scopes[eventLevel].details.Event = details.Event
	}
	if details.Round != "" {
		t.open(roundLevel, note.Span)
		t.scopes[roundLevel].details.Round = details.Round
	}
	details.Event, details.Round = "", ""
	if note.OfPairing && isAboveList {
		details = grammar.Details{Date: details.Date}
	}
	if isAboveList || !t.scopes[tabLevel].hasMatch { // above later marks, a court or a referee is theirs alone
		in := &t.scopes[tabLevel]
		in.details = details.Or(in.details)
	}
}

// forgetFormats drops what was said of earlier results, where a heading names another game: "Doubles" after "Singles, to 11".
func (t *tree) forgetFormats() {
	isEarlier := func(s grammar.Statement) bool { return is[*grammar.Format](s) && s.Extent().End <= t.lastMatch }
	hasRules := func(s grammar.Statement) bool { return keyOf(s) == grammar.Rules && isEarlier(s) }
	for l := range t.scopes {
		if in := &t.scopes[l]; slices.ContainsFunc(in.said, hasRules) {
			in.said = slices.DeleteFunc(in.said, isEarlier)
		}
	}
}

// scopeFor returns the scope that a format holds in. Above a tab's first match that
// is the whole tab, unless it stands on the line of a list's heading.
func (t *tree) scopeFor(format grammar.Span, isAboveList bool) *scope {
	if !t.scopes[tabLevel].hasMatch && !(isAboveList && t.heading.Holds(format)) {
		return &t.scopes[tabLevel]
	}
	return &t.scopes[t.depth]
}

// open closes the scopes from a level inward, and starts that level afresh. One that
// had no match in it was a title or a cover, and what it said passes to the level above.
func (t *tree) open(l level, heading grammar.Span) {
	for inner := levels - 1; inner >= l; inner-- {
		if closed, outer := t.scopes[inner], &t.scopes[inner-1]; !closed.hasMatch {
			for _, s := range closed.said {
				outer.said = replacing(outer.said, s)
			}
			outer.details = closed.details.Or(outer.details)
		}
		t.scopes[inner] = scope{}
	}
	t.depth, t.heading = l, heading
}

// holding returns all that holds for the next match, but for the statements that it has as its own.
func (t *tree) holding(own []grammar.Statement) (inherited []grammar.Statement) {
	var details grammar.Details
	for l := range t.scopes {
		in := &t.scopes[l]
		inherited = append(inherited, in.said...)
		details = in.details.Or(details)
		in.hasMatch = true
	}
	isOwn := func(s grammar.Statement) bool { return slices.Contains(own, s) }
	inherited = slices.DeleteFunc(append(inherited, t.settings...), isOwn)
	if details != (grammar.Details{}) {
		inherited = append(inherited, &grammar.Note{Details: details})
	}
	return inherited
}

// replacing returns some statements with one more, and without any setting or format that it changes.
func replacing(said []grammar.Statement, s grammar.Statement) []grammar.Statement {
	isChanged := func(old grammar.Statement) bool { return keyOf(old) != "" && keyOf(old) == keyOf(s) }
	return append(slices.DeleteFunc(slices.Clone(said), isChanged), s)
}

func keyOf(s grammar.Statement) grammar.Key {
	switch s := s.(type) {
	case *grammar.Setting:
		return s.Key
	case *grammar.Format:
		return s.Key
	}
	return ""
}
