package record

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A tie between two clubs, "Lakeside 3 Old Mill 2", is written just as a match is.
// It is recognised by the matches that are listed under it or above it.

// noteTies marks the lines that head or sum up a run of matches.
func noteTies(runs []Run, rows []table.Row) {
	var list []*Record
	var startsBlock []bool
	for i, run := range runs {
		followsResults := i > 0 && runs[i-1].end() >= run.First && runs[i-1].Records != nil
		isFirst := !followsResults || rows[run.First].AfterGap
		for n := range run.Records {
			list = append(list, &run.Records[n])
			startsBlock = append(startsBlock, isFirst && n == 0)
		}
	}
	for i, rec := range list {
		if !rec.mayBeTie() {
			continue
		}
		below := leadingUnlike(rec, list[i+1:])
		above := slices.Clone(list[max(0, i-mostInTie):i])
		slices.Reverse(above)
		if len(below) > 1 {
			rec.IsTie = rec.isTieOf(below, startsBlock[i])
			rec.dropTeamNumbers(len(below))
		} else if above = leadingUnlike(rec, above); len(above) > 1 {
			rec.IsTie = rec.isTieOf(above, false)
		}
	}
}

const mostInTie = 16 // matches

// dropTeamNumbers makes a mere heading of "Lakeside 1 v Old Mill 2", unless its numbers count the matches.
func (rec *Record) dropTeamNumbers(matches int) {
	if score, ok := rec.onlyScore(); ok && rec.Claims[len(rec.Claims)-1].Doubtful && score.First+score.Second != matches {
		rec.Claims, rec.IsTie = nil, true
	}
}

// mayBeTie reports whether a record is a line with one name to a side, and at most one plain score.
func (rec *Record) mayBeTie() bool {
	_, hasScore := rec.onlyScore()
	hasPlainScore := hasScore && !isEnded(rec)
	isLineOfNames := !rec.InTable && len(rec.Sides[0].Players) == 1
	return isLineOfNames && (len(rec.Claims) == 0 || hasPlainScore)
}

// leadingUnlike returns the records at the start of others, up to the first that could be a tie like rec.
func leadingUnlike(rec *Record, others []*Record) []*Record {
	others = others[:min(len(others), mostInTie)]
	isLike := func(other *Record) bool {
		isWrittenAlike := other.form == rec.form && other.hasLead == rec.hasLead && other.indent == rec.indent
		resembles := isWrittenAlike || slices.ContainsFunc(other.Sides[:], rec.hasSide)
		return other.IsTie || other.mayBeTie() && resembles
	}
	if n := slices.IndexFunc(others, isLike); n >= 0 {
		return others[:n]
	}
	return others
}

// isTieOf reports whether a line with one score is a tie that some matches belong to. It is
// if it is written in another way than they are, has other kinds of names, or counts them.
func (rec *Record) isTieOf(matches []*Record, startsBlock bool) bool {
	hasPlayer := func(m *Record) bool { return slices.ContainsFunc(m.Sides[:], rec.hasSide) }
	hasLikeNames := func(m *Record) bool { return rec.nameShape() == m.nameShape() }
	score, hasScore := rec.onlyScore()
	switch isApart := rec.form != matches[0].form || matches[0].InTable; {
	case slices.ContainsFunc(matches, hasPlayer):
		return false
	case rec.hasClubWord(), hasScore && isApart && matches[0].hasGames():
		return true
	case !isApart && !startsBlock:
		return false
	}
	counts := hasScore && (score.First+score.Second == len(matches) || !rec.isPossible())
	return counts || !slices.ContainsFunc(matches, hasLikeNames)
}

func (rec *Record) hasSide(side Side) bool {
	return slices.ContainsFunc(rec.Sides[:], func(own Side) bool { return slices.Equal(own.Players, side.Players) })
}

// A nameShape is how a record's names look, whatever they are.
type nameShape struct {
	players             int
	hasOneWord, isUpper bool
}

func (rec *Record) nameShape() nameShape {
	first, second := rec.Sides[0].Players[0], rec.Sides[1].Players[0]
	hasOneWord := !strings.Contains(first, " ") || !strings.Contains(second, " ")
	return nameShape{len(rec.Sides[0].Players), hasOneWord, first+second == strings.ToUpper(first+second)}
}

var clubWords = strings.Fields("club sc rc src lsc ltc college university school academy team squash racquet racquets")

func (rec *Record) hasClubWord() bool {
	words := wordsOf(rec.Sides[0].Players[0] + " " + rec.Sides[1].Players[0])
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(clubWords, w) })
}
