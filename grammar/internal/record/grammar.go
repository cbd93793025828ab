package record

import (
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// This file is the grammar of a result.

type (
	capture = shape.Capture
	run     = shape.Run
)

var vocabulary = &shape.Vocabulary{
	Symbols: map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Name": name.symbol(), "Word": word.symbol(), "Score": score.symbol(), "Number": number.symbol(),
		"Figure": figure.symbol(), "Ending": ending.symbol(), "End": end.symbol(),
	},
	Spell: func(c byte) (lexer.TokenType, string) { return class(c).symbol(), spellings[c] },
	End:   byte(end),
}

func (c class) symbol() lexer.TokenType { return lexer.TokenType(c) }

var spellings = [classes]string{
	join: "&", won: "won", lost: "lost", versus: "v", winner: "winner", label: "score", in: "in",
	comma: ",", stop: ";", gap: "|", dash: "-", colon: ":", opener: "(", closer: ")",
}

var (
	lines   = shape.New[line](vocabulary)
	results = shape.New[result](vocabulary)
)

// Grammar returns the grammar of a result in EBNF.
func Grammar() string { return lines.String() }

type line struct {
	Counted *counted `parser:"( @@"`
	Linked  *linked  `parser:"| @@ )"`
	Result  *result  `parser:"@@"`
}

// counted has each side with its own numbers: "Hale 3, Lee 1".
type counted struct {
	First  *side    `parser:"@@"`
	Own    *numbers `parser:"@@"`
	Verb   capture  `parser:"(',' | '-' | '|' | ';')* @('won' | 'lost' | 'v')? '|'?"`
	Second *side    `parser:"@@"`
	Other  *numbers `parser:"@@"`
}

type numbers struct {
	Each run `parser:"(':' | '-' | '|')* @(Number ((',' | '|')* Number)*)"`
}

// linked has a verb, a score or only a sign between the sides.
type linked struct {
	First  *side   `parser:"@@"`
	Verb   capture `parser:"( (',' | '|')* @('won' | 'lost' | 'v' | Ending) '|'?"`
	Count  capture `parser:"  (@Score ('v' | 'won' | 'lost')?)?"`
	Scores run     `parser:"| ('|' | '-' | '(')* @(Score ((',' | '|' | '(' | ')')* Score)*) ('|' | '-' | ')')*"`
	Apart  run     `parser:"| '|' @(Number '|' Number) '|'"`
	Sign   capture `parser:"| '|'? @'-' '|'? | @'|' )"`
	Second *side   `parser:"@@"`
}

type side struct {
	Names  run     `parser:"@(Name ('&' Name)?)"`
	GaveUp capture `parser:"('(' @Ending ')')?"`
}

// A result is what follows the sides. Whatever it does not take is a remark, or the next result.
type result struct {
	Items []*item `parser:"((',' | '|' | ':' | '-' | ';' | '(' | ')' | '&' | 'score')* @@)*"`
	Rest  run     `parser:"')'* @(~End*) End"`
}

type item struct {
	Figure  capture `parser:"  @(Score | Number | Figure)"`
	Ending  capture `parser:"| @Ending"`
	Length  capture `parser:"| 'in' @Number 'score'?"`
	Subject *side   `parser:"| @@ 'score'*"`
	Verb    capture `parser:"  @('won' | Ending) (?! Name)"`
	Winner  *side   `parser:"| 'winner' (':' | '-' | '|')* @@"`
}
