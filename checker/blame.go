package checker

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// blame turns a game's reading into findings.
func (c *checker) blame(g *game) {
	c.blameSuspects(g)
	if g.grids != nil && c.blameAbsentRow(g) {
		return
	} else if g.grids != nil {
		c.blameCells(g)
	}
	for i := range g.reading.Faults {
		fault := &g.reading.Faults[i]
		lengthOnly := fault.Slip == search.AfterGame || fault.Slip == search.Unfinished
		if c.lengthUnsure && lengthOnly || g.murky && (fault.Slip == search.Unfinished || fault.Slip == search.NoSlash) {
			continue
		}
		for j, f := range c.describe(g, &fault.Step) {
			if f.State == "" {
				f.State = c.situation(&fault.Before)
			}
			switch {
			case g.reading.GaveUp || j > 0:
			case len(fault.Rivals) == 0:
				f.Repair = c.repair(g, &fault.Step)
			default:
				f.Readings = c.readings(fault)
				c.noteRivals(g, f.Span, fault)
			}
			if len(f.Readings) == 1 { // its rivals come to the same thing
				f.Readings = nil
			}
			c.addFinding(f)
		}
	}
	if g.reading.GaveUp {
		f := c.add(TooManyFaults, "", g.span(), fmt.Sprintf("game %d has too many faults to follow to its end; check that the rules, the rows and the columns are right, and mend the first faults", c.game))
		f.State = "last followed " + c.situation(&g.reading.End)
	}
}

// written returns an item's mark as it stands on the sheet, taking what the
// item leaves open from the mark that it was read as.
func (c *checker) written(step *search.Step) mark.Mark {
	item := &c.items[step.Item]
	m := item.Mark
	switch {
	case m.Value == mark.X:
		m.Row = cmp.Or(m.Row.Team().Row(), step.Mark.Row)
	case m.Row == mark.NoRow || m.Row == step.Mark.Row.Team().Row() && c.origins[step.Item].cell == nil:
		m.Row = step.Mark.Row
	}
	if item.Kind == search.Rally && step.Mark.Value != mark.Blank {
		m.Col = step.Mark.Col
	}
	return m
}

// part returns the span of one field of an item.
func (c *checker) part(item int, field search.Fields) grammar.Span {
	o := &c.origins[item]
	w, ok := o.statement.(*grammar.Write)
	switch {
	case !ok || w.Value == mark.X && field&search.Player != 0:
		return o.span()
	case field&search.Player != 0:
		return w.Who.Span
	case field == search.Column:
		return c.sheet.Source.Parts(w).Col
	}
	return c.sheet.Source.Parts(w).Value
}

// describe returns the findings of a slip: one, or one for each wrong field.
func (c *checker) describe(g *game, step *search.Step) []Finding {
	if step.Slip != search.Miswritten {
		return []Finding{c.describeOne(g, step)}
	}
	var list []Finding
	for field := search.Player; field <= search.Column; field <<= 1 {
		if step.Fields&field == 0 || list != nil && !step.Mark.Value.IsServe() {
			continue
		}
		f := c.miswritten(&step.Before, c.written(step), step.Mark, field)
		if it := &c.items[step.Item]; it.Kind == search.Rally && field == search.Column {
			f = finding(WrongColumn, rulePoint, "%s's score goes to %d here, but it was %d, and a rally is worth one point", it.Winner, it.Mark.Col, step.Before.Score.Of(it.Winner))
		}
		f.Span, f.Cell = c.part(step.Item, field), c.written(step)
		list = append(list, f)
	}
	return list
}

func (c *checker) describeOne(g *game, step *search.Step) (f Finding) {
	switch step.Slip {
	case search.Unfinished:
		return c.unfinished(g, &step.Before)
	case search.Missing, search.NoSlash:
		return c.missing(g, step)
	case search.Misstated, search.Restated:
		return c.misstated(c.origins[step.Item].statement, &step.Before)
	case search.Refused:
		_, why := c.engine.Step(step.Before, c.items[step.Item].Event)
		return c.refused(c.origins[step.Item].statement, &step.Before, why)
	case search.AfterGame:
		f = c.afterGame(&step.Before)
	case search.Extra, search.Repeated:
		f = c.extra(g, step)
	case search.Swapped:
		f = finding(OutOfOrder, "", "this line and the next have changed places: %s comes first", quote(c.write(step.Mark).String()))
	case search.Shifted:
		f = finding(WrongColumn, ruleColumn, "from here on the row is one cell too far %s: %s belongs in column %d; a separator may be %s",
			side(c.drift(step)), c.mark(step.Mark), step.Mark.Col, [...]string{mark.Right: "doubled", mark.Left: "missing"}[c.drift(step)])
	default:
		return c.astray(g, step)
	}
	f.Span, f.Cell = c.origins[step.Item].span(), c.items[step.Item].Mark
	if step.Slip != search.Swapped {
		f.Cell = c.written(step)
	}
	return f
}

