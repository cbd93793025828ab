package syntax

import (
	"slices"
	"testing"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

func TestKinds(t *testing.T) {
	for text, want := range map[string][]Kind{
		"R/ 3L x ?":               {Lost, Entry, Cross, Query},
		"R. Hale":                 {Word, Stop, Word},
		"Mike R/Raj":              {Word, Box, Join, Word},
		"15-9 15/9 7:05":          {Score, Slashed, Clock},
		"2025-04-12 7 pm":         {Date, Clock},
		"match won by Team A":     {Winner, Team},
		"A1 ABBA 2nd":             {Row, Winners, Ordinal},
		"best-of 5\t=SUM(A1)":     {Best, Of, Number, Gap, Word},
		"O’Neil D'Arcy Zoe\u0308": {Word, Word, Word},
		"Hale, Jr. & A. Roy":      {Word, Word, Stop, And, Team, Stop, Word},
		"R. then Left. Hale":      {Box, Stop, Filler, Box, Stop, Word},
		"3R/let R/L":              {Entry, Decision, Lost, Box},
		"l5-9 15-l l-":            {Word, Score, Number, Dash, Word, Box, Dash},
		"50+ 15+3 7 amber":        {Word, Number, And, Number, Number, Word},
		"15-9/15-7 11−9":          {Score, Score, Score},
		"Winner… (Hale). Yes!":    {Winner, Colon, Opener, Word, Closer, Stop, Keyword, Stop},
		"Best-Hale Hale-Best":     {Word, Word},
		"Joueur D/ G Dan Gill":    {Heading, Lost, Box, Word, Word},
	} {
		lexer := NewLexer(text, map[string]string{"D": "R", "G": "L", "joueur": "player"})
		var got []Kind
		for _, token := range lexer.Lex(nil, table.Between(0, len(text))) {
			got = append(got, token.Kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has the kinds %v, want %v", text, got, want)
		}
	}
}

func TestAnErrorSaysWhereAndWhatWasExpected(t *testing.T) {
	for text, want := range map[string][2]string{
		"points: many":  {"many", `expected a number after "points:", as in "points: 15"`},
		"set side Beth": {"Beth", `expected R or L after "set side", as in "set side L"`},
	} {
		p := NewParser(text, nil)
		fault := p.Explain(p.Lex(nil, table.Between(0, len(text))))
		if got := [2]string{text[fault.Start:fault.End], fault.Reason}; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
