package drill

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// expect fills each template in, and wants the same verdict for them all.
func expect(t *testing.T, e *Exercise, want Verdict, templates []string, parts ...string) {
	t.Helper()
	for _, template := range templates {
		answer := strings.NewReplacer(parts...).Replace(template)
		if got := e.Judge(answer); got != want {
			t.Fatalf("%q is %+v, want %+v; the key is %q\n%s", answer, got, want, e.Answer, e.Sheet)
		}
	}
}

var faultWordings = map[checker.Code][]string{
	checker.WrongColumn:    {"wrong column", "in the wrong col", "the column is wrong", "wrong-column"},
	checker.NonAlternating: {"wrong box", "served from the wrong side", "didn't alternate", "same box twice", "non-alternating"},
	checker.WrongSlash:     {"wrong slash", "the slash is wrong", "wrong-slash"},
	checker.BadX: {
		"extra X", "the X is wrong", "there should be no X", "shouldn't be an X", "no X needed", "needs no X", "bad-x",
	},
	checker.MissingX:       {"missing X", "X left out", "needs an X", "forgot the cross", "missing-x"},
	checker.SkippedPartner: {"partner skipped", "was skipped", "didn't serve", "missed the second hand", "skipped-partner"},
	checker.OpeningHand:    {"second opening hand", "had two hands", "opening-hand"},
	checker.WrongServer:    {"wrong server", "wrong player", "served out of turn", "wrong-server"},
	checker.MissingMark:    {"missing serve", "a serve is left out", "missing-mark"},
	checker.ExtraMark:      {"extra serve", "an extra rally", "extra-mark"},
	checker.OutOfOrder:     {"out of order", "swapped", "out-of-order"},
}

// alsoFits has the faults that may fairly be called by another's name.
var alsoFits = map[checker.Code]checker.Code{
	checker.OutOfOrder: checker.WrongServer, checker.ExtraMark: checker.BadX, checker.MissingMark: checker.MissingX,
}

func spots(t *testing.T, layout convert.Layout) (list []*Exercise) {
	for level := 1; level <= 3; level++ {
		list = append(list, exercises(t, Options{Kinds: []Kind{Spot}, Level: level, Layout: layout, Seed: 16}, 80)...)
	}
	return list
}

func TestFaultsInARefereesWords(t *testing.T) {
	onGrid := []string{"WHO N WHAT", "WHO col N WHAT", "WHO, column N: WHAT.", "WHAT at WHO's N", "ROW colN, WHAT", "WHAT - column N, WHO"}
	onLines := []string{"line N WHAT", "N WHAT", "Line N: WHAT", "WHAT on line N"}
	for _, e := range append(spots(t, convert.Grid), spots(t, convert.Log)...) {
		templates, p := onLines, cmp.Or(e.fault, &planted{code: checker.WrongColumn, written: mark.Mark{Row: mark.B1}, line: 7})
		at, verdict := p.line, verdictOf(e.fault != nil)
		if e.Grid {
			templates, at = onGrid, p.written.Col
		}
		say := func(want Verdict, row mark.Row, n int, what string) {
			t.Helper()
			expect(t, e, want, templates, "WHO", e.Match.Players.Name(row), "ROW", row.String(), "WHAT", what, "N", strconv.Itoa(n))
		}
		for code, wordings := range faultWordings {
			for _, what := range wordings {
				if code == p.code {
					say(verdict, p.written.Row, at, what)
					say(wrong, p.written.Row, at+40, what)
				} else if alsoFits[code] != p.code {
					say(wrong, p.written.Row, at, what)
				}
			}
		}
		if e.Grid && p.due.Row.Team() == p.written.Row.Team() {
			say(wrong, p.written.Row.Team().Other().First(), at, faultWordings[p.code][0])
		}
		expect(t, e, verdictOf(e.fault == nil), []string{"none", "No fault.", "nothing wrong", "looks fine", "it's OK"})
	}
}

