package drill

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/simulate"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

var allKinds = []Kind{Write, Next, Call, Spot, Mark}

func newDrill(t *testing.T, o Options) *Drill {
	t.Helper()
	d, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func exercises(t *testing.T, o Options, count int) (list []*Exercise) {
	t.Helper()
	d := newDrill(t, o)
	for n := range count {
		e, err := d.Exercise(n)
		if err != nil {
			t.Fatalf("%+v, exercise %d: %v", o, n, err)
		}
		list = append(list, e)
	}
	return list
}

// verify checks that the key is accepted, that nonsense is not, and that the
// sheet has the planted fault and no other.
func verify(t *testing.T, e *Exercise) {
	t.Helper()
	if !e.Judge(e.Answer).IsRight || e.Judge("").IsRight || e.Judge("Bob R 99").IsRight {
		t.Fatalf("%s: %s\n%s\nkey %q: %+v", e.Kind, e.Prompt, e.Sheet, e.Answer, e.Judge(e.Answer))
	}
	r, err := replay(e.Sheet, checker.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	findings := r.Findings.Slips()
	var codes, want []checker.Code
	for _, f := range findings {
		codes = append(codes, f.Code)
	}
	if e.Code != "" {
		want = append(want, e.Code)
	}
	if err != nil || !slices.Equal(codes, want) || e.Code != "" && findings[0].Readings != nil {
		t.Fatalf("%s: %v, findings %+v, want %q\n%s", e.Kind, err, findings, want, e.Sheet)
	}
}

func TestKeysAreAcceptedAndFaultsStandAlone(t *testing.T) {
	spots, clean := 0, 0
	for _, set := range []checker.RuleSet{checker.Hardball, checker.Softball, checker.Singles} {
		for level := 1; level <= 3; level++ {
			for _, layout := range []convert.Layout{convert.Paper, convert.Log} {
				rules := checker.Rules{Set: set}
				if layout == convert.Log {
					rules.Calls = checker.BookCalls
				}
				options := Options{Kinds: allKinds, Level: level, Layout: layout, Rules: rules, Seed: uint64(level)}
				for _, e := range exercises(t, options, 200) {
					verify(t, e)
					if e.Kind == Spot {
						if spots++; e.Code == "" {
							clean++
						}
					}
					ofHardball := []checker.Code{checker.BadX, checker.MissingX, checker.SkippedPartner, checker.OpeningHand}
					if set != checker.Hardball && slices.Contains(ofHardball, e.Code) {
						t.Fatalf("%s cannot have %s", set, e.Code)
					}
				}
			}
		}
	}
	if clean*7 < spots || clean*4 > spots {
		t.Errorf("%d of %d sheets have no fault, want about one in five", clean, spots)
	}
}

func TestFromARealMatch(t *testing.T) {
	match, _ := simulate.NewScorer(checker.Rules{})
	simulate.Match(rand.New(rand.NewPCG(1, 1)), match)
	for level := 1; level <= 3; level++ {
		for _, e := range exercises(t, Options{Kinds: allKinds, Level: level, From: match}, 50) {
			verify(t, e)
			game := e.Match.Games[len(e.Match.Games)-1]
			if e.Code == "" && !slices.Equal(e.Marks, match.Match().Games[game.Number-1].Marks[:len(e.Marks)]) {
				t.Fatalf("this is not a position of the match:\n%s", e.Sheet)
			}
		}
	}
}

func TestFocus(t *testing.T) {
	for _, fault := range newDrill(t, Options{Kinds: allKinds, Level: 1}).Faults() {
		code := fault.Code
		for _, e := range exercises(t, Options{Kinds: []Kind{Spot}, Level: 1, Focus: code}, 10) {
			if e.Code != "" && e.Code != code {
				t.Errorf("--focus %s planted %s", code, e.Code)
			}
		}
	}
}

func TestTheHardLevelDwellsOnWhatScorersGetWrong(t *testing.T) {
	seen := func(level int) (text string, marks int) {
		for _, e := range exercises(t, Options{Kinds: []Kind{Call}, Level: level}, 100) {
			text, marks = text+e.Answer+e.topic.situation.name, marks+len(e.Marks)
		}
		return text, marks
	}
	easy, few := seen(1)
	hard, many := seen(3)
	for _, want := range []string{"lost late", "second hand's box", "with no X", "Yes let.", "Fourteen–all.", "Match ball."} {
		if !strings.Contains(hard, want) || strings.Contains(easy, want) {
			t.Errorf("%q should be at level 3 and not at level 1", want)
		}
	}
	if many < 3*few {
		t.Errorf("level 3 has %d marks to level 1's %d", many, few)
	}
}

func TestEveryRightAnswerCounts(t *testing.T) {
	d := newDrill(t, Options{Kinds: allKinds, Level: 1})
	comingIn, _ := simulate.NewScorer(checker.Rules{})
	start := *comingIn
	comingIn.Propose("B")
	rallyToB := func(s *checker.Scorer) checker.Step { return s.Propose("B") }
	for _, test := range []struct {
		e            *Exercise
		right, wrong []string
	}{
		{
			d.askWrite(*comingIn, "", 1, "S10"),
			[]string{"b1 l/ 1, a x 1", "X in A col 1; Beth R \\ in column 1.", "Beth R/ 1 and X in A col 1",
				"Beth 1L/, X for A in column 1", "Beth left, lost, column 1, and an X for Alvin and Anne at 1"},
			[]string{
				"Beth R/ 1", "Beth R 1", "Bob R/ 1, A X 1", "Beth R/ 1, B X 1", "rally A",
				"Beth R/ 1, A X 1, Bob L 1", "Beth left, column 1",
			},
		},
		{
			d.askNext(comingIn, "S6"),
			[]string{"beth l 1", "B1 R @ B col 1", "Beth to serve from the left, column 1.", "Beth, either box, 1"},
			[]string{"Beth R", "Beth 1", "Bob R 1", "Beth R 0", "B R 1", "Beth not R 1"},
		},
		{
			d.askCall(start, "", rallyToB, "S3"),
			[]string{
				"1-0 handout beth to serve right side", "one love, hand out, Beth to serve, left",
				"ONE–NIL. Hand-out. Beth to serve from the right box",
			},
			[]string{
				"0-1 hand-out Beth to serve right side", "1-0 Beth to serve right side",
				"10 hand-out Beth to serve right side", "1-0 hand-out Bob to serve right side",
			},
		},
	} {
		for _, answer := range slices.Concat(test.right, test.wrong) {
			if want := slices.Contains(test.right, answer); test.e.Judge(answer).IsRight != want {
				t.Errorf("key %q: %q should be accepted: %v", test.e.Answer, answer, want)
			}
		}
	}
}

func TestWhatIsMissedComesBackAfterTheSameExercises(t *testing.T) {
	o := Options{Kinds: allKinds[:4], Level: 2, Seed: 5, Count: 6}
	keys := exercises(t, o, o.Count)
	for missed := range keys {
		course := newDrill(t, o).Begin()
		for n, key := range keys {
			e, err := course.Next()
			if err != nil || e.Sheet != key.Sheet || e.Prompt != key.Prompt {
				t.Fatalf("with exercise %d missed, exercise %d is another: %v", missed, n, err)
			}
			answer := e.Answer
			if n == missed {
				answer = ""
			}
			course.Answer(e, answer)
		}
		extra, err := course.Next()
		if err != nil || extra == nil || extra.topic != keys[missed].topic {
			t.Fatalf("exercise %d does not come back: %v", missed, err)
		}
		course.Answer(extra, extra.Answer)
		if right, asked := course.Total(); !course.IsOver() || right != 5 || asked != 6 {
			t.Errorf("the score is %d of %d", right, asked)
		}
	}
}

func TestAWholeSheetIsChargedToTheRuleThatItBreaks(t *testing.T) {
	const header = "A: Alvin, Anne\nB: Beth, Bob\n"
	for _, test := range []struct {
		rallies, answer string
		rule            checker.Rule
	}{
		{"A B", "A1 R 0\nA1 L/ 1", "S11"},
		{"B A", "A1 R/ 0\nA2 / 0\nB1 R/ 1", "S10"},
		{"A A", "A1 R 0\nA1 R 1", "S6"},
		{"A B", "A1 R 0\nA1 L 1", "S9"},
		{"A A", "A1 R 0", "S8"},
		{"A", "A1 R 0\nA1 L 1", "S8"},
		{"A", "B1 R/ 0\nB2 / 0", "S5"},
	} {
		e := &Exercise{Sheet: header + "rallies " + test.rallies}
		if verdict := e.judgeSheet(header + test.answer); verdict.IsRight || verdict.Rule != test.rule {
			t.Errorf("%q: got %+v, want rule %s", test.answer, verdict, test.rule)
		}
	}
}

func TestTheKeyOfAWorksheetGetsFullMarks(t *testing.T) {
	for seed := range uint64(20) {
		for _, kinds := range [][]Kind{Mixed, {Mark}} {
			all := exercises(t, Options{Kinds: kinds, Level: 1 + int(seed%3), Seed: seed}, 1+int(seed%7))
			if g := MarkPaper("key.txt", []byte(Key(all)), all); g.Err != nil || g.Mark != len(all) {
				t.Errorf("%+v\n%s", g, Key(all))
			}
		}
	}
}

func TestTheLessonWritesTheGameThatTheManualTeaches(t *testing.T) {
	text, err := os.ReadFile("../../../../testdata/examples/lesson.txt")
	if err != nil {
		t.Fatal(err)
	}
	r, _ := replay(string(text), checker.Rules{})
	steps := Lesson()
	got, want := steps[len(steps)-1].Solution(), marksOf(r.Scorer)
	isWritten := func(m mark.Mark) bool { return slices.Contains(got, m) }
	if missing := slices.DeleteFunc(slices.Clone(want), isWritten); len(got) != len(want) || len(missing) > 0 {
		t.Errorf("the lesson ends with %v, and lacks %v", got, missing)
	}
	for i, s := range steps {
		if !s.Judge(s.Answer).IsRight || i > 0 && s.Judge(steps[i-1].Answer).IsRight {
			t.Errorf("%s: %q is misjudged", s.Title, s.Answer)
		}
	}
}

func TestSkippedPartnerComesUpAtEveryLevel(t *testing.T) {
	for level := 1; level <= 3; level++ {
		spots := exercises(t, Options{Kinds: []Kind{Spot}, Level: level}, 60)
		if !slices.ContainsFunc(spots, func(e *Exercise) bool { return e.Code == checker.SkippedPartner }) {
			t.Errorf("level %d has none", level)
		}
	}
}

func TestClubRules(t *testing.T) {
	for _, rules := range []checker.Rules{
		{Set: checker.Singles, Scoring: checker.HandInHandOut, Calls: checker.WorldCalls},
		{Scoring: checker.HandInHandOut},
		{Handicap: mark.Score{A: 9, B: 9}, Points: 10, WinBy: 2},
		{Set: checker.Softball, Handicap: mark.Score{A: -4, B: 3}, Calls: checker.WorldCalls},
		{Set: checker.TwoHands, Setting: checker.OneOrThree, Calls: checker.BookCalls},
	} {
		for level := 1; level <= 3; level++ {
			for _, e := range exercises(t, Options{Kinds: allKinds, Level: level, Rules: rules}, 60) {
				verify(t, e)
			}
		}
	}
}
