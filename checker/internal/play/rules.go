package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/stated"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// An alternative is other rules, under which a faulty sheet is clean.
type alternative struct {
	Result
	lines   []grammar.Setting
	ignores *finding.Ignores
}

var (
	ruleSets         = []match.RuleSet{match.Hardball, match.Softball, match.Singles}
	customaryLengths = []int{11, 15, 9, 21}
)

// otherRules returns the header lines that might make a sheet clean, the fewest first.
func (j job) otherRules(written *Result) (choices [][]grammar.Setting) {
	if j.Budget <= 0 || len(written.readings) == 0 {
		return nil
	}
	j.Budget, j.mustBeClean = 0, true
	isDoubtful := func(g reading) bool { return g.mayBeShort || g.isFarOut() || g.start != mark.Score{} }
	for _, set := range ruleSets {
		switch {
		case set != match.Hardball && slices.ContainsFunc(j.Statements, hasX):
		case set != written.Match.Rules.Set:
			choices = append(choices, j.lengths([]grammar.Setting{{Key: grammar.Rules, Word: string(set)}})...)
		case written.against > 0 || slices.ContainsFunc(written.readings, isDoubtful):
			choices = slices.Concat(choices, j.lengths(nil), clubRules(written))
		}
	}
	slices.SortStableFunc(choices, func(a, b []grammar.Setting) int { return len(a) - len(b) })
	return choices
}

// hasX reports whether a statement has an X early in a game, which only a hardball sheet can.
func hasX(s grammar.Statement) bool {
	const shortestGame = 9 // a later X may be in a winning column
	isEarlyX := func(c grammar.Cell) bool { return c.Value == mark.X && c.Col < shortestGame }
	switch s := s.(type) {
	case *grammar.Write:
		return isEarlyX(grammar.Cell{Value: s.Value, Col: s.Col})
	case *grammar.Grid:
		return slices.ContainsFunc(s.Rows, func(row grammar.GridRow) bool { return slices.ContainsFunc(row.Cells, isEarlyX) })
	}
	return false
}

// lengths returns some header lines with each way that the first game could have been won, the shortest first.
func (j job) lengths(base []grammar.Setting) (choices [][]grammar.Setting) {
	j.rules = append(slices.Clip(base), grammar.Setting{Key: grammar.Points, Number: grammar.MaxPoints})
	endless, err := j.run()
	if err != nil || len(endless.readings) == 0 {
		return nil
	}
	score := endless.readings[0].end.Score
	reached := max(score.A, score.B)
	otherLead := grammar.Setting{Key: grammar.WinBy, Number: 1}
	if endless.Match.Rules.WinBy == 1 {
		otherLead.Number = 2
	}
	choices = [][]grammar.Setting{base, append(slices.Clip(base), otherLead)}
	for _, points := range append(slices.Clip(customaryLengths), reached) {
		if points <= reached {
			length := append(slices.Clip(base), grammar.Setting{Key: grammar.Points, Number: points})
			choices = append(choices, length, append(slices.Clip(length), otherLead))
		}
	}
	return slices.DeleteFunc(choices, func(lines []grammar.Setting) bool { return lines == nil })
}

func (r *Result) isFaulty() bool { return slices.ContainsFunc(r.readings, reading.isFaulty) }

// isCleanerThan reports whether other rules take away errors and bring no new ones, except about stated scores.
// If the marks were clean already, only a longer game under the same rule set can be an improvement.
func (r *Result) isCleanerThan(given *Result) bool {
	is, was := r.Match.Rules, given.Match.Rules
	isLongerGame := is.Set == was.Set && isLonger(is, was)
	mayImprove := given.isFaulty() || isLongerGame
	if r.isFaulty() || !mayImprove {
		return false
	}
	errors, before := r.Findings.Errors(), given.Findings.Errors()
	isNew := func(f *finding.Finding) bool {
		isSame := func(old *finding.Finding) bool { return old.Span == f.Span && old.Code == f.Code }
		isAboutScores := f.Code == finding.WrongScore || f.Code == finding.Unfinished
		return !isAboutScores && !slices.ContainsFunc(before, isSame)
	}
	isUnread := func(g stated.Game) bool { return g.Doubt.Exists() }
	hasFewerErrors := len(errors) < max(given.slips(), 1)
	return hasFewerErrors && !slices.ContainsFunc(errors, isNew) && !slices.ContainsFunc(r.Games, isUnread)
}

