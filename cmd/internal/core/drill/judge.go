package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

func readAnswer(scorer *checker.Scorer, answer string) []grammar.Statement {
	p := scorer.Match().Players
	sheet, err := grammar.ParseLine(answer, p.A1, p.A2, p.B1, p.B2)
	if err != nil {
		return nil
	}
	return sheet.Statements
}

// rightMarks takes the serve and its X or slash, in either order. The Scorer
// says whether they are legal, so either box counts where it is free.
func rightMarks(scorer checker.Scorer, key checker.Step, answer string) bool {
	var serves, others []grammar.Statement
	for _, s := range readAnswer(&scorer, strings.ReplaceAll(answer, " and X", ", X")) {
		switch w, ok := s.(*grammar.Write); {
		case ok && w.Value.IsServe():
			serves = append(serves, w)
		case ok:
			others = append(others, w)
		case s.String() != string(grammar.NoX) || len(key.Marks) > 1 && key.Marks[1].Value == mark.X:
			return false
		}
	}
	step := scorer.Apply(append(serves, others...)...)
	complete := len(others) == len(step.Marks)-1 || step.Position.Status != checker.Playing
	return len(serves) == 1 && step.Accepted && step.Winner == key.Winner && complete &&
		(step.Marks[0].Row.Team() == key.Marks[0].Row.Team())
}

// rightServer reads "Bob L 3", and also "Bob to serve from the left, column 3".
func rightServer(scorer checker.Scorer, answer string) bool {
	var kept []string
	for _, word := range strings.FieldsFunc(answer, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		switch strings.TrimSuffix(strings.ToLower(word), ".") {
		case "next", "server", "server:", "to", "serve", "serves", "from", "the", "side", "box":
		case "either", "choice", "any":
			if scorer.Last().Position.FreeBox {
				kept = append(kept, "R")
			}
		default:
			kept = append(kept, word)
		}
	}
	statements := readAnswer(&scorer, "next server "+strings.Join(kept, " "))
	if len(statements) != 1 {
		return false
	}
	next, ok := statements[0].(*grammar.NextServer)
	isPlayer := ok && (next.Who.Name != "" || next.Who.Row.Player() != 0 || scorer.Match().Rules.Players() == 1)
	return isPlayer && next.Box != mark.NoBox && next.HasCol && scorer.Apply(next).Accepted
}

func wordsOf(text string) []string {
	isBetween := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) }
	return strings.FieldsFunc(grammar.Fold(text), isBetween)
}

var numberWords = func() map[string]int {
	numbers := map[string]int{"zero": 0, "nil": 0}
	const units = "love one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
	for n, word := range strings.Fields(units) {
		numbers[word] = n
	}
	for n, word := range strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety") {
		numbers[word] = 20 + 10*n
	}
	return numbers
}()

// spoken reduces a call to what is heard, so that spelling and punctuation do
// not count: its words run together, and its numbers are spelt alike.
func spoken(call string) string {
	var heard []string
	words := wordsOf(call)
	for i, word := range words {
		n, isNumber := numberWords[word]
		if digits, err := strconv.Atoi(word); err == nil {
			n, isNumber = digits, true
		}
		switch {
		case isNumber && n > 20 && n%10 != 0: // as "twenty-one" is heard
			heard = append(heard, fmt.Sprintf("#%d#%d", n-n%10, n%10))
		case isNumber:
			heard = append(heard, fmt.Sprintf("#%d", n))
		case word == "all" && i > 0:
			last := heard[len(heard)-1]
			if tens := heard[max(len(heard)-2, 0)]; len(heard) > 1 && len(tens) == 3 && tens[0] == '#' && tens[2] == '0' && len(last) == 2 {
				last = tens + last
			}
			heard = append(heard, last)
		case word == "2nd":
			heard = append(heard, "second")
		case word == "and", word == "from", word == "the", word == "box":
		case word == "side" && i > 0 && (words[i-1] == "left" || words[i-1] == "right"):
		default:
			heard = append(heard, word)
		}
	}
	return strings.Join(heard, "")
}

