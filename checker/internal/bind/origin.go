package bind

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An Origin is where an item was written. It knows how to point at it, speak of
// it and edit it, so that nothing else has to ask which form a sheet has.
// An edit that cannot be made safely is nil.
type Origin interface {
	Statement() grammar.Statement
	Cell() *grammar.Cell // nil unless the item is one

	Span() grammar.Span
	Field(search.Fields) grammar.Span // the part that is wrong
	Gap(due mark.Mark) grammar.Span   // where a mark that should come first is missed
	Terms(due mark.Mark) Terms

	Rewrite(due mark.Mark) []grammar.Edit
	Respell(fit mark.Mark) []grammar.Edit // if the item is unreadable, and looks like the mark
	Insert(due mark.Mark) []grammar.Edit  // before the item
	Remove() []grammar.Edit
	Swap() []grammar.Edit // with the next item
	Shift(by int) []grammar.Edit
}

// Terms fill the gaps in the wording of a kind of slip. See [search.Traits].
type Terms struct{ Place, Due, Rewrite, Before, Here string }

// Origin returns where an item was written.
func (g *Game) Origin(item int) Origin {
	at := line{g, item, g.refs[item]}
	_, inGrid := at.statement.(*grammar.Grid)
	switch {
	case inGrid:
		return cell(at)
	case g.Columns != nil:
		return entry{at}
	case grammar.IsAppRally(at.statement):
		return point{at}
	case isAppWrite(at.statement):
		return appWrite{at}
	}
	return at
}

func (r ref) Statement() grammar.Statement { return r.statement }
func (r ref) Cell() *grammar.Cell          { return r.cell }

func (r ref) Span() grammar.Span {
	if r.cell != nil {
		return r.cell.Span
	}
	return r.statement.Extent()
}

// Stop returns where a game that is unfinished stops, and in a grid the mark that is due there.
func (g *Game) Stop(due mark.Mark) (grammar.Span, mark.Mark) {
	for _, s := range slices.Backward(g.Statements) {
		if _, isGrid := s.(*grammar.Grid); isGrid && g.Grids != nil {
			return g.slot(due), due
		} else if match.IsStep(s) {
			break
		}
	}
	return g.End(), mark.Mark{}
}

// Flawed returns the items whose cells could not be read plainly.
func (g *Game) Flawed() (items []int) {
	for item, at := range g.refs {
		if at.isFlawed() {
			items = append(items, item)
		}
	}
	return items
}

func (r ref) isFlawed() bool { return r.cell != nil && r.cell.Flaw != grammar.NoFlaw }

// Cause returns the finding for an item whose line could not be read, and nil for any other.
func (g *Game) Cause(item int) *finding.Finding { return g.binder.Causes[g.refs[item].statement] }
