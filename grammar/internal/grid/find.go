package grid

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// A Finder finds the blocks of one page.
type Finder struct {
	Page  *page.Page
	Facts *fact.Reader

	IsStatement func(row page.Span) bool // of the notation, and so no row of a grid
	IsPlay      func(row page.Span) bool // a statement that is a mark or a rally
	IsListed    func(name string) bool   // in a line-up
	Found       func(Label)              // is told of each row's label, once its grid is whole

	lastHeader    header
	grids, listed int
	passedOver    int // bytes that have numbers, and are no play
	Buffers
}

// Buffers back what a Finder returns, and may be used again for another page.
type Buffers struct {
	lines  []line
	blocks []Block
	slots  []page.Span
	leads  []page.Cell
	cells  []Cell

	rows     [maxRows]cutRow
	rowNames [maxRows]string
}

// A line is a row, or the part of one that belongs to one of several grids side by side.
type line struct {
	page.Row
	shared page.Span // the labels at the far left, for a grid that has none of its own
}

// A search is one pass down a tab.
type search struct {
	*Finder
	header   *header         // that is in force, if any
	turned   *turnedHeader   // likewise
	vertical *verticalHeader // likewise
	draft    *draft          // the grid that rows would join

	slashedTo     int  // the end of some lines that have been seen to be no vertical sheet
	isHomeAndAway bool // its rows are labelled H and A
}

// Find returns the blocks of a tab. They last until the next call.
func (f *Finder) Find(rows []page.Row) []Block {
	clear(f.blocks)
	f.blocks, f.leads, f.cells = f.blocks[:0], f.leads[:0], f.cells[:0]
	f.lines = f.unfold(f.lines[:0], rows)
	if above := f.rowsAboveNumbers(); above > 0 {
		f.liftNumbers(above)
	}
	s := search{Finder: f}
	for rest := f.lines; len(rest) > 0 && f.Spent() == ""; {
		rest = rest[s.take(rest):]
	}
	s.closeGrid()
	return f.blocks
}

// Spent names the limit at which Find has stopped short, if it has.
func (f *Finder) Spent() string {
	switch {
	case len(f.cells) > 2_000_000:
		return "marks than the limit of 2,000,000"
	case f.grids > 60_000:
		return "grids than the limit of 60,000"
	case f.listed > 300_000:
		return "listed marks than the limit of 150,000" // most are read both ways round
	case f.passedOver > 4<<20:
		return "remarks and summaries than the limit of 4 MiB"
	}
	return ""
}

// otherLayouts are tried in turn on a line that is no part of a usual grid, with
// the count of numbers in it. Each returns how many lines it has taken.
var otherLayouts = [...]func(s *search, lines []line, numbers int) int{
	(*search).takeUnnumbered, (*search).takeByColumn, (*search).takeListTable, (*search).takeMarkTable, (*search).takeList,
}

// take deals with the first of some lines, and returns how many it has used.
func (s *search) take(lines []line) int {
	l := lines[0]
	text := s.Page.Of(l.Span)
	if s.header == nil && isPlainLine(text) {
		s.blocks = append(s.blocks, Block{Row: l.Row})
		return 1
	}
	numbers := numbersIn(text)
	isNumbered := len(text) > 1 && text[0] == '#' && page.IsDigit(text[1]) && text[1] != '0' // "#1 | 0 | 1 …"
	if mayNumber(text, numbers) && (isNumbered || !isComment(text)) && s.takeHeader(lines, isNumbered) {
		return 1
	}
	if isComment(text) {
		s.comment(l)
		return 1
	}
	if n := s.takeTurned(lines); n > 0 {
		return n
	}
	if s.header != nil && s.takeRow(lines) {
		return 1
	}
	if n := s.takeVertical(lines); n > 0 {
		return n
	}
	for _, take := range otherLayouts {
		if n := take(s, lines, numbers); n > 0 {
			return n
		}
	}
	if s.draft != nil {
		s.draft.interrupted = true
	}
	if numbers > 1 && !s.IsStatement(l.Span) {
		s.passedOver += len(text)
	}
	s.blocks = append(s.blocks, Block{Row: l.Row})
	return 1
}

func (s *search) takeHeader(lines []line, mustBeRight bool) bool {
	h, ok := s.headerOf(lines[0].Span)
	if !ok || !s.headsMarks(&h, lines[1:]) || mustBeRight && !h.problem.Empty() {
		return false
	}
	s.openHeader(new(h), lines[0].Row)
	return true
}

