package grid

import (
	"slices"
	"strings"
)

// The row of numbers may stand between the two teams, or under both. It is
// then lifted above them, so that nothing else has to know.

func (f *Finder) mayBeNumbers(l line) bool {
	text := f.Page.Of(l.Span)
	return len(text) >= len("0,1,2,3,4,5,6,7,8,9,10,11") && numbersIn(text) > 2 && strings.Contains(text, "11") && zerosIn(text) > 0
}

func (f *Finder) isNumbers(l line) bool {
	if !f.mayBeNumbers(l) {
		return false
	}
	_, runs := f.runsIn(l.Span)
	return runs != nil
}

// rowsAboveNumbers returns how many rows of marks stand right above a tab's first row of numbers.
func (f *Finder) rowsAboveNumbers() (n int) {
	const furthest = 64 // a long log need not be gone through
	first := slices.IndexFunc(f.lines[:min(len(f.lines), furthest)], f.mayBeNumbers)
	for at := first; at > 0 && !f.lines[at].AfterGap; at-- {
		row := f.lines[at-1].Span
		if countMarks(f.Page, row) < 2 || f.IsPlay(row) || strings.Contains(f.Page.Of(row), "=") {
			break // a legend has marks in it too
		}
		n++
	}
	if n != players && n != players/2 || !f.isNumbers(f.lines[first]) {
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
