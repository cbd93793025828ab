package layout

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file reads marks that stand under their players' names.

// readColumns reads the games under a row of names. If the marks carry numbers and next to none has a slash, they are a
// vertical sheet.
func (r *reader) readColumns(f *frame) {
	boxes, entries, slashed := 0, 0, 0
	for _, l := range f.lines {
		boxes += count(l.pieces, piece.isBox)
		entries += count(l.pieces, is(listed))
		slashed += count(l.pieces, func(p piece) bool { return p.kind == listed && p.value.Lost() })
	}
	if entries >= boxes && slashed <= max(1, entries/8) {
		r.readVertical(f)
		return
	}
	for zone := range f.zones {
		c := columnReader{reader: r, f: f, zone: zone, areListed: entries > boxes}
		for _, l := range f.lines {
			c.read(l)
		}
		c.close()
	}
}

// A columnReader reads one zone's games, in which the columns of the paper run down the page.
type columnReader struct {
	*reader
	f         *frame
	zone      int
	areListed bool // the marks carry their columns

	game        *Game     // the game being read, or nil
	lanes       []*strand // one for each name
	first, last *line     // of that game
	games       int       // how many have been read
}

// read adds a line to the open game, starts another game with it, or ends the game.
func (c *columnReader) read(l *line) {
	counter, isNumbered := c.counterOf(l)
	hasMarks := slices.ContainsFunc(l.pieces, func(p piece) bool { return p.isClearMark() && c.ownLane(p) >= 0 })
	isColumnZero := isNumbered && counter.number == 0
	isNextColumn := c.game != nil && isNumbered && counter.number == len(c.game.lines)
	switch {
	case !hasMarks && !isNextColumn && !isColumnZero:
		c.readFoot(l)
		return
	case c.game == nil, isColumnZero, !isNumbered && !c.follows(l):
		c.close()
		c.open(l, isNumbered)
	}
	if isNumbered && counter.number != len(c.game.lines) {
		c.game.fail(misnumbered(counter.Span, len(c.game.lines)))
	}
	c.take(l, counter)
}

// ownLane returns the index of the name that a piece stands under, or -1 if it is under none in this zone.
func (c *columnReader) ownLane(p piece) int {
	if zone, lane := c.f.laneOf(p); zone == c.zone {
		return lane
	}
	return -1
}

// follows reports whether a line with no number goes on with the open game.
func (c *columnReader) follows(l *line) bool {
	goesBack := func(p piece) bool {
		lane := c.ownLane(p)
		if lane < 0 || p.kind != listed || len(c.lanes[lane].Marks) == 0 {
			return false
		}
		return p.number <= c.lanes[lane].Marks[0].Col
	}
	return l.followsOn && !slices.ContainsFunc(l.pieces, goesBack)
}

// counterOf returns the number that gives a line's column. It prefers one in this zone, and otherwise takes the first.
func (c *columnReader) counterOf(l *line) (counter piece, ok bool) {
	if c.areListed {
		return piece{}, false
	}
	for i, p := range l.pieces {
		zone, lane := c.f.laneOf(p)
		if p.kind != number || lane >= 0 || isAboutGame(c.f.over(p).role) {
			continue
		}
		endsTitle := i > 0 && l.pieces[i-1].cell == p.cell && syntax.IsTitle(c.lex(l.pieces[i-1].Union(p.Span)))
		isBetter := !ok || zone == c.zone && c.f.zoneOf(counter.Reach) != zone
		if isBetter && !endsTitle {
			counter, ok = p, true
		}
	}
	return counter, ok
}

