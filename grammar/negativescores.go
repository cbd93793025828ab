package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file decides whether a dash before a number is a minus sign. It is one only on a sheet where a
// handicap or a column goes below zero. On any other sheet, "13--15" is 13-15 typed with a long dash.

// settleDashes corrects the signs of scores once the whole sheet has been read. The notation always reads
// a minus and prose never does, so one or the other is wrong, depending on whether the sheet goes below zero.
func (r *reader) settleDashes() {
	if !r.notation.hasMinus && !r.isBelowZero {
		return
	}
	for _, statement := range r.sheet.Statements {
		switch s := statement.(type) {
		case *Score:
			r.settleLongDash(&s.Points)
		case *At:
			r.settleLongDash(&s.Score)
		case *Result:
			for i := range s.Games {
				r.settleLongDash(&s.Games[i].Points)
			}
		case *Outcome:
			for _, c := range s.Claims {
				for i := 0; r.isBelowZero && i < len(c.Scores); i++ {
					r.sign(&c.Scores[i])
				}
			}
		}
	}
}

func (r *reader) settleLongDash(score *mark.Score) {
	if !r.isBelowZero && score.A >= 0 && score.B < 0 {
		score.B = -score.B
	}
}

// sign gives a score from prose the minus that is typed in "-2-11", "11--2" or "Ann -2". Only a loser can end below zero.
func (r *reader) sign(score *Score) {
	isMinus := func(before string) bool {
		dash, size := utf8.DecodeLastRuneInString(before)
		last, _ := utf8.DecodeLastRuneInString(before[:len(before)-size])
		return table.IsDash(dash) && !unicode.IsLetter(last) && !unicode.IsDigit(last)
	}
	switch points := &score.Points; {
	case score.Only == mark.NoTeam && isMinus(strings.TrimRight(r.text.Text[:score.End], "0123456789")):
		points.B = -points.B
	case isMinus(r.text.Text[:score.Start]) && (points.A <= points.B || score.Only != mark.NoTeam):
		points.A = -points.A
	}
}

// signColumn makes the column of "L-8" negative, if the sheet goes below zero.
func (r *reader) signColumn(e *layout.Entry) {
	column := &e.Parts.Column
	if dash, size := utf8.DecodeLastRuneInString(r.text.Text[:column.Start]); r.isBelowZero && e.Col > 0 && table.IsDash(dash) {
		e.Col, column.Start = -e.Col, column.Start-size
	}
}
