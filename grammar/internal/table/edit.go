package table

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// An Edit replaces a span of a source's text.
type Edit struct {
	Span
	Text string
}

// A Change gives the cell at some place in a row new text, which is empty to clear it.
type Change struct {
	Reach
	Old  Span // what the cell holds, if anything
	Text string
}

// Set returns the edits that change some cells of a row and leave the others where they
// stand. New text is padded as the row of headings is.
func (t *Table) Set(row, headings Span, separator Separator, changes []Change) []Edit {
	changes = slices.SortedFunc(slices.Values(changes), func(a, b Change) int { return a.From - b.From })
	if separator == Spaces {
		return t.overwrite(row, changes)
	}
	p := padding{t, row, separator, t.Slots(row, separator), t.Slots(headings, separator)}
	var edits []Edit
	var added []string
	for _, c := range changes {
		if c.From < p.typed() {
			edits = append(edits, Edit{p.slots[c.From], p.refill(c.From, c.Text)})
		} else if c.Text != "" {
			added = append(added, make([]string, c.From-p.typed()-len(added))...)
			added = append(added, c.Text)
		}
	}
	if added != nil {
		edits = append(edits, Edit{At(row.End), p.extend(added)})
	}
	return edits
}

// Realign returns the edit that moves a row's cells, from one on, by one place to the left (-1) or
// the right (+1). It fails unless the row has a separator too many or too few for its headings.
func (t *Table) Realign(row, headings Span, separator Separator, from, by int, blank string) (_ Edit, ok bool) {
	p := padding{t, row, separator, t.Slots(row, separator), t.Slots(headings, separator)}
	if len(p.slots)+by != len(p.model) || from >= len(p.slots) {
		return Edit{}, false
	}
	if by > 0 {
		return Edit{At(p.slots[from].Start), p.fresh(from, blank) + string(separator)}, true
	}
	spare := p.slots[from-1] // the narrowest of the empty cells before it is taken to be the one typed by mistake
	for i := from - 1; i > 0 && t.Unquote(p.slots[i]).Empty(); i-- {
		if p.slots[i].Len() < spare.Len() {
			spare = p.slots[i]
		}
	}
	return Edit{Span: Span{spare.Start, spare.End + 1}}, true
}

// Locate returns where the cell at some place in a row is, even if it is empty.
// If the row stops short of it, that is the row's end.
func (t *Table) Locate(row Span, separator Separator, at Reach) Span {
	if separator == Spaces {
		return Span{t.offsetOf(row, at.From), t.offsetOf(row, max(at.To, at.From+2))}
	}
	slots := t.Slots(row, separator)
	if at.From >= len(slots) {
		return At(row.End)
	}
	slot := slots[at.From]
	switch content := t.Trim(slot); {
	case !content.Empty():
		return content
	case slot.Len() > 2:
		return Span{slot.Start + 1, slot.End - 1}
	}
	return slot
}

// padding is how the cells of a row that has a separator are set out.
type padding struct {
	*Table
	row          Span
	separator    Separator
	slots, model []Span // of the row, and of its headings
}

// isClosed reports whether the row ends with a bar, after which no cell has begun.
func (p *padding) isClosed() bool { return p.separator == Bar && p.slots[len(p.slots)-1].Empty() }

// typed returns how many cells the row has.
func (p *padding) typed() int {
	if p.isClosed() {
		return len(p.slots) - 1
	}
	return len(p.slots)
}

// isSpacious reports whether the headings have a space after their separators.
func (p *padding) isSpacious() bool {
	return slices.ContainsFunc(p.model[1:], func(slot Span) bool { return strings.HasPrefix(p.Of(slot), " ") })
}

// isLinedUp reports whether the row's cells are padded to the widths of their headings.
func (p *padding) isLinedUp() bool {
	balance := 0
	for i := 1; i < min(len(p.slots)-1, len(p.model)); i++ {
		switch {
		case p.slots[i].Len() != p.model[i].Len():
			balance--
		case p.Trim(p.slots[i]).Len() != p.Trim(p.model[i]).Len():
			balance++
		}
	}
	return balance > 0
}

