package fact

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// subject returns the side that a verb is about, and whether it stands right before the verb.
func (s *interpreter) subject() (side Side, adjacent bool) {
	side = s.scope.side
	last := s.at(s.skip(s.from-1, -1, []kind{colon, dash, comma, gap, opener, filler, number}))
	return side, last.End == side.End || last.is(end, score, winner)
}

// outcome claims that a side won or lost, and makes the scores that follow about that result.
func (s *interpreter) outcome(kind ClaimKind, side Side, doubtful bool) {
	s.claim(Claim{Span: s.within(side.Span), Kind: kind, Side: side, Doubtful: doubtful})
	s.scope.labelled, s.scope.decided, s.scope.side = true, !doubtful, side
}

// within returns a span if it is in the sentence, and otherwise that of the phrase.
func (s *interpreter) within(span table.Span) table.Span {
	if spanOf(s.tokens).Holds(span) {
		return span
	}
	return s.span()
}

func (v *victory) read(s *interpreter) {
	verb := s.token(&v.Verb)
	side, adjacent := s.subject()
	if s.after(colon).kind == number && s.after().kind == colon { // a column of a league table
		s.passOverCounts()
		return
	}
	next := s.after(filler)
	if next.kind == number {
		next = s.after(filler, number)
	}
	var opponent Side
	if v.Opponent != nil && s.couldBeTeam(s.side(v.Opponent)) {
		opponent = s.side(v.Opponent)
	}
	namesWhat := v.Game != nil || s.token(&v.Match).kind != end || s.token(&v.ThisGame).kind != end
	hasObject := namesWhat || !opponent.Empty()
	endsClause := !next.is(word, name, ordinal, count, points, at) || next.folded == "by"
	isPlain := hasObject || v.Opponent == nil && endsClause
	meansOtherwise := next.is(count, points) || verb.value == weak && !next.is(pair, slashed) // "won points", "took a break"
	if side.Empty() && verb.kind == won && verb.value != weak {
		s.namedLater(verb)
	}
	switch {
	case side.Empty(), meansOtherwise && !hasObject, !isPlain && !s.isKnown(side):
		return
	case v.Game != nil:
		s.aboutGame(v.Game.number(s))
	case s.token(&v.Match).kind != end, verb.value == ofMatch:
		s.aboutMatch()
	}
	kind := Won
	if verb.kind == lost {
		kind = Lost
	}
	if !opponent.Empty() {
		s.introduce(side, opponent)
	}
	s.outcome(kind, side, !isPlain || !adjacent && s.isProse())
}

func (a *award) read(s *interpreter) {
	label, side := s.token(&a.Label), s.side(a.Side)
	before := s.before(punctuation...)
	isLabelled := s.at(s.from+1).is(colon, gap) || a.Game != nil
	followsResult := before.is(game, match) && !s.isProse() || before.kind == pair
	isWhole := label.kind == to && s.after().kind == end && followsResult                  // "Match to Brookfield"
	isTitle := label.value == ofMatch && s.before().is(name, word) && !s.couldBeTeam(side) // "Club Champs: Court 2"
	needsTeam := label.kind == to || !isLabelled && s.isProse()
	switch {
	case isTitle, label.kind == to && !s.followsOutcome(before):
		return
	case needsTeam && !s.couldBeTeam(side) && !isWhole:
		return
	case a.Game != nil:
		s.aboutGame(a.Game.number(s))
	case label.value == ofMatch:
		s.aboutMatch()
	}
	kind := Won
	if label.kind == loser {
		kind = Lost
	}
	isDoubtful := false
	if n := len(s.Claims); before.is(pair, slashed) && n > 0 && s.Claims[n-1].Scores != nil {
		isDoubtful = !s.awardScore(&s.Claims[n-1])
	}
	s.outcome(kind, side, isDoubtful)
}

// awardScore marks a score as awarded to a side, as in "15-9 to Hale", and reports whether that is surely a result.
func (s *interpreter) awardScore(c *Claim) bool {
	score := c.Scores[0]
	mayBeFinal := isWholeGame(score) || max(score.First, score.Second) <= mostGames
	isMoment := s.at(s.from-2).kind == at // "at 15-9 to Hale"
	if mayBeFinal && !isMoment && s.after().is(end, comma, opener) {
		c.Doubtful = false
	}
	c.Unordered = true
	return !c.Doubtful
}

