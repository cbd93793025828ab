package checker_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/xlsx"
)

// A typist lays a referee's match out in cells, in one of many ways, and may mistype one fact.
type typist struct {
	*referee
	rows   [][]string
	scores [][2]int
	won    [2]int

	facts, wrong int // how many have been typed, and which is to be mistyped
	pairs        [2]string
}

func typeMatch(seed uint64, wrong int) *typist {
	t := &typist{referee: newReferee(seed, checker.Hardball), wrong: wrong}
	t.rules = checker.Rules{Set: checker.Hardball, Points: 15, WinBy: 1, BestOf: 3 + 2*t.IntN(2)}
	t.names = [2][]string{{"Gordon Hale", "Renée Roy"}, {"Ann Lee", "Tom Park"}}
	t.pairs = [][2]string{{"Hale/Roy", "Lee/Park"}, {"Gordon & Renee", "Ann & Tom"}, {"Team 1", "Team 2"}, {"Home", "Visitors"}}[t.IntN(4)]
	t.add([]string{"Hale & Roy v Lee & Park", "Gordon Hale/Renée Roy vs. Ann Lee/Tom Park"}[t.IntN(2)])
	t.add(fmt.Sprintf([]string{"Best of %d", "Club final, BO%d"}[t.IntN(2)], t.rules.BestOf))
	for style := t.IntN(6); max(t.won[0], t.won[1]) <= t.rules.BestOf/2; {
		t.typeGame(style)
	}
	t.typeResult()
	return t
}

func (t *typist) add(cells ...string) { t.rows = append(t.rows, cells) }

func (t *typist) isWrong() bool {
	t.facts++
	return t.facts == t.wrong
}

func (t *typist) number(n int) string {
	if t.isWrong() {
		n = max(n-1, 1-n)
	}
	return strconv.Itoa(n)
}

func (t *typist) team(team int) string {
	if t.isWrong() {
		team = 1 - team
	}
	return t.pairs[team]
}

func (t *typist) pair(score [2]int, first int, sign string) string {
	return t.number(score[first]) + sign + t.number(score[1-first])
}

func winnerOf(score [2]int) int { return slices.Index(score[:], max(score[0], score[1])) }

func (t *typist) typeGame(style int) {
	marks, score := t.game(t.IntN(2), [2]int{})
	winner := winnerOf(score)
	t.scores = append(t.scores, score)
	t.won[winner]++

	heading := fmt.Sprintf([]string{"Game %d", "G%d", "GAME NO. %d", "Game #%d"}[t.IntN(4)], len(t.scores))
	if style == 0 {
		heading += " (" + t.pair(score, 0, "-") + ")"
	}
	t.add()
	t.add(heading)
	numbers := []string{"Player"}
	for col := range 16 {
		numbers = append(numbers, strconv.Itoa(col))
	}
	t.add(append(numbers, "Total")...)
	for row := range 4 {
		cells := make([]string, 18)
		cells[0] = t.names[row/2][row%2]
		for _, m := range marks {
			if m.team == row/2 && max(m.player, 0) == row%2 {
				cells[m.col+1] = m.value
			}
		}
		if style == 1 && row%2 == 0 {
			cells[17] = t.number(score[row/2])
		}
		t.add(cells...)
	}
	switch style {
	case 2:
		t.add("Score", t.pair(score, 0, " - "))
	case 3:
		t.add(t.team(winner) + " won " + t.pair(score, winner, "/"))
	case 4:
		t.add("Won by", t.team(winner), t.pair(score, winner, " to "))
	}
}

func (t *typist) typeResult() {
	winner := winnerOf(t.won)
	t.add()
	switch t.IntN(3) {
	case 0:
		t.add("Winner:", t.team(winner))
		t.add("Games", t.pair(t.won, 0, "-"))
	case 1:
		line := t.pairs[winner] + " def. " + t.pairs[1-winner]
		for _, score := range t.scores {
			line += " " + t.pair(score, winner, "-")
		}
		t.add(line)
	case 2:
		t.add(slices.Concat([]string{"Team"}, []string{"G1", "G2", "G3", "G4", "G5"}[:len(t.scores)], []string{"Games"})...)
		for team := range 2 {
			cells := []string{t.pairs[team]}
			for _, score := range t.scores {
				cells = append(cells, t.number(score[team]))
			}
			t.add(append(cells, t.number(t.won[team]))...)
		}
	}
}

