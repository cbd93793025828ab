package bind

import (
	"fmt"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A point is the origin of a rally from a scoring app, whose file is one line and is never edited.
type point struct{ line }

func (p point) Terms(due mark.Mark) Terms {
	number := 0
	for _, at := range p.game.refs[:p.item+1] {
		if grammar.IsAppRally(at.statement) {
			number++
		}
	}
	place := fmt.Sprintf("rally %d of game %d", number, p.game.Match.Game)
	terms := Terms{Place: place, Before: " before " + place, Here: " before " + place}
	if due.Value.IsServe() {
		server, winner := p.game.Match.Side(due.Row.Team()), p.game.Match.Side(due.Winner())
		terms.Due = fmt.Sprintf("a serve by %s from the %s, won by %s", server, words.Side(due.Value.Box()), winner)
	}
	terms.Rewrite = "make " + place + " " + terms.Due
	return terms
}

// An appWrite is the origin of a write in an app's JSON, which is never edited either.
type appWrite struct{ line }

func isAppWrite(s grammar.Statement) bool {
	w, ok := s.(*grammar.Write)
	return ok && w.Fields != nil
}

func (a appWrite) Field(field search.Fields) grammar.Span {
	if w, _ := a.write(); field&search.Player != 0 && !w.Who.Empty() {
		return w.Who.Span
	}
	return a.line.Field(field)
}

// Gap puts a missing X or slash at the serve that it goes with, since they are one step.
func (a appWrite) Gap(due mark.Mark) grammar.Span {
	if due.Value.IsServe() || a.item == 0 {
		return a.Span()
	}
	return a.game.refs[a.item-1].Span()
}

func (appWrite) Rewrite(mark.Mark) []grammar.Edit { return nil }
func (appWrite) Respell(mark.Mark) []grammar.Edit { return nil }
func (appWrite) Insert(mark.Mark) []grammar.Edit  { return nil }
func (appWrite) Remove() []grammar.Edit           { return nil }
func (appWrite) Swap() []grammar.Edit             { return nil }
