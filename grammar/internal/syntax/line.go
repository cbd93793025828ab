package syntax

import (
	"strings"

	"github.com/alecthomas/participle/v2"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
)

// This file is the grammar of a log's line. participle does not go back into an alternative
// that has matched, so each statement checks for itself that it has reached a separator or the end.

// logWords are the keywords of a log, with any synonyms after "=". They may also be part of a name, except for the
// verbs that end one.
var logWords = strings.Split("in=@, col=column, and=&, team, to, at, the, no, yes, for, "+
	"rules, points, par, win by, best, of, calls, game, match, next, rally, rallies, stroke, point, conduct, extra, "+
	"let, first, first server, server, opening, hand, set, side, swap, undo, redo, score=final score, winner, result, "+
	"warning, against, injury, ended, one, two, three, wins, retires=retired, serves, serve, from", ", ")

var lineAlphabet = newAlphabet(map[Kind]string{
	Number: "Number", Score: "Score", Slashed: "Score", Team: "Team", Row: "Row", Winners: "Winners",
	Box: "Box", Lost: "Lost", Cross: "Cross", Slash: "Slash", Join: "Join", Comma: ",", Colon: ":", Dash: "-",
}, logWords)

var lines = shape.New[Line](&lineAlphabet.Vocabulary,
	participle.Union[Statement](
		&Setting{}, &NewGame{}, &Rallies{}, &Award{}, &Penalty{}, &Choice{}, &Call{}, &FirstServer{}, &SetSide{},
		&Position{}, &StatedScore{}, &StatedResult{}, &NextServer{}, &Action{}, &Roster{}, &TeamAlone{},
	),
)

// LineGrammar returns the grammar of a log's line in EBNF.
func LineGrammar() string { return lines.String() }

// Line returns the tree of some tokens from [Parser.Trim], or nil if the
// grammar rejects them. The tree is shared, and must not be changed.
func (p *Parser) Line(tokens []Token) *Line {
	if len(tokens) == 0 || hasBoxes(tokens) {
		return nil
	}
	return p.lines.Parse(lines, p.spell(lineAlphabet, tokens))
}

// hasBoxes reports whether more marks and dashes stand side by side than any statement has.
// That keeps a grid's rows, no two of which are alike, from using up the bound on parsing.
func hasBoxes(tokens []Token) bool {
	run := 0
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.IsMark() || t.Kind == Dash:
			run++
		case t.Kind != Comma:
			run = 0
		}
		if run > len("LL/") {
			return true
		}
	}
	return false
}

type Line struct {
	Clauses []*Clause `parser:"@@ (',' @@)* End"`
}

type Clause struct {
	Tokens    Run
	Statement Statement `parser:"@@"`
}

// A Statement is a pointer to one of the types that embed statement.
type Statement interface{ isStatement() }

type statement struct{}

func (*statement) isStatement() {}

// A Name runs up to the mark that ends a write, so it may hold words that
// look like marks: "Anne L L in A col 3".
type Name struct {
	Tokens   Run
	Start    bool `parser:"(?! Number | Score | Join | '-') ("`
	NoMark   bool `parser:"(?! (Box | Cross) Slash? ('in' | 'at' | 'col' | (Team? 'col'? Number)? ('let' | 'stroke')? (',' | End))"`
	NoColumn bool `parser:"| 'in' (Team | 'col') | 'col' Number"`
	NoVerb   bool `parser:"| 'to' 'serve' | 'wins' | 'retires' | 'serves' | 'serve' | 'from' | 'for' )"`
	Words    bool `parser:"@(Word | Keyword | Team | Row | Box | Cross | Winners | Number | Score | Join | '-'))+"`
}

// A WholeName is a name that no mark follows, so it may end in a letter.
type WholeName struct {
	Tokens Run
	Name   *Name   `parser:"( @@ (Box | Cross)?"`
	Letter Capture `parser:"| @(Box | Cross) ) (?= ',' | Slash | 'for' | End)"`
}

type Roster struct {
	statement
	Row   Capture      `parser:"(@(Team | Row) (':' | ',' (?! Team)))"`
	First *WholeName   `parser:"@@"`
	Rest  []*WholeName `parser:"((',' | Slash) (?! Keyword+ (Number | Score | Team | Winners)) @@)* (?= ',' | End)"`
}

type Setting struct {
	statement
	Points Capture `parser:"( ('points' ':'? 'par'? | 'par' (':' | '-')?) @Number"`
	WinBy  Capture `parser:"| 'win by' ':'? @Number"`
	BestOf Capture `parser:"| 'best' 'of' ':'? @Number"`
	Rules  Run     `parser:"| 'rules' (':' @((Word | Keyword | Number | Join | '-')+) | @(Word Word?))"`
	Calls  Run     `parser:"| 'calls' ':' @(Word Word?) ) (?= ',' | End)"`
}

