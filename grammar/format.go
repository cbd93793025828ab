package grammar

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
)

// This file turns what a row says of the rules into statements.

var formatKeys = [...]Key{
	fact.BestOf: BestOf, fact.PointsTo: Points, fact.WinBy: WinBy, fact.RuleSet: Rules,
	fact.Scoring: Scoring, fact.Sets: Sets, fact.PlayAll: PlayAll, fact.Handicap: Handicap,
}

// formatOf returns a Setting for a header line, and a Format for a rule that is mentioned in passing.
// A line under a grid always counts as in passing, since it comes too late to be a header.
func (r *reader) formatOf(format fact.Format) Statement {
	setting := Setting{Span: format.Span, Key: formatKeys[format.Kind], Number: format.Number, Word: format.Word}
	if format.IsLine && r.game.form != gridForm {
		return &setting
	}
	return &Format{Setting: setting}
}

// isClubLine reports whether a row is a header line such as "scoring: English" or "handicap: 5-7".
func (r *reader) isClubLine(reading *fact.Reading) bool {
	isHandicap := reading.Starts != nil && strings.HasPrefix(strings.ToLower(r.text.Of(r.text.Unquote(reading.Span))), "handicap")
	return isHandicap || len(reading.Formats) == 1 && reading.Formats[0].IsLine
}
