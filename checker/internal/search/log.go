package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// read starts a move that uses up the next item.
func (s *Searcher) read(n *node, slip Slip) *move {
	m := s.add(n, int(n.next), slip)
	m.reads = true
	m.to.next++
	if n.swapped {
		m.to.next, m.to.swapped = m.to.next+1, false
	}
	return m
}

// nextPlay returns the first item from i on that is not a stated score or server, or nil.
func (s *Searcher) nextPlay(i int) *Item {
	for ; i < len(s.Items); i++ {
		if it := &s.Items[i]; !it.IsStated() || it.Kind == NoX {
			return it
		}
	}
	return nil
}

func (s *Searcher) freeInLog(n *node) {
	if int(n.next) == len(s.Items) {
		if !s.MustFinish || s.Rules.MayEnd(&n.state) {
			s.add(n, int(n.next), None).to.next++
		}
		return
	}
	it := &s.Items[n.next]
	if n.owed != settled && !s.settle(n, it) {
		return
	}
	var buffer dueBuffer
	switch it.Kind {
	case Written, Rally:
		first := len(s.moves)
		for _, due := range s.due(n, &buffer) {
			if fields, ok := s.compare(it, due, &n.state); ok && fields == 0 {
				s.readAs(n, due, None, 0)
			}
		}
		if it.IsEntry && it.Mark.Value.Lost() {
			slices.Reverse(s.moves[first:])
		}
		if s.isWinningScore(n, it) {
			s.read(n, None)
		}
	case Unread:
		s.read(n, None).to.next += int32(it.Len)
		if it.Len > 0 {
			s.read(n, Guessed)
			return
		}
		for _, due := range s.due(n, &buffer) {
			s.play(s.read(n, Guessed), due, optional)
		}
	case Event:
		if after, refusal := s.Rules.Step(n.state, it.Event); refusal == "" {
			s.read(n, None).to.state = after
		}
	default:
		if Holds(it, s.Rules, &n.state) {
			s.read(n, None)
		}
	}
}

// isWinningScore reports whether a vertical sheet's last entry is the winning score, with the next box written out of habit.
func (s *Searcher) isWinningScore(n *node, it *Item) bool {
	team := it.Mark.Row.Team()
	if !it.IsLast || !s.Rules.Over(&n.state) {
		return false
	}
	if s.Rules.Winner(&n.state) != team || it.Mark.Col != n.state.Score.Of(team) {
		return false
	}
	statesOwnScoreOnly := func(below Item) bool { return below.Kind == Score && below.Score.Of(team.Other()) == Open }
	return !slices.ContainsFunc(s.Items[n.next:], statesOwnScoreOnly)
}

// readAs appends the moves that take the next item for a due mark.
func (s *Searcher) readAs(n *node, due mark.Mark, slip Slip, fields Fields) {
	it, first := &s.Items[n.next], len(s.moves)
	if it.IsLast && !due.Value.Lost() {
		m := s.read(n, slip)
		m.mark, m.isDue = due, true
	}
	s.play(s.read(n, slip), due, follows(it))
	for i := first; i < len(s.moves); i++ {
		s.moves[i].fields = fields
		if due.Value.IsServe() { // an X given to the wrong team goes in that team's column, and is one slip
			s.moves[i].cost = int16(fields.count())
		}
	}
}

// settle appends the free ways to be done with an owed mark, and reports
// whether the item may be read while the mark is still owed.
func (s *Searcher) settle(n *node, it *Item) bool {
	due := s.Rules.Tolerated(&n.state)
	if it.Kind == Written && it.Mark.Value == due.Value && Diff(it.Mark, due) == 0 {
		return true
	}
	coming := s.nextPlay(int(n.next))
	comesNext := coming == nil || coming.Kind == Written && coming.Mark.Value == due.Value
	deniesX := it.Kind == NoX && due.Value == mark.X
	if it.IsStated() && comesNext || deniesX {
		return true
	}
	// A slash that is there but misplaced is not also missing.
	nearby := s.Items[n.next:min(int(n.next)+2, len(s.Items))]
	isTheSlash := func(near Item) bool {
		return near.Kind == Written && near.Mark.Value == mark.Slash && near.Mark.Row.Team() != n.state.In()
	}
	needsSlash := due.Value == mark.Slash && n.owed == required
	if needsSlash && !n.swapped && slices.ContainsFunc(nearby, isTheSlash) {
		return it.Kind == Unread
	}
	if it.Kind != Unread || due.Value == mark.X {
		s.omit(n, due)
	} else {
		m := s.add(n, int(n.next), None) // the unread line may be the slash and more
		m.to.owed = settled
	}
	return it.Kind == Unread
}

// follows says how firmly an item's own X or slash is owed. A rally given by
// its winner brings its marks with it.
func follows(it *Item) debt {
	if it.Kind == Rally || it.IsEntry || it.IsRally {
		return optional
	}
	return required
}

// compare returns the fields in which an item differs from a due mark, and
// whether the item could be that mark at all.
func (s *Searcher) compare(it *Item, due mark.Mark, state *engine.State) (Fields, bool) {
	switch {
	case it.IsEntry:
		return Diff(it.Mark, due) &^ Slash, due.Value.IsServe()
	case it.Kind == Written:
		return Diff(it.Mark, due), alike(it.Mark.Value, due.Value)
	case it.Kind != Rally || due.Winner() != it.Winner:
		return 0, false
	case it.Mark.Value == mark.Blank:
		return 0, due == state.ServeAs(it.Prefers, it.Winner)
	}
	due.Col = s.Rules.Play(*state, due).Score.Of(it.Winner)
	return Diff(it.Mark, due) &^ Slash, true
}

