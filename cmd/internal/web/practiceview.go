package web

import (
	"errors"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/page"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A question is a step of the lesson or an exercise of a drill, as the screen needs it.
type question struct {
	Kind                        drill.Kind
	Heading, Title, Say, Prompt string
	Rallies                     []string // that a whole sheet is to be marked from
	Answer, Why                 string

	match                     *checker.Match
	written, solution, stress []mark.Mark
	table                     func([]mark.Mark) *draw.Table
}

func (p *practice) question() question {
	if p.Step > 0 {
		s := p.step()
		q := question{Kind: drill.Call, Heading: p.heading, Title: s.Title, Say: s.Say, Prompt: s.Ask, Answer: s.Answer}
		q.match, q.written, q.solution, q.table = &s.Match, s.Written, s.Solution(), s.Table
		if !s.IsCall() {
			q.Kind, q.stress = drill.Write, []mark.Mark{s.Mark}
			q.Answer = inWords(s.Match.Players, s.Mark)
		}
		return q
	}
	e := p.exercise
	q := question{Kind: e.Kind, Heading: p.heading, Prompt: e.Prompt, Answer: e.InWords, Why: e.Explain(p.verdict)}
	q.match, q.written, q.solution, q.stress, q.table = &e.Match, e.Marks, e.Solution, e.Stress, e.Table
	switch e.Kind {
	case drill.Spot:
		q.Prompt = "Is there a slip?"
	case drill.Next:
		q.Answer = inWords(e.Match.Players, e.Stress...)
	case drill.Write:
		q.Answer = inWords(e.Match.Players, without(e.Solution, e.Marks)...)
	case drill.Mark:
		q.Prompt, _, _ = strings.Cut(q.Prompt, ` "set side`) // ralliesOf says it in words
		q.Rallies = ralliesOf(e)
	}
	return q
}

// inWords returns "R/ for Beth in column 2".
func inWords(players checker.Players, marks ...mark.Mark) string {
	var list []string
	for _, m := range marks {
		list = append(list, fmt.Sprintf("%s for %s in column %d", m.Value, players.Name(m.Row), m.Col))
	}
	return strings.Join(list, ", and ")
}

func without(marks, others []mark.Mark) []mark.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m mark.Mark) bool { return slices.Contains(others, m) })
}

var plainRallies = strings.NewReplacer(
	"rallies ", "won by ", "set side L", "next serve from the left", "set side R", "next serve from the right",
)

func ralliesOf(e *drill.Exercise) []string {
	_, rallies, _ := strings.Cut(e.Sheet, "game 1\n")
	lines := strings.Split(strings.TrimSpace(rallies), "\n")
	for i, line := range lines {
		lines[i] = plainRallies.Replace(line)
	}
	return append([]string{"A is " + e.Match.Players.Name(mark.TeamA) + ", and B is " + e.Match.Players.Name(mark.TeamB)}, lines...)
}

func (p *practice) draw(reply *Reply) error {
	switch p.Stage {
	case asking:
		return p.drawQuestion(reply)
	case answered:
		return p.drawCorrection(reply)
	case reporting:
		view := report{Scores: p.course.Scores(), Seed: p.drill.Seed}
		view.Right, view.Asked = p.course.Total()
		return fill(reply, "practise", "report", view)
	}
	settings := maps.Clone(p.Settings)
	settings.Del("seed")
	return fill(reply, "practise", "new-drill", offer{setup{Values: settings}, p.HasLearned})
}

type offer struct {
	Settings   setup
	HasLearned bool
}

type report struct {
	Right, Asked int
	Scores       []drill.Score
	Seed         uint64
}

type questionView struct {
	question
	Drawn          template.HTML
	Marks          []mark.Value
	Faults         []drill.Fault
	Players, Teams []string
}

func (p *practice) drawQuestion(reply *Reply) (err error) {
	q := p.question()
	view := questionView{question: q, Marks: marks}
	if q.match.Rules.Hands() == 1 {
		view.Marks = marks[:4]
	}
	if q.Kind == drill.Spot {
		view.Faults = p.drill.Faults()
	}
	isWrittenOver := func(old mark.Mark) bool {
		return slices.ContainsFunc(p.Tapped, func(m mark.Mark) bool { return m.Row == old.Row && m.Col == old.Col })
	}
	table := q.table(append(slices.DeleteFunc(slices.Clone(q.written), isWrittenOver), p.Tapped...))
	table.Widen(q.table(q.solution).Columns)
	for _, row := range table.Rows {
		view.Players = append(view.Players, row.Name)
	}
	view.Teams = []string{wording.TeamName(q.match, mark.A), wording.TeamName(q.match, mark.B)}
	if q.Kind == drill.Call {
		view.Drawn, err = page.Game(table, nil)
	} else {
		view.Drawn, err = page.Picker(table, p.Tapped)
	}
	return errors.Join(err, fill(reply, "practise", "question", view))
}

type correction struct {
	question
	IsRight, IsAnswered, IsLast, HasGiven bool
	Said, Flaw                            string
	Solved                                template.HTML
}

func (p *practice) drawCorrection(reply *Reply) (err error) {
	q, words := p.question(), p.Answers[len(p.Answers)-1]
	view := correction{question: q, IsRight: p.verdict.IsRight, IsAnswered: words != "", IsLast: p.Step == 0 && p.course.IsOver()}
	right, given := q.stress, without(p.Tapped, q.solution)
	switch {
	case view.IsRight || !view.IsAnswered:
		given = nil
	case q.Kind == drill.Mark:
		view.Flaw, right = sentence(p.verdict.Flaw), without(q.solution, p.Tapped)
	case q.Kind == drill.Call || q.Kind == drill.Spot:
		view.Said = strings.Join(strings.FieldsFunc(words, func(r rune) bool { return r == ',' || r == ' ' }), " ")
	}
	view.HasGiven = len(given) > 0
	view.Solved, err = page.Corrected(q.table(q.solution), right, given)
	return errors.Join(err, fill(reply, "practise", "correction", view))
}
