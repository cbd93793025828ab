package stated

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Tie is the matches of one file, which two clubs may have played against each other.
type Tie []Record

// tallies returns the matches, games and points of a side and its opponents, with its own as A's.
// It fails unless the side is known in several matches.
func (t Tie) tallies(side *grammar.Who) (tallies [3]mark.Score, ok bool) {
	played := 0
	for _, r := range t {
		team := r.Match.Roster.Team(side)
		if team == mark.NoTeam {
			continue
		}
		played++
		add := func(to *mark.Score, score mark.Score) {
			*to = to.Add(mark.A, score.Of(team)).Add(mark.B, score.Of(team.Other()))
		}
		add(&tallies[0], mark.Score{}.Add(r.Match.Winner(), 1))
		for _, game := range r.Games {
			add(&tallies[1], mark.Score{}.Add(game.Winner, 1))
			add(&tallies[2], game.Score)
		}
	}
	return tallies, played > 1
}

// Judge checks a line as the result of the whole tie. It returns nothing if the line is true of it.
func (t Tie) Judge(o *grammar.Outcome) *finding.Finding {
	const message = "this speaks of several matches, and could not be checked against those of this file"
	unchecked := finding.New(finding.NotUnderstood, "", message)
	for _, c := range o.Claims {
		side := c.Side
		if side.String() == "" {
			side.Row = mark.TeamA
		}
		tallies, ok := t.tallies(&side)
		if !ok || c.Game != 0 {
			return unchecked.At(o.Span)
		}
		if holdsOfTie(&c, tallies[:]) {
			continue
		}
		isCount := len(c.Scores) == 0 || c.Kind == grammar.Scored && c.Scores[0].Points.A+c.Scores[0].Points.B <= len(t)
		if c.Doubtful || !isCount || slices.ContainsFunc(t, Record.isOpen) {
			return unchecked.At(c.Span)
		}
		const format = "this is not how the matches went: for %s they stand at %s"
		return finding.New(finding.WrongScore, finding.RuleGame, format, side, words.Dashed(tallies[0])).At(c.Span)
	}
	return nil
}

func (r Record) isOpen() bool { return r.Match.Winner() == mark.NoTeam }

func holdsOfTie(c *grammar.Claim, tallies []mark.Score) bool {
	switch matches := tallies[0]; {
	case c.Kind == grammar.Won:
		return matches.A > matches.B
	case c.Kind == grammar.Lost:
		return matches.A < matches.B
	case len(c.Scores) != 1:
		return false
	}
	given := c.Scores[0]
	if c.Kind == grammar.GamesWon {
		tallies = tallies[1:]
	}
	return slices.ContainsFunc(tallies, func(truth mark.Score) bool {
		if given.Only != mark.NoTeam {
			return given.Points.A == truth.A
		}
		return given.Points == truth || c.Side.String() == "" && turned(given.Points) == truth
	})
}
