package checker_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar"
)

// A mix is one way to lay out a grid, from the features that the manual lists.
type mix struct {
	isTurned, hasTotals, hasRowsOfXs bool
	numbers                          string // where they stand
	separator                        string
}

func mixes(yield func(mix) bool) {
	for n := range 128 {
		numbers, separator := []string{"first", "between", "last", "absent"}[n/8%4], []string{"|", ",", "\t", " "}[n/32]
		if !yield(mix{n&1 != 0, n&2 != 0, n&4 != 0, numbers, separator}) {
			return
		}
	}
}

var playerNames = [][2][]string{
	{{"Hale", "Roy"}, {"Lee", "Park"}},
	{{"Gordon Hale", "Anne L"}, {"R. Lee", "Zoë Best"}},
	{{"Mike T", "Mike D"}, {"Love", "Court"}},
}

// cells lays a game out across the page.
func (m mix) cells(names [2][]string, marks []written, score [2]int) (rows [][]string) {
	numbers := []string{""}
	for col := range 16 {
		numbers = append(numbers, strconv.Itoa(col))
	}
	for team := range 2 {
		if m.numbers == []string{"first", "between"}[team] {
			rows = append(rows, numbers)
		}
		own := len(rows)
		for _, label := range append(slices.Clone(names[team]), "X")[:2+count(m.hasRowsOfXs)] {
			rows = append(rows, append([]string{label}, make([]string, 16)...))
		}
		for _, w := range marks {
			if w.team == team && w.player >= 0 {
				rows[own+w.player][w.col+1] = w.value
			} else if w.team == team {
				rows[own+2*count(m.hasRowsOfXs)][w.col+1] = w.value
			}
		}
		if m.hasTotals {
			rows[own] = append(rows[own], strconv.Itoa(score[team]))
		}
	}
	if m.numbers == "last" {
		rows = append(rows, numbers)
	}
	for i, row := range rows {
		if m.hasTotals && len(row) == 17 {
			rows[i] = append(row, map[bool]string{true: "Total"}[row[1] == "0"])
		}
	}
	return rows
}

func count(b bool) int { return map[bool]int{true: 1}[b] }

func (m mix) grid(names [2][]string, marks []written, score [2]int) (text string) {
	rows := m.cells(names, marks, score)
	if m.isTurned {
		turned := make([][]string, len(rows[0]))
		for _, row := range rows {
			for i, cell := range row {
				turned[i] = append(turned[i], cell)
			}
		}
		rows = turned
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], len([]rune(cell))+1)
		}
	}
	for y, row := range rows {
		for x, cell := range row {
			isBox := x > 0 && x <= 16 && !m.isTurned || y > 0 && y <= 16 && m.isTurned
			if cell == "" && isBox && m.numbers == "absent" && m.separator == " " { // or nothing would show its column
				cell = "."
			}
			if m.separator == "|" || m.separator == " " {
				row[x] = fmt.Sprintf("%-*s", max(widths[x], 2), cell)
			}
		}
		text += strings.TrimRight(strings.Join(row, m.separator), " ") + "\n"
	}
	return text
}

// A layout writes one game.
type layout func(names [2][]string, marks []written, score [2]int) string

func whose(names [2][]string, w written) string {
	if w.player < 0 {
		return strings.Join(names[w.team], "/")
	}
	return names[w.team][w.player]
}

func eachMark(heading string, line func(who string, w written) string) layout {
	return func(names [2][]string, marks []written, _ [2]int) string {
		text := heading
		for _, w := range marks {
			text += line(whose(names, w), w) + "\n"
		}
		return text
	}
}

func byRow(entry, joint string) layout {
	return func(names [2][]string, marks []written, _ [2]int) (text string) {
		for row := range 4 {
			var list []string
			for _, w := range marks {
				if w.team == row/2 && max(w.player, 0) == row%2 {
					list = append(list, fmt.Sprintf(entry, w.col, w.value))
				}
			}
			text += names[row/2][row%2] + ": " + strings.Join(list, joint) + "\n"
		}
		return text
	}
}

func byColumn(names [2][]string, marks []written, _ [2]int) (text string) {
	for col := range 16 {
		var list []string
		for _, w := range marks {
			if w.col == col {
				list = append(list, names[w.team][max(w.player, 0)]+" "+w.value)
			}
		}
		if list != nil {
			text += fmt.Sprintf("Column %d: %s\n", col, strings.Join(list, "; "))
		}
	}
	return text
}

var lists = map[string]layout{
	"by row":              byRow("%d%s", " "),
	"by row, spaced":      byRow("%d %s", ", "),
	"by row, marks first": byRow("%[2]s (%[1]d)", " "),
	"by column":           byColumn,
	"in order":            eachMark("", func(who string, w written) string { return fmt.Sprintf("%s: %d %s", who, w.col, w.value) }),
	"a table of marks": eachMark("Player,Column,Mark\n", func(who string, w written) string {
		return fmt.Sprintf("%s,%d,%s", who, w.col, w.value)
	}),
	"a table with a slash?": eachMark("Server|Col|Box|Slash?\n", splitMark),
}

