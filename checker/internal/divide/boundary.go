package divide

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file says where one match ends and the next starts, and what passes between them.

// cutIn returns where in a gap the next match starts: at its tab, its heading,
// its line-up or its first game, with the titles that stand just above that.
func (c *cutter) cutIn(from, play int) int {
	statements := c.sheet.Statements
	tab, named, lineUp, heading := -1, -1, -1, play
	for i := from; i < play; i++ {
		switch s := statements[i].(type) {
		case *grammar.Match:
			named, lineUp = i, -1
			if s.Span.Start == s.Span.End {
				tab = i
			}
		case *grammar.Side, *grammar.Roster:
			if lineUp < 0 {
				lineUp = i
			}
		case *grammar.Game:
			heading = i
		}
	}
	if tab == named && tab >= 0 {
		return tab
	}
	anchor := heading
	if named >= 0 {
		anchor = min(anchor, named)
	} else if lineUp >= 0 {
		anchor = min(anchor, lineUp)
	}
	return c.titlesAbove(from, anchor)
}

// titlesAbove returns the first of the remarks above an anchor that are not
// written right under the match before.
func (c *cutter) titlesAbove(from, anchor int) int {
	statements := c.sheet.Statements
	cut := headerStart(statements, from, anchor)
	for ; cut < anchor; cut++ {
		note, isNote := statements[cut].(*grammar.Note)
		if !isNote || note.Extent().End > statements[cut+1].Extent().Start || c.isAfterBlank(note.Span) {
			break
		}
	}
	return cut
}

func (c *cutter) isAfterBlank(at grammar.Span) bool {
	source := c.sheet.Source
	before := source.String()[:at.Start]
	blanks := before[len(strings.TrimRight(before, " \t,;\r\n=-_*~")):]
	return max(strings.Count(blanks, "\n"), strings.Count(blanks, "\r")) > 1
}

// closeResultsIn makes a match of each heading in a gap that has a line-up and a
// result under it, and no play. It returns where the rest of the gap starts.
func (c *cutter) closeResultsIn(from, to int) int {
	statements := c.sheet.Statements
	for start := from; start < to; start++ {
		if !isMatchHeading(statements[start]) {
			continue
		}
		end := to
		if n := slices.IndexFunc(statements[start+1:to], isMatchHeading); n >= 0 {
			end = start + 1 + n
		}
		own := statements[start:end]
		isPlayed := end == to && to < len(statements)
		if isPlayed || !slices.ContainsFunc(own, isRoster) || !slices.ContainsFunc(own, isResult) {
			continue
		}
		if c.hasPlay {
			c.close(start)
		}
		c.open.Name = own[0].(*grammar.Match).Name
		c.close(end)
		from = end
	}
	return from
}

func isMatchHeading(s grammar.Statement) bool {
	m, ok := s.(*grammar.Match)
	return ok && m.Name != ""
}

func isRoster(s grammar.Statement) bool {
	_, ok := s.(*grammar.Roster)
	return ok
}

func (c *cutter) close(end int) {
	c.open.Statements = c.sheet.Statements[c.start:end:end]
	c.matches = append(c.matches, c.open)
	if end < len(c.sheet.Statements) {
		c.open = Match{Inherited: c.inheritance(end)}
	}
	c.start, c.hasPlay, c.names, c.number, c.onThisTab = end, false, nil, 0, 0
}

// inheritance returns what the match that starts at end takes from above.
// Header lines hold until they are changed. A format or a detail holds for all
// if it stands above the first match, unless that is on a tab of its own.
func (c *cutter) inheritance(end int) (inherited []grammar.Statement) {
	inherited = slices.Clone(c.open.Inherited)
	isTop := len(c.matches) == 1
	isNewTab := func(s grammar.Statement) bool {
		m, ok := s.(*grammar.Match)
		return ok && m.Span.Start == m.Span.End
	}
	ownsTab := isNewTab(c.sheet.Statements[end])
	for i, s := range c.open.Statements {
		switch s := s.(type) {
		case *grammar.Setting:
			inherited = slices.DeleteFunc(inherited, func(old grammar.Statement) bool {
				setting, ok := old.(*grammar.Setting)
				return ok && setting.Key == s.Key
			})
			inherited = append(inherited, s)
		case *grammar.Format, *grammar.Note:
			isShared := func() bool {
				return !ownsTab || slices.ContainsFunc(c.open.Statements[i:headOf(c.open.Statements, i)], isNewTab)
			}
			if isTop && len(inherited) < 64 && isShared() {
				inherited = append(inherited, s)
			}
		case *grammar.Side:
			isTop = isTop && s.Team != mark.NoTeam && len(s.Players) < 2 // a club, in a tie of several matches
			if isTop && len(inherited) < 64 {
				inherited = append(inherited, s)
			}
		case *grammar.Match, *grammar.Roster, *grammar.Game:
			isTop = false
		default:
			isTop = isTop && !isPlay(s)
		}
	}
	return inherited
}

// headOf returns the index of the first play from an index on.
func headOf(statements []grammar.Statement, from int) int {
	if i := slices.IndexFunc(statements[from:], isPlay); i >= 0 {
		return from + i
	}
	return len(statements)
}
