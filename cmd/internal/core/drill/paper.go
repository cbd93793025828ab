package drill

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/compare"
	"github.com/squashsheet/squashsheet/cmd/internal/core/load"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
)

// This file marks the answers to a worksheet, and writes its key.

// Exercises returns all of a drill's exercises.
func (d *Drill) Exercises() (exercises []*Exercise, err error) {
	exercises = make([]*Exercise, d.Count)
	for n := 0; n < d.Count && err == nil; n++ {
		exercises[n], err = d.Exercise(n)
	}
	return exercises, err
}

// Key returns the answers as text. Whole sheets come as the matches of one file, so that compare can take each.
func Key(exercises []*Exercise) string {
	var text strings.Builder
	for i, e := range exercises {
		switch {
		case e.Kind != Mark:
			fmt.Fprintf(&text, "%d. %s\n", i+1, strings.ReplaceAll(e.InWords, "\n", ", "))
		case len(exercises) > 1:
			fmt.Fprintf(&text, "match %d\n%s\n", i+1, e.Answer)
		default:
			text.WriteString(e.Answer)
		}
	}
	return text.String()
}

// An answer is what a trainee has written under one number.
type answer struct {
	text string
	line int
}

// numbering matches "3.", "3)", "Q3:", "Match 3" or a cell that holds 3, and what follows it.
var numbering = patternOf(`(?i)^[\s"*(-]*(q|question|exercise|ex|match|no)?[.\s]*(\d{1,5})"?(\s*[.):]|[,;\t]|\s|$)(.*)$`)

// answersIn returns the answers by their numbers. Lines above the first, such as a name, are passed over.
func answersIn(text string, exercises []*Exercise) (map[int]*answer, error) {
	answers := map[int]*answer{}
	var open *answer
	last := 0
	for n, line := range lineEnds().Split(text, -1) {
		number, rest := numberOf(line, last, exercises[0].Kind == Mark)
		switch {
		case number > len(exercises):
			const format = "line %d answers exercise %d, but this worksheet has %d; give the flags that are printed on it"
			return nil, fmt.Errorf(format, n+1, number, len(exercises))
		case answers[number] != nil:
			return nil, fmt.Errorf("exercise %d is answered twice, at lines %d and %d", number, answers[number].line, n+1)
		case number > 0:
			open, last = &answer{rest, n + 1}, number
			answers[number] = open
		case open != nil:
			open.text += "\n" + line
		}
	}
	switch {
	case len(answers) > 0:
		return answers, nil
	case len(exercises) == 1 && exercises[0].Kind == Mark:
		return map[int]*answer{1: {text, 1}}, nil
	}
	return nil, errors.New(`there are no numbered answers in it; start each with its number, as in "1. Beth R/ 3"`)
}

var lineEnds = patternOf(`\r\n|\r|\n`)

// numberOf returns 0 unless a line starts an answer. A score may start a line
// too, so a number with no stop after it counts only if it is the next.
func numberOf(line string, last int, isSheet bool) (number int, rest string) {
	m := numbering().FindStringSubmatch(line)
	if m == nil {
		return 0, ""
	}
	number, _ = strconv.Atoi(m[2])
	rest = strings.Trim(m[4], " \t\",;*")
	isLabel := m[1] != "" || strings.ContainsAny(m[3], ".):\t")
	isLineOfSheet := isSheet && rest != "" // a sheet's number stands on a line of its own
	isScore := !isLabel && number != last+1
	if isLineOfSheet || isScore {
		return 0, ""
	}
	return number, rest
}

// MarkPaper marks a file of numbered answers, out of a mark for each exercise.
func MarkPaper(path string, data []byte, exercises []*Exercise) compare.Grade {
	text, err := textOf(path, data)
	var answers map[int]*answer
	if err == nil {
		answers, err = answersIn(text, exercises)
	}
	if err != nil {
		return compare.Grade{Path: path, Err: err}
	}
	g := compare.Grade{Path: path, OutOf: len(exercises)}
	for i, e := range exercises {
		given := cmp.Or(answers[i+1], &answer{line: 1})
		if e.Kind != Mark {
			given.text = strings.TrimSpace(given.text)
		}
		if verdict := e.Judge(given.text); !verdict.IsRight {
			g.Slips = append(g.Slips, e.slipOf(i+1, given, verdict))
		}
	}
	g.Mark = g.OutOf - len(g.Slips)
	return g
}

// textOf returns the text of a file of answers, which may be a workbook or a document.
func textOf(path string, data []byte) (string, error) {
	if !load.IsZip(data) {
		source, err := grammar.Decode(data)
		if err != nil {
			return "", err
		}
		return source.String(), nil
	}
	sheet, err := load.KindOf(path, data).Parse(data, nil)
	if err != nil {
		return "", err
	}
	return sheet.Source.String(), nil
}

// codesByRule are the slips that an exercise on each rule guards against.
var codesByRule = map[checker.Rule]checker.Code{
	"S3": checker.OpeningHand, "S4": checker.SkippedPartner, "S5": checker.WrongServer, "S6": checker.NonAlternating,
	"S7": checker.ExtraMark, "S8": checker.WrongColumn, "S9": checker.WrongSlash, "S10": checker.MissingX, "S11": checker.OpeningSlash,
}

var spaces = regexp.MustCompile(`\s+`)

// slipOf describes a wrong answer for the mark book.
func (e *Exercise) slipOf(number int, given *answer, verdict Verdict) compare.Slip {
	rule := cmp.Or(verdict.Rule, e.Rule)
	slip := compare.Slip{Exercise: number, At: grammar.Position{Line: given.line, Column: 1}, Rule: rule, Cost: 1}
	slip.Code = cmp.Or(verdict.Code, e.Code, codesByRule[rule], checker.WrongScore)
	due := "the answer is: " + strings.TrimSuffix(strings.ReplaceAll(e.InWords, "\n", ", "), ".")
	if e.Kind == Mark {
		due = cmp.Or(verdict.Flaw, "see the key for the right sheet")
	}
	switch typed := spaces.ReplaceAllString(strings.TrimSpace(given.text), " "); {
	case typed == "":
		slip.Code, slip.Message = checker.Unfinished, "there is no answer; "+due
	case verdict.Query != "":
		slip.Code, slip.Message = checker.NotUnderstood, fmt.Sprintf("%.60q was not understood, so mark it yourself; %s", typed, due)
	case e.Kind == Mark:
		slip.Message = due
	case e.Kind == Call:
		slip.Code = checker.WrongCall
		fallthrough
	default:
		slip.Message = fmt.Sprintf("%.60q is wrong; %s", typed, due)
	}
	if cited := wording.Rule(rule); cited != "" {
		slip.Message += " (" + cited + ")"
	}
	return slip
}
