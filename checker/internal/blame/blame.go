// Package blame turns the reading of a game into findings: one for each slip,
// in a referee's words, with its repair if that is certain.
package blame

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/bind"
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Verdict is what is wrong with a game, and what that leaves unknown.
type Verdict struct {
	Findings finding.List
	Score    finding.Doubt // the game may have ended at another score
	End      finding.Doubt // the game may have ended, though it seems not to have
	RanOn    bool          // play went on after it was won
	IsUnsure bool          // a fault leaves its score unknown
}

// Game blames a game's slips. Those that hang on how long a game is are held
// back while there is a doubt about that.
func Game(game *bind.Game, reading *search.Reading, ignores *finding.Ignores, length finding.Doubt) Verdict {
	b := blamer{game, game.Speaker(), reading, game.Source(), ignores}
	b.blameSuspects()
	v := Verdict{Findings: game.Findings, Score: game.Whole.Or(game.Play)}
	v.End = v.Score.Or(length)
	if absent := b.absentRow(); absent != nil {
		v.Findings.Add(absent)
		v.Score = finding.Unchecked(absent)
		v.End = v.Score
		v.IsUnsure = true
		return v
	}
	v.Findings = append(v.Findings, b.flawedCells()...)
	v.Findings = append(v.Findings, b.unshownEnds()...)
	b.respellLines()
	for i := range reading.Faults {
		b.blameFault(&v, &reading.Faults[i], length)
	}
	if reading.GaveUp {
		const format = "game %d has too many slips to follow; " +
			"check that the rules, the rows and the columns are right, and fix the first slips"
		f := finding.New(finding.TooManyFaults, "", format, game.Match.Game).At(game.Span())
		f.State = "last followed " + b.Situation(&reading.End)
		v.Score = v.Findings.Add(f)
		v.End = v.Score
	}
	isReordered := slices.ContainsFunc(reading.Faults, func(f search.Fault) bool { return f.Slip == search.OtherOrder })
	if isReordered || reading.MayLackEnd {
		v.Findings.WithdrawRepairs()
	}
	isLost := game.IsUnread() || reading.GaveUp || reading.IsCutShort
	v.IsUnsure = isLost || reading.Unsettled() && reading.Cost >= search.OneSlip
	return v
}

// blameFault adds the findings of one fault to a verdict, with the doubts that they cause.
func (b blamer) blameFault(v *Verdict, fault *search.Fault, length finding.Doubt) {
	if fault.Slip == search.NoSlash && b.Play.Exists() {
		return
	}
	for i, f := range b.describe(&fault.Step) {
		if fault.Block == nil {
			f.State = cmp.Or(f.State, b.Situation(&fault.Before))
		}
		if i == 0 && !b.reading.GaveUp {
			b.advise(f, fault)
		}
		doubt := v.Findings.Add(f)
		if fault.Slip.Traits().Length {
			f.HeldBy = length
		}
		if fault.Slip == search.Unfinished {
			f.HeldBy = f.HeldBy.Or(b.Play)
		}
		if fault.Slip.Traits().Length || b.reading.Unsettled() {
			v.Score = v.Score.Or(doubt)
		}
		if fault.Slip.IsLarge() && b.reading.Unsettled() {
			v.End = v.End.Or(doubt)
		}
		if b.reading.IsCutShort {
			v.Score, v.End = doubt, doubt
		}
		if fault.Slip == search.AfterGame {
			v.RanOn = true
			b.countRunOn(f, fault.Item)
		}
	}
}

// countRunOn makes a finding of play after the game impossible to ignore, if that play is long enough
// to be a whole game that lacks its heading. Otherwise the game would pass unchecked.
func (b blamer) countRunOn(f *finding.Finding, from int) {
	if b.Origin(from).Cell() == nil && len(b.Items)-from >= max(b.Rules.Points, 5) {
		finding.Unchecked(f)
	}
}

// advise gives a finding its repair, or else its other readings.
func (b blamer) advise(f *finding.Finding, fault *search.Fault) {
	f.OnCourt = slices.ContainsFunc(b.offered(fault), func(step search.Step) bool { return step.Slip.Traits().OnCourt() })
	if len(fault.Rivals) == 0 {
		f.Repair = b.repair(&fault.Step)
	}
	if f.Repair == nil || f.Repair.Edits == nil {
		f.Choices = b.choices(fault)
	}
	if len(fault.Rivals) == 0 {
		return
	}
	if readings := b.readings(fault); len(readings) > 1 { // or else its rivals come to the same thing
		f.Readings = readings
	}
	for i := range fault.Rivals {
		if fault.Rivals[i].Slip == search.Garbled {
			continue // it has no place of its own
		}
		for _, rival := range b.describe(&fault.Rivals[i]) {
			f.Rivals = append(f.Rivals, *rival)
		}
	}
}

// Unfinished reports a game that stops in a state.
func Unfinished(game *bind.Game, state *engine.State) *finding.Finding {
	speaker := game.Speaker()
	const format = "game %d stops at %s with %s to serve, before it is won"
	score, server := speaker.Labelled(state.Score, mark.A), speaker.Name(state.Server)
	f := finding.New(finding.Unfinished, finding.RuleGame, format, game.Match.Game, score, server)
	f.Span, f.Cell = game.Stop(state.Serve(state.In()))
	f.State = speaker.Situation(state)
	if last := words.From(state.Score, state.LastWinner()); last.A == 11 && last.B < 11 && game.Match.Rules.Points > 11 {
		f.Message += `; if it was played to 11, put "points: 11" at the top`
	}
	return f
}

// unshownEnds warns of a game whose winner the rallies do not show.
func (b blamer) unshownEnds() (list finding.List) {
	end := &b.reading.End
	winner := b.Engine.Winner(end)
	if winner == mark.NoTeam {
		return nil
	}
	for item := range b.Items {
		if b.Items[item].Event.Kind == engine.Cede {
			const format = "game %d was ended at %s, before it was won, and goes to %s"
			f := finding.New(finding.Unfinished, finding.RuleGame, format, b.Game.Match.Game, b.Labelled(end.Score, mark.A), b.Side(winner))
			f.Severity = finding.Warning
			list.Add(f.At(b.Origin(item).Span()))
		}
	}
	isOthers := func(other engine.State) bool { return b.Engine.Winner(&other) == winner.Other() }
	if len(b.reading.Faults) == 0 && b.Columns != nil && slices.ContainsFunc(b.reading.Ends, isOthers) {
		const format = "nothing shows who won the last rally of game %d, so it was given to %s; write the game's score under it"
		list.Add(finding.New(finding.NotUnderstood, "", format, b.Game.Match.Game, b.Side(winner)).At(b.Game.End()))
	}
	return list
}

// absentRow reports a player who has no row, if that is the likely cause of
// several faults. A row may be left out while it would be empty.
func (b blamer) absentRow() *finding.Finding {
	if b.Grids == nil || b.hasBlock() {
		return nil
	}
	faults := slices.DeleteFunc(slices.Clone(b.reading.Faults), func(f search.Fault) bool { return f.Slip.Traits().Cost == 0 })
	for _, row := range b.Roster.Rows() {
		isNeeded := len(faults) > 1 && slices.ContainsFunc(faults, func(f search.Fault) bool { return f.Before.Server == row })
		if !b.HasRow(row) && (isNeeded || !b.reading.IsWhole()) {
			const format = "%s has no row in this grid, and the game cannot be followed without it"
			return finding.New(finding.MissingMark, finding.RuleColumn, format, b.Name(row)).At(b.Grids[0].Span)
		}
	}
	return nil
}
