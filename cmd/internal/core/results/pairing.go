package results

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
)

// A draw is a list of pairings with no scores. This file gives each pairing its sheet.

// fill merges each pairing into the row of its match, and returns those that have none.
// Pairings that fit a row exactly go first, since two sides may be drawn to meet twice.
func (t *Table) fill(pairings []*Row) (awaited []*Row) {
	if len(pairings) == 0 {
		return nil
	}
	byNames := map[pairing][]*Row{}
	index := func(row *Row) {
		for _, p := range pairingsOf(row.sides) {
			byNames[p] = append(byNames[p], row)
		}
	}
	for _, row := range t.Rows {
		index(row)
	}
	for _, fits := range []func(drawn, played *Row) bool{isOnItsOccasion, isPostponed} {
		pairings = slices.DeleteFunc(pairings, func(drawn *Row) bool { return t.mergeDrawn(drawn, byNames, fits) })
	}
	return slices.DeleteFunc(pairings, func(drawn *Row) bool { // the draw may be there twice
		isRepeat := t.mergeDrawn(drawn, byNames, isDrawnElsewhere)
		if !isRepeat {
			index(drawn)
		}
		return isRepeat
	})
}

func isOnItsOccasion(drawn, played *Row) bool {
	return played.drawnFor == nil && drawn.occasion.mayBe(&played.occasion)
}

// isDrawnElsewhere reports whether another file has the same pairing, though its match may since have been postponed.
func isDrawnElsewhere(drawn, other *Row) bool {
	wasDrawnAlike := other.drawnFor != nil && drawn.occasion.mayBe(other.drawnFor)
	return (wasDrawnAlike || drawn.occasion.mayBe(&other.occasion)) && !slices.Contains(other.Paths, drawn.Paths[0])
}

// isPostponed reports whether a match fits a pairing if it may be played on another day than
// the draw says, and if a round of a knockout may go by another name.
func isPostponed(drawn, played *Row) bool {
	loose := drawn.occasion
	loose.date = date{}
	ours, theirs := loose.stage, played.occasion.stage
	if ours.isMain() && theirs.isMain() && ours.isKnockout() != theirs.isKnockout() {
		loose.stage = stage{}
	}
	return played.drawnFor == nil && loose.mayBe(&played.occasion)
}

// mergeDrawn looks for the row of a pairing, and reports whether it found one. That row then
// takes the draw's names for the event and the round, so that all the draw's matches share them.
func (t *Table) mergeDrawn(drawn *Row, byNames map[pairing][]*Row, fits func(drawn, played *Row) bool) bool {
	for _, p := range pairingsOf(drawn.sides) {
		for _, row := range latest(byNames[p]) {
			if _, isSame := drawn.hasSidesOf(row); !isSame || !fits(drawn, row) {
				continue
			}
			details := row.Details.Or(drawn.Details)
			details.Event = cmp.Or(drawn.Details.Event, details.Event)
			details.Round = cmp.Or(drawn.Details.Round, details.Round)
			row.Details, row.occasion, row.drawnFor = details, t.occasions.of(details), &drawn.occasion
			row.addPath(drawn.Paths[0])
			drawn.records[0].withdraw(checker.Unfinished)
			return true
		}
	}
	return false
}

// await rewords a pairing's finding that it is unfinished, to say that its result is not in yet.
func (r *record) await() {
	for i, f := range r.Findings {
		if f.Code == checker.Unfinished {
			reworded := *f
			reworded.Message, reworded.Rule = wording.Pairing(&r.Match.Match)+" has no result or sheet yet", ""
			r.Findings = slices.Clone(r.Findings)
			r.Findings[i] = &reworded
		}
	}
}

func (r *record) withdraw(code checker.Code) {
	r.Findings = slices.DeleteFunc(slices.Clone(r.Findings), func(f *checked.Finding) bool { return f.Code == code })
}