// followsOutcome reports whether a "to" gives a game or a match to a side: "game to Hale" and "15-9 to Hale", but not "thanks to Hale".
func (s *interpreter) followsOutcome(before token) bool {
	isNumbered := before.is(number, ordinal) && s.before(append([]kind{number, ordinal}, punctuation...)...).is(game, to)
	return isNumbered || before.is(game, match, pair, slashed, walkover)
}

// winnerLabel takes a label with no side after it: "Hale/Roy (winners)", or one that heads a row.
func (s *interpreter) winnerLabel(t token) {
	outcome := Won
	if t.kind == loser {
		outcome = Lost
	}
	side, adjacent := s.subject()
	followsSide := adjacent && s.isKnown(side) && s.before().kind != end
	switch {
	case s.after(colon, gap).is(won, lost):
	case followsSide && s.after().is(end, closer, comma, pair, opener):
		s.outcome(outcome, side, false)
	case s.after().kind == colon && s.after(colon).kind == number && s.after(colon).value <= 2:
		n := s.after(colon)
		s.outcome(outcome, teamNumbered(n), false)
		s.resume = s.to + 2
	default:
		s.scope.labelled = true
		if t.kind == winner {
			s.namedLater(t)
		}
	}
}

// namedLater takes the side that follows a longer label: "Winners of the Hale Cup: Lee/Park".
func (s *interpreter) namedLater(label token) {
	end := s.skip(s.to, 1, []kind{word, name, filler, of, in, to, round, detail, number, ordinal})
	if s.at(end).kind != colon || s.at(end).endsHeading() || s.has(versus) {
		return
	}
	s.to = end
	if side := s.namedNext(); !side.Empty() {
		if label.value == ofMatch {
			s.scope.ofMatch = true
		}
		s.outcome(Won, side, false)
		s.resume = s.skip(end+1, 1, []kind{name, joint, place})
	}
}

// leads takes "Hale/Roy lead 2-1", which gives that side's number first.
func (s *interpreter) leads() {
	side, adjacent := s.subject()
	i := s.skip(s.to, 1, []kind{colon})
	if t := s.at(i); adjacent && !side.Empty() && t.kind == pair {
		countsPoints := max(t.value, t.second) > mostGames
		s.claim(Claim{Span: side.Union(t.Span), Kind: Scored, Side: side, Scores: pairs(t), Doubtful: countsPoints})
		s.resume = i + 1
	}
}

// retirement takes a word for giving up, and who did so if the sentence says.
func (s *interpreter) retirement(t token) {
	c := Claim{Kind: Retired}
	side, adjacent := s.subject()
	named := s.namedNext()
	switch {
	case t.kind == walkover:
		c.Kind = Walkover
		if t.folded == "w/o" && adjacent && !named.Empty() { // "Hale/Roy w/o Lee/Park"
			s.introduce(side, named)
			c.Side = named
		}
	case side.Empty() && s.after().is(colon, gap) && !named.Empty() && s.endsAfter(named): // "Retired: Hale"
		c.Side = named
	case !s.hasOutcome(side): // in "Hale won 15-9, 4-2 ret." it is not Hale who gave up
		c.Side, c.Doubtful = side, !adjacent
	}
	if c.Side.Empty() && s.isProse() && !s.scope.decided {
		c.Doubtful = true
	}
	c.Span = t.Span
	s.claim(c)
	s.scope.labelled = true
}

// hasOutcome reports whether this mention of a side has been said to have won or lost.
func (s *interpreter) hasOutcome(side Side) bool {
	return slices.ContainsFunc(s.Claims, func(c Claim) bool { return c.Scores == nil && c.Side.Span == side.Span })
}

// namedNext returns the known side that comes straight after the phrase, if one does.
func (s *interpreter) namedNext() Side {
	rest := s.tokens[s.skip(s.to, 1, []kind{colon, gap}):]
	if side := sideOf(leading(rest, token.isOfSide)); s.isKnown(side) {
		return side
	}
	return Side{}
}
