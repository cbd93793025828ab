package checker

import (
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// The types here are the promised face of those in package match, which may change freely.

// Rules say what kind of match a sheet records. A zero field takes its default:
// hardball, the rule set's own points and lead, best of five, standard calls.
type Rules struct {
	Set    RuleSet
	Points int // that win a game
	WinBy  int // the lead that they need; 1 is sudden death
	BestOf int
	Calls  CallStyle

	Scoring  Scoring
	Setting  Setting
	Handicap mark.Score // that each game starts at; it may be below 0
	PlayAll  bool       // the match goes on after it is decided
}

// A RuleSet is a kind of squash.
type RuleSet string

const (
	Hardball = RuleSet(match.Hardball) // doubles
	Softball = RuleSet(match.Softball) // doubles
	Singles  = RuleSet(match.Singles)

	TwoHands  = RuleSet(match.TwoHands)  // as hardball, but the team that opens has two hands too
	OneServer = RuleSet(match.OneServer) // as softball, but one player does all a team's serving
)

// A CallStyle is the wording of a referee's calls.
type CallStyle string

const (
	StandardCalls = CallStyle(match.StandardCalls)
	BookCalls     = CallStyle(match.BookCalls) // as in the hardball doubles rule book
	WorldCalls    = CallStyle(match.WorldCalls)
)

// A Scoring says which rallies score. [Rules.Resolve] leaves point-a-rally empty.
type Scoring string

const (
	PointARally   = Scoring(match.PointARally)
	HandInHandOut = Scoring(match.HandInHandOut) // only the server scores; by default to 9, with setting of 1 or 2
)

// A Setting is what the receiver may choose to play for, when both sides are
// one point short of the game. [Rules.Resolve] leaves none empty.
type Setting string

const (
	NoSetting     = Setting(match.NoSetting)
	OneOrTwo      = Setting(match.OneOrTwo)
	OneOrThree    = Setting(match.OneOrThree)
	OneTwoOrThree = Setting(match.OneTwoOrThree)
)

// Players returns how many players a team has.
func (r Rules) Players() int { return r.inner().Engine().Players }

// Hands returns how many hands a team has each time it comes in. With one,
// there is no X, no lone slash and no partner to skip.
func (r Rules) Hands() int { return r.inner().Engine().Hands }

// Resolve returns r with its defaults filled in, or says what is wrong with it.
func (r Rules) Resolve() (Rules, error) {
	resolved, err := r.inner().Resolve()
	return rulesOf(resolved), err
}

func (r Rules) inner() match.Rules {
	return match.Rules{
		Set: match.RuleSet(r.Set), Points: r.Points, WinBy: r.WinBy, BestOf: r.BestOf, Calls: match.CallStyle(r.Calls),
		Scoring: match.Scoring(r.Scoring), Setting: match.Setting(r.Setting), Handicap: r.Handicap, PlayAll: r.PlayAll,
	}
}

func rulesOf(r match.Rules) Rules {
	return Rules{
		Set: RuleSet(r.Set), Points: r.Points, WinBy: r.WinBy, BestOf: r.BestOf, Calls: CallStyle(r.Calls),
		Scoring: Scoring(r.Scoring), Setting: Setting(r.Setting), Handicap: r.Handicap, PlayAll: r.PlayAll,
	}
}
