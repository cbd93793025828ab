package grammar

import (
	"fmt"
	"strings"
)

// A layout is what a grid's header row fixes for the rows below it.
type layout struct {
	separator   byte // ' ' if the columns are only lined up
	labelCells  int
	zero        int  // the slot of the header that holds the first number
	columns     int  // that are numbered
	slots       int  // in the whole header row
	closed      bool // other headings follow the numbers, and their cells are not marks
	misnumbered bool // so that no mark's column can be trusted
}

// headerLayout reports whether a line is a grid's header row, and what is
// wrong with it if it only nearly is.
func (p *parser) headerLayout(line Span) (l layout, problem Unreadable, ok bool) {
	text := p.source.Text(line)
	if !strings.ContainsAny(text, "01") {
		return l, problem, false
	}
	for _, separator := range []byte("|\t;, ") {
		if separator != ' ' && strings.IndexByte(text, separator) < 0 {
			continue
		}
		p.slots = p.source.split(p.slots[:0], line, separator)
		if l, problem, ok = p.numbering(p.slots, separator); ok {
			break
		}
	}
	return l, problem, ok
}

func (p *parser) numbering(slots []Span, separator byte) (l layout, problem Unreadable, ok bool) {
	zero := p.findNumber(slots, 0)
	first := 0
	if zero < 0 {
		zero, first = p.findNumber(slots, 1), 1
	}
	if zero < 0 {
		return l, problem, false
	}
	l = layout{separator: separator, labelCells: max(zero, 1), zero: zero, slots: len(slots)}
	right, wrong := 0, -1
	for i, slot := range slots[zero:] {
		if n, isNumber := p.cellNumber(slot); isNumber {
			l.columns = i + 1
			if n == first+i {
				right++
				continue
			}
		}
		if wrong < 0 {
			wrong = i
		}
	}
	for _, slot := range slots[zero+l.columns:] {
		heading := p.unquoted(slot)
		l.closed = l.closed || heading.Start < heading.End && !strings.ContainsAny(p.source.Text(heading), "#.…")
	}
	switch {
	case first == 1:
		l.misnumbered = true
		problem = Unreadable{Span: p.source.trim(slots[zero]), Reason: "the columns of a grid are numbered from 0, for love; this row starts at 1"}
		return l, problem, right >= 5
	case wrong >= 0 && wrong < l.columns:
		l.misnumbered = right < l.columns-1
		problem = Unreadable{Span: p.source.trim(slots[zero+wrong]), Reason: fmt.Sprintf("the columns of a grid are numbered 0, 1, 2 … in order; this one should be %d", wrong)}
		return l, problem, right >= 3 || right >= 2 && l.columns >= 5
	}
	// So few numbers make a header only with nothing before them: "Court 0 1" is none.
	bare := strings.Trim(p.source.text[slots[0].Start:slots[zero].Start], " |") == ""
	enough := right >= 3 || right == 2 && (separator != ' ' || bare) || separator == '|' && bare && !l.closed
	return l, problem, enough
}

func (p *parser) findNumber(slots []Span, want int) int {
	for i, slot := range slots {
		if n, ok := p.cellNumber(slot); ok && n == want {
			return i
		}
	}
	return -1
}

func (p *parser) cellNumber(slot Span) (n int, ok bool) {
	text := p.source.Text(p.source.trim(slot))
	if len(text) > 2 || text != "" && !isDigit(text[len(text)-1]) {
		text = strings.TrimSuffix(strings.TrimPrefix(p.source.Text(p.unquoted(slot)), "'"), ".")
		if i := strings.IndexAny(text, ".,"); i > 0 && strings.Trim(text[i+1:], "0") == "" {
			text = text[:i] // a spreadsheet's "3.00"
		}
	}
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
	}
	return atoi(text), text != ""
}

// split appends the slots of a line: its cells with their padding and quotes.
// encoding/csv would do, but it does not say where a field ends.
func (s *Source) split(slots []Span, line Span, separator byte) []Span {
	if separator == ' ' {
		return s.fields(slots, line)
	}
	start, quoted, text := line.Start, false, s.text[:line.End]
	for i := start; i < len(text); i++ {
		switch c := text[i]; {
		case c == separator && !quoted:
			slots, start = append(slots, Span{start, i}), i+1
		case c == '"' && separator != '|':
			opened := s.trim(Span{start, i + 1}).Start
			quoted = s.text[opened] == '"' && !quoted && strings.IndexByte(s.text[i+1:line.End], '"') >= 0
		}
	}
	return append(slots, Span{start, line.End})
}

// fields appends the runs of a line that have no blank in them.
func (s *Source) fields(slots []Span, line Span) []Span {
	start := -1
	for i, r := range s.Text(line) {
		if blank := isBlank(r); !blank && start < 0 {
			start = line.Start + i
		} else if blank && start >= 0 {
			slots, start = append(slots, Span{start, line.Start + i}), -1
		}
	}
	if start >= 0 {
		slots = append(slots, Span{start, line.End})
	}
	return slots
}
