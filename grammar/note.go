package grammar

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/fact"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// This file makes notes: the remarks that are kept as typed, with the details that they give.

// note keeps a remark as it was typed, less a spreadsheet's quotes and empty cells.
func (r *reader) note(reading *fact.Reading) *Note {
	row := r.text.TrimFunc(reading.Span, func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) })
	note := &Note{Span: row, Value: r.typed(row)}
	if key, value, _ := strings.Cut(note.Value, ":"); isKeyed(note.Value) {
		note.Key, note.Value = key, strings.TrimLeft(value, " ,;")
	}
	note.Details = r.details(reading)
	return note
}

// typed returns the text of a row on one line, without the quoting and the separators that a spreadsheet adds.
func (r *reader) typed(row Span) string {
	text := r.text.Of(row)
	isQuoted := len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' && !r.text.Unquoted
	separator := r.text.SeparatorOf(row)
	if separator == table.Tab || separator != table.Spaces && strings.ContainsAny(text, "\"\r\n") {
		var cells []string
		for _, cell := range r.text.Cells(nil, row, separator) {
			cells = append(cells, r.text.Plain(cell.Span))
		}
		return strings.Join(cells, "  ")
	}
	if isQuoted {
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	if len(text) > 1 && text[0] == '\'' && strings.Contains(table.FormulaSigns, text[1:2]) {
		text = text[1:]
	}
	return lineBreaks.Replace(text)
}

func (r *reader) details(reading *fact.Reading) (d Details) {
	for _, detail := range slices.Backward(reading.Details) {
		d.set(detail.Key, r.text.Plain(detail.Value))
	}
	return d
}

func detailNote(at Span, key fact.DetailKey, value string) *Note {
	note := &Note{Span: at, Key: key.String(), Value: value}
	note.Details.set(key, value)
	return note
}

// noteIn returns the note in a line such as "note: new ball", or nil. A note is kept as typed and not read for facts.
// Outside a log the key must be in lower case, because "Note: best of 3" may state a fact.
func (r *reader) noteIn(row Span, at rowContext) *Note {
	row = r.text.Unquote(r.text.TrimFunc(row, func(r rune) bool { return table.IsBlank(r) || table.IsComma(r) }))
	key, value, _ := strings.Cut(r.text.Of(row), ":")
	isNote := key == NoteKey || at.distance == inLog && strings.EqualFold(key, NoteKey)
	if !isNote || strings.TrimSpace(value) == "" {
		return nil
	}
	return &Note{Span: row, Key: NoteKey, Value: r.text.Plain(r.text.Trim(Span{Start: row.End - len(value), End: row.End}))}
}

// isKeyed reports whether text is a "key: value".
func isKeyed(text string) bool {
	key, value, found := strings.Cut(text, ":")
	isKey := key != "" && len(strings.Fields(key)) <= 3
	isSpaced := value == "" || strings.ContainsAny(value[:1], " ,;\t") // unlike "10:30"
	return found && isKey && isSpaced
}
