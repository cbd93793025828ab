package grammar

import (
	"strings"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// who reads a name, a row, a team, or a row and then a name.
func (n *notation) who(tokens []syntax.Token) Who {
	who := Who{Span: syntax.Extent(tokens)}
	switch first := &tokens[0]; {
	case first.Kind == syntax.Team && len(tokens) == 1:
		who.Row = mark.Team(first.Value).Row()
	case first.Kind == syntax.Row && len(tokens) == 1:
		who.Row = mark.Row(first.Value)
	case first.Kind == syntax.Row:
		who.Row, who.Name = mark.Row(first.Value), n.name(syntax.Extent(tokens[1:]))
	default:
		who.Name = n.name(who.Span)
	}
	return who
}

// name returns the text of a name, with plain spaces and without CSV quoting.
func (n *notation) name(span Span) string {
	name := n.source.text.Plain(span)
	if isTooLong(name) {
		n.refuse(span, longName, maxNameLength)
	}
	return name
}

// listedName is like who, but keeps the full stop of a closing "L." or "Jr.".
func (n *notation) listedName(tokens []syntax.Token) Who {
	who, last := n.who(tokens), tokens[len(tokens)-1]
	if len(tokens) == 1 || !strings.HasPrefix(n.source.text.Text[last.End:], ".") {
		return who
	}
	if ending := Fold(n.source.Text(last.Span)); utf8.RuneCountInString(ending) == 1 || ending == "jr" || ending == "sr" {
		who.Name += "."
		who.End++
	}
	return who
}

// splitPair separates two names that have "&", "and", "/", a dash or a tab between them.
func (n *notation) splitPair(tokens []syntax.Token) [][]syntax.Token {
	for i := 1; i < len(tokens); i++ {
		if t := tokens[i]; i+1 < len(tokens) && (t.Says("and", "&") || t.Kind == syntax.Join) {
			return [][]syntax.Token{tokens[:i], tokens[i+1:]}
		}
	}
	if i := syntax.IndexOf(tokens, syntax.Dash); 0 < i && i+1 < len(tokens) && tokens[i-1].End < tokens[i].Start {
		return [][]syntax.Token{tokens[:i], tokens[i+1:]}
	}
	for i := 1; i < len(tokens); i++ {
		if strings.Contains(n.source.text.Text[tokens[i-1].End:tokens[i].Start], "\t") {
			return [][]syntax.Token{tokens[:i], tokens[i:]}
		}
	}
	return [][]syntax.Token{tokens}
}
