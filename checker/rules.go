package checker

import (
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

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
type RuleSet = match.RuleSet

const (
	Hardball = match.Hardball // doubles
	Softball = match.Softball // doubles
	Singles  = match.Singles

	TwoHands  = match.TwoHands  // as hardball, but the team that opens has two hands too
	OneServer = match.OneServer // as softball, but one player does all a team's serving
)

// A CallStyle is the wording of a referee's calls.
type CallStyle = match.CallStyle

const (
	StandardCalls = match.StandardCalls
	BookCalls     = match.BookCalls // as in the hardball doubles rule book
	WorldCalls    = match.WorldCalls
)

// A Scoring says which rallies score. [Rules.Resolve] leaves point-a-rally empty.
type Scoring = match.Scoring

const (
	PointARally   = match.PointARally
	HandInHandOut = match.HandInHandOut // only the server scores; by default to 9, with setting of 1 or 2
)

// A Setting is what the receiver may choose to play for, when both sides are
// one point short of the game. [Rules.Resolve] leaves none empty.
type Setting = match.Setting

const (
	NoSetting     = match.NoSetting
	OneOrTwo      = match.OneOrTwo
	OneOrThree    = match.OneOrThree
	OneTwoOrThree = match.OneTwoOrThree
)

// Players returns how many players a team has.
func (r Rules) Players() int { return match.Rules(r).Engine().Players }

// Hands returns how many hands a team has each time it comes in. With one,
// there is no X, no lone slash and no partner to skip.
func (r Rules) Hands() int { return match.Rules(r).Engine().Hands }

// Resolve returns r with its defaults filled in, or says what is wrong with it.
func (r Rules) Resolve() (Rules, error) {
	resolved, err := match.Rules(r).Resolve()
	return Rules(resolved), err
}
