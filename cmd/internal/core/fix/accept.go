package fix

import (
	"errors"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
)

// CanAccept reports whether a finding may be of what really happened on court, in a file that can have a comment.
func (v Version) CanAccept(f *checked.Finding) bool {
	return f.OnCourt && v.Kind == load.Text
}

// Accept returns the content with a comment that hides a finding.
func (v Version) Accept(f *checked.Finding) ([]byte, error) {
	start := v.Source.Line(f.Span.Start).Start
	comment := grammar.Edit{Span: grammar.Span{Start: start, End: start}, Text: f.IgnoreComment() + v.Source.LineEnd()}
	data, err := v.Source.Apply([]grammar.Edit{comment})
	if err != nil {
		return nil, err
	}
	if after, err := checked.Read(v.Path, data, checker.Options{}); err == nil && improves(v.File, after.File, 0) {
		return data, nil
	}
	return nil, errors.New("a comment there would change how the sheet is read, so it was left as it is")
}
