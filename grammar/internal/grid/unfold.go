package grid

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/page"
)

// Grids that stand side by side are cut apart and put one under another, so
// that nothing else has to know of them.

// A band is the rows that several grids share.
type band struct {
	from, header, to int // rows
	separator        page.Separator
	edges            []int // where each grid after the first begins, in cells or screen columns
	labelless        []bool
	tight            []bool // no cell is spare before its column 0
	zero             int    // where the first grid's marks begin
}

// A strip is one grid's part of a band.
type strip struct {
	lines      []line
	zone, game int
}

// unfold appends the rows of a tab in the order in which to read them.
func (f *Finder) unfold(lines []line, rows []page.Row) []line {
	var strips []strip
	done := 0
	flush := func(to int) {
		for _, s := range inOrder(strips) {
			lines = append(lines, s.lines...)
		}
		for _, row := range rows[done:to] {
			lines = append(lines, line{Row: row})
		}
		strips, done = nil, to
	}
	for i := 0; i < len(rows); i++ {
		b, ok := f.bandAt(rows, done, i, strips != nil)
		if !ok {
			continue
		}
		if b.from > done {
			flush(b.from)
		}
		strips = append(strips, f.strips(rows, b)...)
		done, i = b.to, b.to-1
	}
	flush(len(rows))
	return lines
}

// inOrder reads across the page, unless the games are numbered down it.
func inOrder(across []strip) []strip {
	steps := func(strips []strip) (n int) {
		for i := 1; i < len(strips); i++ {
			if strips[i].game == strips[i-1].game+1 {
				n++
			}
		}
		return n
	}
	down := slices.Clone(across)
	slices.SortStableFunc(down, func(a, b strip) int { return a.zone - b.zone })
	if steps(down) > steps(across) {
		return down
	}
	return across
}

// runsIn returns where each run of column numbers in a row starts and ends, by slots.
func (f *Finder) runsIn(row page.Span) (separator page.Separator, runs [][2]int) {
	for _, separator := range page.Separators {
		f.slots = f.Page.Split(f.slots[:0], row, separator)
		for at := 0; ; {
			zero := runStart(f.Page, f.slots[at:], 0)
			if zero < 0 {
				break
			}
			length, right, _ := runLength(f.Page, f.slots[at+zero:], 0)
			if right > 3 {
				runs = append(runs, [2]int{at + zero, at + zero + length})
			}
			at += zero + length
		}
		if runs != nil {
			return separator, runs
		}
	}
	return 0, nil
}

// zerosIn counts the zeros that stand by themselves in a row, which is far
// quicker than looking for its runs.
func zerosIn(text string) (n int) {
	for at := strings.IndexByte(text, '0'); at >= 0; at = strings.IndexByte(text, '0') {
		if at == 0 || !page.IsDigit(text[at-1]) {
			n++
		}
		text = text[at+1:]
	}
	return n
}

// bandAt returns the band whose header is a row. A single grid is a band only
// under others, where it may have to be read between them.
func (f *Finder) bandAt(rows []page.Row, done, at int, underOthers bool) (b band, ok bool) {
	least := 2
	if underOthers && at-done <= 2 {
		least = 1
	}
	if rows[at].Len() < len("0,1,2,3,")*least || zerosIn(f.Page.Of(rows[at].Span)) < least {
		return b, false
	}
	separator, runs := f.runsIn(rows[at].Span)
	if len(runs) < least {
		return b, false
	}
	b = band{from: at, header: at, separator: separator, to: f.bandEnd(rows, at)}
	f.findEdges(&b, rows, runs)
	for b.from > done && at-b.from < 4 && f.isHeading(&b, rows[b.from-1], rows[b.from]) {
		b.from--
	}
	return b, true
}

// bandEnd returns the row after a band's marks and whatever is written right under them.
func (f *Finder) bandEnd(rows []page.Row, header int) int {
	marked := header
	for at := header + 1; at < len(rows); at++ {
		if zerosIn(f.Page.Of(rows[at].Span)) > 0 {
			if _, runs := f.runsIn(rows[at].Span); runs != nil {
				if at-1 > marked && f.namesGame(rows[at-1].Span) {
					return at - 1
				}
				return at
			}
		}
		switch {
		case countMarks(f.Page, rows[at].Span) > 0 && (!rows[at].AfterGap || at-header <= players):
			marked = at
		case rows[at].AfterGap, at-marked > 3:
			return at
		}
	}
	return len(rows)
}

func (f *Finder) namesGame(row page.Span) bool {
	return slices.ContainsFunc(f.Page.Cells(row), func(c page.Cell) bool { return !f.Facts.Row(c.Span).Game.Empty() })
}

// isHeading reports whether a row above a band's numbers is to be cut with it.
func (f *Finder) isHeading(b *band, row, below page.Row) bool {
	written := 0
	for _, part := range f.cutAt(b, row.Span) {
		if len(f.Page.CellsBy(part, b.separator)) > 0 {
			written++
		}
	}
	isNext := b.from == b.header
	return isNext && f.namesGame(row.Span) || written > 1 && !below.AfterGap && (isNext || written == len(b.edges)+1)
}

