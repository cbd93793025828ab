package grammar

import "strings"

// note keeps a title or a free key as it was typed, less a spreadsheet's
// quotes and empty cells.
func (p *parser) note(line Span) *Note {
	if c := p.comment; c.Start < c.End && (c.Start == line.Start || isBlank(rune(p.source.text[c.Start-1]))) && p.last() != colon {
		line.End = c.Start
	}
	raw := p.source.Text(line)
	text := strings.TrimLeftFunc(raw, func(r rune) bool { return isBlank(r) || isComma(r) })
	line.Start += len(raw) - len(text)
	text = strings.TrimRightFunc(text, func(r rune) bool { return isBlank(r) || isComma(r) })
	line.End = line.Start + len(text)
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	if len(text) > 1 && text[0] == '\'' && strings.Contains(formulaSigns, text[1:2]) {
		text = text[1:]
	}
	text = strings.ReplaceAll(text, "\t", " ")
	key, value, found := strings.Cut(text, ":")
	if !found || key == "" || value != "" && !strings.ContainsAny(value[:1], " ,;") {
		return &Note{Span: line, Value: text}
	}
	return &Note{Span: line, Key: key, Value: strings.TrimLeft(value, " ,;")}
}
