package grammar

import (
	"github.com/squashsheet/squashsheet/grammar/mark"
)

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
