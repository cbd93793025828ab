package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
)

// A text block is the rows between one piece of play and the next. What a row means
// depends on those around it, so all of them are classified before any is read.

// readTextBlock reads the rows that lead up to some play of the form next. If that is a block of marks, coming is its game.
func (r *reader) readTextBlock(blocks []layout.Block, next form, coming *layout.Game) {
	rows := r.classifyRows(blocks)
	if coming != nil {
		rows = append(rows, r.leadOf(coming)...)
	}
	for !r.isDone() {
		at, n := r.firstRallies(rows, next)
		if n == 0 {
			r.readRows(rows, next)
			return
		}
		r.readRows(rows[:at], logForm)
		rows = rows[at:]
		for ; n > 0 && !r.isDone(); n-- {
			at = slices.IndexFunc(rows, func(row textRow) bool { return row.kind == bareRally })
			r.readRows(rows[:at], logForm)
			r.commit(&rows[at].line)
			if rally := rows[at].line.statements[0].(*Rally); !rally.Closing {
				r.game.form = logForm
			}
			rows = rows[at+1:]
		}
	}
}

// classifyRows finds the kind of each row, and what it says.
func (r *reader) classifyRows(blocks []layout.Block) (rows []textRow) {
	results := r.resultsIn(blocks)
	for i := 0; i < len(blocks) && !r.isDone(); i++ {
		block := &blocks[i]
		if len(results) > 0 && results[0].First == i {
			r.readResultHeadings(rows)
			rows = append(rows, r.resultRowOf(block, results[0].Records))
			i += results[0].Rows - 1
			results = results[1:]
			continue
		}
		if n := r.brokenParagraph(blocks, i, results); n > 0 {
			rows = append(rows, refusedRow(blocks[i:i+n]))
			i += n - 1
			for len(results) > 0 && results[0].First <= i {
				results = results[1:]
			}
			continue
		}
		if block.Empty() && r.game.form == gridForm && r.isHiddenRow(block.Comment) {
			rows = append(rows, textRow{Row: block.Row, kind: hiddenRow})
			continue
		}
		if block.Empty() || block.IsTitle {
			if title, ok := r.titleIn(block.Row); ok {
				rows = append(rows, title)
			}
			continue
		}
		before := len(blocks)
		if len(results) > 0 {
			before = results[0].First
		}
		if summary := r.tableRows(blocks[i:before]); summary != nil {
			rows = append(rows, summary...)
			i += len(summary) - 1
			continue
		}
		rows = append(rows, r.classifyRow(block))
	}
	return rows
}

// classifyRow reads a row that is part of no table or result, as notation if it can be and otherwise as prose.
func (r *reader) classifyRow(block *layout.Block) textRow {
	if block.IsPanel {
		return textRow{Row: block.Row, kind: tableRow, reading: r.readFacts(block.Span)}
	}
	line := r.notation.read(block.Span)
	if tokens := r.notation.Tokens; len(line.statements) == 0 && len(tokens) > 0 && len(tokens) <= 4 {
		if span := syntax.Extent(tokens); r.names.isListed(r.source.Text(span)) {
			line.statements = []Statement{&Rally{Span: span, Winner: r.notation.who(tokens)}}
		}
	}
	if !r.isIntended(line, r.game.form == logForm) {
		return textRow{Row: block.Row, kind: proseRow, reading: r.readFacts(block.Span)}
	}
	row := textRow{Row: block.Row, line: line.clone()}
	if is[*Rally](line.statements[0]) {
		row.kind = bareRally
	}
	r.listRosters(line.statements)
	return row
}

