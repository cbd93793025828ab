package search

import (
	"slices"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Small slips can explain any damage at all, if there are enough of them. This
// file tells slips that are likely to be real from the traces of one larger mishap.

const (
	near  = 5 // two slips crowd together if fewer rallies than this separate them
	apart = 8 // a slip has nothing to do with a garbled stretch if more good rallies than this separate them
)

// isCrowded reports whether a reading's slips are better taken for one garbled stretch.
func (s *Searcher) isCrowded(r *Reading) bool {
	var ofMarks []Fault
	blamesEnd := r.Objection == Contradicted
	for _, f := range r.Faults {
		switch {
		case f.Slip.Traits().Cost == 0 || f.Block != nil:
		case s.isAboutEnd(&f.Step):
			blamesEnd = true
		case f.Slip.Traits().ofMarks():
			ofMarks = append(ofMarks, f)
		}
	}
	if len(ofMarks) == 0 {
		return false
	}
	if blamesEnd && !s.fixesFinalScore(r.Steps[ofMarks[len(ofMarks)-1].at+1:], r) {
		return true
	}
	for i := range ofMarks {
		for j := range i {
			if s.areNear(r, &ofMarks[j], &ofMarks[i]) {
				return true
			}
		}
	}
	return isUnnamedHabit(ofMarks)
}

// isAboutEnd reports whether a slip says that the game did not end as the sheet has it.
func (s *Searcher) isAboutEnd(step *Step) bool {
	switch step.Slip {
	case Misstated, Restated:
		return s.Items[step.Item].Closes
	case Unfinished:
		return true
	}
	return false
}

// fixesFinalScore reports whether the last steps of a reading fix its final score by themselves.
// That takes a mark of each team.
func (s *Searcher) fixesFinalScore(last []Step, r *Reading) bool {
	hasMark := func(team mark.Team) bool {
		return slices.ContainsFunc(last, func(step Step) bool { return step.Reads && step.Mark.Row.Team() == team })
	}
	return hasMark(mark.A) && hasMark(mark.B) && !s.Rules.StopsJustShort(&r.End)
}

// areNear reports whether two slips are close in the game, or on the page.
func (s *Searcher) areNear(r *Reading, first, second *Fault) bool {
	if abs(s.rallyOf(r, first)-s.rallyOf(r, second)) < near {
		return true
	}
	if !s.hasGrid() {
		return false
	}
	a, b := s.cellOf(first), s.cellOf(second)
	sharesShiftedRow := first.Slip == Shifted && a.Row == b.Row
	return a.Col == b.Col || sharesShiftedRow
}

// cellOf returns the mark that a slip is at: the written one if there is one, and otherwise the missing one.
func (s *Searcher) cellOf(f *Fault) mark.Mark {
	if f.Item < len(s.Items) && s.Items[f.Item].Kind == Written {
		return s.Items[f.Item].Mark
	}
	return f.Mark
}

// rallyOf counts the rallies before a slip. A spare cell of a grid is found only
// at the end, and counts as being where its team reached that column.
func (s *Searcher) rallyOf(r *Reading, f *Fault) int {
	before := r.Steps[:f.at]
	if spare := s.cellOf(f); s.hasGrid() && f.Slip == Extra {
		hasReached := func(step Step) bool { return step.Before.Score.Of(spare.Row.Team()) >= spare.Col }
		if i := slices.IndexFunc(before, hasReached); i >= 0 {
			before = before[:i]
		}
	}
	return countServes(before)
}

// isUnnamedHabit reports whether the faults are all of one kind, and so many that they must be
// a habit that the search does not know.
func isUnnamedHabit(faults []Fault) bool {
	isOther := func(f Fault) bool { return f.Slip != faults[0].Slip }
	return len(faults) >= leastCases && !slices.ContainsFunc(faults, isOther)
}

func countServes(steps []Step) (n int) {
	for i := range steps {
		if steps[i].Reads && steps[i].Mark.Value.IsServe() {
			n++
		}
	}
	return n
}

func abs(n int) int { return max(n, -n) }
