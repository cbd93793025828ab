package live

import (
	"regexp"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/grammar"
)

// A saying is a referee's way to put a line of the notation. What it puts in brackets is kept as a note.
type saying struct {
	pattern *regexp.Regexp
	line    string
}

// sayings are applied in order, each to the result of the one before.
var sayings = sync.OnceValue(func() (list []saying) {
	for _, pair := range [][2]string{
		{`warning (.+)`, "conduct warning $1"},
		{`([^(#:]+?) (?:is |was )?warned( for .+)?`, "conduct warning $1$2"},
		{`([^(#:]+?) (?:is |was )?injured`, "injury $1"},
		{`(blood|self-inflicted|contributed|opponent-inflicted) injury (?:to )?([^(#]+)`, "injury $2 ($1)"},
		{`stroke (?:to |for )?([^(#:]+?)( ?[(#].*)?`, "stroke to $1$2"},
	} {
		list = append(list, saying{regexp.MustCompile(`(?i)^` + pair[0] + `$`), pair[1]})
	}
	return list
})

func inNotation(line string) string {
	for _, s := range sayings() {
		line = s.pattern.ReplaceAllString(line, s.line)
	}
	return line
}

// hasLostWords reports whether a warning or an injury was typed with more than its player's name.
func hasLostWords(typed, log []grammar.Statement) bool {
	wordsOfName := func(statements []grammar.Statement) (n int) {
		for _, s := range statements {
			if e, ok := s.(*grammar.Event); ok && (e.Kind == grammar.Warned || e.Kind == grammar.Injury) {
				n += len(strings.Fields(e.Who.Name))
			}
		}
		return n
	}
	return wordsOfName(typed) > max(wordsOfName(log), 1)
}
