package match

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

// Rules are the exported checker.Rules. A zero field takes its default.
type Rules struct {
	Set    RuleSet
	Points int
	WinBy  int
	BestOf int
	Calls  CallStyle
}

type RuleSet string

const (
	Hardball RuleSet = "hardball"
	Softball RuleSet = "softball"
	Singles  RuleSet = "singles"
)

var ruleSets = map[RuleSet]engine.Rules{
	Hardball: {Players: 2, Hands: 2, Points: 15, WinBy: 1},
	Softball: {Players: 2, Hands: 1, Points: 11, WinBy: 1, Rotates: true},
	Singles:  {Players: 1, Hands: 1, Points: 11, WinBy: 2, WinnerOpens: true},
}

type CallStyle string

const (
	StandardCalls CallStyle = "standard"
	BookCalls     CallStyle = "book"
)

var (
	errPoints = fmt.Errorf("a game is played to between 1 and %d points, the limit", grammar.MaxPoints)
	errBestOf = fmt.Errorf("a match is the best of an odd number of games, from 1 to the limit of %d", grammar.MaxGames)
)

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

// Engine returns the rules of one game.
func (r Rules) Engine() engine.Rules {
	set := ruleSets[cmp.Or(r.Set, Hardball)]
	set.Points, set.WinBy = r.Points, r.WinBy
	return set
}

// With returns r as changed by a header line. Defaults stay unfilled, so that
// the order of the lines does not matter.
func (r Rules) With(s *grammar.Setting) (Rules, error) {
	switch {
	case s.Key == grammar.Rules && s.Word == "softball singles":
		r.Set = Singles
	case s.Key == grammar.Rules:
		r.Set = RuleSet(strings.TrimSuffix(strings.TrimPrefix(s.Word, "doubles "), " doubles"))
	case s.Key == grammar.Calls:
		r.Calls = CallStyle(s.Word)
	case s.Key == grammar.WinBy:
		r.WinBy = max(s.Number, 1)
	case s.Key == grammar.Points && s.Number == 0:
		return r, errPoints
	case s.Key == grammar.Points:
		r.Points = s.Number
	case s.Key == grammar.BestOf && s.Number == 0:
		return r, errBestOf
	case s.Key == grammar.BestOf:
		r.BestOf = s.Number
	}
	_, err := r.Resolve()
	return r, err
}

// "English" names a scoring only if it is said of one: the English Doubles League scores as any other.
var unsupportedScoring = sync.OnceValue(func() *regexp.Regexp {
	const handOut = `hand.?in|hiho|(?:english|traditional)(?:\W*$|\W+(?:scor|rules|to \d|\d))`
	return regexp.MustCompile(`(?i)(` + handOut + `)|(handicap)|(setting|\bset (to )?\d)`)
})

// unsupported names the way of scoring that text asks for, if it is one that is refused.
func unsupported(text string) string {
	groups := unsupportedScoring().FindStringSubmatch(text)
	for i, name := range []string{"hand-in-hand-out scoring is", "handicaps are", "setting at 13-all or 14-all is"} {
		if groups != nil && groups[i+1] != "" {
			return name + " not supported, so this match cannot be checked"
		}
	}
	return ""
}

// Unsupported says why a free key such as "handicap: 3" is refused, if it is.
func Unsupported(note *grammar.Note) string {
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
		isNumber := len(value) <= 2 && strings.ContainsAny(value, "2345")
		if value == "yes" || isNumber || strings.Contains(value, "all") && strings.Contains(value, "1") {
			return unsupported("setting")
		}
	}
	return ""
}