func rightCall(key checker.Step, answer string) bool {
	otherBox := strings.Replace(key.Call, "Right side.", "Left side.", 1)
	return spoken(answer) == spoken(key.Call) || key.Position.FreeBox && spoken(answer) == spoken(otherBox)
}

func meansNone(answer string) bool {
	ways := []string{"none", "no", "nofault", "nofaults", "ok", "clean", "nothing", "correct"}
	return slices.Contains(ways, strings.Join(wordsOf(answer), ""))
}

// rightFault reads a fault's code, with or without its hyphens, and its place:
// a line of a log, or a row and a column of a grid.
func rightFault(e *Exercise, f *checker.Finding, line int, answer string) bool {
	code := strings.ReplaceAll(string(f.Code), "-", " ")
	before, after, named := strings.Cut(" "+strings.Join(wordsOf(answer), " ")+" ", " "+code+" ")
	var numbers []int
	var rest []string
	for _, word := range strings.Fields(before + " " + after) {
		if n, err := strconv.Atoi(strings.TrimLeft(word, "columnie")); err == nil {
			numbers = append(numbers, n)
		} else if !slices.Contains([]string{"line", "row", "col", "column", "in", "at", "team", "s"}, word) {
			rest = append(rest, word)
		}
	}
	switch {
	case !named || len(numbers) != 1:
		return false
	case !e.Grid:
		return numbers[0] == line || f.Code == checker.OutOfOrder && numbers[0] == line+1
	}
	team := f.Cell.Row.Team()
	rows := []mark.Row{f.Cell.Row, team.Row()}
	if f.Cell.Value == mark.X {
		rows = append(rows, team.First(), team.First().Partner())
	}
	return numbers[0] == f.Cell.Col && slices.ContainsFunc(rows, func(row mark.Row) bool {
		names := append(wordsOf(e.Match.Players.Of(row)), strings.ToLower(row.String()))
		return len(rest) > 0 && !slices.ContainsFunc(rest, func(word string) bool { return !slices.Contains(names, word) })
	})
}

// Flaw says what is first wrong with the sheet that answers a mark exercise, or
// returns "" if nothing is. The sheet need not repeat the header.
func (e *Exercise) Flaw(answer string) string {
	key, err := replay(e.Sheet, checker.Rules{})
	if err != nil {
		return err.Error()
	}
	given, err := replay(answer, e.Match.Rules)
	if err == nil && !slices.ContainsFunc(given.Sheet.Statements, isRoster) {
		var rosters []string
		for _, s := range convert.Rosters(&e.Match) {
			rosters = append(rosters, s.String()+"\n")
		}
		given, err = replay(strings.Join(rosters, "")+answer, e.Match.Rules)
	}
	switch {
	case err != nil:
		return err.Error()
	case len(given.Findings.Slips()) > 0:
		return given.Findings.Slips()[0].Message
	case slices.ContainsFunc(given.Sheet.Statements, isUnmarkedRally):
		return "write the marks themselves, not the rallies' winners"
	}
	lastGame := func(s *checker.Scorer) []compare.Rally {
		return slices.DeleteFunc(compare.Rallies(s), func(r compare.Rally) bool { return r.Game != s.Last().Position.Game })
	}
	if inKey, inSheet, differ := compare.FirstDifference(lastGame(key.Scorer), lastGame(given.Scorer)); differ {
		return fmt.Sprintf("at rally %d you have %s, where the key has %s", inKey.Number, inSheet.Text, inKey.Text)
	}
	return ""
}

func isRoster(s grammar.Statement) bool {
	_, ok := s.(*grammar.Roster)
	return ok
}

func isUnmarkedRally(s grammar.Statement) bool {
	rally, ok := s.(*grammar.Rally)
	return ok && !rally.Awarded
}
