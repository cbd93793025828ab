package stated

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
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
		r.addTo(&tallies, team)
	}
	return tallies, played > 1
}

const wrongTie = "this does not agree with the matches, which give %s %s"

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
		if c.Doubtful || !isCount || t.isOpen() {
			return unchecked.At(c.Span)
		}
		return finding.New(finding.WrongScore, finding.RuleGame, wrongTie, side, tallies[0].Dashed()).At(c.Span)
	}
	return nil
}

// JudgeScore checks a line such as "Lakeside 3, Old Mill 2". Its numbers may count the matches, the games or the points.
// A match after those that it counts may be an exhibition.
func (t Tie) JudgeScore(o *grammar.Outcome) *finding.Finding {
	at := slices.IndexFunc(o.Claims, func(c grammar.Claim) bool { return len(c.Scores) == 1 })
	given := o.Claims[at].Scores[0]
	counted := given.Points.A + given.Points.B
	whole, isKnown := t.standingOf(o)
	first, _ := t[:min(len(t), max(counted, len(t)-1))].standingOf(o)
	isTrue := func(truth mark.Score) bool {
		return truth == given.Points || o.Claims[at].Of == 0 && turned(truth) == given.Points
	}
	switch {
	case !isKnown:
	case slices.ContainsFunc(whole[:], isTrue), isTrue(first[0]):
		return nil
	case counted == len(t) && !o.Claims[at].Doubtful && !t.isOpen():
		return finding.New(finding.WrongScore, finding.RuleGame, wrongTie, o.Sides[0].Players[0], whole[0].Dashed()).At(given.Span)
	}
	const message = "this was taken for the score of a tie between clubs, and could not be checked against the matches beside it"
	return finding.New(finding.NotUnderstood, "", message).At(o.Span)
}

// standingOf returns the matches, games and points of a tie, with its first club's as A's. A team
// belongs to the club that is written after its players' names. If no match has clubs, the team
// that is listed first belongs to the first club, unless the list just puts every winner first.
func (t Tie) standingOf(o *grammar.Outcome) (tallies [3]mark.Score, isKnown bool) {
	byPlace, isByWinner := 0, true
	for _, r := range t {
		own := mark.A
		switch clubs := &r.Match.Roster; {
		case isShortFor(clubs.Club(mark.A), &o.Sides[0], "h"), isShortFor(clubs.Club(mark.B), &o.Sides[1], "v"):
		case isShortFor(clubs.Club(mark.B), &o.Sides[0], "h"), isShortFor(clubs.Club(mark.A), &o.Sides[1], "v"):
			own = mark.B
		default:
			byPlace++
			isByWinner = isByWinner && r.Match.Winner() != mark.B
		}
		r.addTo(&tallies, own)
	}
	isStated := func(c grammar.Claim) bool { return len(c.Scores) == 1 && c.Scores[0].Points == tallies[0] }
	isPlaceTrusted := byPlace == len(t) && (!isByWinner || slices.ContainsFunc(o.Claims, isStated))
	return tallies, len(t) > 0 && (byPlace == 0 || isPlaceTrusted)
}

// isShortFor reports whether the letters after a player's name stand for a club, or for its place: "h" for home or "v" for visitors.
func isShortFor(letters string, club *grammar.Side, place string) bool {
	letters, name := grammar.Fold(letters), strings.Join(club.Players, " ")
	isPrefix := len(letters) > 1 && strings.HasPrefix(grammar.Fold(name), letters)
	return letters == place || isPrefix || roster.Same(letters, name)
}

// addTo counts a match, its games and its points, with one team's as A's.
func (r Record) addTo(tallies *[3]mark.Score, team mark.Team) {
	add := func(to *mark.Score, score mark.Score) {
		*to = to.Add(mark.A, score.Of(team)).Add(mark.B, score.Of(team.Other()))
	}
	add(&tallies[0], mark.Score{}.Add(r.Match.Winner(), 1))
	add(&tallies[1], r.Match.Games())
	for _, game := range r.Games {
		add(&tallies[2], game.Score)
	}
}

// isOpen reports whether some match of the tie has no winner yet.
func (t Tie) isOpen() bool {
	return slices.ContainsFunc(t, func(r Record) bool { return r.Match.Winner() == mark.NoTeam })
}

// holdsOfTie reports whether a claim is true of a tie's matches, games or points.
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
