package grammar

import (
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An ambiguity is a box letter that may really be the end of the name before it,
// as in "Anne L / in A col 0". It is settled once all names are known.
type ambiguity struct {
	who    *Who
	letter Span
	value  *mark.Value // set if the letter is part of a write's mark
	box    *mark.Box   // set otherwise
}

// noteAmbiguousBox records that the box in "first server Anne L" may be an initial. After "from" it cannot be.
func (n *notation) noteAmbiguousBox(who *Who, box *mark.Box, s *syntax.Side) {
	if s != nil && !s.From {
		n.ambiguities = append(n.ambiguities, ambiguity{who: who, letter: n.token(&s.Box).Span, box: box})
	}
}

// settleAmbiguities moves each ambiguous letter into the name before it, if the sheet has a player of that longer name.
func (r *reader) settleAmbiguities() {
	if len(r.ambiguities) == 0 {
		return
	}
	known := map[string]bool{}
	for _, name := range r.names.listed {
		known[Fold(name)] = true
	}
	if len(known) == 0 { // with no roster, the serves show the names
		for _, s := range r.sheet.Statements {
			if w, ok := s.(*Write); ok {
				known[Fold(w.Who.Name)] = true
			}
		}
	}
	for _, a := range r.ambiguities {
		longer := a.who.Name + " " + r.source.Text(a.letter)
		switch {
		case !known[Fold(longer)]:
			continue
		case a.value != nil:
			*a.value = mark.Slash
		case known[Fold(a.who.Name)]:
			continue
		default:
			*a.box = mark.NoBox
		}
		a.who.Name, a.who.End = longer, a.letter.End
	}
}
