package blame

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// fill words a slip by a pattern from the table of slips.
func (b blamer) fill(pattern string, step *search.Step) string {
	if step.Item == len(b.Items) {
		return pattern
	}
	terms := b.Origin(step.Item).Terms(step.Mark)
	return strings.NewReplacer(
		"{place}", terms.Place, "{due}", terms.Due, "{write}", terms.Write, "{before}", terms.Before, "{here}", terms.Here,
		"{server}", b.Name(step.Mark.Row), "{back}", words.Side(b.drift(step).Other()),
	).Replace(pattern)
}

// readings lists the likeliest explanations of a fault that has several.
func (b blamer) readings(fault *search.Fault) (list []string) {
	const most = 3
	for _, step := range append([]search.Step{fault.Step}, fault.Rivals...) {
		if len(list) == most {
			break
		}
		if text := b.fill(step.Slip.Traits().Reading, &step); !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}

// repair returns what undoes a slip of the pen.
func (b blamer) repair(step *search.Step) *finding.Repair {
	traits := step.Slip.Traits()
	if traits.Mend == search.NoMend || step.Item == len(b.Items) {
		return nil
	}
	r := &finding.Repair{Text: b.fill(traits.Remedy, step)}
	// Until a shifted row is put back, its columns mean something else.
	if traits.Mend == search.Shift || b.shifts(mark.NoRow) == 0 {
		r.Edits = b.edits(step, traits.Mend)
	}
	return r
}

// edits returns none where a rally would be added or removed, or a name respelt.
func (b blamer) edits(step *search.Step, mend search.Mend) []grammar.Edit {
	origin, written := b.Origin(step.Item), b.Items[step.Item].Mark
	switch {
	case mend == search.Rewrite && !slices.Contains(b.Suspects, step.Item):
		return origin.Rewrite(step.Mark)
	case mend == search.Insert && !step.Mark.Value.IsServe() && (step.Slip.Traits().Cost > 0 || len(b.reading.Faults) == 1):
		return origin.Insert(step.Mark)
	case mend == search.Remove && (step.Slip == search.Repeated || !written.Value.IsServe()):
		return origin.Remove()
	case mend == search.Swap:
		return origin.Swap()
	case mend == search.Shift && b.shifts(written.Row) == 1:
		return origin.Shift(step.Mark.Col - written.Col)
	}
	return nil
}

// shifts counts the times that a row, or with NoRow any row, is shifted.
func (b blamer) shifts(row mark.Row) (n int) {
	for _, fault := range b.reading.Faults {
		if fault.Slip == search.Shifted && (row == mark.NoRow || b.Items[fault.Item].Mark.Row == row) {
			n++
		}
	}
	return n
}
