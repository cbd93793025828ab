package fact

import (
	"github.com/alecthomas/participle/v2"
	plexer "github.com/alecthomas/participle/v2/lexer"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// This file is the grammar of phrases. Any token is a phrase by itself if it
// starts no other, so every sentence parses.

type (
	capture = shape.Capture
	run     = shape.Run
)

var symbols = map[string]plexer.TokenType{
	"EOF": plexer.EOF, "Word": word.symbol(), "Name": name.symbol(), "Number": number.symbol(), "Ordinal": ordinal.symbol(),
	"Pair": pair.symbol(), "Slashed": slashed.symbol(), "Date": date.symbol(), "Time": clock.symbol(),
	"Place": place.symbol(), "End": end.symbol(),
}

func (k kind) symbol() plexer.TokenType { return plexer.TokenType(k) }

var sentences = shape.New[sentence](
	&shape.Vocabulary{
		Symbols: symbols,
		Spell:   func(k byte) (plexer.TokenType, string) { return kind(k).symbol(), spellings[k] },
		End:     byte(end),
	},
	participle.Union[body](
		&pairing{}, &mention{}, &bestOf{}, &tally{}, &gameName{}, &length{}, &playedTo{}, &scores{}, &numbers{},
		&award{}, &victory{}, &matchName{}, &other{},
	),
)

// Grammar returns the grammar of phrases in EBNF.
func Grammar() string { return sentences.String() }

type sentence struct {
	Phrases []*phrase `parser:"((?! End) @@)* End"`
}

type phrase struct {
	Tokens run
	Body   body `parser:"@@"`
}

type body interface {
	read(s *interpreter)
}

type names struct {
	Words run `parser:"@(Name+ (('(' (Name | Place | Number)+ ')')? '&' Name+)*)"`
}

// An aside is a club, a seed or a letter in brackets.
type aside struct {
	Opener capture `parser:"@'(' (Name | Place | Word | Number | Ordinal | Slashed | '&' | ',' | '-' | 'lets')* ')'"`
}

type side struct {
	Tokens run
	Placed *placed  `parser:"( @@"`
	Names  *names   `parser:"| @@ (':' Name+ ('(' Name ')')? ',' Name+ (?! ':' | Number) | (':' | '-') Name+ (('(' Name ')')? '&' Name+)+"`
	Cells  capture  `parser:"  | @'|' Name Name+ '|' Name Name+ (?= End) )?"`
	Asides []*aside `parser:"  @@* )"`
}

// A placed side may go on to list its club and its players.
type placed struct {
	Place   capture  `parser:"@Place"`
	Entries []*entry `parser:"@@*"`
}

type entry struct {
	Aside *aside `parser:"  @@"`
	Names *names `parser:"| (':' | '-' | ',' | '|')? @@"`
}

// A pairing has commas between the partners, which only its symmetry shows.
type pairing struct {
	First  *commaPair `parser:"(Name+ ':')? @@ 'v'"`
	Second *commaPair `parser:"@@"`
}

type commaPair struct {
	Tokens run
	Asides []*aside `parser:"Name+ ',' Name+ (?! '&') @@*"`
}

// A mention is a side, and what is said of it.
type mention struct {
	Side    *side    `parser:"@@"`
	Against *side    `parser:"( ','? 'v' @@"`
	Scores  *scores  `parser:"| (':' | '-' | '|')* ( @@"`
	Numbers *numbers `parser:"  | @@ (?! Word | 'lets' | 'games' 'to' | 'game' 'to' | 'out of') )"`
	Unit    capture  `parser:"  (@'games' | @'points' | (?! 'game' ':'? Number) @'game')?"`
	Other   *side    `parser:"  (('-' | '|')* @@ (?! (':' | '-' | '|')* (Number | Pair | Slashed | 'won' | 'retired')))? )?"`
}

type scores struct {
	Pairs run     `parser:"@((Pair | Slashed) ((',' | '|' | '&' | '-')* (Pair | Slashed))*)"`
	Games capture `parser:"((?! 'games' ':'? '|'? (Number | Pair)) @'games')?"`
}

type numbers struct {
	Counts run `parser:"@(Number ((',' | '|' | '-')* Number)*)"`
}

// A tally is "3 games to 1", or with a larger second number "3 games to 15".
type tally struct {
	First  capture `parser:"@Number ('games' | 'game') 'to'"`
	Second capture `parser:"@Number"`
}

type bestOf struct {
	Needed capture `parser:"( ('best' 'of'? | 'format' ':'?) @Number 'games'? ('of' | 'out of')"`
	Loose  capture `parser:"| @Number 'games'? 'out of'"`
	Best   capture `parser:"| @'best' 'of' (':' | '|')? )"`
	Games  capture `parser:"@Number 'games'?"`
}

type playedTo struct {
	Lead   capture `parser:"(@('first to' | 'win by' | 'par' | 'to') | @('games' | 'game') 'to') (':' | '|' | '-' | 'to')?"`
	Number capture `parser:"@Number"`
	Unit   capture `parser:"(@'games' | @'points')?"`
}

// A length is "in 5 games".
type length struct {
	Games capture `parser:"'in' @Number (?= 'games' | End | ',' | '(' | ')' | '|' | ':' | '-' | Pair) 'games'?"`
}

type gameName struct {
	Number  capture `parser:"( 'game' ':'? @(Number | Ordinal)"`
	Ordinal capture `parser:"| @Ordinal 'game' (?! 'to' Number)"`
	The     capture `parser:"| 'the' @Ordinal (?! Word | Name | Number | 'lets' | 'points' | 'court') 'game'? )"`
	Of      capture `parser:"('of' @Number)?"`
}

type matchName struct {
	Number capture `parser:"'match' ':'? @Number ('of' Number)?"`
}

// An award puts a side after the words that say what it did.
type award struct {
	Label capture   `parser:"@('winner' | 'loser' | 'to')"`
	Game  *gameName `parser:"(('of' | '(')? @@ ')'?)?"`
	Side  *side     `parser:"(':' | '-' | '|' | ',' | 'the' | 'won')* @@ (?! 'v')"`
}

// A victory has its subject before it.
type victory struct {
	Verb     capture   `parser:"@('won' | 'lost')"`
	Game     *gameName `parser:"( 'in'? 'the'? @@"`
	Match    capture   `parser:"| 'to'? 'the'? @('match' | 'final')"`
	ThisGame capture   `parser:"| 'the' @'game' )?"`
	Opponent *side     `parser:"(('v' | '|')? @@)?"`
}

type other struct {
	Token capture `parser:"@~End"`
}