type NewGame struct {
	statement
	Number Capture `parser:"('game' ':'? @Number | 'next' 'game') ':'? (?= ',' | End)"`
}

type Rallies struct {
	statement
	Winners Run        `parser:"( ('rallies' | 'rally') ':'? @((Team | Winners)+) (?= ',' | End)"`
	Winner  *WholeName `parser:"| 'rally' ('to' | ':')? @@ )"`
}

type Award struct {
	statement
	Stroke bool       `parser:"( @('stroke' (?= 'to' | ':' | Team) ('to' | ':')? | 'point' ('to' | ':'))"`
	Extra  bool       `parser:"| @('extra' 'point' ('to' | ':')?)"`
	Game   bool       `parser:"| @('game' 'to' ':'?)"`
	Match  bool       `parser:"| @('match' 'to' ':'?)"`
	Winner bool       `parser:"| @('winner' (?= ':' | Team) ':'?) )"`
	To     *WholeName `parser:"@@ (?= ',' | End)"`
}

// A Penalty names the offender, unless it says to whom it goes. A bare
// team and a colon name who gains too: "conduct stroke A", "conduct point: Beth".
type Penalty struct {
	statement
	Warning bool       `parser:"( @('conduct' 'warning' ('to' | 'against' | 'for' | ':')?)"`
	Injury  bool       `parser:"| @('injury' ('to' | ':')?)"`
	Stroke  bool       `parser:"| 'conduct' ( @('stroke' | 'point')"`
	Game    bool       `parser:"  | @'game'"`
	Match   bool       `parser:"  | @'match' )"`
	Against bool       `parser:"  ( @'against'"`
	To      bool       `parser:"  | @'to'"`
	Colon   bool       `parser:"  | @':' )? )"`
	Who     *WholeName `parser:"@@"`
	Reason  Run        `parser:"@('for' (Word | Keyword | Team | Join | '-')+)? (?= ',' | End)"`
}

type Choice struct {
	statement
	Points Capture `parser:"('set' @(Number | 'one' | 'two' | 'three') | 'no' 'set') (?= ',' | End)"`
}

type Call struct {
	statement
	Let   bool `parser:"( 'yes'? @'let'"`
	NoLet bool `parser:"| 'no' @'let'"`
	NoX   bool `parser:"| 'no' @Cross"`
	Swap  bool `parser:"| 'swap' @'server'"`
	Ended bool `parser:"| 'game' @'ended'"`
	Undo  bool `parser:"| @'undo'"`
	Redo  bool `parser:"| @'redo' ) (?= ',' | End)"`
}

type Side struct {
	From bool    `parser:"(@'from' 'the'?)?"`
	Box  Capture `parser:"@Box"`
}

type FirstServer struct {
	statement
	Who  *Name `parser:"'first server' ':'? @@"`
	Side *Side `parser:"@@? (?= ',' | End)"`
}

type SetSide struct {
	statement
	Box Capture `parser:"'set' 'side' (':' | 'to')? @Box (?= ',' | End)"`
}

type Pair struct {
	Tokens     Run
	FirstTeam  Capture `parser:"@Team?"`
	Numbers    Run     `parser:"@(Score | Number ('-' | ':') Number)"`
	SecondTeam Capture `parser:"@Team?"`
}

type Position struct {
	statement
	Score *Pair   `parser:"'at' ':'? @@ ','?"`
	Who   *Name   `parser:"@@ 'to' 'serve'"`
	Side  *Side   `parser:"@@?"`
	Hand  Capture `parser:"(','? @('opening' | 'first' | Word) 'hand')? (?= ',' | End)"`
}

type StatedScore struct {
	statement
	Score *Pair `parser:"'score' ':'? @@ (?= ',' | End)"`
}

type StatedResult struct {
	statement
	Games []*Pair `parser:"'result' ':'? @@ (','? @@)* (?= ',' | End)"`
}

type Column struct {
	Team   Capture `parser:"('in' | 'at')? @Team?"`
	Number Capture `parser:"'col'? @Number"`
}

type NextServer struct {
	statement
	Who    *Name   `parser:"'next' 'server' ':'? @@"`
	Side   *Side   `parser:"@@?"`
	Column *Column `parser:"@@? (?= ',' | End)"`
}

type Write struct {
	Mark   Run     `parser:"':'? @(Box Slash? | Lost | Cross | Slash)"`
	Column *Column `parser:"@@ ('let' | 'stroke')?"`
}

type Action struct {
	statement
	Who     *Name  `parser:"@@?"`
	Write   *Write `parser:"( @@"`
	Wins    bool   `parser:"| @'wins'"`
	Retires bool   `parser:"| @'retires'"`
	Opens   bool   `parser:"| @'serves' 'first'"`
	Side    *Side  `parser:"@@? ) (?= ',' | End)"`
}

type TeamAlone struct {
	statement
	Team Capture `parser:"@Team (?= ',' | End)"`
}
