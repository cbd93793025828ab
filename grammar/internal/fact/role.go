package fact

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

func (r *Reader) roleOf(heading table.Span) syntax.Role {
	return syntax.RoleOf(r.Lexer.Lex(nil, heading))
}

// SideIn returns the side that a cell names.
func (r *Reader) SideIn(cell table.Span) Side { return sideOf(r.lex(cell)) }

// Cells returns the cells of a row that are not empty.
func (r *Reader) Cells(row table.Span) []table.Cell {
	return r.Page.Cells(nil, row, r.Page.SeparatorOf(row))
}

// IsOneCell reports at little cost whether a row has no second cell.
func (r *Reader) IsOneCell(row table.Span) bool {
	return r.Page.SeparatorOf(row) == table.Spaces && !strings.Contains(r.Page.Of(row), "  ")
}
