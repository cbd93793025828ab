// Package app reads the JSON of scoring apps as the statements of a score sheet: an event or a step,
// a transcript that has one on each line, and an activity grid. Spans point into the JSON.
package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
)

// Recognises reports whether some JSON starts with an event, a step or an activity grid.
func Recognises(text string) bool {
	var first map[string]json.RawMessage
	if json.NewDecoder(strings.NewReader(text)).Decode(&first) != nil {
		return false
	}
	has := func(key string) bool { return first[key] != nil }
	isEventName := func(key string) bool {
		name := string(first[key])
		return strings.HasPrefix(name, `"`) && name == strings.ToUpper(name)
	}
	return slices.ContainsFunc([]string{"rallyWinner", "writes", "write", "refCall", "nextServer", "grid", "A1"}, has) ||
		isEventName("event") || isEventName("type")
}

// Parse reads a transcript or an activity grid, saved as text in any common encoding.
func Parse(data []byte) (*grammar.Sheet, error) {
	source, err := grammar.Decode(data)
	if err != nil {
		return nil, err
	}
	sheet := &grammar.Sheet{Source: source}
	whole := valueAt(source.String(), grammar.Span{End: len(source.String())})
	isOneObject := whole.isObject() && json.Valid([]byte(whole.text))
	switch {
	case isOneObject && isGrid(whole):
		sheet.Statements, err = readGrids(source, whole)
	case isOneObject:
		sheet.Statements, err = transcribe(source, slices.Values([]value{whole}))
	case strings.HasPrefix(whole.text, "{\n") || strings.HasPrefix(whole.text, "{\r"):
		err = errors.New("this JSON is damaged or cut short, or has an event on several lines; a transcript has one on each")
	default:
		sheet.Statements, err = transcribe(source, linesOf(source))
	}
	if err != nil {
		return nil, err
	}
	return sheet, nil
}

func errorAt(source *grammar.Source, at grammar.Span, format string, args ...any) error {
	position := source.Position(at.Start)
	return fmt.Errorf("line %d, column %d: %s", position.Line, position.Column, fmt.Sprintf(format, args...))
}
