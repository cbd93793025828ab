package grid

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// On a vertical sheet each player has a column, and each serve a line. Several
// games may stand side by side.

// Columns is one game of a vertical sheet. Its Grid has a row for each player, with no cells.
type Columns struct {
	Separator page.Separator
	Names     []page.Cell
	Entries   []Entry // in the order of play
}

// An Entry is one cell among a game's columns.
type Entry struct {
	page.Span
	Spelling
	Kind   EntryKind
	Line   page.Span
	Player int // whose column it is in
}

// An EntryKind says what a cell is.
type EntryKind uint8

const (
	Serve   EntryKind = iota
	Bare              // a score with no box
	Garbled           // it is meant as one of those
	Aside             // words, or the game's score
)

// A verticalHeader is the line of names.
type verticalHeader struct {
	page.Span
	separator page.Separator
	games     [][]page.Cell
	corner    page.Span
}

// takeVertical takes the games at the top of some lines, and returns how many lines they fill.
func (s *search) takeVertical(lines []line) int {
	if lines[0].Start < s.slashedTo {
		return 0
	}
	for used := range min(len(lines)+1, 3) {
		h := s.vertical
		if used > 0 {
			h = s.verticalHeader(lines[used-1], lines[used:])
		}
		if h == nil || used == 0 && !s.isEntryLine(h, lines[0]) || used == 2 && len(h.games) == 1 {
			continue
		}
		n := s.lengthOf(h, lines[used:])
		if s.hasSlashes(lines[used : used+n]) {
			s.slashedTo = lines[used+n-1].End
			return 0
		}
		if n == 0 && !s.isBlankForm(h) {
			return 0
		}
		var titles []page.Span
		if used == 2 {
			titles = s.cutByGame(h, lines[0])
		}
		if used == 2 && slices.Contains(titles, page.Span{}) {
			return 0
		}
		s.addColumns(h, lines[0].Row, titles, lines[used:used+n])
		s.vertical = h
		return used + n
	}
	return s.takeHeadless(lines)
}

func (s *search) verticalHeader(names line, below []line) *verticalHeader {
	text := s.Page.Of(names.Span)
	hasPlay := slices.ContainsFunc(below[:min(len(below), 2)], func(l line) bool { return hasEntry(s.Page.Of(l.Span)) })
	mayBeBlank := s.vertical != nil && text == s.Page.Of(s.vertical.Span) || strings.Contains(text, "A1") && strings.Contains(text, "B1")
	if !hasPlay && !mayBeBlank || hasEntry(text) && !mayBeBlank {
		return nil
	}
	h := &verticalHeader{Span: names.Span, separator: s.Page.SeparatorOf(names.Span)}
	if h.separator == page.Spaces && hasPlay && strings.Contains(text, ",") && strings.Contains(s.Page.Of(below[0].Span), ",") {
		h.separator = page.Comma // with a space after each
	}
	cells := s.Page.CellsBy(names.Span, h.separator)
	if len(cells) == 1 && h.separator == page.Spaces && hasPlay { // "Ann Bea"
		cells = s.Page.Measure(names.Span, s.Page.Words(nil, names.Span), uniseg.StringWidth)
	}
	var players []page.Cell
	for _, cell := range cells {
		switch kind, _ := s.Facts.LabelOf(cell.Span); {
		case kind == fact.TitleLabel && players == nil:
			h.corner = cell.Span
		case s.isPlayerHeading(cell.Span, kind):
			players = append(players, cell)
		}
	}
	if len(players) > 1 && len(players)%2 == 1 && hasPlay {
		players = s.withoutSpare(players, s.Page.CellsBy(below[0].Span, h.separator))
	}
	size := s.playersPerGame(players)
	if size == 0 {
		return nil
	}
	h.games = slices.Collect(slices.Chunk(players, size))
	if s.lengthOf(h, below[:min(len(below), 2)]) == 0 && !s.isBlankForm(h) {
		return nil
	}
	return h
}

// withoutSpare leaves out the first column if it counts the lines, and otherwise the last, which is for notes.
func (s *search) withoutSpare(headings, firstLine []page.Cell) []page.Cell {
	if len(firstLine) > 0 && firstLine[0].Under(headings) == 0 && s.Page.Of(firstLine[0].Span) == "1" {
		return headings[1:]
	}
	return headings[:len(headings)-1]
}

func (s *search) isPlayerHeading(cell page.Span, kind fact.Label) bool {
	text := strings.ToLower(s.Page.Of(cell))
	others := []string{"no", "no.", "calls", "call", "decision", "decisions"}
	if slices.Contains(others, text) || !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	role := s.Facts.RoleOf(cell)
	return kind <= fact.TeamLabel && role <= fact.TeamColumn && s.readName(&Label{}, cell, false)
}

