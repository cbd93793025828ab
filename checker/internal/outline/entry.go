package outline

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a stretch of statements with no play in it as a list.

// An entry is what a list has about one match: a whole result, or a heading or a pairing with the lines under it.
type entry struct {
	from, to int    // of its statements
	name     string // of its heading
	sides    []*grammar.Side
	names    []string // of its players and clubs

	hasLineUp      bool // in the notation
	hasResult      bool
	hasScores      bool // of several games, in one list
	isWhole        bool // its result is on one line or row
	isAboveHeading bool // of an event or a round, so that later sides are not its own
	isStray        bool // it is only some claims, of no match that is known
}

// entriesIn returns the entries of some statements.
func entriesIn(statements []grammar.Statement, from, to int) []entry {
	l := lister{statements: statements}
	for at := from; at < to; at++ {
		l.take(at)
	}
	return l.entries
}

type lister struct {
	statements []grammar.Statement
	entries    []entry
	isOpen     bool // the last entry may take more
}

func (l *lister) last() *entry { return &l.entries[len(l.entries)-1] }

// entryFor returns the open entry if it may take a statement, or else a new one.
func (l *lister) entryFor(at int, mayTake func(*entry) bool) *entry {
	if !l.isOpen || !mayTake(l.last()) {
		l.entries = append(l.entries, entry{from: at})
	}
	l.isOpen, l.last().to = true, at+1
	return l.last()
}

func (l *lister) take(at int) {
	switch s := l.statements[at].(type) {
	case *grammar.Match:
		l.isOpen = l.isOpen && s.Name == "" && !l.last().hasResult
		if s.Name != "" {
			l.entryFor(at, nil).name = s.Name
		}
	case *grammar.Roster:
		e := l.entryFor(at, func(e *entry) bool { return !e.hasResult || e.isNameless() && e.isStray })
		e.hasLineUp, e.isStray = true, false
		for _, who := range s.Names {
			e.names = append(e.names, who.Name)
		}
	case *grammar.Side:
		if !s.InPassing {
			l.entryFor(at, func(e *entry) bool { return e.mayHave(s) }).add(s)
		}
	case *grammar.Outcome:
		if !s.OfTie {
			l.takeOutcome(at, s)
		}
	case *grammar.Note:
		if l.isOpen && s.Details.Event+s.Details.Round != "" && !s.OfPairing {
			l.last().isAboveHeading = true
		}
		if l.isOpen && l.last().to == at && (l.isOnLastLine(at) || s.Details.Referee+s.Details.Marker != "" && s.Details.Round == "") {
			l.last().to++
		}
	case *grammar.Format, *grammar.Setting:
		if l.isOpen && l.last().to == at && l.isOnLastLine(at) {
			l.last().to++
		}
	default:
		if isResult(s) {
			e := l.entryFor(at, func(e *entry) bool { return !e.isWhole || is[*grammar.Event](s) })
			e.hasResult, e.isStray = true, e.isStray || e.from == at
		}
	}
}

// isOnLastLine reports whether a statement starts inside one of the open entry's last.
func (l *lister) isOnLastLine(at int) bool {
	holdsIt := func(s grammar.Statement) bool { return l.statements[at].Extent().Start < s.Extent().End }
	return slices.ContainsFunc(l.statements[max(l.last().from, at-3):at], holdsIt)
}

func (e *entry) isNameless() bool { return e.names == nil }

// isFixture tells a pairing of players from a title that names two clubs, or who is at home.
func (e *entry) isFixture() bool {
	if len(e.sides) != 2 {
		return false
	}
	first, second := e.sides[0], e.sides[1]
	return len(first.Players) == len(second.Players) && (len(first.Players) == 2 || max(first.Team, second.Team) == mark.NoTeam)
}

// mayHave reports whether a side may be one of an entry's. A pairing of clubs may stand above that of their players.
func (e *entry) mayHave(side *grammar.Side) bool {
	if e.hasResult {
		return e.isStray && !e.hasScores && e.isNameless()
	}
	return len(e.sides) != 2 || side.Team != mark.NoTeam || len(side.Players) > len(e.sides[0].Players) && !e.isAboveHeading
}

func (e *entry) add(side *grammar.Side) {
	const mostNames = 32
	e.sides, e.isStray = append(e.sides, side), false
	if len(e.names) < mostNames {
		e.names = append(append(e.names, side.Players...), side.Club)
	}
}

// knows reports whether some text names anybody in an entry.
func (e *entry) knows(text string) bool {
	isIn := func(name string) bool {
		return slices.ContainsFunc(e.names, func(known string) bool { return roster.Same(name, known) })
	}
	return slices.ContainsFunc(strings.Split(text, "/"), isIn)
}

