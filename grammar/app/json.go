package app

import (
	"encoding/json"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A value is some valid JSON, with its place in the source. The zero value is one that is missing.
type value struct {
	grammar.Span
	text string
	name string // of its field, for messages
}

func valueAt(source string, at grammar.Span) value {
	text := strings.TrimLeft(source[at.Start:at.End], " \t\r\n")
	start := at.End - len(text)
	text = strings.TrimRight(text, " \t\r\n")
	return value{Span: grammar.Span{Start: start, End: start + len(text)}, text: text}
}

func (v value) isMissing() bool { return v.text == "" }
func (v value) isGiven() bool   { return v.text != "" && v.text != "null" }
func (v value) isObject() bool  { return strings.HasPrefix(v.text, "{") }
func (v value) isList() bool    { return strings.HasPrefix(v.text, "[") }

// members yields the fields of an object, or the items of a list.
func (v value) members() iter.Seq[value] {
	return func(yield func(value) bool) {
		decoder := json.NewDecoder(strings.NewReader(v.text))
		_, err := decoder.Token()
		for err == nil && decoder.More() {
			name := v.name
			if v.isObject() {
				key, _ := decoder.Token()
				name, _ = key.(string)
			}
			var raw json.RawMessage
			err = decoder.Decode(&raw)
			end := int(decoder.InputOffset())
			member := value{grammar.Span{Start: v.Start + end - len(raw), End: v.Start + end}, v.text[end-len(raw) : end], name}
			if err == nil && !yield(member) {
				return
			}
		}
	}
}

// An object is a JSON object with its fields, keyed by their names in lower case.
type object struct {
	value
	fields map[string]value
}

// get returns a field. If the field is missing, the result has the span of the object, so that an error can point
// there.
func (o object) get(name string) value {
	if field, ok := o.fields[strings.ToLower(name)]; ok {
		return field
	}
	return value{Span: o.Span, name: name}
}

// A decoder turns values into what they stand for. It keeps the first thing that it could not read.
type decoder struct{ fault *grammar.Unreadable }

func (d *decoder) fail(at value, format string, args ...any) {
	if d.fault == nil {
		d.fault = &grammar.Unreadable{Span: at.Span, At: at.Span, Reason: fmt.Sprintf(format, args...)}
	}
}

func (d *decoder) want(v value, wanted string) {
	if v.isMissing() {
		d.fail(v, "%q is missing; it is %s", v.name, wanted)
	} else {
		d.fail(v, "%q is %s, not %.40s", v.name, wanted, v.text)
	}
}

func (d *decoder) object(v value) object {
	const mostFields = 1000
	o := object{v, map[string]value{}}
	if !v.isObject() {
		d.want(v, "an object")
		return o
	}
	for field := range v.members() {
		o.fields[strings.ToLower(field.name)] = field
		if len(o.fields) > mostFields {
			d.fail(v, "this object has more fields than the limit of %d", mostFields)
			break
		}
	}
	return o
}

func (d *decoder) list(v value, most int) (items []value) {
	if !v.isList() {
		d.want(v, "a list")
		return nil
	}
	for item := range v.members() {
		if len(items) == most {
			d.fail(v, "%q has more items than the limit of %d", v.name, most)
			return nil
		}
		items = append(items, item)
	}
	return items
}

func (d *decoder) text(v value) (text string) {
	if !v.isGiven() || json.Unmarshal([]byte(v.text), &text) != nil {
		d.want(v, "text in quotes")
	}
	return text
}

func (d *decoder) number(v value, least, most int) int {
	n, err := strconv.ParseFloat(v.text, 64)
	isInRange := float64(least) <= n && n <= float64(most)
	if err != nil || !isInRange || n != float64(int(n)) {
		d.want(v, fmt.Sprintf("a whole number from %d to %d", least, most))
		return least
	}
	return int(n)
}

func (d *decoder) points(v value) int { return d.number(v, -grammar.MaxColumn, grammar.MaxColumn) }

// oneOf reads text that is the name of one of some choices, in either case.
func oneOf[T fmt.Stringer](d *decoder, v value, choices ...T) (chosen T) {
	var text string
	_ = json.Unmarshal([]byte(v.text), &text) // anything else matches no choice
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(text), choice.String()) {
			return choice
		}
		names = append(names, strconv.Quote(choice.String()))
	}
	d.want(v, strings.Join(names[:len(names)-1], ", ")+" or "+names[len(names)-1])
	return chosen
}

func (d *decoder) team(v value) mark.Team { return oneOf(d, v, mark.A, mark.B) }
func (d *decoder) box(v value) mark.Box   { return oneOf(d, v, mark.Right, mark.Left) }

var (
	allRows   = []mark.Row{mark.A1, mark.A2, mark.B1, mark.B2, mark.TeamA, mark.TeamB}
	allValues = []mark.Value{mark.R, mark.L, mark.Right.Serve(true), mark.Left.Serve(true), mark.X, mark.Slash}
)

func (d *decoder) score(v value) mark.Score {
	o := d.object(v)
	return mark.Score{A: d.points(o.get("A")), B: d.points(o.get("B"))}
}

// player returns the row of a team's first or second player.
func (d *decoder) player(team, number value) mark.Row {
	row := d.team(team).First()
	if d.number(number, 1, 2) == 2 {
		return row.Partner()
	}
	return row
}
