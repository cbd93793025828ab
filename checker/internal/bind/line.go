package bind

import (
	"fmt"

	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A line is the origin of an item in a log.
type line struct {
	game *Game
	item int
	ref
}

func (l line) source() *grammar.Source { return l.game.Source() }

func (l line) write() (*grammar.Write, bool) {
	w, ok := l.statement.(*grammar.Write)
	return w, ok
}

func (l line) Field(field search.Fields) grammar.Span {
	w, ok := l.write()
	switch {
	case !ok, field&search.Player != 0 && (w.Value == mark.X || !hasOwnName(w)):
		return l.Span()
	case field&search.Player != 0:
		return w.Who.Span
	case field == search.Column:
		return l.source().Parts(w).Col
	}
	return l.source().Parts(w).Value
}

// hasOwnName reports whether a write starts with its player. In a list of marks, the player is named only before the first.
func hasOwnName(w *grammar.Write) bool { return w.Who.Start == w.Start || w.Who.Span == grammar.Span{} }

func (l line) Gap(mark.Mark) grammar.Span { return l.Span() }

func (l line) Terms(due mark.Mark) Terms {
	place := fmt.Sprintf("line %d", l.source().Position(l.Span().Start).Line)
	written := words.Quote(phrase.Of(&l.game.Match).Write(due).String())
	return Terms{Place: place, Due: written, Rewrite: "write " + written, Before: " before " + place, Here: " before this"}
}

func (l line) Rewrite(due mark.Mark) []grammar.Edit {
	w, ok := l.write()
	if !ok || !l.canName(w, due.Row) {
		return nil
	}
	if due.Value == mark.Slash && w.Col == 0 {
		due.Col = 0
	}
	return l.source().Rewrite(w, l.like(w, due))
}

// Respell fixes a line that would be the mark that fits, but for a look-alike such as 1 for L.
func (l line) Respell(fit mark.Mark) []grammar.Edit {
	span := l.source().Line(l.Span().Start)
	text := l.source().Text(span)
	for at := range len(text) {
		fixed := text[:at] + asL.Replace(text[at:at+1]) + text[at+1:]
		if fixed != text && l.reads(fixed, fit) {
			return []grammar.Edit{{Span: grammar.Span{Start: span.Start + at, End: span.Start + at + 1}, Text: "L"}}
		}
	}
	return nil
}

// reads reports whether a line of text is just one mark.
func (l line) reads(text string, m mark.Mark) bool {
	sheet, err := grammar.ParseLine(text, l.game.Match.Roster.Names()...)
	if err != nil || len(sheet.Statements) != 1 {
		return false
	}
	w, isWrite := sheet.Statements[0].(*grammar.Write)
	if !isWrite {
		return false
	}
	row, isSure := l.game.Match.Writer(w)
	return isSure && search.Diff(mark.Mark{Row: row, Value: w.Value, Col: w.Col}, m) == 0
}

// canName reports whether a player can be referred to in the way that a write refers to its own.
func (l line) canName(w *grammar.Write, row mark.Row) bool {
	return w.Who.Name == "" || row.Player() == 0 || l.game.Match.Roster.Of(row) != ""
}

// like returns a mark as a write that refers to its player as model does.
func (l line) like(model *grammar.Write, m mark.Mark) *grammar.Write {
	w := phrase.Of(&l.game.Match).Write(m)
	namesNoPlayer := model.Who.Row.Player() == 0 && model.Who.Name == ""
	switch current := l.game.Match.Roster.Identify(&model.Who, model.Team); {
	case current == m.Row || m.Value == mark.X && current.Team() == m.Row.Team():
		w.Who = model.Who
	case namesNoPlayer || m.Value == mark.X:
		w.Who = grammar.Who{Row: m.Row.Team().Row()}
	case model.Who.Name == "":
		w.Who = grammar.Who{Row: m.Row}
	}
	return w
}

// Insert adds a serve before this line, or an X or a lone slash after the serve that caused it.
func (l line) Insert(due mark.Mark) []grammar.Edit {
	if due.Value.IsServe() {
		return l.prepend(phrase.Of(&l.game.Match).Write(due))
	}
	before := max(l.item-1, 0)
	for before > 0 && l.game.Items[before].IsStated() {
		before--
	}
	serve, ok := l.game.refs[before].statement.(*grammar.Write)
	if !ok || !l.canName(serve, due.Row) {
		return nil
	}
	model := serve
	if due.Value == mark.X {
		model = l.anX()
	}
	w := phrase.Of(&l.game.Match).Write(due)
	if model != nil {
		w = l.like(model, due)
	}
	return l.source().InsertAfter(serve, w, model)
}

func (l line) prepend(w *grammar.Write) []grammar.Edit {
	start := l.Span().Start
	startsLine := l.source().Line(start).Start == start
	if own, ok := l.write(); !ok || !hasOwnName(own) || !startsLine {
		return nil
	}
	return []grammar.Edit{{Span: grammar.Span{Start: start, End: start}, Text: w.String() + l.source().LineEnd()}}
}

// anX returns an X that the match has written already, to copy its style.
func (l line) anX() *grammar.Write {
	for _, s := range l.game.binder.Sheet.Statements {
		w, ok := s.(*grammar.Write)
		if !ok || w.Value != mark.X {
			continue
		}
		if hasOwnName(w) && (w.Team != mark.NoTeam || w.Who.String() != "") {
			return w
		}
	}
	return nil
}

func (l line) Remove() []grammar.Edit {
	switch l.statement.(type) {
	case *grammar.Write, *grammar.Event:
		return []grammar.Edit{l.source().Remove(l.statement)}
	}
	return nil
}

func (l line) Swap() []grammar.Edit {
	next := l.game.refs[l.item+1].statement
	if isRally(l.statement) || isRally(next) {
		return nil
	}
	return l.source().Swap(l.statement, next)
}

func isRally(s grammar.Statement) bool {
	_, ok := s.(*grammar.Rally)
	return ok
}

func (l line) Shift(int) []grammar.Edit { return nil }
