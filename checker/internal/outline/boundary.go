package outline

import (
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/grammar"
)

// This file says where one match ends and the next starts.

// cutIn returns where in a gap the next match starts: at its tab, or at the titles above its anchor.
func (c *cutter) cutIn(from, play int) int {
	statements := c.sheet.Statements
	for i := play - 1; i >= from; i-- {
		if isTab(statements[i]) {
			return i
		}
		if is[*grammar.Match](statements[i]) {
			break
		}
	}
	return titlesAbove(c.sheet, from, c.anchorIn(from, play))
}

// anchorIn returns the first statement of a gap that is the next match's own: its heading, its line-up or its first game.
func (c *cutter) anchorIn(from, play int) int {
	named, lineUp, heading := -1, -1, play
	for i := from; i < play; i++ {
		switch s := c.sheet.Statements[i].(type) {
		case *grammar.Match:
			named, lineUp = i, -1
			if s.Name == "" {
				named = -1
			}
		case *grammar.Side, *grammar.Roster:
			if lineUp < 0 {
				lineUp = i
			}
		case *grammar.Game:
			heading = i
		}
	}
	switch {
	case named >= 0:
		return min(heading, named)
	case lineUp >= 0:
		return min(heading, lineUp)
	}
	return heading
}

// titlesAbove returns where the titles above an anchor start. Remarks that are written
// directly under the previous match, with no blank line, belong to that match and are left out.
func titlesAbove(sheet *grammar.Sheet, from, anchor int) int {
	statements := sheet.Statements
	cut := divide.HeaderStart(statements, from, anchor)
	for ; cut < anchor; cut++ {
		note, isNote := statements[cut].(*grammar.Note)
		if !isNote || note.Extent().End > statements[cut+1].Extent().Start || isAfterBlank(sheet.Source, note.Span) {
			break
		}
	}
	return cut
}

// isAfterBlank reports whether a blank line, or one that is only a rule, comes just before a span.
func isAfterBlank(source *grammar.Source, at grammar.Span) bool {
	before := source.String()[:at.Start]
	blanks := before[len(strings.TrimRight(before, " \t,;\r\n=-_*~")):]
	return max(strings.Count(blanks, "\n"), strings.Count(blanks, "\r")) > 1
}
