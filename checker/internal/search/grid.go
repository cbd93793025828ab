package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A cellSet holds the cells of a grid by their order among its items. It is
// large enough for the longest legal game, with every X in both rows.
type cellSet [13]uint64

const maxCells = len(cellSet{}) * 64

func (c *cellSet) has(i int) bool { return c[i/64]&(1<<(i%64)) != 0 }
func (c *cellSet) add(i int)      { c[i/64] |= 1 << (i % 64) }

// A gridIndex finds a grid's cells by row and column.
type gridIndex struct {
	item    int // the Grid itself, or -1 if the game has none
	cells   []Item
	at      []int16 // by row and column: one more than the place in cells
	columns int
	marks   int // the cells that have to be explained
	unread  int
}

// rowsOf lists the rows that may hold a team's X.
var rowsOf = [...][3]mark.Row{mark.A: {mark.A1, mark.A2, mark.TeamA}, mark.B: {mark.B1, mark.B2, mark.TeamB}}

// rowsFor returns the rows in which a mark may be written: its own, or for an X any of its team's.
func rowsFor(m mark.Mark) []mark.Row {
	if m.Value == mark.X {
		return rowsOf[m.Row.Team()][:]
	}
	return []mark.Row{m.Row}
}

func (g *gridIndex) build(items []Item) {
	*g = gridIndex{at: g.at[:0]}
	for g.item < len(items) && items[g.item].Kind != Grid {
		g.item++
	}
	if g.item == len(items) {
		g.item = -1
		return
	}
	g.cells = items[g.item+1:][:items[g.item].Len]
	for i := range g.cells {
		g.columns = max(g.columns, g.cells[i].Mark.Col+1)
	}
	g.at = append(g.at, make([]int16, int(mark.TeamB+1)*g.columns)...)
	for i := range g.cells {
		cell := &g.cells[i]
		if cell.Kind == dropped {
			continue
		}
		cell.SecondX = cell.Mark.Value == mark.X && g.hasX(cell.Mark)
		if cell.Kind == Unread {
			g.unread++
		} else if !cell.SecondX {
			g.marks++
		}
		g.at[int(cell.Mark.Row)*g.columns+cell.Mark.Col] = int16(i + 1)
	}
}

// itemOf returns the place among the game's items of a cell.
func (g *gridIndex) itemOf(cell int) int { return g.item + 1 + cell }

// cellOfItem is the inverse of itemOf. It reports whether the item is a cell at all.
func (g *gridIndex) cellOfItem(item int) (cell int, ok bool) {
	cell = item - g.item - 1
	return cell, 0 <= cell && cell < len(g.cells)
}

// end returns the first item after the grid, which is 0 if there is no grid.
func (g *gridIndex) end() int { return g.itemOf(len(g.cells)) }

func (g *gridIndex) hasX(x mark.Mark) bool {
	for _, row := range rowsOf[x.Row.Team()] {
		if i := g.cell(row, x.Col); i >= 0 && g.cells[i].Mark.Value == mark.X {
			return true
		}
	}
	return false
}

// cell returns the place in cells of what is typed in a row and column, or -1.
func (g *gridIndex) cell(row mark.Row, col int) int {
	if col < 0 || col >= g.columns {
		return -1
	}
	return int(g.at[int(row)*g.columns+col]) - 1
}

// untaken returns the cell that stands for a column in a row as it is now
// shifted, or -1 if that is empty or taken.
func (g *gridIndex) untaken(n *node, row mark.Row, col int) int {
	i := g.cell(row, col+int(n.shift[row]))
	if i >= 0 && n.taken.has(i) {
		return -1
	}
	return i
}

// counts reports whether leaving this cell untaken would be a slip.
func (it *Item) counts() bool { return it.Kind == Written && !it.SecondX }

func (g *gridIndex) markTaken(n *node, i int) {
	n.taken.add(i)
	if g.cells[i].counts() {
		n.left--
	}
}

// behind counts the untaken marks that their team's score has passed. Each
// is a slip still to be paid for, which steers the search.
func (g *gridIndex) behind(n *node) (count int) {
	for i := range g.cells {
		cell := &g.cells[i]
		isPassed := cell.Mark.Col-int(n.shift[cell.Mark.Row]) < n.state.Score.Of(cell.Mark.Row.Team())
		if !isPassed || cell.Mark.Value == mark.Slash {
			continue
		}
		if cell.counts() && !n.taken.has(i) {
			count++
		}
	}
	return count
}

