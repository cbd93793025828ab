package grammar

import (
	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// This file is the grammar of a line. It depends on the kinds of the tokens
// and never on their text, so a capture is just the place of a token in its
// line; build.go looks up what stands there.
//
// participle does not go back into an alternative that has matched, so each
// statement checks for itself that it has reached a separator or the end.

type (
	capture  = shape.Capture
	captures = shape.Run
)

var lines = shape.New[line](
	&shape.Vocabulary{
		Symbols: symbols,
		Spell:   func(k byte) (lexer.TokenType, string) { return kind(k).symbol(), kind(k).text() },
		End:     byte(endOfLine),
	},
	participle.Union[statement](
		&setting{}, &game{}, &rallies{}, &award{}, &penalty{}, &choice{}, &decision{}, &firstServer{}, &setSide{},
		&at{}, &score{}, &result{}, &nextServer{}, &namedAction{}, &roster{}, &teamAlone{},
	),
)

type line struct {
	Clauses []*clause `parser:"@@ (',' @@)* End"`
}

type clause struct {
	Tokens    captures
	Statement statement `parser:"@@"`
}

type statement interface {
	build(n *notation, span Span)
}

// A name runs up to the mark that ends a write, so it may hold words that
// look like marks: "Anne L L in A col 3".
type name struct {
	Tokens  captures
	Start   bool `parser:"(?! Number | Join | '-') ("`
	NoMark  bool `parser:"(?! (Box | X) Slash? (('in' | 'at')? ('team'? Team)? 'col'? Number)? ('let' | 'stroke')? (',' | End)"`
	NoServe bool `parser:"| 'to' 'serve')"`
	Words   bool `parser:"@(Word | Keyword | Team | Row | Box | X | Winners | Number | Join | '-'))+"`
}

// A wholeName is a name that no mark follows, so it may end in a letter.
type wholeName struct {
	Tokens captures
	Name   *name   `parser:"( @@ (Box | X)?"`
	Letter capture `parser:"| @(Box | X) ) (?= ',' | Slash | End)"`
}

type roster struct {
	Row   capture      `parser:"('team' @Team (':' | ',' (?! Team | 'team')) | @Team ':' | @Row (':' | ','))"`
	First *wholeName   `parser:"@@"`
	Rest  []*wholeName `parser:"((',' | Slash) (?! Keyword+ (Number | Team | Winners)) @@)* (?= ',' | End)"`
}

type setting struct {
	Points capture  `parser:"( ('points' ':'? 'par'? | 'par' ':'?) @Number"`
	WinBy  capture  `parser:"| 'win' 'by' ':'? @Number"`
	BestOf capture  `parser:"| 'best' 'of' ':'? @Number"`
	Rules  captures `parser:"| 'rules' (':' @((Word | Keyword | Number | Join | '-')+) | @(Word Word?))"`
	Calls  captures `parser:"| 'calls' ':' @(Word Word?) ) (?= ',' | End)"`
}

type game struct {
	Number capture `parser:"('game' ':'? @Number | 'next' 'game') ':'? (?= ',' | End)"`
}

type rallies struct {
	Winners captures   `parser:"( ('rallies' | 'rally') ':'? @((Team | Winners)+) (?= ',' | End)"`
	Winner  *wholeName `parser:"| 'rally' ('to' | ':')? @@ )"`
}

type award struct {
	Stroke bool       `parser:"( @('stroke' (?= 'to' | ':' | 'team'? Team) ('to' | ':')? | 'point' ('to' | ':'))"`
	Extra  bool       `parser:"| @('extra' 'point' ('to' | ':')?)"`
	Game   bool       `parser:"| @('game' 'to' ':'?)"`
	Match  bool       `parser:"| @('match' 'to' ':'?)"`
	Winner bool       `parser:"| @('winner' (?= ':' | 'team'? Team) ':'?) )"`
	To     *wholeName `parser:"@@"`
}

// A penalty names the offender, unless it says to whom it goes. A bare
// team and a colon name who gains too: "conduct stroke A", "conduct point: Beth".
type penalty struct {
	Warning bool       `parser:"( @('conduct' 'warning' ('to' | 'against' | ':')?)"`
	Injury  bool       `parser:"| @('injury' ('to' | ':')?)"`
	Stroke  bool       `parser:"| 'conduct' ( @('stroke' | 'point')"`
	Game    bool       `parser:"  | @'game'"`
	Match   bool       `parser:"  | @'match' )"`
	Against bool       `parser:"  ( @'against'"`
	To      bool       `parser:"  | @'to'"`
	Colon   bool       `parser:"  | @':' )? )"`
	Who     *wholeName `parser:"@@"`
}

type choice struct {
	Points capture `parser:"('set' @(Number | 'one' | 'two' | 'three') | 'no' 'set') (?= ',' | End)"`
}

type decision struct {
	Let   bool `parser:"( 'yes'? @'let'"`
	NoLet bool `parser:"| 'no' @'let'"`
	NoX   bool `parser:"| 'no' @X"`
	Swap  bool `parser:"| 'swap' @'server'"`
	Ended bool `parser:"| 'game' @'ended'"`
	Undo  bool `parser:"| @'undo'"`
	Redo  bool `parser:"| @'redo' ) (?= ',' | End)"`
}

type side struct {
	From bool    `parser:"(@'from' 'the'?)?"`
	Box  capture `parser:"@Box"`
}

type firstServer struct {
	Who  *name `parser:"'first' 'server' ':'? @@"`
	Side *side `parser:"@@? (?= ',' | End)"`
}

type setSide struct {
	Box capture `parser:"'set' 'side' (':' | 'to')? @Box (?= ',' | End)"`
}

type points struct {
	Tokens     captures
	FirstTeam  capture `parser:"@Team?"`
	First      capture `parser:"@Number ('-' | ':')"`
	Second     capture `parser:"@Number"`
	SecondTeam capture `parser:"@Team?"`
}

type at struct {
	Points  *points `parser:"'at' ':'? @@ ','?"`
	Who     *name   `parser:"@@ 'to' 'serve'"`
	Side    *side   `parser:"@@?"`
	Opening bool    `parser:"(','? @'opening' 'hand')? (?= ',' | End)"`
}

type score struct {
	Points *points `parser:"'final'? 'score' ':'? @@ (?= ',' | End)"`
}

type result struct {
	Games []*points `parser:"'result' ':'? @@ (','? @@)* (?= ',' | End)"`
}

type column struct {
	Team   capture `parser:"('in' | 'at')? ('team'? @Team)?"`
	Number capture `parser:"'col'? @Number"`
}

type nextServer struct {
	Who    *name   `parser:"'next' 'server' ':'? @@"`
	Side   *side   `parser:"@@?"`
	Column *column `parser:"@@? (?= ',' | End)"`
}

type write struct {
	Mark   captures `parser:"':'? @(Box Slash? | X | Slash)"`
	Column *column  `parser:"@@ ('let' | 'stroke')?"`
}

type namedAction struct {
	Who     *name  `parser:"@@?"`
	Write   *write `parser:"( @@"`
	Wins    bool   `parser:"| @'wins'"`
	Retires bool   `parser:"| @'retires'"`
	Opens   bool   `parser:"| @'serves' 'first'"`
	Side    *side  `parser:"@@? ) (?= ',' | End)"`
}

type teamAlone struct {
	Team capture `parser:"'team'? @Team (?= ',' | End)"`
}
