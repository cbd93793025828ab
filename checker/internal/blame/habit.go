package blame

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
)

// habits has the wording of each slip that a marker makes all through a game.
var habits = [search.Slips]string{
	search.NoXs:         "this game has no Xs; a point won against a first hand needs one",
	search.NoSlashes:    "this game has no slashes, but a serve takes one when its rally is lost",
	search.XAtHandOut:   "every hand-out in this game has an X, but only a point won against a first hand gets one",
	search.ColumnAfter:  "every serve in this game is in the column of the score after its rally, but it goes under the score before",
	search.RightOnPaper: secondHand,
	search.RightOnCourt: secondHand,
}

const secondHand = "the second hand is always from the right in this game, but it carries on alternating from the first"

// habit returns one finding for all the cases of a habit. A case that a comment
// accepts keeps its own finding, for the comment to hide.
func (b blamer) habit(step *search.Step) finding.List {
	var open, accepted finding.List
	var places []string
	for _, each := range step.Block.Cases {
		f := b.caseOf(&each)
		if b.ignores.Use(f) > 0 {
			accepted.Add(f)
			continue
		}
		open.Add(f)
		places = append(places, b.placeOf(f))
	}
	if len(open) < 2 {
		return append(open, accepted...)
	}
	model := open[slices.IndexFunc(open, func(f *finding.Finding) bool { return f.Code != finding.OpeningSlash })]
	whole := finding.New(model.Code, model.Rule, "%s; it happens %d times, %s", habits[step.Slip], len(open), b.listed(places))
	whole.Span, whole.IsHabit = open[0].Span, true
	for _, f := range open {
		if f.Span.Start <= whole.Span.Start {
			whole.Cell = f.Cell
		}
		whole.Span = union(whole.Span, f.Span)
		whole.Places = append(whole.Places, f.Span)
	}
	if b.Heading != nil { // a comment there accepts them all
		whole.Rivals = []finding.Finding{{Code: whole.Code, Span: b.Heading.Span}}
	}
	return append(finding.List{whole}, accepted...)
}

func (b blamer) caseOf(step *search.Step) *finding.Finding {
	f := b.single(step)[0]
	f.State = cmp.Or(f.State, b.Situation(&step.Before))
	return f
}

func (b blamer) placeOf(f *finding.Finding) string {
	if b.Grids == nil {
		return strconv.Itoa(b.source.Position(f.Span.Start).Line)
	}
	return fmt.Sprintf("%s's column %d", b.Name(f.Cell.Row), f.Cell.Col)
}

func (b blamer) listed(places []string) string {
	last := len(places) - 1
	if b.Grids != nil { // a cell takes many words to name, and the finding points at them all
		return "first in " + places[0]
	}
	return "at lines " + strings.Join(places[:last], ", ") + " and " + places[last]
}
