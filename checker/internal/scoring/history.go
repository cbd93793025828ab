// Package scoring keeps a match as it is played. Statements go in one at a time,
// and each becomes a step that undo can take back, or is refused.
package scoring

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A History is the steps of a match. It is immutable, so a copy is independent.
type History struct {
	IsResult bool // its sheet has scores and no marks, which any play would contradict

	Top    *Frame
	undone *match.Undone
}

// A Frame is the match after one step, on top of the steps before it.
type Frame struct {
	match.Match
	Entry
	Strays []mark.Mark // written, but part of no step

	cause  grammar.Statement // the statement that the referee's call is about
	below  *Frame
	before match.Rules // the rules as given when the step was taken; undo goes back to them

	unlogged    mark.Mark // an X or slash that the log still lacks
	confirmable bool      // the X or slash may still be proposed
	headed      bool      // the game has had its "game" line
	fixed       bool      // undo cannot take this step back
}

// An Entry is what some statements have added to a match.
type Entry struct {
	RallyWinner mark.Team
	Marks       []mark.Mark
	Log         []grammar.Statement
}

// Begin starts the first game of a match that has its rules and perhaps its players.
func Begin(header match.Match) History {
	start, _ := header.Afresh().Begin(nil, match.Listed)
	var h History
	h.push(start, nil)
	return h
}

// Call returns what the referee says after a step.
func (f *Frame) Call() string { return phrase.Of(&f.Match).Call(f.cause) }

// isFirst reports whether this is the frame that the match starts with.
func (f *Frame) isFirst() bool { return f.below == nil }

// isBeforePlay reports whether nothing has happened in the match yet.
func (f *Frame) isBeforePlay() bool { return f.isFirst() && !f.Started() }

// Frames returns the steps that stand, from the start of the match.
func (h History) Frames() (frames []*Frame) {
	for f := h.Top; f != nil; f = f.below {
		frames = append(frames, f)
	}
	slices.Reverse(frames)
	return frames
}

// push adds the step that a statement made, and returns it to be filled in.
func (h *History) push(after match.Match, cause grammar.Statement) *Frame {
	f := &Frame{Match: after, cause: cause, below: h.Top, before: after.Given}
	if h.Top != nil {
		f.headed = h.Top.headed
	}
	if cause != nil {
		f.Log = []grammar.Statement{cause}
	}
	h.Top = f
	return f
}

// amend replaces the last step with a copy, and returns that to be changed.
func (h *History) amend() *Frame {
	top := *h.Top
	top.Log, top.Marks = slices.Clip(top.Log), slices.Clip(top.Marks)
	h.Top = &top
	return h.Top
}

// Apply applies statements in order: all of them, or none if any is refused.
func (h History) Apply(statements ...grammar.Statement) (History, Entry, finding.List) {
	t := turn{History: h}
	for _, statement := range statements {
		if refusals := t.apply(statement); refusals != nil {
			for _, f := range refusals {
				f.Span = cmp.Or(f.Span, statement.Extent())
			}
			return h, Entry{}, refusals
		}
	}
	return t.History, t.Entry, nil
}

// Propose is Apply for the next line of a log, as it stands. Apply would supply
// an X that is still owed; a line that goes on without it is refused.
func (h History) Propose(statements ...grammar.Statement) (History, Entry, finding.List) {
	t, owed := turn{History: h}, h.Top.unlogged
	for _, statement := range statements {
		before := t.Top
		if t.apply(statement) != nil {
			break
		}
		kind := match.KindOf(statement)
		goesOn := match.IsStep(statement) && kind != grammar.Undo && kind != grammar.Redo
		if owed.Value == mark.X && goesOn {
			return h, Entry{}, finding.List{missingX(before, owed).At(statement.Extent())}
		}
		if w, isWrite := statement.(*grammar.Write); isWrite && w.Value.IsServe() && !t.Top.Over() {
			owed = t.Top.State.Owed()
		} else if isWrite || match.IsStep(statement) {
			owed = t.Top.unlogged
		}
	}
	return h.Apply(statements...)
}

func missingX(now *Frame, owed mark.Mark) *finding.Finding {
	speaker := phrase.Of(&now.Match)
	f := speaker.MissingX(&now.State)
	f.Repair = &finding.Repair{Text: "write " + words.Quote(speaker.Write(owed).String()) + " first"}
	return f
}
