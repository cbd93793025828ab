// Package record reads whole results: who met, and how it went. A result may be a
// line of a list, a row of a table or a cell of a cross-table, and each gives the same [Record].
//
// A line counts only if the grammar takes all of it. Anything less is left to the
// caller, which must account for the scores in it.
package record

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Record is one meeting of two sides. With no claims it is only a pairing.
type Record struct {
	table.Span
	Sides   [2]Side
	Claims  []fact.Claim
	Match   string        // its number, if a column gives one
	Details []fact.Detail // those that a table's columns give
	Asides  []table.Span  // other text on its line, which may give details or a format

	InTable bool
	IsTie   bool // it is between two clubs, so its numbers count the matches below it

	form    form
	hasLead bool // a number or a label stands before it
	indent  int
}

// A Side is one of a record's, with its names as they were typed.
type Side struct {
	table.Span
	Players []string
	Club    string

	tag table.Span // the bracketed text that gives the club
}

// A form is the way in which a line sets its two sides against each other.
type form uint8

const (
	byVerb    form = iota // "Hale d. Lee"
	byVersus              // "Hale v Lee"
	byScores              // "Hale 3-1 Lee"
	byNumbers             // "Hale 3, Lee 1"
	bySign                // "Hale - Lee"
)

// A Run is some rows that have been read together. A table's headings are a run with no records.
type Run struct {
	First, Rows int
	Records     []Record
}

// end returns the index of the first row after the run.
func (r Run) end() int { return r.First + r.Rows }

// A Reader reads the results of one source.
type Reader struct {
	Page  *table.Table
	Lexer *syntax.Lexer

	// HasMarks reports whether a name is that of a player whose marks the source has.
	// What is only laid out beside such names is a summary of the marks, and no result of its own.
	HasMarks func(name string) bool

	headed  int // the end of the last table that has known headings but could not be read
	lines   shape.Budget[line]
	results shape.Budget[result]
	tokens  []syntax.Token
	symbols []byte
}

// Spent reports whether some text has gone unread, because there was too much of it.
func (r *Reader) Spent() bool { return r.lines.Spent() || r.results.Spent() }

// isCredible reports whether a line is likely to be a result. "Premier 1 Flight 3" is one only in a list of others.
func (rec *Record) isCredible(isInList bool) bool {
	if rec.InTable || rec.IsTie || rec.isUnmistakable() {
		return true
	}
	isOfPairs := len(rec.Sides[0].Players) == 2
	return (isInList || isOfPairs) && rec.isPossible()
}

// isUnmistakable reports whether a line could be nothing but a result or a pairing: it has several games,
// a "v", or a verb and something more. Two rows of a league table have none of these, nor has "Hale won" above a signature.
func (rec *Record) isUnmistakable() bool {
	isVerbAndMore := rec.form == byVerb && len(rec.Claims) > 1
	return rec.hasGames() || rec.form == byVersus || isVerbAndMore
}

// isPossible reports whether a line's only score could be that of a game or a match.
func (rec *Record) isPossible() bool {
	score, ok := rec.onlyScore()
	return !ok || isGame(score) || isTally(score)
}

// hasGames reports whether a record lists the scores of several games, or has a mistyped one.
func (rec *Record) hasGames() bool {
	for _, c := range rec.Claims {
		if len(c.Scores) > 1 || c.Kind == fact.Mistyped {
			return true
		}
	}
	return false
}

// onlyScore returns the one pair of numbers that a record has, if it has no others.
func (rec *Record) onlyScore() (score fact.Score, ok bool) {
	n := 0
	for _, c := range rec.Claims {
		for _, score = range c.Scores {
			n++
		}
	}
	return score, n == 1 && !score.Alone
}

// allHaveMarks reports whether every name in the sides is that of a player with marks, or a word such as "Home".
func (r *Reader) allHaveMarks(sides [2]Side) bool {
	for _, side := range sides {
		for _, name := range side.Players {
			if !r.HasMarks(name) && !syntax.IsPlace(name) {
				return false
			}
		}
	}
	return true
}

const mostGames = 3 // the most games that a side wins in a usual match

// isTally reports whether a score is small enough to count games rather than points.
func isTally(s fact.Score) bool { return max(s.First, s.Second) <= mostGames }

// isGame reports whether a score could end a game of any usual length.
func isGame(s fact.Score) bool {
	most, lead := max(s.First, s.Second), max(s.First-s.Second, s.Second-s.First)
	isUsualLength := slices.Contains([]int{9, 11, 15, 21}, most)
	isExtended := lead <= 2 && 9 < most && most <= 30
	return lead > 0 && (isUsualLength || isExtended)
}

type span = table.Span

func isEnded(rec *Record) bool {
	return slices.ContainsFunc(rec.Claims, func(c fact.Claim) bool {
		return c.Kind == fact.Retired || c.Kind == fact.Walkover || c.Kind == fact.Disqualified
	})
}