// playersPerGame goes by where the first name comes again. It is 0 if the names make no games.
func (s *search) playersPerGame(names []page.Cell) int {
	for _, size := range [...]int{players / 2, players} {
		isAgain := func(name page.Cell) bool { return strings.EqualFold(s.Page.Of(name.Span), s.Page.Of(names[0].Span)) }
		if len(names) == size || len(names) > size && len(names)%size == 0 && slices.ContainsFunc(names[size:2*size], isAgain) {
			return size
		}
	}
	return 0
}

// isBlankForm reports whether a line with nothing under it is surely one of names.
func (s *search) isBlankForm(h *verticalHeader) bool {
	lacksRow := func(name page.Cell) bool {
		row, _ := cutRowName(s.Page.Of(name.Span))
		return row.Player() == 0
	}
	isKnown := s.vertical != nil && s.Page.Of(h.Span) == s.Page.Of(s.vertical.Span)
	hasName := func(name page.Cell) bool { return name.Len() > len("A1") }
	return isKnown || !slices.ContainsFunc(h.games[0], lacksRow) && (!slices.ContainsFunc(h.games[0], hasName) || !s.IsStatement(h.Span))
}

// hasSlashes tells the lists of a hardball sheet from a vertical one.
func (s *search) hasSlashes(lines []line) bool {
	slashed := 0
	for _, l := range lines {
		text := strings.ToUpper(s.Page.Of(l.Span))
		slashed += strings.Count(text, "R/") + strings.Count(text, "L/")
	}
	return slashed > max(1, len(lines)/4)
}

// place returns the game that a cell stands in, and whose column it is under, if anyone's.
func (h *verticalHeader) place(cell page.Cell) (game, player int) {
	nearest := math.MaxInt
	for g, names := range h.games {
		if i := cell.Under(names); i >= 0 {
			return g, i
		}
		for i, name := range names {
			if apart := max(name.From-cell.To, cell.From-name.To); apart < nearest {
				nearest, game, player = apart, g, i
			}
		}
	}
	if h.separator == page.Spaces && nearest <= 2 {
		return game, player
	}
	if game > 0 && cell.To <= h.games[game][0].From { // a game's notes are to its right
		game--
	}
	return game, -1
}

// entriesIn sorts the cells of a line, by game.
func (s *search) entriesIn(h *verticalHeader, l line) [][]Entry {
	games := make([][]Entry, len(h.games))
	for _, cell := range s.Page.CellsBy(l.Span, h.separator) {
		game, player := h.place(cell)
		e := Entry{Span: cell.Span, Kind: Aside, Line: l.Span, Player: player}
		text := s.Page.Of(cell.Span)
		spelling, ok := spellingOf(s.Page, cell.Span)
		switch {
		case !strings.ContainsFunc(text, func(r rune) bool { return r == '?' || unicode.IsLetter(r) || unicode.IsDigit(r) }):
			continue
		case ok && player < 0 && spelling.Box == mark.NoBox: // it counts the rallies
			continue
		case ok && player >= 0:
			e.Spelling, e.Kind = spelling, Serve
		case ok, player >= 0 && isGarbledEntry(text):
			e.Kind = Garbled
		}
		if e.Kind == Serve && e.Box == mark.NoBox {
			e.Kind = Bare
		}
		games[game] = append(games[game], e)
	}
	return games
}

func isGarbledEntry(text string) bool {
	isEntryLike := len(text) < 3 || strings.ContainsAny(text, "0123456789?")
	return len(text) <= len("10RR") && numbersIn(text) < 2 && !isDecision(text) && isEntryLike
}

func (s *search) isEntryLine(h *verticalHeader, l line) bool {
	isServe := func(e Entry) bool { return e.Kind == Serve }
	hasServe := func(entries []Entry) bool { return slices.ContainsFunc(entries, isServe) }
	return hasEntry(s.Page.Of(l.Span)) && slices.ContainsFunc(s.entriesIn(h, l), hasServe) && !s.IsPlay(l.Span)
}

// lengthOf returns how many lines belong to the columns: those of the serves, any between them, and the scores at their foot.
func (s *search) lengthOf(h *verticalHeader, lines []line) (n int) {
	const longestBreak = 2
	for i := 0; i < len(lines) && i <= n+longestBreak; i++ {
		if s.isEntryLine(h, lines[i]) {
			n = i + 1
		} else if s.startsOtherGame(h, lines[i]) {
			break
		}
	}
	for n > 0 && n < len(lines) && s.isFoot(h, lines[n]) {
		n++
	}
	return n
}

func (s *search) startsOtherGame(h *verticalHeader, l line) bool {
	cells := s.Page.CellsBy(l.Span, h.separator)
	isTitle := func(cell page.Cell) bool {
		kind, _ := s.Facts.LabelOf(cell.Span)
		return kind == fact.TitleLabel
	}
	hasNumber := func(cell page.Cell) bool {
		name, _ := cutAside(s.Page.Of(cell.Span)) // which may be a handicap or a seed
		return numbersIn(name) > 0
	}
	return s.Page.Of(l.Span) == s.Page.Of(h.Span) || slices.ContainsFunc(cells, isTitle) ||
		len(cells) > 1 && s.playersPerGame(cells) > 0 && !slices.ContainsFunc(cells, hasNumber)
}

