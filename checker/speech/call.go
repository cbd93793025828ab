package speech

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A call is what a referee's call says, whatever the words and their order.
type call map[aspect]string

// An aspect is one thing that a call can say.
type aspect int

const (
	score aspect = iota
	decision
	change
	ball
	server
	box
	outcome
	standing
	margin
	chosen // the choice at setting, which no exercise gives, so any is accepted
)

const (
	aSide     = `((?:team )?(?:a|@\w+)(?: (?:and )?@\w+)*)`
	eitherBox = "choice"
)

// callPhrases are taken in order, so that "one game to love" is gone before "game to" and the score are looked for.
var callPhrases = []struct {
	aspect
	says   string // with $1 for the first group
	phrase Pattern
}{
	{standing, "$1", Phrase(`(?:(?:a )?leads? )?(#\d+ games? (?:to #\d+|all))`)},
	{margin, "$1", Phrase(`(?:(?:a player|team|a team) )?(?:must )?win by (#\d+)(?: points)?`)},
	{chosen, "", Phrase(`no set|set #\d`)},
	{ball, "game ball", Phrase(`game (?:ball|point)`)},
	{ball, "match ball", Phrase(`match (?:ball|point)`)},
	{outcome, "match $1", Phrase(`(?:game (?:and )?)?match (?:to )?` + aSide)},
	{outcome, "game $1", Phrase(`game (?:to )?` + aSide)},
	{decision, "stroke $1", Phrase(`(?:stroke|point) (?:to )?` + aSide)},
	{decision, "no let", Phrase(`no let`)},
	{decision, "let", Phrase(`(?:yes (?:, )?)?let`)},
	{change, "hand-out", Phrase(`(?:hand|side) ?out`)},
	{change, "second hand", Phrase(`(?:second|2nd) (?:hand|server)`)},
	{box, eitherBox, Phrase(`choice|choose|either|any`)},
	{box, mark.Left.String(), Phrase(`left|l`)},
	{box, mark.Right.String(), Phrase(`right|r`)},
}

var (
	fillers = Phrase(`,|to|serve|serves|serving|server|service|from|the|side|box|hand|and|is|it|its|s|now|in|on|at|will|next|score|` +
		`please|play|your|her|his|their|minus|points?|for|comes?|coming|of`)
	levelled = Phrase(`all`)
)

// hearCall returns what some text says as a call, and the words that it could make nothing of.
func hearCall(text string, names Names) (c call, unknown []string) {
	s, c := Hear(text, names), call{}
	say := func(a aspect, value string) { c[a] = strings.TrimSpace(c[a] + " " + value) } // saying both boxes says neither
	for _, p := range callPhrases {
		if found := s.Take(p.phrase); found != nil {
			say(p.aspect, strings.ReplaceAll(p.says, "$1", gist(found[len(found)-1])))
		}
	}
	for _, row := range s.TakeRows() {
		say(server, row.String())
	}
	numbers := s.TakeNumbers()
	if s.Take(levelled) != nil {
		numbers = append(numbers, numbers...)
	}
	for _, n := range numbers {
		if n > 20 && n%10 != 0 { // as "twenty-one" is heard
			say(score, strconv.Itoa(n-n%10))
			n %= 10
		}
		say(score, strconv.Itoa(n))
	}
	for s.Take(fillers) != nil {
	}
	return c, strings.Fields(string(s))
}

// gist reduces a side's names to its letter, and a count of games to its numbers.
func gist(words string) string {
	s := Speech(" " + words + " ")
	if numbers := s.TakeNumbers(); numbers != nil {
		return fmt.Sprint(numbers)
	}
	letters := []string{}
	for _, row := range s.TakeRows() {
		letters = append(letters, row.Team().String())
	}
	return cmp.Or(strings.Join(slices.Compact(letters), ""), mark.A.String())
}

// A Truth is what a call is judged against.
type Truth struct {
	Call  string // the right one, all of whose meaning is needed
	Names Names
	Games mark.Score
	WinBy int

	Server                  mark.Row // NoRow once the game is over
	Box                     mark.Box
	FreeBox                 bool
	IsHandOut, IsSecondHand bool

	// An app's record may leave things out. These allow for what it may have known and not said.
	LacksNames    bool
	MayBeLet      bool
	MayBeStrokeTo mark.Team
}

// JudgeCall reports whether text says all that the right call says, and nothing that is untrue.
// If a word of it is not understood, it returns that word.
func JudgeCall(text string, t Truth) (isRight bool, unknown string) {
	if text == t.Call { // some calls, such as a conduct warning, have no other wording
		return true, ""
	}
	said, strange := hearCall(text, t.Names)
	needed, _ := hearCall(t.Call, t.Names)
	truth := t.unsaid()
	maps.Copy(truth, needed)
	waived := []aspect{}
	switch {
	case len(strange) > 0 && !t.LacksNames:
		return false, strange[0]
	case len(strange) > 0: // they are taken for names, so nothing that has a name in it can be judged
		waived = append(waived, server, outcome, decision)
	}
	if t.Server == mark.NoRow { // a name is then that of a side that leads
		waived = append(waived, server)
	}
	if t.FreeBox {
		waived = append(waived, box)
	}
	isPossibleLet := t.MayBeLet && needed[decision] == "" && said[decision] == "let"
	isPossibleStroke := said[decision] == "stroke "+t.MayBeStrokeTo.String()
	if isPossibleLet || isPossibleStroke {
		waived = append(waived, decision)
	}
	for _, a := range waived {
		delete(needed, a)
		delete(said, a)
	}
	delete(needed, standing)
	delete(needed, margin)
	if t.MayBeLet { // the change of server was called with the rally before
		delete(needed, change)
	}
	return said.hasAll(needed) && said.isWithin(truth), ""
}

func (c call) hasAll(needed call) bool {
	for a := range needed {
		if c[a] == "" {
			return false
		}
	}
	return true
}

func (c call) isWithin(truth call) bool {
	for a, value := range c {
		if value != truth[a] {
			return false
		}
	}
	return true
}

// unsaid returns what a shorter style of call leaves out.
func (t *Truth) unsaid() call {
	games := []int{max(t.Games.A, t.Games.B), min(t.Games.A, t.Games.B)}
	truth := call{standing: fmt.Sprint(slices.Compact(games)), margin: fmt.Sprint([]int{t.WinBy})}
	if t.Server == mark.NoRow {
		return truth
	}
	truth[server], truth[box] = t.Server.String(), t.Box.String()
	switch {
	case t.IsHandOut:
		truth[change] = "hand-out"
	case t.IsSecondHand:
		truth[change] = "second hand"
	}
	return truth
}

// IsEmpty reports whether some text says nothing that a call could.
func IsEmpty(text string, names Names) bool {
	said, _ := hearCall(text, names)
	return len(said) == 0
}
