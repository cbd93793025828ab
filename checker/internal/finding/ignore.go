package finding

import (
	"fmt"
	"slices"
	"sort"

	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
)

// Ignores are the ignore comments of a file, and which of them have hidden something.
type Ignores struct {
	comments []grammar.Ignore // in the order of their lines
	used     []bool
}

// NewIgnores returns a file's ignore comments, none of which has been used yet.
func NewIgnores(comments []grammar.Ignore) *Ignores {
	comments = slices.Clone(comments)
	slices.SortStableFunc(comments, func(a, b grammar.Ignore) int { return a.Target.Start - b.Target.Start })
	return &Ignores{comments, make([]bool, len(comments))}
}

// accepting returns the comments that accept a finding at any place where it may
// be, since whoever has looked at the paper knows which that is.
func (ig *Ignores) accepting(f *Finding) (comments []int) {
	comments = ig.at(f)
	for i := range f.Rivals {
		if rival := &f.Rivals[i]; rival.Code == f.Code {
			comments = append(comments, ig.at(rival)...)
		}
	}
	return comments
}

// at returns the indexes of the comments that accept a finding at its own place.
func (ig *Ignores) at(f *Finding) (comments []int) {
	first := sort.Search(len(ig.comments), func(i int) bool { return ig.comments[i].Target.End >= f.Span.Start })
	for i := first; i < len(ig.comments) && ig.comments[i].Target.Start <= f.Span.Start; i++ {
		if ig.comments[i].Covers(string(f.Code), f.Span.Start, f.Cell) && f.Code.Ignorable() {
			comments = append(comments, i)
		}
	}
	return comments
}

// hide reports whether a comment accepts a finding, and notes that it has.
func (ig *Ignores) hide(f *Finding) bool {
	comments := ig.accepting(f)
	for _, i := range comments {
		ig.used[i] = true
	}
	return comments != nil
}

// Use returns how many comments some findings would make use of.
func (ig *Ignores) Use(findings ...*Finding) int {
	var comments []int
	for _, f := range findings {
		comments = append(comments, ig.accepting(f)...)
	}
	slices.Sort(comments)
	return len(slices.Compact(comments))
}

// AreIn reports whether any comment speaks of a line among some statements.
func (ig *Ignores) AreIn(statements []grammar.Statement) bool {
	if len(ig.comments) == 0 || len(statements) == 0 {
		return false
	}
	whole := statements[0].Extent()
	for _, s := range statements {
		whole.End = max(whole.End, s.Extent().End)
		if grid, ok := s.(*grammar.Grid); ok && len(grid.Rows) > 0 {
			whole.End = max(whole.End, grid.Rows[len(grid.Rows)-1].End)
		}
	}
	first := sort.Search(len(ig.comments), func(i int) bool { return ig.comments[i].Target.End >= whole.Start })
	return first < len(ig.comments) && ig.comments[first].Target.Start <= whole.End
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
		isAcrossSheets := slices.Contains([]Code{RepeatedMatch, ConflictingResult, SimilarName, BadDraw}, Code(c.Code))
		isNeeded := ig.used[i] || isAcrossSheets || excused[c.Target]
		if !isNeeded && len(list) <= grammar.MaxFindings {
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
