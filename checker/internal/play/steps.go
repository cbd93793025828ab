package play

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/scoring"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A transcript is the JSON of an app's steps. Its writes are read as a log's are, and the scores,
// servers and calls that its steps show are then judged against that reading.

func isStep(s grammar.Statement) bool {
	_, ok := s.(*grammar.Step)
	return ok
}

// A shown is a step, with the frame that it speaks of.
type shown struct {
	*grammar.Step
	frame *scoring.Frame // nil if the reading has none for it
	marks []mark.Mark
}

// judgeSteps adds the first step of each run that is wrong, since the others follow from it.
func (r *Result) judgeSteps(statements []grammar.Statement) {
	standing, _, _ := match.Standing(statements)
	steps := shownIn(standing, r.History)
	errorsAt := r.errorsByStep(steps)
	isAfterFault, explained := false, map[*finding.Finding]bool{}
	for i, s := range steps {
		if s.frame == nil || errorsAt[i] != nil || r.isUnsure(s.frame.Game) {
			isAfterFault = true
			continue
		}
		faults := s.frame.Judge(s.Step, s.marks)
		if faults != nil && !isAfterFault {
			r.Findings.Add(faults[0])
			if next := errorsAt[i+1]; next != nil && faults[0].Code != finding.WrongCall { // it was written as this step announced
				explained[next] = true
			}
		}
		isAfterFault = faults != nil
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f *finding.Finding) bool { return explained[f] && f.Code != finding.Garbled })
	r.Findings.Add(firstUndoneFault(statements, standing, r.History))
}

// firstUndoneFault judges the steps that were taken back, since the app showed those too. They are in no
// reading of the game, so the transcript is scored live instead, as far as the first thing that is refused.
func firstUndoneFault(statements, standing []grammar.Statement, played scoring.History) *finding.Finding {
	if len(standing) == len(statements) {
		return nil
	}
	live := scoring.Begin(played.Frames()[0].Match)
	for rest := statements; len(rest) > 0; {
		turn := rest
		if next := slices.IndexFunc(rest[1:], match.IsStep); next >= 0 {
			turn = rest[:next+1]
		}
		rest = rest[len(turn):]
		after, _, refusals := live.Apply(turn...)
		if refusals == nil {
			live = after
			continue
		}
		step := slices.IndexFunc(turn, isStep)
		if step < 0 || slices.Contains(standing, turn[step]) {
			return nil
		}
		refusals[0].Game = live.Top.Game
		return refusals[0].At(cmp.Or(refusals[0].Span, turn[step].Extent()))
	}
	return nil
}

func (r *Result) isUnsure(game int) bool {
	for _, g := range r.Games {
		if g.Number == game {
			return g.IsUnsure
		}
	}
	return false
}

// errorsByStep returns a slip of the writes for each step that has one.
func (r *Result) errorsByStep(steps []shown) map[int]*finding.Finding {
	found := map[int]*finding.Finding{}
	for _, f := range r.Findings {
		if f.Code == finding.Unfinished || f.Code == finding.OpeningSlash || f.Code == finding.RepeatedGame {
			continue
		}
		at, _ := slices.BinarySearchFunc(steps, f.Span.Start, func(s shown, offset int) int { return s.End - offset })
		for ; at < len(steps) && steps[at].Start <= f.Span.End; at++ {
			found[at] = f
		}
	}
	return found
}

// shownIn returns the steps of a transcript that stand, in the order of the source, each with its frame of the history.
func shownIn(standing []grammar.Statement, history scoring.History) (steps []shown) {
	frames := history.Frames()
	frameOf := map[grammar.Statement]*scoring.Frame{}
	lastOf := map[int]*scoring.Frame{} // by game
	for _, f := range frames {
		if len(f.Log) > 0 {
			frameOf[f.Log[0]] = f
		}
		lastOf[f.Game] = f
	}
	now, isNew, game := frames[0], false, frames[0].Game
	for _, statement := range standing {
		switch s := statement.(type) {
		case *grammar.Step:
			step := shown{Step: s, frame: now}
			if now != nil && (isNew || len(s.Writes) > 0) { // a redo makes its marks again
				step.marks = now.Marks
			}
			steps = append(steps, step)
			isNew = false
		case *grammar.Game:
			if f := frameOf[s]; f != nil {
				now, game = f, f.Game
			}
		case *grammar.Grid:
			now, isNew = lastOf[max(game, frames[len(frames)-1].Game)], false
		default:
			if match.IsStep(s) {
				now, isNew = frameOf[s], true
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b shown) int { return a.Start - b.Start })
	return steps
}
