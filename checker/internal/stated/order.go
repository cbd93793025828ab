package stated

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file decides whose points come first in a score that does not say. For a match, or for a table
// of results, it takes the order that the fewest scores contradict, and blames those that still do.

// An Order is a convention for whose points are written first. If two fit equally well, the earlier is taken.
type Order uint8

const (
	aFirst Order = iota
	namedFirst
	topFirst
	gameWinnerFirst
	matchWinnerFirst
	orders
)

// firstIn returns the team whose points come first in a vote, if it is written in order o.
func (j *judge) firstIn(o Order, v vote) mark.Team {
	game := &j.Games[v.game]
	team := [orders]mark.Team{
		namedFirst:       v.line.first,
		topFirst:         game.Top,
		gameWinnerFirst:  cmp.Or(game.Winner, j.Match.Winner()),
		matchWinnerFirst: j.Match.Winner(),
	}[o]
	return cmp.Or(team, mark.A)
}

// against returns the votes that are wrong if they are read in order o.
func (j *judge) against(o Order, votes []vote) []vote {
	return slices.DeleteFunc(slices.Clone(votes), func(v vote) bool {
		return words.From(j.Games[v.game].Score, j.firstIn(o, v)) == v.given
	})
}

// fewest returns the order that has the fewest contradictions.
func fewest(contradictions func(Order) int, choices ...Order) Order {
	return slices.MinFunc(choices, func(a, b Order) int { return contradictions(a) - contradictions(b) })
}

func (j *judge) best(votes []vote) Order {
	against := func(o Order) int { return len(j.against(o, votes)) }
	return fewest(against, aFirst, namedFirst, topFirst, gameWinnerFirst, matchWinnerFirst)
}

// OrderOf returns the order of a whole table, given the order that each of its rows suggests.
func OrderOf(rows []Order) Order {
	var shown [orders]int
	for _, o := range rows {
		shown[o]++
	}
	if shown[namedFirst] == 0 {
		return aFirst // no row contradicts another, so each is read by itself
	}
	return fewest(func(o Order) int { return len(rows) - shown[o] }, namedFirst, matchWinnerFirst)
}

// orient turns the scores of a listing so that A's points come first. The side that is named first is
// taken to have its points first, unless the scores make sense only with the winner's first.
func (claims Claims) orient(l *Listing, c *claim, table Order) {
	const leastGame = 7 // points
	first := cmp.Or(c.first(c.Scores[0]), c.line.first, mark.A)
	victor := cmp.Or(claims.Victor(0), l.Leader)
	lead := 0
	for _, game := range l.Games {
		if max(game.Points.A, game.Points.B) >= leastGame {
			lead += cmp.Compare(game.Points.A, game.Points.B)
		}
	}
	isSecondSideVictor := c.first(c.Scores[0]) == mark.NoTeam && victor == first.Other()
	if isSecondSideVictor && lead != 0 {
		own := namedFirst
		if lead > 0 {
			own = matchWinnerFirst
		}
		switch {
		case claims.IsGivenUp(): // whoever led may have given up
			own = cmp.Or(table, namedFirst)
		case c.line.inTable:
			l.Order = own
		}
		if own == matchWinnerFirst && (table != namedFirst || !c.line.inTable) {
			first = victor
		}
	}
	for i := range l.Games {
		l.Games[i].Points = words.From(l.Games[i].Points, first)
	}
}

// settleOrder takes one order for the scores of the match, and blames those that
// contradict it. A list may have its own where it names the winner, or where
// that explains more than one slip would.
func (j *judge) settleOrder() {
	var singles, pooled []vote
	var groups [][]vote
	for rest := j.votes; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].claim == rest[0].claim {
			n++
		}
		list := rest[:n]
		rest = rest[n:]
		switch {
		case len(list[0].Scores) == 1:
			singles = append(singles, list...)
		case list[0].Unordered, j.namesWinner() && j.isWinnerFirst(list):
			j.blameVotes(j.best(list), list)
		default:
			groups = append(groups, list)
			pooled = append(pooled, list...)
		}
	}
	common := j.best(append(pooled, singles...))
	for _, group := range append(groups, singles) {
		if own := j.best(group); len(j.against(own, group))+1 < len(j.against(common, group)) {
			j.blameVotes(own, group)
		} else {
			j.blameVotes(common, group)
		}
	}
}

// isWinnerFirst reports whether a list is right with the points of the match's winner first, and wrong with A's.
func (j *judge) isWinnerFirst(list []vote) bool {
	return len(j.against(matchWinnerFirst, list)) == 0 && len(j.against(aFirst, list)) > 0
}

// blameVotes reports the votes that are wrong in order o.
func (j *judge) blameVotes(o Order, votes []vote) {
	for _, v := range j.against(o, votes) {
		j.misstated(v.claim, v.at, j.pointsOf(v.game), v.given, j.firstIn(o, v))
	}
	isTurned := func(v vote) bool { return turned(v.given) == j.Games[v.game].Score }
	if i := slices.IndexFunc(votes, isTurned); i >= 0 && o >= gameWinnerFirst {
		j.noteOrder(votes[i].claim, votes[i].at)
	}
}

// noteOrder says once that scores have been read winner first, if nothing on the sheet names a winner.
func (j *judge) noteOrder(c *claim, at grammar.Span) {
	const format = "who won was not checked, since this seems to have the winner's points first; " +
		`put %s's first, or add "winner:" and the winners' names`
	if !j.namesWinner() && c.line.first == mark.NoTeam && !j.blamed[topic{}] {
		j.blamed[topic{}] = true
		j.findings.Add(finding.New(finding.NotUnderstood, "", format, j.Match.Side(mark.A)).At(at))
	}
}
