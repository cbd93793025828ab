package fact

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// Only a whole statement can be wrong. "Hale/Roy won 15-8" is one, but "Spin won by Hale/Roy"
// and "Head to head: 3-2" leave words over, and so may be about something else.

// doubtPartial makes doubtful those of a sentence's claims that have words left over around them.
func (s *interpreter) doubtPartial(claims []Claim) {
	for i := range claims {
		from, to := s.clauseAround(claims[i].Span)
		claims[i].Doubtful = claims[i].Doubtful || slices.Contains(s.leftOver[from:to], true)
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
	for to = at; !s.at(to).is(end, comma, dash, gap, opener, closer) && (s.at(to).folded != "and" || s.at(to).Start < claim.End || !s.at(to+1).is(won, word)); {
		to++
	}
	return from, to
}

// endsLabel reports whether a token is the colon after a heading, or after a label that is known to lead to a result.
func (s *interpreter) endsLabel(i int) bool {
	if s.at(i).kind != colon || s.at(i).Empty() {
		return s.at(i).kind == colon
	}
	label := s.tokens[:i]
	return holds(label, score, winner, loser, game, games, match, total, points, tie, won, round) && !slices.ContainsFunc(label, token.isToss)
}

func (t token) isToss() bool {
	return t.kind == count && slices.Contains([]string{"spin", "toss", "serve"}, t.folded)
}

// isLeftOver reports whether a phrase is words that mean nothing here.
func (s *interpreter) isLeftOver(p *phrase) bool {
	lone, ok := p.Body.(*other)
	if !ok {
		return false
	}
	return s.token(&lone.Token).isLeftOver()
}

func (t token) isLeftOver() bool {
	return t.kind == word && t.folded != "" && !slices.Contains(harmless, t.folded) || t.isToss()
}

// harmless words add nothing to a statement.
var harmless = []string{"by", "a", "with", "on", "injured", "hurt", "injury", "brothers", "sisters"}
