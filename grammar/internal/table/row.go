package table

import (
	"iter"
	"strings"
)

// A Row is a line with something on it, or a CSV record that runs over several.
// Its span leaves out the comment and any ">" that quotes the line, and so is empty if there is only a comment.
type Row struct {
	Span
	Comment   Span
	Separator Separator // that the row itself suggests
	AfterGap  bool      // an empty row stands above it
	IsTitle   bool      // it is a Markdown heading, and its span leaves out the signs
}

// Whole returns the row with its comment.
func (r *Row) Whole() Span { return Span{r.Start, max(r.End, r.Comment.End)} }

// MaxRowSize is the most bytes that a row may have.
const MaxRowSize = 4 << 10

// Rows yields the rows of a part of the text, without the empty and ruled ones.
// A row that is too long is yielded whatever it holds.
func (t *Table) Rows(part Span) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		afterGap := false
		for start := part.Start; start < part.End; {
			line, next := t.Line(start)
			line = t.WithoutMarkers(line)
			if !t.Unquoted && strings.Contains(t.Of(line), `"`) {
				line, next = t.record(line, next)
			}
			start = next
			if text := t.Of(line); len(text) <= MaxRowSize && isFurniture(text) {
				afterGap = afterGap || !strings.ContainsFunc(text, isRuling)
				continue
			}
			row := t.row(line)
			row.AfterGap = afterGap
			afterGap = false
			if !yield(row) {
				return
			}
		}
	}
}

func (t *Table) row(line Span) Row {
	row := Row{Span: line, Separator: Spaces}
	if text := t.Of(line); !strings.ContainsAny(text, "#|\t,;") && !strings.Contains(text, "//") { // no comment and no cells
		return row
	}
	if title, ok := t.title(line); ok {
		row.Span, row.IsTitle = title, true
	} else if at := t.commentStart(line); at < line.End {
		row.End, row.Comment = at, Span{at, line.End}
	}
	if strings.TrimFunc(t.Of(row.Span), isPadding) == "" {
		row.End = row.Start
	}
	row.Separator = t.SeparatorOf(row.Span)
	return row
}

func isPadding(r rune) bool { return IsTrimming(r) || IsComma(r) }

// title returns the text of a Markdown heading. "# game 2" is not one, since that is how a line is commented out.
// "# Game 2" and "## game 2" are, and so is the top line of a Markdown document.
func (t *Table) title(line Span) (title Span, ok bool) {
	line = t.TrimFunc(line, IsTrimming)
	text := t.Of(line)
	if !strings.HasPrefix(text, "#") {
		return title, false
	}
	title = t.TrimFunc(line, func(r rune) bool { return r == '#' || isPadding(r) })
	isTop := t.lineStart(line.Start) == 0 && strings.HasPrefix(text, "# ") && t.isMarkdown()
	isGame := strings.HasPrefix(text, "# G") && title.Len() <= len("Game 99:")
	isHeading := strings.HasPrefix(text, "##") || isGame || isTop
	isDirective := strings.Contains(text, "squashsheet:")
	return title, isHeading && !isDirective
}

// isMarkdown reports whether the text has a Markdown subheading or table.
func (t *Table) isMarkdown() bool {
	for start := 0; start < len(t.Text); {
		line, next := t.Line(start)
		if text := t.Of(t.WithoutMarkers(line)); strings.HasPrefix(text, "## ") || strings.HasPrefix(text, "|") {
			return true
		}
		start = next
	}
	return false
}

// commentStart returns where a line's comment starts, or its end if it has none.
func (t *Table) commentStart(line Span) int {
	text := t.Of(line)
	for at := range len(text) {
		if text[at] != '#' && !strings.HasPrefix(text[at:], "//") {
			continue
		}
		before, after := text[:at], strings.TrimLeft(text[at+1:], " ")
		startsLine := strings.TrimFunc(before, isPadding) == ""
		startsWord := startsLine || strings.ContainsAny(before[at-1:], " \t,;")
		endsHeading := after == "" || strings.ContainsAny(after[:1], "\t,;:|") // "Match #"
		isNumberSign := !startsLine && Digits(after) > 0                       // "Game #2"
		isComment := text[at] == '/' || !endsHeading && !isNumberSign
		if startsWord && isComment {
			return line.Start + at
		}
	}
	return line.End
}

// record extends a line over the line breaks in its quoted cells (RFC 4180).
// Only a quote beside a separator counts, so that one in prose swallows nothing.
func (t *Table) record(line Span, next int) (Span, int) {
	isSeparator := func(at int) bool {
		return line.Start <= at && at < len(t.Text) && strings.IndexByte(",;\t", t.Text[at]) >= 0
	}
	for at := line.Start; at < line.End && line.Len() <= MaxRowSize; at++ {
		startsCell := at == line.Start || isSeparator(at-1)
		if t.Text[at] != '"' || !startsCell {
			continue
		}
		end := t.closingQuote(at, min(len(t.Text), line.Start+MaxRowSize))
		if end < 0 {
			break
		}
		if end > line.End {
			rest, after := t.Line(end + 1)
			endsCell := isSeparator(end+1) || rest.Empty() && isSeparator(at-1)
			if !endsCell {
				break
			}
			line.End, next = rest.End, after
		}
		at = end
	}
	return line, next
}

// closingQuote returns the quote before limit that ends the cell opened at open, or -1.
func (t *Table) closingQuote(open, limit int) int {
	for at := open + 1; at < limit; at++ {
		switch {
		case t.Text[at] != '"':
		case at+1 < limit && t.Text[at+1] == '"':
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
	text = strings.TrimFunc(text, func(r rune) bool { return IsBlank(r) || r == '"' })
	isFence := strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
	isHint := len(text) <= len("sep=;") && strings.HasPrefix(strings.ToLower(text), "sep=")
	return isFence || isHint || !strings.ContainsFunc(text, func(r rune) bool { return !isPadding(r) && !isRuling(r) })
}

// isRuling reports whether a character is one that lines are drawn with.
func isRuling(r rune) bool { return IsDash(r) || IsBoxDrawing(r) || strings.ContainsRune("+=:.~_", r) }
