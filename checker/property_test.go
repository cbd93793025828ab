package checker_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
)

// A referee plays random legal matches. It has the rules written out again in
// the plainest way, so that it shares no mistake with the engine.
type referee struct {
	*rand.Rand
	rules checker.Rules
	names [2][]string
}

type written struct {
	team, player, col int // player is -1 for an X
	value             string
}

func newReferee(seed uint64, set checker.RuleSet) *referee {
	r := &referee{Rand: rand.New(rand.NewPCG(seed, 0)), names: [2][]string{{"Zoë Best", "Anne L"}, {"R. Lee", "Bob"}}}
	r.rules = checker.Rules{Set: set, Points: []int{3, 11, 15, 21}[r.IntN(4)], WinBy: 1 + r.IntN(2), BestOf: 1 + 2*r.IntN(3)}
	if set == checker.Singles {
		r.names[0], r.names[1] = r.names[0][:1], r.names[1][:1]
	}
	return r
}

func (r *referee) game(in int, first [2]int) (marks []written, score [2]int) {
	server, box := first[in], r.IntN(2)
	opening, second := true, false
	for max(score[0], score[1]) < r.rules.Points || max(score[0]-score[1], score[1]-score[0]) < r.rules.WinBy {
		serve := written{in, server, score[in], "RL"[box : box+1]}
		box = 1 - box
		if r.IntN(2) == 0 {
			marks = append(marks, serve)
			score[in]++
			continue
		}
		serve.value += "/"
		marks = append(marks, serve)
		score[1-in]++
		switch {
		case r.rules.Set == checker.Softball:
			first[in] = 1 - first[in]
		case r.rules.Set == checker.Hardball && opening:
			marks = append(marks, written{in, 1 - server, score[in] * r.IntN(2), "/"})
		case r.rules.Set == checker.Hardball && !second:
			marks = append(marks, written{1 - in, -1, score[1-in], "X"})
			server, second = 1-server, true
			continue
		}
		in, opening, second = 1-in, false, false
		server, box = first[in], r.IntN(2)
	}
	return marks, score
}

// match returns one match as a log and as a grid, and its scores.
func (r *referee) match() (log, grid, scores string) {
	log = fmt.Sprintf("A: %s\nB: %s\nrules: %s\npoints: %d\nwin by: %d\nbest of: %d\n",
		strings.Join(r.names[0], ", "), strings.Join(r.names[1], ", "), r.rules.Set, r.rules.Points, r.rules.WinBy, r.rules.BestOf)
	grid = log
	var won, first [2]int
	for number, opener := 1, r.IntN(2); max(won[0], won[1]) <= r.rules.BestOf/2; number++ {
		marks, score := r.game(opener, first)
		log += fmt.Sprintf("game %d\n%s", number, r.log(marks))
		grid += r.grid(marks, max(score[0], score[1]))
		scores += fmt.Sprintf(" %d-%d", score[0], score[1])
		winner := 0
		if score[1] > score[0] {
			winner = 1
		}
		if won[winner]++; r.rules.Set == checker.Singles {
			opener = winner
		} else {
			opener, first = r.IntN(2), [2]int{r.IntN(2), r.IntN(2)}
		}
	}
	return log, grid, scores[1:]
}

func (r *referee) log(marks []written) string {
	var text strings.Builder
	for _, m := range marks {
		team := "AB"[m.team : m.team+1]
		switch terse := r.IntN(4) == 0; {
		case m.player < 0:
			fmt.Fprintf(&text, "X in %s col %d\n", team, m.col)
		case terse:
			fmt.Fprintf(&text, "%s%d %s %d\n", team, m.player+1, strings.ToLower(m.value), m.col)
		default:
			fmt.Fprintf(&text, "%s %s in %s col %d\n", r.names[m.team][m.player], m.value, team, m.col)
		}
	}
	return text.String()
}

// grid varies the separator, which team is on top, and where the Xs go.
func (r *referee) grid(marks []written, last int) string {
	var cells [2][3][]string
	for team := range 2 {
		for row := range 3 {
			cells[team][row] = make([]string, last+1)
		}
	}
	xRows := [][]int{{0}, {1}, {0, 1}, {2}}[r.IntN(4)]
	for _, m := range marks {
		for _, row := range xRows {
			if m.player >= 0 {
				row = m.player
			}
			cells[m.team][row][m.col] = m.value
		}
	}
	separator := []string{" | ", "|", ",", ";", "\t", " "}[r.IntN(6)]
	line := func(label string, cells []string) string {
		if separator == " " {
			label += strings.Repeat(" ", 12-len([]rune(label)))
			for i := range cells {
				cells[i] = fmt.Sprintf("%-2s", cells[i])
			}
		}
		return label + separator + strings.Join(cells, separator) + "\n"
	}
	numbers := make([]string, last+1)
	for col := range numbers {
		numbers[col] = fmt.Sprint(col)
	}
	text := line("", numbers)
	for _, team := range r.Perm(2) {
		for player, name := range r.names[team] {
			text += line(fmt.Sprintf("%c%d %s", 'A'+team, player+1, name), cells[team][player])
		}
		if xRows[0] == 2 && r.rules.Set == checker.Hardball {
			text += line("AB"[team:team+1], cells[team][2])
		}
	}
	return text
}

func TestLegalMatchesAreNeverBlamed(t *testing.T) {
	for _, set := range ruleSets {
		for seed := range uint64(1500) {
			log, grid, want := newReferee(seed, set).match()
			for _, text := range []string{log, grid} {
				_, report := check(t, text, checker.Options{RequireComplete: true})
				if len(report.Findings) > 0 || scores(report.Games) != want {
					t.Fatalf("%s, seed %d: scores %q, want %q; findings %+v\n%s", set, seed, scores(report.Games), want, report.Findings, text)
				}
			}
		}
	}
}

var ruleSets = []checker.RuleSet{checker.Hardball, checker.Softball, checker.Singles}

func BenchmarkCheck(b *testing.B) {
	r := newReferee(1, checker.Hardball)
	r.rules.Points, r.rules.BestOf = 15, 5
	log, grid, _ := r.match()
	for _, form := range [][2]string{{"log", log}, {"grid", grid}} {
		b.Run(form[0], func(b *testing.B) {
			for b.Loop() {
				check(b, form[1], checker.Options{})
			}
		})
	}
}