func TestFaultsByTheirCorrection(t *testing.T) {
	templates := []string{"WHO col N should be DUE", "WHO N, should have been DUE", "ROW N ought to be DUE"}
	for _, e := range spots(t, convert.Grid) {
		p := e.fault
		if p == nil {
			continue
		}
		say := func(want Verdict, due string) {
			t.Helper()
			row := p.written.Row
			expect(t, e, want, templates,
				"WHO", e.Match.Players.Name(row), "ROW", row.String(), "DUE", due, "N", strconv.Itoa(p.written.Col))
		}
		switch p.code {
		case checker.NonAlternating, checker.WrongSlash:
			say(right, p.due.Value.String())
			say(wrong, p.written.Value.String())
			say(right, p.due.Value.String()+" not "+p.written.Value.String())
			say(wrong, p.written.Value.String()+" not "+p.due.Value.String())
		case checker.WrongColumn:
			say(right, fmt.Sprintf("in column %d", p.due.Col))
			say(wrong, fmt.Sprintf("in column %d", p.due.Col+1))
		case checker.MissingX:
			say(right, "an X")
			say(wrong, "R")
		case checker.WrongServer:
			say(right, e.Match.Players.Name(p.due.Row))
			say(wrong, e.Match.Players.Name(p.written.Row))
		}
	}
}

func TestCallsInARefereesWords(t *testing.T) {
	templates := []string{
		"X-Y CHANGE BALL WHO serving from the BOX", "CHANGE, X Y, WHO to serve, BOX box, BALL",
		"WHO serves from the BOX side at X to Y. BALL. CHANGE.", "CHANGE! X–Y. BALL. WHO, BOX, please",
	}
	rng := rand.New(rand.NewPCG(16, 0))
	for _, style := range []checker.CallStyle{checker.StandardCalls, checker.BookCalls, checker.WorldCalls} {
		d := newDrill(t, Options{Kinds: Mixed, Level: 1, Rules: checker.Rules{Points: 25, Calls: style}})
		scorer, _ := simulate.NewScorer(d.Rules)
		for {
			before, winner := *scorer, simulate.Team(rng)
			was, now := before.Last().Position, scorer.Rally(winner).Position
			if now.Status != checker.Playing {
				break
			}
			e := d.askCall(before, "", func(s *checker.Scorer) checker.Step { return s.Rally(winner) }, "S8")
			parts := map[string]string{
				"X": strconv.Itoa(now.Score.Of(now.Server.Team())), "Y": strconv.Itoa(now.Score.Of(now.Server.Team().Other())),
				"WHO": e.Match.Players.Name(now.Server), "BOX": map[mark.Box]string{mark.Left: "left", mark.Right: "right"}[now.Box],
				"CHANGE": "", "BALL": map[bool]string{true: "game ball"}[isBall(now, d.Rules)],
			}
			if changedTeam(was, now) {
				parts["CHANGE"] = "hand out"
			} else if was.Server != now.Server {
				parts["CHANGE"] = "2nd hand"
			}
			say := func(want Verdict, part, value string) {
				t.Helper()
				pairs := []string{part, value}
				for _, name := range []string{"BOX", "X", "Y", "WHO", "CHANGE", "BALL"} {
					pairs = append(pairs, name, parts[name])
				}
				expect(t, e, want, templates, pairs...)
			}
			say(right, "X", parts["X"])
			say(wrong, "Y", "77")
			say(wrong, "WHO", e.Match.Players.Name(now.Server.Partner()))
			say(wrong, "BALL", "match ball")
			say(verdictOf(changedTeam(was, now)), "CHANGE", "side out")
			say(verdictOf(now.FreeBox), "BOX", map[string]string{"left": "right", "right": "left"}[parts["BOX"]])
		}
	}
}

func TestWhatIsNotUnderstoodIsAskedAgain(t *testing.T) {
	course := newDrill(t, Options{Kinds: allKinds, Level: 2, Count: 30}).Begin()
	for n := range 30 {
		e, _ := course.Next()
		for _, answer := range []string{"no idea", "Bteh", "???", "wrong box"} {
			if verdict := course.Answer(e, answer); verdict.Query == "" {
				t.Errorf("%s: %q is marked %+v", e.Kind, answer, verdict)
			}
		}
		if !course.Answer(e, e.InWords).IsRight || course.asked != n+1 {
			t.Fatalf("%s: %q was not taken as the first answer", e.Kind, e.InWords)
		}
	}
}
