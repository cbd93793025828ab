package search

import (
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// playSlips appends the moves for slips that the players made on court. Without them, a true
// record of a game that went wrong would be "repaired" into one that was never played.
func (s *Searcher) playSlips(n *node) {
	state := n.state
	if s.Rules.Over(&state) && n.owed == settled {
		return
	}
	for team := mark.A; team <= mark.B; team++ {
		for _, by := range [...]int{1, -1} {
			if state.Score.Of(team)+by >= state.Start().Of(team) {
				s.addPlaySlip(n, Jumped, state.Jumped(team, by), n.owed)
			}
		}
	}
	if s.Rules.Over(&state) {
		return
	}
	if state.Last == engine.OpeningOver {
		s.addPlaySlip(n, OpenedTwice, state.OpenedTwice(), optional)
	}
	xOwed := n.owed == required && state.Last == engine.SecondHand
	if n.owed != settled && !xOwed {
		return
	}
	s.addPlaySlip(n, OutEarly, s.Rules.OutEarly(state), settled)
	if !xOwed && !state.FreeBox {
		s.addPlaySlip(n, SameBox, state.SameBox(), settled)
	}
	if s.Rules.Players == 1 {
		return
	}
	if !xOwed {
		s.addPlaySlip(n, Reversed, state.Reversed(), settled)
	}
	if state.Last != engine.Held {
		s.addPlaySlip(n, StandIn, state.StandIn(), settled)
	}
	if xOwed {
		s.addPlaySlip(n, StandIn, state.FirstHandAgain(), settled)
	}
}

// addPlaySlip appends the move to a wrong state, provided that the very next marks show the
// game to be in that state. The slip is placed at the mark that shows it.
func (s *Searcher) addPlaySlip(n *node, slip Slip, state engine.State, owed debt) {
	wrong := *n
	wrong.state, wrong.owed = state, owed
	shown, ok := s.firstMark(&wrong, slip == Jumped)
	if !ok {
		return
	}
	it := &s.Items[shown.item]
	switch slip {
	case Jumped:
		team := shown.mark.Row.Team()
		if it.Kind == Rally {
			team = it.Winner
		}
		jump := state.Score.Of(team) - n.state.Score.Of(team)
		ok = jump > 0 || jump < 0 && s.marksAgain(&shown.to, team)
	case StandIn:
		// If the wrong partner has only one serve, it is likelier to be written in the wrong row.
		ok = it.Mark.Row.Player() != 0 && (!shown.mark.Value.Lost() || n.owed == required)
	case Reversed:
		// In mid-hand it takes more than one serve to show.
		ok = it.Mark.Row.Player() != 0 && (n.state.Last != engine.Held || s.marksAgain(&shown.to, state.In()))
	}
	if ok {
		m := s.add(&wrong, int(shown.item), slip)
		m.mark = shown.mark
	}
}

// firstMark looks ahead from n, without a slip, to the next written serve, or
// to any written mark.
func (s *Searcher) firstMark(n *node, anyMark bool) (move, bool) {
	kept := len(s.moves)
	defer func() { s.moves = s.moves[:kept] }()
	s.free(n)
	for i := kept; i < len(s.moves); i++ {
		m := s.moves[i]
		if m.slip != None {
			continue
		}
		isWritten := m.reads && m.mark.Value != mark.Blank && s.Items[m.item].Mark.Value != mark.Blank
		settlesDebt := n.owed != settled && m.to.owed == settled && !m.mark.Value.IsServe()
		switch {
		case isWritten && (anyMark || m.mark.Value.IsServe()):
			return m, true
		case settlesDebt && int(m.to.next) < len(s.Items):
			if found, ok := s.firstMark(&m.to, anyMark); ok {
				return found, true
			}
		}
	}
	return move{}, false
}

// marksAgain reports whether a team has any mark that is still unread.
func (s *Searcher) marksAgain(n *node, team mark.Team) bool {
	for i := int(n.next); i < len(s.Items); i++ {
		it := &s.Items[i]
		cell, isCell := s.grid.cellOfItem(i)
		isTaken := isCell && s.inGrid(n) && n.taken.has(cell)
		isOfTeam := it.Mark.Row.Team() == team || it.Winner == team
		if isOfTeam && !isTaken && !it.IsStated() {
			return true
		}
	}
	return false
}
