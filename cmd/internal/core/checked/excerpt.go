package checked

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar"
)

// An Excerpt is a faulty line made ready to be shown in a fixed width, with a
// line of context: a grid's header row, or else the line before.
type Excerpt struct {
	Context       string
	ContextLine   int // 0 if there is none
	Line          string
	Indent, Width int      // of the underline
	More          []string // the further lines of a short block
}

const (
	widestExcerpt = 140
	tallestBlock  = 10 // lines
)

func newExcerpt(sheet *grammar.Sheet, fault grammar.Span) (e Excerpt) {
	if fault == (grammar.Span{}) {
		return e
	}
	source := sheet.Source
	line := source.Line(fault.Start)
	e.More = linesAfter(source, line, fault.End)
	fault.End = max(min(fault.End, line.End), fault.Start)
	line.End = max(line.End, fault.End)

	// A file of JSON may be one long line.
	opening, closing, shown := "", "", line
	if line.End-line.Start > widestExcerpt {
		if start := fault.Start - widestExcerpt/3; start > line.Start {
			opening = "…"
			shown.Start = start
		}
		if end := shown.Start + widestExcerpt*2/3; end < line.End {
			closing = "…"
			shown.End = end
			fault.End = min(fault.End, end)
		}
	}
	upTo := func(end int) string {
		return display(opening + strings.ToValidUTF8(source.Text(grammar.Span{Start: shown.Start, End: end}), ""))
	}
	e.Line = strings.TrimRight(upTo(shown.End), " ") + closing
	e.Indent = uniseg.StringWidth(upTo(fault.Start))
	e.Width = max(uniseg.StringWidth(upTo(fault.End))-e.Indent, 1)

	if context, ok := contextOf(sheet, line); ok && shown == line && context.End-context.Start <= widestExcerpt {
		e.Context = strings.TrimRight(display(source.Text(context)), " ")
		e.ContextLine = source.Position(context.Start).Line
	}
	return e
}

// linesAfter returns the lines from the one after a line up to an offset, unless they are too many or too wide.
func linesAfter(source *grammar.Source, line grammar.Span, end int) (lines []string) {
	for at := line.End + 1; at < end; at++ {
		if next := source.Line(at); next != line {
			if len(lines)+1 == tallestBlock || next.End-next.Start > widestExcerpt {
				return nil
			}
			lines = append(lines, strings.TrimRight(display(source.Text(next)), " "))
			line, at = next, next.End
		}
	}
	return lines
}

// contextOf returns the line to show above a faulty one: the header row of its grid, or else the line before.
func contextOf(sheet *grammar.Sheet, line grammar.Span) (context grammar.Span, ok bool) {
	for _, s := range sheet.Statements {
		grid, isGrid := s.(*grammar.Grid)
		if !isGrid || grid.Vertical || len(grid.Rows) == 0 {
			continue
		}
		if grid.Start < line.Start && line.Start <= grid.Rows[len(grid.Rows)-1].Start {
			return sheet.Source.Line(grid.Start), true
		}
	}
	if line.Start == 0 {
		return context, false
	}
	context = sheet.Source.Line(line.Start - 1)
	return context, strings.TrimSpace(sheet.Source.Text(context)) != ""
}

// display expands tabs as an editor would, and makes other control characters safe to print.
func display(text string) string {
	const tabStop = 8
	var b strings.Builder
	for i, cell := range strings.Split(text, "\t") {
		if i > 0 {
			b.WriteString(strings.Repeat(" ", tabStop-uniseg.StringWidth(b.String())%tabStop))
		}
		b.WriteString(safe.Line(cell))
	}
	return b.String()
}
