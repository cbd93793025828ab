package grammar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/internal/grid"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// An entryPlace is where an entry of a vertical sheet stands.
type entryPlace struct {
	grid.Entry
	columns *grid.Columns
}

// addColumns adds one game of a vertical sheet: the names, then its entries, and then what stands among them.
func (r *reader) addColumns(found *grid.Grid) {
	if r.source.entries == nil {
		r.source.entries = map[Span]*entryPlace{}
	}
	r.introduceColumns(found)
	r.addStartsIn(found.Rows)
	head := &Grid{Span: Span(found.Span), Vertical: true, source: r.source}
	for _, row := range found.Rows {
		head.Rows = append(head.Rows, GridRow{Span: Span(row.Span), Label: r.label(row.Label), Club: row.Label.Club})
	}
	r.add(head)
	r.game.form = gridForm
	var asides []page.Span
	for _, e := range found.Vertical.Entries {
		switch {
		case e.Kind == grid.Aside:
			asides = append(asides, r.addAside(e.Span)...)
		case e.Kind == grid.Garbled && e.Player < 0:
			r.add(&Unreadable{Span: Span(e.Span), Reason: "this entry stands under no player's name"})
		case e.Kind == grid.Garbled:
			const advice = `%s is not an entry; write the server's score and the box, as in "3R"`
			r.add(&Unreadable{Span: Span(e.Span), Reason: fmt.Sprintf(advice, quote(r.page.Of(e.Span)))})
		case max(e.Score, -e.Score) > MaxColumn:
			r.refuse(Span(e.Span), pastLastColumn, MaxColumn)
		default:
			who := head.Rows[e.Player].Label
			r.add(&Write{Span: Span(e.Span), Who: who, Value: e.Box.Serve(false), Col: e.Score, IsEntry: true})
			r.source.entries[Span(e.Span)] = &entryPlace{e, found.Vertical}
		}
	}
	for _, aside := range asides {
		r.addReading(r.readFacts(aside), place{}, true)
	}
}

// introduceColumns says what the columns show of the rules, and of any pairs that head them.
func (r *reader) introduceColumns(found *grid.Grid) {
	implied := Format{Setting: Setting{Span: Span(found.Span), Key: Rules, Word: "softball"}, Implied: true}
	isOfPairs := false
	for _, row := range found.Rows {
		if _, side := r.facts.LabelOf(row.Label.Span); len(side.Players) == 2 {
			r.add(new(r.side(side)))
			isOfPairs = true
		}
	}
	if len(found.Rows) == 2 && !isOfPairs {
		implied.Word = "singles"
	}
	r.add(&implied)
}

// addAside adds a decision that is noted among the entries. Any other text is returned, to be read after them.
func (r *reader) addAside(cell page.Span) (rest []page.Span) {
	line := r.notation.read(cell)
	if len(line.statements) != 1 {
		return []page.Span{cell}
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
		if s.IsConduct { // the entries have its point
			r.add(&Note{Span: s.Span, Key: NoteKey, Value: s.String()})
			return nil
		}
	}
	return []page.Span{cell}
}

// rewriteEntry is Rewrite for an entry, which may go to the column that another player's name heads.
func (s *Source) rewriteEntry(w, want *Write) []Edit {
	at := s.entries[w.Span]
	number := Edit{Span(at.Number), strconv.Itoa(want.Col)}
	letter := Edit{Span(at.Letter), inCaseOf(s.page.Of(at.Letter), want.Value.Box().String())}
	parts := []Edit{number, letter}
	if letter.Start < number.Start {
		slices.Reverse(parts)
	}
	text := parts[0].Text + s.Text(Span{parts[0].End, parts[1].Start}) + parts[1].Text + s.Text(Span{parts[1].End, w.End})
	isWanted := func(name page.Cell) bool { return name.Start <= want.Who.Start && want.Who.Start < name.End }
	player := slices.IndexFunc(at.columns.Names, isWanted)
	if player < 0 {
		return nil
	}
	if player == at.Player {
		return []Edit{s.overwrite(w.Span, text)}
	}
	if moved, ok := s.fill(at, player, text); ok {
		return []Edit{s.overwrite(w.Span, ""), moved}
	}
	return nil
}

// overwrite replaces an entry. If spaces line the cells up, what follows stays where it is.
func (s *Source) overwrite(entry Span, text string) Edit {
	rest := s.page.Text[entry.End:s.Line(entry.End).End]
	padding := len(rest) - len(strings.TrimLeft(rest, " "))
	if padding == 0 && (text != "" || rest != "" || !strings.HasSuffix(s.page.Text[:entry.Start], " ")) {
		return Edit{entry, text}
	}
	width := uniseg.StringWidth(s.Text(entry)) + padding
	return Edit{Span{entry.Start, entry.End + padding}, text + strings.Repeat(" ", max(width-len(text), min(padding, 1)))}
}

// fill writes in a player's empty cell, on the line of an entry.
func (s *Source) fill(at *entryPlace, player int, text string) (_ Edit, ok bool) {
	name, separator := at.columns.Names[player], at.columns.Separator
	if separator == page.Spaces {
		return s.fillUnder(at, name.From-at.columns.Names[at.Player].From, text)
	}
	slots := s.page.Split(nil, at.Line, separator)
	if missing := name.From + 1 - len(slots); missing > 0 {
		return Edit{Span{at.Line.End, at.Line.End}, strings.Repeat(string(separator), missing) + text}, true
	}
	slot := Span(slots[name.From])
	if strings.HasPrefix(s.page.Text[slots[at.columns.Names[at.Player].From].Start:], " ") {
		text = " " + text
	}
	if slot.End < at.Line.End {
		text += strings.Repeat(" ", max(strings.Count(s.Text(slot), " ")-len(text), 0))
	}
	return Edit{slot, text}, s.page.Unquote(page.Span(slot)).Empty()
}

// fillUnder writes so many places to the side of an entry, in a line of plain characters.
func (s *Source) fillUnder(at *entryPlace, by int, text string) (_ Edit, ok bool) {
	line, start := at.Line, at.Start+by
	if uniseg.StringWidth(s.page.Of(line)) != line.Len() || start < line.Start {
		return Edit{}, false
	}
	if start >= line.End {
		return Edit{Span{line.End, line.End}, strings.Repeat(" ", start-line.End) + text}, true
	}
	room := Span{start, min(start+len(text), line.End)}
	return Edit{room, text}, by < 0 && strings.TrimSpace(s.Text(Span{max(start-1, line.Start), min(room.End+1, line.End)})) == ""
}

// isAlone reports whether an entry has its line to itself.
func (s *Source) isAlone(w *Write) bool {
	at := s.entries[w.Span]
	return len(s.page.CellsBy(at.Line, at.columns.Separator)) == 1
}

func (s *Source) swapEntries(upper *Write, second Statement) []Edit {
	switch lower, ok := second.(*Write); {
	case !ok || s.entries[lower.Span] == nil:
	case s.isAlone(upper) && s.isAlone(lower):
		x, y := s.entries[upper.Span].Line, s.entries[lower.Span].Line
		return []Edit{{Span(x), s.page.Of(y)}, {Span(y), s.page.Of(x)}}
	case s.entries[upper.Span].Player == s.entries[lower.Span].Player:
		return []Edit{s.overwrite(upper.Span, s.Text(lower.Span)), s.overwrite(lower.Span, s.Text(upper.Span))}
	}
	return nil
}
