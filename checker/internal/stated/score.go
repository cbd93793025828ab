package stated

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A bare "3-1" or "62" does not say what it counts. It is taken for whatever
// it is true of, and if that is nothing, blamed as what its size suggests.

// A measure is something that a stated number may count.
type measure struct {
	what  string // "the score of game 2"
	truth mark.Score
	game  int // its index, if it is one game's points; or -1
}

func (j *judge) pointsOf(game int) measure {
	return measure{fmt.Sprintf("the score of game %d", j.Games[game].Number), j.Games[game].Score, game}
}

// measures returns what a claim's numbers could count, the likeliest first.
func (j *judge) measures(c *claim, largest int) []measure {
	at, last := j.game(c), len(j.Games)-1
	var points, games, totals []measure
	if at >= 0 && (!c.OfMatch || last == 0) {
		points = append(points, j.pointsOf(at))
	}
	if at > 0 && c.line.isNotation && (c.line.Before || j.Games[at].Winner == mark.NoTeam) {
		points = append(points, j.pointsOf(at-1)) // an unfinished game need not be listed
	}
	if c.Game == 0 && at < last && j.Games[last].Winner == mark.NoTeam {
		points = append(points, j.pointsOf(last)) // where the match was given up
	}
	tally := func(n int) measure { return measure{"the score in games", j.standing(n), -1} }
	if c.Game == 0 && (c.isAtTop() || c.OfMatch || at == last) {
		games = append(games, tally(last+1))
	}
	if !c.isAtTop() && at >= 0 && (!c.OfMatch || at < last) {
		games = append(games, tally(at+1), tally(last+1))
	}
	if (c.line.Above || c.line.Before) && !c.isAtTop() {
		games = append(games, tally(at))
	}
	if c.Game == 0 {
		totals = []measure{{"the total of points", j.totals(), -1}}
	}
	isSmall := largest <= max(j.Match.Rules.BestOf/2+1, 3)
	isLarge := at >= 0 && largest > max(j.Games[at].Score.A, j.Games[at].Score.B, j.Match.Rules.Points)+8
	isOpen := at >= 0 && j.Games[at].Winner == mark.NoTeam && !c.isAtTop() && c.line.isNotation && j.standing(last+1) == mark.Score{}
	switch {
	case c.Kind == grammar.GamesWon:
		return games
	case c.Kind == grammar.Total && (isLarge || c.isAtTop()) && c.Game == 0:
		return slices.Concat(totals, points, games)
	case isSmall && !isOpen && c.Scores[0].Only == mark.NoTeam, c.OfMatch && isSmall:
		return slices.Concat(games, points)
	case isLarge:
		return slices.Concat(totals, points)
	}
	return slices.Concat(points, games, totals)
}

func (j *judge) isInDoubt(m measure) bool {
	if m.game >= 0 {
		return j.Games[m.game].Doubt.Exists()
	}
	return slices.ContainsFunc(j.Games, func(g Game) bool { return g.Doubt.Exists() })
}

func (j *judge) numberOf(m measure) int {
	if m.game < 0 {
		return 0
	}
	return j.Games[m.game].Number
}

// first returns the team whose number a score has first, if the sheet says.
func (c *claim) first(score grammar.Score) mark.Team {
	if score.Labelled {
		return mark.A
	}
	return c.team
}

func turned(score mark.Score) mark.Score { return words.From(score, mark.B) }

func isEitherWay(given, truth mark.Score) bool { return given == truth || turned(given) == truth }

// pair judges two numbers that stand by themselves.
func (j *judge) pair(c *claim, score grammar.Score) {
	given, first := score.Points, c.first(score)
	if c.Game != 0 && j.game(c) < 0 {
		j.unplayed(c, score.Span, c.Game, given)
		return
	}
	if given == (mark.Score{}) && (c.line.InBlank || c.line.Above) {
		return
	}
	if c.Doubtful && slices.ContainsFunc(j.Games, func(g Game) bool { return isEitherWay(given, g.Score) }) {
		return
	}
	measures := j.measures(c, max(given.A, given.B))
	if len(measures) == 0 {
		j.unclear(c, "there are no marks to check this against")
		return
	}
	m := measures[max(0, slices.IndexFunc(measures, func(m measure) bool { return isEitherWay(given, m.truth) }))]
	isFree := c.Unordered || c.Doubtful
	switch {
	case j.isInDoubt(m), first != mark.NoTeam && words.From(m.truth, first) == given, isFree && isEitherWay(given, m.truth):
	case m.game < 0 && j.isPartial():
		if !c.line.isNotation {
			j.unclear(c, "this sheet starts at game %d, so %s was not checked", j.Games[0].Number, m.what)
		}
	case first != mark.NoTeam:
		j.misstated(c, score.Span, m, given, first)
	case m.game >= 0 && !isFree:
		j.votes = append(j.votes, vote{c, score.Span, given, m.game})
	case slices.ContainsFunc(measures, func(other measure) bool { return other.game < 0 && other.truth == given }):
	case turned(given) == m.truth && (given.A > given.B || j.Match.Winner() == mark.B || c.line.first == mark.B):
		j.noteOrder(c, score.Span)
	case isFree:
		j.misstated(c, score.Span, m, given, leader(m.truth, given))
	default:
		j.misstated(c, score.Span, m, given, mark.A)
	}
}

