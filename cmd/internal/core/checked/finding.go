package checked

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
)

// A Finding is a checker's finding with its place in the file.
type Finding struct {
	checker.Finding
	Match      int // its number
	Start, End grammar.Position
	Edits      []Edit // of its repair
	Excerpt    Excerpt
	Cells      []string // at fault in a workbook, as "Game 2!F4"
	Accept     string   // what to do if the slip really happened on court; empty if it cannot have
}

// IsError reports whether the finding fails a check.
func (f *Finding) IsError() bool { return f.Severity == checker.Error }

// Notes returns the lines that follow the finding's message.
func (f *Finding) Notes() []string {
	notes := wording.Notes(&f.Finding)
	if advice := cmp.Or(f.Accept, commandsToTry[f.Code]); advice != "" {
		notes = append(notes, advice)
	}
	return notes
}

// commandsToTry is not in the checker's messages, because the web page shows those and has no commands.
var commandsToTry = map[checker.Code]string{
	checker.NoSheet: "'squashsheet explain no-sheet' says what a sheet looks like",
	checker.Garbled: "'squashsheet show --reading' says how each line was read",
}

// IgnoreComment returns the comment that accepts the finding, on the line above it.
func (f *Finding) IgnoreComment() string {
	return fmt.Sprintf("# squashsheet: ignore %s col %d", f.Code, f.Cell.Col)
}

func (f *Finding) howToAccept(kind load.Kind) string {
	const lead = "if it really happened on court, "
	switch {
	case !f.OnCourt:
		return ""
	case kind == load.Squore || kind == load.App:
		return fmt.Sprintf(lead+`put %s = "warning" under [severity] in .squashsheet.toml`, f.Code)
	case kind == load.Document:
		return fmt.Sprintf(lead+"add a row or a line above this one, and type at its start: %s", f.IgnoreComment())
	case kind == load.Workbook || kind == load.Spreadsheet:
		return fmt.Sprintf(lead+"insert a row above row %d, and type in its first cell: %s", f.Start.Line, f.IgnoreComment())
	}
	return fmt.Sprintf(lead+"add this line above line %d: %s", f.Start.Line, f.IgnoreComment())
}

// An Edit replaces the text between two positions.
type Edit struct {
	Start, End grammar.Position
	Text       string
}

// place adds the lines and columns, or the cells, to a finding.
func place(found checker.Finding, sheet *grammar.Sheet, match int) *Finding {
	source := sheet.Source
	f := &Finding{Finding: found, Match: match, Start: source.Position(found.Span.Start), End: source.Position(found.Span.End)}
	if f.Start.Cell != "" {
		f.End = grammar.Position{Line: f.End.Line, Column: f.End.Column + 1}
		f.Cells = []string{f.Start.Cell}
		for _, span := range found.Places {
			f.Cells = append(f.Cells, source.Position(span.Start).Cell)
		}
		return f
	}
	f.Excerpt = newExcerpt(sheet, found.Span)
	if found.Repair != nil {
		for _, e := range found.Repair.Edits {
			f.Edits = append(f.Edits, Edit{source.Position(e.Start), source.Position(e.End), e.Text})
		}
	}
	return f
}

// Findings are those of a file or a match.
type Findings []*Finding

// Errors counts the findings that fail a check.
func (list Findings) Errors() (n int) {
	for _, f := range list {
		if f.IsError() {
			n++
		}
	}
	return n
}

// Warnings counts the others.
func (list Findings) Warnings() int { return len(list) - list.Errors() }

// FirstError returns the first finding that is an error, or nil.
func (list Findings) FirstError() *Finding {
	if i := slices.IndexFunc(list, (*Finding).IsError); i >= 0 {
		return list[i]
	}
	return nil
}

// Has reports whether any finding has a code.
func (list Findings) Has(code checker.Code) bool {
	return slices.ContainsFunc(list, func(f *Finding) bool { return f.Code == code })
}

// Slips returns the faults of the sheet, without the news that a game is still going.
func (list Findings) Slips() Findings {
	return slices.DeleteFunc(slices.Clone(list), func(f *Finding) bool {
		return f.Code == checker.Unfinished && f.Severity != checker.Error
	})
}
