package outline

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file reads a stretch of statements with no play in it as a list.

// An entry is what a list has about one match: a whole result, or a heading or a pairing with the lines under it.
type entry struct {
	from, to int    // the range of its statements
	name     string // the name in its heading
	sides    []*grammar.Side
	names    []string // the names of its players and clubs

	hasLineUp      bool // it has a line-up in the notation, such as "A: Alvin, Anne"
	hasResult      bool
	hasGameScores  bool // it has the scores of several games, in one list
	isWhole        bool // its result is on one line or row
	isAboveHeading bool // the heading of an event or a round follows it, so later sides are not its own
	isStray        bool // it has only claims, which belong to no known match
}

// entriesIn returns the entries of some statements.
func entriesIn(statements []grammar.Statement, from, to int) []entry {
	l := lister{statements: statements}
	for at := from; at < to; at++ {
		l.take(at)
	}
	return l.entries
}

// A lister groups statements into entries, one statement at a time.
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
	l.isOpen = true
	l.last().to = at + 1
	return l.last()
}

// take adds a statement to the open entry, starts a new entry with it, or passes over it.
func (l *lister) take(at int) {
	switch s := l.statements[at].(type) {
	case *grammar.Match:
		l.isOpen = l.isOpen && s.Name == "" && !l.last().hasResult
		if s.Name != "" {
			l.entryFor(at, nil).name = s.Name
		}
	case *grammar.Roster:
		e := l.entryFor(at, func(e *entry) bool { return !e.hasResult || e.isStray })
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
		namesOfficials := s.Details.Referee+s.Details.Marker != "" && s.Details.Round == ""
		if l.followsOpenEntry(at) && (l.isOnLastLine(at) || namesOfficials) {
			l.last().to++
		}
	case *grammar.Format, *grammar.Setting:
		if l.followsOpenEntry(at) && l.isOnLastLine(at) {
			l.last().to++
		}
	default:
		if match.IsResult(s) {
			e := l.entryFor(at, func(e *entry) bool { return !e.isWhole || is[*grammar.Event](s) })
			e.hasResult = true
			e.isStray = e.isStray || e.from == at
		}
	}
}

func (l *lister) followsOpenEntry(at int) bool { return l.isOpen && l.last().to == at }

// isOnLastLine reports whether a statement starts inside one of the last few statements of the open entry.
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
		return e.isStray && !e.hasGameScores
	}
	if len(e.sides) != 2 || side.Team != mark.NoTeam {
		return true
	}
	return len(side.Players) > len(e.sides[0].Players) && !e.isAboveHeading
}

