package app

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

const maxLineSize = 4 << 10

// linesOf yields the lines that are not blank.
func linesOf(source *grammar.Source) iter.Seq[value] {
	return func(yield func(value) bool) {
		text := source.String()
		for start := 0; start < len(text); {
			length := strings.IndexAny(text[start:], "\r\n")
			if length < 0 {
				length = len(text) - start
			}
			if line := valueAt(text, grammar.Span{Start: start, End: start + length}); !line.isMissing() && !yield(line) {
				return
			}
			start += length + 1
		}
	}
}

// A transcript is the statements of the events so far.
type transcript struct {
	statements []grammar.Statement
	game       int
	inGame     int       // how many statements this game has
	hasPlay    bool      // this game has a rally or a write
	announced  mark.Mark // the serve that the last step said would come next
	names      []string  // of the latest players
}

func transcribe(source *grammar.Source, lines iter.Seq[value]) ([]grammar.Statement, error) {
	const maxEvents = 100_000
	var events []Event
	unread := 0
	for line := range lines {
		switch {
		case line.Len() > maxLineSize:
			return nil, errorAt(source, line.Span, "the line is longer than the limit of %d KiB", maxLineSize>>10)
		case len(events) == maxEvents:
			return nil, errorAt(source, line.Span, "the transcript has more events than the limit of %d", maxEvents)
		}
		e := eventAt(line)
		events = append(events, e)
		if len(e.Statements) == 1 && is[*grammar.Unreadable](e.Statements[0]) {
			unread++
		}
		if unread > grammar.MaxFindings {
			break
		}
	}
	t := transcript{game: 1}
	for _, e := range withAnswers(events) {
		t.add(e)
		if t.inGame > grammar.MaxStatements {
			return nil, errorAt(source, e.Span, "a game has more statements than the limit of %d", grammar.MaxStatements)
		}
	}
	return t.statements, nil
}

func is[T grammar.Statement](s grammar.Statement) bool {
	_, ok := s.(T)
	return ok
}

// withAnswers joins each event to the step after it, if the whole transcript alternates between events and
// squashsheet's answers to them. Otherwise it returns the events as they are.
func withAnswers(events []Event) []Event {
	if len(events) < 4 || len(events)%2 != 0 {
		return events
	}
	var joined []Event
	for pair := range slices.Chunk(events, 2) {
		if pair[0].isAnswer || pair[0].Step != nil || !pair[1].isAnswer {
			return events
		}
		e, answer := pair[0], pair[1]
		switch rally, isRally := firstOf(e.Statements).(*grammar.Rally); {
		case answer.isRefused:
			continue
		case answer.Step == nil:
		case answer.Step.IsWritten && isRally:
			answer.Step.Winner = rally.Winner
			e = answer
		case answer.Step.IsWritten:
			e = answer
		default:
			e.Step = answer.Step
		}
		joined = append(joined, e)
	}
	return joined
}

func firstOf(statements []grammar.Statement) grammar.Statement {
	if len(statements) == 0 {
		return nil
	}
	return statements[0]
}

func (t *transcript) add(e Event) {
	if e.Line != "" {
		e.Statements = e.Logged(t.names...)
	}
	if e.IsReset {
		t.reset()
	}
	isUndo := func(s grammar.Statement) bool {
		event, ok := s.(*grammar.Event)
		return ok && (event.Kind == grammar.Undo || event.Kind == grammar.Redo)
	}
	switch {
	case slices.ContainsFunc(e.Statements, isUndo): // it may cross from one game to another
		t.game = cmp.Or(e.Game, t.game)
	case slices.ContainsFunc(e.Statements, is[*grammar.Game]):
	case e.Game > t.game && !t.hasPlay && t.game == 1:
		t.take(&grammar.Game{Span: e.Span, Number: e.Game})
	case e.Game > t.game || e.StartsGame && t.hasPlay:
		t.take(&grammar.Game{Span: e.Span, Next: true})
	}
	for _, s := range e.Statements {
		t.take(s)
	}
	if e.Step != nil {
		t.take(e.Step)
	}
}

func (t *transcript) take(statement grammar.Statement) {
	switch s := statement.(type) {
	case *grammar.Game:
		t.game = cmp.Or(s.Number, t.game+1)
		t.inGame, t.hasPlay, t.announced = 0, false, mark.Mark{}
	case *grammar.Roster:
		for _, who := range s.Names {
			t.names = append(t.names[max(0, len(t.names)-7):], who.Name)
		}
	case *grammar.Write:
		t.hasPlay = true
	case *grammar.Rally:
		t.hasPlay = true
		if s.Prefers == (mark.Mark{}) {
			s.Prefers = t.announced
		}
		t.announced = mark.Mark{}
	case *grammar.Step:
		t.announced = s.Announced()
	}
	t.inGame++
	t.statements = append(t.statements, statement)
}

// reset keeps only the players and the rules.
func (t *transcript) reset() {
	isPlay := func(s grammar.Statement) bool {
		return !is[*grammar.Roster](s) && !is[*grammar.Setting](s) && !is[*grammar.Unreadable](s)
	}
	*t = transcript{statements: slices.DeleteFunc(t.statements, isPlay), game: 1, names: t.names, inGame: t.inGame}
}

// Logged returns the statements of an event's line of the notation, given the players' names.
// Escapes may have moved its characters, so every part of it is placed at the whole string.
func (e *Event) Logged(names ...string) []grammar.Statement {
	at := e.lineAt
	sheet, err := grammar.ParseLine(e.Line, names...)
	if err != nil {
		return []grammar.Statement{&grammar.Unreadable{Span: at, Reason: err.Error()}}
	}
	for _, s := range sheet.Statements {
		if u, ok := s.(*grammar.Unreadable); ok {
			u.Meant = nil
		}
		if _, isGrid := s.(*grammar.Grid); isGrid {
			return []grammar.Statement{&grammar.Unreadable{Span: at, Reason: "a write is one line of a log, and not a grid"}}
		}
		placeAll(reflect.ValueOf(s).Elem(), at)
		if w, ok := s.(*grammar.Write); ok {
			w.Fields = &grammar.Parts{Value: at, Col: at}
		}
		if rally, ok := s.(*grammar.Rally); ok && e.Step != nil && len(e.Step.Writes) > 0 {
			rally.Prefers = e.Step.Writes[0].Mark()
		}
	}
	return sheet.Statements
}

// placeAll sets every span in a value to at, except those that are zero.
func placeAll(v reflect.Value, at grammar.Span) {
	switch {
	case !v.CanSet():
	case v.Type() == reflect.TypeOf(at):
		if !v.IsZero() {
			v.Set(reflect.ValueOf(at))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			placeAll(v.Field(i), at)
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			placeAll(v.Index(i), at)
		}
	}
}