// refill returns a slot's new text. In a row that is lined up it is as wide as the old; in any other it has the same padding.
func (p *padding) refill(i int, text string) string {
	slot := p.slots[i]
	content := p.Trim(slot)
	if strings.HasPrefix(p.Of(content), `"`) {
		text = `"` + text + `"`
	}
	before, after := p.Text[slot.Start:content.Start], p.Text[content.End:slot.End]
	if content.Empty() {
		before, after = "", ""
	}
	if content.Empty() && p.isSpacious() {
		before, after = " ", strings.Repeat(" ", min(1, max(slot.Len()-1, 0)))
	}
	switch {
	case slot.End == p.row.End:
		return before + text
	case p.isLinedUp():
		return padded(before+text, advance(0, p.Of(slot)))
	}
	return before + text + after
}

// fresh returns the text of a slot that was not there.
func (p *padding) fresh(i int, text string) string {
	if !p.isSpacious() {
		return text
	}
	return padded(" "+text, p.model[min(i, max(len(p.model)-2, 1))].Len())
}

// extend returns what adds cells to the end of the row.
func (p *padding) extend(cells []string) (added string) {
	for i, text := range cells {
		slot := p.fresh(p.typed()+i, text)
		if p.isClosed() {
			added += slot + string(p.separator)
		} else {
			added += string(p.separator) + slot
		}
	}
	return strings.TrimRight(added, " ")
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-advance(0, text), 0))
}

// overwrite is Set for a row that is lined up with spaces. It sets the row's words out afresh, each at its screen column.
func (t *Table) overwrite(row Span, changes []Change) []Edit {
	type word struct {
		from int
		text string
	}
	var words []word
	start := row.End
	for _, c := range changes {
		start = min(start, t.offsetOf(row, c.From))
		if !c.Old.Empty() {
			start = min(start, c.Old.Start)
		}
		if c.Text != "" {
			words = append(words, word{c.From, c.Text})
		}
	}
	start = row.Start + len(strings.TrimRight(t.Text[row.Start:start], " "))
	rest := Span{start, row.End}
	for w := range strings.FieldsSeq(t.Of(rest)) {
		at := rest.Start + strings.Index(t.Of(rest), w)
		rest.Start = at + len(w)
		if !slices.ContainsFunc(changes, func(c Change) bool { return c.Old.Holds(Span{at, rest.Start}) }) {
			words = append(words, word{t.columnOf(at), w})
		}
	}
	slices.SortStableFunc(words, func(a, b word) int { return a.from - b.from })
	text, origin := "", t.columnOf(start)
	for _, w := range words {
		if text != "" || start > row.Start { // words must not touch, even if that pushes one out of its column
			text += " "
		}
		text = padded(text, w.from-origin) + w.text
	}
	if !rest.Empty() { // the row was padded at its end
		text = padded(text, t.columnOf(row.End)-origin)
	}
	return []Edit{t.narrowed(Edit{Span{start, row.End}, text})}
}

// narrowed returns an edit without the text at its ends that it leaves as it is.
func (t *Table) narrowed(e Edit) Edit {
	isKept := func(typed, old byte) bool { return typed == old && old < utf8.RuneSelf } // never half of a character
	for e.Text != "" && !e.Empty() && isKept(e.Text[0], t.Text[e.Start]) {
		e.Start++
		e.Text = e.Text[1:]
	}
	for e.Text != "" && !e.Empty() && isKept(e.Text[len(e.Text)-1], t.Text[e.End-1]) {
		e.End--
		e.Text = e.Text[:len(e.Text)-1]
	}
	return e
}

// offsetOf returns the offset in a row of a screen column, or the row's end if it stops short of that.
func (t *Table) offsetOf(row Span, column int) int {
	x := t.columnOf(row.Start)
	for i, r := range t.Of(row) {
		if x >= column {
			return row.Start + i
		}
		x = advance(x, string(r))
	}
	return row.End
}
