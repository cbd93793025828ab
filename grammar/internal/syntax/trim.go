package syntax

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Trimmed is a line without all that people put around its statements: bullets,
// stops, spare separators and remarks. That keeps the grammar small.
type Trimmed struct {
	Tokens  []Token
	Aside   table.Span // the last remark in brackets
	Comment table.Span // from a # that the table has left in the row
}

// Trim lexes a line for the grammar of a log, and stores the result in line. It reuses the memory of the tokens that
// were there. The span may be a whole line of the file, with the markers that quote it.
func (p *Parser) Trim(line *Trimmed, span table.Span) {
	text := table.Table{Text: p.text}
	tokens := p.Lex(line.Tokens[:0], text.WithoutMarkers(span))
	*line = Trimmed{Tokens: tokens[:0]}
	for rest := withoutBullet(tokens); len(rest) > 0; rest = rest[1:] {
		switch t := rest[0]; t.Kind {
		case Gap, Stop, Dot:
		case Hash:
			line.Comment = table.Between(t.Start, span.End)
			rest = rest[len(rest)-1:]
		case Opener:
			rest = line.addAside(p.text, rest)
		case Comma, Bar, Break:
			line.addComma(t)
		case Colon:
			line.dropComma()
			line.Tokens = append(line.Tokens, t)
		case Minus:
			line.addMinus(t, &rest[1])
		default:
			line.Tokens = append(line.Tokens, t)
		}
	}
	line.dropComma()
}

// withoutBullet passes over "- ", "• ", "12." and "12)".
func withoutBullet(tokens []Token) []Token {
	for len(tokens) > 0 && tokens[0].Kind == Gap {
		tokens = tokens[1:]
	}
	switch {
	case len(tokens) < 2:
	case tokens[0].Kind == Number && tokens[1].Is(Stop, Closer):
		return tokens[2:]
	case tokens[0].End < tokens[1].Start && (tokens[0].Is(Dash, Other) || tokens[0].Says("+")):
		return tokens[1:]
	}
	return tokens
}

func (l *Trimmed) last() Token {
	if len(l.Tokens) == 0 {
		return Token{Kind: End}
	}
	return l.Tokens[len(l.Tokens)-1]
}

func (l *Trimmed) addComma(t Token) {
	if !l.last().Is(End, Comma, Colon, Dash) {
		l.Tokens = append(l.Tokens, Token{Span: t.Span, Kind: Comma, term: term(Comma)})
	}
}

func (l *Trimmed) dropComma() {
	if l.last().Kind == Comma {
		l.Tokens = l.Tokens[:len(l.Tokens)-1]
	}
}

// addMinus makes the next number negative where a score or a column may be, and is otherwise a dash.
func (l *Trimmed) addMinus(minus Token, number *Token) {
	last := l.last()
	if last.IsMark() || last.Is(Team, Dash, Result, Comma, Colon) || last.Says("at", "col", "column") {
		number.Start, number.Value = minus.Start, -number.Value
	} else {
		l.Tokens = append(l.Tokens, Token{Span: minus.Span, Kind: Dash, term: term(Dash)})
	}
}

// addAside handles tokens that start with an opening bracket. It drops a remark in parentheses, but keeps the A of
// "STROKE(A)". It returns the tokens from the last one that it has handled.
func (l *Trimmed) addAside(text string, tokens []Token) []Token {
	depth := 0
	closer := slices.IndexFunc(tokens, func(t Token) bool {
		depth += strings.Count(text[t.Start:t.End], "(") - strings.Count(text[t.Start:t.End], ")")
		return depth == 0
	})
	isArgument := closer == 2 && tokens[1].Is(Team, Box) && l.last().Says("stroke", "rally", "side")
	switch {
	case closer <= 0:
		l.Tokens = append(l.Tokens, tokens[0])
		return tokens
	case isArgument:
		inner := tokens[1]
		inner.Span = Extent(tokens[:3])
		l.Tokens = append(l.Tokens, inner)
	default:
		l.Aside = Extent(tokens[:closer+1])
	}
	return tokens[closer:]
}

// Pieces splits a trimmed line at its separators.
func Pieces(tokens []Token) (list [][]Token) {
	for {
		i := IndexOf(tokens, Comma)
		if i < 0 {
			return append(list, tokens)
		}
		list, tokens = append(list, tokens[:i]), tokens[i+1:]
	}
}

// Repunctuated returns another way to punctuate a line that the grammar rejects. It puts a comma after a leading "game
// 2", or else removes the commas that spread one statement over a spreadsheet's cells. It returns nil if neither
// applies.
func Repunctuated(tokens []Token) []Token {
	if len(tokens) > 3 && tokens[0].Says("game") && tokens[1].Kind == Number {
		rest := tokens[2:]
		if rest[0].Is(Comma, Colon, Dash) {
			rest = rest[1:]
		}
		return slices.Concat(tokens[:2], []Token{{Kind: Comma, term: term(Comma)}}, rest)
	}
	const longestSpread = 12
	if len(tokens) > longestSpread || !Holds(tokens, Comma) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(tokens), func(t Token) bool { return t.Kind == Comma })
}
