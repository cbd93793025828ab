package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/layout"
	"github.com/squashsheet/squashsheet/grammar/internal/record"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A text block is the rows between one piece of play and the next. What a row means
// depends on those around it, so all of them are classified before any is read.

// A textRow is a row of a text block, with what it says when taken by itself.
type entry struct {
	table.Row
	kind    entryKind
	line    parsed          // for a statement or a bare rally
	records []record.Record // for a result
	reading *fact.Reading   // for the other kinds

	headsResults bool // it stands above a result, and so may name an event or a round
}

type entryKind uint8

const (
	statementRow entryKind = iota
	bareRally              // "A", "Beth" or "A wins", which is a rally only in a log
	proseRow
	tableRow  // a row of a summary, or text beside a grid
	titleRow  // a Markdown heading, or what stands in a grid's corner
	hiddenRow // marks behind #
	resultRow // or the headings of a table of results
)

// readTextBlock reads the rows that lead up to some play of the form next. If that is a block of marks, coming is its game.
func (r *reader) readPassage(blocks []layout.Block, next form, coming *layout.Game) {
	entries := r.sort(blocks)
	if coming != nil {
		entries = append(entries, r.leadOf(coming)...)
	}
	for !r.isDone() {
		at, n := r.firstRallies(entries, next)
		if n == 0 {
			r.readEntries(entries, next)
			return
		}
		r.readEntries(entries[:at], logForm)
		entries = entries[at:]
		for ; n > 0 && !r.isDone(); n-- {
			at = slices.IndexFunc(entries, func(e entry) bool { return e.kind == bareRally })
			r.readEntries(entries[:at], logForm)
			r.commit(&entries[at].line)
			if rally := entries[at].line.statements[0].(*Rally); !rally.Closing {
				r.game.form = logForm
			}
			entries = entries[at+1:]
		}
	}
}

// classifyRows finds the kind of each row, and what it says.
func (r *reader) sort(blocks []layout.Block) (entries []entry) {
	results := r.resultsIn(blocks)
	for i := 0; i < len(blocks) && !r.isDone(); i++ {
		block := &blocks[i]
		if len(results) > 0 && results[0].First == i {
			r.takeHeadings(entries)
			entries = append(entries, r.resultEntry(block, results[0].Records))
			i += results[0].Rows - 1
			results = results[1:]
			continue
		}
		if block.Empty() && r.game.form == gridForm && r.isHiddenRow(block.Comment) {
			entries = append(entries, entry{Row: block.Row, kind: hiddenRow})
			continue
		}
		if block.Empty() || block.IsTitle {
			if title, ok := r.titleIn(block.Row); ok {
				entries = append(entries, title)
			}
			continue
		}
		before := len(blocks)
		if len(results) > 0 {
			before = results[0].First
		}
		if table := r.table(blocks[i:before]); table != nil {
			entries = append(entries, table...)
			i += len(table) - 1
			continue
		}
		entries = append(entries, r.entry(block))
	}
	return entries
}

// classifyRow reads a row that is part of no table or result, as notation if it can be and otherwise as prose.
func (r *reader) entry(block *layout.Block) entry {
	if block.IsPanel {
		return entry{Row: block.Row, kind: tableRow, reading: r.readFacts(block.Span)}
	}
	line := r.notation.read(block.Span)
	if tokens := r.notation.Tokens; len(line.statements) == 0 && len(tokens) > 0 && len(tokens) <= 4 {
		if span := syntax.Extent(tokens); r.names.isListed(r.source.Text(span)) {
			line.statements = []Statement{&Rally{Span: span, Winner: r.notation.who(tokens)}}
		}
	}
	if !r.isMeant(line, r.game.form == logForm) {
		return entry{Row: block.Row, kind: proseRow, reading: r.readFacts(block.Span)}
	}
	e := entry{Row: block.Row, line: line.clone()}
	if is[*Rally](line.statements[0]) {
		e.kind = bareRally
	}
	r.listRosters(line.statements)
	return e
}

