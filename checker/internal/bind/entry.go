package bind

import (
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An entry is the origin of an item on a vertical sheet.
type entry struct{ line }

// write returns the entry itself. A line of a log may stand among the entries, and is never edited.
func (e entry) write() (*grammar.Write, bool) {
	w, ok := e.line.write()
	return w, ok && w.IsEntry
}

func (e entry) Field(search.Fields) grammar.Span { return e.Span() }

func (e entry) Terms(due mark.Mark) Terms {
	terms := e.line.Terms(due)
	terms.Due = e.game.Speaker().Mark(due)
	terms.Rewrite = "change it to " + terms.Due
	return terms
}

func (e entry) Rewrite(due mark.Mark) []grammar.Edit {
	w, ok := e.write()
	if !ok {
		return nil
	}
	for _, column := range e.game.Columns.Rows {
		if row := e.game.Match.Roster.Identify(&column.Label, mark.NoTeam); row == due.Row || row == due.Row.Team().Row() {
			return e.source().Rewrite(w, &grammar.Write{Who: column.Label, Value: due.Value, Col: due.Col})
		}
	}
	return nil
}

func (e entry) Respell(mark.Mark) []grammar.Edit { return nil }
func (e entry) Insert(mark.Mark) []grammar.Edit  { return nil }

func (e entry) Remove() []grammar.Edit {
	if w, ok := e.write(); ok {
		return []grammar.Edit{e.source().Remove(w)}
	}
	return nil
}

func (e entry) Swap() []grammar.Edit {
	if w, ok := e.write(); ok {
		return e.source().Swap(w, e.game.refs[e.item+1].statement)
	}
	return nil
}

// bindBareScore binds a score with no box: the receiver's at the start, or the last of the game.
func (g *Game) bindBareScore(w *grammar.Write, team mark.Team) {
	if team != mark.NoTeam {
		g.bindOther(&grammar.Score{Span: w.Span, Points: mark.Score{}.Add(team, w.Col), Only: team, Labelled: true})
	}
}

// guessOutcomes guesses which rallies of a vertical sheet were lost, since its entries have no slashes:
// those after which the server changes or does not score. The search tries the guess first, but is not bound by it.
func (g *Game) guessOutcomes() {
	if g.Columns == nil {
		return
	}
	var next *search.Item
	for i := len(g.Items) - 1; i >= 0; i-- {
		item := &g.Items[i]
		if !item.IsEntry {
			continue
		}
		item.IsLast = next == nil
		if next != nil && (next.Mark.Row != item.Mark.Row || next.Mark.Col == item.Mark.Col) {
			item.Mark.Value = item.Mark.Value.Box().Serve(true)
		}
		next = item
	}
}
