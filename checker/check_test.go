package checker_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const teams = "A: Alvin, Anne\nB: Beth, Bob\n"

func parse(t testing.TB, text string) *grammar.Sheet {
	t.Helper()
	sheet, err := grammar.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return sheet
}

func check(t testing.TB, text string, options checker.Options) (*grammar.Sheet, *checker.Report) {
	t.Helper()
	sheet := parse(t, text)
	report, err := checker.Check(sheet, options)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return sheet, report
}

func scores(games []checker.Game) string {
	var list []string
	for _, game := range games {
		list = append(list, fmt.Sprintf("%d-%d", game.Score.A, game.Score.B))
	}
	return strings.Join(list, " ")
}

// checkAll returns the scores of each match, separated by bars, and the findings of them all.
func checkAll(t testing.TB, sheet *grammar.Sheet) (string, *checker.Report) {
	t.Helper()
	parts, err := checker.CheckAll(sheet, checker.Options{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, sheet.Source)
	}
	var list []string
	all := new(checker.Report)
	for _, part := range parts {
		list = append(list, scores(part.Games))
		all.Findings = append(all.Findings, part.Findings...)
	}
	slices.SortStableFunc(all.Findings, func(a, b checker.Finding) int { return a.Span.Start - b.Span.Start })
	return strings.Join(list, " | "), all
}

// placed lists the findings as "line:column code", but for the warning that a game is still going.
func placed(sheet *grammar.Sheet, report *checker.Report) (list []string) {
	for _, f := range report.Findings {
		if at := sheet.Source.Position(f.Span.Start); f.Code != checker.Unfinished || f.Severity == checker.Error {
			list = append(list, fmt.Sprintf("%d:%d %s", at.Line, at.Column, f.Code))
		}
	}
	return list
}

// outcomes returns a comment for each match, such as "# is Hale/Roy d. Lee/Park 15-9 4-2 retired".
func outcomes(t testing.TB, sheet *grammar.Sheet) (comments []string) {
	parts, err := checker.CheckAll(sheet, checker.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range parts {
		first, second := strings.Trim(m.Players.A1+"/"+m.Players.A2, "/"), strings.Trim(m.Players.B1+"/"+m.Players.B2, "/")
		verb := map[mark.Team]string{mark.NoTeam: "v", mark.A: "d.", mark.B: "lost to"}[m.Winner]
		ending := strings.TrimPrefix(string(m.Ending), string(checker.Played))
		comments = append(comments, strings.Join(strings.Fields(fmt.Sprintln("# is", first, verb, second, scores(m.Games), ending)), " "))
	}
	return comments
}

var (
	wantComment = regexp.MustCompile(` *# want (\S+) (\d+)`)
	isComment   = regexp.MustCompile(`(?m)^# is .*`)
)

// expectations takes the "# want" and "# is" comments out of a sheet.
func expectations(sheet string) (text string, want []string) {
	var lines []string
	for line := range strings.Lines(strings.ReplaceAll(sheet, "@teams\n", teams)) {
		for _, m := range wantComment.FindAllStringSubmatch(line, -1) {
			want = append(want, fmt.Sprintf("%d:%s %s", len(lines)+1, m[2], m[1]))
		}
		if !strings.HasPrefix(line, "# want") && !strings.HasPrefix(line, "# is ") {
			lines = append(lines, wantComment.ReplaceAllString(line, ""))
		}
	}
	return strings.Join(lines, ""), want
}

// savings are ways to save a file, none of which may move or change a finding.
var savings = map[string]func(string) string{
	"plain":            func(s string) string { return s },
	"CRLF with a BOM":  func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":               func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	"trailing spaces":  func(s string) string { return strings.ReplaceAll(s, "\n", " \t\n") },
	"UTF-16": func(s string) string {
		data := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(s)) {
			data = append(data, byte(unit), byte(unit>>8))
		}
		return string(data)
	},
}

func TestSheets(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/sheets/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no sheets")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			t.Run(file.Name, func(t *testing.T) {
				text, want := expectations(string(file.Data))
				if want := isComment.FindAllString(string(file.Data), -1); want != nil {
					if diff := cmp.Diff(want, outcomes(t, parse(t, text))); diff != "" {
						t.Errorf("matches (-want +got):\n%s", diff)
					}
				}
				for saving, save := range savings {
					sheet, report := check(t, save(text), checker.Options{})
					got, all := checkAll(t, sheet)
					if diff := cmp.Diff(want, placed(sheet, all)); diff != "" {
						t.Fatalf("%s: findings (-want +got):\n%s\n%+v", saving, diff, all.Findings)
					}
					if _, rest, ok := strings.Cut(text, "# scores"); ok && strings.TrimSpace(got) != strings.TrimSpace(rest) {
						t.Fatalf("%s: scores are %q, want %q", saving, got, strings.TrimSpace(rest))
					}
					_, replayed, err := checker.Replay(sheet, checker.Options{})
					if diff := cmp.Diff(report, replayed); err != nil || diff != "" {
						t.Fatalf("%s: Replay and Check disagree: %v\n%s", saving, err, diff)
					}
				}
			})
		}
	}
}