// take appends the move that reads the cell at where as the due mark, if the
// cell holds where's value. An X takes that column in all its team's rows.
func (s *Searcher) take(n *node, where, due mark.Mark, slip Slip, fields Fields) bool {
	g := &s.grid
	var m *move
	for _, row := range rowsFor(where) {
		i := g.untaken(n, row, where.Col)
		if i < 0 {
			continue
		}
		mayGuess := g.cells[i].Kind == Unread && slip == None
		if g.cells[i].Mark.Value != where.Value && !mayGuess {
			continue
		}
		if m == nil {
			m = s.add(n, g.itemOf(i), slip)
			m.reads, m.fields = true, fields
		}
		g.markTaken(&m.to, i)
	}
	if m == nil {
		return false
	}
	if s.Items[m.item].Kind == Unread {
		m.slip = Guessed
	}
	s.play(m, due, required)
	return true
}

func (s *Searcher) freeInGrid(n *node) {
	if s.mayStopForFree(n) {
		if n.left == 0 || s.Rules.Over(&n.state) {
			s.stop(n, 0)
		} else {
			defer s.stop(n, 0) // the less likely move goes last
		}
	}
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		found := s.take(n, due, due, None, 0)
		if due.Value == mark.Slash && due.Col > 0 {
			found = s.take(n, mark.Mark{Row: due.Row, Value: mark.Slash}, due, None, 0) || found
		}
		switch {
		case found:
		case s.isLost != nil && n.owed != optional && s.isLost(n, due):
			s.play(s.add(n, int(n.next), Supplied), due, required)
		case due.Value == mark.Slash && s.straySlash(n, due) >= 0:
		// A slash that is there but misplaced is not also missing.
		case n.owed != settled:
			s.omit(n, due)
		}
	}
}

// straySlash returns an untaken slash near where one is owed, or -1.
func (s *Searcher) straySlash(n *node, due mark.Mark) int {
	for i := range s.grid.cells {
		at := s.grid.cells[i].Mark
		isNear := at.Row.Team() == due.Row.Team() && at.Col <= due.Col+reach
		if at.Value == mark.Slash && isNear && !n.taken.has(i) {
			return i
		}
	}
	return -1
}

// reach is how many columns from its place a mark is still looked for.
const reach = 2

func (s *Searcher) paidInGrid(n *node) {
	if s.mayStop(n) {
		cost := int(n.left)
		if s.Rules.MayEnd(&n.state) {
			cost = len(s.leftovers(n))
		}
		if cost > 0 {
			s.stop(n, cost)
		}
	}
	var buffer dueBuffer
	for _, due := range s.due(n, &buffer) {
		s.shifted(n, due)
		if due.Value == mark.Slash {
			s.misplacedSlash(n, due)
			continue
		}
		for by := -reach; by <= reach; by++ {
			if by != 0 {
				s.take(n, mark.Mark{Row: due.Row, Value: due.Value, Col: due.Col + by}, due, Miswritten, Column)
			}
		}
		if due.Value == mark.X {
			s.take(n, mark.Mark{Row: due.Row.Team().Other().Row(), Value: mark.X, Col: due.Col}, due, Miswritten, Player)
			continue
		}
		for row := mark.A1; row <= mark.TeamB; row++ {
			if row != due.Row {
				s.take(n, mark.Mark{Row: row, Value: due.Value, Col: due.Col}, due, Miswritten, Player)
			}
		}
		if i := s.grid.untaken(n, due.Row, due.Col); i >= 0 {
			written := mark.Mark{Row: due.Row, Value: s.grid.cells[i].Mark.Value, Col: due.Col}
			if fields := Diff(written, due); alike(written.Value, due.Value) && fields.count() == 1 {
				s.take(n, written, due, Miswritten, fields)
			}
		}
	}
}

