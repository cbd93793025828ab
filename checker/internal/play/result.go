package play

import (
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// playResult takes a match that has no marks from the scores that are listed for it.
func (r *replay) playResult() error {
	r.claims = r.claims.AboveAll()
	r.listing = r.claims.Listing(r.match.Rules, r.job.Order)
	games := r.listing.Games
	switch {
	case len(games) > grammar.MaxGames:
		return errTooManyGames
	case r.listing.IsMistyped:
		r.isResult = true
	case games == nil && r.listing.Tallies != nil:
		r.playTally(r.listing.Tallies)
	}
	var impossible finding.List
	for i, given := range games {
		if r.match.Winner() != mark.NoTeam && impossible == nil {
			const format = "the result goes on to a game %d, but %s"
			r.games[i-1].Doubt = r.findings.Add(wrongScore(given, format, i+1, r.match.Outcome()))
			break
		}
		r.match, _ = r.match.Begin(nil, match.Listed)
		r.match.State = r.match.State.At(given.Points)
		game := stated.Game{Number: r.match.Game, Score: given.Points, Winner: r.match.GameWinner(), IsResult: true}
		isGivenUp := i == len(games)-1 && r.claims.IsGivenUp()
		hasEnded := game.Winner != mark.NoTeam || isGivenUp
		if !r.match.Engine.MayReach(given.Points) || !hasEnded {
			game.Winner, game.Doubt = mark.NoTeam, impossible.Add(r.impossible(given))
		}
		r.games = append(r.games, game)
		r.eventful = r.match
		if r.recorder != nil {
			r.recorder.Result(r.match)
		}
	}
	r.isResult = r.isResult || games != nil
	r.blameImpossible(impossible, games)
	return nil
}

// takeScoresBefore takes the next games from their scores, where the sheet gives those and no marks.
func (r *replay) takeScoresBefore(number int) {
	if r.said == nil {
		return
	}
	for next := r.match.Game + 1; next < number; next++ {
		mayBegin := next == 1 || r.match.MayBegin() == nil
		if !mayBegin || r.doubt().Exists() {
			return
		}
		given, ok := stated.Read(r.said, &r.match).ScoreOf(next)
		if !ok || !canEndAt(&r.match.Engine, given.Points) {
			return
		}
		r.match, _ = r.match.Begin(nil, match.Order{})
		r.match.State = r.match.State.At(given.Points)
		r.makeRoom(next)
		r.games = append(r.games, stated.Game{Number: next, Score: given.Points, Winner: r.match.GameWinner(), IsResult: true})
		r.eventful = r.match
		if r.job.WantRallies {
			r.rallies = append(r.rallies, nil)
		}
		if r.recorder != nil {
			r.recorder.Result(r.match)
		}
	}
}

// makeRoom renumbers what the sheet states, so that each statement stays with its game when game number is inserted.
func (r *replay) makeRoom(number int) {
	at := len(r.games)
	r.said = slices.Clone(r.said)
	for i := range r.said {
		s := &r.said[i]
		isInItsHeading := s.Number == number && (s.InBlank || s.Above)
		isInLaterGame := s.Game >= at && (s.Headed || !s.Above) // and not above all the games
		isUnderItsBlank := s.InBlank && s.Game == at-1
		switch {
		case isInItsHeading:
			*s = divide.Stated{Statement: s.Statement, Game: at, Number: s.Number, Headed: true}
		case isInLaterGame, isUnderItsBlank:
			s.Game++
		}
	}
}

func wrongScore(at stated.Given, format string, args ...any) *finding.Finding {
	return finding.New(finding.WrongScore, finding.RuleGame, format, args...).At(at.Span)
}

func (r *replay) impossible(game stated.Given) *finding.Finding {
	f := wrongScore(game, "no game %s can end %s", length(r.match.Rules), game.Points.Dashed())
	f.Game = r.match.Game
	return f
}

// blameImpossible reports the scores at which no game can end. If one header line would make
// them all possible, they are one finding, which suggests that line.
func (r *replay) blameImpossible(impossible finding.List, games []stated.Given) {
	isLoneTypo := len(impossible) == 1 && len(games) > 2
	if len(impossible) == 0 || isLoneTypo {
		r.findings = append(r.findings, impossible...)
		return
	}
	for _, line := range []grammar.Setting{
		{Key: grammar.Rules, Word: string(match.Singles)}, {Key: grammar.Points, Number: 11}, {Key: grammar.Points, Number: 15},
		{Key: grammar.WinBy, Number: 2}, {Key: grammar.Points, Number: 9}, {Key: grammar.Points, Number: 21},
		{Key: grammar.Scoring, Word: string(match.HandInHandOut)}, {Key: grammar.Sets, Word: string(match.OneOrThree)},
	} {
		other, _ := r.header.Match.Set(&line, false)
		misfits := func(g stated.Given) bool { return !canEndAt(&other.Engine, g.Points) }
		suitsLineUp := line.Key != grammar.Rules || r.match.Roster.Of(mark.A2) == ""
		if suitsLineUp && !slices.ContainsFunc(games, misfits) {
			impossible[0].Message += fmt.Sprintf("; if that is how it was played, put %q at the top", line.String())
			impossible = impossible[:1]
			break
		}
	}
	r.findings = append(r.findings, impossible...)
}

// playTally takes a result that gives only the games won, as in "3-1".
func (r *replay) playTally(tallies []stated.Given) {
	tally := tallies[0]
	differs := slices.IndexFunc(tallies, func(other stated.Given) bool { return other.Points != tally.Points })
	winner := tally.Points.Leader()
	switch victor := r.claims.Victor(0); {
	case r.claims.IsGivenUp():
		return
	case differs >= 0:
		const format = "this gives %s %s in games, but the same match is also given as %s"
		other := tallies[differs]
		r.findings.Add(wrongScore(other, format, r.match.Roster.Name(mark.TeamA), other.Points.Dashed(), tally.Points.Dashed()))
	case winner == mark.NoTeam:
		r.findings.Add(wrongScore(tally, "no match can end %s in games", tally.Points.Dashed()))
		winner = victor
	case victor == winner.Other():
		const format = "this says that %s won, but gives them %s in games"
		r.findings.Add(wrongScore(tally, format, r.match.Roster.Name(victor.Row()), words.From(tally.Points, victor).Dashed()))
	case !r.canEndInGames(tally.Points):
		const format = "no match that is the best of %d can end %s in games"
		r.findings.Add(wrongScore(tally, format, r.match.Rules.BestOf, tally.Points.Dashed()))
		winner = victor
	}
	r.match = r.match.WonBy(winner, tally.Points)
	r.isResult = true
	r.claims = r.claims.OfStrangers()
	if r.recorder != nil {
		r.recorder.Result(r.match)
	}
}

// canEndInGames reports whether the match can end with a tally. If the sheet gives no length, it may be the best of 3.
func (r *replay) canEndInGames(tally mark.Score) bool {
	rules, isLengthOpen := r.match.Rules, r.match.Given.BestOf == 0
	if rules.PlayAll {
		played := tally.A + tally.B
		return played == rules.BestOf || isLengthOpen && played == 3
	}
	won := max(tally.A, tally.B)
	return won == rules.BestOf/2+1 || isLengthOpen && won == 2
}
