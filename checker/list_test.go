package checker_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A listed is one made-up result, with its winner first.
type listed struct {
	players []string
	games   []mark.Score
}

// A list is some results and a way to type them.
type list struct {
	results []listed
	style   listStyle
}

type listStyle struct {
	heading string
	row     func(first, second, tally string, games []string) string
}

var listStyles = []listStyle{
	{"", func(a, b, _ string, games []string) string { return a + " d. " + b + " " + strings.Join(games, ", ") }},
	{"", func(a, b, tally string, games []string) string {
		return fmt.Sprintf("%s beat %s %s (%s)", a, b, tally, strings.Join(games, " "))
	}},
	{"", func(a, b, tally string, games []string) string {
		return fmt.Sprintf("[1] %s %s %s %s (41m)", a, tally, b, strings.Join(games, ", "))
	}},
	{"", func(a, b, _ string, games []string) string { return a + " v " + b + "\n  " + strings.Join(games, ", ") }},
	{"Winner,Loser,Score\n", func(a, b, _ string, games []string) string {
		return fmt.Sprintf("%s,%s,%q", a, b, strings.Join(games, ", "))
	}},
	{"Side A\tSide B\tG1\tG2\tG3\tG4\tG5\tGames\n", func(a, b, tally string, games []string) string {
		return strings.Join(slices.Concat([]string{a, b}, games, make([]string, 5-len(games)), []string{tally}), "\t")
	}},
}

var surnames = strings.Fields("Abel Bond Carr Dean Egan Frost Gray Hill Ito Joss King Lamb Moss Nash Orr Pym Quin Ross Shah Tran")

func makeList(seed uint64) (l list) {
	rng := rand.New(rand.NewPCG(seed, 24))
	l.style = listStyles[seed%uint64(len(listStyles))]
	players, points := 4, 15
	if rng.IntN(2) == 0 {
		players, points = 2, 11
	}
	names := rng.Perm(len(surnames))
	for range 2 + rng.IntN(3) {
		var r listed
		for _, n := range names[:players] {
			r.players = append(r.players, surnames[n])
		}
		names = names[players:]
		lost := rng.IntN(3)
		for _, game := range append(rng.Perm(2+lost), lost) {
			score := mark.Score{A: points, B: rng.IntN(points - 1)}
			if game < lost {
				score.A, score.B = score.B, score.A
			}
			r.games = append(r.games, score)
		}
		l.results = append(l.results, r)
	}
	return l
}

// rows types each result. retype may change a score, given its match and its game.
func (l list) rows(retype func(match, game int, score string) string) (rows []string) {
	for i, r := range l.results {
		var games []string
		for n, game := range r.games {
			games = append(games, retype(i, n, fmt.Sprintf("%d-%d", game.A, game.B)))
		}
		half := len(r.players) / 2
		tally := fmt.Sprintf("3-%d", len(games)-3)
		rows = append(rows, l.style.row(strings.Join(r.players[:half], "/"), strings.Join(r.players[half:], "/"), tally, games))
	}
	return rows
}

func asTyped(_, _ int, score string) string { return score }

func (l list) String() string { return l.style.heading + strings.Join(l.rows(asTyped), "\n") + "\n" }

// A listVerdict is what a check makes of one listed match.
type listVerdict struct {
	Players []string
	Scores  string
	Winner  mark.Team
	Errors  int
}

