package record

import (
	"cmp"
	"slices"
)

// This file decides which columns of a table give the sides, the winner and the scores.

// A plan says which columns hold what.
type plan struct {
	sides   [][]int // the columns of each side's names; one side if a match has a row for each
	clubs   []int
	meeting int // the column that names both sides, or -1
	winner  int // the column that names the winner, or -1
	game    int // the column that numbers the games if each has a row, or -1

	results []int    // the columns that hold scores, a verb or an ending
	points  [][2]int // for each game, the column of each side's points; both are the same if each side has a row
	tally   []int    // the column of each side's games won
	isOpen  bool     // the numbers are the winner's and the loser's, whichever side that is
}

// where returns the columns that pass a test.
func (g *grid) where(test func(c *column) bool) (found []int) {
	for i := range g.columns {
		if test(&g.columns[i]) {
			found = append(found, i)
		}
	}
	return found
}

func first(columns []int) int {
	if len(columns) == 0 {
		return -1
	}
	return columns[0]
}

// makePlan assigns the columns. It fails if the grid is not a table of results or of pairings.
func (g *grid) makePlan() (p plan, ok bool) {
	p.meeting = first(g.where(func(c *column) bool { return c.content == aMeeting }))
	p.winner = first(g.where(func(c *column) bool { return c.marker == winningSide && c.role <= gameRole && g.isReference(c) }))
	p.game = first(g.where(func(c *column) bool { return c.heading == heading{role: gameRole} && c.content == aNumber }))
	g.findSides(&p)
	if p.sides == nil && p.meeting < 0 {
		return p, false
	}
	p.results = slices.DeleteFunc(g.where((*column).holdsResults), func(i int) bool { return i == p.winner })
	g.findNumbers(&p)
	return p, g.hasScores(&p) || g.isListOfPairings(&p)
}

// holdsResults reports whether a column has whole scores, or words that say who won or gave up.
func (c *column) holdsResults() bool {
	if c.role >= totalRole {
		return false
	}
	switch c.content {
	case aNumber, names, aMeeting:
		return false
	case aVerb, anEnding:
		return true
	case scores:
		return c.isOfScores() || c.isGames || c.isSmall
	}
	return c.isOfScores()
}

// hasScores reports whether a plan has found scores anywhere: in columns of their own, or beside the names.
func (g *grid) hasScores(p *plan) bool {
	isOfScores := func(i int) bool { return g.columns[i].content == scores }
	if p.points != nil || p.tally != nil || slices.ContainsFunc(p.results, isOfScores) {
		return true
	}
	return p.meeting >= 0 && slices.ContainsFunc(g.rows, func(r row) bool { return holds(r.cells[p.meeting].terms, score) })
}

// isListOfPairings reports whether a grid has several rows under headings for two sides, such as "Home" and "Away".
func (g *grid) isListOfPairings(p *plan) bool {
	if len(p.sides) != 2 || len(g.rows) < 2 {
		return false
	}
	return g.columns[p.sides[0][0]].isKnown() && g.columns[p.sides[1][0]].marker != unmarked
}

// isReference reports whether a column only refers to a side that another column names, by its letter or by repeating its name.
func (g *grid) isReference(c *column) bool {
	at := slices.IndexFunc(g.columns, func(other column) bool { return other.title == c.title && other.heading == c.heading })
	repeats, filled := 0, 0
	for _, r := range g.rows {
		own := &r.cells[at]
		if own.content == nothing || own.content == aVerb {
			continue
		}
		filled++
		words := wordsOf(g.Page.Of(own.span))
		hasAll := func(other cell) bool {
			isName := other.span != own.span && (other.content == names || other.content == aMeeting)
			return isName && len(words) > 0 && slices.Contains(wordsOf(g.Page.Of(other.span)), words[len(words)-1])
		}
		if g.placeIn(own) != unmarked && c.marker == winningSide || slices.ContainsFunc(r.cells, hasAll) {
			repeats++
		}
	}
	mostRepeat := filled > 0 && 4*repeats >= 3*filled
	oneOfTwoRepeats := filled == 2 && repeats == 1 && c.marker == winningSide
	return mostRepeat || oneOfTwoRepeats && len(g.sideColumns()) > 2
}

// placeIn returns the side that a cell gives by its letter, its number or its place.
func (g *grid) placeIn(c *cell) marker {
	const longest = len("Visiting team")
	if c.Len() > longest {
		return unmarked
	}
	h := g.headingOf(c.span)
	if h.game == 1 || h.game == 2 {
		return marker(h.game)
	}
	if h.marker > secondSide || h.role == unknownRole && len(wordsOf(g.Page.Of(c.span))) > 1 {
		return unmarked
	}
	return h.marker
}

// sideColumns returns the columns that could name a side.
func (g *grid) sideColumns() []int {
	return g.where(func(c *column) bool { return c.content == names && c.role <= clubRole && 2*c.filled >= len(g.rows) })
}

// findSides takes the columns that are headed as players, and if those are too few, the teams and then any others that hold names.
func (g *grid) findSides(p *plan) {
	var ranks [3][]int
	for _, i := range g.sideColumns() {
		switch c := &g.columns[i]; {
		case i == p.winner, p.winner >= 0 && c.marker == losingSide:
		case c.role == clubRole:
			p.clubs = append(p.clubs, i)
		case c.role == playerRole:
			ranks[0] = append(ranks[0], i)
		case c.isKnown():
			ranks[1] = append(ranks[1], i)
		default:
			ranks[2] = append(ranks[2], i)
		}
	}
	found := ranks[0]
	isHalf := len(found) == 2 && len(ranks[1]) == 2 && g.headingHas(found[0], "partner")
	if len(found) < 2 || isHalf {
		found = append(found, ranks[1]...)
	} else {
		p.clubs = append(p.clubs, ranks[1]...)
	}
	if len(found) < 2 && p.meeting < 0 && !g.hasRowForEachSide(found) {
		found = append(found, g.withoutRepeats(ranks[2], found)...)
	}
	slices.Sort(found)
	switch n := len(found); {
	case p.meeting >= 0:
	case n <= 2 && g.hasRowForEachSide(found):
		p.sides = [][]int{found}
	case n == 2 || n == 4 || n == 8:
		p.sides = [][]int{found[:n/2], found[n/2:]}
	}
}

