package scoring

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/blame"
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/lineup"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Recorder makes the history of a sheet, from the readings of its games.
type Recorder struct {
	history History
	games   int
}

// Begin starts the history at a match's header. That is all of it if the sheet has no game.
func (r *Recorder) Begin(header match.Match) { *r = Recorder{history: Begin(header)} }

// Game adds a game.
func (r *Recorder) Game(game *bind.Game, reading *search.Reading) {
	h := &r.history
	opening := max(0, slices.IndexFunc(game.Statements, match.IsStep))
	if r.games > 0 { // a note between two games is of the one that has ended
		h.Top.Log = append(h.Top.Log, notesIn(game.Statements[:opening])...)
	}
	r.open(game)
	now := game.Match
	read := make([]bool, len(game.Items)+1)
	notes := notesIn(game.Statements[opening:])
	for i := range reading.Steps {
		step := &reading.Steps[i]
		now.State = step.After
		item := step.Item
		if step.Slip == search.Swapped {
			item++
		}
		isInLog := game.Grids == nil && item < len(game.Items)
		for ; isInLog && len(notes) > 0 && notes[0].Extent().Start < game.Origin(item).Span().Start; notes = notes[1:] {
			h.Top.Log = append(h.Top.Log, notes[0])
		}
		for serve, after := range step.LeftOut(&now.Engine) {
			f := h.push(now, &grammar.Write{})
			f.State, f.RallyWinner, f.Log, f.fixed = after, serve.Winner(), nil, true
		}
		switch {
		case step.IsDue:
			read[item] = true
		case step.Slip.Traits().Spare && game.Columns != nil && game.Items[item].IsEntry: // it is drawn where it stands
			h.Top.Strays = append(h.Top.Strays, game.Items[item].Mark)
			read[item] = true
		case step.Slip == search.Swapped || step.Reads && !step.Slip.Traits().Spare:
			read[item] = r.item(game, now, step, item)
			now = h.Top.Match
		case step.Slip == search.NoSlash:
			h.Top.unlogged, h.Top.confirmable = mark.Mark{}, false
		}
		isInCell := item < len(game.Items) && game.Origin(item).Cell() != nil
		if step.Slip.Traits().Cost > 0 || game.Columns != nil || isInCell {
			h.Top.fixed = true
		}
	}
	h.Top.State = reading.End
	h.Top.Log = append(h.Top.Log, notes...)
	if h.Top.MayEnd() && !h.Top.Over() && slices.ContainsFunc(game.Statements, match.IsResult) {
		h.Top.State, _ = h.Top.Engine.Step(h.Top.State, engine.Event{Kind: engine.Cede})
	}
	if h.Top.Over() {
		h.Top.unlogged = mark.Mark{}
	}
	h.Top.Strays = append(h.Top.Strays, strays(game.Items, read)...)
}

func notesIn(statements []grammar.Statement) (notes []grammar.Statement) {
	for _, s := range statements {
		if note, ok := s.(*grammar.Note); ok && note.Key == grammar.NoteKey {
			notes = append(notes, note)
		}
	}
	return notes
}

// open adds the step that starts a game, with any line-up at its top.
func (r *Recorder) open(game *bind.Game) {
	h := &r.history
	switch {
	case r.games == 0:
		h.Top = nil
		h.push(game.Match, nil)
	case game.Heading != nil:
		h.push(game.Match, game.Heading)
	default:
		h.push(game.Match, &grammar.Game{Span: game.Span(), Number: game.Match.Game}).fixed = true
	}
	r.games++
	h.Top.headed = game.Heading != nil || game.Grids != nil || game.Columns != nil
	for _, statement := range game.Statements {
		if roster, ok := statement.(*grammar.Roster); ok && !h.Top.isFirst() {
			h.Top.Log = append(h.Top.Log, roster)
		} else if match.IsStep(statement) && statement != grammar.Statement(game.Heading) {
			break
		}
	}
}

// item adds a step that reads an item, and reports whether that had a mark to record.
func (r *Recorder) item(game *bind.Game, now match.Match, step *search.Step, item int) bool {
	h, origin, kind := &r.history, game.Origin(item), game.Items[item].Kind
	statement, written := origin.Statement(), step.Mark
	if kind == search.Written && step.Slip != search.Swapped || step.Slip == search.Miswritten {
		written = blame.Written(game, step)
	}
	isEntry := game.Items[item].IsEntry
	if origin.Cell() != nil || isEntry {
		w := phrase.Of(&now).Write(written)
		w.Span, statement = origin.Span(), w
	}
	switch {
	case step.Mark.Value.IsServe():
		f := h.push(now, statement)
		f.RallyWinner, f.Marks, f.confirmable = step.Mark.Winner(), []mark.Mark{written}, true
		if owed := now.State.Owed(); kind == search.Written && !isEntry {
			f.unlogged = owed
		} else if kind != search.Unread && owed.Value != mark.Blank {
			f.Marks = append(f.Marks, owed)
		}
		return true
	case step.Mark.Value != mark.Blank:
		if !slices.Contains(h.Top.Marks, step.Mark) {
			h.Top.Marks = append(h.Top.Marks, written)
		}
		h.Top.unlogged, h.Top.confirmable = mark.Mark{}, false
	case isEntry: // the winning score
		return true
	case kind == search.Grid, kind == search.Unread, kind == search.Score && game.Columns != nil:
		return false
	case match.Ends(statement):
		now.State.Stopped = h.Top.State.Stopped
		after, _ := now.End(statement.(*grammar.Event))
		h.push(after, statement)
		return false
	case match.IsStep(statement):
		h.push(now, statement)
		return false
	default:
		h.Top.State = now.State
	}
	h.Top.Log = append(h.Top.Log, statement)
	return true
}

// strays returns the marks that no step has read, so that the sheet can be drawn as it was written.
func strays(items []search.Item, read []bool) (marks []mark.Mark) {
	for i, item := range items {
		m := item.Mark
		if m.Value == mark.X {
			m.Row = m.Row.Team().Row()
		}
		isDrawable := item.Kind == search.Written && !item.SecondX && m.Row != mark.NoRow
		if isDrawable && !read[i] {
			marks = append(marks, m)
		}
	}
	return marks
}

// Result adds a game of which only the score is known.
func (r *Recorder) Result(after match.Match) {
	if r.games == 0 {
		r.history.Top = nil
	}
	r.games++
	r.history.push(after, nil).fixed = true
}

// Concede adds an ending that the sheet gives in its own words.
func (r *Recorder) Concede(after match.Match, e *grammar.Event) {
	r.history.push(after, e).fixed = true
}

// Finish returns the history. Every step has the match's final rules, so each
// is told what they were before the header lines that follow it.
func (r *Recorder) Finish(changes []lineup.Change, undone *match.Undone) History {
	h := r.history
	h.undone = undone
	rules := h.Top.Given
	for f := h.Top; f != nil && !f.isFirst() && len(changes) > 0; f = f.below {
		var own []grammar.Statement
		for len(f.Log) > 0 && len(changes) > 0 && changes[len(changes)-1].Start > f.Log[0].Extent().Start {
			last := changes[len(changes)-1]
			own = append(own, last.Setting)
			rules = last.Before
			changes = changes[:len(changes)-1]
		}
		slices.Reverse(own)
		f.Log = append(f.Log, own...)
		f.before = rules
		f.fixed = f.fixed || rules.Engine().Players != f.Engine.Players || rules.Engine().Hands != f.Engine.Hands
	}
	return h
}
