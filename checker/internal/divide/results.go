package divide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A lister goes down a file that has results and no play. A heading there holds until another changes it.
type lister struct {
	matches []Match
	open    Match
	start   int // of the open match's statements

	above   []grammar.Statement // the last setting and format of each key
	details grammar.Details
	sides   []*grammar.Side // of the open match

	hasResult, hasPairing bool // the open match
	isOneLine             bool // that has both
	rows                  int  // of a table with a row for each side
}

// results parts such a file into its matches.
func results(statements []grammar.Statement) ([]Match, error) {
	var l lister
	statements = inOneOrder(statements)
	end := 0 // of the last result
	for i, s := range statements {
		if l.begins(s) {
			l.close(statements[l.start:l.cutIn(statements, end, i)])
		}
		if len(l.matches) == maxMatches {
			return nil, errTooMany
		}
		l.note(s)
		isOfLast := end == i && end > 0 && s.Extent().Start < statements[end-1].Extent().End // it is on the same line
		if isResult(s) || l.isFixture() && isSide(s) || isOfLast {
			end = i + 1
		}
	}
	l.close(statements[l.start:])
	isList := len(l.matches) > 1 && slices.ContainsFunc(statements, isWholeResult)
	for i := range l.matches {
		l.matches[i].IsListed = isList
	}
	return l.matches, nil
}

// isResult leaves out what is stated of a game in play.
func isResult(s grammar.Statement) bool {
	switch s.(type) {
	case *grammar.Score, *grammar.NextServer:
		return false
	}
	return isStated(s)
}

func isWholeResult(s grammar.Statement) bool {
	o, ok := s.(*grammar.Outcome)
	return ok && len(o.Sides) == 2 && slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Scores != nil })
}

func isSide(s grammar.Statement) bool {
	_, ok := s.(*grammar.Side)
	return ok
}

// isFixture reports whether the open match is a pairing with no result so far. One above all the results may be their title.
func (l *lister) isFixture() bool {
	return !l.hasResult && len(l.sides) == 2 && (l.matches != nil || len(l.sides[0].Players) == 2)
}

// isOfOthers reports whether a result has none of the open pairing's players.
func (l *lister) isOfOthers(o *grammar.Outcome) bool {
	hasAny := func(side grammar.Side, other *grammar.Side) bool {
		return slices.ContainsFunc(side.Players, func(name string) bool {
			return slices.ContainsFunc(other.Players, func(known string) bool { return roster.Same(name, known) })
		})
	}
	isNew := func(side grammar.Side) bool {
		return len(side.Players) == len(l.sides[0].Players) && !hasAny(side, l.sides[0]) && !hasAny(side, l.sides[1])
	}
	return len(o.Sides) == 2 && slices.ContainsFunc(o.Sides, isNew)
}

// begins reports whether a statement is of another match than the open one.
func (l *lister) begins(s grammar.Statement) bool {
	switch s := s.(type) {
	case *grammar.Match, *grammar.Roster:
		return l.hasResult
	case *grammar.Side:
		return l.hasResult || l.isFixture() && s.Team == mark.NoTeam && len(s.Players) == len(l.sides[0].Players)
	case *grammar.Outcome:
		if l.isFixture() {
			return l.isOfOthers(s)
		}
		isNamed := len(s.Sides) == 2 && !isOfOneGame(s) || s.Match != "" && s.Match != l.open.Name
		isNext := isNamed && (l.hasPairing || hasScores(s)) || l.isOneLine && hasScores(s) || isOfOneSide(s) && l.rows == 2
		return l.hasResult && !s.OfTie && isNext
	}
	return false
}

func hasScores(o *grammar.Outcome) bool {
	return slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return len(c.Scores) > 1 })
}

func isOfOneGame(o *grammar.Outcome) bool {
	return o.Claims[0].Game > 1 && !slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Game != o.Claims[0].Game })
}

