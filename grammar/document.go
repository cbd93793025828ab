package grammar

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// A DocumentLine is a line of a word processor's text, or a row of one of its tables.
type DocumentLine struct {
	Place string // by which a person can find it: "table 2, row 3"
	Text  string
	Cells []string
}

// ParseDocument reads a document as if it had been saved as text, with tabs between its cells. Positions name its places.
func (w Words) ParseDocument(lines []DocumentLine) (*Sheet, error) {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(lineBreaks.Replace(line.Text))
		for _, cell := range line.Cells {
			oneLine.WriteString(&text, cell)
			text.WriteByte('\t')
		}
		text.WriteByte('\n')
		if text.Len() > MaxFileSize {
			return nil, fmt.Errorf("the document holds more text than the limit of %d MiB", MaxFileSize>>20)
		}
	}
	source := &Source{text: table.Table{Text: text.String(), Unquoted: true}, document: append(lines, DocumentLine{Place: "the end"})}
	return newReader(source, w).read()
}

// documentPosition names a place in a document; line and cell count from 0.
func (s *Source) documentPosition(line, cell int) Position {
	at := s.document[line]
	if at.Cells == nil {
		return Position{Line: line + 1, Column: 1, Cell: at.Place}
	}
	return Position{Line: line + 1, Column: cell + 1, Cell: fmt.Sprintf("%s, column %d", at.Place, cell+1)}
}
