package layout

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file changes the marks of a grid. Whatever the layout, that comes down to setting some cells.

// A place is where one column of one seat is.
type place struct {
	row   table.Span
	frame *frame
	table.Cell
}

func (g *Game) placeOf(s *Seat, col int) (_ place, ok bool) {
	f := g.frame
	if s.rest != nil && col >= s.rest.first {
		s, f, col = &s.rest.Seat, s.rest.frame, col-s.rest.first
	}
	if g.lines != nil {
		if col >= len(g.lines) {
			return place{}, false
		}
		return place{g.lines[col], f, table.Cell{Reach: s.lane}}, true
	}
	if s.boxes == nil || f == nil {
		return place{}, false
	}
	at := (&zone{boxes: s.boxes}).box(col)
	return place{s.line, f, table.Cell{Reach: table.Reach{From: at.From + s.offset, To: at.To + s.offset}}}, true
}

// Locate returns where a column of a seat is, even if it is empty.
func (g *Game) Locate(s *Seat, col int) table.Span {
	col = max(col, 0)
	if i := s.at(col); i >= 0 {
		return s.Marks[i].Span
	}
	if p, ok := g.placeOf(s, col); ok && s.listed == nil {
		return g.text.Locate(p.row, p.frame.separator, p.Reach)
	}
	if next := slices.IndexFunc(s.Marks, func(m Mark) bool { return m.Col > col }); next >= 0 {
		return table.At(s.Marks[next].Start)
	}
	if len(s.Marks) > 0 {
		return table.At(s.Marks[len(s.Marks)-1].End)
	}
	return table.At(s.End)
}

// Set returns the edits that give some seats' columns new values, or nil if one of them has no place.
func (g *Game) Set(values map[*Seat]map[int]mark.Value) (edits []table.Edit) {
	rows := map[place][]table.Change{}
	for i := range g.Seats {
		s := &g.Seats[i]
		if values[s] != nil && g.isListed() {
			own := g.relist(s, values[s])
			if own == nil {
				return nil
			}
			edits = append(edits, own...)
			continue
		}
		for col, value := range values[s] {
			p, ok := g.placeOf(s, col)
			if !ok {
				return nil
			}
			row := place{row: p.row, frame: p.frame}
			change := table.Change{Reach: g.reachOf(s, col, p), Old: g.contentOf(s, col, p), Text: g.spell(s, col, value)}
			rows[row] = append(rows[row], change)
		}
	}
	for _, p := range slices.SortedFunc(maps.Keys(rows), func(a, b place) int { return a.row.Start - b.row.Start }) {
		edits = append(edits, g.text.Set(p.row, p.headings(), p.frame.separator, rows[p])...)
	}
	return edits
}

// isListed reports whether a game's marks carry their columns, rather than stand in them.
func (g *Game) isListed() bool {
	return g.Origin.Columns == InCell || g.Origin.Columns == InField && g.lines == nil
}

func (p place) headings() table.Span {
	if p.frame.heading == nil {
		return p.row
	}
	return p.frame.heading.Span
}

// contentOf returns the mark or the dot that a place has.
func (g *Game) contentOf(s *Seat, col int, p place) table.Span {
	if i := s.at(col); i >= 0 {
		return s.Marks[i].Span
	}
	if p.frame.separator == table.Spaces {
		words := g.text.Words(p.row)
		if i := p.Under(words); i >= 0 && isDot(g.text.Of(words[i].Span)) {
			return words[i].Span
		}
	}
	return table.Span{}
}

// reachOf returns where to write in a place: where its text is now, if it has any.
func (g *Game) reachOf(s *Seat, col int, p place) table.Reach {
	if old := g.contentOf(s, col, p); p.frame.separator == table.Spaces && !old.Empty() {
		return g.text.Words(old)[0].Reach
	}
	return p.Reach
}

// isDot reports whether some text has nothing but the dots or dashes that fill an empty cell.
func isDot(text string) bool {
	isFilling := func(r rune) bool { return r == '.' || r == '·' || table.IsDash(r) }
	return strings.TrimFunc(text, isFilling) == ""
}

// spell writes a value, or an empty cell, as the rest of the game does.
func (g *Game) spell(s *Seat, col int, value mark.Value) string {
	if value == mark.Blank {
		return g.blank()
	}
	for _, seat := range g.Seats {
		for _, m := range seat.Marks {
			if text := g.text.Of(m.Span); m.Value == value && !strings.ContainsAny(text, "([ ") {
				return text
			}
		}
	}
	if i := s.at(col); i >= 0 {
		return Respell(g.text.Of(s.Marks[i].Span), value)
	}
	return value.String()
}

// blank returns how the game writes an empty cell: as nothing, a dot or a dash.
func (g *Game) blank() string {
	for i := range g.Seats {
		s := &g.Seats[i]
		for col := range max(len(s.boxes), len(g.lines)) {
			p, ok := g.placeOf(s, col)
			if !ok || s.at(col) >= 0 {
				continue
			}
			if p.frame.separator == table.Spaces {
				return g.text.Of(g.contentOf(s, col, p))
			}
			if text := g.text.Of(g.text.Unquote(g.text.Locate(p.row, p.frame.separator, p.Reach))); isDot(text) {
				return text
			}
		}
	}
	return ""
}

