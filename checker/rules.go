package checker

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/grammar"
)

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

var ruleSets = map[RuleSet]engine.Rules{
	Hardball: {Players: 2, Hands: 2, Points: 15, WinBy: 1},
	Softball: {Players: 2, Hands: 1, Points: 11, WinBy: 1, Rotates: true},
	Singles:  {Players: 1, Hands: 1, Points: 11, WinBy: 2, WinnerOpens: true},
}

// A CallStyle is the wording of a referee's calls.
type CallStyle string

const (
	StandardCalls CallStyle = "standard"
	BookCalls     CallStyle = "book" // as in the hardball doubles rule book
)

// Players returns how many players a team has.
func (r Rules) Players() int { return r.engine().Players }

// Hands returns how many hands a team has each time it comes in. With one,
// there is no X, no lone slash and no partner to skip.
func (r Rules) Hands() int { return r.engine().Hands }

// Resolve returns r with its defaults filled in, or says what is wrong with it.
func (r Rules) Resolve() (Rules, error) {
	r.Set = cmp.Or(r.Set, Hardball)
	set, known := ruleSets[r.Set]
	r.Points, r.WinBy = cmp.Or(r.Points, set.Points), cmp.Or(r.WinBy, set.WinBy)
	r.BestOf, r.Calls = cmp.Or(r.BestOf, 5), cmp.Or(r.Calls, StandardCalls)
	switch {
	case !known && unsupported(string(r.Set)) != "":
		return r, errors.New(unsupported(string(r.Set)))
	case !known:
		return r, fmt.Errorf("the rules %q are not known; choose hardball, softball or singles", r.Set)
	case r.Points < 1 || r.Points > grammar.MaxPoints:
		return r, errPoints
	case r.WinBy < 1 || r.WinBy > grammar.MaxPoints:
		return r, fmt.Errorf("a game is won by a lead of 1 to %d points, the limit", grammar.MaxPoints)
	case r.BestOf < 1 || r.BestOf > grammar.MaxGames || r.BestOf%2 == 0:
		return r, errBestOf
	case r.Calls != StandardCalls && r.Calls != BookCalls:
		return r, fmt.Errorf("the calls %q are not known; choose standard or book", r.Calls)
	}
	return r, nil
}

var (
	errPoints = fmt.Errorf("a game is played to between 1 and %d points, the limit", grammar.MaxPoints)
	errBestOf = fmt.Errorf("a match is the best of an odd number of games, from 1 to the limit of %d", grammar.MaxGames)
)

func (r Rules) engine() engine.Rules {
	set := ruleSets[cmp.Or(r.Set, Hardball)]
	set.Points, set.WinBy = r.Points, r.WinBy
	return set
}

// with returns r as changed by a header line. Defaults stay unfilled, so that
// the order of the lines does not matter.
func (r Rules) with(s *grammar.Setting) (Rules, error) {
	switch s.Key {
	case grammar.Rules:
		r.Set = RuleSet(strings.TrimSuffix(strings.TrimPrefix(s.Word, "doubles "), " doubles"))
		if r.Set == "softball singles" {
			r.Set = Singles
		}
	case grammar.Calls:
		r.Calls = CallStyle(s.Word)
	case grammar.WinBy:
		r.WinBy = max(s.Number, 1)
	case grammar.Points:
		if r.Points = s.Number; s.Number == 0 {
			return r, errPoints
		}
	case grammar.BestOf:
		if r.BestOf = s.Number; s.Number == 0 {
			return r, errBestOf
		}
	}
	_, err := r.Resolve()
	return r, err
}

var unsupportedScoring = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(hand.?in|hiho|english|traditional)|(handicap)|(setting|\bset (to )?\d)`)
})

// unsupported names the way of scoring that text asks for, if it is one that
// is refused.
func unsupported(text string) string {
	groups := unsupportedScoring().FindStringSubmatch(text)
	for i, name := range []string{"hand-in-hand-out scoring is", "handicaps are", "setting at 13-all or 14-all is"} {
		if groups != nil && groups[i+1] != "" {
			return name + " not supported, so this match cannot be checked"
		}
	}
	return ""
}

// unsupportedNote is unsupported for a free key such as "handicap: 3".
func unsupportedNote(note *grammar.Note) string {
	if note.Key == "" {
		return ""
	}
	switch value := strings.ToLower(note.Value); strings.ToLower(note.Key) {
	case "scoring", "format", "tiebreak", "tie-break", "tie break":
		if !strings.HasPrefix(value, "no") && !strings.Contains(value, " no ") {
			return unsupported(value)
		}
	case "handicap", "handicaps":
		if strings.ContainsAny(value, "123456789") || value == "yes" {
			return unsupported("handicap")
		}
	case "setting":
		if value == "yes" || len(value) <= 2 && strings.ContainsAny(value, "2345") || strings.Contains(value, "all") && strings.Contains(value, "1") {
			return unsupported("setting")
		}
	}
	return ""
}
