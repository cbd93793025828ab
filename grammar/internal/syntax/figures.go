package syntax

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

var ordinalEndings = []string{"st", "nd", "rd", "th"}

// scanFigures takes a number, an ordinal, a score, several scores, a date or a time.
func (s *scanner) scanFigures() {
	end := s.at + table.Digits(s.text[s.at:])
	number := Token{Kind: Number, term: term(Number), Value: table.Atoi(s.text[s.at:end])}
	if end == len(s.text) || s.text[end] == '\t' || s.text[end] == ',' { // a whole cell, which is by far the commonest case
		s.add(number, end)
		return
	}
	groups, after := s.digitGroups(s.at)
	suffix := s.text[after:s.wordEnd(after)]
	isOrdinal := slices.ContainsFunc(ordinalEndings, func(ending string) bool { return strings.EqualFold(suffix, ending) })
	switch clock := s.clockEnd(after); {
	case clock > after:
		s.emit(Clock, clock)
	case strings.Trim(s.text[end:after], "0") == ".": // as a spreadsheet may show a whole number
		s.add(number, after)
	case len(groups) > 1:
		s.scanGroups(groups)
	case isOrdinal:
		s.add(Token{Kind: Ordinal, term: term(Ordinal), Value: number.Value}, after+len(suffix))
	case s.text[end] == '+' && !s.is(end+1, isWritten): // an age group
		s.emit(Word, end+1)
	default:
		s.add(number, end)
	}
}

// digitGroups returns the numbers at an offset that are run together with signs, and where they end.
func (s *scanner) digitGroups(at int) (groups []table.Span, end int) {
	for end = at; table.Digits(s.text[min(at, len(s.text)):]) > 0; at = s.linkEnd(end) {
		end = at + table.Digits(s.text[at:])
		groups = append(groups, table.Between(at, end))
	}
	return groups, end
}

// linkEnd returns the end of the sign between two numbers, and of the minus of the second: "11-(-2)".
func (s *scanner) linkEnd(at int) int {
	sign, size := s.peek(at)
	switch {
	case sign == ':' || sign == '.':
		return at + size
	case !table.IsDash(sign) && !table.IsSlash(sign):
		return at
	}
	rest := strings.TrimPrefix(s.text[at+size:], "(")
	if minus, size := s.peek(len(s.text) - len(rest)); table.IsDash(minus) {
		return len(s.text) - len(rest) + size
	}
	return at + size
}

// clockEnd returns the end of the "pm" after a number, or the number's end if it has none.
func (s *scanner) clockEnd(at int) int {
	rest := strings.TrimPrefix(s.text[at:], " ")
	for _, half := range [...]string{"am", "pm", "a.m", "p.m"} {
		end := len(s.text) - len(rest) + len(half)
		if len(rest) >= len(half) && strings.EqualFold(rest[:len(half)], half) && s.wordEnd(end) == end {
			return end
		}
	}
	return at
}

// scanGroups takes numbers that are run together. They are scores if they come in twos, and otherwise a date or a time.
func (s *scanner) scanGroups(groups []table.Span) {
	link := func(i int) string { return s.text[groups[i].End:groups[i+1].Start] }
	end := groups[len(groups)-1].End
	isLong := func(group table.Span) bool { return group.Len() > 3 }
	tens := s.text[groups[1].Start]
	hasMinutes := groups[1].Len() == 2 && (tens == '0' || tens > '2') // "7:05" and "7:45", unlike "7:15", cannot be scores
	isColonTime := link(0) == ":" && (len(groups) > 2 || hasMinutes)
	isDottedTime := link(0) == "." && len(groups) == 2
	repeatsLink := len(groups) > 2 && link(0) == link(1)
	switch {
	case isColonTime, isDottedTime:
		s.emit(Clock, end)
	case len(groups)%2 == 1, repeatsLink, link(0) == ".", slices.ContainsFunc(groups, isLong):
		s.emit(Date, end)
	default:
		for i := 0; i < len(groups); i += 2 {
			s.at = groups[i].Start
			s.add(s.score(groups[i], groups[i+1]), groups[i+1].End)
		}
	}
}

// score returns the token for two numbers. If more than one sign stands between them, the last is a minus.
func (s *scanner) score(first, second table.Span) Token {
	t := Token{Kind: Score, Value: table.Atoi(s.text[first.Start:first.End]), Second: table.Atoi(s.text[second.Start:second.End])}
	switch link := []rune(s.text[first.End:second.Start]); {
	case len(link) > 1:
		t.Second = -t.Second
	case link[0] == '/' || link[0] == ':' && second.Len() == 2:
		t.Kind = Slashed
	}
	t.term = term(t.Kind)
	return t
}
