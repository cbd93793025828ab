package stated

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// list judges a claim that gives the scores of several games, as in "15-9, 12-15, 15-7".
func (j *judge) list(c *claim) {
	scores := j.withoutTally(c)
	from, ok := j.align(c, scores)
	if !ok {
		j.misfit(c, scores)
		return
	}
	for i, score := range scores {
		game := from + i
		switch {
		case game < 0 || game >= len(j.Games) || j.Games[game].Doubt.Exists():
		case score.Only != mark.NoTeam:
			if truth := j.Games[game].Score.Of(c.team); truth != score.Points.A && c.team != mark.NoTeam {
				const format = "%s gives %s %d, but the marks make it %d"
				j.wrong(c, score.Span, j.Games[game].Number, format, j.pointsOf(game).what, j.Match.Side(c.team), score.Points.A, truth)
			}
		case c.first(score) == mark.NoTeam:
			j.votes = append(j.votes, vote{c, score.Span, score.Points, game})
		case words.From(j.Games[game].Score, c.first(score)) != score.Points:
			j.misstated(c, score.Span, j.pointsOf(game), score.Points, c.first(score))
		}
	}
	if from < 0 || from+len(scores) > len(j.Games) {
		j.unclear(c, "this sheet does not have the marks of all these games, so the others were not checked")
	}
}

// withoutTally returns the scores of a list that are those of games. A list may also have the games
// won or the total of points at either end, which are judged here, and 0-0 for games not played.
func (j *judge) withoutTally(c *claim) []grammar.Score {
	scores, played := slices.Clone(c.Scores), j.Match.Game
	size := func(s grammar.Score) int { return max(s.Points.A, s.Points.B) }
	judgeAs := func(kind grammar.ClaimKind, score grammar.Score) {
		part := *c
		part.Kind, part.Scores, part.OfMatch = kind, []grammar.Score{score}, true
		if score.Only == mark.NoTeam {
			j.pair(&part, score)
		} else if c.team != mark.NoTeam {
			j.group([]*claim{&part})
		}
	}
	countsGames := func(s grammar.Score) bool { return size(s) <= min(3, j.Match.Rules.Points-1) }
	if len(scores) > played && c.startsWithPair() && countsGames(scores[0]) {
		judgeAs(grammar.GamesWon, scores[0])
		scores = scores[1:]
	}
	for last := len(scores) - 1; last >= max(played, 1); last-- {
		switch extra := size(scores[last]); {
		case extra == 0:
		case countsGames(scores[last]):
			judgeAs(grammar.GamesWon, scores[last])
		case extra > j.Match.Rules.Points+8, scores[last].Only != mark.NoTeam && extra == j.totals().Of(c.team):
			judgeAs(grammar.Total, scores[last])
		default:
			return scores
		}
		scores = scores[:last]
	}
	return scores
}

// align returns the index of the game that a list starts at, which is below 0
// if the sheet starts part-way through the match.
func (j *judge) align(c *claim, scores []grammar.Score) (from int, ok bool) {
	n, games := len(scores), len(j.Games)
	if games == 0 {
		return 0, false
	}
	missing := j.Games[0].Number - 1
	// A list has all the games or, unless it is at the top, those above it.
	lengths := []int{games}
	switch {
	case c.isAtTop():
	case c.line.Before:
		lengths = append(lengths, c.line.Game)
	default:
		lengths = append(lengths, c.line.Game+1)
	}
	for _, listed := range lengths {
		isOpen := listed > 0 && j.Games[listed-1].Winner == mark.NoTeam // an unfinished game need not be listed
		switch {
		case n == listed+missing, isOpen && n == listed+missing-1:
			return -missing, true
		case n == listed, isOpen && n == listed-1:
			return 0, true
		}
	}
	switch {
	case c.line.isNotation: // a "result" line must list every game so far
		return 0, false
	case n > games+missing:
		return -missing, j.Match.Winner() == mark.NoTeam
	case n > games:
		return 0, false
	}
	// A list may run over two lines, of which this is the first or the last.
	isScoreOf := func(score grammar.Score, game Game) bool { return isEitherWay(score.Points, game.Score) }
	if slices.EqualFunc(scores, j.Games[:n], isScoreOf) {
		return 0, true
	}
	return games - n, slices.EqualFunc(scores, j.Games[games-n:], isScoreOf)
}

// misfit reports a list whose scores cannot be paired with the games of the sheet.
func (j *judge) misfit(c *claim, scores []grammar.Score) {
	switch {
	case j.hasDoubt():
	case len(j.Games) == 0 && !c.line.isNotation: // a walkover may be given nominal scores, but has no games for a "result" line
		j.unclear(c, noMarks)
	case scores[0].Only != mark.NoTeam:
		j.unclear(c, "it is not known what these numbers count, so they were not checked; head each with its game")
	default:
		j.wrong(c, c.Span, 0, "the result lists %s, but the sheet has %d", words.Count(len(scores), "game"), len(j.Games))
	}
}