func splitMark(who string, w written) string {
	letter, isLost := strings.CutSuffix(w.value, "/")
	return fmt.Sprintf("%s|%d|%s|%s", who, w.col, letter, map[bool]string{true: "yes"}[isLost])
}

func allLayouts(yield func(string, layout) bool) {
	for m := range mixes {
		if !yield(fmt.Sprintf("%+v", m), m.grid) {
			return
		}
	}
	for name, write := range lists {
		if !yield(name, write) {
			return
		}
	}
}

// laidOut returns a legal match in some layout, after a change to the marks of its first game.
func laidOut(seed uint64, write layout, change func([]written) []written) (text, played string) {
	r := newReferee(seed, checker.Hardball)
	r.rules = checker.Rules{Set: checker.Hardball, Points: 15, WinBy: 1}
	names := playerNames[seed%3]
	text = fmt.Sprintf("Club final, best of 3\n%s v %s\n", strings.Join(names[0], " & "), strings.Join(names[1], " & "))
	for won, game := [2]int{}, 1; max(won[0], won[1]) < 2; game++ {
		marks, score := r.game(r.IntN(2), [2]int{})
		if game == 1 {
			marks = change(marks)
		}
		text += fmt.Sprintf("\nGame %d\n%sScore %d-%d\n", game, write(names, marks, score), score[0], score[1])
		played = strings.TrimSpace(fmt.Sprintf("%s %d-%d", played, score[0], score[1]))
		won[winnerOf(score)]++
	}
	return text, played
}

func TestMixesOfLayoutFeaturesAreRead(t *testing.T) {
	for name, write := range allLayouts {
		for seed := range uint64(6) {
			text, want := laidOut(seed, write, slices.Clone)
			_, report := check(t, text, checker.Options{RequireComplete: true})
			if len(report.Findings) > 0 || scores(report.Games) != want {
				t.Errorf("%s, seed %d: got %s, want %s\n%+v\n%s", name, seed, scores(report.Games), want, report.Findings, text)
				break
			}
		}
	}
}

func TestACommentMayStandAboveAnyLine(t *testing.T) {
	for name, write := range allLayouts {
		text, want := laidOut(1, write, slices.Clone)
		_, report := check(t, strings.ReplaceAll(text, "\n", "\n# seen\n"), checker.Options{RequireComplete: true})
		if len(report.Findings) > 0 || scores(report.Games) != want {
			t.Errorf("%s: got %s, want %s\n%+v", name, scores(report.Games), want, report.Findings)
		}
	}
}

// fromTheMiddle returns a slip that is made at the first mark of some kind in the second half of a game.
func fromTheMiddle(values string, slip func(marks []written, at int) []written) func([]written) []written {
	return func(marks []written) []written {
		isDue := func(w written) bool { return slices.Contains(strings.Fields(values), w.value) }
		return slip(marks, len(marks)/2+slices.IndexFunc(marks[len(marks)/2:], isDue))
	}
}

var slips = map[string]func([]written) []written{
	"a slash left off": fromTheMiddle("R/ L/", func(marks []written, at int) []written {
		marks[at].value = marks[at].value[:1]
		return marks
	}),
	"an X left out": fromTheMiddle("X", func(marks []written, at int) []written { return slices.Delete(marks, at, at+1) }),
	"an X too many": fromTheMiddle("R L", func(marks []written, at int) []written {
		isTaken := func(col int) bool {
			return slices.ContainsFunc(marks, func(w written) bool { return w.team != marks[at].team && w.col == col && w.player < 1 })
		}
		col := 1
		for isTaken(col) {
			col++
		}
		return slices.Insert(marks, at+1, written{1 - marks[at].team, -1, col, "X"})
	}),
}

func TestEveryLayoutIsRepaired(t *testing.T) {
	for name, write := range allLayouts {
		for slip, plant := range slips {
			text, want := laidOut(3, write, plant)
			fixed := repaired(t, text)
			if _, report := check(t, fixed, checker.Options{}); fixed == text || len(report.Findings) > 0 || scores(report.Games) != want {
				t.Errorf("%s, %s: %+v\nare left in\n%s", name, slip, report.Findings, fixed)
			}
		}
	}
}

func repaired(t *testing.T, text string) string {
	sheet := parse(t, text)
	report, _ := checker.Check(sheet, checker.Options{})
	var edits []grammar.Edit
	for _, f := range report.Findings {
		if f.Repair != nil {
			edits = append(edits, f.Repair.Edits...)
		}
	}
	fixed, err := sheet.Source.Apply(edits)
	if err != nil {
		t.Fatal(err)
	}
	return string(fixed)
}
