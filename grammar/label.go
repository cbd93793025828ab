package grammar

import (
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// readLabel reads the cells before column 0: a row's name, a player's name or
// both, and perhaps the team.
func (p *parser) readLabel(slots []Span) (label Who, ok bool) {
	for _, slot := range slots {
		span := p.unquoted(slot)
		text := p.source.Text(span)
		if text == "" {
			continue
		}
		if text[0] == '#' && label.End == 0 || strings.HasPrefix(text, "//") {
			return label, false
		}
		if label.End == 0 {
			label.Start = span.Start
		}
		label.End = span.End

		row, rest := cutRow(text)
		if row != mark.NoRow && label.Row.Player() == 0 {
			label.Row = row
		}
		if rest == "" {
			continue
		}
		if len(rest) <= len("R/") {
			if value, _ := cellValue(rest); value != mark.Blank {
				return label, false
			}
		}
		if name := p.name(p.unquoted(Span{span.End - len(rest), span.End})); label.Name == "" {
			label.Name = name
		} else {
			label.Name += " " + name
		}
	}
	return label, label.End > 0
}

// unquoted trims a cell of blanks, quotes, emphasis and a formula guard.
func (p *parser) unquoted(slot Span) Span {
	slot = p.source.trim(slot)
	text := p.source.Text(slot)
	if text == "" || isLetter(text[0]) && isLetter(text[len(text)-1]) {
		return slot
	}
	text = strings.TrimLeftFunc(text, isTrimming)
	if len(text) > 1 && text[0] == '\'' && strings.Contains(formulaSigns, text[1:2]) {
		text = text[1:]
	}
	slot.Start = slot.End - len(text)
	return Span{slot.Start, slot.Start + len(strings.TrimRightFunc(text, isTrimming))}
}

// cutRow takes "A1", "A1:", "A" or "Team A" off the front of a label.
func cutRow(text string) (row mark.Row, rest string) {
	if len(text) == 1 || len(text) >= len("team A") && strings.EqualFold(text[:4], "team") {
		letter := strings.TrimFunc(text[min(4, len(text)-1):], func(r rune) bool { return isBlank(r) || r == ':' })
		if t := classify(letter); t.kind == teamLetter {
			return mark.Team(t.value).Row(), ""
		}
	}
	if len(text) < 2 || !isDigit(text[1]) && text[1:] != ":" {
		return mark.NoRow, text
	}
	t := classify(strings.TrimSuffix(text[:2], ":"))
	if t.kind == teamLetter {
		return mark.Team(t.value).Row(), ""
	}
	rest = strings.TrimLeftFunc(text[2:], func(r rune) bool { return isTrimming(r) || r == ':' })
	if t.kind != rowName || rest != "" && len(rest) == len(text)-2 {
		return mark.NoRow, text
	}
	for _, sign := range []string{"= ", "- ", "– "} {
		rest = strings.TrimPrefix(rest, sign)
	}
	if strings.HasPrefix(rest, "(") && strings.HasSuffix(rest, ")") {
		return mark.Row(t.value), "" // a remark
	}
	return mark.Row(t.value), rest
}
