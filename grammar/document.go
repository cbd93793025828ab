package grammar

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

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