// tableRows returns the rows of the summary table whose headings are blocks[0], or nil if there is no such table.
func (r *reader) table(blocks []layout.Block) (entries []entry) {
	hasRowBelow := len(blocks) > 1 && blocks[1].IsPanel == blocks[0].IsPanel
	if r.onlyPlay || !hasRowBelow || r.facts.IsOneCell(blocks[0].Span) {
		return nil
	}
	if tokens := r.notation.start(blocks[0].Span); len(tokens) == 0 || isWrite(tokens) || r.isHeaderLine(blocks[0].Span) {
		return nil
	}
	table, ok := r.facts.Table(blocks[0].Span, blocks[1].Span)
	if !ok {
		return nil
	}
	entries = []entry{{Row: blocks[0].Row, kind: titleRow, reading: &fact.Reading{}}}
	for i, block := range blocks[1:] {
		if block.Empty() || block.IsTitle {
			break
		}
		r.spend(block.Span)
		reading, ok := table.Row(block.Span)
		if !ok || block.IsPanel != blocks[0].IsPanel || r.isDone() {
			break
		}
		if block.AfterGap && i > 0 && !r.hasCellsOf(block.Span, blocks[i].Span) {
			break
		}
		r.learnSides(reading.Sides)
		entries = append(entries, entry{Row: block.Row, kind: tableRow, reading: &reading})
	}
	if len(entries) == 1 {
		return nil
	}
	return entries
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
func (r *reader) firstRallies(entries []entry, next form) (at, n int) {
	before, begun := r.game.form, r.game.hasPlayed || r.game.heading != nil || r.onlyPlay
	for start := 0; start < len(entries); before, begun = noPlay, true {
		end := start + 1
		for end < len(entries) && !entries[end].isHeading() {
			end++
		}
		if entries[start].isHeading() {
			before, begun = noPlay, true
		}
		after := noPlay
		if end == len(entries) {
			after = next
		}
		at, n = r.ralliesIn(entries[start:end], before, after, begun)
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
func (r *reader) ralliesIn(entries []entry, before, after form, begun bool) (first, n int) {
	named := true
	for i := len(entries) - 1; i >= 0; i-- {
		if entries[i].kind == bareRally {
			rally := entries[i].line.statements[0].(*Rally)
			first, n = i, n+1
			named = named && rally.Winner.Name != "" && rally.Winner.Span == rally.Span
		}
	}
	if n == 0 {
		return 0, 0
	}
	rally := entries[first].line.statements[0].(*Rally)
	const players, shortestGame = 4, 9
	isLineUp := after == gridForm && before != logForm || named && !begun
	isSignature := named && before == gridForm && n > 1
	// A workbook with no line-up may be about anything, so its As and Bs have to look like a game.
	isUnknownWorkbook := r.source.tabs != nil && !begun && len(r.names.listed) == 0
	looksLikeGame := n >= shortestGame && 2*n > len(entries)
	areNames := n <= players && (isLineUp || isSignature || r.tab.isSummary)
	if areNames || isUnknownWorkbook && !looksLikeGame {
		for i := range entries {
			if e := &entries[i]; e.kind == bareRally {
				e.kind, e.reading = proseRow, r.readFacts(e.Span)
			}
		}
		return 0, 0
	}
	// A single "A wins" or name after the marks may only say who won the game.
	mayNameWinner := before == gridForm || before == logForm && (rally.Winner.Span != rally.Span || named)
	isAlone := n == 1 && len(entries[first].line.statements) == 1 && after != logForm
	rally.Closing = isAlone && mayNameWinner
	return first, n
}

// isHeading reports whether a row could start a game or a match.
func (e *entry) isHeading() bool {
	if e.kind == statementRow {
		return e.gameLine() != nil
	}
	return e.isFreeText() && (!e.reading.Game.Empty() || !e.reading.Match.Empty())
}

// isFreeText reports whether a row is prose or a title.
func (e *entry) isFreeText() bool { return e.kind == proseRow || e.kind == titleRow }

// gameLine returns the "game 2" or "next game" statement of a row, or nil.
func (e *entry) gameLine() *Game {
	for _, s := range e.line.statements {
		if game, ok := s.(*Game); ok && e.kind == statementRow {
			return game
		}
	}
	return nil
}
