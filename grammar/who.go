package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Fold returns the form in which names are compared: two spellings fold alike
// if they differ only in letter case, Unicode normal form, spacing, full stops
// or the shape of an apostrophe.
func Fold(name string) string {
	if strings.IndexFunc(name, func(r rune) bool { return r >= utf8.RuneSelf || !table.IsLetter(byte(r)) }) < 0 {
		return strings.ToLower(name)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	}
	folded := strings.Map(func(r rune) rune {
		switch {
		case r == '.' || table.IsTrimming(r):
			return ' '
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\''
		case table.IsDash(r):
			return '-'
		case r < utf8.RuneSelf:
			return unicode.ToLower(r)
		}
		return r
	}, name)
	return strings.Join(strings.Fields(folded), " ")
}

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

const longName = "a name is longer than the limit of %d characters"

func isTooLong(name string) bool {
	return len(name) > maxNameLength && utf8.RuneCountInString(norm.NFC.String(name)) > maxNameLength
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

// An ambiguity is a box letter that may really be the end of the name before it,
// as in "Anne L / in A col 0". It is settled once all names are known.
type doubt struct {
	who    *Who
	letter Span
	value  *mark.Value // set if the letter is part of a write's mark
	box    *mark.Box   // set otherwise
}

// noteAmbiguousBox records that the box in "first server Anne L" may be an initial. After "from" it cannot be.
func (n *notation) doubtSide(who *Who, box *mark.Box, s *syntax.Side) {
	if s != nil && !s.From {
		n.doubts = append(n.doubts, doubt{who: who, letter: n.token(&s.Box).Span, box: box})
	}
}

// settleAmbiguities moves each ambiguous letter into the name before it, if the sheet has a player of that longer name.
func (r *reader) settleDoubts() {
	if len(r.doubts) == 0 {
		return
	}
	known := map[string]bool{}
	for _, name := range r.names.listed {
		known[Fold(name)] = true
	}
	if len(known) == 0 { // with no roster, the serves show the names
		serving := map[string]bool{}
		for _, s := range r.sheet.Statements {
			if w, ok := s.(*Write); ok && !serving[w.Who.Name] {
				serving[w.Who.Name] = true
				known[Fold(w.Who.Name)] = true
			}
		}
	}
	for _, d := range r.doubts {
		longer := d.who.Name + " " + r.source.Text(d.letter)
		switch {
		case d.who.Name == "" || !known[Fold(longer)]:
			continue
		case d.value != nil:
			*d.value = mark.Slash
		case known[Fold(d.who.Name)]:
			continue
		default:
			*d.box = mark.NoBox
		}
		d.who.Name, d.who.End = longer, d.letter.End
	}
}
