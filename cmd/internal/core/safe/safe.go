// Package safe keeps text from a sheet or a file name from acting as anything
// but text: as a terminal escape, or as a command to a CI runner.
package safe

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// acts reports whether a character moves the cursor or reorders what is shown.
func acts(r rune) bool {
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// CI runners obey these commands anywhere in a line, in any letter case.
var commands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)##((?:vso)?\[)`) })

// defuse puts something harmless in place of the hashes of any such command.
func defuse(text, hashes string) string {
	if !strings.Contains(text, "##") {
		return text
	}
	return commands().ReplaceAllString(text, hashes+"$1")
}

// Line returns text as one harmless line. Control characters are spelt out.
func Line(text string) string {
	if strings.ContainsFunc(text, acts) || !utf8.ValidString(text) {
		var b strings.Builder
		for _, r := range text {
			switch {
			case r == '\t':
				b.WriteByte(' ')
			case acts(r):
				b.WriteString(strings.Trim(fmt.Sprintf("%+q", r), "'"))
			default:
				b.WriteRune(r)
			}
		}
		text = b.String()
	}
	text = defuse(text, "## ")
	// GitHub's runner obeys "::" at the start of a line, indented or not.
	if strings.HasPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), "::") {
		text = strings.Replace(text, "::", ": :", 1)
	}
	return text
}

// Path is Line for a file name, after which a colon often comes.
func Path(path string) string {
	if strings.HasPrefix(strings.TrimLeftFunc(path, unicode.IsSpace), ":") {
		path = "./" + path
	}
	return Line(path)
}

// Lines is Line for text whose own tabs and line ends are to be kept.
func Lines(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		body := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		cells := strings.Split(body, "\t")
		for i := range cells {
			cells[i] = Line(cells[i])
		}
		b.WriteString(strings.Join(cells, "\t") + line[len(body):])
	}
	return b.String()
}

// WriteJSON writes a value and a line end. What could act is written as \u
// escapes, so a program reads the text back exactly.
func WriteJSON[T any](w io.Writer, value T, indent string) error {
	var raw bytes.Buffer
	encoder := json.NewEncoder(&raw)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	var b strings.Builder
	for _, r := range defuse(raw.String(), `#\u0023`) {
		if r >= '\x7f' && acts(r) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}