// findEdges parts the gaps between runs: a total belongs to the grid on its left, and a label to that on its right.
func (f *Finder) findEdges(b *band, rows []page.Row, runs [][2]int) {
	header := rows[b.header].Span
	slots := f.Page.Split(nil, header, b.separator)
	across := func(slot int) (from, to int) {
		if b.separator != page.Spaces {
			return slot, slot + 1
		}
		cell := f.Page.Measure(header, slots[slot:slot+1], uniseg.StringWidth)[0]
		return cell.From, cell.To + 1
	}
	b.zero, _ = across(runs[0][0])
	for i, run := range runs[1:] {
		end := runs[i][1]
		for end < run[0] && !f.Page.Unquote(slots[end]).Empty() && f.isAfterMarks(slots[end]) {
			end++
		}
		_, edge := across(end - 1)
		zero, _ := across(run[0])
		label := zero
		for _, row := range rows[b.header+1 : min(b.to, b.header+1+players)] {
			for _, cell := range f.wordsOf(row.Span, b.separator) {
				if edge <= cell.From && cell.To <= zero && !page.IsDigit(f.Page.Text[cell.Start]) && !isCell(f.Page, cell.Span) {
					label = min(label, cell.From)
				}
			}
		}
		corner, _ := across(end)
		for slot := end; slot < run[0] && f.Page.Unquote(slots[slot]).Empty(); slot++ {
			corner, _ = across(slot + 1)
		}
		b.labelless = append(b.labelless, label == zero)
		b.edges = append(b.edges, min(label, corner, max(zero-1, edge)))
		b.tight = append(b.tight, b.separator != page.Spaces && b.edges[i] == zero)
	}
}

func (f *Finder) isAfterMarks(heading page.Span) bool {
	role := f.Facts.RoleOf(heading)
	return role == fact.ScoreColumn || role == fact.NotesColumn
}

func (f *Finder) wordsOf(row page.Span, separator page.Separator) []page.Cell {
	if separator == page.Spaces {
		return f.Page.Measure(row, f.Page.Words(nil, row), uniseg.StringWidth)
	}
	return f.Page.CellsBy(row, separator)
}

// cutAt returns a row's part in each of a band's grids.
func (f *Finder) cutAt(b *band, row page.Span) []page.Span {
	pieces := f.wordsOf(row, page.Spaces)
	if b.separator != page.Spaces {
		pieces = pieces[:0]
		for i, slot := range f.Page.Split(nil, row, b.separator) {
			pieces = append(pieces, page.Cell{Span: slot, From: i, To: i + 1})
		}
	}
	parts := make([]page.Span, len(b.edges)+1)
	for zone := range parts {
		first := 0
		if zone > 0 {
			first = slices.IndexFunc(pieces, func(c page.Cell) bool { return c.To > b.edges[zone-1] })
		}
		switch {
		case zone == 0:
			parts[0] = row
		case first < 0:
			parts[zone] = page.Span{Start: row.End, End: row.End}
		default:
			parts[zone] = page.Span{Start: pieces[first].Start, End: row.End}
			parts[zone-1].End = max(parts[zone-1].Start, pieces[first].Start-1)
			if b.tight[zone-1] { // its separator stands for an empty label
				parts[zone].Start = parts[zone-1].End
			}
		}
	}
	return parts
}

func (f *Finder) strips(rows []page.Row, b band) []strip {
	strips := make([]strip, len(b.edges)+1)
	for at := b.from; at < b.to; at++ {
		parts := f.cutAt(&b, rows[at].Span)
		var labels page.Span
		for i, cell := range f.Page.CellsBy(parts[0], b.separator) {
			if (i == 0 || cell.To <= b.zero) && countMarks(f.Page, cell.Span) == 0 {
				labels = labels.Union(cell.Span)
			}
		}
		for zone, part := range parts {
			s := &strips[zone]
			l := line{Row: page.Row{Span: part, AfterGap: rows[at].AfterGap || s.lines == nil}}
			if zone > 0 && b.labelless[zone-1] && at > b.header {
				l.shared = labels
			}
			if len(f.Page.CellsBy(part, b.separator)) > 0 {
				s.zone, s.lines = zone, append(s.lines, l)
			}
			if at <= b.header && s.game == 0 {
				s.game = f.gameIn(part, b.separator)
			}
		}
	}
	return strips
}

func (f *Finder) gameIn(row page.Span, separator page.Separator) int {
	for _, cell := range f.Page.CellsBy(row, separator) {
		if !page.IsDigit(f.Page.Text[cell.End-1]) || !page.IsDigit(f.Page.Text[cell.Start]) {
			if game := f.Facts.Row(cell.Span).Game; !game.Empty() {
				return game.Number
			}
		}
	}
	return 0
}
