package squore

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

type game struct {
	span  grammar.Span
	lines []line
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
	case "YL", "ST", "NL", "CW", "CS", "CG", "TO", "BS", "BR", "BB", "PPW", "PPL":
		if ok {
			return code
		}
	}
	return ""
}

// isPoint reports whether a line is a point, or meant as one.
func (l line) isPoint() bool { return l.event() == "" || strings.HasPrefix(l.event(), "PP") }

// A point line is A's box, A's score, B's box and B's score, with "-" for the
// unused ones: the box that was served from, and the winner's new score.
var pointLine = regexp.MustCompile(`^([RL-])(\d+|-)([RL-])(\d+|-)$`)

// point returns a point line as a rally, whose Server is NoTeam if there was no serve.
func (l line) point() (rally grammar.Rally, ok bool) {
	parts := pointLine.FindStringSubmatch(l.code)
	if parts == nil || (parts[2] == "-") == (parts[4] == "-") || parts[1] != "-" && parts[3] != "-" {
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

// highest returns the leader's score.
func (g *game) highest() (points int) {
	for _, l := range g.lines {
		rally, _ := l.point()
		points = max(points, rally.Total)
	}
	return points
}

func (g *game) statements(number int) ([]grammar.Statement, error) {
	list := []grammar.Statement{&grammar.Game{Span: g.span, Number: number}}
	decision, decidedFor := "", mark.NoTeam // the event that the next point line carries out
	unread := 0
	for _, l := range g.lines {
		switch event := l.event(); event {
		case "PPW", "PPL":
			return nil, unsupported(fmt.Sprintf("power play (%s)", event))
		case "YL":
			list = append(list, &grammar.Event{Span: l.span, Kind: grammar.Let})
		case "NL":
			list = append(list, &grammar.Event{Span: l.span, Kind: grammar.NoLet})
		case "ST", "CG":
			decision, decidedFor = event, mark.B
			if strings.HasSuffix(l.code, "--") {
				decidedFor = mark.A
			}
		case "":
			rally, ok := l.point()
			switch {
			case rally.Total > grammar.MaxColumn:
				return nil, fmt.Errorf("game %d has a score past the limit of %d", number, grammar.MaxColumn)
			case !ok:
				reason := fmt.Sprintf(`%.20q is neither a point, like "R1--", nor an event, like "YL--"`, l.code)
				list = append(list, &grammar.Unreadable{Span: l.span, Reason: reason})
				unread++
				if unread > grammar.MaxFindings {
					return list, nil
				}
			case rally.Server != mark.NoTeam:
				rally.Awarded = decision == "ST" && decidedFor == rally.Winner.Row.Team()
				list = append(list, &rally)
			default:
				team := rally.Winner.Row.Team()
				kind := cmp.Or(map[string]grammar.EventKind{"CG": grammar.GameTo}[decision], grammar.ExtraPoint)
				list = append(list, &grammar.Event{Span: l.span, Kind: kind, Who: rally.Winner},
					&grammar.Score{Span: l.span, Points: mark.Score{}.Add(team, rally.Total), Only: team, Labelled: true})
			}
			decision = ""
		}
	}
	return list, nil
}
