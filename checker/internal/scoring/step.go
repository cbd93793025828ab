package scoring

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/checker/speech"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file judges what a scoring app shows, in a live match and in a transcript alike.

// judgeStep refuses what an app shows of the turn so far, if any of it is wrong.
func (t *turn) judgeStep(s *grammar.Step) finding.List {
	now := t.Top
	lacksX := now.confirmable && now.State.OwesX() && !now.Over()
	if s.IsWritten && t.RallyWinner != mark.NoTeam && lacksX {
		return finding.List{missingX(now, now.State.Owed()).At(s.WritesAt)}
	}
	return now.Judge(s, t.Marks)
}

// Judge returns a finding for each field of a step that is not true of the frame. The marks are those that its event added.
func (f *Frame) Judge(s *grammar.Step, marks []mark.Mark) (faults finding.List) {
	speaker := phrase.Of(&f.Match)
	if said := s.Winner.Row.Team(); said != mark.NoTeam && said != f.RallyWinner {
		const format = "the rally's winner is given as %s, but its write makes it %s; a serve has a slash only if its side lost the rally"
		faults.Add(finding.New(finding.WrongSlash, finding.RuleSlash, format, said, f.RallyWinner).At(s.Winner.Span))
	}
	if !s.IsWritten && !s.WritesAt.Empty() {
		faults.Add(f.judgeWrites(s, marks))
	}
	if s.Score != nil && s.Score.Points != f.State.Score {
		faults.Add(speaker.Misstated(s.Score, &f.State))
	}
	faults.Add(f.judgeServer(s.Server))
	if !s.HandAt.Empty() && f.isPlaying() && s.Hand != int(f.State.Hand) {
		const format = "handIndex is given as %d, but it is the %s hand, which is %d"
		hand := [...]string{"first", "second"}[f.State.Hand]
		faults.Add(finding.New(finding.WrongScore, finding.RuleTwoHands, format, s.Hand, hand, f.State.Hand).At(s.HandAt))
	}
	if !s.CallAt.Empty() {
		faults.Add(f.judgeCall(s, len(marks) > 0))
	}
	for _, fault := range faults {
		fault.State, fault.Game = speaker.Situation(&f.State), f.Game
	}
	return faults
}

func (f *Frame) isPlaying() bool { return f.GameWinner() == mark.NoTeam && !f.State.Stopped }

// judgeWrites compares the marks that are shown for something other than a plain rally with those that it makes.
func (f *Frame) judgeWrites(s *grammar.Step, due []mark.Mark) *finding.Finding {
	speaker := phrase.Of(&f.Match)
	for i, w := range s.Writes {
		if i >= len(due) || !areSameKind(w.Value, due[i].Value) {
			return finding.New(finding.ExtraMark, finding.RuleColumn, "this event makes no such mark").At(w.Span)
		}
		if fields := search.Diff(w.Mark(), due[i]); fields != 0 {
			first := fields & -fields // the lowest bit
			return speaker.Miswritten(&f.below.State, w.Mark(), due[i], first).At(w.Span)
		}
	}
	switch rest := due[min(len(s.Writes), len(due)):]; {
	case len(rest) > 0 && rest[0].Value.IsServe():
		const format = "the writes lack this rally's serve, %s"
		return finding.New(finding.MissingMark, finding.RuleColumn, format, words.Quote(speaker.Write(rest[0]).String())).At(s.WritesAt)
	case len(rest) > 0 && rest[0].Value == mark.X && !f.Over():
		return speaker.MissingX(&f.State).At(s.WritesAt)
	}
	return nil
}

// areSameKind reports whether two marks are both serves, both Xs or both slashes.
func areSameKind(a, b mark.Value) bool { return a == b || a.IsServe() && b.IsServe() }

func (f *Frame) judgeServer(next *grammar.NextServer) *finding.Finding {
	if next == nil {
		return nil
	}
	speaker := phrase.Of(&f.Match)
	if next.Who.Row == mark.NoRow {
		if !f.isPlaying() {
			return nil
		}
		const format = "there is no next server, but the game is not over: %s is due"
		return finding.New(finding.WrongScore, finding.RuleGame, format, speaker.Name(f.State.Server)).At(next.Span)
	}
	if item, _, _ := f.Item(next); !search.Holds(&item, &f.Engine, &f.State) {
		return speaker.Misstated(next, &f.State)
	}
	return nil
}

// judgeCall compares a call with the truth by its meaning, not its wording. If the team
// may choose its server, the call may name the one whom the step announces.
func (f *Frame) judgeCall(s *grammar.Step, isRally bool) *finding.Finding {
	shown := *f
	if next := s.Announced(); next.Row.Team() == f.State.In() {
		shown.State = f.State.Favouring(next.Row)
	}
	truth := shown.truth()
	truth.MayBeLet, truth.MayBeStrokeTo = !isRally, f.RallyWinner
	switch isRight, unknown := speech.JudgeCall(s.Call, truth); {
	case unknown != "":
		const format = "the call has %q in it, which is not understood; it should say %q"
		return finding.New(finding.WrongCall, "", format, unknown, truth.Call).At(s.CallAt)
	case !isRight:
		return finding.New(finding.WrongCall, "", "the call is %s, but it should say %q", words.Quote(s.Call), truth.Call).At(s.CallAt)
	}
	return nil
}

func (f *Frame) truth() speech.Truth {
	t := speech.Truth{Call: f.Call(), Names: f.Roster.Of, Games: f.Games(), WinBy: f.Rules.WinBy}
	if f.isPlaying() {
		t.Server, t.Box, t.FreeBox = f.State.Server, f.State.Box, f.State.FreeBox
		t.IsHandOut, t.IsSecondHand = f.State.Last.IsHandOut(), f.State.Hand == 1
	}
	t.LacksNames = slices.ContainsFunc(f.Roster.Rows(), func(row mark.Row) bool { return f.Roster.Of(row) == "" })
	return t
}
