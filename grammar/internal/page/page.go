// Package page turns the text of any source into rows of cells with spans.
// Plain text, CSV, Markdown and the tabs of a workbook all come in as text.
package page

import (
	"iter"
	"strings"
)

// A Span is a range of byte offsets in a page's text. End is exclusive.
type Span struct{ Start, End int }

// Empty reports whether the span holds no text.
func (s Span) Empty() bool { return s.Start >= s.End }

// Len returns the span's size in bytes.
func (s Span) Len() int { return s.End - s.Start }

// Union returns the span that covers both. An empty one counts for nothing.
func (s Span) Union(other Span) Span {
	switch {
	case s.Empty():
		return other
	case other.Empty():
		return s
	}
	return Span{min(s.Start, other.Start), max(s.End, other.End)}
}

// A Page is the text of a source.
type Page struct {
	Text     string
	Workbook bool // a tab ends each cell, and a quote is only a quote
}

// Of returns the text of a span.
func (p *Page) Of(span Span) string { return p.Text[span.Start:span.End] }

// A Row is a line with something on it, or a CSV record that runs over several.
type Row struct {
	Span
	AfterGap bool // an empty row stands above it
}

// MaxRowSize is the most bytes that a row may have.
const MaxRowSize = 4 << 10

// Rows yields the rows of a part of the page, without the empty and ruled ones.
// A row that is too long is yielded whatever it holds.
func (p *Page) Rows(part Span) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		quoting := !p.Workbook && strings.IndexByte(p.Of(part), '"') >= 0
		gap := false
		for start := part.Start; start < part.End; {
			line, next := p.Line(start)
			if quoting {
				line, next = p.record(line, next)
			}
			start = next
			switch text := p.Of(line); {
			case len(text) <= MaxRowSize && isFurniture(text):
				gap = gap || !strings.ContainsFunc(text, isRuling)
			case !yield(Row{line, gap}):
				return
			default:
				gap = false
			}
		}
	}
}

// Line returns the line at start, and the start of the next one: past the end
// of the text if there is none. A line ends at LF, CRLF or CR.
func (p *Page) Line(start int) (line Span, next int) {
	end := start + lineLength(p.Text[start:])
	if strings.HasPrefix(p.Text[end:], "\r\n") {
		return Span{start, end}, end + 2
	}
	return Span{start, end}, end + 1
}

// lineLength looks ahead a step at a time, since a file may have no LF at all.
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

// record extends a line over the line breaks in its quoted cells (RFC 4180).
// Only a quote beside a separator counts, so that one in prose swallows nothing.
func (p *Page) record(line Span, next int) (Span, int) {
	isSeparator := func(at int) bool {
		return line.Start <= at && at < len(p.Text) && strings.IndexByte(",;\t", p.Text[at]) >= 0
	}
	for at := line.Start; at < line.End && line.Len() <= MaxRowSize; at++ {
		if p.Text[at] != '"' || at > line.Start && !isSeparator(at-1) {
			continue
		}
		end := p.closingQuote(at, min(len(p.Text), line.Start+MaxRowSize))
		if end < 0 {
			break
		}
		if end > line.End {
			rest, after := p.Line(end + 1)
			if !isSeparator(end+1) && !(rest.Empty() && isSeparator(at-1)) {
				break
			}
			line.End, next = rest.End, after
		}
		at = end
	}
	return line, next
}

// closingQuote returns the quote before limit that ends the cell opened at open, or -1.
func (p *Page) closingQuote(open, limit int) int {
	for at := open + 1; at < limit; at++ {
		switch {
		case p.Text[at] != '"':
		case at+1 < limit && p.Text[at+1] == '"':
			at++
		default:
			return at
		}
	}
	return -1
}

// isFurniture reports whether a line is empty or ruled, a Markdown fence, or a
// spreadsheet's "sep=" hint.
func isFurniture(text string) bool {
	if text != "" && IsLetter(text[0]) && text[0]|0x20 != 's' {
		return false
	}
	text = strings.TrimFunc(text, func(r rune) bool { return IsBlank(r) || r == '"' })
	if strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") {
		return true
	}
	if len(text) <= len("sep=;") && strings.HasPrefix(strings.ToLower(text), "sep=") {
		return true
	}
	return !strings.ContainsFunc(text, func(r rune) bool { return !IsTrimming(r) && !IsComma(r) && !isRuling(r) })
}

func isRuling(r rune) bool {
	return IsDash(r) || isBoxDrawing(r) || r == '+' || r == '=' || r == ':' || r == '.' || r == '~' || r == '_'
}