// Holds reports whether what an item states is true of a state.
func Holds(it *Item, rules *engine.Rules, state *engine.State) bool {
	switch it.Kind {
	case Score:
		return stated(it, state) == state.Score || it.Closes && mayClose(it.Score, rules, state.Score)
	case NoX:
		return !state.OwesX() || rules.Over(state)
	}
	var buffer dueBuffer
	for _, due := range state.AppendServes(buffer[:0]) {
		given := it.Mark
		if given.Value == mark.Blank {
			given.Value = due.Value
		}
		if given.Col == Open {
			given.Col = due.Col
		}
		if Diff(given, due) == 0 {
			return !rules.Over(state)
		}
	}
	return false
}

// mayClose reports whether a stated score could describe a finished game in another way than with A's
// points first: with B's first, or as a count of games. Its meaning is judged later, with the sheet's other claims.
func mayClose(given mark.Score, rules *engine.Rules, final mark.Score) bool {
	isTurned := given.A == final.B && given.B == final.A
	return rules.WinnerAt(final) != mark.NoTeam && (isTurned || rules.WinnerAt(given) == mark.NoTeam)
}

// stated returns a stated score, with any open count taken from the state.
func stated(it *Item, state *engine.State) mark.Score {
	score := it.Score
	if score.A == Open {
		score.A = state.Score.A
	}
	if score.B == Open {
		score.B = state.Score.B
	}
	return score
}

func (s *Searcher) paidInLog(n *node) {
	if int(n.next) == len(s.Items) {
		s.add(n, int(n.next), Unfinished).to.next++
		return
	}
	switch it := &s.Items[n.next]; it.Kind {
	case Written, Rally:
		s.miswritten(n, it)
		s.drop(n, it)
		s.pasted(n)
		s.swap(n)
		isRally := it.Kind == Rally || it.isServe()
		if isRally && n.owed == settled && s.Rules.Over(&n.state) {
			s.afterGame(n)
		}
	case Event:
		s.pasted(n)
		s.swap(n)
		switch _, refusal := s.Rules.Step(n.state, it.Event); {
		case n.owed != settled, refusal == "":
		case refusal == engine.GameOver:
			s.afterGame(n)
		default:
			m := s.read(n, Refused)
			if refusal == engine.WinnersOpen {
				m.to.state = s.Rules.OutEarly(n.state)
			}
		}
	case Score, NextServer, NoX:
		s.misstated(n, it)
	}
}

// afterGame reads all that is left as one slip, however long play went on.
func (s *Searcher) afterGame(n *node) {
	s.read(n, AfterGame).to.next = int32(len(s.Items))
}

// miswritten appends the moves that take an item for a due mark with one or two of its fields wrong.
func (s *Searcher) miswritten(n *node, it *Item) {
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		fields, ok := s.compare(it, due, &n.state)
		if !ok || fields == 0 || fields.count() > 2 {
			continue
		}
		s.readAs(n, due, Miswritten, fields)
	}
}

// drop appends the move that passes over an item as spare, unless another slip describes it better.
func (s *Searcher) drop(n *node, it *Item) {
	i := int(n.next)
	beside := func(j int) *Item {
		if s.grid.end() <= j && j < len(s.Items) {
			return &s.Items[j]
		}
		return &Item{Kind: Grid}
	}
	before, after := beside(i-1), beside(i+1)
	slashIsOwedNext := n.state.Opening && after.Mark.Value.Lost() && beside(i+2).Mark.Value != mark.Slash
	switch {
	case it.Kind == Rally && !it.isServe():
		// Any rally of a list could be dropped; only marks can show that one is spare.
		if before.Kind == Written || after.Kind == Written {
			s.read(n, Extra)
		}
	case it.repeats(*before):
		s.read(n, Repeated)
	case it.repeats(*after) && s.fits(n, it):
		// Dropping either of the two is the same edit, and is made at the second.
	case it.Mark.Value == mark.Slash && slashIsOwedNext:
		// It is only early. Dropping it would leave the slash missing.
	case it.isServe() && s.Rules.Over(&n.state):
		// That is play after the game.
	default:
		s.read(n, Extra)
	}
}

// fits reports whether an item is exactly one of the marks that could come next.
func (s *Searcher) fits(n *node, it *Item) bool {
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		if fields, ok := s.compare(it, due, &n.state); ok && fields == 0 {
			return true
		}
	}
	return false
}

// swap reads the item after the next one first.
func (s *Searcher) swap(n *node) {
	i := int(n.next)
	if i+1 == len(s.Items) {
		return
	}
	first, second := &s.Items[i], &s.Items[i+1]
	isEventBeforeServe := first.Kind == Event && second.isServe()
	areSwappable := first.Kind != Rally && second.Kind == Written && !isEventBeforeServe
	if !areSwappable || first.repeats(*second) {
		return
	}
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		if fields, ok := s.compare(second, due, &n.state); ok && fields == 0 {
			m := s.add(n, i, Swapped)
			s.play(m, due, follows(second))
			m.to.swapped = true
		}
	}
}

// misstated appends the moves past a statement that is not true: one that ignores it, and
// for a score one that goes on from the stated score.
func (s *Searcher) misstated(n *node, it *Item) {
	if Holds(it, s.Rules, &n.state) {
		return
	}
	if it.Kind == NoX {
		s.read(n, Misstated).to.owed = settled
		return
	}
	s.read(n, Misstated)
	if it.Closes && s.Rules.MayEnd(&n.state) {
		return // the marks make a whole game, and its score is theirs
	}
	if score := stated(it, &n.state); it.Kind == Score && max(score.A, score.B) <= grammar.MaxColumn {
		m := s.read(n, Restated)
		m.to.state.Score, m.to.owed = score, settled
	}
}