// isFoot reports whether a line has the last scores of the games, each under its own.
func (s *search) isFoot(h *verticalHeader, l line) bool {
	games := s.entriesIn(h, l)
	all := slices.Concat(games...)
	bare := slices.DeleteFunc(slices.Clone(all), func(e Entry) bool { return e.Kind != Bare })
	isPoints := func(e Entry) bool { return e.Kind == Bare && (e.Score > mostGames || len(bare) == 1) }
	isOther := func(e Entry) bool { return e.Kind == Aside && e.Player >= 0 }
	switch {
	case s.startsOtherGame(h, l):
		return false
	case slices.ContainsFunc(all, isPoints) && !slices.ContainsFunc(all, isOther):
		return !strings.Contains(strings.ToLower(s.Page.Of(l.Span)), "total p")
	}
	isScore := func(e Entry) bool { return numbersIn(s.Page.Of(e.Span)) > 0 }
	hasScore := func(entries []Entry) bool { return slices.ContainsFunc(entries, isScore) }
	isGameScore := func(e Entry) bool {
		return page.Digits(strings.TrimLeft(s.Page.Of(e.Span), "(")) > 0 && numbersIn(s.Page.Of(e.Span)) == 2
	}
	isOneScore := len(all) == 1 && isGameScore(all[0]) && s.isWholeGame(all[0])
	return len(games) > 1 && (slices.ContainsFunc(games[1:], hasScore) && all[0].Player >= 0 || isOneScore)
}

// mostGames tells a count of games from a game's points.
const mostGames = 3

func (s *search) isWholeGame(score Entry) bool {
	text := strings.Trim(s.Page.Of(score.Span), "()")
	first, second := page.Digits(text), strings.TrimLeft(text[page.Digits(text):], " -–:/")
	return max(page.Atoi(text[:first]), page.Atoi(second[:page.Digits(second)])) > mostGames
}

// cutByGame returns the part of a line of titles that stands over each game.
func (s *search) cutByGame(h *verticalHeader, l line) []page.Span {
	titles := make([]page.Span, len(h.games))
	cells := s.Page.CellsBy(l.Span, h.separator)
	for i, cell := range cells {
		game, _ := h.place(cell)
		if len(cells) == len(titles) {
			game = i
		}
		titles[game] = titles[game].Union(cell.Span)
	}
	return titles
}

func (s *search) addColumns(h *verticalHeader, at page.Row, titles []page.Span, lines []line) {
	s.closeGrid()
	s.header = nil
	grids := make([]*Grid, len(h.games))
	for game, names := range h.games {
		g := &Grid{Span: names[0].Union(names[len(names)-1].Span), Rows: make([]Row, len(names))}
		g.Vertical = &Columns{Separator: h.separator, Names: names}
		for i, name := range names {
			g.Rows[i].Span = name.Span
			s.readName(&g.Rows[i].Label, name.Span, false)
			s.Found(g.Rows[i].Label)
		}
		if titles != nil {
			g.Corner = titles[game]
		}
		grids[game] = g
		s.grids++
		s.blocks = append(s.blocks, Block{Row: at, Kind: Marks, Grid: g})
	}
	grids[0].Corner = cmp.Or(grids[0].Corner, h.corner)
	for _, l := range lines {
		s.listed += 2 * len(grids)
		for game, entries := range s.entriesIn(h, l) {
			grids[game].Vertical.add(entries)
		}
	}
}

// add puts the entries of a line in order: a score that the game starts on, and the last server's before a new one's.
func (c *Columns) add(entries []Entry) {
	server := -1
	for i := len(c.Entries) - 1; i >= 0 && server < 0 && len(entries) > 1; i-- {
		if c.Entries[i].Kind == Serve {
			server = c.Entries[i].Player
		}
	}
	turn := func(e Entry) int {
		switch {
		case e.Kind == Bare && server < 0, e.Kind == Serve && e.Player == server:
			return 0
		case e.Kind == Serve:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return turn(a) - turn(b) })
	c.Entries = append(c.Entries, entries...)
}

// takeHeadless reports a run of entries with no names above them, which would otherwise pass for remarks.
func (s *search) takeHeadless(lines []line) (n int) {
	const fewest = 4
	isOnlyEntries := func(l line) bool {
		isOther := func(cell page.Cell) bool {
			_, ok := spellingOf(s.Page, cell.Span)
			return !ok
		}
		return hasEntry(s.Page.Of(l.Span)) && !slices.ContainsFunc(s.Page.Cells(l.Span), isOther)
	}
	for n < len(lines) && isOnlyEntries(lines[n]) {
		n++
	}
	if n < fewest {
		return 0
	}
	s.closeGrid()
	s.blocks = append(s.blocks, Block{Row: lines[0].Row, Kind: Headless})
	return n
}
