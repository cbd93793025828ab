package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FormulaSigns make a spreadsheet run a cell, unless an apostrophe comes first.
const FormulaSigns = "=+-@"

func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func IsDigit(c byte) bool  { return '0' <= c && c <= '9' }

// IsSlash reports whether r is a slash, or a character that is typed for one.
func IsSlash(r rune) bool {
	switch r {
	case '/', '\\', '⁄', '∕', '／':
		return true
	}
	return false
}

func IsDash(r rune) bool {
	if r <= unicode.MaxLatin1 {
		return r == '-'
	}
	return r == '−' || unicode.Is(unicode.Pd, r)
}

// IsComma reports whether r separates the items of a list, as a comma, a semicolon or a bar does.
func IsComma(r rune) bool {
	switch r {
	case ',', ';', '|', '，', '；', '、':
		return true
	}
	return false
}

// IsBlank reports whether r is white space, or one of the invisible characters that editors leave behind.
func IsBlank(r rune) bool {
	switch r {
	case '\x1a', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return true
	}
	return unicode.IsSpace(r)
}

// IsTrimming reports whether r is blank, Markdown emphasis or a CSV quote.
func IsTrimming(r rune) bool {
	switch r {
	case '*', '_', '`', '"':
		return true
	}
	return IsBlank(r)
}

func IsBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

// Digits returns how many digits text starts with.
func Digits(text string) (n int) {
	for n < len(text) && IsDigit(text[n]) {
		n++
	}
	return n
}

// Atoi reads decimal digits. It saturates, so that limits catch huge numbers.
func Atoi(digits string) (n int) {
	for i := range len(digits) {
		n = min(n*10+int(digits[i]-'0'), 999_999_999)
	}
	return n
}

// Number reads a cell that holds a whole number, as a spreadsheet may show it: "3", "3.", "3.00".
func (t *Table) Number(slot Span) (n int, ok bool) {
	text := strings.TrimPrefix(t.Of(t.Unquote(slot)), "'")
	digits := Digits(text)
	switch strings.TrimRight(text[digits:], "0") {
	case "", ".", ",":
		return Atoi(text[:digits]), digits > 0
	}
	return 0, false
}

// Trim returns span without the blanks at its ends.
func (t *Table) Trim(span Span) Span { return t.TrimFunc(span, IsBlank) }

// TrimFunc returns span without the characters at its ends that drop picks.
func (t *Table) TrimFunc(span Span, drop func(rune) bool) Span {
	text := strings.TrimLeftFunc(t.Of(span), drop)
	span.Start = span.End - len(text)
	return Span{span.Start, span.Start + len(strings.TrimRightFunc(text, drop))}
}

// Unquote trims a cell of blanks, quotes, emphasis and a formula guard.
func (t *Table) Unquote(slot Span) Span {
	slot = t.TrimFunc(slot, IsTrimming)
	if text := t.Of(slot); len(text) > 1 && text[0] == '\'' && strings.Contains(FormulaSigns, text[1:2]) {
		slot.Start++
	}
	return slot
}

// Plain returns the text of a span on one line, with plain spaces and without CSV quoting.
func (t *Table) Plain(span Span) string {
	text := t.Of(span)
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || !IsLetter(byte(r)) }) {
		return text
	}
	words := strings.FieldsFunc(text, IsBlank)
	if strings.ContainsAny(text, "\r\n") { // each line of the cell may be quoted in a reply
		words = slices.DeleteFunc(words, func(word string) bool { return word == markersOf(word) })
	}
	text = strings.ReplaceAll(strings.Join(words, " "), `""`, `"`)
	if strings.Count(text, `"`) == 1 && strings.Contains(text, ` "`) {
		text += `"` // a closing quote was trimmed as if it were CSV's
	}
	return text
}
