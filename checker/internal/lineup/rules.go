package lineup

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readRules applies what is inherited, then what is said in passing, and then the header lines. Each outranks those before it.
func (h *Header) readRules(source Source, hasPairs bool) {
	isCredible := func(f *grammar.Format) bool { return !hasPairs || f.Word != string(match.Singles) }
	for _, s := range source.Inherited {
		switch s := s.(type) {
		case *grammar.Setting:
			h.inherit(s)
		case *grammar.Format:
			if isCredible(s) && !s.Implied {
				h.Match, _ = h.Match.Set(&s.Setting, false)
			}
		}
	}
	var formats, implied []*grammar.Format
	var lines []headerLine
	played := false
	for _, s := range source.Standing {
		switch s := s.(type) {
		case *grammar.Format:
			switch {
			case s.Implied:
				implied = append(implied, s)
			case s.Key == grammar.Handicap: // see readHandicaps
			case s.Key != grammar.Rules || !played && isCredible(s):
				formats = append(formats, s)
			}
		case *grammar.Setting:
			lines = append(lines, headerLine{s, played})
		default:
			played = played || isPlay(s)
		}
	}
	formats = formats[:min(len(formats), grammar.MaxFindings)]
	h.applyFormats(formats)
	for _, line := range lines {
		if line.Key != grammar.Handicap {
			h.set(line)
		}
	}
	h.reportFormats(formats)
	if implied != nil && h.Match.Given.Set == "" {
		h.imply(implied[0].Setting, isCredible(implied[0]))
	}
	for i := range source.Supposed {
		h.Match, _ = h.Match.Set(&source.Supposed[i], false)
	}
}

type headerLine struct {
	*grammar.Setting
	late bool // play has begun
}

// imply takes the rule set that a vertical sheet has when it names none.
func (h *Header) imply(rules grammar.Setting, isCredible bool) {
	if !isCredible {
		rules.Word = string(match.Softball)
	}
	h.Match, _ = h.Match.Set(&rules, false)
}

// hidesRules reports whether nothing can be checked if a line with this key is not understood.
func hidesRules(key grammar.Key) bool {
	return slices.Contains([]grammar.Key{grammar.Rules, grammar.Scoring, grammar.Sets, grammar.Handicap}, key)
}

func (h *Header) giveUp(fault *finding.Finding) {
	h.Findings.Add(fault)
	h.Rules = finding.Unchecked(fault)
}

// inherit applies a header line of an earlier match, where it has been reported if it is at fault.
func (h *Header) inherit(s *grammar.Setting) {
	if s.Key == grammar.Handicap { // a handicap belongs to the players of that match alone
		return
	}
	var fault *finding.Finding
	h.Match, fault = h.Match.Set(s, false)
	if fault != nil && hidesRules(s.Key) {
		h.giveUp(fault)
	}
}

func (h *Header) set(line headerLine) {
	after, fault := h.Match.Set(line.Setting, line.late)
	h.Changes = append(h.Changes, Change{line.Setting, h.Match.Given})
	h.Match = after
	if _, err := h.Match.Given.With(line.Setting); err != nil && hidesRules(line.Key) {
		h.giveUp(fault)
	} else {
		h.Length = h.Length.Or(h.Findings.Add(fault))
	}
}

// applyFormats takes what is said in passing, unless the sheet says two things of it.
func (h *Header) applyFormats(formats []*grammar.Format) {
	for _, f := range formats {
		differs := func(other *grammar.Format) bool {
			hasOtherWord := other.Word != f.Word && f.Key != grammar.Rules // "Softball" and "Singles" go together
			return other.Key == f.Key && (other.Number != f.Number || hasOtherWord)
		}
		isHardballSingles := f.Word == string(match.Hardball) && h.Match.Rules.Set == match.Singles
		if !slices.ContainsFunc(formats, differs) && !isHardballSingles {
			h.Match, _ = h.Match.Set(&f.Setting, false)
		}
	}
}

// reportFormats reports the formats that were not applied.
func (h *Header) reportFormats(formats []*grammar.Format) {
	for _, f := range formats {
		switch after, fault := h.Match.Set(&f.Setting, false); {
		case f.Key == grammar.Rules:
		case fault != nil && hidesRules(f.Key):
			h.giveUp(fault)
		case fault != nil || after.Rules != h.Match.Rules:
			const format = "%q was not used, because it does not fit the rest of the sheet; " +
				"if it is right, put it on a line of its own at the top"
			h.Findings.Add(finding.New(finding.NotUnderstood, "", format, f.String()).At(f.Span))
		}
	}
}

// readHandicaps applies the handicaps that stand above all the games or below them. Any other belongs to one game.
func (h *Header) readHandicaps(source Source) {
	statements := source.Standing
	first, last := slices.IndexFunc(statements, match.IsStep), len(statements)-1
	for last >= 0 && !match.IsStep(statements[last]) {
		last--
	}
	isGiven := h.Match.Rules.Handicap != mark.Score{}
	for i, s := range statements {
		switch s := s.(type) {
		case *grammar.At:
			isGiven = true
		case *grammar.Setting:
			if s.Key != grammar.Handicap {
				continue
			}
			isGiven = true
			isAboveGames := first < 0 || i < first
			if isAboveGames || i > last && isPlay(statements[last]) {
				h.takeHandicap(s)
			}
		}
	}
	if !isGiven && first >= 0 {
		h.noteMention(statements, source.Inherited)
	}
}

func (h *Header) takeHandicap(s *grammar.Setting) {
	h.Handicaps = append(h.Handicaps, s)
	var fault *finding.Finding
	h.Match, fault = h.Match.Set(s, false)
	if fault != nil {
		h.giveUp(fault)
	}
}

// noteMention reports the first remark that speaks of a handicap, in a match that gives none.
func (h *Header) noteMention(own, inherited []grammar.Statement) {
	isMention := func(s grammar.Statement) bool {
		f, ok := s.(*grammar.Format)
		return ok && f.Key == grammar.Handicap
	}
	for _, statements := range [][]grammar.Statement{own, inherited} {
		if i := slices.IndexFunc(statements, isMention); i >= 0 {
			const message = `this speaks of a handicap, but the match was checked from love-all; give the starting scores, ` +
				`as in "handicap: A -5, B +3", or "handicap: 0-0" if there were none`
			h.Mention = finding.New(finding.NotUnderstood, "", message).At(statements[i].Extent())
			h.Findings.Add(h.Mention)
			return
		}
	}
}
