package record

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// This file makes claims of what a line or a row says of how its match went.

// A builder gathers a record, a phrase or a cell at a time.
type builder struct {
	*Reader
	Record
	terms []term // the terms that the parse tree in hand refers to

	figures []term // scores and numbers, where the sheet does not say whose number is first
	bySide  []term // scores with the first side's number first
	winner  int    // the side that is said to have won, 1 or 2, or else 0
	endedAt int    // the offset of a word for giving up, or 0

	wordings int  // how many sides are just one word of the vocabulary
	isVague  bool // its numbers may be part of its names
}

func (b *builder) term(c *capture) term {
	if i := shape.Index(c); i >= 0 {
		return b.terms[i]
	}
	return term{class: end}
}

// win claims that side 1 or side 2 won.
func (b *builder) win(side int) {
	b.winner = side
	b.Claims = append(b.Claims, fact.Claim{Span: b.Sides[side-1].Span, Kind: fact.Won, Of: side})
}

// winBy takes a winner that is named apart from the sides. One that is neither is left for the checker to report.
func (b *builder) winBy(named Side) {
	b.winner = b.which(strings.Join(named.Players, " "))
	c := fact.Claim{Span: named.Span, Kind: fact.Won, Of: b.winner}
	if b.winner == 0 {
		c.Side = fact.Side{Span: named.Span, Players: []span{named.Span}}
	}
	b.Claims = append(b.Claims, c)
}

// end takes a word for giving up, and the side that did if the sheet shows it.
func (b *builder) end(t term, side int) {
	c := fact.Claim{Span: t.Span, Kind: fact.Retired, Of: side}
	switch {
	case t.kind == syntax.Walkover:
		c.Kind = fact.Walkover
	case t.value == syntax.Disqualified:
		c.Kind = fact.Disqualified
	}
	b.Claims = append(b.Claims, c)
	b.endedAt = t.End
}

// result takes what follows the sides. It fails if a score or a verb is left over.
func (b *builder) result(tree *result) bool {
	for _, it := range tree.Items {
		b.item(it)
	}
	rest := shape.Of(b.terms, tree.Rest)
	for i, t := range rest {
		isDate := t.kind == syntax.Slashed && i > 0 && rest[i-1].is(name, word, label)
		isVerb := t.is(ending, won, lost, winner) && t.kind != syntax.To
		if isVerb || t.class == score && !isDate {
			return false
		}
	}
	if holds(rest, name, word) {
		b.Asides = append(b.Asides, extent(rest))
	}
	return len(tree.Items) > 0 || len(rest) == 0 || rest[0].is(comma, dash, gap, colon, stop)
}

func (b *builder) item(it *item) {
	switch verb := b.term(&it.Verb); {
	case it.Winner != nil:
		b.winBy(b.sideOf(shape.Of(b.terms, it.Winner.Names)))
	case verb.class == won:
		b.winBy(b.sideOf(shape.Of(b.terms, it.Subject.Names)))
	case verb.kind == syntax.Retired:
		b.end(verb, b.which(b.Page.Of(extent(shape.Of(b.terms, it.Subject.Names)))))
	case verb.class == ending:
		b.end(verb, 0)
	case b.term(&it.Ending).class == ending:
		b.end(b.term(&it.Ending), 0)
	case b.term(&it.Length).class == number:
		games := b.term(&it.Length)
		b.Claims = append(b.Claims, fact.Claim{Span: games.Span, Kind: fact.Length, Scores: []fact.Score{alone(games)}})
	default:
		b.figures = append(b.figures, b.term(&it.Figure))
	}
}

func alone(t term) fact.Score { return fact.Score{Span: t.Span, First: t.value, Alone: true} }

// finish makes claims of the figures. It fails if they cannot be those of a result.
func (b *builder) finish() bool {
	b.setAsideDates()
	b.joinTieBreaks()
	all := slices.Concat(b.bySide, b.figures)
	isOfGame := func(t term) bool { return t.class != score || !isTally(scoreOf(t)) }
	switch first := slices.IndexFunc(all, isOfGame); {
	case b.wordings > 0 && b.form >= byScores && len(all) < 2:
		return false
	case first >= 0 && b.areMargins(all[first:]):
		b.addScores(all[:first], true)
		return b.addMargins(all[first:])
	case holds(all, number, figure):
		return b.addMistyped(all)
	}
	b.addScores(all, false)
	return true
}

// setAsideDates takes the figures after the last game that are plainly no score, or that follow a match that is won.
func (b *builder) setAsideDates() {
	var games [2]int
	for i, t := range b.figures {
		isSpare := t.class != score && max(games[0], games[1]) == mostGames
		isNoScore := b.isDateOrTime(t) || isSpare || t.kind == syntax.Ordinal
		endsScores := isNoScore && !holds(b.figures[i:], score)
		if endsScores || i == 0 && b.isPairingsDetail() {
			b.Asides = append(b.Asides, extent(b.figures[i:]))
			b.figures = b.figures[:i]
			return
		}
		if t.class == score && isGame(scoreOf(t)) {
			games[min(max(t.other-t.value, 0), 1)]++
		}
	}
}

// isDateOrTime reports whether a figure is one beyond doubt. "12.15" is not, since it may be a mistyped score.
func (b *builder) isDateOrTime(t term) bool {
	switch t.kind {
	case syntax.Date:
		return t.Len() >= len("1/1/26")
	case syntax.Clock:
		return t.Len() > len("12.15") || strings.Contains(b.Page.Of(t.Span), ":")
	}
	return false
}

