// Package syntax has the lexer, its vocabulary, and the participle grammars for a line of a log and
// for a cell. It knows nothing about where on a page the text stands.
package syntax

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Token is a word, a few words with one meaning, a figure or a sign.
type Token struct {
	table.Span
	Kind Kind
	term term // its entry in the vocabulary, which holds its spelling

	Value  int // a number, a mark's value, a team or a row; for some words, which of their kind they are
	Second int // the other half of a score, or the column of an entry
}

// A Kind is what a token is, wherever it stands.
type Kind uint8

const (
	Word  Kind = iota // one that is not in the vocabulary
	Other             // a sign that means nothing here
	End               // of the text

	Number
	Ordinal
	Score   // "15-9"
	Slashed // "15/9" or "7:15", which may as well be a date or a time
	Date
	Clock

	Box   // R or L
	Lost  // R/ or L/
	Cross // X
	Slash
	Query // a mark that could not be read on paper
	Entry // a mark and its column, run together: "3R/", "L1"

	Team    // A, or "Team A"
	Row     // A1
	Winners // a run of team letters: ABBA

	Join // a slash between two words
	Colon
	Dash
	Minus // a dash at the start of a number
	Comma
	Bar
	Gap   // a tab, or two spaces
	Break // in a quoted cell
	Stop  // at the end of a word
	Dot   // by itself
	Opener
	Closer
	Hash

	// The rest are words of the vocabulary.
	Keyword  // it means something only to the grammar of a log
	Decision // a let or a stroke
	Spelt    // a number in words
	And
	Place // a team by its place or its number
	Month
	Game
	Games
	Match
	Tie
	Best
	Of
	OutOf
	FirstTo
	WinBy
	Par
	To
	In
	At
	Filler
	Versus
	Won
	Beaten
	Winner
	Loser
	Retired
	Walkover
	Leads
	Result
	Points
	Total
	Format
	RuleSet
	Handicap
	Round
	Detail
	Count // a word for something that is counted but is not a score
	Remark
	Heading
	Wall

	Kinds // how many there are
)

// Is reports whether a token is of any of some kinds.
func (t Token) Is(kinds ...Kind) bool { return slices.Contains(kinds, t.Kind) }

// Spelling returns how the vocabulary spells a token, or "" if it is not in it.
func (t Token) Spelling() string { return vocabulary.terms[t.term].spelling }

// Says reports whether a token is any of some words of the vocabulary.
func (t Token) Says(spellings ...string) bool { return slices.Contains(spellings, t.Spelling()) }

// IsMark reports whether a token is a mark with no column.
func (t Token) IsMark() bool { return Box <= t.Kind && t.Kind <= Query }

// IsWord reports whether a token is made of letters.
func (t Token) IsWord() bool {
	return t.Kind == Word || t.Kind >= Keyword || t.Is(Box, Cross, Team, Row, Winners)
}

// IsBlank reports whether a token could stand for an empty cell.
func (t Token) IsBlank() bool { return t.Kind == Dot || t.Kind == Dash }

// Mark returns the value of a mark or an entry.
func (t Token) Mark() mark.Value { return mark.Value(t.Value) }

// Extent returns the span of some tokens.
func Extent(tokens []Token) table.Span {
	if len(tokens) == 0 {
		return table.Span{}
	}
	return table.Between(tokens[0].Start, tokens[len(tokens)-1].End)
}

// Holds reports whether any of some tokens is of any of some kinds.
func Holds(tokens []Token, kinds ...Kind) bool { return IndexOf(tokens, kinds...) >= 0 }

// IndexOf returns the index of the first token of any of some kinds, or -1.
func IndexOf(tokens []Token, kinds ...Kind) int {
	return slices.IndexFunc(tokens, func(t Token) bool { return t.Is(kinds...) })
}
