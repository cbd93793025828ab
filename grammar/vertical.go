package grammar

import (
	"fmt"

	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// addVertical adds one game of a vertical sheet: the names, then its entries, and then what stands among them.
func (r *reader) addVertical(g *layout.Game) {
	r.introduceColumns(g)
	r.addStartsIn(g.Seats)
	head := r.gridOf(g)
	head.Vertical = true
	r.add(head)
	var asides []Span
	for i := range g.Entries {
		switch e := &g.Entries[i]; {
		case e.IsAside:
			asides = append(asides, r.addAside(e.Span)...)
		case e.Label.Empty():
			r.add(&Unreadable{Span: e.Span, Reason: "this entry stands under no player's name"})
		case e.Flaw != NoFlaw:
			const advice = `%s is not an entry; write the server's score and the box, as in "3R"`
			r.add(&Unreadable{Span: e.Span, Reason: fmt.Sprintf(advice, syntax.Quote(r.text.Of(e.Span)))})
		default:
			r.addEntry(g, e)
		}
	}
	for _, aside := range asides {
		r.addReading(r.readFacts(aside), rowContext{}, true)
	}
}

// introduceColumns adds the pairs that head the columns of a vertical sheet, and the rules that the columns imply:
// singles if there are two with one player each, and otherwise softball doubles.
func (r *reader) introduceColumns(g *layout.Game) {
	implied := Format{Setting: Setting{Span: g.Span, Key: Rules, Word: "softball"}, Implied: true}
	isOfPairs := false
	for _, seat := range g.Seats {
		if side := r.facts.SideIn(seat.Label.Span); len(side.Players) == 2 {
			r.add(new(r.side(side)))
			isOfPairs = true
		}
	}
	if len(g.Seats) == 2 && !isOfPairs {
		implied.Word = "singles"
	}
	if g.Entries != nil || implied.Word == "singles" {
		r.add(&implied)
	}
}

// addAside adds a decision that is noted among the entries. Any other text is returned, to be read after them.
func (r *reader) addAside(cell Span) (rest []Span) {
	line := r.notation.read(cell)
	if len(line.statements) != 1 {
		return []Span{cell}
	}
	switch s := line.statements[0].(type) {
	case *Event:
		switch {
		case s.Kind == Let || s.Kind == NoLet:
			return nil // whether it came before or after the entry beside it, it changes nothing
		case s.Kind == Choose, (s.Kind == Warned || s.Kind == Injury) && r.isSomebody(s.Who, false):
			r.add(s)
			return nil
		}
	case *Rally:
		if s.IsConduct { // the entries already include the point
			r.add(&Note{Span: s.Span, Key: NoteKey, Value: s.String()})
			return nil
		}
	}
	return []Span{cell}
}