// isPlainLine reports whether text is words and then a number, as nearly every line of a log is.
func isPlainLine(text string) bool {
	at := len(text) - 1
	for at > 0 && page.IsDigit(text[at]) {
		at--
	}
	if at == len(text)-1 || text[at] != ' ' || at > 40 {
		return false
	}
	for _, c := range []byte(text[:at]) {
		if c < 'A' && c != ' ' && c != '/' || c == '|' {
			return false
		}
	}
	return true
}

func isComment(text string) bool {
	if page.IsLetter(text[0]) {
		return false
	}
	text = strings.TrimLeftFunc(text, func(r rune) bool { return page.IsTrimming(r) || r == '|' })
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "#") && !strings.ContainsAny(text[1:min(2, len(text))], ",;\t")
}

func (s *search) comment(l line) {
	block := Block{Row: l.Row}
	if s.header != nil {
		r := s.cut(s.header, l)
		if marks, junk := r.count(); marks > 1 && junk == 0 || marks == 1 && junk == 0 && s.header.Separator != page.Spaces {
			block.Kind = Commented
		}
	}
	s.blocks = append(s.blocks, block)
}

// headsMarks tells a short row of numbers from a row of a summary: "Lets | 0 | 1 | 2".
func (s *search) headsMarks(h *header, below []line) bool {
	if h.right > 5 {
		return true
	}
	for _, l := range below[:min(len(below), maxRows)] {
		if countMarks(s.Page, l.Span) > 0 {
			return true
		}
	}
	isBlank := len(below) == 0 || numbersIn(s.Page.Of(below[0].Span)) < 2
	return h.problem.Empty() && isBlank && (h.corner.Empty() || h.lead[0].role == fact.PlayerColumn)
}

func (s *search) openHeader(h *header, row page.Row) {
	s.closeGrid()
	s.header = h
	s.openGrid(row)
	s.draft.Corner = h.corner
	if !h.problem.Empty() {
		s.draft.Problems = append(s.draft.Problems, h.problem)
	}
	if !h.panel.Empty() {
		s.draft.panel = append(s.draft.panel, h.panel)
	}
}

func (s *search) openGrid(at page.Row) {
	s.grids++
	grid := &Grid{Span: s.header.Span, Layout: s.header.Layout, Damaged: s.header.misnumbered}
	s.draft = &draft{Grid: grid, header: s.header, block: len(s.blocks)}
	s.draft.rows, s.draft.names = s.rows[:0], s.rowNames[:0]
	s.blocks = append(s.blocks, Block{Row: at, Kind: Marks, Grid: grid})
}

func (s *search) closeGrid() {
	d := s.draft
	if d == nil {
		return
	}
	s.draft = nil
	s.finish(d)
	var panel []Block
	for _, span := range slices.Concat(d.panel, d.below) {
		panel = append(panel, Block{Row: page.Row{Span: span}, Kind: Panel})
	}
	s.blocks = slices.Insert(s.blocks, d.block+1, panel...)
}

// addWhole adds a grid that has no header for others to share.
func (s *search) addWhole(at page.Row, g *Grid) {
	s.closeGrid()
	s.header = nil
	s.grids++
	g.Rows = settleTeams(g.Rows)
	for _, row := range g.Rows {
		s.Found(row.Label)
	}
	s.blocks = append(s.blocks, Block{Row: at, Kind: Marks, Grid: g})
}

// takeRow adds a line to the open grid, or starts the next grid with it, if it is a row of marks.
func (s *search) takeRow(lines []line) bool {
	r := s.cut(s.header, lines[0])
	isOnlyTail := len(r.lead)+len(r.cells) == 0 && r.tail != nil && s.isPastMarks(r.tail[0])
	if d := s.draft; d != nil && d.panel != nil && !d.interrupted && isOnlyTail {
		d.below = append(d.below, page.Span{Start: r.tail[0].Start, End: r.End})
		return true
	}
	if !s.isRow(&r, lines[1:]) {
		return false
	}
	if s.draft == nil || s.startsAgain(&r, lines[1:]) {
		s.closeGrid()
		s.openGrid(r.Row)
	}
	if d := s.draft; len(d.rows) == 0 && d.interrupted { // the game's heading is under the numbers
		s.blocks = append(slices.Delete(s.blocks, d.block, d.block+1), Block{Row: r.Row, Kind: Marks, Grid: d.Grid})
		d.block = len(s.blocks) - 1
	}
	s.draft.rows = append(s.draft.rows, r)
	s.draft.names = append(s.draft.names, s.nameOf(&r))
	s.draft.interrupted = false
	return true
}