// isAbout reports whether all whom an outcome names are an entry's.
func (e *entry) isAbout(o *grammar.Outcome) bool {
	for _, side := range o.Sides {
		isStranger := func(name string) bool { return !e.knows(name) }
		if side.Team == mark.NoTeam && slices.ContainsFunc(side.Players, isStranger) && (o.IsWhole || !e.knows(sideName(&side))) {
			return false
		}
	}
	return o.IsWhole || !slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Side.Name != "" && !e.knows(c.Side.Name) })
}

func (l *lister) takeOutcome(at int, o *grammar.Outcome) {
	isPairing := len(o.Sides) == 2 && isSure(o)
	e := l.entryFor(at, func(e *entry) bool {
		switch {
		case o.Match != "" && o.Match != e.name && (e.hasResult || e.name != ""), e.hasScores && hasList(o), e.hasResult && o.IsWhole:
			return false
		case e.isWhole:
			return e.to == at && isSure(o) && o.Claims[0].Side.Name != "" && e.isAbout(o)
		case e.isNameless():
			return !e.isStray || !isPairing && o.Match == ""
		}
		return e.isAbout(o) && (isSure(o) || !hasList(o))
	})
	e.isStray = e.isStray || e.from == at && o.Match == ""
	if isPairing && e.sides == nil {
		e.add(&o.Sides[0])
		e.add(&o.Sides[1])
	}
	if e.name == "" {
		e.name = o.Match
	}
	e.hasResult, e.isWhole = e.hasResult || isSure(o) || e.isStray, e.isWhole || o.IsWhole
	e.hasScores = e.hasScores || hasList(o)
}

// outcomes returns those among an entry's statements.
func (e *entry) outcomes(statements []grammar.Statement) (outcomes []*grammar.Outcome) {
	for _, s := range statements[e.from:e.to] {
		if o, ok := s.(*grammar.Outcome); ok && !o.OfTie {
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

// settled returns the entries of a file with no play that are matches, or are scores that could not be read as any.
// Results that name nobody are a match only under its heading, or if the file has no other.
func settled(entries []entry, statements []grammar.Statement) (kept []entry) {
	for _, e := range entries {
		outcomes := e.outcomes(statements)
		namesSomebody := func(o *grammar.Outcome) bool {
			return !isSure(o) && hasList(o) || !new(entry).isAbout(o) || o.HasStrangers
		}
		if e.isNameless() && e.hasResult {
			e.isStray = slices.ContainsFunc(outcomes, namesSomebody) || e.isStray && len(entries) > 1
		}
		e.isStray = e.isStray || e.hasResult && !e.hasLineUp && len(e.sides) == 1
		isUnread := e.isStray && (e.hasScores || len(outcomes) != 1) && (outcomes == nil || slices.ContainsFunc(outcomes, hasScore))
		switch last := len(kept) - 1; {
		case isUnread && last >= 0 && kept[last].isStray:
			kept[last].to = e.to
		case isUnread, !e.isStray && (e.hasResult || e.hasLineUp || e.isFixture()):
			kept = append(kept, e)
		}
	}
	return kept
}

// match returns the listed match that an entry is. It takes the statements around the entry too, from one index to another.
func (e *entry) match(statements []grammar.Statement, from, to int) Match {
	m := Match{Name: e.name, IsListed: !e.isStray, from: from, anchor: e.from}
	own := statements[e.from:e.to]
	if e.isStray {
		own = asUnread(own)
	}
	m.Statements = slices.Concat(asRemarks(statements[from:e.from]), own, asRemarks(statements[e.to:to]))
	return m
}

// asUnread returns one error in place of scores that belong to no match.
func asUnread(statements []grammar.Statement) []grammar.Statement {
	const reason = `these scores could not be read as a result, so they were not checked; write each match on a line, ` +
		`as in "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7", or say what your own words and headings mean under [words] in .squashsheet.toml`
	first := statements[slices.IndexFunc(statements, isResult)].Extent()
	unread := &grammar.Unreadable{Span: first.Union(statements[len(statements)-1].Extent()), At: first, Reason: reason}
	isPartOfIt := func(s grammar.Statement) bool {
		return isResult(s) || is[*grammar.Side](s) || is[*grammar.Unchecked](s)
	}
	return append([]grammar.Statement{unread}, slices.DeleteFunc(slices.Clone(statements), isPartOfIt)...)
}

// asRemarks returns what stands outside any match, with its claims kept from counting as a match's own.
// A score there gets a warning.
func asRemarks(statements []grammar.Statement) (remarks []grammar.Statement) {
	const reason = `this looks like a score, but is that of no match here, so it was not checked; put # before a remark`
	for _, s := range statements {
		switch o, isOutcome := s.(*grammar.Outcome); {
		case is[*grammar.Side](s) && (!isLineUp(s) || s.(*grammar.Side).Team == mark.NoTeam):
		case !isOutcome || o.OfTie:
			remarks = append(remarks, s)
		case !hasScore(o):
		default:
			remarks = append(remarks, &grammar.Unchecked{Span: o.Span, Reason: reason})
		}
	}
	return remarks
}