func (g *grid) headingHas(column int, word string) bool {
	return slices.Contains(g.headingWords(g.columns[column].title), word)
}

// withoutRepeats leaves out a column of names that only repeats those of the columns before it.
func (g *grid) withoutRepeats(columns, others []int) (kept []int) {
	for _, i := range columns {
		isNew := func(r row) bool {
			isSame := func(other int) bool { return g.Page.Of(r.cells[other].span) == g.Page.Of(r.cells[i].span) }
			return r.cells[i].content == names && !slices.ContainsFunc(slices.Concat(others, kept), isSame)
		}
		if slices.ContainsFunc(g.rows, isNew) {
			kept = append(kept, i)
		}
	}
	return kept
}

// hasRowForEachSide reports whether some columns name one side only, and each game has one number.
func (g *grid) hasRowForEachSide(named []int) bool {
	isOther := func(i int) bool { return g.columns[i].marker >= secondSide && !g.headingHas(i, "player") }
	games := g.where(func(c *column) bool { return c.content == aNumber && c.game > 0 && c.role < totalRole })
	isDoubled := len(games) > 1 && (g.columns[games[0]].marker != unmarked || !g.columns[games[0]+1].isKnown())
	namesOneSide := len(named) > 0 && !slices.ContainsFunc(named, isOther)
	return namesOneSide && len(games) > 1 && !isDoubled
}

// findNumbers pairs the columns of points, and of games won.
func (g *grid) findNumbers(p *plan) {
	for i := 1; i < len(g.columns); i++ {
		c, left := &g.columns[i], &g.columns[i-1]
		isUnheaded := c.title.Empty() && !c.isKnown()
		if isUnheaded && c.content == aNumber && !left.title.Empty() {
			c.heading = left.heading // one heading over two columns
		}
	}
	points := g.where(func(c *column) bool { return c.game > 0 && c.role < totalRole && c.content != scores })
	tally := g.where(func(c *column) bool {
		isCount := c.role.is(gamesRole, scoreRole, totalRole) || c.role <= playerRole && c.marker != unmarked
		isSmallNumbers := c.content == aNumber && c.isSmall
		return isCount && isSmallNumbers && c.game == 0
	})
	tally = slices.DeleteFunc(tally, func(i int) bool { return i == p.winner || g.headingHas(i, "points") || g.headingHas(i, "pts") })
	if len(p.sides) == 1 {
		for _, i := range points {
			p.points = append(p.points, [2]int{i, i})
		}
		p.tally = tally[:min(len(tally), 1)]
	} else {
		g.pairPoints(p, points)
		if len(tally) >= 2 {
			both := g.inOrder(p, tally[0], tally[1])
			p.tally = both[:]
		}
	}
	p.results = slices.DeleteFunc(p.results, func(i int) bool { return p.points != nil && slices.Contains(points, i) })
}

// pairPoints takes two columns for each game: those that their headings number, or else neighbours whose numbers make games.
func (g *grid) pairPoints(p *plan, numbered []int) {
	slices.SortStableFunc(numbered, func(a, b int) int { return cmp.Compare(g.columns[a].game, g.columns[b].game) })
	for i := 0; i+1 < len(numbered) && g.columns[numbered[i]].game == g.columns[numbered[i+1]].game; i += 2 {
		p.points = append(p.points, g.inOrder(p, numbered[i], numbered[i+1]))
	}
	if p.points != nil {
		return
	}
	loose := g.where(func(c *column) bool { return c.content == aNumber && c.role < gamesRole && c.role != matchRole })
	loose = slices.DeleteFunc(loose, func(i int) bool { return i == p.game })
	for i := 0; i+1 < len(loose); i++ {
		if g.makeGames(loose[i], loose[i+1]) {
			p.points = append(p.points, g.inOrder(p, loose[i], loose[i+1]))
			i++
		}
	}
	hasList := slices.ContainsFunc(p.results, func(i int) bool { return g.columns[i].content == scores && g.columns[i].isGames })
	if hasList {
		p.points = nil
	}
}

// makeGames reports whether the numbers of two columns, taken together, are mostly the scores of games.
func (g *grid) makeGames(left, right int) bool {
	games := 0
	for _, r := range g.rows {
		a, b := &r.cells[left], &r.cells[right]
		if a.content == aNumber && b.content == aNumber && isGame(scoreOf(together(a.terms[0], b.terms[0]))) {
			games++
		}
	}
	return 3*games > 2*g.columns[left].filled
}

// inOrder puts the first side's column first, going by the markers that their headings share.
func (g *grid) inOrder(p *plan, left, right int) [2]int {
	own := g.columns[left].marker
	var sides [2]marker
	for i := range p.sides {
		sides[i] = g.columns[p.sides[i][0]].marker
	}
	p.isOpen = p.isOpen || own >= winningSide && !slices.Contains(sides[:], own)
	isOfSecond := own == sides[1] || own == secondSide && sides[0] <= firstSide
	if isOfSecond && own != unmarked && own != sides[0] {
		return [2]int{right, left}
	}
	return [2]int{left, right}
}
