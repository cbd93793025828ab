package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file edits a mark that carries its own coordinates, such as "Hale 3R/".

// Rewrite returns the edits that make an entry say something else, or nil if it has no field for that.
func (g *Game) Rewrite(e *Entry, who Label, value mark.Value, col int) []table.Edit {
	if g.Form == Vertical {
		return g.move(e, who, value, col)
	}
	edits, ok := g.refill(e, who, value, col)
	if !ok {
		return nil
	}
	return edits
}

// refill returns the edits to the parts of an entry. It fails if a part that has to change is missing.
func (g *Game) refill(e *Entry, who Label, value mark.Value, col int) (edits []table.Edit, ok bool) {
	p, ok := &e.Parts, true
	set := func(field table.Span, text string) {
		ok = ok && field != table.Span{}
		edits = append(edits, table.Edit{Span: field, Text: text})
	}
	if name := who.String(); name != e.Label.String() && e.Label.String() != "" {
		set(p.Who, name)
	}
	if col != e.Col {
		set(p.Column, strconv.Itoa(col))
	}
	if value != e.Value {
		letter, slash := g.spellListed(p, value)
		set(p.Value, letter)
		if p.Slash != (table.Span{}) {
			set(p.Slash, slash)
		}
	}
	slices.SortStableFunc(edits, func(a, b table.Edit) int { return a.Start - b.Start })
	return edits, ok
}

// spellListed writes a value as the game does elsewhere.
func (g *Game) spellListed(p *Parts, value mark.Value) (letter, slash string) {
	for m, other := range g.listed {
		isAlike := (other.Slash != table.Span{}) == (p.Slash != table.Span{})
		if m.Value == value && !other.Value.Empty() && isAlike {
			return g.text.Of(other.Value), g.text.Of(other.Slash)
		}
	}
	return Respell(g.text.Of(p.Value), value), ""
}

// listed yields the marks that carry their coordinates.
func (g *Game) listed(yield func(Mark, *Parts) bool) {
	for i := range g.Entries {
		if !yield(g.Entries[i].Mark, &g.Entries[i].Parts) {
			return
		}
	}
	for _, s := range g.Seats {
		for i := range s.listed {
			if !yield(s.Marks[i], &s.listed[i]) {
				return
			}
		}
	}
}

// copyOf returns the text of an entry as it would be if it said something else.
func (g *Game) copyOf(e *Entry, who Label, value mark.Value, col int) (text string, ok bool) {
	if e.Parts.Column.Empty() {
		col = e.Col
	}
	edits, ok := g.refill(e, who, value, col)
	whole := e.Parts.Whole
	text = g.text.Of(whole)
	for _, edit := range slices.Backward(edits) {
		if !whole.Holds(edit.Span) {
			return text, false
		}
		text = text[:edit.Start-whole.Start] + edit.Text + text[edit.End-whole.Start:]
	}
	return text, ok
}

// isInLane reports whether a listed mark stands under its player's name, and not in a line of that player's marks.
func (p *Parts) isInLane() bool { return p.line.Empty() && !p.Whole.Empty() }

func (g *Game) hasLineToItself(p *Parts) bool {
	isPadding := func(r rune) bool { return table.IsTrimming(r) || table.IsComma(r) }
	return g.text.TrimFunc(p.line, isPadding) == g.text.TrimFunc(p.Whole, isPadding)
}

// joint returns what stands between a mark and the next in its list: as in its own line, or else as in another.
func (g *Game) joint(p *Parts) string {
	if g.hasLineToItself(p) && !p.Who.Empty() {
		return g.text.LineBreak(p.line.Start)
	}
	joint, last := "", &Parts{}
	for _, next := range g.listed {
		areNeighbours := last.line == next.line && !last.Whole.Empty() && last.Whole.End < next.Whole.Start
		if areNeighbours {
			between := g.text.Text[last.Whole.End:next.Whole.Start]
			if strings.Trim(between, " ,;") == "" && (joint == "" || next.line == p.line) {
				joint = between
			}
		}
		last = next
	}
	return cmp.Or(joint, ", ")
}