// joinTieBreaks reads "11-10 (3-1)" as 13-11, which is how singles was published for some years.
func (b *builder) joinTieBreaks() {
	for i := len(b.figures) - 1; i > 0 && len(b.Sides[0].Players) == 1; i-- {
		game, extra := &b.figures[i-1], b.figures[i]
		isLevelled := game.class == score && game.value+game.other == 21 && max(game.value, game.other) == 11
		isTwoClear := extra.class == score && max(extra.value-extra.other, extra.other-extra.value) == 2
		if isLevelled && isTwoClear && b.Page.Text[extra.Start-1] == '(' {
			most := 10 + max(extra.value, extra.other)
			game.value, game.other, game.End = most-2*(11-game.value), most-2*(11-game.other), extra.End
			b.figures = slices.Delete(b.figures, i, i+1)
		}
	}
}

// isPairingsDetail reports whether the figures after "Hale v Lee" are only when or where it is played.
func (b *builder) isPairingsDetail() bool {
	isScore := func(t term) bool {
		mayBeDate := t.kind == syntax.Slashed && !isGame(scoreOf(t)) && !isTally(scoreOf(t))
		return t.class == score && !mayBeDate
	}
	return b.form == byVersus && !slices.ContainsFunc(b.figures, isScore) && len(b.figures) <= 2
}

// areMargins reports whether some figures are the losers' points alone, as in "9, -12, 7".
func (b *builder) areMargins(figures []term) bool {
	return b.winner != 0 && len(figures) > 1 && !holds(figures, score, figure)
}

// addMargins claims games that are given by their losers' points alone. It fails if the figures
// are too many, have no commas, or pair up as whole scores.
func (b *builder) addMargins(figures []term) bool {
	c := fact.Claim{Span: extent(figures), Kind: fact.Margins, Of: b.winner}
	whole := 0
	for i, t := range figures {
		margin := fact.Score{Span: t.Span, First: fact.Winning, Second: t.value}
		if t.isNegative {
			margin.First, margin.Second = margin.Second, margin.First
		}
		c.Scores = append(c.Scores, margin)
		endsPair := i%2 == 1 && !t.isNegative
		if endsPair && isGame(scoreOf(together(figures[i-1], t))) && max(figures[i-1].value, t.value) != 9 {
			whole++
		}
	}
	b.Claims = append(b.Claims, c)
	hasNegative := slices.ContainsFunc(figures, func(t term) bool { return t.isNegative })
	mayBeWholeScores := len(figures) > 2 && 2*whole == len(figures) && !hasNegative
	return len(figures) < 2*mostGames && strings.Contains(b.Page.Of(c.Span), ",") && !mayBeWholeScores
}

// addMistyped replaces all claims by one, that the first figure which is not a score is mistyped.
// It fails if nothing else shows that the line is a result.
func (b *builder) addMistyped(figures []term) bool {
	at := slices.IndexFunc(figures, func(t term) bool { return t.class != score })
	bad := figures[at].Span
	if at+1 < len(figures) && figures[at+1].class != score && figures[at+1].Start == bad.End+1 {
		bad.End = figures[at+1].End
	}
	b.Claims = []fact.Claim{{Span: bad, Kind: fact.Mistyped}}
	hasGame := slices.ContainsFunc(figures, func(t term) bool { return t.class == score && isGame(scoreOf(t)) })
	isOnlyScore := b.form == byVerb && len(figures) == 1 // "Hale d. Lee l5-9"
	return hasGame || isOnlyScore || b.InTable
}

// addScores claims the games, and the games won that may stand at either end of them.
func (b *builder) addScores(scores []term, hasGames bool) {
	isTallyAt := func(i int) bool {
		t := scores[i]
		isPartGame := b.endedAt > t.End && i > 0 // the score at which a side gave up
		isBetweenSides := i == 0 && len(b.bySide) == 1
		countsOthers := t.value+t.other == len(scores)-1
		return !isPartGame && (isTally(scoreOf(t)) || isBetweenSides || countsOthers)
	}
	from, to := 0, len(scores)
	hasGames = hasGames || slices.ContainsFunc(scores, func(t term) bool { return !isTally(scoreOf(t)) })
	mayHaveTally := to > 1 || to == 1 && isTally(scoreOf(scores[0]))
	if hasGames && mayHaveTally && isTallyAt(0) {
		b.addTally(scores[0], len(b.bySide) > 0)
		from++
	}
	if hasGames && to-from > 1 && isTallyAt(to-1) {
		to--
		b.addTally(scores[to], to < len(b.bySide))
	}
	if from == to {
		return
	}
	c := fact.Claim{Span: scores[from].Union(scores[to-1].Span), Kind: fact.Scored, Unordered: b.winner != 0, Doubtful: b.isVague}
	if from < len(b.bySide) {
		c.Of, c.Unordered = 1, false
	}
	for _, t := range scores[from:to] {
		c.Scores = append(c.Scores, scoreOf(t))
	}
	b.Claims = append(b.Claims, c)
}

// addTally claims the games won. Where a side gave up, they are what it was awarded, and so say only who won.
func (b *builder) addTally(t term, isBySide bool) {
	c := fact.Claim{Span: t.Span, Kind: fact.Games, OfMatch: true, Scores: []fact.Score{scoreOf(t)}}
	if isBySide || b.winner == 1 {
		c.Of = 1
	} else {
		c.Unordered = b.winner != 0
	}
	switch {
	case b.endedAt == 0:
		b.Claims = append(b.Claims, c)
	case b.winner == 0 && isBySide && t.value == mostGames:
		b.win(1)
	case b.winner == 0 && isBySide && t.other == mostGames:
		b.win(2)
	}
}