// InCaseOf returns text in lower case if that is how model was typed.
func InCaseOf(model, text string) string {
	if model == strings.ToLower(model) && model != strings.ToUpper(model) {
		return strings.ToLower(text)
	}
	return text
}

// Respell returns how to write a value in place of old, with the same case and the same kind of slash.
func Respell(old string, value mark.Value) string {
	text := InCaseOf(old, value.String())
	if i := strings.IndexFunc(old, table.IsSlash); i > 0 && value.Lost() {
		return text[:1] + old[len(strings.TrimRightFunc(old[:i], table.IsBlank)):]
	}
	return text
}

// Shift returns the edits that move a seat's marks, from a column on, by one cell to the left (-1) or right (+1). If
// its row has a separator too many or too few, the edit fixes that instead.
func (g *Game) Shift(s *Seat, from, by int) []table.Edit {
	p, ok := g.placeOf(s, from)
	runsAcross := ok && !g.isListed() && g.lines == nil
	if runsAcross && p.frame.hasOneSeparatedGame() && from+by >= 0 {
		if e, ok := g.text.Realign(p.row, p.headings(), p.frame.separator, p.From, by, g.blank()); ok {
			return []table.Edit{e}
		}
	}
	values := map[int]mark.Value{}
	moved := slices.DeleteFunc(slices.Clone(s.Marks), func(m Mark) bool { return m.Col < from })
	for _, m := range moved {
		values[m.Col] = mark.Blank
	}
	for _, m := range moved {
		values[m.Col+by] = m.Value
	}
	return g.Set(map[*Seat]map[int]mark.Value{s: values})
}

// hasOneSeparatedGame reports whether a frame's rows have separators, and no game stands beside another.
func (f *frame) hasOneSeparatedGame() bool { return f.separator != table.Spaces && len(f.zones) == 1 }

// relist is Set for one seat whose marks carry their columns. It leaves the marks at either end that do not change,
// rewrites those between, and then removes or adds any that are left over.
func (g *Game) relist(s *Seat, values map[int]mark.Value) (edits []table.Edit) {
	wanted := map[int]mark.Value{}
	for _, m := range s.Marks {
		wanted[m.Col] = m.Value
	}
	maps.Copy(wanted, values)
	maps.DeleteFunc(wanted, func(_ int, value mark.Value) bool { return value == mark.Blank })
	cols, old := slices.Sorted(maps.Keys(wanted)), make([]int, len(s.Marks))
	for i := range old {
		old[i] = i
	}
	stays := func(i, col int) bool { return s.Marks[i].Col == col && s.Marks[i].Value == wanted[col] }
	for len(old) > 0 && len(cols) > 0 && stays(old[0], cols[0]) {
		old, cols = old[1:], cols[1:]
	}
	for len(old) > 0 && len(cols) > 0 && stays(old[len(old)-1], cols[len(cols)-1]) {
		old, cols = old[:len(old)-1], cols[:len(cols)-1]
	}
	for _, i := range old {
		e := &Entry{Mark: s.Marks[i], Label: s.Label, Parts: s.listed[i]}
		if len(cols) == 0 || e.Parts.Column.Empty() && e.Col != cols[0] {
			edits = append(edits, g.Remove(e))
			continue
		}
		own := g.Rewrite(e, e.Label, wanted[cols[0]], cols[0])
		if own == nil && !stays(i, cols[0]) {
			return nil
		}
		edits = append(edits, own...)
		cols = cols[1:]
	}
	for _, col := range cols {
		e, ok := g.addTo(s, wanted[col], col)
		if !ok {
			return nil
		}
		edits = append(edits, e)
	}
	return edits
}

// addTo returns the edit that lists another mark: in its column's line if it has one, and otherwise among its seat's.
func (g *Game) addTo(s *Seat, value mark.Value, col int) (_ table.Edit, ok bool) {
	if len(s.Marks) == 0 || s.listed[0].isInLane() {
		return table.Edit{}, false
	}
	first := &Entry{Mark: s.Marks[0], Label: s.Label, Parts: s.listed[0]}
	text, ok := g.copyOf(first, s.Label, value, col)
	isByColumn := first.Parts.Column.Empty()
	goesBefore := func(seat *Seat, m Mark) bool {
		if isByColumn {
			return m.Col == col
		}
		return seat.Label == s.Label && m.Col < col
	}
	var after *Parts
	for _, seat := range g.Seats {
		for i, m := range seat.Marks {
			if goesBefore(&seat, m) {
				after = &seat.listed[i]
			}
		}
	}
	if after == nil {
		return table.Edit{Span: table.At(first.Parts.Whole.Start), Text: text + g.joint(&first.Parts)}, ok && !isByColumn
	}
	if !ok && value == mark.X { // "X at 3, 7"
		text, ok = strconv.Itoa(col), true
	}
	return table.Edit{Span: table.At(after.Whole.End), Text: g.joint(after) + text}, ok
}
