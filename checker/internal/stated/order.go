package stated

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A vote is the score of a game that does not say whose points come first.
type vote struct {
	*claim
	at    grammar.Span
	given mark.Score
	game  int
}

// This file is the one judge of whose score comes first. For a match, or for a table of results, it takes
// the order that the fewest scores contradict. What still contradicts it is then blamed.

// An Order is a way to write scores. Of two that fit alike, the earlier is taken.
type Order uint8

const (
	aFirst Order = iota
	namedFirst
	topFirst
	gameWinnerFirst
	matchWinnerFirst
	orders
)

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

// OrderOf returns the order of a table's rows, given that which each shows by itself.
func OrderOf(rows []Order) Order {
	var shown [orders]int
	for _, o := range rows {
		shown[o]++
	}
	if shown[namedFirst] == 0 {
		return aFirst // nothing holds the rows to one
	}
	return fewest(func(o Order) int { return len(rows) - shown[o] }, namedFirst, matchWinnerFirst)
}

// orient puts A's points first in the games of a result. Its first side has its own first, unless only the winner's can be.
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
	if c.first(c.Scores[0]) == mark.NoTeam && victor == first.Other() && lead != 0 {
		own := [...]Order{namedFirst, matchWinnerFirst}[min(max(lead, 0), 1)]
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
		case list[0].Unordered, j.namesWinner() && len(j.against(matchWinnerFirst, list)) == 0 && len(j.against(aFirst, list)) > 0:
			j.blameVotes(j.best(list), list)
		default:
			groups, pooled = append(groups, list), append(pooled, list...)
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

func (j *judge) blameVotes(o Order, votes []vote) {
	for _, v := range j.against(o, votes) {
		j.misstated(v.claim, v.at, j.pointsOf(v.game), v.given, j.firstIn(o, v))
	}
	isTurned := func(v vote) bool { return v.given != j.Games[v.game].Score && turned(v.given) == j.Games[v.game].Score }
	if i := slices.IndexFunc(votes, isTurned); i >= 0 && o >= gameWinnerFirst {
		j.noteOrder(votes[i].claim, votes[i].at)
	}
}

// noteOrder says once that scores have been read winner first, if nothing on the sheet names a winner.
func (j *judge) noteOrder(c *claim, at grammar.Span) {
	const message = "this has the winner's number first, and the sheet names no winner, so who won was not checked; " +
		`put A's number first, or add a line such as "winner: B"`
	if !j.namesWinner() && c.line.first == mark.NoTeam && !j.blamed[topic{}] {
		j.blamed[topic{}] = true
		j.findings.Add(finding.New(finding.NotUnderstood, "", message).At(at))
	}
}
