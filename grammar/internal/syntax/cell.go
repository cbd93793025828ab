package syntax

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file is the grammar of a cell, and the one place where a mark outside a log is read.

var cellAlphabet = newAlphabet(map[Kind]string{
	Box: "Mark", Lost: "Mark", Cross: "Mark", Query: "Mark", Slash: "Slash", Entry: "Entry", Number: "Number", Minus: "Minus",
	Decision: "Decision", Comma: ",", Break: ",", Colon: ":", Dash: "-", Stop: ".", Opener: "(", Closer: ")",
}, []string{"at=in=on=@", "col=column", "to=for", "and=&", "no=yes"})

var cells = shape.New[cell](&cellAlphabet.Vocabulary)

// CellGrammar returns the grammar of a cell in EBNF.
func CellGrammar() string { return cells.String() }

type cell struct {
	Items []*item `parser:"((?! End) @@)* End"`
}

type item struct {
	Tokens Run
	Listed *listed `parser:"( ( @@"`
	Bare   Run     `parser:"  | @(Mark Slash? | Slash) )"`
	Notes  Run     `parser:"  @(('no'? Decision | '(' (~(')' | Mark | Slash | Entry | End))* ')')*)"`
	Other  bool    `parser:"| @~End )"`
}

// listed is a mark with its column: "3R/", "3: R/", "R/ (3)", "X for Hale/Roy at 3", "X at 3, 7 and 9".
type listed struct {
	Entry  Run `parser:"  @(Minus? Entry)"`
	Before Run `parser:"| ('(' 'col'? @(Minus? Number) ')' | 'col'? @(Minus? Number)) (':' | '-' | '.')?"`
	Mark   Run `parser:"  @(Mark Slash? | Slash)"`
	First  Run `parser:"| @(Mark Slash? | Slash)"`
	Whose  Run `parser:"  (('to' | 'at' | ':' | '-')? @(Word (Word | 'and' | '.' | Mark (?= Word))*))? ('at' | ':' | '-')?"`
	After  Run `parser:"  ('(' 'col'? @(Minus? Number) ')' | 'col'? '.'? @(Minus? Number) (?! (Mark Slash? | Slash) (',' | End)))"`
	More   Run `parser:"  @(((',' | 'and')+ Number (?! Mark | Slash | ':'))*)"`
}

// An Item is one thing in a cell: a mark, or a run of other tokens.
type Item struct {
	Tokens []Token
	IsMark bool
	Value  mark.Value // Blank for a "?"

	HasColumn bool
	Column    int
	Whose     table.Span // the team that an X names after itself
}

// Cell appends the items among some tokens.
func (p *Parser) Cell(items []Item, tokens []Token) []Item {
	for len(tokens) > 0 {
		n := firstBox(tokens)
		items = p.box(items, tokens[:n])
		tokens = tokens[n:]
	}
	return items
}

// firstBox returns how many tokens there are before one mark or blank follows another. A row such as "R L . R/" is
// parsed a box at a time, because trees are cached by their shape and no two whole rows have the same one.
func firstBox(tokens []Token) int {
	isBox := func(t Token) bool { return t.IsMark() || t.IsBlank() }
	for i := 1; i < len(tokens); i++ {
		isSlashOfLast := tokens[i].Kind == Slash && tokens[i-1].Kind == Box
		hasColumn := i+1 < len(tokens) && tokens[i+1].Kind == Number
		areNeighbours := isBox(tokens[i-1]) && isBox(tokens[i])
		if areNeighbours && !isSlashOfLast && !hasColumn {
			return i
		}
	}
	return len(tokens)
}

// box appends the items among the tokens of one box.
func (p *Parser) box(items []Item, tokens []Token) []Item {
	var tree *cell
	if slices.ContainsFunc(tokens, func(t Token) bool { return t.IsMark() || t.Kind == Entry }) {
		tree = p.cells.Parse(cells, p.spell(cellAlphabet, tokens))
	}
	if tree == nil {
		return append(items, Item{Tokens: tokens})
	}
	other := 0 // the first token that no item has yet
	for _, it := range tree.Items {
		if it.Other {
			continue
		}
		start := shape.Index(&it.Tokens[0])
		items = appendOther(items, tokens[other:start])
		items = it.appendTo(items, tokens)
		other = start + len(it.Tokens)
	}
	return appendOther(items, tokens[other:])
}

func appendOther(items []Item, tokens []Token) []Item {
	if len(tokens) == 0 {
		return items
	}
	return append(items, Item{Tokens: tokens})
}

func (it *item) appendTo(items []Item, tokens []Token) []Item {
	whole := Captured(tokens, it.Tokens)
	l := it.Listed
	if l == nil {
		return appendBare(items, whole, Captured(tokens, it.Bare))
	}
	found := Item{
		Tokens:    whole[:len(whole)-len(it.Notes)-len(l.More)],
		IsMark:    true,
		HasColumn: true,
		Whose:     Extent(Captured(tokens, l.Whose)),
	}
	switch {
	case l.Entry != nil:
		entry := Captured(tokens, l.Entry)
		found.Value, found.Column = entry[len(entry)-1].Mark(), signed(entry, entry[len(entry)-1].Second)
	case l.Mark != nil:
		found.Value, found.Column = ValueOf(Captured(tokens, l.Mark)), numberOf(Captured(tokens, l.Before))
	default:
		found.Value, found.Column = ValueOf(Captured(tokens, l.First)), numberOf(Captured(tokens, l.After))
	}
	if found.Value != mark.X && len(l.More)+len(l.Whose) > 0 { // only an X names a team or several columns: "R won 15" is prose
		n := len(l.First)
		return appendOther(appendBare(items, whole[:n], whole[:n]), whole[n:])
	}
	items = append(items, found)
	more := Captured(tokens, l.More)
	for i, t := range more {
		if t.Kind == Number {
			found.Tokens, found.Column = more[i:i+1], t.Value
			items = append(items, found)
		}
	}
	return items
}

func appendBare(items []Item, whole, signs []Token) []Item {
	if len(signs) == 2 && signs[0].Kind != Box { // only a serve has a slash
		return append(items, Item{Tokens: whole})
	}
	return append(items, Item{Tokens: whole, IsMark: true, Value: ValueOf(signs)})
}

// ValueOf returns the value of a mark, whose slash may be a token of its own.
func ValueOf(signs []Token) mark.Value {
	if len(signs) == 2 {
		return signs[0].Mark().Box().Serve(true)
	}
	return signs[0].Mark()
}

func numberOf(tokens []Token) int { return signed(tokens, tokens[len(tokens)-1].Value) }

func signed(tokens []Token, n int) int {
	if tokens[0].Kind == Minus {
		return -n
	}
	return n
}