// isOfOneSide reports whether a row has one side's points in several games.
func isOfOneSide(o *grammar.Outcome) bool {
	points := 0
	for _, c := range o.Claims {
		if len(c.Scores) > 0 && c.Scores[0].Only != mark.NoTeam && c.Side.Name == o.Claims[0].Side.Name {
			points += len(c.Scores)
		}
	}
	return points > 1 && len(o.Sides) < 2
}

// cutIn returns where the next match starts. Details right under a result are its own, but for a heading's.
func (l *lister) cutIn(statements []grammar.Statement, end, next int) int {
	_, isOneLine := statements[next].(*grammar.Outcome)
	for ; end < next && !isOneLine; end++ {
		if note, ok := statements[end].(*grammar.Note); !ok || note.Details.Referee+note.Details.Marker == "" {
			break
		}
	}
	return end
}

func (l *lister) note(s grammar.Statement) {
	switch s := s.(type) {
	case *grammar.Match:
		l.open.Name = s.Name
	case *grammar.Side:
		l.sides = append(l.sides, s)
	case *grammar.Outcome:
		l.open.Name = cmp.Or(s.Match, l.open.Name)
		l.hasPairing = l.hasPairing || len(s.Sides) == 2
		l.isOneLine = l.isOneLine || len(s.Sides) == 2 && hasScores(s)
		if isOfOneSide(s) {
			l.rows++
		}
	}
	l.hasResult = l.hasResult || isResult(s)
}

func (l *lister) close(statements []grammar.Statement) {
	l.open.Statements, l.open.Inherited = statements, l.inheritedBy(statements)
	if l.rows == 2 {
		l.open.Statements = append(sidesOfRows(statements), statements...)
	}
	l.matches = append(l.matches, l.open)
	l.start += len(statements)
	*l = lister{matches: l.matches, start: l.start, above: l.above, details: l.details}
}

// inheritedBy returns what a match takes from above, and notes what it leaves to the next.
func (l *lister) inheritedBy(statements []grammar.Statement) []grammar.Statement {
	inherited := slices.Clone(l.above)
	for _, s := range statements {
		if isResult(s) {
			break
		}
		switch s := s.(type) {
		case *grammar.Setting:
			l.hold(s, s.Key)
		case *grammar.Format:
			if !isInResult(s.Span, statements) {
				l.hold(s, s.Key)
			}
		case *grammar.Note:
			if s.Details.Event != "" && l.details.Event != "" {
				l.details.Round = ""
			}
			l.details = s.Details.Or(l.details)
		}
	}
	return append(inherited, &grammar.Note{Details: l.details})
}

func isInResult(at grammar.Span, statements []grammar.Statement) bool {
	return slices.ContainsFunc(statements, func(s grammar.Statement) bool {
		return isResult(s) && s.Extent().Start <= at.Start && at.End <= s.Extent().End
	})
}

func (l *lister) hold(line grammar.Statement, key grammar.Key) {
	l.above = slices.DeleteFunc(l.above, func(old grammar.Statement) bool {
		if format, ok := old.(*grammar.Format); ok {
			return format.Key == key
		}
		return old.(*grammar.Setting).Key == key
	})
	l.above = append(l.above, line)
}

// sidesOfRows introduces the sides whose points a table has in a row each.
func sidesOfRows(statements []grammar.Statement) (sides []grammar.Statement) {
	for _, s := range statements {
		if o, ok := s.(*grammar.Outcome); ok && isOfOneSide(o) && o.Claims[0].Side.Name != "" {
			who := o.Claims[0].Side
			sides = append(sides, &grammar.Side{Span: who.Span, Players: strings.Split(who.Name, "/")})
		}
	}
	return sides
}

// Start returns where a listed match is first spoken of.
func (m *Match) Start() grammar.Span {
	first := slices.IndexFunc(m.Statements, func(s grammar.Statement) bool { return isSide(s) || isRoster(s) || isResult(s) })
	return m.Statements[max(first, 0)].Extent()
}
