package fact

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const (
	mostGames  = 4  // the most games that a side needs in any usual match; a larger number counts points
	mostPoints = 30 // the most points that a side scores in any usual game
)

// pairs returns the scores among tokens that have two numbers.
func pairs(tokens ...token) (list []Score) {
	for _, t := range tokens {
		if t.is(pair, slashed) {
			list = append(list, Score{Span: t.Span, First: t.value, Second: t.second})
		}
	}
	return list
}

// alone returns a score for each single number among tokens.
func alone(tokens ...token) (list []Score) {
	for _, t := range tokens {
		if t.kind == number {
			list = append(list, Score{Span: t.Span, First: t.value, Alone: true})
		}
	}
	return list
}

// together makes one score of two single numbers.
func together(a, b Score) []Score {
	return []Score{{Span: a.Union(b.Span), First: a.First, Second: b.First}}
}

func (s *interpreter) measure() ClaimKind { return cmp.Or(s.scope.measure, Scored) }

func (p *scores) read(s *interpreter) { p.readAfter(s, s.before(filler)) }

// readAfter claims the scores, given the token that leads up to them.
func (p *scores) readAfter(s *interpreter, before token) {
	c, ok := s.scores(p, before)
	if !ok {
		return
	}
	c.Unordered = s.scope.decided || !s.scope.side.Empty() && len(s.Sides) < 2
	s.claim(c)
	isOpen := !c.Doubtful && !s.scope.decided && s.after().kind != gap
	if side := s.namedNext(); isOpen && !side.Empty() && s.endsAfter(side) { // "15-8 Hale/Roy"
		s.Claims[len(s.Claims)-1].Unordered = true
		s.outcome(Won, side, false)
	}
}

func (s *interpreter) endsAfter(side Side) bool {
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.End == side.End })
	return s.at(i+1).is(end, comma, closer, opener)
}

// sideScores takes scores that follow a name. If that is a team's, its points come first.
func (s *interpreter) sideScores(p *scores, side Side, isTeam bool) {
	before := nothing
	if !isTeam {
		before = s.at(shape.Index(&p.Pairs[0]) - 1)
	}
	if c, ok := s.scores(p, before); ok {
		c.Doubtful = c.Doubtful || s.before().kind == word && len(c.Scores) == 1
		if isTeam {
			c.Side = side
		}
		s.claim(c)
	}
}

// scores returns the claim of a list of scores, unless they are more likely a date or a time.
func (s *interpreter) scores(p *scores, before token) (c Claim, ok bool) {
	tokens := shape.Of(s.tokens, p.Pairs)
	c = Claim{Span: spanOf(tokens), Kind: s.measure(), Scores: pairs(tokens...)}
	if s.token(&p.Games).kind == games {
		c.Kind = Games
	}
	if len(c.Scores) > 1 {
		c.Kind = Scored
		return c, s.scope.labelled || slices.ContainsFunc(c.Scores, isWholeGame) || tokens[0].kind == pair
	}
	only := c.Scores[0]
	retiredAt := before.folded == "at" && s.has(retired)
	goesOn := s.after().isWord(word, at, count) && !s.scope.labelled
	followsWinner := s.scope.decided && s.namesSide(before)
	followsProse := before.is(word, name, at) && before.folded != "by"
	followsResult := retiredAt || followsWinner
	inProse := followsProse && !followsResult || goesOn
	c.Doubtful = inProse || s.scope.aside && !s.scope.expectsScore()
	isRange := only.First == 0 && isWholeGame(only) // "the columns go 0 to 15"
	switch {
	case inProse && isRange:
		return c, false
	case max(only.First, only.Second) > mostPoints:
		return c, s.scope.expectsScore() && !c.Doubtful
	case tokens[0].kind == slashed && (c.Doubtful || !s.scope.labelled):
		mayBeTime := s.Page.Text[only.End-3] == ':'
		c.Doubtful = c.Doubtful || mayBeTime
		suggestsTime := s.isProse() || s.has(versus, detail, round, date, match)
		isTime := mayBeTime && s.scope.game == 0 && suggestsTime
		return c, isWholeGame(only) && !inProse && !isTime
	}
	return c, true
}

// namesSide reports whether a token is the last of the side in scope, or of one that it has met.
func (s *interpreter) namesSide(t token) bool {
	return t.End == s.scope.side.End || slices.ContainsFunc(s.Sides, func(side Side) bool { return side.End == t.End })
}

// isWholeGame reports whether a score looks like the end of a game.
func isWholeGame(score Score) bool {
	most := max(score.First, score.Second)
	return most == 15 || most == 11
}

