package record

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A tie between clubs is written just as a match is. What tells it is that matches follow it.

// noteTies marks the lines that head or sum up a run of matches.
func noteTies(runs []Run, rows []table.Row) {
	var list []*Record
	var startsBlock []bool
	for i, run := range runs {
		isFirst := i == 0 || rows[run.First].AfterGap || runs[i-1].First+runs[i-1].Rows < run.First || runs[i-1].Records == nil
		for n := range run.Records {
			list, startsBlock = append(list, &run.Records[n]), append(startsBlock, isFirst && n == 0)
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
		} else if above = leadingUnlike(rec, above); len(above) > 1 {
			rec.IsTie = rec.isTieOf(above, false)
		}
	}
}

const mostInTie = 16

func (rec *Record) mayBeTie() bool {
	score, hasScore := rec.onlyScore()
	return !rec.InTable && len(rec.Sides[0].Players) == 1 && (len(rec.Claims) == 0 || hasScore && !isEnded(rec) && score.Second >= 0)
}

// leadingUnlike returns the first of some records, as far as they are written in another way than one.
func leadingUnlike(rec *Record, others []*Record) []*Record {
	others = others[:min(len(others), mostInTie)]
	isLike := func(other *Record) bool {
		isWrittenAlike := other.form == rec.form && other.hasLead == rec.hasLead && other.indent == rec.indent
		return other.IsTie || other.mayBeTie() && isWrittenAlike
	}
	if n := slices.IndexFunc(others, isLike); n >= 0 {
		return others[:n]
	}
	return others
}

// isTieOf reports whether a line counts some matches, or else is between sides that are not like their players.
func (rec *Record) isTieOf(matches []*Record, startsBlock bool) bool {
	for _, m := range matches {
		if slices.ContainsFunc(m.Sides[:], rec.hasSide) {
			return false
		}
	}
	score, hasScore := rec.onlyScore()
	counts := hasScore && score.First+score.Second == len(matches) && (startsBlock || rec.form != matches[0].form)
	isUnlike := func(m *Record) bool { return rec.nameShape() != m.nameShape() }
	hasOtherNames := !slices.ContainsFunc(matches, func(m *Record) bool { return !isUnlike(m) })
	isApart := startsBlock || rec.form != matches[0].form
	return counts || hasScore && !rec.isPossible() && isApart || hasOtherNames && isApart || rec.hasClubWord()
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
