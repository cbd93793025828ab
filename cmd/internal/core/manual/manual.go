// Package manual explains each finding and each rule, with a wrong and a right
// example. The explain command, SARIF's help and the docs all come from here.
package manual

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/hbollon/go-edlib"

	"github.com/squashsheet/squashsheet/checker"
)

// An Entry explains one finding's code, one rule, or one of the game's words.
type Entry struct {
	Name    string
	Also    []string // other names for it
	Summary string
	Text    string

	// The examples, which a word lacks, are whole sheets. Unless they list teams of their own, they
	// are read below Teams. Wrong gives a finding with the code in Gives.
	Wrong, Right string
	Gives        checker.Code
	IsAcross     bool // that finding comes from the results command
}

// Teams is the header that the examples assume.
const Teams = "A: Alvin, Anne\nB: Beth, Bob\n"

// Find returns the entry for a code, a rule or a word, in any letter case.
func Find(name string) (Entry, bool) {
	name = spelt(name)
	for known, entry := range names {
		if known == name {
			return *entry, true
		}
	}
	return Entry{}, false
}

// Suggest returns the name that another is a near miss for, or "". A part of
// a name, such as "alternating", counts as one edit from it.
func Suggest(name string) (best string) {
	name = spelt(name)
	least := max(1, len(name)/3) + 1
	for known, entry := range names {
		distance := edlib.OSADamerauLevenshteinDistance(name, known)
		if len(name) > 3 && strings.Contains(known, name) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = entry.Name, distance
		}
	}
	return best
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// spelt returns a name as names are compared.
func spelt(name string) string { return strings.ToLower(hyphens.Replace(strings.TrimSpace(name))) }

// names yields each entry under every name that it has.
func names(yield func(string, *Entry) bool) {
	for _, entries := range [][]Entry{Codes, Rules, Terms} {
		for i := range entries {
			for _, name := range append([]string{entries[i].Name}, entries[i].Also...) {
				if !yield(strings.ToLower(name), &entries[i]) {
					return
				}
			}
		}
	}
}

var citedRule = regexp.MustCompile(`\bS\d+\b`)

// String returns the entry as it reads in a terminal.
func (e Entry) String() string {
	indent := func(sheet string) string { return "    " + strings.ReplaceAll(sheet, "\n", "\n    ") }
	text := Wrap(e.Text, 76)
	if rule := citedRule.FindString(e.Text); rule != "" {
		text += "\n\nTo read a rule: squashsheet explain " + rule
	}
	if e.Wrong == "" {
		return fmt.Sprintf("%s: %s\n\n%s\n", e.Name, e.Summary, text)
	}
	if !e.IsAcross {
		text += "\n\nA is Alvin and Anne; B is Beth and Bob."
	}
	return fmt.Sprintf("%s: %s\n\n%s\n\nWrong (%s):\n\n%s\n\nRight:\n\n%s\n",
		e.Name, e.Summary, text, e.Gives, indent(e.Wrong), indent(e.Right))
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