func isLonger(a, b match.Rules) bool {
	return cmp.Or(a.Points-b.Points, a.WinBy-b.WinBy, len(a.Setting)-len(b.Setting)) > 0
}

// bearsOut reports whether enough games are won at a length to believe it: one
// if it is customary, since any game that stops short is "won" at some length.
func (r *Result) bearsOut(lines []grammar.Setting) bool {
	needed := 0
	for _, line := range lines {
		if line.Key == grammar.Points && !slices.Contains(customaryLengths, line.Number) {
			needed = 2
		} else if line.Key != grammar.Rules && line.Key != grammar.Handicap {
			needed = max(needed, 1)
		}
	}
	return r.gamesWon() >= needed
}

func (r *Result) gamesWon() (n int) {
	for _, game := range r.Games {
		if game.Winner != mark.NoTeam {
			n++
		}
	}
	return n
}

// isRefusedBy reports whether the sheet's ignore comments accept its findings one by one,
// which shows that its author stands by the rules as given.
func (a *alternative) isRefusedBy(given *Result) bool {
	return a.ignores.Use(given.Findings...) > a.ignores.Use(a.finding(given))
}

// report returns the match as it stands under the other rules, with the finding that says so.
func (a *alternative) report(given *Result) Result {
	isMention := func(f *finding.Finding) bool { return f == a.mention }
	a.Findings = append(slices.DeleteFunc(a.Findings, isMention), a.finding(given))
	a.Spent = given.Spent
	return a.Result
}

// finding returns the one finding that replaces those of the sheet as given, and says which header lines to add.
func (a *alternative) finding(given *Result) *finding.Finding {
	was, is := given.Match.Rules, a.Match.Rules
	const lengths = " a game %s is won, but the marks fit games %s"
	f := finding.New(finding.AfterGame, finding.RuleGame, "play goes on after"+lengths, length(was), length(is))
	switch {
	case is.Set != was.Set:
		f = finding.New(finding.BadEvent, "", "the marks do not fit %s, but they fit %s", was.Set, is.Set)
	case is.Scoring != was.Scoring:
		f = finding.New(finding.BadEvent, "", "the marks do not fit point-a-rally scoring, but they fit if only the server scores")
	case is.Handicap != was.Handicap:
		const format = "the marks do not start at %s, but they fit a start at %s"
		f = finding.New(finding.BadEvent, "", format, a.Match.Labelled(was.Handicap, mark.A), a.Match.Labelled(is.Handicap, mark.A))
	case isLonger(was, is):
		f = finding.New(finding.Unfinished, finding.RuleGame, "play stops before"+lengths, length(was), length(is))
	}
	f.Message += "; if that is how it was played, " + a.advice()
	first := a.firstToDiffer(given)
	f.Span, f.Game = given.readings[first].span, given.readings[first].number
	for _, other := range given.readings[first].findings {
		if other.Code == f.Code && f.Code != finding.BadEvent {
			f.Span, f.Cell, f.State = other.Span, other.Cell, other.State
		}
	}
	return f
}

func (a *alternative) firstToDiffer(given *Result) int {
	for i, g := range given.readings[:min(len(given.readings), len(a.readings))] {
		if g.isFaulty() || g.end.Score != a.readings[i].end.Score {
			return i
		}
	}
	return 0
}

func length(rules match.Rules) string {
	if rules.Setting != "" {
		return fmt.Sprintf("to %d with setting", rules.Points)
	}
	if rules.WinBy > 1 {
		return fmt.Sprintf("to %d, win by %d", rules.Points, rules.WinBy)
	}
	return fmt.Sprintf("to %d", rules.Points)
}

func (a *alternative) advice() string {
	var quoted []string
	for i := range a.lines {
		quoted = append(quoted, words.Quote(a.lines[i].String()))
	}
	return "put " + strings.Join(quoted, " and ") + " at the top"
}

// rival takes the repairs off a sheet that the other rules explain as cheaply.
func (a *alternative) rival(given *Result) {
	for _, g := range given.readings {
		for _, f := range g.findings {
			if f.Repair != nil {
				f.Readings = []string{"the sheet is wrong here, so " + f.Repair.Text}
			}
			if f.Readings != nil {
				other := "the match was played to other rules, so " + a.advice()
				f.Readings = append(f.Readings[:min(len(f.Readings), 2)], other)
			}
		}
		g.findings.WithdrawRepairs()
	}
}
