package checker_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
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

// header states every rule that is not the default.
func (r *referee) header() string {
	text := fmt.Sprintf("A: %s\nB: %s\nrules: %s\npoints: %d\nwin by: %d\nbest of: %d\n",
		strings.Join(r.names[0], ", "), strings.Join(r.names[1], ", "), r.rules.Set, r.rules.Points, r.rules.WinBy, r.rules.BestOf)
	if r.rules.Scoring != "" {
		text += fmt.Sprintf("scoring: %s\nsetting: %s\n", r.rules.Scoring, r.rules.Setting)
	}
	if start := r.rules.Handicap; start != (mark.Score{}) {
		text += fmt.Sprintf("handicap: A %+d, B %+d\n", start.A, start.B)
	}
	if r.rules.PlayAll {
		text += "play all games\n"
	}
	return text
}

// target returns the points that win a game once it is level, one short.
func (r *referee) target() int {
	choices := map[checker.Setting][]int{
		checker.OneOrTwo: {1, 2}, checker.OneOrThree: {1, 3}, checker.OneTwoOrThree: {1, 2, 3},
	}[r.rules.Setting]
	if choices == nil {
		return r.rules.Points
	}
	return r.rules.Points - 1 + choices[r.IntN(len(choices))]
}

func (r *referee) game(in int, first [2]int) (marks []written, score [2]int) {
	score = [2]int{r.rules.Handicap.A, r.rules.Handicap.B}
	server, box, target := first[in], r.IntN(2), r.rules.Points
	opening, second := r.rules.Set == checker.Hardball, false
	hasTwoHands, everyRallyScores := opening || r.rules.Set == checker.TwoHands, r.rules.Scoring != checker.HandInHandOut
	for isSet := false; max(score[0], score[1]) < target || max(score[0]-score[1], score[1]-score[0]) < r.rules.WinBy; {
		if !isSet && score == [2]int{target - 1, target - 1} {
			target, isSet = r.target(), true
		}
		serve := written{in, server, score[in], "RL"[box : box+1]}
		box = 1 - box
		if r.IntN(2) == 0 {
			marks = append(marks, serve)
			score[in]++
			continue
		}
		serve.value += "/"
		marks = append(marks, serve)
		if everyRallyScores {
			score[1-in]++
		}
		switch {
		case r.rules.Set == checker.Softball:
			first[in] = 1 - first[in]
		case opening && everyRallyScores:
			marks = append(marks, written{in, 1 - server, score[in] * r.IntN(2), "/"})
		case hasTwoHands && !opening && !second:
			if everyRallyScores {
				marks = append(marks, written{1 - in, -1, score[1-in], "X"})
			}
			server, second = 1-server, true
			continue
		}
		in, opening, second = 1-in, false, false
		server, box = first[in], r.IntN(2)
	}
	return marks, score
}

// A record is one match in each form that can hold it, and its scores.
type record struct{ log, grid, vertical, scores string }

func (r *referee) match() (rec record) {
	rec.log, rec.grid, rec.vertical = r.header(), r.header(), r.header()
	fitsGrid := r.rules.Scoring != checker.HandInHandOut && min(r.rules.Handicap.A, r.rules.Handicap.B) >= 0
	var won, first [2]int
	for number, opener := 1, r.IntN(2); number <= r.rules.BestOf && (r.rules.PlayAll || max(won[0], won[1]) <= r.rules.BestOf/2); number++ {
		marks, score := r.game(opener, first)
		winner := 0
		if score[1] > score[0] {
			winner = 1
		}
		rec.log += fmt.Sprintf("game %d\n%s", number, r.log(marks))
		rec.vertical += fmt.Sprintf("game %d\n%s", number, r.vertical(append(marks, written{winner, 0, score[winner], ""})))
		if fitsGrid {
			rec.grid += r.grid(marks, score[winner])
		}
		rec.scores = strings.TrimSpace(fmt.Sprintf("%s %d-%d", rec.scores, score[0], score[1]))
		if won[winner]++; r.rules.Set == checker.Singles {
			opener = winner
		} else {
			opener, first = r.IntN(2), [2]int{r.IntN(2), r.IntN(2)}
		}
	}
	if !fitsGrid {
		rec.grid = ""
	}
	return rec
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

// vertical varies the separator, and which of the score and the box comes first.
func (r *referee) vertical(marks []written) string {
	separator, entry := []string{" | ", ",", "\t"}[r.IntN(3)], []string{"%[1]d%[2]s", "%[2]s%[1]d"}[r.IntN(2)]
	names := slices.Concat(r.names[0], r.names[1])
	text := strings.Join(names, separator) + "\n"
	for _, m := range marks {
		if m.value != "X" && m.value != "/" {
			cells := make([]string, len(names))
			cells[m.team*len(names)/2+m.player] = fmt.Sprintf(entry, m.col, strings.TrimSuffix(m.value, "/"))
			text += strings.Join(cells, separator) + "\n"
		}
	}
	return text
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
		if xRows[0] == 2 && r.rules.Hands() == 2 {
			text += line("AB"[team:team+1], cells[team][2])
		}
	}
	return text
}

func requireClean(t *testing.T, rec record) {
	t.Helper()
	for _, text := range []string{rec.log, rec.grid, rec.vertical} {
		if text == "" {
			continue
		}
		_, report := check(t, text, checker.Options{RequireComplete: true})
		if len(report.Findings) > 0 || scores(report.Games) != rec.scores {
			t.Fatalf("scores %q, want %q; findings %+v\n%s", scores(report.Games), rec.scores, report.Findings, text)
		}
	}
}

func TestLegalMatchesAreNeverBlamed(t *testing.T) {
	for _, set := range ruleSets {
		for seed := range uint64(1000) {
			requireClean(t, newReferee(seed, set).match())
		}
	}
}

func TestEveryScoringGoesWithEveryRuleSet(t *testing.T) {
	seed := uint64(0)
	for _, set := range slices.Concat(ruleSets, []checker.RuleSet{checker.TwoHands, checker.OneServer}) {
		for _, scoring := range []checker.Scoring{checker.PointARally, checker.HandInHandOut} {
			for _, setting := range []checker.Setting{checker.NoSetting, checker.OneOrTwo, checker.OneOrThree, checker.OneTwoOrThree} {
				for i := range 36 {
					seed++
					r := newReferee(seed, set)
					r.rules.Scoring, r.rules.Setting, r.rules.PlayAll = scoring, setting, i%2 == 1
					r.rules.Handicap = []mark.Score{{}, {A: 1, B: r.IntN(r.rules.Points - 1)}, {A: r.IntN(2), B: -1 - r.IntN(9)}}[i%3]
					if setting != checker.NoSetting {
						r.rules.WinBy = 1
					}
					requireClean(t, r.match())
				}
			}
		}
	}
}

var ruleSets = []checker.RuleSet{checker.Hardball, checker.Softball, checker.Singles}

func BenchmarkCheck(b *testing.B) {
	r := newReferee(1, checker.Hardball)
	r.rules.Points, r.rules.BestOf = 15, 5
	rec := r.match()
	for _, form := range [][2]string{{"log", rec.log}, {"grid", rec.grid}, {"vertical", rec.vertical}} {
		b.Run(form[0], func(b *testing.B) {
			for b.Loop() {
				check(b, form[1], checker.Options{})
			}
		})
	}
}
