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

// measures returns what a claim's numbers could count, the likeliest first. largest is the largest of those numbers.
func (j *judge) measures(c *claim, largest int) []measure {
	points, games := j.pointMeasures(c), j.gameMeasures(c)
	var totals []measure
	if c.Game == 0 {
		totals = []measure{{"the total of points", j.totals(), -1}}
	}
	at := j.game(c)
	isSmall := largest <= max(j.Match.Rules.BestOf/2+1, 3)
	isLarge := at >= 0 && largest > max(j.Games[at].Score.A, j.Games[at].Score.B, j.Match.Rules.Points)+8
	mayBeTally := c.startsWithPair() && !j.isRunningScore(c)
	switch {
	case c.Kind == grammar.GamesWon:
		return games
	case c.Kind == grammar.Total && c.isAtTop():
		return slices.Concat(totals, points, games)
	case isSmall && mayBeTally:
		return slices.Concat(games, points)
	case isLarge:
		return slices.Concat(totals, points)
	}
	return slices.Concat(points, games, totals)
}

// pointMeasures returns the scores of the games that a claim could be about.
func (j *judge) pointMeasures(c *claim) (points []measure) {
	at, last := j.game(c), len(j.Games)-1
	if at >= 0 && (!c.OfMatch || last == 0) {
		points = append(points, j.pointsOf(at))
	}
	// A "result" line in the middle of a game gives the games that are over.
	if at > 0 && c.line.isNotation && (c.line.Before || j.Games[at].Winner == mark.NoTeam) {
		points = append(points, j.pointsOf(at-1))
	}
	if c.Game == 0 && at < last && j.Games[last].Winner == mark.NoTeam {
		points = append(points, j.pointsOf(last)) // where the match was given up
	}
	return points
}

// gameMeasures returns the standings in games that a claim could be about: at the end, or after or before its own game.
func (j *judge) gameMeasures(c *claim) []measure {
	after := func(games int) measure { return measure{"the score in games", j.standing(games), -1} }
	at, final := j.game(c), after(len(j.Games))
	switch {
	case c.isAtTop() && c.Game != 0:
		return nil
	case c.isAtTop():
		return []measure{final}
	case c.line.Before:
		return []measure{after(at + 1), final, after(at)}
	}
	return []measure{after(at + 1), final}
}

