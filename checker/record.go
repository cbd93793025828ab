package checker

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// record adds a game's reading to the history that Replay returns. The
// checker's standing is still that of the game's start.
func (c *checker) record(g *game) {
	s, now := c.recorder, c.standing
	if len(c.shaky) == 0 {
		s.top = nil
		s.push(now, nil)
	} else if g.heading != nil {
		s.push(now, g.heading)
	} else {
		s.push(now, &grammar.Game{Span: g.span(), Number: c.game}).fixed = true
	}
	for _, statement := range g.statements {
		if r, ok := statement.(*grammar.Roster); ok && s.top.below != nil {
			s.top.step.Log = append(s.top.step.Log, r)
		} else if isStep(statement) && statement != grammar.Statement(g.heading) {
			break
		}
	}

	read := make([]bool, len(c.items)+1)
	for i := range g.reading.Steps {
		step := &g.reading.Steps[i]
		now.state = step.After
		item := step.Item
		if step.Slip == search.Swapped {
			item++
		}
		switch {
		case step.Slip == search.Missing && step.Mark.Value.IsServe():
			s.push(now, &grammar.Write{}).step.Winner = step.Mark.Winner()
			s.top.step.Log = nil
		case step.Slip == search.Swapped || step.Reads && step.Slip != search.Extra && step.Slip != search.Repeated && step.Slip != search.AfterGame:
			read[item] = c.recordItem(now, step, item)
			now.conceded = s.top.conceded
		case step.Slip == search.NoSlash:
			s.top.unlogged = mark.Mark{}
		}
		if step.Slip > search.NoSlash || item < len(c.origins) && c.origins[item].cell != nil {
			s.top.fixed = true
		}
	}
	s.top.state = g.reading.End
	s.top.step.Position = s.top.position()
	if c.engine.Over(&g.reading.End) {
		s.top.unlogged = mark.Mark{}
	}
	c.recordStrays(read)
}

// recordItem reports whether the item had a mark to record.
func (c *checker) recordItem(now standing, step *search.Step, item int) bool {
	s, statement := c.recorder, c.origins[item].statement
	written := step.Mark
	if step.Slip == search.Miswritten || step.Slip == search.Shifted || c.origins[item].cell != nil && c.items[item].Kind == search.Written || step.Mark.Value == mark.Slash && step.Slip == search.None {
		written = c.written(step)
	}
	if cell := c.origins[item].cell; cell != nil {
		w := now.write(written)
		w.Span, statement = cell.Span, w
	}
	switch kind := c.items[item].Kind; {
	case step.Mark.Value.IsServe():
		f := s.push(now, statement)
		f.step.Winner, f.step.Marks, f.confirmable = step.Mark.Winner(), []mark.Mark{written}, true
		if owed := now.state.Owed(); kind == search.Written {
			f.unlogged = owed
		} else if kind == search.Rally && owed.Value != mark.Blank {
			f.step.Marks = append(f.step.Marks, owed)
		}
		return true
	case step.Mark.Value != mark.Blank:
		if f := s.top; !slices.Contains(f.step.Marks, step.Mark) {
			f.step.Marks = append(f.step.Marks, written)
		}
		s.top.unlogged, s.top.confirmable = mark.Mark{}, false
	case kind == search.Grid || kind == search.Blot:
		return false
	case isStep(statement):
		if e, ok := statement.(*grammar.Event); ok && (e.Kind == grammar.MatchTo || e.Kind == grammar.Retires) {
			now.concede(e, now.identify(&e.Who, mark.NoTeam).Team())
		}
		s.push(now, statement)
		return false
	default:
		s.top.state = now.state
		s.top.step.Position, s.top.step.Call = s.top.position(), s.top.call(s.top.cause)
	}
	s.top.step.Log = append(s.top.step.Log, statement)
	return true
}

// recordStrays keeps the marks that no step has read, so that the sheet can be
// drawn as it was written.
func (c *checker) recordStrays(read []bool) {
	top := c.recorder.top
	for i := range c.items {
		m := c.items[i].Mark
		if m.Value == mark.X {
			m.Row = m.Row.Team().Row()
		}
		if it := &c.items[i]; it.Kind == search.Written && !read[i] && !it.Twin && m.Row != mark.NoRow {
			top.strays = append(top.strays, m)
		}
	}
}
