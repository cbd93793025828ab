package fact

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A claim is sure only if every word of its clause is understood, as in "Hale/Roy won 15-8". "Spin won by
// Hale/Roy" and "Head to head: 3-2" leave words over, and so may be about something other than this match.

// doubtPartial makes doubtful those of a sentence's claims that have words left over around them.
func (s *interpreter) doubtPartial(claims []Claim) {
	for i := range claims {
		from, to := s.clauseAround(claims[i].Span)
		if slices.Contains(s.leftOver[from:to], true) {
			claims[i].Doubtful = true
		}
	}
}

// clauseAround returns the tokens that a claim must account for: from its label or the start
// of its sentence, to the next comma, bracket or clause. A dash or a new cell starts afresh.
func (s *interpreter) clauseAround(claim table.Span) (from, to int) {
	at := slices.IndexFunc(s.tokens, func(t token) bool { return t.Start == claim.Start && !t.Empty() })
	if at < 0 {
		return 0, 0
	}
	for from = at; from > 0 && !s.at(from-1).is(gap, dash) && !s.endsLabel(from-1); {
		from--
	}
	startsClause := func(i int) bool { // "and won", "and then"
		return s.at(i).folded == "and" && s.at(i).Start >= claim.End && s.at(i+1).is(won, word)
	}
	for to = at; !s.at(to).is(end, comma, dash, gap, opener, closer) && !startsClause(to); {
		to++
	}
	return from, to
}

// endsLabel reports whether a token is the colon after a heading, or after a label that is known to lead to a result.
func (s *interpreter) endsLabel(i int) bool {
	if t := s.at(i); t.kind != colon || t.endsHeading() {
		return t.endsHeading()
	}
	label := s.tokens[:i]
	leadsToResult := holds(label, score, winner, loser, game, games, match, total, points, tie, won, round)
	return leadsToResult && !slices.ContainsFunc(label, token.isToss)
}

// isToss reports whether a word names something that is won before the match.
func (t token) isToss() bool {
	return slices.Contains([]string{"spin", "toss", "serve"}, t.folded)
}

// isLeftOver reports whether a phrase is words that mean nothing here.
func (s *interpreter) isLeftOver(p *phrase) bool {
	lone, ok := p.Body.(*other)
	return ok && s.token(&lone.Token).isLeftOver()
}

func (t token) isLeftOver() bool {
	isUnknown := t.isWord(word) && !slices.Contains(harmless, t.folded)
	return isUnknown || t.isToss()
}

// harmless words add nothing to a statement.
var harmless = []string{"by", "a", "with", "on", "injured", "hurt", "injury", "brothers", "sisters"}
