package outline

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file decides which match each entry belongs to, in a sheet that has play.

// A router moves results from the marked match that they stand in to the match that they are about.
type router struct {
	sheet    *grammar.Sheet
	marked   []Match
	progress func(Match) Progress
	index    *index                // made when it is first needed
	scores   map[int][]mark.Score  // by match: those of its games, once they have been needed
	sent     [][]grammar.Statement // by match: its results that stand elsewhere
}

// A sorting is one marked match on its way through the router.
type sorting struct {
	*router
	here   int
	kept   []grammar.Statement
	done   int // the first statement that has been neither kept nor moved
	listed []Match
}

// sort returns what is left of a marked match, and the listed matches that stood in it.
func (r *router) sort(here int) (kept []grammar.Statement, listed []Match) {
	m, statements := &r.marked[here], r.sheet.Statements
	s := sorting{router: r, here: here, done: m.from}
	end := m.from + len(m.Statements)
	for from := m.from; from < end; {
		to := from + firstPlay(statements[from:end])
		if slices.ContainsFunc(statements[from:to], s.mayBeOfAnotherMatch) {
			s.sortGap(entriesIn(statements, from, to), from, to < end)
		}
		from = to + 1
	}
	if s.done == m.from {
		return m.Statements, nil
	}
	return append(s.kept, statements[s.done:end]...), s.listed
}

// mayBeOfAnotherMatch reports whether a statement could belong to another match than the one
// that it stands in. A gap with no such statement need not be read as a list.
func (s *sorting) mayBeOfAnotherMatch(statement grammar.Statement) bool {
	switch statement := statement.(type) {
	case *grammar.Outcome:
		return len(s.marked) > 1 || len(statement.Sides) == 2
	case *grammar.Side, *grammar.Match:
		return true
	}
	return false
}

// sortGap takes the listed matches out of a gap in play, and sends its other results to their matches.
func (s *sorting) sortGap(entries []entry, from int, leadsToPlay bool) {
	inList := false // the last entry was a listed match
	for i := range entries {
		e := &entries[i]
		isJustAbovePlay := leadsToPlay && i == len(entries)-1
		isHeader := isJustAbovePlay && !e.isWhole && !e.isStray
		besideResults := inList || i+1 < len(entries) && entries[i+1].isWhole
		inList = !isHeader && s.isListed(e, besideResults)
		switch {
		case inList:
			from = max(from, s.done)
			start := titlesAbove(s.sheet, from, e.from)
			s.listed = append(s.listed, e.match(s.sheet.Statements, start, e.to))
			s.replace(start, e.to)
		case !isHeader && len(s.marked) > 1:
			s.send(e, besideResults)
		}
		from = e.to
	}
}

// replace puts other statements, or none, in the place of some.
func (s *sorting) replace(from, to int, with ...grammar.Statement) {
	s.kept = append(append(s.kept, s.sheet.Statements[s.done:from]...), with...)
	s.done = to
}

func (r *router) names() *index {
	if r.index == nil {
		r.index = newIndex(r.marked)
	}
	return r.index
}

// isListed reports whether an entry is a match that has no marks, or scores among such matches that could not be read.
func (s *sorting) isListed(e *entry, besideResults bool) bool {
	outcomes := e.outcomes(s.sheet.Statements)
	switch {
	case e.hasLineUp:
		return e.name != "" && e.hasResult && e.name != s.marked[s.here].Name
	case e.isStray:
		if !besideResults || !e.hasGameScores {
			return false
		}
		return !s.namesAnybody(outcomes[0])
	case len(e.sides) != 2 || e.sides[0].Team != mark.NoTeam:
		return false
	}
	sides := []grammar.Side{*e.sides[0], *e.sides[1]}
	if s.names().isAny(sides, besideResults) {
		return false
	}
	namesOtherPairs := len(sides[0].Players) == 2 && len(s.names().words[s.here]) > 0
	isPlainlyMatch := e.hasGameScores || slices.ContainsFunc(outcomes, isGivenUp) || namesOtherPairs
	return besideResults || isPlainlyMatch && !s.agreesWithMarks(outcomes)
}

func (s *sorting) namesAnybody(o *grammar.Outcome) bool {
	return slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool {
		return s.names().knows(grammar.Side{Players: []string{c.Side.Name}})
	})
}

// agreesWithMarks reports whether a result that stands alone is that of the marks
// beside it, though it has other names: they may have none, or only first names.
func (s *sorting) agreesWithMarks(outcomes []*grammar.Outcome) bool {
	return len(s.names().words[s.here]) == 0 || s.hasScoresOf(s.here, outcomes...)
}

// hasScoresOf reports whether some outcomes give the scores that a match's marks come to, but for one game of several.
func (r *router) hasScoresOf(match int, outcomes ...*grammar.Outcome) bool {
	played, agreed := r.scoresOf(match), 0
	for _, o := range outcomes {
		for _, c := range o.Claims {
			for _, given := range c.Scores {
				if slices.Contains(played, given.Points) || slices.Contains(played, words.From(given.Points, mark.B)) {
					agreed++
				}
			}
		}
	}
	if len(played) == 1 {
		return agreed > 0
	}
	return agreed > 1 && agreed >= len(played)-1
}

// scoresOf returns the scores of a marked match's games, which it replays only once.
func (r *router) scoresOf(index int) []mark.Score {
	scores, isKnown := r.scores[index]
	if !isKnown {
		m := r.marked[index]
		m.Statements = slices.DeleteFunc(slices.Clone(m.Statements), match.IsResult)
		scores = r.progress(m).Scores
		r.scores[index] = scores
	}
	return scores
}

// send moves the results of an entry to the marked matches that they name. One that stands alone is
// taken for that of the match above it if it could be; in a list, its scores tell two meetings apart.
func (s *sorting) send(e *entry, isInList bool) {
	const reason = "no match in this file is the one that this result names, so it was not checked"
	for at := e.from; at < e.to; at++ {
		o, ok := s.sheet.Statements[at].(*grammar.Outcome)
		if !ok || o.OfTie {
			continue
		}
		named := *o
		if o.Match == "" && len(o.Sides) < 2 {
			named.Match = e.name
			if len(e.sides) == 2 {
				named.Sides = []grammar.Side{*e.sides[0], *e.sides[1]}
			}
		}
		agrees := func(match int) bool {
			if isInList {
				return s.hasScoresOf(match, o)
			}
			return match == s.here
		}
		switch to := s.names().find(s.here, &named, agrees); {
		case to < 0:
			s.replace(at, at+1, &grammar.Unchecked{Span: o.Span, Reason: reason})
		case to != s.here:
			s.sent[to] = append(s.sent[to], &named)
			s.replace(at, at+1)
		}
	}
}
