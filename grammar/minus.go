package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A dash before a number is a minus only on a sheet that goes below zero. On any other, "13--15" has a long dash.

func goesBelowZero(statement Statement) bool {
	switch s := statement.(type) {
	case *Setting:
		return min(s.Starts[0].Points, s.Starts[1].Points) < 0
	case *Write:
		return s.Col < 0
	}
	return false
}

// settleDashes takes away the minus that the notation reads on other sheets, and adds the one that prose passes over on those.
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

// sign reads "-2-11", "11--2" and "Ann -2". Only a loser can end below zero.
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

// signColumn reads the dash of "L-8".
func (r *reader) signColumn(e *layout.Entry) {
	column := &e.Parts.Column
	if dash, size := utf8.DecodeLastRuneInString(r.text.Text[:column.Start]); r.isBelowZero && e.Col > 0 && table.IsDash(dash) {
		e.Col, column.Start = -e.Col, column.Start-size
	}
}