// drift returns which way a shifted row has moved.
func (c *checker) drift(step *search.Step) mark.Box {
	if c.items[step.Item].Mark.Col > step.Mark.Col {
		return mark.Right
	}
	return mark.Left
}

// astray describes a slip in play, at the first mark that shows it.
func (c *checker) astray(g *game, step *search.Step) (f Finding) {
	before, shown := &step.Before, step.Mark
	switch step.Slip {
	case search.SameBox:
		due := shown
		due.Value = before.Box.Serve(shown.Value.Lost())
		f = c.miswritten(before, shown, due, search.Box)
		f.Span = c.part(step.Item, search.Box)
	case search.Jumped:
		team := mark.A
		if before.Score.A == step.After.Score.A {
			team = mark.B
		}
		verb := "skips a column"
		if step.After.Score.Of(team) < before.Score.Of(team) {
			verb = "falls back a column"
		}
		f = finding(WrongColumn, ruleColumn, "%s's score %s here, from %d to %d with no rally, and stays out from then on", team, verb, before.Score.Of(team), step.After.Score.Of(team))
		f.Span = c.part(step.Item, search.Column)
	default:
		f = c.wrongServer(before, shown.Row, before.Server)
		f.Span = c.part(step.Item, search.Player)
	}
	f.Cell = shown
	if step.Slip == search.OutEarly && f.Code == SkippedPartner {
		if f.Cell = before.Serve(before.In().Other()); c.origins[step.Item].cell != nil {
			f.Span = g.slot(f.Cell)
		}
	}
	return f
}

// missing describes a mark that is not there, at its empty cell or at the line
// that it should precede.
func (c *checker) missing(g *game, step *search.Step) (f Finding) {
	due := step.Mark
	switch {
	case due.Value == mark.X:
		f = c.missingX(&step.Before)
	case due.Value == mark.Slash:
		f = finding(OpeningSlash, ruleLoneSlash, "the opening hand ended without a serve by %s, who gets a lone / in column %d", c.name(due.Row), due.Col)
	case step.Before.PartnerDue() && due.Value.Lost():
		f = finding(SkippedPartner, ruleTwoHands, "%s has no serve marked, but %s is not out until the second hand is lost; the score shows that it was played, in column %d", c.name(due.Row), due.Row.Team(), due.Col)
	default:
		f = finding(MissingMark, ruleColumn, "a serve by %s is missing from column %d", c.name(due.Row), due.Col)
	}
	if f.Cell = due; c.items[step.Item].Kind == search.Grid {
		f.Span = g.slot(due)
	} else {
		f.Span = c.origins[step.Item].span()
	}
	return f
}

func (c *checker) extra(g *game, step *search.Step) Finding {
	item, o := &c.items[step.Item], &c.origins[step.Item]
	rally, _ := o.statement.(*grammar.Rally)
	switch {
	case item.Mark.Value == mark.X && o.cell != nil:
		reached := g.reaching(item.Mark.Row.Team(), item.Mark.Col)
		f := c.strayX(reached, item.Mark)
		if reached != nil {
			f.State = c.situation(reached)
		}
		return f
	case item.Mark.Value == mark.X:
		return c.strayX(&step.Before, item.Mark)
	case step.Slip == search.Repeated:
		return finding(ExtraMark, ruleColumn, "this repeats the line before it; a rally has one mark")
	case rally != nil && rally.Awarded && !item.Mark.Value.IsServe():
		return finding(ExtraMark, rulePoint, `a stroke scores by itself, so beside the rally's own mark it is one point too many; write "(stroke)" after the mark instead`)
	case rally != nil:
		return finding(ExtraMark, rulePoint, "this rally is one too many: the marks around it leave no room for it")
	case item.Mark.Value == mark.Slash:
		return finding(ExtraMark, ruleLoneSlash, "%s in column %d does not belong: a lone / is only for the partner who had no serve in a hardball game's opening hand", c.mark(item.Mark), item.Mark.Col)
	}
	return finding(ExtraMark, ruleColumn, "%s in column %d belongs to no rally", c.mark(item.Mark), item.Mark.Col)
}

// reaching returns the state in which a team first had a score, or nil.
func (g *game) reaching(team mark.Team, score int) *engine.State {
	for i := range g.reading.Steps {
		if after := &g.reading.Steps[i].After; after.Score.Of(team) == score && score > 0 {
			return after
		}
	}
	return nil
}

func (c *checker) unfinished(g *game, state *engine.State) Finding {
	f := finding(Unfinished, ruleGame, "game %d stops at %s with %s to serve, before either team has won it", c.game, labelled(state.Score, mark.A), c.name(state.Server))
	f.Span, f.State = lastSpan(g.section), c.situation(state)
	if _, isGrid := g.lastStep().(*grammar.Grid); isGrid {
		f.Cell = state.Serve(state.In())
		f.Span = g.slot(f.Cell)
	}
	return f
}

func (g *game) lastStep() grammar.Statement {
	for _, s := range slices.Backward(g.statements) {
		if isStep(s) {
			return s
		}
	}
	return nil
}
