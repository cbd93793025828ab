package grammar

import (
	"regexp"
	"sync"
)

// A heading such as "Plate" or "Pool A" may have rounds of its own under it. Their
// names then start with it, so that the plate's final is not taken for the event's.

// sections tracks which such heading the current statement stands under.
type sections struct {
	open    string // the heading that has rounds under it
	pending string // the last round's heading, while no match stands under it
}

var sectionPatterns = sync.OnceValue(func() (p struct{ draw, pool, numbered *regexp.Regexp }) {
	p.draw = regexp.MustCompile(`(?i)\b(plate|consolation|feed-in|qualifying|qualifiers)\b`)
	p.pool = regexp.MustCompile(`(?i)\b(pool|group|box)\b`)
	p.numbered = regexp.MustCompile(`(?i)^((round|rd|r|week|wk|day|session)\W*\d|(first|second|third|\d\pL\pL) round)$`)
	return p
})

// follow takes each statement in turn, and qualifies the rounds that stand in a section.
func (s *sections) follow(statement Statement) {
	switch statement := statement.(type) {
	case *Note:
		if !statement.OfPairing {
			s.head(&statement.Details)
		}
	case *Match:
		if statement.Empty() { // a tab
			*s = sections{}
		}
	case *Setting, *Format:
	default:
		s.pending = ""
	}
}

func (s *sections) head(details *Details) {
	if details.Event != "" {
		*s = sections{}
	}
	round := details.Round
	if round == "" {
		return
	}
	p := sectionPatterns()
	isSection := func(heading string) bool { return p.draw.MatchString(heading) || p.pool.MatchString(heading) }
	if isSection(s.pending) {
		s.open = s.pending
	}
	if isSection(round) || p.pool.MatchString(s.open) && !p.numbered.MatchString(round) {
		s.open = ""
	}
	if s.pending = round; s.open != "" {
		details.Round = s.open + ", " + round
	}
}