// open starts a game at a line.
func (c *columnReader) open(l *line, isNumbered bool) {
	z := &c.f.zones[c.zone]
	c.game = &Game{Span: c.f.heading.Span, Origin: Origin{Above, ByPlace}, frame: c.f}
	switch {
	case c.areListed:
		c.game.Origin.Columns = InCell
	case isNumbered:
		c.game.Origin.Columns = InField
	}
	if c.games == 0 {
		c.game.Corner = z.corner
	}
	c.lanes, c.first = make([]*strand, len(z.boxes)), l
	for i, name := range z.boxes {
		s := &strand{Seat: Seat{Span: name.Span, lane: name.Reach}, line: c.f.heading}
		s.wording = c.readName(&s.Label, name.Span, c.lex(name.Span), false)
		c.lanes[i] = s
	}
	c.add(c.game, l, c.zone)
}

// take adds the marks of a line, and keeps its other cells as fields or as text.
func (c *columnReader) take(l *line, counter piece) {
	col := len(c.game.lines)
	c.game.lines = append(c.game.lines, l.Span)
	c.last = l
	l.taken |= 1 << c.zone
	pieces := l.pieces
	if !c.areListed && c.f.separator != table.Spaces {
		pieces = phrases(pieces)
	}
	for _, p := range pieces {
		switch zone, lane := c.f.laneOf(p); {
		case zone != c.zone, p.kind == blank, p.Holds(counter.Span):
		case lane >= 0 && p.kind == listed && c.areListed:
			c.lanes[lane].addListed(p.mark(p.number), c.partsOfListed(p))
		case lane >= 0 && p.kind == box && !c.areListed:
			c.lanes[lane].Marks = append(c.lanes[lane].Marks, p.mark(col))
		case lane >= 0 && p.Len() <= len("R/R/") && !c.areListed:
			c.lanes[lane].Marks = append(c.lanes[lane].Marks, Mark{Span: p.Span, Col: col, Flaw: NotAMark})
		case p.isClearMark():
			c.game.fail(Problem{p.Span, "whose mark is this? Put it under a player's name, as the others are"})
		default:
			c.takeOther(l, p)
		}
	}
}

// takeOther keeps a cell that is not a mark: as a field if it is about the game and in its first line, or else as text.
func (c *columnReader) takeOther(l *line, p piece) {
	over := c.f.over(p)
	switch role := roleOf(over, c.lex(p.Span)); {
	case !isAboutGame(role):
		if p.kind != number {
			c.addBeside(p.Span, l, c.zone)
		}
	case l == c.first:
		c.lanes[0].Lead = append(c.lanes[0].Lead, over.field(p, role))
	}
}

// readFoot ends the game at a line that has no marks. If the line has a label such as "Total" and numbers under the
// names, it keeps those as the players' totals.
func (c *columnReader) readFoot(l *line) {
	defer c.close()
	var label table.Span
	totals := map[int]table.Span{}
	for _, p := range phrases(l.pieces) {
		switch zone, lane := c.f.laneOf(p); {
		case lane < 0 && syntax.RoleOf(c.lex(p.Span)) == syntax.ScoreRole:
			label = p.Span
		case lane < 0 || zone != c.zone || p.kind == blank:
		case p.kind != number:
			return
		default:
			totals[lane] = p.Span
		}
	}
	if c.game == nil || label.Empty() || len(totals) == 0 {
		return
	}
	for lane, total := range totals {
		c.lanes[lane].Tail = append(c.lanes[lane].Tail, Field{label, total})
	}
	l.taken |= 1 << c.zone
	c.last = l
}

// close finishes the open game, if there is one.
func (c *columnReader) close() {
	const longestCounted = 17 // lines; a sheet with a line for each rally has more
	g := c.game
	if g == nil {
		return
	}
	for _, s := range c.lanes {
		if s.wording == ownWords {
			s.wording = aName
		}
	}
	c.seat(g, c.lanes)
	if g.Origin.Columns == ByPlace {
		g.requireOneOpener()
		if len(g.lines) > longestCounted {
			g.fail(Problem{c.first.Span, `which column is each of these marks in? Write its number beside it, as in "3R"`})
		}
	}
	c.markSideBySide(c.f, c.first, c.last)
	c.game = nil
	c.games++
}
