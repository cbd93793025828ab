// Package table turns the text of any source into rows of cells, and says how
// to change a cell. Plain text, CSV, Markdown, the tabs of a workbook and the
// tables of a document all come in as text.
package table

import "strings"

// A Span is a range of byte offsets in a source's text. End is exclusive.
type Span struct{ Start, End int }

// Between returns the span from one offset to another.
func Between(start, end int) Span { return Span{start, end} }

// At returns the empty span at an offset.
func At(offset int) Span { return Span{offset, offset} }

// Extent returns s. Statements get the method by embedding their Span.
func (s Span) Extent() Span { return s }

// Empty reports whether the span holds no text.
func (s Span) Empty() bool { return s.Start >= s.End }

// Len returns the span's size in bytes.
func (s Span) Len() int { return s.End - s.Start }

// Holds reports whether all of another span lies in s.
func (s Span) Holds(other Span) bool { return s.Start <= other.Start && other.End <= s.End }

// Union returns the smallest span that covers both. An empty span is ignored.
func (s Span) Union(other Span) Span {
	switch {
	case s.Empty():
		return other
	case other.Empty():
		return s
	}
	return Span{min(s.Start, other.Start), max(s.End, other.End)}
}

// A Table is the text of a source.
type Table struct {
	Text     string
	Unquoted bool // the text was never saved as CSV, so a quote in it has no special meaning
}

// Of returns the text of a span.
func (t *Table) Of(span Span) string { return t.Text[span.Start:span.End] }

// Line returns the line at start, and the start of the next one: past the end
// of the text if there is none. A line ends at LF, CRLF or CR.
func (t *Table) Line(start int) (line Span, next int) {
	end := start + lineLength(t.Text[start:])
	if strings.HasPrefix(t.Text[end:], "\r\n") {
		return Span{start, end}, end + 2
	}
	return Span{start, end}, end + 1
}

// lineStart returns the start of the line that holds an offset.
func (t *Table) lineStart(offset int) int { return strings.LastIndexAny(t.Text[:offset], "\r\n") + 1 }

// markersOf returns the signs that quote a line in the reply to an e-mail, up to the last of them: ">", ">>" or "> >".
func markersOf(line string) string {
	margin := line[:len(line)-len(strings.TrimLeft(line, "> \u00a0"))]
	return margin[:strings.LastIndexByte(margin, '>')+1]
}

// WithoutMarkers returns a line as it was before any reply to an e-mail quoted it.
func (t *Table) WithoutMarkers(line Span) Span {
	text := t.Of(line)
	if markers := markersOf(text); markers != "" {
		line.Start = line.End - len(strings.TrimPrefix(text[len(markers):], " "))
	}
	return line
}

// LineBreak returns what starts a new line under the one that holds an offset, and quotes it as deeply.
func (t *Table) LineBreak(offset int) string {
	line, _ := t.Line(t.lineStart(offset))
	return t.LineEnd() + t.Text[line.Start:t.WithoutMarkers(line).Start]
}

// lineLength returns the length of the first line. It searches a short stretch at a time, since a search of the whole
// text for LF would take quadratic time in a file that has only CRs.
func lineLength(text string) (length int) {
	for length < len(text) && text[length] != '\n' && text[length] != '\r' {
		step := text[length:min(length+128, len(text))]
		if lf := strings.IndexByte(step, '\n'); lf >= 0 {
			step = step[:lf]
		}
		if cr := strings.IndexByte(step, '\r'); cr >= 0 {
			step = step[:cr]
		}
		length += len(step)
	}
	return length
}

// LineEnd returns the line end that the text uses first, or "\n" if it has none.
func (t *Table) LineEnd() string {
	line, next := t.Line(0)
	if next > len(t.Text) {
		return "\n"
	}
	return t.Text[line.End:next]
}
