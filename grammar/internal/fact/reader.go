package fact

import (
	"github.com/squashsheet/squashsheet/grammar/internal/shape"
	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A Reader reads the facts of one page.
type Reader struct {
	Page  *table.Table
	Lexer *syntax.Lexer

	// IsName reports whether a word is in the name of a player or a club that the sheet is known to have.
	IsName func(word string) bool

	budget shape.Budget[sentence]
	buffer []syntax.Token
	above  table.Span // the last row that began with a label
	label  table.Cell // the label of that row
}

// Spent reports whether the page has had more prose than the limit, so that some went unread.
func (r *Reader) Spent() bool { return r.budget.Spent() }

// Cells returns the cells of a row that are not empty.
func (r *Reader) Cells(row table.Span) []table.Cell {
	return r.Page.Cells(nil, row, r.Page.SeparatorOf(row))
}