func (t *tally) read(s *interpreter) {
	first, second := s.token(&t.First), s.token(&t.Second)
	if second.value > mostGames {
		s.Formats = append(s.Formats, Format{Span: second.Span, Kind: PointsTo, Number: second.value})
		return
	}
	c := Claim{Kind: Games, Scores: together(alone(first)[0], alone(second)[0]), Unordered: s.scope.decided}
	side, adjacent := s.subject()
	if adjacent && !s.scope.decided || s.before().kind == leads {
		c.Side = side
	}
	c.Doubtful = s.before().is(at) || s.after().is(at) // "from 2 games to 1 down"
	s.claim(c)
}

func (l *length) read(s *interpreter) {
	if s.scope.decided {
		s.claim(Claim{Kind: Length, Scores: alone(s.token(&l.Games))})
	}
}

// read takes numbers with no name before them, which only a label can make scores.
func (n *numbers) read(s *interpreter) {
	list := alone(shape.Of(s.tokens, n.Counts)...)
	if len(list) == 1 && s.pointsFormat(list[0]) {
		return
	}
	if !s.scope.expectsScore() || s.before(filler).is(word, name, at, of) || s.after().is(word, count, name) {
		return
	}
	c := Claim{Kind: s.measure(), Scores: list}
	switch {
	case len(list) == 2:
		c.Scores, c.Unordered = together(list[0], list[1]), s.scope.decided
	case len(list) > 2 && s.scope.game != 0: // the others may be minutes or games
		c.Scores, c.Doubtful = together(list[0], list[1]), true
	case s.scope.side.Empty():
		return
	default:
		c.Side = s.scope.side
	}
	s.claim(c)
}

// sideNumbers takes a side's points or games: one number, or one for each game.
func (s *interpreter) sideNumbers(m *mention, side, other Side) {
	tokens := shape.Of(s.tokens, m.Numbers.Counts)
	c := Claim{Span: spanOf(tokens), Kind: s.measure(), Side: side, Scores: alone(tokens...)}
	if s.token(&m.Unit).is(games, game) {
		c.Kind = Games
	}
	isOnePlayer := len(side.Players) == 1 && side.Team == mark.NoTeam
	switch {
	case !s.couldBeTeam(side) && len(c.Scores) == 1:
		s.strangersPoints(c.Scores[0])
		return
	case !s.couldBeTeam(side) && !slices.ContainsFunc(c.Scores, isWholeGame):
		return
	case len(c.Scores) == 2 && !other.Empty():
		c.Scores = together(c.Scores[0], c.Scores[1])
	case len(c.Scores) == 1 && isOnePlayer && !s.scope.expectsScore():
		c.Doubtful = s.isProse()
		if s.givesOrder() {
			return
		}
	}
	s.claim(c)
}

// strangersPoints takes "Thornbury 9 Kingsmead 15" for a score, though the sheet does not say who those are.
func (s *interpreter) strangersPoints(points Score) {
	first := s.scope.strangers
	s.scope.strangers = points
	both, most := together(first, points), max(first.First, points.First)
	mayEndGame := !first.Empty() && 11 <= most && most <= 17
	if mayEndGame && !s.isProse() && !s.repeatsAName() {
		s.claim(Claim{Span: both[0].Span, Kind: Scored, Scores: both, Unordered: true, Doubtful: !isWholeGame(both[0])})
	}
}

// repeatsAName reports whether a sentence has one name twice, as a row of figures may: "Item 15, Item 9".
func (s *interpreter) repeatsAName() bool {
	seen := map[string]bool{}
	for _, t := range s.tokens {
		text := s.Page.Of(t.Span)
		if t.kind == name && seen[text] {
			return true
		}
		seen[text] = true
	}
	return false
}

// givesOrder reports whether the numbers of a sentence could be a serving order: "Hale 1, Roy 2".
func (s *interpreter) givesOrder() bool {
	numbers := alone(s.tokens...)
	if len(numbers) == 1 {
		return numbers[0].First <= 2
	}
	return len(numbers) > 1 && numbers[0].First == 1 && numbers[1].First == 2
}

// turnedDate reports whether a date stands where a score is expected, and if so adds a warning. Excel turns 15-9 into 15-Sep.
func (s *interpreter) turnedDate(t token) bool {
	label := s.before(punctuation...)
	isUnderGame := s.before().endsHeading() && label.kind == number && label.value == s.scope.game
	isExpected := label.is(score, games) || isUnderGame
	isTitle := s.before().kind == dash || label.folded == "results" // "Results - 15 Sep"
	if isExpected && !isTitle && s.after().is(end, gap) {
		const advice = "%q stands where a score belongs, so Excel has probably turned the score into a date; " +
			"format the cell as text and type the score again. It was not checked"
		s.Unclear = append(s.Unclear, Unclear{t.Span, fmt.Sprintf(advice, s.Page.Of(t.Span))})
		return true
	}
	return false
}
