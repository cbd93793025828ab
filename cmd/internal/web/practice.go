package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/drill"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/cmd/internal/web/paper"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A practice is the Practise screen: the lesson or a drill, answered by tapping.
type practice struct {
	progress
	drill    *drill.Drill // nil in the lesson
	course   *drill.Course
	exercise *drill.Exercise
	heading  string
	verdict  drill.Verdict // on the last answer
}

// A progress is all that has to be stored, since the same settings and answers give the same drill again.
type progress struct {
	Stage      stage       `json:"stage"`
	Step       int         `json:"step,omitempty"`     // of the lesson, from 1; 0 in a drill
	Settings   url.Values  `json:"settings,omitempty"` // of the drill
	Answers    []string    `json:"answers,omitempty"`
	Tapped     []mark.Mark `json:"tapped,omitempty"` // in answer to the question in hand
	HasLearned bool        `json:"hasLearned,omitempty"`
}

// A stage is what the screen shows.
type stage string

const (
	choosing  stage = ""
	asking    stage = "asking"
	answered  stage = "answered"
	reporting stage = "reporting"
)

var errNoExercise = errors.New("that has been answered")

// resume goes through a stored drill again, as far as it had got. If that cannot be done, it offers another.
func (p *practice) resume(stored progress) {
	p.progress = stored
	if p.Stage != choosing && p.replay() != nil {
		p.progress = progress{HasLearned: stored.HasLearned}
	}
}

func (p *practice) replay() error {
	if p.Step > len(drill.Lesson()) {
		return errNoExercise
	}
	if p.Step == 0 {
		if err := p.setDrill(); err != nil {
			return err
		}
	}
	for _, answer := range p.Answers {
		if err := p.ask(); err != nil {
			return err
		}
		p.verdict = p.judge(answer)
	}
	if p.Stage == asking {
		return p.ask()
	}
	return nil
}

func (p *practice) setDrill() (err error) {
	r := &Request{Fields: p.Settings}
	o := drill.Options{Kinds: drill.Mixed, Level: min(max(r.number("level"), 1), 3), Rules: rulesOf(r)}
	o.Seed, o.Count = uint64(r.number("seed")), max(r.number("count"), 1)
	if kind := r.get("kind"); kind != "" {
		o.Kinds = []drill.Kind{drill.Kind(kind)}
	}
	if p.drill, err = drill.New(o); err == nil {
		p.course = p.drill.Begin()
	}
	return err
}

// step returns the current step of the lesson.
func (p *practice) step() *drill.Step { return &drill.Lesson()[p.Step-1] }

// ask takes up the next question.
func (p *practice) ask() (err error) {
	if p.Step > 0 {
		p.heading = fmt.Sprintf("Step %d of %d", p.Step, len(drill.Lesson()))
		return nil
	}
	number, of, isAgain := p.course.Place()
	if p.heading = fmt.Sprintf("Exercise %d of %d", number, of); isAgain {
		p.heading = fmt.Sprintf("Extra %d of %d, like one that you missed", number, of)
	}
	if p.exercise, err = p.course.Next(); err == nil && p.exercise == nil {
		return errNoExercise
	}
	return err
}

func (p *practice) judge(answer string) drill.Verdict {
	if p.Step > 0 {
		return p.step().Judge(answer)
	}
	return p.course.Answer(p.exercise, answer)
}

// pose moves on to the next question, and draws it.
func (p *practice) pose(reply *Reply) error {
	if err := p.ask(); err != nil {
		return err
	}
	p.Stage, p.Tapped, reply.Focus = asking, nil, "prompt"
	return p.draw(reply)
}

func (p *practice) learn(_ *Request, reply *Reply) error {
	*p = practice{progress: progress{Step: 1, Settings: p.Settings, HasLearned: p.HasLearned}}
	return p.pose(reply)
}

func (p *practice) begin(r *Request, reply *Reply) error {
	if r.number("seed") == 0 {
		r.Fields.Set("seed", strconv.FormatUint(drill.NewSeed(), 10))
	}
	next := practice{progress: progress{Settings: r.Fields, HasLearned: true}}
	if err := next.setDrill(); err != nil {
		return err
	}
	*p = next
	return p.pose(reply)
}