// Remove returns the edit that deletes an entry, with its line or the separator before it.
func (g *Game) Remove(e *Entry) table.Edit {
	p := &e.Parts
	if line, next := g.text.Line(p.line.Start); g.hasLineToItself(p) && line.End == p.line.End {
		return table.Edit{Span: table.Between(line.Start, min(next, len(g.text.Text)))}
	}
	if g.Form == Vertical {
		return g.text.Set(p.line, g.frame.heading.Span, g.frame.separator, []table.Change{{Reach: p.at, Old: p.Whole}})[0]
	}
	if p.Whole.Empty() {
		return table.Edit{Span: p.Value}
	}
	if p.isInLane() { // blanks keep the other players' marks under their names
		return table.Edit{Span: p.Whole, Text: strings.Repeat(" ", utf8.RuneCountInString(g.text.Of(p.Whole)))}
	}
	before, after := g.text.Text[p.line.Start:p.Whole.Start], g.text.Text[p.Whole.End:p.line.End]
	if joint := g.joint(p); strings.HasPrefix(after, joint) {
		return table.Edit{Span: table.Between(p.Whole.Start, p.Whole.End+len(joint))}
	}
	return table.Edit{Span: table.Between(p.line.Start+len(strings.TrimRight(before, " "+g.joint(p))), p.Whole.End)}
}

// InsertAfter returns the edit that puts a mark after an entry. It is spelt like another of its kind.
func (g *Game) InsertAfter(e *Entry, who Label, value mark.Value, col int) []table.Edit {
	for i := range g.Entries {
		model := &g.Entries[i]
		sharesName := model.Parts.Who.Empty() && model.Label.String() != ""
		if model.Value != value || model.Parts.Whole.Empty() || sharesName {
			continue
		}
		if value == mark.X { // name the team as the sheet does, if it does
			who = g.labelForX(e, model)
		}
		text, ok := g.copyOf(model, who, value, col)
		switch {
		case !ok:
			return nil
		case g.hasLineToItself(&model.Parts):
			return []table.Edit{{Span: table.At(e.Parts.line.End), Text: g.text.LineBreak(e.Parts.line.Start) + text}}
		}
		return []table.Edit{{Span: table.At(e.Parts.Whole.End), Text: g.joint(&e.Parts) + text}}
	}
	return nil
}

// labelForX returns the label for a new X after a serve. That is the label of an X that follows another serve by the
// same player. Failing that, it is the label of an X that differs from the model's, or else the model's own.
func (g *Game) labelForX(serve, model *Entry) Label {
	other := model.Label
	for i := 1; i < len(g.Entries); i++ {
		switch x := &g.Entries[i]; {
		case x.Value == mark.X && g.Entries[i-1].Label.isSame(&serve.Label):
			return x.Label
		case x.Value == mark.X && !x.Label.isSame(&model.Label):
			other = x.Label
		}
	}
	return other
}

// Swap returns the edits that make two entries change places, or nil if they cannot.
func (g *Game) Swap(first, second *Entry) []table.Edit {
	a, b := first.Parts.Whole, second.Parts.Whole
	switch isWhole := !first.Parts.Who.Empty() && !second.Parts.Who.Empty(); {
	case g.hasLineToItself(&first.Parts) && g.hasLineToItself(&second.Parts):
		a, b = first.Parts.line, second.Parts.line
	case !isWhole && !first.Label.isSame(&second.Label), a.Empty(), b.Empty():
		return nil
	}
	return []table.Edit{{Span: a, Text: g.text.Of(b)}, {Span: b, Text: g.text.Of(a)}}
}

// move is Rewrite for an entry of a vertical sheet, which may go to the column that another player's name heads.
func (g *Game) move(e *Entry, who Label, value mark.Value, col int) []table.Edit {
	text, ok := g.copyOf(e, e.Label, value.Box().Serve(false), col)
	seat := slices.IndexFunc(g.Seats, func(s Seat) bool { return s.Label.Span == who.Span })
	own := slices.IndexFunc(g.Seats, func(s Seat) bool { return s.Label == e.Label })
	if !ok || seat < 0 || own < 0 {
		return nil
	}
	p := &e.Parts
	changes := []table.Change{{Reach: p.at, Old: p.Whole, Text: text}}
	if seat != own {
		by := g.Seats[seat].lane.From - g.Seats[own].lane.From
		to := table.Reach{From: p.at.From + by, To: p.at.To + by}
		isInTheWay := func(c table.Cell) bool { return c.Overlap(to) > 0 && !isDot(g.text.Of(c.Span)) }
		if slices.ContainsFunc(g.text.Cells(nil, p.line, g.frame.separator), isInTheWay) {
			return nil
		}
		changes = []table.Change{{Reach: p.at, Old: p.Whole}, {Reach: to, Text: text}}
	}
	return g.text.Set(p.line, g.frame.heading.Span, g.frame.separator, changes)
}
