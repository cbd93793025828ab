package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Fold returns the form in which names are compared: two spellings fold alike
// if they differ only in letter case, Unicode normal form, spacing, full stops
// or the shape of an apostrophe.
func Fold(name string) string {
	if strings.IndexFunc(name, func(r rune) bool { return r >= utf8.RuneSelf || !page.IsLetter(byte(r)) }) < 0 {
		return strings.ToLower(name)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	}
	folded := strings.Map(func(r rune) rune {
		switch {
		case r == '.' || page.IsTrimming(r):
			return ' '
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\''
		case page.IsDash(r):
			return '-'
		case r < utf8.RuneSelf:
			return unicode.ToLower(r)
		}
		return r
	}, name)
	return strings.Join(strings.Fields(folded), " ")
}

// who reads a name, a row, a team, or a row and then a name.
func (n *notation) who(tokens []token) (who Who) {
	n.readWho(&who, tokens)
	return who
}

func (n *notation) readWho(who *Who, tokens []token) {
	who.Span = extent(tokens)
	if len(tokens) == 2 && tokens[0].kind == keyTeam && tokens[1].kind == teamLetter {
		tokens = tokens[1:]
	}
	switch first := &tokens[0]; {
	case first.kind == teamLetter && len(tokens) == 1:
		who.Row = mark.Team(first.value).Row()
	case first.kind == rowName && len(tokens) == 1:
		who.Row = mark.Row(first.value)
	case first.kind == rowName:
		who.Row, who.Name = mark.Row(first.value), n.name(extent(tokens[1:]))
	default:
		who.Name = n.name(who.Span)
	}
}

// name returns the text of a name, with plain spaces and without CSV quoting.
func (n *notation) name(span Span) string {
	name := n.source.page.Plain(page.Span(span))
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
func (n *notation) listedName(tokens []token) Who {
	who, last := n.who(tokens), tokens[len(tokens)-1]
	if len(tokens) == 1 || !strings.HasPrefix(n.source.page.Text[last.End:], ".") {
		return who
	}
	if ending := Fold(n.source.Text(last.Span)); utf8.RuneCountInString(ending) == 1 || ending == "jr" || ending == "sr" {
		who.Name += "."
		who.End++
	}
	return who
}

// splitPair parts two names that have "&", "and", "/" or a tab between them.
func (n *notation) splitPair(tokens []token) [][]token {
	for i := 1; i < len(tokens); i++ {
		if k := tokens[i].kind; i+1 < len(tokens) && (k == keyAnd || k == join) {
			return [][]token{tokens[:i], tokens[i+1:]}
		}
	}
	for i := 1; i < len(tokens); i++ {
		if strings.Contains(n.source.page.Text[tokens[i-1].End:tokens[i].Start], "\t") {
			return [][]token{tokens[:i], tokens[i:]}
		}
	}
	return [][]token{tokens}
}

// A doubt is a box letter that may really be the end of the name before it,
// as in "Anne L / in A col 0". It is settled once all names are known.
type doubt struct {
	who    *Who
	letter Span
	value  *mark.Value // of a write, or else
	box    *mark.Box
}

func (n *notation) doubtSide(who *Who, box *mark.Box, s *side) {
	if s != nil && !s.From {
		n.doubts = append(n.doubts, doubt{who: who, letter: n.token(&s.Box).Span, box: box})
	}
}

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
		for _, s := range r.statements {
			if w, ok := s.(*Write); ok && !serving[w.Who.Name] {
				serving[w.Who.Name], known[Fold(w.Who.Name)] = true, true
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