func (p *practice) next(r *Request, reply *Reply) error {
	switch {
	case p.Stage != answered:
		return nil
	case p.Step == len(drill.Lesson()):
		p.HasLearned, reply.Notice = true, "That is the whole sheet. Now try a drill."
		return p.leave(r, reply)
	case p.Step > 0:
		p.Step, p.Answers = p.Step+1, nil
	case p.course.IsOver():
		return p.finish(r, reply)
	}
	return p.pose(reply)
}

func (p *practice) finish(r *Request, reply *Reply) error {
	if p.Step > 0 {
		return p.leave(r, reply)
	}
	p.Stage, reply.Focus = reporting, "total"
	return p.draw(reply)
}

func (p *practice) leave(_ *Request, reply *Reply) error {
	*p = practice{progress: progress{Settings: p.Settings, HasLearned: p.HasLearned}}
	return p.draw(reply)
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

var marks = []mark.Value{mark.R, mark.L, mark.RLost, mark.LLost, mark.X, mark.Slash}

// tap writes a mark in the cell that is picked, or rubs out what the trainee wrote there. A slash on a serve is added to it.
func (p *practice) tap(r *Request, reply *Reply) error {
	m, err := cellOf(r)
	if err != nil || p.Stage != asking {
		return cmp.Or(err, errNoExercise)
	}
	isInCell := func(old mark.Mark) bool {
		return old.Col == m.Col && (old.Row == m.Row || old.Row == m.Row.Team().Row())
	}
	m.Value = paper.ValueOf(r.get("mark"))
	for _, old := range slices.Concat(p.question().written, p.Tapped) {
		if isInCell(old) && old.Value.IsServe() && r.get("mark") == mark.Slash.String() {
			m.Value = old.Value.Box().Serve(true)
		}
	}
	if p.Tapped = slices.DeleteFunc(p.Tapped, isInCell); p.Step > 0 { // a step has one mark
		p.Tapped = nil
	}
	if m.Value == mark.X {
		m.Row = m.Row.Team().Row()
	}
	if m.Value != mark.Blank {
		p.Tapped = append(p.Tapped, m)
	}
	reply.Focus = "cell-" + r.get("cell")
	return p.draw(reply)
}

// words returns an answer as it would be typed, and the marks that it comes to.
func (p *practice) words(r *Request) (_ string, given []mark.Mark, err error) {
	q, said := p.question(), strings.Join(r.Fields["say"], ", ")
	cell, err := cellOf(r)
	name := q.match.Players.Name(cell.Row)
	switch {
	case r.get("pass") != "":
		return "", nil, nil
	case q.Kind == drill.Call, said == "none":
		return said, nil, nil
	case q.Kind == drill.Spot:
		return fmt.Sprintf("%s column %d, %s", name, cell.Col, said), []mark.Mark{cell}, err
	case q.Kind == drill.Next:
		cell.Value = paper.ValueOf(said)
		return fmt.Sprintf("%s %s %d", name, said, cell.Col), []mark.Mark{cell}, err
	case len(p.Tapped) == 0:
		return "", nil, errors.New("first tap a cell, and then the mark that goes in it")
	case q.Kind == drill.Mark:
		return draw.New(q.match, p.Tapped).String(), p.Tapped, nil
	}
	return wording.Marks(q.match.Players, p.Tapped, ", "), p.Tapped, nil
}

func (p *practice) answer(r *Request, reply *Reply) error {
	if p.Stage != asking {
		return errNoExercise
	}
	words, given, err := p.words(r)
	if err != nil {
		return err
	}
	verdict := p.judge(words)
	if verdict.Query != "" {
		return errors.New("that is not a whole answer yet; look at each part of it")
	}
	p.Stage, p.verdict, p.Answers, p.Tapped = answered, verdict, append(p.Answers, words), given
	reply.Focus = "next"
	return p.draw(reply)
}