func listVerdicts(t testing.TB, text string) (verdicts []listVerdict) {
	parts, err := checker.CheckAll(parse(t, text), checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range parts {
		names := []string{p.Players.A1, p.Players.A2, p.Players.B1, p.Players.B2}
		players := slices.DeleteFunc(names, func(name string) bool { return name == "" })
		verdicts = append(verdicts, listVerdict{players, scores(p.Games), p.Winner, p.Count(checker.Error)})
	}
	return verdicts
}

func (l list) truth() (verdicts []listVerdict) {
	for _, r := range l.results {
		var games []checker.Game
		for _, score := range r.games {
			games = append(games, checker.Game{Score: score})
		}
		verdicts = append(verdicts, listVerdict{r.players, scores(games), mark.A, 0})
	}
	return verdicts
}

func TestALegalListIsReadRightly(t *testing.T) {
	for seed := range uint64(120) {
		l := makeList(seed)
		if diff := cmp.Diff(l.truth(), listVerdicts(t, l.String())); diff != "" {
			t.Fatalf("seed %d (-want +got):\n%s\n%s", seed, diff, l)
		}
	}
}

// typos returns a score with each of its characters left out, doubled or replaced.
func typos(score string) (typed []string) {
	for i := range score {
		for _, with := range []string{"", score[i:i+1] + score[i:i+1], "l", "o", ".", " ", "=", "-", "1", "7"} {
			typed = append(typed, score[:i]+with+score[i+1:])
		}
	}
	return typed
}

var cleanScore = regexp.MustCompile(`^ ?(\d+)(?:-+|=)(\d+)[ .]?$`)

// isHarmless reports whether a mistyped score is still that of a game which the same side won.
func isHarmless(typed string, game mark.Score) bool {
	var got mark.Score
	halves := cleanScore.FindStringSubmatch(typed)
	if halves == nil {
		return false
	}
	fmt.Sscan(halves[1]+" "+halves[2], &got.A, &got.B)
	points, most, least := max(game.A, game.B), max(got.A, got.B), min(got.A, got.B)
	isLegal := points == 15 && most == 15 && least < 15 || points == 11 && (most == 11 && least < 10 || most > 11 && most == least+2)
	return isLegal && got.Leader() == game.Leader()
}

func TestATypoInAnyScoreIsReported(t *testing.T) {
	for seed := range uint64(24) {
		l := makeList(seed)
		at := int(seed) % len(l.results)
		for n, game := range l.results[at].games {
			for _, typed := range typos(fmt.Sprintf("%d-%d", game.A, game.B)) {
				text := l.style.heading + strings.Join(l.rows(func(match, game int, score string) string {
					if match == at && game == n {
						return typed
					}
					return score
				}), "\n")
				got, want := listVerdicts(t, text), l.truth()
				if len(got) != len(want) || got[at].Errors == 0 && !isHarmless(typed, game) {
					t.Fatalf("%q is not reported, or is no match's: %v in\n%s", typed, got, text)
				}
				got[at] = want[at]
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("%q changes another match (-want +got):\n%s\n%s", typed, diff, text)
				}
			}
		}
	}
}

// vocabulary returns every word that the reader gives a meaning to.
func vocabulary(t *testing.T) (words []string) {
	for _, path := range []string{"syntax/vocabulary.go", "record/heading.go", "fact/heading.go"} {
		source, err := os.ReadFile("../grammar/internal/" + path)
		if err != nil {
			t.Fatal(err)
		}
		for _, quoted := range regexp.MustCompile(`"[a-z][^"]*"`).FindAllString(string(source), -1) {
			words = append(words, regexp.MustCompile(`[a-z]{2,}`).FindAllString(quoted, -1)...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func TestAnyWordIsASurname(t *testing.T) {
	words := vocabulary(t)
	if !slices.Contains(words, "court") || !slices.Contains(words, "love") {
		t.Fatal("the vocabulary was not found")
	}
	for i, word := range words {
		for n := range 2 * len(listStyles) {
			l := makeList(uint64(i*len(listStyles) + n))
			players := l.results[n%2].players
			at := (i + n) % len(players)
			players[at] = []string{"", "Ann "}[(i+n/2)%2] + strings.ToUpper(word[:1]) + word[1:]
			if diff := cmp.Diff(l.truth(), listVerdicts(t, l.String())); diff != "" {
				t.Errorf("%q (-want +got):\n%s\n%s", players[at], diff, l)
				break
			}
		}
	}
}

var listRemarks = []string{
	"Thanks to all who came out.", "Head to head: 3-2", "Spin won by Abel/Bond", "Next week: 7-9 pm, courts 1-3", "Tel. 555-0142",
	"We hope to see Carr v Dean next year", "Last year it ended 15-14", "Sent from my phone", "Signed: J. Mercer",
	"Moss retired last season",
	"A crowd of 40 or so, and 3-1 against on the night", "Entries close on 12/04/2025", "Page 1 of 2",
}

func TestARemarkChangesNoVerdictOfAList(t *testing.T) {
	for seed := range uint64(30) {
		l := makeList(seed)
		for i, remark := range listRemarks {
			rows := l.rows(asTyped)
			rows[0] = l.style.heading + rows[0]
			text := strings.Join(slices.Insert(rows, (i+int(seed))%(len(rows)+1), remark), "\n")
			if diff := cmp.Diff(l.truth(), listVerdicts(t, text)); diff != "" {
				t.Fatalf("seed %d (-want +got):\n%s\n%s", seed, diff, text)
			}
		}
	}
}

func TestAListReadsAlikeBesideAGrid(t *testing.T) {
	grid, err := os.ReadFile("../testdata/examples/final.txt")
	if err != nil {
		t.Fatal(err)
	}
	sheet := regexp.MustCompile(`(?m)^best of.*$`).ReplaceAllString(string(grid), "") // it would hold for the list too
	marked := listVerdicts(t, sheet)
	for seed := range uint64(60) {
		l := makeList(seed)
		text := strings.Replace(l.String(), "15-7", "15-17", int(seed%2))
		alone := listVerdicts(t, text)
		if diff := cmp.Diff(slices.Concat(marked, alone), listVerdicts(t, sheet+"\n"+text)); diff != "" {
			t.Fatalf("seed %d, below (-want +got):\n%s\n%s", seed, diff, sheet+"\n"+text)
		}
	}
}
