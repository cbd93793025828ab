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

	Order   match.Order       // which teams were listed in their serving order
	Namings []*grammar.Roster // the lines that gave players their names
	Changes []Change

	Rules  finding.Doubt // they are not known, so nothing can be checked
	Length finding.Doubt // a line about the length of a game or the match is at fault
}

// A Change is a header line, with the rules as they were before it.
type Change struct {
	*grammar.Setting
	Before match.Rules
}

// A Source is the statements that a header is read from.
type Source struct {
	Inherited []grammar.Statement // from above the match
	Written   []grammar.Statement // undo takes back no name, so those come from all of these
	Standing  []grammar.Statement
	Supposed  []grammar.Setting // that outrank all of them
}

// Read reads a header. The sheet outranks the defaults.
func Read(source Source, defaults match.Rules) Header {
	h := Header{Match: match.New(defaults), Order: match.Listed}
	named := gather(source)
	h.readRules(source, named.hasPairs())
	if !h.Rules.Exists() {
		h.readNames(&named)
		h.inheritClubs(source.Inherited)
	}
	return h
}

func (h *Header) readRules(source Source, hasPairs bool) {
	for _, s := range source.Inherited {
		switch s := s.(type) {
		case *grammar.Setting:
			h.inherit(s)
		case *grammar.Format:
			if !hasPairs || s.Word != string(match.Singles) {
				h.Match, _ = h.Match.Set(&s.Setting, false)
			}
		}
	}
	var formats []*grammar.Format
	played := false
	for _, s := range source.Standing {
		switch s := s.(type) {
		case *grammar.Write, *grammar.Rally, *grammar.Grid, *grammar.At:
			played = true
		case *grammar.Format:
			if s.Key != grammar.Rules || !played && !(hasPairs && s.Word == string(match.Singles)) {
				formats = append(formats, s)
			}
		}
	}
	h.applyFormats(formats)
	played = false
	var named grammar.Details
	for _, s := range source.Standing {
		switch s := s.(type) {
		case *grammar.Write, *grammar.Rally, *grammar.Grid, *grammar.At:
			played = true
		case *grammar.Setting:
			h.set(s, played)
		case *grammar.Note:
			h.note(s)
		case *grammar.Outcome:
			named = named.Or(s.Details)
		case *grammar.Unchecked:
			if !h.Rules.Exists() {
				h.Findings.Add(finding.New(finding.NotUnderstood, "", "%s", s.Reason).At(s.Span))
			}
		}
	}
	h.reportFormats(formats)
	for i := range source.Supposed {
		h.Match, _ = h.Match.Set(&source.Supposed[i], false)
	}
	if !played { // beside marks, a result may be that of another match
		h.Details = named.Or(h.Details)
	}
	for _, s := range source.Inherited {
		if note, ok := s.(*grammar.Note); ok {
			h.note(note)
		}
	}
}

// inherit applies a header line of an earlier match, where it has been reported if it is at fault.
func (h *Header) inherit(s *grammar.Setting) {
	var fault *finding.Finding
	h.Match, fault = h.Match.Set(s, false)
	if fault != nil && s.Key == grammar.Rules {
		h.Rules = finding.Unchecked(fault)
		h.Findings.Add(fault)
	}
}

func (h *Header) set(s *grammar.Setting, played bool) {
	after, fault := h.Match.Set(s, played)
	h.Changes = append(h.Changes, Change{s, h.Match.Given})
	h.Match = after
	doubt := h.Findings.Add(fault)
	switch _, err := h.Match.Given.With(s); {
	case fault == nil || s.Key == grammar.Calls:
	case err != nil && s.Key == grammar.Rules:
		h.Rules = finding.Unchecked(fault)
	default:
		h.Length = h.Length.Or(doubt)
	}
}

func (h *Header) note(note *grammar.Note) {
	if why := match.Unsupported(note); why != "" {
		fault := finding.New(finding.BadEvent, "", "%s", why).At(note.Span)
		h.Findings.Add(fault)
		h.Rules = finding.Unchecked(fault)
	}
	h.Details = h.Details.Or(note.Details)
}

// applyFormats takes what is said in passing, unless the sheet says two things of it.
func (h *Header) applyFormats(formats []*grammar.Format) {
	formats = formats[:min(len(formats), grammar.MaxFindings)]
	for _, f := range formats {
		differs := func(other *grammar.Format) bool { return other.Key == f.Key && other.Number != f.Number }
		if !slices.ContainsFunc(formats, differs) && (f.Word != string(match.Hardball) || h.Match.Rules.Set != match.Singles) {
			h.Match, _ = h.Match.Set(&f.Setting, false)
		}
	}
}

// reportFormats says which of them were not taken.
func (h *Header) reportFormats(formats []*grammar.Format) {
	for _, f := range formats[:min(len(formats), grammar.MaxFindings)] {
		if after, fault := h.Match.Set(&f.Setting, false); f.Key != grammar.Rules && (fault != nil || after.Rules != h.Match.Rules) {
			const format = "this reads as %q, which is impossible or is not what the sheet says elsewhere, so it was not used; " +
				"if it is right, put it on a line of its own at the top"
			h.Findings.Add(finding.New(finding.NotUnderstood, "", format, f.String()).At(f.Span))
		}
	}
}