// tableRows returns the rows of the summary table whose headings are blocks[0], or nil if there is no such table.
func (r *reader) tableRows(blocks []layout.Block) (rows []textRow) {
	hasRowBelow := len(blocks) > 1 && blocks[1].IsPanel == blocks[0].IsPanel
	if r.onlyPlay || !hasRowBelow || r.facts.IsOneCell(blocks[0].Span) {
		return nil
	}
	if tokens := r.notation.start(blocks[0].Span); len(tokens) == 0 || isWrite(tokens) || r.isHeaderLine(blocks[0].Span) {
		return nil
	}
	headings, ok := r.facts.Table(blocks[0].Span, blocks[1].Span)
	if !ok {
		return nil
	}
	rows = []textRow{{Row: blocks[0].Row, kind: titleRow, reading: &fact.Reading{}}}
	for i, block := range blocks[1:] {
		if block.Empty() || block.IsTitle {
			break
		}
		r.spend(block.Span)
		reading, ok := headings.Row(block.Span)
		if !ok || block.IsPanel != blocks[0].IsPanel || r.isDone() {
			break
		}
		if block.AfterGap && i > 0 && !r.hasCellsOf(block.Span, blocks[i].Span) {
			break
		}
		r.learnSides(reading.Sides)
		rows = append(rows, textRow{Row: block.Row, kind: tableRow, reading: &reading})
	}
	if len(rows) == 1 {
		return nil
	}
	return rows
}

// isHeaderLine reports whether a line is a line-up or a setting, and so heads no table.
func (r *reader) isHeaderLine(row Span) bool {
	return slices.ContainsFunc(r.notation.read(row).statements, func(s Statement) bool {
		switch s.(type) {
		case *Roster, *Setting, *Result, *Score:
			return strings.ContainsAny(r.source.Text(s.Extent()), ":=")
		}
		return false
	})
}

// hasCellsOf reports whether a row has as many cells as the one above it, and enough for that to be no accident.
func (r *reader) hasCellsOf(row, above Span) bool {
	n := len(r.facts.Cells(row))
	return n > 2 && n == len(r.facts.Cells(above))
}

// firstRallies returns where the first bare rallies that are play begin, and
// how many there are before the next heading.
func (r *reader) firstRallies(rows []textRow, next form) (at, n int) {
	before, begun := r.game.form, r.game.hasPlayed || r.game.heading != nil || r.onlyPlay
	for start := 0; start < len(rows); before, begun = noPlay, true {
		end := start + 1
		for end < len(rows) && !rows[end].isHeading() {
			end++
		}
		if rows[start].isHeading() {
			before, begun = noPlay, true
		}
		after := noPlay
		if end == len(rows) {
			after = next
		}
		at, n = r.ralliesIn(rows[start:end], before, after, begun)
		if n > 0 {
			return start + at, n
		}
		start = end
	}
	return 0, 0
}

// ralliesIn returns the index of the first bare rally among the rows of one game, and how many there are.
// If they turn out not to be play, it reclassifies them as prose and returns none. For instance, a few names above
// a grid or a log are its line-up, and a few under a grid are signatures.
func (r *reader) ralliesIn(rows []textRow, before, after form, begun bool) (first, n int) {
	named := true
	for i := len(rows) - 1; i >= 0; i-- {
		if rows[i].kind == bareRally {
			rally := rows[i].line.statements[0].(*Rally)
			first, n = i, n+1
			named = named && rally.Winner.Name != "" && rally.Winner.Span == rally.Span
		}
	}
	if n == 0 {
		return 0, 0
	}
	rally := rows[first].line.statements[0].(*Rally)
	const players, shortestGame = 4, 9
	isAboveGrid := after == gridForm && before != logForm
	isLineUp := isAboveGrid || named && !begun
	isSignature := named && before == gridForm && n > 1
	// A workbook with no line-up may be about anything, so its As and Bs have to look like a game.
	isUnknownWorkbook := r.source.tabs != nil && !begun && len(r.names.listed) == 0
	looksLikeGame := n >= shortestGame && 2*n > len(rows)
	areNames := n <= players && (isLineUp || isSignature || r.tab.isSummary)
	if areNames || isUnknownWorkbook && !looksLikeGame {
		for i := range rows {
			if row := &rows[i]; row.kind == bareRally {
				row.kind, row.reading = proseRow, r.readFacts(row.Span)
			}
		}
		return 0, 0
	}
	// A single "A wins" or name after the marks may only say who won the game.
	isWorded := named || rally.Winner.Span != rally.Span
	mayNameWinner := before == gridForm || before == logForm && isWorded
	isAlone := n == 1 && len(rows[first].line.statements) == 1 && after != logForm
	rally.Closing = isAlone && mayNameWinner
	return first, n
}
