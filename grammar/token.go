package grammar

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A token is a word or a sign. The grammar sees only its kind.
type token struct {
	Span
	kind  kind
	value int // of a number, team, row or box
}

type kind uint8

const (
	word kind = iota
	number
	teamLetter
	rowName
	boxLetter
	cross
	slash
	join    // a slash inside a word: Ann/Amy, 2024/25
	winners // a run of team letters: ABBA
	endOfLine
	comma
	colon
	dash
	firstKeyword
)

// keywords lists each keyword's spellings, its own first. They may also be
// part of a name, except for the verbs from "wins" on, which end one.
var keywords = [][]string{
	{"in"}, {"col", "column"}, {"and"}, {"team"}, {"to"}, {"at"}, {"the"}, {"no"}, {"yes"},
	{"rules"}, {"points"}, {"par"}, {"win"}, {"by"}, {"best"}, {"of"}, {"calls"},
	{"game"}, {"match"}, {"next"}, {"rally"}, {"rallies"}, {"stroke"}, {"point"}, {"conduct"}, {"extra"},
	{"let"}, {"first"}, {"second"}, {"server"}, {"opening"}, {"hand"}, {"set"}, {"side"}, {"swap"},
	{"undo"}, {"redo"}, {"score"}, {"final"}, {"winner"}, {"result"},
	{"wins"}, {"retires", "retired"}, {"serves"}, {"serve"}, {"from"},
}

// vocabulary holds every word with a meaning of its own, in lower case.
var vocabulary = func() map[string]token {
	v := map[string]token{
		"a": {kind: teamLetter, value: int(mark.A)}, "b": {kind: teamLetter, value: int(mark.B)},
		"r": {kind: boxLetter, value: int(mark.Right)}, "right": {kind: boxLetter, value: int(mark.Right)},
		"l": {kind: boxLetter, value: int(mark.Left)}, "left": {kind: boxLetter, value: int(mark.Left)},
		"x": {kind: cross}, "×": {kind: cross}, "✗": {kind: cross}, "✘": {kind: cross}, "✕": {kind: cross},
	}
	for row := mark.A1; row <= mark.B2; row++ {
		v[strings.ToLower(row.String())] = token{kind: rowName, value: int(row)}
	}
	for i, spellings := range keywords {
		for _, spelling := range spellings {
			v[spelling] = token{kind: firstKeyword + kind(i)}
		}
	}
	v["col."] = v["col"]
	return v
}()

const longestKeyword = len("rallies")

// The keywords that the lexer and the builder need to know by name.
var (
	keyIn      = vocabulary["in"].kind
	keyCol     = vocabulary["col"].kind
	keyAnd     = vocabulary["and"].kind
	keyTeam    = vocabulary["team"].kind
	keyGame    = vocabulary["game"].kind
	keyPar     = vocabulary["par"].kind
	keyRallies = vocabulary["rallies"].kind
	firstVerb  = vocabulary["wins"].kind
)

func (k kind) isKeyword() bool { return k >= firstKeyword }
func (k kind) isMark() bool    { return k == boxLetter || k == cross || k == slash }
func (k kind) isSign() bool    { return k == comma || k == colon || k == dash }

// text returns how the grammar spells a keyword or sign.
func (k kind) text() string {
	switch {
	case k.isKeyword():
		return keywords[k-firstKeyword][0]
	case k.isSign():
		return string(",:-"[k-comma])
	}
	return ""
}

// symbols are the grammar's names for the token types.
var symbols = map[string]lexer.TokenType{
	"EOF": lexer.EOF, "Word": word.symbol(), "Number": number.symbol(), "Team": teamLetter.symbol(),
	"Row": rowName.symbol(), "Box": boxLetter.symbol(), "X": cross.symbol(), "Slash": slash.symbol(),
	"Join": join.symbol(), "Winners": winners.symbol(), "End": endOfLine.symbol(),
	"Keyword": firstKeyword.symbol(),
}

func (k kind) symbol() lexer.TokenType {
	if k.isKeyword() && k < firstVerb {
		return lexer.TokenType(firstKeyword)
	}
	return lexer.TokenType(k)
}
