package finding

import (
	"fmt"
	"slices"
	"sort"

	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Ignores are the ignore comments of a file, and which of them have hidden something.
type Ignores struct {
	comments []grammar.Ignore // in the order of their lines
	used     []bool
}

func NewIgnores(comments []grammar.Ignore) *Ignores {
	comments = slices.Clone(comments)
	slices.SortStableFunc(comments, func(a, b grammar.Ignore) int { return a.Target.Start - b.Target.Start })
	return &Ignores{comments, make([]bool, len(comments))}
}

// hide reports whether a comment accepts a finding at any place where it may
// be, since whoever has looked at the paper knows which that is.
func (ig *Ignores) hide(f *Finding) bool {
	hidden := ig.hideAt(f)
	for i := range f.Rivals {
		if rival := &f.Rivals[i]; rival.Code == f.Code && ig.hideAt(rival) {
			hidden = true
		}
	}
	return hidden
}

func (ig *Ignores) hideAt(f *Finding) (hidden bool) {
	first := sort.Search(len(ig.comments), func(i int) bool { return ig.comments[i].Target.End >= f.Span.Start })
	for i := first; i < len(ig.comments) && ig.comments[i].Target.Start <= f.Span.Start; i++ {
		c := &ig.comments[i]
		inColumn := c.Col < 0 || f.Cell.Row != mark.NoRow && f.Cell.Col == c.Col
		if inColumn && c.Code == string(f.Code) && f.Code.Ignorable() && c.Target != (grammar.Span{}) {
			ig.used[i], hidden = true, true
		}
	}
	return hidden
}

// Unused reports the comments that have hidden nothing.
func (ig *Ignores) Unused() (list List) {
	excused := map[grammar.Span]bool{} // "ignore unused-ignore" speaks of the other comments on its line
	for _, c := range ig.comments {
		if Code(c.Code) == UnusedIgnore {
			excused[c.Target] = true
		}
	}
	for i, c := range ig.comments {
		if !ig.used[i] && !excused[c.Target] && len(list) <= grammar.MaxFindings {
			list.Add(New(UnusedIgnore, "", "%s", whyUnused(Code(c.Code))).At(c.Span))
		}
	}
	return list
}

func whyUnused(code Code) string {
	switch {
	case code == "":
		return `this comment ignores nothing; write it as "# squashsheet: ignore bad-x"`
	case code.Ignorable():
		return fmt.Sprintf("there is no %s finding here to ignore, so this comment can go", code)
	case slices.Contains(Codes, code):
		return fmt.Sprintf("%s cannot be ignored, because it means that part of the sheet was not checked", code)
	}
	message := fmt.Sprintf("%s is not a finding's code", words.Quote(string(code)))
	if near := words.Nearest(string(code), Codes); near != "" {
		message += fmt.Sprintf("; did you mean %s?", near)
	}
	return message
}