// leader returns the team to put first so that a score reads the same way round as another.
func leader(truth, like mark.Score) mark.Team {
	if (truth.A > truth.B) != (like.A > like.B) {
		return mark.B
	}
	return mark.A
}

func (j *judge) misstated(c *claim, at grammar.Span, m measure, given mark.Score, first mark.Team) {
	const format = "%s is given as %s, but %s make it %s, with %s first"
	j.wrong(c, at, j.numberOf(m), format, m.what, words.Dashed(given), j.basis(), words.Dashed(words.From(m.truth, first)), j.Match.Side(first))
}

// counts judges the numbers that are given for one team at a time. Those that
// stand together count the same thing, and are one finding if they are wrong.
func (j *judge) counts() {
	type heading struct {
		kind        grammar.ClaimKind
		named, near int
		ofMatch     bool
		above       bool
		isSmall     bool
	}
	var headings []heading
	groups := map[heading][]*claim{}
	for i := range j.claims {
		c := &j.claims[i]
		if len(c.Scores) != 1 || c.Scores[0].Only == mark.NoTeam || c.team == mark.NoTeam || !j.isAboutRecord(c) {
			continue
		}
		h := heading{kind: c.Kind, named: c.Game, near: c.line.Game, ofMatch: c.OfMatch, above: c.line.Above}
		if n := len(groups[h]); n >= 2 && j.startsTally(groups[h], c) {
			h.isSmall = true
		}
		if groups[h] == nil {
			headings = append(headings, h)
		}
		groups[h] = append(groups[h], c)
	}
	for _, h := range headings {
		tally := h
		tally.isSmall = true
		switch {
		case len(groups[tally]) != 1:
			j.group(groups[h])
		case !h.isSmall: // a tally has a number for each team, so one alone is of the game
			j.group(append(groups[h], groups[tally]...))
		}
	}
}

// startsTally reports whether a number counts something else than those before
// it under the last game: the match's games or points follow that game's points.
func (j *judge) startsTally(group []*claim, c *claim) bool {
	at := j.game(c)
	if c.Game != 0 || at < 0 || c.Scores[0].Points.A == j.Games[at].Score.Of(c.team) {
		return false
	}
	hasBoth := slices.ContainsFunc(group, func(other *claim) bool { return other.team != c.team })
	isSaid := slices.ContainsFunc(group, func(other *claim) bool { return other.team == c.team })
	n := c.Scores[0].Points.A
	return hasBoth && isSaid && (n == j.standing(at+1).Of(c.team) || n == j.totals().Of(c.team) || n <= 3 || n > 2*j.Match.Rules.Points)
}

func (j *judge) group(claims []*claim) {
	largest := 0
	for _, c := range claims {
		largest = max(largest, c.Scores[0].Points.A)
	}
	first := claims[0]
	if first.Game != 0 && j.game(first) < 0 {
		j.unplayed(first, first.Span, first.Game, mark.Score{A: largest})
		return
	}
	claims = slices.DeleteFunc(claims, func(c *claim) bool { return c.line.InBlank && c.Scores[0].Points.A == 0 })
	measures := j.measures(first, largest)
	isByOtherGame := func(c claim) bool {
		return c.Kind == grammar.GamesWon && !c.isAtTop() && c.line.Game != first.line.Game
	}
	if at := j.game(first); first.Kind == grammar.GamesWon && at >= 0 && slices.ContainsFunc(j.claims, isByOtherGame) { // 1 or 0 for each
		measures = append(measures, measure{"the score in games", mark.Score{}.Add(j.Games[at].Winner, 1), -1})
	}
	var best measure
	var wrong []*claim
	for i, m := range measures {
		misses := slices.DeleteFunc(slices.Clone(claims), func(c *claim) bool { return c.Scores[0].Points.A == m.truth.Of(c.team) })
		if i == 0 || len(misses) < len(wrong) {
			best, wrong = m, misses
		}
	}
	if len(wrong) == 0 || j.isInDoubt(best) {
		return
	}
	c := wrong[0]
	switch given := c.Scores[0]; {
	case best.game < 0 && j.isPartial():
		j.unclear(c, "this sheet starts at game %d, so %s was not checked", j.Games[0].Number, best.what)
	case c.Kind == grammar.Total && largest <= 6 && best.truth.A+best.truth.B > 20 && len(wrong) == len(claims):
		j.unclear(c, "these may be league points, which are not checked")
	default:
		const format = "%s gives %s %d, but %s make it %d"
		j.wrong(c, given.Span, j.numberOf(best), format, best.what, j.Match.Side(c.team), given.Points.A, j.basis(), best.truth.Of(c.team))
	}
}