func (s *Searcher) misplacedSlash(n *node, due mark.Mark) {
	i := s.straySlash(n, due)
	if i < 0 {
		return
	}
	where := s.grid.cells[i].Mark
	where.Col -= int(n.shift[where.Row])
	if fields := Diff(where, due); fields != 0 {
		s.take(n, where, due, Miswritten, fields)
	}
}

// shifted appends the moves that find a due mark one cell out, and the rest of
// its row with it.
func (s *Searcher) shifted(n *node, due mark.Mark) {
	for _, row := range rowsFor(due) {
		for _, by := range [...]int{1, -1} {
			i := s.grid.untaken(n, row, due.Col+by)
			if i < 0 || s.grid.cells[i].Mark.Value != due.Value {
				continue
			}
			followed := i+1 < len(s.grid.cells) && s.grid.cells[i+1].Mark.Row == row
			moved := *n
			moved.shift[row] += int8(by)
			if !followed || abs(int(moved.shift[row])) > reach || s.grid.hasXInLine(i) {
				continue
			}
			if s.take(&moved, due, due, Shifted, Column) {
				s.moves[len(s.moves)-1].item = int32(s.grid.itemOf(i))
			}
		}
	}
}

// hasXInLine reports whether the rest of a cell's row has an X that is in the partner's row too.
// The row is then in its place.
func (g *gridIndex) hasXInLine(from int) bool {
	row := g.cells[from].Mark.Row
	for i := from; i < len(g.cells) && g.cells[i].Mark.Row == row && row.Player() != 0; i++ {
		at := g.cells[i].Mark
		if twin := g.cell(row.Partner(), at.Col); twin >= 0 && at.Value == mark.X && g.cells[twin].Mark.Value == mark.X {
			return true
		}
	}
	return false
}

// mayStop reports whether a reading may leave the grid. A mark that is still
// owed has to be dealt with first, unless the game's record ends here or goes
// on with that mark.
func (s *Searcher) mayStop(n *node) bool {
	if n.owed != required {
		return true
	}
	coming := s.nextPlay(s.grid.end())
	return coming == nil || coming.Kind == Written && !coming.isServe()
}

// mayStopForFree reports whether a reading may leave the grid without a slip. One mark may be left, in the winning column.
func (s *Searcher) mayStopForFree(n *node) bool {
	if n.left > 1 || !s.mayStop(n) {
		return false
	}
	return n.left == 0 || len(s.leftovers(n)) == 0
}

// stop appends the move that leaves the grid and goes on to the items after it.
func (s *Searcher) stop(n *node, cost int) {
	m := s.add(n, s.grid.item, None)
	m.reads, m.cost = true, int16(cost)
	m.to = node{state: n.state, owed: n.owed, next: int32(s.grid.end())}
}

// leftovers returns the slips of stopping at n: one for each untaken mark,
// except that play after the game is one slip in all.
func (s *Searcher) leftovers(n *node) (left []Step) {
	g := &s.grid
	winner := s.Rules.Winner(&n.state)
	past := func(at mark.Mark) int { return at.Col - int(n.shift[at.Row]) - n.state.Score.Of(at.Row.Team()) }

	// The winning column may hold one X or one next box.
	spare, playedOn := -1, -1
	for i := 0; i < len(g.cells) && winner != mark.NoTeam; i++ {
		at := g.cells[i].Mark
		if past(at) != 0 || !g.cells[i].counts() {
			continue
		}
		mayBeSpare := !at.Value.Lost() && at.Value != mark.Slash
		if at.Row.Team() == winner && spare < 0 && mayBeSpare {
			spare = i
		}
		isUnreadServe := at.Value.IsServe() && !n.taken.has(i)
		if isUnreadServe && (playedOn < 0 || at.Row.Team() == winner) {
			playedOn = i
		}
	}
	for i := range g.cells {
		at := g.cells[i].Mark
		switch {
		case n.taken.has(i) || !g.cells[i].counts() || i == spare:
		case playedOn < 0 || past(at) < 0:
			left = append(left, Step{Slip: Extra, Item: g.itemOf(i), Before: n.state, After: n.state})
		case !slices.ContainsFunc(left, func(s Step) bool { return s.Slip == AfterGame }):
			left = append(left, Step{Slip: AfterGame, Item: g.itemOf(playedOn), Before: n.state, After: n.state})
		}
	}
	return left
}
