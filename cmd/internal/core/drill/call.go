package drill

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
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
	chosen // which no exercise says, so anything goes
)

const (
	aSide     = `((?:team )?(?:a|@\w+)(?: (?:and )?@\w+)*)`
	eitherBox = "choice"
)

// callPhrases are taken in order, so that "one game to love" is gone before "game to" and the score are looked for.
var callPhrases = []struct {
	aspect
	says   string // with $1 for the first group
	phrase pattern
}{
	{standing, "$1", phrase(`(?:(?:a )?leads? )?(#\d+ games? (?:to #\d+|all))`)},
	{margin, "$1", phrase(`(?:(?:a player|team|a team) )?(?:must )?win by (#\d+)(?: points)?`)},
	{chosen, "", phrase(`no set|set #\d`)},
	{ball, "game ball", phrase(`game (?:ball|point)`)},
	{ball, "match ball", phrase(`match (?:ball|point)`)},
	{outcome, "match $1", phrase(`(?:game (?:and )?)?match (?:to )?` + aSide)},
	{outcome, "game $1", phrase(`game (?:to )?` + aSide)},
	{decision, "stroke $1", phrase(`(?:stroke|point) (?:to )?` + aSide)},
	{decision, "no let", phrase(`no let`)},
	{decision, "let", phrase(`(?:yes (?:, )?)?let`)},
	{change, "hand-out", phrase(`(?:hand|side) ?out`)},
	{change, "second hand", phrase(`(?:second|2nd) (?:hand|server)`)},
	{box, eitherBox, phrase(`choice|choose|either|any`)},
	{box, mark.Left.String(), phrase(`left|l`)},
	{box, mark.Right.String(), phrase(`right|r`)},
}

var (
	fillers = phrase(`,|to|serve|serves|serving|server|service|from|the|side|box|hand|and|is|it|its|s|now|in|on|at|will|next|score|` +
		`please|play|your|her|his|their|minus|points?|for|comes?|coming|of`)
	levelled = phrase(`all`)
)

// hearCall returns the words that it could make nothing of, too.
func hearCall(text string, players checker.Players) (c call, unknown []string) {
	s, c := hear(text, players), call{}
	say := func(a aspect, value string) { c[a] = strings.TrimSpace(c[a] + " " + value) } // saying both boxes says neither
	for _, p := range callPhrases {
		if found := s.take(p.phrase); found != nil {
			say(p.aspect, strings.ReplaceAll(p.says, "$1", gist(found[len(found)-1])))
		}
	}
	for _, row := range s.takeRows() {
		say(server, row.String())
	}
	numbers := s.takeNumbers()
	if s.take(levelled) != nil {
		numbers = append(numbers, numbers...)
	}
	for _, n := range numbers {
		if n > 20 && n%10 != 0 { // as "twenty-one" is heard
			say(score, strconv.Itoa(n-n%10))
			n %= 10
		}
		say(score, strconv.Itoa(n))
	}
	for s.take(fillers) != nil {
	}
	return c, strings.Fields(string(s))
}

// gist reduces a side's names to its letter, and a count of games to its numbers.
func gist(words string) string {
	s := speech(" " + words + " ")
	if numbers := s.takeNumbers(); numbers != nil {
		return fmt.Sprint(numbers)
	}
	letters := []string{}
	for _, row := range s.takeRows() {
		letters = append(letters, row.Team().String())
	}
	return cmp.Or(strings.Join(slices.Compact(letters), ""), mark.A.String())
}

// judgeCall wants all that the key says, and allows whatever else is true.
func judgeCall(before checker.Position, key checker.Step, match *checker.Match, answer string) Verdict {
	said, unknown := hearCall(answer, match.Players)
	switch {
	case len(unknown) > 0:
		return unclear("I do not know %q in a call.", unknown[0])
	case len(said) == 0:
		return unclear("That has no score in it.")
	}
	needed, _ := hearCall(key.Call, match.Players)
	truth := truthOf(before, key.Position, match.Rules)
	maps.Copy(truth, needed)
	delete(needed, standing)
	delete(needed, margin)
	if key.Position.Status != checker.Playing { // a name is then that of a side that leads
		delete(needed, server)
		delete(said, server)
	}
	if key.Position.FreeBox {
		delete(needed, box)
		delete(said, box)
	}
	for aspect := range needed {
		if said[aspect] == "" {
			return wrong
		}
	}
	for aspect, value := range said {
		if value != truth[aspect] {
			return wrong
		}
	}
	return right
}

// truthOf returns what a shorter style of call leaves out.
func truthOf(before, now checker.Position, rules checker.Rules) call {
	games := []int{max(now.Games.A, now.Games.B), min(now.Games.A, now.Games.B)}
	truth := call{standing: fmt.Sprint(slices.Compact(games)), margin: fmt.Sprint([]int{rules.WinBy})}
	if now.Status != checker.Playing {
		return truth
	}
	truth[server], truth[box] = now.Server.String(), now.Box.String()
	switch {
	case changedTeam(before, now):
		truth[change] = "hand-out"
	case now.Hand == 1:
		truth[change] = "second hand"
	}
	return truth
}
