// Package manual explains each finding and each rule, with a wrong and a right
// example. The explain command, SARIF's help and the docs all come from here.
package manual

import (
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
)

// An Entry explains one finding's code, or one rule.
type Entry struct {
	Name    string
	Summary string
	Text    string

	// The examples are whole sheets. Unless they list teams of their own, they
	// are read below Teams. Wrong gives a finding with the code in Gives.
	Wrong, Right string
	Gives        checker.Code
	IsAcross     bool // that finding comes from the results command
}

// Teams is the header that the examples assume.
const Teams = "A: Alvin, Anne\nB: Beth, Bob\n"

// Find returns the entry for a code or a rule, in any letter case.
func Find(name string) (Entry, bool) {
	name = strings.NewReplacer(" ", "-", "_", "-").Replace(strings.TrimSpace(name))
	all := slices.Concat(Codes, Rules)
	if i := slices.IndexFunc(all, func(e Entry) bool { return strings.EqualFold(e.Name, name) }); i >= 0 {
		return all[i], true
	}
	return Entry{}, false
}

// String returns the entry as it reads in a terminal.
func (e Entry) String() string {
	indent := func(sheet string) string { return "    " + strings.ReplaceAll(sheet, "\n", "\n    ") }
	text := Wrap(e.Text, 76)
	if !e.IsAcross {
		text += "\n\nA is Alvin and Anne; B is Beth and Bob."
	}
	return fmt.Sprintf("%s: %s\n\n%s\n\nWrong (%s):\n\n%s\n\nRight:\n\n%s\n",
		e.Name, e.Summary, text, e.Gives, indent(e.Wrong), indent(e.Right))
}

// Markdown returns the entry as a section of a docs page.
func (e Entry) Markdown() string {
	const format = "### %s\n\n%s\n\nWrong:\n\n```text\n%s\n```\n\nRight:\n\n```text\n%s\n```\n"
	return fmt.Sprintf(format, e.Name, Wrap(e.Text, 100), e.Wrong, e.Right)
}

// Wrap breaks a paragraph into lines of at most width characters.
func Wrap(text string, width int) string {
	var b strings.Builder
	column := 0
	for _, word := range strings.Fields(text) {
		length := len([]rune(word))
		switch {
		case column == 0:
		case column+1+length > width:
			b.WriteByte('\n')
			column = 0
		default:
			b.WriteByte(' ')
			column++
		}
		b.WriteString(word)
		column += length
	}
	return b.String()
}

func lines(list ...string) string { return strings.Join(list, "\n") }

// opening is the start that most examples share: Alvin loses the first rally.
const opening = "Alvin R/ in A col 0\nAnne / in A col 0"
