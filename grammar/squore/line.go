package squore

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type game struct {
	span  grammar.Span
	lines []line
	start mark.Score
}

// A line is a point, such as "L--1", or an event, such as "YL--".
type line struct {
	code string
	span grammar.Span
}

// event returns the code of an event line, and "" for any other.
func (l line) event() string {
	code, ok := strings.CutSuffix(l.code, "--")
	if !ok {
		code, ok = strings.CutPrefix(l.code, "--")
	}
	switch code {
	case "YL", "ST", "NL", "CW", "CS", "CG", "CM", "TO", "BS", "BR", "BB", "PPW", "PPL":
		if ok {
			return code
		}
	}
	return ""
}

// side returns the team in whose half an event's code stands.
func (l line) side() mark.Team {
	if strings.HasSuffix(l.code, "--") {
		return mark.A
	}
	return mark.B
}

// isPoint reports whether a line is a point, or meant as one.
func (l line) isPoint() bool { return l.event() == "" || strings.HasPrefix(l.event(), "PP") }

// A point line is A's box, A's score, B's box and B's score, with "-" for the
// unused ones: the box that was served from, and the winner's new score.
var pointLine = regexp.MustCompile(`^([RL-])(-?\d+|-)([RL-])(-?\d+|-)$`)

// point returns a point line as a rally, whose Server is NoTeam if there was no serve.
func (l line) point() (rally grammar.Rally, ok bool) {
	parts := pointLine.FindStringSubmatch(l.code)
	if parts == nil {
		return rally, false
	}
	hasOneWinner := (parts[2] == "-") != (parts[4] == "-")
	hasTwoServers := parts[1] != "-" && parts[3] != "-"
	if !hasOneWinner || hasTwoServers {
		return rally, false
	}
	rally.Span = l.span
	for i, team := range []mark.Team{mark.A, mark.B} {
		if box := parts[1+2*i]; box != "-" {
			rally.Server, rally.Box = team, map[string]mark.Box{"R": mark.Right, "L": mark.Left}[box]
		}
		if digits := parts[2+2*i]; digits != "-" {
			total, _ := strconv.Atoi(digits) // it saturates, and the limit catches that
			rally.Winner, rally.Total = grammar.Who{Span: l.span, Row: team.Row()}, total
		}
	}
	return rally, true
}
