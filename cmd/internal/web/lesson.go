package web

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A lesson is the Practise screen: a drill, answered by tapping.
type lesson struct {
	drill    *drill.Drill
	course   *drill.Course
	exercise *drill.Exercise // nil once it is answered
	number   int
	count    int
	isAgain  bool
	tapped   []mark.Mark
}

var errNoExercise = errors.New("that exercise has been answered")

func (l *lesson) offer(_ *Request, reply *Reply) error {
	return fill(reply, "practise", "new-drill", 0)
}

func (l *lesson) begin(r *Request, reply *Reply) error {
	o := drill.Options{Kinds: drill.Mixed, Level: min(max(r.number("level"), 1), 3), Rules: rulesOf(r), Seed: uint64(r.number("seed"))}
	if kind := r.get("kind"); kind != "" {
		o.Kinds = []drill.Kind{drill.Kind(kind)}
	}
	o.Seed = cmp.Or(o.Seed, drill.NewSeed())
	o.Count = max(r.number("count"), 1)
	d, err := drill.New(o)
	if err != nil {
		return err
	}
	*l = lesson{drill: d, course: d.Begin(), count: max(r.number("count"), 1)}
	return l.next(r, reply)
}

func (l *lesson) next(r *Request, reply *Reply) (err error) {
	if l.exercise != nil { // the button was pressed twice
		return nil
	}
	if l.number == l.count {
		return l.finish(r, reply)
	}
	if l.exercise, err = l.course.Next(); err != nil {
		return err
	}
	l.number, l.tapped, reply.Focus = l.number+1, nil, "prompt"
	return l.drawExercise(reply)
}

func cellOf(r *Request) (m mark.Mark, err error) {
	label, col, _ := strings.Cut(r.get("cell"), "-")
	for row := mark.A1; row <= mark.B2; row++ {
		if row.String() == label {
			m.Row = row
			m.Col, err = strconv.Atoi(col)
			return m, err
		}
	}
	return m, errors.New("first tap a cell of the sheet")
}

var marks = []mark.Value{mark.R, mark.L, mark.Right.Serve(true), mark.Left.Serve(true), mark.X, mark.Slash}

// tap writes a mark in the cell that is picked, or rubs out what the trainee wrote there.
func (l *lesson) tap(r *Request, reply *Reply) error {
	m, err := cellOf(r)
	if err != nil || l.exercise == nil {
		return cmp.Or(err, errNoExercise)
	}
	l.tapped = slices.DeleteFunc(l.tapped, func(old mark.Mark) bool {
		return old.Col == m.Col && (old.Row == m.Row || old.Row == m.Row.Team().Row())
	})
	if i := slices.IndexFunc(marks, func(v mark.Value) bool { return v.String() == r.get("mark") }); i >= 0 {
		m.Value = marks[i]
		if m.Value == mark.X {
			m.Row = m.Row.Team().Row()
		}
		l.tapped = append(l.tapped, m)
	}
	reply.Focus = "cell-" + r.get("cell")
	return l.drawExercise(reply)
}

// words returns an answer as it would be typed.
func (l *lesson) words(r *Request) (string, error) {
	e, said := l.exercise, strings.Join(r.Fields["say"], ", ")
	switch {
	case r.get("pass") != "":
		return "", nil
	case e.Kind == drill.Call, said == "none":
		return said, nil
	case e.Kind == drill.Spot:
		m, err := cellOf(r)
		return fmt.Sprintf("%s column %d, %s", e.Match.Players.Name(m.Row), m.Col, said), err
	case e.Kind == drill.Next:
		m, err := cellOf(r)
		return fmt.Sprintf("%s %s %d", e.Match.Players.Name(m.Row), said, m.Col), err
	case len(l.tapped) == 0:
		return "", errors.New("first tap a cell, and then the mark that goes in it")
	case e.Kind == drill.Mark:
		return draw.New(&e.Match, l.tapped).String(), nil
	}
	return wording.Marks(e.Match.Players, l.tapped, ", "), nil
}

type correction struct {
	*drill.Exercise
	Number, Count int
	IsRight       bool
	Rallies       []string
	Given, Flaw   string
	Solved        template.HTML
}

func (l *lesson) answer(r *Request, reply *Reply) error {
	e := l.exercise
	if e == nil {
		return errNoExercise
	}
	words, err := l.words(r)
	if err != nil {
		return err
	}
	verdict := l.course.Answer(e, words)
	if verdict.Query != "" {
		return errors.New(verdict.Query)
	}
	view := correction{Exercise: e, Number: l.number, Count: l.count, IsRight: verdict.IsRight, Rallies: ralliesOf(e)}
	stressed := e.Stress
	view.Given = strings.Join(strings.FieldsFunc(words, func(r rune) bool { return r == ',' || r == ' ' }), " ")
	if e.Kind == drill.Mark && words != "" && !verdict.IsRight {
		view.Flaw, stressed = sentence(verdict.Flaw), differences(l.tapped, e.Solution)
	}
	l.exercise, reply.Focus = nil, "next"
	view.Solved, err = page.Game(e.Table(e.Solution), stressed)
	return errors.Join(err, fill(reply, "practise", "correction", view))
}

// differences returns the marks that are in only one of two sheets.
func differences(a, b []mark.Mark) []mark.Mark {
	isInBoth := func(m mark.Mark) bool { return slices.Contains(a, m) && slices.Contains(b, m) }
	return slices.DeleteFunc(slices.Concat(a, b), isInBoth)
}

// ralliesOf returns the lines that a whole sheet is to be marked from.
func ralliesOf(e *drill.Exercise) []string {
	_, rallies, ok := strings.Cut(e.Sheet, "game 1\n")
	if !ok || e.Kind != drill.Mark {
		return nil
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(rallies, "rallies ", "won by ")), "\n")
}

type exerciseView struct {
	*drill.Exercise
	Number, Count int
	IsAgain       bool
	Drawn         template.HTML
	Rallies       []string
	Marks         []mark.Value
	Faults        []drill.Fault
	Players       []string
	Teams         []string
}

func (l *lesson) drawExercise(reply *Reply) (err error) {
	e := l.exercise
	view := exerciseView{Exercise: e, Number: l.number, Count: l.count, IsAgain: l.isAgain, Marks: marks, Faults: l.drill.Faults()}
	if e.Match.Rules.Hands() == 1 {
		view.Marks = marks[:4]
	}
	table := draw.New(&e.Match, slices.Concat(e.Marks, l.tapped))
	table.Widen(e.Table(e.Solution).Columns)
	for _, row := range table.Rows {
		view.Players = append(view.Players, row.Name)
	}
	view.Teams = []string{wording.TeamName(&e.Match, mark.A), wording.TeamName(&e.Match, mark.B)}
	view.Rallies = ralliesOf(e)
	if e.Kind == drill.Call {
		view.Drawn, err = page.Game(table, nil)
	} else {
		view.Drawn, err = page.Picker(table, l.tapped)
	}
	return errors.Join(err, fill(reply, "practise", "exercise", view))
}

type report struct {
	Right, Asked int
	Scores       []drill.Score
	Seed         uint64
}

func (l *lesson) finish(_ *Request, reply *Reply) error {
	view := report{Scores: l.course.Scores(), Seed: l.drill.Seed}
	view.Right, view.Asked = l.course.Total()
	l.exercise, l.count, reply.Focus = nil, l.number, "total"
	return fill(reply, "practise", "report", view)
}
