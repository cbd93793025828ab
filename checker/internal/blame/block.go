package blame

import (
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file words the slips of a run of marks, a row or a whole grid.

func union(a, b grammar.Span) grammar.Span {
	return grammar.Span{Start: min(a.Start, b.Start), End: max(a.End, b.End)}
}

// overBlock makes a finding span the marks that a slip has moved.
func (b blamer) overBlock(step *search.Step, code finding.Code, format string, args ...any) *finding.Finding {
	f := finding.New(code, finding.RuleColumn, format, args...)
	for i, moved := range step.Block.Moves {
		span := b.Origin(moved.Item).Span()
		if i == 0 {
			f.Span = span
		}
		if span.Start <= f.Span.Start {
			f.Cell = b.Items[moved.Item].Mark
		}
		f.Span = union(f.Span, span)
		f.Places = append(f.Places, span)
	}
	return f
}

func (b blamer) allShifted(step *search.Step) *finding.Finding {
	way := b.drift(step)
	if b.Origin(step.Block.Moves[0].Item).Cell() == nil {
		format := "every column in this game is one too %s; they are counted from 0, and a serve goes under the score before it"
		if b.IsVertical {
			format = "every score in this game is one too %s; an entry has the server's score before the serve"
		}
		return b.overBlock(step, finding.WrongColumn, format, [...]string{mark.Right: "high", mark.Left: "low"}[way])
	}
	return b.overBlock(step, finding.WrongColumn, "the whole grid is typed one cell too far %s%s", words.Side(way), lostEdge(step))
}

func (b blamer) teamShifted(step *search.Step) *finding.Finding {
	const format = "both of %s's rows are typed one cell too far %s%s"
	return b.overBlock(step, finding.WrongColumn, format, b.Name(step.Block.Row), words.Side(b.drift(step)), lostEdge(step))
}

// lostEdge returns what to add to a message if a shift to the left has pushed marks off the grid.
func lostEdge(step *search.Step) string {
	if step.Block.Supplied > 0 {
		return ", and what belongs in column 0 is lost"
	}
	return ""
}

func (b blamer) outByTwo(step *search.Step) *finding.Finding {
	const format = "from here on the row is two cells too far %s: %s belongs in column %d"
	return b.overBlock(step, finding.WrongColumn, format, words.Side(b.drift(step)), b.Mark(step.Mark), step.Mark.Col)
}

func (b blamer) exchanged(step *search.Step) *finding.Finding {
	const format = "the rows of %s and %s are typed in each other's place"
	return b.overBlock(step, finding.WrongServer, format, b.Name(step.Block.Row), b.Name(step.Block.Other))
}

func (b blamer) rowBlank(step *search.Step) *finding.Finding {
	row, format := step.Block.Row, "%s's row is left blank, but the other rows show that %[1]s served, first in column %d"
	if !b.HasRow(row) {
		format = "%s has no row in this grid, but the other rows show that %[1]s served, first in column %d"
	}
	first := b.firstSupplied()
	f := finding.New(finding.MissingMark, finding.RuleColumn, format, b.Name(row), first.Col)
	f.Span, f.Cell = b.RowSpan(row), first
	return f
}

// firstSupplied returns the first serve that the search had to supply for a blank row.
func (b blamer) firstSupplied() mark.Mark {
	for _, step := range b.reading.Steps {
		if step.Slip == search.Supplied && step.Mark.Value.IsServe() {
			return step.Mark
		}
	}
	return b.reading.Faults[0].Mark
}

func (b blamer) rowCopied(step *search.Step) *finding.Finding {
	const format = "%s's row is typed again in %s's line, and %[2]s's own marks are missing"
	return b.overBlock(step, finding.MissingMark, format, b.Name(step.Block.Other), b.Name(step.Block.Row))
}

func (b blamer) transposed(step *search.Step) *finding.Finding {
	first, second := step.Block.Moves[1].To, step.Block.Moves[0].To
	if first.Row != second.Row {
		const format = "two cells in column %d have changed places: the %s belongs in %s's row, and the %s in %s's"
		return b.overBlock(step, finding.WrongServer, format, first.Col, first.Value, b.Name(first.Row), second.Value, b.Name(second.Row))
	}
	const format = "two neighbouring cells have changed places: %s belongs in column %d, and the %s in column %d"
	return b.overBlock(step, finding.WrongColumn, format, b.Mark(first), first.Col, second.Value, second.Col)
}

func (b blamer) farOff(step *search.Step) *finding.Finding {
	const format = "%s is in column %d, but it fits only in column %d, where it is missing"
	return b.overBlock(step, finding.WrongColumn, format, b.Mark(step.Mark), step.Mark.Col+step.Block.By, step.Mark.Col)
}

func (b blamer) pasted(step *search.Step) *finding.Finding {
	const format = "these %d lines are pasted twice: they repeat earlier ones, and a rally has one mark"
	f := b.atItem(step, finding.New(finding.ExtraMark, finding.RuleColumn, format, step.Len))
	f.Span = union(f.Span, b.Origin(step.Item+step.Len-1).Span())
	return f
}

func (b blamer) missingHand(step *search.Step) *finding.Finding {
	first, last := step.Mark, step.Mark
	last.Col += step.Len - 1
	const format = "a whole hand is left out: %s's %d serves, the first %s and the last %s"
	f := finding.New(finding.MissingMark, finding.RuleColumn, format, b.Name(first.Row), step.Len, b.At(first.Col), b.At(last.Col))
	f.Span, f.Cell = b.Game.End(), first
	if step.Item < len(b.Items) {
		f.Span = union(b.Origin(step.Item).Gap(first), b.Origin(step.Item).Gap(last))
	}
	return f
}
