package checker

import "github.com/squashsheet/squashsheet/checker/internal/match"

// Rules say what kind of match a sheet records. A zero field takes its default:
// hardball, the rule set's own points and lead, best of five, standard calls.
type Rules struct {
	Set    RuleSet
	Points int // that win a game
	WinBy  int // the lead that they need; 1 is sudden death
	BestOf int
	Calls  CallStyle
}

// A RuleSet is a kind of squash.
type RuleSet string

const (
	Hardball RuleSet = "hardball" // doubles
	Softball RuleSet = "softball" // doubles
	Singles  RuleSet = "singles"
)

// A CallStyle is the wording of a referee's calls.
type CallStyle string

const (
	StandardCalls CallStyle = "standard"
	BookCalls     CallStyle = "book" // as in the hardball doubles rule book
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
	return match.Rules{Set: match.RuleSet(r.Set), Points: r.Points, WinBy: r.WinBy, BestOf: r.BestOf, Calls: match.CallStyle(r.Calls)}
}

func rulesOf(r match.Rules) Rules {
	return Rules{Set: RuleSet(r.Set), Points: r.Points, WinBy: r.WinBy, BestOf: r.BestOf, Calls: CallStyle(r.Calls)}
}
