// Package lineup reads what holds for the whole of a match: its rules, its
// players and its details. A match's statements go in, and the match comes out
// as it stands before its first game.
package lineup

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Header is a match before its first game.
type Header struct {
	Match    match.Match
	Details  grammar.Details
	Findings finding.List
	IsRuled  bool // a header line or the defaults name its rule set, and no mere title

	Order   match.Order       // which teams were listed in their serving order
	Namings []*grammar.Roster // the lines that gave players their names
	Changes []Change

	Handicaps []*grammar.Setting // the handicaps that hold for every game
	Mention   *finding.Finding   // the sheet speaks of a handicap that it does not give
	Rules     finding.Doubt      // the rules are not known, so nothing can be checked
	Length    finding.Doubt      // a line about the length of a game or the match is at fault
}

// A Change is a header line, with the rules as they were before it.
type Change struct {
	*grammar.Setting
	Before match.Rules
}

// A Source is the statements that a header is read from.
type Source struct {
	Inherited []grammar.Statement // what holds from above the match
	Written   []grammar.Statement // all of the match's own; names come from these, since undo takes back no name
	Standing  []grammar.Statement // those of Written that have not been undone
	Supposed  []grammar.Setting   // settings that are being tried out, which outrank all the others
}

// Read reads a header. The sheet outranks the defaults.
func Read(source Source, defaults match.Rules) Header {
	h := Header{Match: match.New(defaults), Order: match.Listed}
	named := gather(source)
	h.readRules(source, named.hasPairs())
	isRules := func(s grammar.Statement) bool {
		line, ok := s.(*grammar.Setting)
		return ok && line.Key == grammar.Rules
	}
	h.IsRuled = defaults.Set != "" || slices.ContainsFunc(source.Inherited, isRules) || slices.ContainsFunc(source.Standing, isRules)
	h.readDetails(source)
	if !h.Rules.Exists() {
		h.readNames(&named)
		h.findSamePlayer(&named)
		h.inheritClubs(source.Inherited)
		h.readHandicaps(source)
	}
	return h
}

func (h *Header) readDetails(source Source) {
	var named, own, inherited grammar.Details
	for _, s := range source.Standing {
		switch s := s.(type) {
		case *grammar.Note:
			own = own.Or(s.Details)
			if s.OfPairing {
				named = named.Or(s.Details)
			}
		case *grammar.Outcome:
			named = named.Or(s.Details)
		case *grammar.Unchecked:
			if !h.Rules.Exists() {
				h.Findings.Add(finding.New(finding.NotUnderstood, "", "%s", s.Reason).At(s.Span))
			}
		}
	}
	for _, s := range source.Inherited {
		if note, ok := s.(*grammar.Note); ok {
			inherited = inherited.Or(note.Details)
		}
	}
	h.Details = own.Or(inherited)
	// Beside marks, a result may be that of another match. In a list, what is inherited is the nearest heading.
	if !slices.ContainsFunc(source.Standing, isPlay) {
		h.Details = named.Or(inherited).Or(own)
	}
}

func isPlay(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Write, *grammar.Rally, *grammar.Grid, *grammar.At:
		return true
	}
	return false
}
