package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// leastCases is how many marks it takes to show a habit, or a slip of a whole row.
const leastCases = 3

// A habit is a slip that is made at every chance. Under it each case costs
// nothing, and a move that lets a chance go by is ruled out.
type habit struct {
	slip            Slip
	isCase, isLapse func(s *Searcher, from *engine.State, m *move) bool
}

var habits = [...]habit{
	{
		slip:   NoXs,
		isCase: func(_ *Searcher, _ *engine.State, m *move) bool { return m.slip == Missing && m.mark.Value == mark.X },
		isLapse: func(s *Searcher, from *engine.State, m *move) bool {
			return m.mark.Value == mark.X && !s.Rules.Over(from)
		},
	},
	{
		slip: NoSlashes,
		isCase: func(_ *Searcher, _ *engine.State, m *move) bool {
			return m.slip == NoSlash || m.isWrong(Slash) && m.mark.Value.Lost()
		},
		isLapse: func(s *Searcher, _ *engine.State, m *move) bool { return s.isWrittenServe(m) && m.mark.Value.Lost() },
	},
	{
		slip: XAtHandOut,
		isCase: func(s *Searcher, from *engine.State, m *move) bool {
			return m.slip == Extra && from.Last.IsHandOut() && isXAt(&s.Items[m.item], from)
		},
		isLapse: func(s *Searcher, from *engine.State, m *move) bool {
			return s.isWrittenServe(m) && from.Last == engine.HandOut && s.lacksX(from)
		},
	},
	{
		slip: ColumnAfter,
		isCase: func(s *Searcher, _ *engine.State, m *move) bool {
			return m.isWrong(Column) && isHeld(m.mark) && s.Items[m.item].Mark.Col == m.mark.Col+1
		},
		isLapse: func(s *Searcher, _ *engine.State, m *move) bool { return s.isWrittenServe(m) && isHeld(m.mark) },
	},
	{
		slip:    RightOnPaper,
		isCase:  func(_ *Searcher, from *engine.State, m *move) bool { return m.isWrong(Box) && isLeftDue(from) },
		isLapse: servesSecondFromLeft,
	},
	{
		slip:    RightOnCourt,
		isCase:  func(_ *Searcher, from *engine.State, m *move) bool { return m.slip == SameBox && isLeftDue(from) },
		isLapse: servesSecondFromLeft,
	},
}

func (m *move) isWrong(field Fields) bool { return m.slip == Miswritten && m.fields == field }

func (s *Searcher) isWrittenServe(m *move) bool {
	return m.reads && m.mark.Value.IsServe() && s.Items[m.item].Kind == Written
}

func isHeld(serve mark.Mark) bool { return serve.Value.IsServe() && !serve.Value.Lost() }

func isLeftDue(state *engine.State) bool {
	return state.Last == engine.SecondHand && state.Box == mark.Left
}

func servesSecondFromLeft(s *Searcher, from *engine.State, m *move) bool {
	return s.isWrittenServe(m) && isLeftDue(from)
}

// isXAt reports whether an item is an X in the column that the serving team has come in at.
func isXAt(it *Item, state *engine.State) bool {
	return it.Mark.Value == mark.X && it.Mark.Row.Team() == state.In() && it.Mark.Col == state.Score.Of(state.In())
}

// lacksX reports whether the sheet has no X in the column that the serving team has come in at, though there is room for one.
func (s *Searcher) lacksX(state *engine.State) bool {
	hasRoom := !s.hasGrid() || s.Rules.Players > 1 && s.grid.cell(state.Server.Partner(), state.Score.Of(state.In())) < 0
	return hasRoom && !slices.ContainsFunc(s.Items, func(it Item) bool { return isXAt(&it, state) })
}

// habits returns a trial for each habit.
func (s *Searcher) habits() (trials []trial) {
	for i := range habits {
		trials = append(trials, trial{slip: habits[i].slip, leeway: leeway{habit: &habits[i]}})
	}
	return trials
}

// unpaid appends the moves from n that cost nothing, under the habit that is on trial if there is one.
func (s *Searcher) unpaid(n *node) {
	s.free(n)
	if s.habit == nil {
		return
	}
	free := len(s.moves)
	s.paid(n)
	if s.inGrid(n) && n.owed != required && n.state.Last.IsHandOut() { // otherwise it would be left over at the end
		x := mark.Mark{Row: n.state.In().Row(), Value: mark.X, Col: n.state.Score.Of(n.state.In())}
		s.take(n, x, x, Extra, 0)
	}
	kept := s.moves[:0]
	for i, m := range s.moves {
		if s.habit.isCase(s, &n.state, &m) {
			m.cost, m.isCase = 0, true
		}
		if m.isCase || i < free && !s.habit.isLapse(s, &n.state, &m) {
			kept = append(kept, m)
		}
	}
	s.moves = kept
}
