package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/grammar"
)

// Command returns the command line that sets the same exercises again. It also spells out rules that came from a config file.
func (d *Drill) Command() string {
	words := []string{"squashsheet drill"}
	add := func(flag, value string) { words = append(words, "--"+flag+" "+quoted(value)) }
	add("seed", fmt.Sprint(d.Seed))
	add("level", strconv.Itoa(d.Level))
	add("count", strconv.Itoa(d.Count))
	if !slices.Equal(d.asked, Mixed) {
		add("kind", string(d.asked[0]))
	}
	if d.Focus != "" {
		add("focus", string(d.Focus))
	}
	if d.Layout == convert.Log {
		add("form", string(convert.Log))
	}
	if d.FromPath != "" {
		add("from", d.FromPath)
	}
	if d.FromMatch != 0 {
		add("match", strconv.Itoa(d.FromMatch))
	}
	for _, line := range convert.Settings(d.Rules, func(key grammar.Key) bool { return key == grammar.Rules }) {
		if flag, value := flagOf(line.(*grammar.Setting), d.Rules); value == "" {
			words = append(words, "--"+flag)
		} else {
			add(flag, value)
		}
	}
	return strings.Join(words, " ")
}

// flagOf returns the flag that stands for a header line.
func flagOf(s *grammar.Setting, rules checker.Rules) (flag, value string) {
	flag = strings.ReplaceAll(string(s.Key), " ", "-")
	switch s.Key {
	case grammar.Points, grammar.WinBy, grammar.BestOf:
		return flag, strconv.Itoa(s.Number)
	case grammar.Handicap:
		return flag, fmt.Sprintf("A %+d, B %+d", rules.Handicap.A, rules.Handicap.B)
	case grammar.PlayAll:
		return "play-all", ""
	case grammar.Calls:
		return "call-style", s.Word
	}
	return flag, s.Word
}

// quoted returns a value as one word of a command. It prefers double quotes, since Windows' cmd knows no others.
func quoted(value string) string {
	switch {
	case strings.ContainsAny(value, "$`\""): // these act even within double quotes
		return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	case strings.ContainsAny(value, " '&;()<>|*?[#"):
		return `"` + value + `"`
	}
	return value
}