func (e *entry) add(side *grammar.Side) {
	const mostNames = 32
	e.sides = append(e.sides, side)
	e.isStray = false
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

// isAbout reports whether everybody whom an outcome names is in the entry.
func (e *entry) isAbout(o *grammar.Outcome) bool {
	isStranger := func(name string) bool { return !e.knows(name) }
	for _, side := range o.Sides {
		hasStranger := side.Team == mark.NoTeam && slices.ContainsFunc(side.Players, isStranger)
		if hasStranger && (o.IsWhole || !e.knows(sideName(&side))) {
			return false
		}
	}
	return o.IsWhole || !slices.ContainsFunc(o.Claims, func(c grammar.Claim) bool { return c.Side.Name != "" && !e.knows(c.Side.Name) })
}

// mayHaveOutcome reports whether the outcome at an index may be one of an entry's.
func (e *entry) mayHaveOutcome(at int, o *grammar.Outcome) bool {
	namesOtherMatch := o.Match != "" && o.Match != e.name
	switch {
	case namesOtherMatch && (e.hasResult || e.name != ""):
		return false
	case e.hasGameScores && hasList(o), e.hasResult && o.IsWhole: // a match has only one of each
		return false
	case e.isWhole:
		namesSide := isCertain(o) && e.to == at && o.Claims[0].Side.Name != ""
		return namesSide && e.isAbout(o)
	case e.isNameless():
		return !e.isStray || !namesTwoSides(o) && o.Match == ""
	}
	return e.isAbout(o) && (isCertain(o) || !hasList(o))
}

func namesTwoSides(o *grammar.Outcome) bool { return len(o.Sides) == 2 && isCertain(o) }

func (l *lister) takeOutcome(at int, o *grammar.Outcome) {
	e := l.entryFor(at, func(e *entry) bool { return e.mayHaveOutcome(at, o) })
	if e.from == at && o.Match == "" {
		e.isStray = true
	}
	if namesTwoSides(o) && e.sides == nil {
		e.add(&o.Sides[0])
		e.add(&o.Sides[1])
	}
	if e.name == "" {
		e.name = o.Match
	}
	e.hasResult = e.hasResult || isCertain(o) || e.isStray
	e.isWhole = e.isWhole || o.IsWhole
	e.hasGameScores = e.hasGameScores || hasList(o)
}

// outcomes returns the outcomes among an entry's statements, except those of a whole tie.
func (e *entry) outcomes(statements []grammar.Statement) (outcomes []*grammar.Outcome) {
	for _, s := range statements[e.from:e.to] {
		if o, ok := s.(*grammar.Outcome); ok && !o.OfTie {
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

// matchesAmong returns the entries of a file with no play that are matches, or are scores that could not be read as any.
// Results that name nobody are a match only under its heading, or if the file has no other.
func matchesAmong(entries []entry, statements []grammar.Statement) (kept []entry) {
	for _, e := range entries {
		outcomes := e.outcomes(statements)
		if e.isNameless() && e.hasResult {
			e.isStray = slices.ContainsFunc(outcomes, needsNamedMatch) || e.isStray && len(entries) > 1
		}
		if e.hasResult && !e.hasLineUp && len(e.sides) == 1 {
			e.isStray = true
		}
		isUnread := e.isStray && e.hasUnreadScores(outcomes)
		isMatch := e.hasResult || e.hasLineUp || e.isFixture()
		switch last := len(kept) - 1; {
		case isUnread && last >= 0 && kept[last].isStray:
			kept[last].to = e.to
		case isUnread, isMatch && !e.isStray:
			kept = append(kept, e)
		}
	}
	return kept
}

// needsNamedMatch reports whether an outcome cannot be that of a match without names: it names
// somebody, or has a doubtful list of scores.
func needsNamedMatch(o *grammar.Outcome) bool {
	var nameless entry
	namesSomebody := !nameless.isAbout(o) || o.HasStrangers
	return namesSomebody || !isCertain(o) && hasList(o)
}

// hasUnreadScores reports whether a stray entry, which has these outcomes, deserves an error.
// One outcome without a list of scores is only a remark.
func (e *entry) hasUnreadScores(outcomes []*grammar.Outcome) bool {
	if len(outcomes) == 1 && !e.hasGameScores {
		return false
	}
	return outcomes == nil || slices.ContainsFunc(outcomes, hasScore)
}

// match returns the listed match that an entry stands for. The match has all the statements from
// one index to another, with those outside the entry as remarks.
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
		`as in "Hale/Roy d. Lee/Park 15-9, 15-12, 15-7"`
	first := statements[slices.IndexFunc(statements, match.IsResult)].Extent()
	unread := &grammar.Unreadable{Span: first.Union(statements[len(statements)-1].Extent()), At: first, Reason: reason}
	isPartOfIt := func(s grammar.Statement) bool {
		return match.IsResult(s) || is[*grammar.Side](s) || is[*grammar.Unchecked](s)
	}
	return append([]grammar.Statement{unread}, slices.DeleteFunc(slices.Clone(statements), isPartOfIt)...)
}

// asRemarks returns what stands outside any match, with its claims kept from counting as a match's own.
// A score there gets a warning.
func asRemarks(statements []grammar.Statement) (remarks []grammar.Statement) {
	const reason = `this score belongs to no match here, so it was not checked; if it is a remark, put # before it`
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
