package checker_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func scorerAfter(t testing.TB, sheet string) *checker.Scorer {
	t.Helper()
	scorer, report, err := checker.Replay(parse(t, sheet+"\n"), checker.Options{})
	if err != nil || report.Count(checker.Error) > 0 {
		t.Fatalf("%v %+v in\n%s", err, report, sheet)
	}
	return scorer
}

func TestWorkedExamples(t *testing.T) {
	describe := func(s checker.Step) string {
		p := s.Position
		return fmt.Sprintf("%v %v %s %s %d %s", s.Marks, p.Score, p.Server, p.Box, p.Hand, s.Call)
	}
	first, later := scorerAfter(t, teams+"game 1"), scorerAfter(t, teams+"at B 3-0 A, Beth to serve R")
	got := []string{describe(first.Rally(mark.B)), describe(later.Rally(mark.A)), describe(later.Rally(mark.A))}
	want := []string{
		"[{A1 R/ 0} {A2 / 0}] {0 1} B1 R 0 One–love. Hand-out. Beth to serve. Right side.",
		"[{B1 R/ 3} {A X 1}] {1 3} B2 L 1 Three–one. Second hand. Bob to serve. Left side.",
		"[{B2 L/ 3}] {2 3} A1 R 0 Two–three. Hand-out. Alvin to serve. Right side.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestPage79InTheBooksWords(t *testing.T) {
	var got []string
	for _, step := range scorerAfter(t, teams+"calls: book\nrallies A B B A B A").History()[1:] {
		got = append(got, step.Call)
	}
	want := "One–love. / Side out. One–all. Beth, choice. / Two–one. / " +
		"Two–all. Second hand, right. / Three–two. / Side out. Three–all. Alvin, choice."
	if diff := cmp.Diff(want, strings.Join(got, " / ")); diff != "" {
		t.Error(diff)
	}
}

func TestCalls(t *testing.T) {
	const twoUp = teams + "game to A\ngame 2\ngame to B\ngame 3\ngame to A\ngame 4\n"
	for _, test := range [][3]string{
		{teams + "game to A", "next game", "Love–all. Alvin to serve. Right side."},
		{teams + "at B 5-4 A, Bob to serve L", "A", "Five–all. Hand-out. Alvin to serve. Right side."},
		{teams + "at A 13-9 B, Alvin to serve R", "A", "Fourteen–nine. Game ball. Alvin to serve. Left side."},
		{teams + "at B 9-13 A, Beth to serve R", "A", "Nine–fourteen. Second hand. Game ball. Bob to serve. Left side."},
		{teams + "rallies B B B A", "let", "Yes let. Three–one. Bob to serve. Left side."},
		{teams + "rallies B B B A", "stroke to A", "Stroke to Alvin and Anne. Two–three. Hand-out. Alvin to serve. Right side."},
		{teams + "calls: book\nrallies B B B A", "stroke to A", "Point to Alvin and Anne. Side out. Two–three. Alvin, choice."},
		{teams + "at B 9-14 A, Beth to serve R", "A", "Fifteen–nine. Game to Alvin and Anne."},
		{twoUp + "at A 14-9 B, Alvin to serve R", "A", "Fifteen–nine. Match to Alvin and Anne, three games to one."},
		{twoUp + "at B 13-14 A, Beth to serve R", "B", "Fourteen–all. Match ball. Beth to serve. Left side."},
		{twoUp + "at B 13-2 A, Beth to serve R", "B", "Fourteen–two. Game ball. Beth to serve. Left side."},
		{"win by: 2\nat B 13-14 A, B1 to serve R", "B", "Fourteen–all. B1 to serve. Left side."},
		{"win by: 2\nat B 20-20 A, B1 to serve R", "B", "Twenty-one–twenty. Game ball. B1 to serve. Left side."},
		{"best of 1\nrally A", "game to B", "Fifteen–one. Match to B, one game to love."},
		{teams + "rally A", "A retires", "Match to Beth and Bob."},
		{
			"rules: singles\nA: Ann\nB: Bea Jr.\nrally A", "stroke to B",
			"Stroke to Bea Jr. One–all. Hand-out. Bea Jr. to serve. Right side.",
		},
		{"rules: softball\n" + teams + "rally B", "A", "One–all. Hand-out. Anne to serve. Right side."},
	} {
		if step := scorerAfter(t, test[0]).Propose(test[1]); !step.Accepted || step.Call != test[2] {
			t.Errorf("%q, then %q:\n got %q %v\nwant %q", test[0], test[1], step.Call, step.Findings, test[2])
		}
	}
}

func TestProposals(t *testing.T) {
	const firstHand, secondHand = "rallies B B B", "rallies B B B\nBeth R/ in B col 3"
	for _, test := range []struct{ sheet, write, codes, due string }{
		{firstHand, "Beth R/ in B col 3", "", ""},
		{"rally B", "Beth L in B col 1", "", ""},
		{"rally B\nlet", "Beth L in B col 1", "", ""},
		{"game 1", "Beth L in B col 0", "", ""},
		{secondHand, "X in A col 1", "", ""},
		{secondHand, "Bob L in B col 3", "missing-x", "X in A col 1"},
		{secondHand + "\nX in A col 1", "Bob L in B col 3", "", ""},
		{"rallies A A B", "points: 11", "bad-event", ""},
		{"game to A", "game 1", "wrong-score", ""},
		{"game 1", "game 3", "unfinished", ""},
		{firstHand, "Beth R/ in B col 4", "wrong-column", "Beth R/ in B col 3"},
		{firstHand, "Bob L in B col 2", "wrong-server non-alternating wrong-column", "Beth R in B col 3"},
		{"rally B\nset side L", "Beth R in B col 1", "non-alternating", "Beth L in B col 1"},
		{secondHand, "Alvin R in A col 1", "skipped-partner", "Bob L/ in B col 3"},
		{secondHand, "Beth L in B col 3", "skipped-partner", "Bob L in B col 3"},
		{secondHand, "X in A col 2", "wrong-column", "X in A col 1"},
		{secondHand, "X in B col 3", "bad-x", "X in A col 1"},
		{secondHand + "\nX in A col 1", "X in A col 1", "bad-x", "Bob L in B col 3"},
		{"rally B", "X in B col 1", "bad-x", "Beth R in B col 1"},
		{"rally B", "Anne L in A col 0", "opening-hand", "Beth"},
		{firstHand, "Bet R in B col 3", "unknown-player", "Beth R in B col 3"},
		{firstHand, "Beth R", "syntax", ""},
		{firstHand, "rally A, score 9-9", "wrong-score", ""},
		{firstHand, "next game", "unfinished", ""},
		{"game to A", "Alvin R in A col 15", "after-game", ""},
	} {
		scorer := scorerAfter(t, teams+test.sheet)
		before := scorer.Last()
		step := scorer.Propose(test.write)
		var codes []string
		for _, f := range step.Findings {
			codes = append(codes, string(f.Code))
		}
		switch {
		case strings.Join(codes, " ") != test.codes || step.Accepted != (test.codes == ""):
			t.Errorf("%q, then %q: accepted %v with %q, want %q", test.sheet, test.write, step.Accepted, codes, test.codes)
		case test.due != "" && !strings.Contains(step.Findings[0].Repair.Text, test.due):
			t.Errorf("%q, then %q: %q does not give %q", test.sheet, test.write, step.Findings[0].Repair.Text, test.due)
		case !step.Accepted && !cmp.Equal(before, scorer.Last()):
			t.Errorf("%q, then %q: a refusal changed the state", test.sheet, test.write)
		}
	}
}

func TestBadArguments(t *testing.T) {
	scorer := scorerAfter(t, "game 1")
	for i, step := range []checker.Step{
		scorer.Rally(mark.NoTeam), scorer.Stroke(9), scorer.SetSide(mark.NoBox), scorer.SetSide(9), scorer.Propose(""),
	} {
		if step.Accepted {
			t.Errorf("call %d was accepted", i)
		}
	}
}

// view is all that undo has to restore.
type view struct {
	Position checker.Position
	Call     string
	Match    checker.Match
}

func viewOf(s *checker.Scorer) view { return view{s.Last().Position, s.Last().Call, s.Match()} }

func TestUndoAndRedoRestoreEverything(t *testing.T) {
	for _, set := range ruleSets {
		rng := rand.New(rand.NewPCG(1, 2))
		scorer, _ := checker.NewScorer(checker.Rules{Set: set})
		views := []view{viewOf(scorer)}
		for scorer.Last().Position.Status != checker.MatchOver {
			lines := []string{"A", "B", "A", "B", "let", "stroke to A", "set side L", "swap server", "next game"}
			if step := scorer.Propose(lines[rng.IntN(9)]); len(step.Log) > 0 {
				views = append(views, viewOf(scorer))
			}
		}
		for i, want := range slices.Backward(views) {
			if diff := cmp.Diff(want, viewOf(scorer)); diff != "" {
				t.Fatalf("%s: undoing to step %d:\n%s", set, i, diff)
			}
			scorer.Undo()
		}
		for i, want := range views {
			if diff := cmp.Diff(want, viewOf(scorer)); diff != "" {
				t.Fatalf("%s: redoing to step %d:\n%s", set, i, diff)
			}
			scorer.Redo()
		}
	}
}

// TestTheLogReplaysToTheLiveState also takes the match up again from its log
// now and then, which must not show.
func TestTheLogReplaysToTheLiveState(t *testing.T) {
	events := []string{
		"A", "B", "A", "B", "A", "B", "A", "B", "undo", "undo", "undo", "redo", "redo", "let", "no let", "stroke to A", "stroke to B",
		"set side L", "set side R", "swap server", "next game", "next game", "extra point to A", "first server B1 L", "first server A2",
		"game to B", "at B 2-1 A, B2 to serve", "A: Anne, Alvin", "score 1-1", "a x 1", "b x 2", "a2 / 0", "serve", "serve", "serve",
	}
	for _, set := range ruleSets {
		for seed := range uint64(60) {
			rng := rand.New(rand.NewPCG(seed, 3))
			log := fmt.Sprintf("rules: %s\npoints: 4\nbest of: 3\n", set)
			if seed%2 == 0 && set != checker.Singles {
				log += teams
			}
			log += "game 1\n"
			scorer := scorerAfter(t, log)
			for range 120 {
				event := events[rng.IntN(len(events))]
				if p := scorer.Last().Position; event == "serve" {
					row := mark.A1 + mark.Row(rng.IntN(4))
					event = fmt.Sprintf("%s %s %d", row, mark.R+mark.Value(rng.IntN(4)), p.Score.Of(row.Team()))
				} else if rng.IntN(100) == 0 {
					event = "B retires"
				}
				for _, s := range scorer.Propose(event).Log {
					log += s.String() + "\n"
				}
				replayed := scorerAfter(t, log)
				if got, want := viewOf(replayed), viewOf(scorer); fmt.Sprint(got) != fmt.Sprint(want) {
					t.Fatalf("%s, seed %d, after %q (-live +replayed):\n%s\n%s", set, seed, event, cmp.Diff(want, got), log)
				}
				if rng.IntN(10) == 0 {
					scorer = replayed
				}
			}
		}
	}
}

func TestAResumedLogGetsTheXThatItLacks(t *testing.T) {
	var got []string
	for _, s := range scorerAfter(t, teams+"rally B\nBeth R/ in B col 1").Rally(mark.B).Log {
		got = append(got, s.String())
	}
	if want := []string{"X in A col 1", "Bob L in B col 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkStep(b *testing.B) {
	start := scorerAfter(b, teams+"rallies B B B")
	for b.Loop() {
		if scorer := *start; !scorer.Propose("Beth R/ in B col 3").Accepted {
			b.Fatal("refused")
		}
	}
}

func TestUndoGoesBackPastAHeaderLine(t *testing.T) {
	scorer := scorerAfter(t, "rally A\nrally B\ncalls: book")
	if step := scorer.Undo(); !step.Accepted || step.Position.Score != (mark.Score{A: 1}) {
		t.Errorf("got %+v", step)
	}
}