// isRunningScore reports whether a claim is a "score" line in a match where no game has been won yet.
// Its numbers are then points, however small they are.
func (j *judge) isRunningScore(c *claim) bool {
	return c.line.isNotation && !c.isAtTop() && j.standing(len(j.Games)) == mark.Score{}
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

// startsWithPair reports whether a claim's first score has a number for each team.
func (c *claim) startsWithPair() bool { return len(c.Scores) > 0 && c.Scores[0].Only == mark.NoTeam }

// isPair reports whether a claim has just one score, with a number for each team.
func (c *claim) isPair() bool { return len(c.Scores) == 1 && c.startsWithPair() }

// isCount reports whether a claim has just one number, for one team.
func (c *claim) isCount() bool { return len(c.Scores) == 1 && !c.startsWithPair() }

// turned returns a score the other way round.
func turned(score mark.Score) mark.Score { return words.From(score, mark.B) }

func isEitherWay(given, truth mark.Score) bool { return given == truth || turned(given) == truth }

// pair judges two numbers that stand by themselves.
func (j *judge) pair(c *claim, score grammar.Score) {
	given, first := score.Points, c.first(score)
	isYetToPlay := j.isUnplayed(c) || c.line.InBlank || c.line.Above
	if isYetToPlay && given == (mark.Score{}) {
		return
	}
	if j.isUnplayed(c) {
		j.unplayed(c, score.Span)
		return
	}
	if c.Doubtful && slices.ContainsFunc(j.Games, func(g Game) bool { return isEitherWay(given, g.Score) }) {
		return
	}
	measures := j.measures(c, max(given.A, given.B))
	if len(measures) == 0 {
		j.unclear(c, noMarks)
		return
	}
	m := measures[max(0, slices.IndexFunc(measures, func(m measure) bool { return isEitherWay(given, m.truth) }))]
	isFree := c.Unordered || c.Doubtful // either number may come first
	isRight := first != mark.NoTeam && words.From(m.truth, first) == given || isFree && isEitherWay(given, m.truth)
	mayBeWinnerFirst := given.A > given.B || j.Match.Winner() == mark.B || c.line.first == mark.B
	switch {
	case isRight, j.isInDoubt(m):
	case len(j.Games) == 0 && j.claims.IsGivenUp(): // the games that were played before that are not on the sheet
		j.unclear(c, noMarks)
	case m.game < 0 && j.isPartial():
		j.lacksFirstGames(c, m)
	case first != mark.NoTeam:
		j.misstated(c, score.Span, m, given, first)
	case m.game >= 0 && !isFree:
		j.votes = append(j.votes, vote{c, score.Span, given, m.game})
	case slices.ContainsFunc(measures, func(other measure) bool { return other.truth == given }):
	case turned(given) == m.truth && mayBeWinnerFirst:
		j.noteOrder(c, score.Span)
	case isFree:
		j.misstated(c, score.Span, m, given, leader(m.truth, given))
	default:
		j.misstated(c, score.Span, m, given, mark.A)
	}
}

func (j *judge) lacksFirstGames(c *claim, m measure) {
	j.unclear(c, "this sheet starts at game %d, so %s was not checked", j.Games[0].Number, m.what)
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
	truth := words.From(m.truth, first)
	j.wrong(c, at, j.numberOf(m), format, m.what, given.Dashed(), j.basis(), truth.Dashed(), j.Match.Side(first))
}

// counts judges the numbers that are given for one team at a time. Those that
// stand together count the same thing, and are one finding if they are wrong.
func (j *judge) counts() {
	type heading struct {
		kind        grammar.ClaimKind
		named, near int
		ofMatch     bool
		above       bool
		isTally     bool
	}
	var headings []heading
	groups := map[heading][]*claim{}
	for i := range j.claims {
		c := &j.claims[i]
		if !c.isCount() || c.team == mark.NoTeam || !j.isAboutRecord(c) {
			continue
		}
		h := heading{kind: c.Kind, named: c.Game, near: c.line.Game, ofMatch: c.OfMatch, above: c.line.Above}
		h.isTally = j.startsTally(groups[h], c)
		if groups[h] == nil {
			headings = append(headings, h)
		}
		groups[h] = append(groups[h], c)
	}
	for _, h := range headings {
		tally := h
		tally.isTally = true
		switch {
		case len(groups[tally]) != 1:
			j.group(groups[h])
		case !h.isTally: // a tally has a number for each team, so one alone is of the game
			j.group(append(groups[h], groups[tally]...))
		}
	}
}

// startsTally reports whether a number counts something other than the group before it does.
// Under the last game, each team's points may be followed by its games won or its total of points.
func (j *judge) startsTally(group []*claim, c *claim) bool {
	has := func(team mark.Team) bool {
		return slices.ContainsFunc(group, func(other *claim) bool { return other.team == team })
	}
	n := c.Scores[0].Points.A
	isUnlikeGame := n <= 3 || n > 2*j.Match.Rules.Points || n == j.totals().Of(c.team)
	return c.Game == 0 && isUnlikeGame && has(mark.A) && has(mark.B)
}

// group judges numbers that count the same thing, each for one team, by the measure that most of them fit.
func (j *judge) group(claims []*claim) {
	largest := 0
	for _, c := range claims {
		largest = max(largest, c.Scores[0].Points.A)
	}
	first := claims[0]
	if j.isUnplayed(first) {
		if largest > 0 {
			j.unplayed(first, first.Span)
		}
		return
	}
	claims = slices.DeleteFunc(claims, func(c *claim) bool { return c.line.InBlank && c.Scores[0].Points.A == 0 })
	measures := j.measures(first, largest)
	isByOtherGame := func(c claim) bool {
		return c.Kind == grammar.GamesWon && !c.isAtTop() && c.line.Game != first.line.Game
	}
	if at := j.game(first); first.Kind == grammar.GamesWon && at >= 0 && slices.ContainsFunc(j.claims, isByOtherGame) {
		// A sheet that has "games won" beside every game may put 1 for its winner and 0 for its loser.
		measures = append(measures, measure{"the score in games", mark.Score{}.Add(j.Games[at].Winner, 1), -1})
	}
	missesOf := func(m measure) []*claim {
		return slices.DeleteFunc(slices.Clone(claims), func(c *claim) bool { return c.Scores[0].Points.A == m.truth.Of(c.team) })
	}
	if len(measures) == 0 {
		return
	}
	best := slices.MinFunc(measures, func(a, b measure) int { return len(missesOf(a)) - len(missesOf(b)) })
	wrong := missesOf(best)
	if len(wrong) == 0 || j.isInDoubt(best) {
		return
	}
	c, likeliest := wrong[0], measures[0]
	areFarTooSmall := largest <= 6 && likeliest.truth.A+likeliest.truth.B > 20 && len(missesOf(likeliest)) == len(claims)
	switch given := c.Scores[0]; {
	case best.game < 0 && j.isPartial():
		j.lacksFirstGames(c, best)
	case c.Kind == grammar.Total && areFarTooSmall:
		j.unclear(c, "these may be league points, which are not checked")
	default:
		const format = "%s gives %s %d, but %s make it %d"
		j.wrong(c, given.Span, j.numberOf(best), format, best.what, j.Match.Side(c.team), given.Points.A, j.basis(), best.truth.Of(c.team))
	}
}
