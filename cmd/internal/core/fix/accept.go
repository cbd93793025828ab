package fix

import (
	"errors"
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
)

// CanAccept reports whether a finding may be of what really happened on court, in a file that can be written.
func (v Version) CanAccept(f *checked.Finding) bool {
	return f.OnCourt && v.Kind.ReadOnly() == ""
}

// Accept returns the content with a comment that hides a finding.
func (v Version) Accept(f *checked.Finding) ([]byte, error) {
	data, _, err := v.Fix([]grammar.Edit{v.commentOn(f)})
	if err != nil {
		return nil, err
	}
	if after, err := checked.Read(v.Path, data, checker.Options{}); err == nil && improves(v.File, after.File, 1) {
		return data, nil
	}
	return nil, errors.New("a comment there would change how the sheet is read, so it was left as it is")
}

// commentOn puts the comment on the line above. A workbook gets no new row, so there it goes in a cell clear of all the others.
func (v Version) commentOn(f *checked.Finding) grammar.Edit {
	line := v.Source.Line(f.Span.Start)
	if v.Kind != load.Workbook {
		return grammar.Edit{Span: grammar.Span{Start: line.Start, End: line.Start}, Text: f.IgnoreComment() + v.Source.LineEnd()}
	}
	widest := 0
	for row := range strings.Lines(v.Source.String()) {
		row, _, _ = strings.Cut(row, "\t#")
		widest = max(widest, strings.Count(strings.TrimRight(row, "\t\n"), "\t"))
	}
	gap := max(1, widest+2-strings.Count(v.Source.Text(line), "\t"))
	if before, _, hasOne := strings.Cut(v.Source.Text(line), "\t# squashsheet: ignore "); hasOne {
		return v.widened(grammar.Span{Start: line.Start + len(before) + 1, End: line.End}, f)
	}
	return grammar.Edit{Span: grammar.Span{Start: line.End, End: line.End}, Text: strings.Repeat("\t", gap) + f.IgnoreComment()}
}

// widened makes a row's one comment accept a second slip, and no other.
func (v Version) widened(comment grammar.Span, f *checked.Finding) grammar.Edit {
	lead, rest, _ := strings.Cut(strings.TrimSpace(v.Source.Text(comment)), " ignore ")
	first, reason, hasReason := strings.Cut(rest, " (")
	if !strings.Contains(first, " col ") { // it holds for the whole row, and a column after it would narrow it
		return grammar.Edit{Span: comment, Text: fmt.Sprintf("%s ignore %s, %s", lead, f.Code, rest)}
	}
	text := fmt.Sprintf("%s ignore %s, %s col %d", lead, first, f.Code, f.Cell.Col)
	if hasReason {
		text += " (" + reason
	}
	return grammar.Edit{Span: comment, Text: text}
}

// TakeBack returns the content without a comment that accepts a slip.
func (v Version) TakeBack(comment grammar.Ignore) ([]byte, error) {
	edit := grammar.Edit{Span: comment.Span}
	line := v.Source.Line(comment.Start)
	isAlone := strings.TrimSpace(v.Source.Text(line)) == v.Source.Text(comment.Span)
	if isAlone && v.Kind != load.Workbook {
		// The line goes with its own line end, which need not be of the same kind as the file's first.
		text := v.Source.String()
		rest := strings.TrimPrefix(strings.TrimPrefix(text[line.End:], "\r"), "\n")
		edit.Span = grammar.Span{Start: line.Start, End: len(text) - len(rest)}
	}
	data, _, err := v.Fix([]grammar.Edit{edit})
	return data, err
}