func TestOptions(t *testing.T) {
	noEvents := map[checker.Code]checker.Severity{checker.BadEvent: checker.Off}
	off := map[checker.Code]checker.Severity{checker.BadX: checker.Off, checker.Syntax: checker.Off, checker.OpeningSlash: checker.Error}
	for _, test := range []struct {
		name, sheet string
		options     checker.Options
		want        []string
	}{
		{"a game in play is a warning", "rally A", checker.Options{}, []string{"warning unfinished"}},
		{"unless it must be complete", "rally A", checker.Options{RequireComplete: true}, []string{"error unfinished"}},
		{"a match in play is nothing", "game to A", checker.Options{}, nil},
		{"unless it must be complete too", "game to A", checker.Options{RequireComplete: true}, []string{"error unfinished"}},
		{"a retirement completes it", "rally A, B retires", checker.Options{RequireComplete: true}, nil},
		{"rules are defaults", "rallies AAA", checker.Options{Rules: checker.Rules{Points: 3}}, nil},
		{
			"that a header overrides", "points: 2\nrallies AAA", checker.Options{Rules: checker.Rules{Points: 3}},
			[]string{"error after-game"},
		},
		{
			"severities", "a1 r/ 0\nb1 r 1\nb x 2\ngmae to A", checker.Options{Severity: off},
			[]string{"error opening-slash", "error syntax"},
		},
		{"what hides a game cannot be ignored", teams + "at B 3-0 A, Zed to serve R # squashsheet: ignore unknown-player\nBeth R 9",
			checker.Options{}, []string{"error unknown-player"}},
		{"nor can unknown rules", "rules: padel # squashsheet: ignore bad-event\nrally A", checker.Options{}, []string{"error bad-event"}},
		{"nor be switched off", "rules: padel\nrally A", checker.Options{Severity: noEvents}, []string{"error bad-event"}},
		{"an ignored name leaves the game to be finished", teams + "rally Zed # squashsheet: ignore unknown-player",
			checker.Options{RequireComplete: true}, []string{"error unfinished"}},
		{"an empty file", "", checker.Options{}, []string{"error no-sheet"}},
	} {
		_, report := check(t, test.sheet, test.options)
		var got []string
		for _, f := range report.Findings {
			got = append(got, fmt.Sprintf("%s %s", f.Severity, f.Code))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestRepairOrReadings(t *testing.T) {
	_, report := check(t, teams+"rallies A A\nAlvin L 2\nAlvin L 3\nAlvin R 4", checker.Options{})
	if f := report.Findings[0]; f.Readings != nil || f.Repair == nil || f.Repair.Text != `write "Alvin R in A col 2"` {
		t.Errorf("a box between two right ones has one repair; got %+v", f)
	}
	_, report = check(t, teams+"Alvin R 0\nAlvin R 1", checker.Options{})
	if f := report.Findings[0]; f.Repair != nil || len(f.Readings) != 3 {
		t.Errorf("either of two boxes could be wrong, or neither; got %+v", f)
	}
}

func TestFindingsAreCapped(t *testing.T) {
	_, report := check(t, "rally A\n"+strings.Repeat("what is this\nrally A\nundo\n", 1000), checker.Options{})
	if len(report.Findings) != grammar.MaxFindings || !report.Truncated {
		t.Errorf("got %d findings, truncated %v", len(report.Findings), report.Truncated)
	}
}

func TestLongestGame(t *testing.T) {
	deuce := func(n int) *grammar.Sheet { return parse(t, "win by 2\nrallies "+strings.Repeat("AB", n)+"AA") }
	if report, err := checker.Check(deuce(197), checker.Options{}); err != nil || scores(report.Games) != "199-197" {
		t.Errorf("a game to the last column: %v, %+v", err, report)
	}
	if _, err := checker.Check(deuce(300), checker.Options{}); err == nil || !strings.Contains(err.Error(), "limit of 199") {
		t.Errorf("a game past it: %v", err)
	}
}

func TestEndings(t *testing.T) {
	const gameToA, gameToB = "rallies AAA\nnext game\n", "rallies BBB\nnext game\n"
	for sheet, want := range map[string]string{
		gameToA + gameToA + "rallies AAA":                               "A played",
		gameToA + "rallies AAA\n\nAlvin and Anne won 2-0":               "A played",
		gameToA + "rallies AB\nA retires":                               "B retired",
		gameToB + "rallies AB\n\nBeth/Bob won, Anne ret.":               "B retired",
		gameToB + "rallies AB\nmatch to A":                              "A awarded",
		"Alvin/Anne d. Beth/Bob w/o":                                    "A walkover",
		gameToA + "rallies AAA":                                         " ",
		"best of: 3\n" + gameToA + "rallies AB\nnext game\nrallies BBB": " ", // one game each, and one that nobody won
	} {
		_, report := check(t, teams+"points: 3\n"+sheet, checker.Options{})
		if got := fmt.Sprint(report.Winner, " ", report.Ending); got != want {
			t.Errorf("got %q, want %q for\n%s", got, want, sheet)
		}
	}
}

func TestCheckNeverPassesASecondMatch(t *testing.T) {
	_, report := check(t, "Match 1\nrallies AB\nMatch 2\nrallies BA", checker.Options{})
	if report.Count(checker.Error) != 1 || scores(report.Games) != "1-1" {
		t.Errorf("got %+v", report)
	}
}
