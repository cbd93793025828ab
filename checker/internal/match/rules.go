package match

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// Rules are the exported checker.Rules. A zero field takes its default.
type Rules struct {
	Set    RuleSet
	Points int
	WinBy  int
	BestOf int
	Calls  CallStyle

	Scoring  Scoring
	Setting  Setting
	Handicap mark.Score
	PlayAll  bool
}

// A RuleSet is a kind of squash. Package checker documents the values of this type and those below.
type RuleSet string

const (
	Hardball RuleSet = "hardball"
	Softball RuleSet = "softball"
	Singles  RuleSet = "singles"

	TwoHands  RuleSet = "two-hands"
	OneServer RuleSet = "one-server"
)

var ruleSets = map[RuleSet]engine.Rules{
	Hardball: {Players: 2, Hands: 2, Points: 15, WinBy: 1},
	Softball: {Players: 2, Hands: 1, Points: 11, WinBy: 1, Rotates: true},
	Singles:  {Players: 1, Hands: 1, Points: 11, WinBy: 2, WinnerOpens: true},

	TwoHands:  {Players: 2, Hands: 2, Points: 15, WinBy: 1, OpensWhole: true},
	OneServer: {Players: 2, Hands: 1, Points: 11, WinBy: 1},
}

type CallStyle string

const (
	StandardCalls CallStyle = "standard"
	BookCalls     CallStyle = "book"
	WorldCalls    CallStyle = "world-squash"
)

type Scoring string

const (
	PointARally   Scoring = "point-a-rally"
	HandInHandOut Scoring = "hand-in-hand-out"
)

type Setting string

const (
	NoSetting     Setting = "none"
	OneOrTwo      Setting = "1 or 2"
	OneOrThree    Setting = "1 or 3"
	OneTwoOrThree Setting = "1, 2 or 3"
)

// settings has, for each kind of setting, a bit for each number of points that may be chosen.
var settings = map[Setting]engine.Choices{OneOrTwo: 1<<1 | 1<<2, OneOrThree: 1<<1 | 1<<3, OneTwoOrThree: 1<<1 | 1<<2 | 1<<3}

var (
	errPoints = fmt.Errorf("the points in a game must be from 1 to the limit of %d", grammar.MaxPoints)
	errBestOf = fmt.Errorf("a match must be the best of an odd number of games, from 1 to the limit of %d", grammar.MaxGames)
)

// Resolve returns r with its defaults filled in, or says what is wrong with it.
// Point-a-rally scoring and no setting come out as empty.
func (r Rules) Resolve() (Rules, error) {
	r.Set = cmp.Or(r.Set, Hardball)
	set, known := ruleSets[r.Set]
	if r.Scoring == HandInHandOut {
		set.Points, set.WinBy = 9, 1
	}
	if r.Scoring == HandInHandOut && r.Setting == "" && r.WinBy == 0 {
		r.Setting = OneOrTwo
	}
	if r.Scoring == PointARally {
		r.Scoring = ""
	}
	if r.Setting == NoSetting {
		r.Setting = ""
	} else if r.Setting != "" {
		set.WinBy = 1
	}
	r.Points = cmp.Or(r.Points, set.Points)
	r.WinBy = cmp.Or(r.WinBy, set.WinBy)
	r.BestOf = cmp.Or(r.BestOf, 5)
	r.Calls = cmp.Or(r.Calls, StandardCalls)
	if !known {
		return r, fmt.Errorf("the rules %q are not known; choose hardball, softball, singles, two-hands or one-server", r.Set)
	}
	return r, r.validate()
}

func (r Rules) validate() error {
	switch {
	case r.Points < 1 || r.Points > grammar.MaxPoints:
		return errPoints
	case r.WinBy < 1 || r.WinBy > grammar.MaxPoints:
		return fmt.Errorf("the lead that wins a game must be from 1 to the limit of %d", grammar.MaxPoints)
	case r.BestOf < 1 || r.BestOf > grammar.MaxGames || r.BestOf%2 == 0:
		return errBestOf
	case r.Calls != StandardCalls && r.Calls != BookCalls && r.Calls != WorldCalls:
		return fmt.Errorf("the calls %q are not known; choose standard, book or world-squash", r.Calls)
	case r.Scoring != "" && r.Scoring != HandInHandOut:
		return fmt.Errorf("the scoring %q is not known, so it cannot be checked; choose point-a-rally or hand-in-hand-out", r.Scoring)
	case strings.HasPrefix(string(r.Setting), "13"):
		return errors.New("setting at 13-all has been abolished and is not supported, so this match cannot be checked")
	case r.Setting != "" && settings[r.Setting] == 0:
		return fmt.Errorf(`the setting %q is not known, so it cannot be checked; choose "1 or 2", "1 or 3" or "1, 2 or 3"`, r.Setting)
	case r.Setting != "" && r.WinBy > 1:
		return errors.New(`setting cannot go with "win by"; take one of them out`)
	}
	return r.mayStartAt(r.Handicap)
}

func (r Rules) mayStartAt(start mark.Score) error {
	if max(start.A, start.B) >= r.Points || min(start.A, start.B) < -grammar.MaxPoints {
		return fmt.Errorf("a handicap must be a starting score from -%d to %d", grammar.MaxPoints, r.Points-1)
	}
	return nil
}

// Engine returns the rules of one game.
func (r Rules) Engine() engine.Rules {
	set := ruleSets[cmp.Or(r.Set, Hardball)]
	set.Points, set.WinBy, set.Handicap = r.Points, r.WinBy, r.Handicap
	set.ServerScores, set.Sets = r.Scoring == HandInHandOut, settings[r.Setting]
	return set
}

// With returns r as changed by a header line. Defaults stay unfilled, so that
// the order of the lines does not matter.
func (r Rules) With(s *grammar.Setting) (Rules, error) {
	switch s.Key {
	case grammar.Rules:
		r.Set = ruleSetNamed(s.Word)
	case grammar.Calls:
		r.Calls = CallStyle(strings.ReplaceAll(s.Word, " ", "-"))
	case grammar.WinBy:
		r.WinBy = max(s.Number, 1)
		if r.WinBy > 1 { // a game ends either by a lead or by setting, so the later line wins
			r.Setting = ""
		}
	case grammar.Sets:
		r.Setting = Setting(s.Word)
		if r.Setting != NoSetting {
			r.WinBy = min(r.WinBy, 1)
		}
	case grammar.Scoring:
		r.Scoring = Scoring(s.Word)
	case grammar.PlayAll:
		r.PlayAll = s.Word != "no"
	case grammar.Points:
		if s.Number == 0 { // which would ask for the default
			return r, errPoints
		}
		r.Points = s.Number
	case grammar.BestOf:
		if s.Number == 0 {
			return r, errBestOf
		}
		r.BestOf = s.Number
	}
	_, err := r.Resolve()
	return r, err
}

// ruleSetNamed returns the rule set for some words, such as "hardball doubles". It may not be a known one.
func ruleSetNamed(name string) RuleSet {
	if name == "softball singles" {
		return Singles
	}
	return RuleSet(strings.TrimSuffix(strings.TrimPrefix(name, "doubles "), " doubles"))
}
