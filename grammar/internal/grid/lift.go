package grid

import (
	"slices"
	"strings"
)

// The row of numbers may stand between the two teams, or under both. It is
// then lifted above them, so that nothing else has to know.

func (f *Finder) isNumbers(l line) bool {
	if text := f.Page.Of(l.Span); numbersIn(text) < 3 || zerosIn(text) == 0 {
		return false
	}
	_, runs := f.runsIn(l.Span)
	return runs != nil
}

// rowsAboveNumbers returns how many rows of marks stand right above a tab's first row of numbers.
func (f *Finder) rowsAboveNumbers() (n int) {
	const furthest = 64 // a long log need not be gone through
	first := slices.IndexFunc(f.lines[:min(len(f.lines), furthest)], f.isNumbers)
	for at := first; at > 0 && !f.lines[at].AfterGap; at-- {
		row := f.lines[at-1].Span
		if countMarks(f.Page, row) < 2 || f.IsPlay(row) || strings.Contains(f.Page.Of(row), "=") {
			break // a legend has marks in it too
		}
		n++
	}
	if n != players && n != players/2 {
		return 0
	}
	return n
}

func (f *Finder) liftNumbers(by int) {
	for at := by; at < len(f.lines); at++ {
		if numbers := f.lines[at]; f.isNumbers(numbers) {
			top := &f.lines[at-by]
			numbers.AfterGap, top.AfterGap = top.AfterGap, false
			copy(f.lines[at-by+1:], f.lines[at-by:at])
			*top = numbers
		}
	}
}