func asText(t *testing.T, rows [][]string) *grammar.Sheet {
	var text strings.Builder
	for _, row := range rows {
		text.WriteString(strings.Join(row, "\t") + "\n")
	}
	return parse(t, text.String())
}

func asCSV(t *testing.T, rows [][]string) *grammar.Sheet {
	var text strings.Builder
	w := csv.NewWriter(&text)
	for _, row := range rows {
		w.Write(slices.Concat(row, make([]string, 18-len(row))))
	}
	w.Flush()
	return parse(t, text.String())
}

func asWorkbook(t *testing.T, rows [][]string) *grammar.Sheet {
	book := excelize.NewFile()
	for i, row := range rows {
		book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row)
	}
	data, _ := book.WriteToBuffer()
	sheet, err := xlsx.Parse(data.Bytes(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// A verdict is all of a check but where on its line each finding is.
type verdict struct {
	checker.Match
	Findings []string
}

func verdictOf(t *testing.T, sheet *grammar.Sheet) (v verdict) {
	report, err := checker.Check(sheet, checker.Options{RequireComplete: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range report.Findings {
		v.Findings = append(v.Findings, fmt.Sprint(f.Code, ": ", f.Message))
	}
	v.Match = report.Match
	return v
}

func TestOneMistypedFactIsOneFinding(t *testing.T) {
	for seed := range uint64(150) {
		right := typeMatch(seed, 0)
		for wrong := range right.facts + 1 {
			sheet := asText(t, typeMatch(seed, wrong).rows)
			got := verdictOf(t, sheet).Findings
			if len(got) != min(wrong, 1) || wrong > 0 && !strings.HasPrefix(got[0], "wrong-score") {
				t.Fatalf("seed %d, with fact %d wrong: got %q in\n%s", seed, wrong, got, sheet.Source)
			}
		}
	}
}

func TestTheSameCellsReadAlikeInEveryFormat(t *testing.T) {
	for seed := range uint64(100) {
		rows := typeMatch(seed, int(seed%4)).rows
		want := verdictOf(t, asText(t, rows))
		for _, sheet := range []*grammar.Sheet{asCSV(t, rows), asWorkbook(t, rows)} {
			if diff := cmp.Diff(want, verdictOf(t, sheet)); diff != "" {
				t.Fatalf("seed %d (-text +other):\n%s\n%s", seed, diff, sheet.Source)
			}
		}
	}
}

var remarks = [][]string{
	{"Hi all, sorry that this is late."}, {"Signed", "J. Mercer (referee)"}, {"Thanks to the Lakeside club for the courts"},
	{"R = right box, L = left box, / = serve lost, X = point"}, {"Saturday 12/04/2025, 10:30, court 2"}, {"Page 1 of 2"},
	{"Notes:", "the ball was changed after game 2"}, {"Lets: 14", "Strokes: 3"}, {"Sent from my phone"}, {"* * *"},
	{"Men's 50+ draw, seeds 1/2 in the top half"}, {"A long and fair match, with a good crowd."}, {"Tel. 555-0142"},
}

func TestRemarksChangeNothing(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 5))
		rows := typeMatch(seed, int(seed%3)).rows
		want := verdictOf(t, asText(t, rows))
		var remarked [][]string
		for i, row := range append(rows, nil) {
			for (i == 0 || row == nil) && rng.IntN(3) > 0 {
				remarked = append(remarked, remarks[rng.IntN(len(remarks))])
			}
			remarked = append(remarked, row)
		}
		for _, sheet := range []*grammar.Sheet{asText(t, remarked), asCSV(t, remarked)} {
			if diff := cmp.Diff(want, verdictOf(t, sheet)); diff != "" {
				t.Fatalf("seed %d (-without +with):\n%s\n%s", seed, diff, sheet.Source)
			}
		}
	}
}
