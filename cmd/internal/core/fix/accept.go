package fix

import (
	"errors"
	"fmt"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// CanAccept reports whether a finding may be of what really happened on court, in a file that can have a comment.
func (v Version) CanAccept(f *checked.Finding) bool {
	isOfPlay := f.Cell.Row != mark.NoRow && f.Repair == nil && f.Code != checker.Unfinished
	return isOfPlay && f.Code.Ignorable() && v.Kind == load.Text
}

// Accept returns the content with a comment that hides a finding.
func (v Version) Accept(f *checked.Finding) ([]byte, error) {
	line := v.Source.Line(f.Span.Start)
	comment := "# squashsheet: ignore " + string(f.Code)
	for _, text := range []string{fmt.Sprintf("%s col %d", comment, f.Cell.Col), comment} { // the narrower first
		above := grammar.Span{Start: line.Start, End: line.Start}
		data, err := v.Source.Apply([]grammar.Edit{{Span: above, Text: text + v.Source.LineEnd()}})
		if err != nil {
			return nil, err
		}
		if after, err := checked.Read(v.Path, data, checker.Options{}); err == nil && improves(v.File, after.File, 1) {
			return data, nil
		}
	}
	return nil, errors.New("a comment there would change how the sheet is read, so it was left as it is")
}
