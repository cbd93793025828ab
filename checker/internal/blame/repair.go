package blame

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// fill words a slip by a pattern from the table of slips.
func (b blamer) fill(pattern string, step *search.Step) string {
	pattern = strings.ReplaceAll(pattern, "{server}", b.Name(step.Mark.Row))
	if block := step.Block; block != nil {
		pattern = strings.NewReplacer("{row}", b.Name(block.Row), "{other}", b.Name(block.Other)).Replace(pattern)
	}
	if step.Item == len(b.Items) {
		return strings.ReplaceAll(pattern, "{before}", "")
	}
	terms := b.Origin(step.Item).Terms(step.Mark)
	return strings.NewReplacer(
		"{place}", terms.Place, "{due}", terms.Due, "{rewrite}", terms.Rewrite, "{before}", terms.Before, "{here}", terms.Here,
		"{back}", words.Side(b.drift(step).Other()),
	).Replace(pattern)
}

const mostReadings = 3

// offered returns the likeliest explanations of a fault, but for those that come to the same words.
func (b blamer) offered(fault *search.Fault) (steps []search.Step) {
	var said []string
	for _, step := range append([]search.Step{fault.Step}, fault.Rivals...) {
		if text := b.fill(step.Slip.Traits().Reading, &step); len(steps) < mostReadings && !slices.Contains(said, text) {
			steps = append(steps, step)
			said = append(said, text)
		}
	}
	return steps
}

func (b blamer) readings(fault *search.Fault) (list []string) {
	for _, step := range b.offered(fault) {
		list = append(list, b.fill(step.Slip.Traits().Reading, &step))
	}
	return list
}

// choices returns the edits of each reading that has any. Since a person picks among them, they
// may add or remove a rally, which an automatic repair never does.
func (b blamer) choices(fault *search.Fault) (list []finding.Repair) {
	for _, step := range b.offered(fault) {
		if !b.isFixable(&step) {
			continue
		}
		traits := step.Slip.Traits()
		changesRallies := traits.Fix == search.Insert || traits.Fix == search.Remove
		mayOffer := b.mayEdit(&step) || changesRallies && !b.areMarksMoved()
		if !mayOffer {
			continue
		}
		if edits := b.Fix(&step); edits != nil {
			list = append(list, finding.Repair{Text: b.fill(traits.Reading, &step), Edits: edits})
		}
	}
	return list
}

// repair returns what undoes a slip in the record. It is nil for a slip in play, which no edit can undo.
func (b blamer) repair(step *search.Step) *finding.Repair {
	if !b.isFixable(step) {
		return nil
	}
	r := &finding.Repair{Text: b.fill(step.Slip.Traits().Remedy, step)}
	if b.mayEdit(step) {
		r.Edits = b.Fix(step)
	}
	return r
}

// isFixable reports whether a slip is one of the pen, and is at an item that an edit can start from.
func (b blamer) isFixable(step *search.Step) bool {
	return step.Slip.Traits().Fix != search.NoFix && step.Item < len(b.Items)
}

// mayEdit is false where a rally would be added or removed or a name respelt,
// and where one repair would be made on top of another slip.
func (b blamer) mayEdit(step *search.Step) bool {
	traits, written := step.Slip.Traits(), b.Items[step.Item].Mark
	isOtherSlip := func(f search.Fault) bool { return f.Slip != step.Slip && f.Slip != search.NoSlash }
	switch block := b.reading.Faults[0].Block; {
	case step.Block != block:
		return false
	case block != nil:
		isExact := !block.IsOpen && block.Supplied == 0
		return isExact && b.Suspects == nil && !slices.ContainsFunc(b.reading.Faults, isOtherSlip)
	case traits.Fix == search.Shift:
		return b.shifts(written.Row) == 1
	case b.areMarksMoved():
		return false
	case traits.Fix == search.Rewrite:
		return !slices.Contains(b.Suspects, step.Item)
	case traits.Fix == search.Insert:
		return !step.Mark.Value.IsServe() && (traits.Cost > 0 || len(b.reading.Faults) == 1)
	case traits.Fix == search.Remove:
		return step.Slip != search.Extra || !written.Value.IsServe()
	}
	return true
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
