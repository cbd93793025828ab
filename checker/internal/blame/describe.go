package blame

import (
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// sentences has the function that words the finding for each kind of slip. A
// miswritten mark may have a finding for each field, and so is not among them;
// nor is a habit, whose finding is made of those of its cases.
var sentences = [search.Slips]func(blamer, *search.Step) *finding.Finding{
	search.NoSlash:     blamer.missing,
	search.OtherOrder:  blamer.otherOrder,
	search.Repeated:    blamer.extra,
	search.Swapped:     blamer.swapped,
	search.Misstated:   blamer.misstated,
	search.Refused:     blamer.refused,
	search.Missing:     blamer.missing,
	search.Shifted:     blamer.shifted,
	search.Restated:    blamer.misstated,
	search.Unfinished:  blamer.unfinished,
	search.SameBox:     blamer.sameBox,
	search.OutEarly:    blamer.outEarly,
	search.OpenedTwice: blamer.outOfTurn,
	search.StandIn:     blamer.outOfTurn,
	search.Reversed:    blamer.outOfTurn,
	search.Jumped:      blamer.jumped,
	search.AfterGame:   blamer.afterGame,
	search.Extra:       blamer.extra,

	search.Pasted:        blamer.pasted,
	search.MissingHand:   blamer.missingHand,
	search.AllShifted:    blamer.allShifted,
	search.TeamShifted:   blamer.teamShifted,
	search.RowOutByTwo:   blamer.outByTwo,
	search.RowsExchanged: blamer.exchanged,
	search.RowBlank:      blamer.rowBlank,
	search.RowCopied:     blamer.rowCopied,
	search.Transposed:    blamer.transposed,
	search.FarOff:        blamer.farOff,

	search.Garbled: blamer.garbled,
}

// describe returns the findings of a slip: one, or one for each wrong field.
func (b blamer) describe(step *search.Step) finding.List {
	if habits[step.Slip] != "" {
		return b.habit(step)
	}
	return b.single(step)
}

// single is describe for a slip that is not a habit.
func (b blamer) single(step *search.Step) (list finding.List) {
	if step.Slip != search.Miswritten {
		return finding.List{sentences[step.Slip](b, step)}
	}
	written := Written(b.Game, step)
	for field := search.Player; field <= search.Column; field <<= 1 {
		if step.Fields&field == 0 || list != nil && !step.Mark.Value.IsServe() {
			continue
		}
		f := b.Miswritten(&step.Before, written, step.Mark, field)
		if it := &b.Items[step.Item]; it.Kind == search.Rally && field == search.Column {
			const format = "%s's score goes to %d here, but it was %d, and %s"
			why := "a rally is worth one point"
			if step.After.Score == step.Before.Score {
				why = "only the server scores"
			}
			before := step.Before.Score.Of(it.Winner)
			f = finding.New(finding.WrongColumn, finding.RulePoint, format, b.Side(it.Winner), it.Mark.Col, before, why)
		}
		f.Span, f.Cell = b.Origin(step.Item).Field(field), written
		list.Add(f)
	}
	return list
}

// atItem places a finding at the whole of a step's item.
func (b blamer) atItem(step *search.Step, f *finding.Finding) *finding.Finding {
	f.Span, f.Cell = b.Origin(step.Item).Span(), Written(b.Game, step)
	return f
}

// atField places a slip in play at the first mark that shows it.
func (b blamer) atField(step *search.Step, field search.Fields, f *finding.Finding) *finding.Finding {
	f.Span, f.Cell = b.Origin(step.Item).Field(field), step.Mark
	return f
}

func (b blamer) unfinished(step *search.Step) *finding.Finding {
	return Unfinished(b.Game, &step.Before)
}

func (b blamer) afterGame(step *search.Step) *finding.Finding {
	return b.atItem(step, b.AfterGame(&step.Before))
}

func (b blamer) misstated(step *search.Step) *finding.Finding {
	return b.Misstated(b.Origin(step.Item).Statement(), &step.Before)
}

func (b blamer) refused(step *search.Step) *finding.Finding {
	_, why := b.Engine.Step(step.Before, b.Items[step.Item].Event)
	return b.Refused(b.Origin(step.Item).Statement(), &step.Before, why)
}

func (b blamer) swapped(step *search.Step) *finding.Finding {
	const format = "this line and the next have changed places: %s comes first"
	f := finding.New(finding.OutOfOrder, "", format, b.Origin(step.Item).Terms(step.Mark).Due)
	f.Span, f.Cell = b.Origin(step.Item).Span(), b.Items[step.Item].Mark
	return f
}

func (b blamer) shifted(step *search.Step) *finding.Finding {
	const format = "from here on the row is one cell too far %s: %s belongs in column %d; a comma, tab or | may be %s"
	drift := b.drift(step)
	cause := [...]string{mark.Right: "doubled", mark.Left: "missing"}[drift]
	f := finding.New(finding.WrongColumn, finding.RuleColumn, format, words.Side(drift), b.Mark(step.Mark), step.Mark.Col, cause)
	return b.atItem(step, f)
}

// drift returns which way a shifted row has moved.
func (b blamer) drift(step *search.Step) mark.Box {
	var by int
	if step.Block != nil {
		by = step.Block.By
	} else {
		by = b.Items[step.Item].Mark.Col - step.Mark.Col
	}
	if by > 0 {
		return mark.Right
	}
	return mark.Left
}

func (b blamer) sameBox(step *search.Step) *finding.Finding {
	due := step.Mark
	due.Value = step.Before.Box.Serve(due.Value.Lost())
	return b.atField(step, search.Box, b.Miswritten(&step.Before, step.Mark, due, search.Box))
}

func (b blamer) jumped(step *search.Step) *finding.Finding {
	team := mark.A
	if step.Before.Score.A == step.After.Score.A {
		team = mark.B
	}
	from, to, verb := step.Before.Score.Of(team), step.After.Score.Of(team), "skips a column"
	if to < from {
		verb = "falls back a column"
	}
	if !b.hasColumns() {
		verb = strings.Replace(verb, "column", "point", 1)
	}
	const format = "%s's score %s here, from %d to %d with no rally, and is wrong from then on"
	return b.atField(step, search.Column, finding.New(finding.WrongColumn, finding.RuleColumn, format, b.Side(team), verb, from, to))
}

func (b blamer) outOfTurn(step *search.Step) *finding.Finding {
	return b.atField(step, search.Player, b.WrongServer(&step.Before, step.Mark.Row, step.Before.Server))
}

func (b blamer) otherOrder(step *search.Step) *finding.Finding {
	const format = "%s served first; list %[1]s first, before %s"
	server := step.Mark.Row
	f := finding.New(finding.ServingOrder, finding.RuleOrder, format, b.Name(server), b.Name(server.Partner()))
	return b.atField(step, search.Player, f)
}

// outEarly blames a hand-out that came before the partner had served. In a grid it points at the partner's empty cell.
func (b blamer) outEarly(step *search.Step) *finding.Finding {
	f := b.outOfTurn(step)
	if origin := b.Origin(step.Item); f.Code == finding.SkippedPartner {
		f.Cell = step.Before.Serve(step.Before.In().Other())
		if origin.Cell() != nil {
			f.Span = origin.Gap(f.Cell)
		}
	}
	return f
}

// missing describes a mark that is not there, at its empty cell or at the line that it should precede.
func (b blamer) missing(step *search.Step) (f *finding.Finding) {
	due := step.Mark
	name := b.Name(due.Row)
	switch {
	case due.Value == mark.X:
		f = b.MissingX(&step.Before)
	case due.Value == mark.Slash:
		const format = "the opening hand ended without a serve by %s, who gets a lone / in column %d"
		f = finding.New(finding.OpeningSlash, finding.RuleLoneSlash, format, name, due.Col)
	case step.Before.PartnerDue() && due.Value.Lost():
		const format = "%s has no serve marked, but %s is not out until the second hand is lost; " +
			"the score shows that it was played, %s"
		f = finding.New(finding.SkippedPartner, finding.RuleTwoHands, format, name, b.Side(due.Row.Team()), b.At(due.Col))
	case !b.hasColumns():
		f = finding.New(finding.MissingMark, finding.RuleColumn, "a serve by %s, at %d, is missing above this", name, due.Col)
	default:
		f = finding.New(finding.MissingMark, finding.RuleColumn, "a serve by %s is missing from column %d", name, due.Col)
	}
	f.Span, f.Cell = b.Origin(step.Item).Gap(due), due
	return f
}

// extra describes a mark or a rally that the game has no room for.
func (b blamer) extra(step *search.Step) *finding.Finding {
	written, origin := b.Items[step.Item].Mark, b.Origin(step.Item)
	spare := func(rule finding.Rule, format string, args ...any) *finding.Finding {
		return b.atItem(step, finding.New(finding.ExtraMark, rule, format, args...))
	}
	rally, _ := origin.Statement().(*grammar.Rally)
	switch {
	case written.Value == mark.X && origin.Cell() != nil:
		reached := b.reaching(written.Row.Team(), written.Col)
		f := b.StrayX(reached, written)
		if reached != nil {
			f.State = b.Situation(reached)
		}
		return b.atItem(step, f)
	case written.Value == mark.X:
		return b.atItem(step, b.StrayX(&step.Before, written))
	case step.Slip == search.Repeated:
		return spare(finding.RuleColumn, "this repeats the line before it; a rally has one mark")
	case rally != nil && rally.Awarded && !written.Value.IsServe():
		return spare(finding.RulePoint, "a stroke scores by itself, so beside the rally's own mark it is one point too many; "+
			`write "(stroke)" after the mark instead`)
	case b.IsVertical:
		return spare(finding.RuleColumn, "%s belongs to no rally", b.Mark(written))
	case rally != nil:
		return spare(finding.RulePoint, "this rally is one too many: the marks around it leave no room for it")
	case written.Value == mark.Slash:
		return spare(finding.RuleLoneSlash, "%s in column %d does not belong: "+
			"a lone / is only for the partner who had no serve in a hardball game's opening hand", b.Mark(written), written.Col)
	}
	return spare(finding.RuleColumn, "%s in column %d belongs to no rally", b.Mark(written), written.Col)
}

// reaching returns the state in which a team first had a score, or nil.
func (b blamer) reaching(team mark.Team, score int) *engine.State {
	for i := range b.reading.Steps {
		if after := &b.reading.Steps[i].After; after.Score.Of(team) == score && score > 0 {
			return after
		}
	}
	return nil
}
