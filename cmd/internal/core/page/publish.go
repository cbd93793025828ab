package page

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// This file makes the page that a club puts up. It names no file, and has no findings.

type publishedPage struct {
	Title  string
	Events []publishedEvent
	Stats  *results.Grid
	Leads  []matchLeads
}

type publishedEvent struct {
	Name  string
	Parts []publishedPart
}

// A publishedPart is a pool with its table, a knockout with its bracket, or just some matches.
type publishedPart struct {
	Name      string
	Standings []*results.Standing
	Bracket   *bracket
	Matches   []card
}

// A card is one match as the public sees it.
type card struct {
	Sides          [2]cardSide
	Scores         []string // from the winner's view
	Status, Detail string

	Line, Lines int // its first line in a bracket, and its height; line 1 has the headings
}

type cardSide struct {
	Name, Games string
	HasWon      bool
}

// Results writes a tournament's events, and how the lead went in each game.
func Results(w io.Writer, t *results.Table, sections results.Sections) error {
	p := publishedPage{Title: "Results", Leads: leadsIn(t)}
	for _, event := range t.Events {
		p.Events = append(p.Events, publishedEvent{event.Name, partsOf(t, event, sections.Standings)})
	}
	switch {
	case len(p.Events) == 1:
		p.Title, p.Events[0].Name = cmp.Or(p.Events[0].Name, p.Title), ""
	case len(p.Events) > 1 && p.Events[0].Name == "":
		p.Events[0].Name = "Other matches"
		p.Events = append(p.Events[1:], p.Events[0])
	}
	if sections.Stats {
		p.Stats = new(t.Grids(results.Sections{Stats: true})[1])
	}
	return render(w, "publish.html", p)
}

// partsOf returns an event's pools, then its knockouts and other matches, and last any overall standings.
func partsOf(t *results.Table, event *results.Event, withStandings bool) (parts []publishedPart) {
	var overall []*results.Standing
	for _, pool := range event.Pools() {
		if pool.Name != "" {
			matches := cardsOf(pool.Rows, pool.Name)
			parts = append(parts, publishedPart{Name: pool.Name, Standings: t.StandingsIn(event, pool), Matches: matches})
		} else if withStandings {
			overall = t.StandingsIn(event, pool)
		}
	}
	hasPools := parts != nil
	for _, draw := range event.Draws() {
		rounds, others := draw.Rounds()
		part := publishedPart{Name: wording.Capital(draw.Name), Bracket: bracketOf(rounds, draw.Name), Matches: cardsOf(others, draw.Name)}
		if part.Name == "" && hasPools && rounds != nil {
			part.Name = "Knockout"
		} else if part.Name == "" && hasPools {
			part.Name = "Other matches"
		}
		if len(others) == 1 && rounds == nil && draw.Name != "" { // a play-off
			part.Name, part.Matches = others[0].Details.Round, cardsOf(others, others[0].Details.Round)
		}
		parts = append(parts, part)
	}
	if overall != nil {
		parts = append(parts, publishedPart{Name: "Standings", Standings: overall})
	}
	return parts
}

// within returns a round's name without that of the part which it stands under.
func within(part, round string) string {
	return wording.Capital(strings.Trim(strings.TrimPrefix(round, part), " ,-"))
}

func cardsOf(rows []*results.Row, part string) (cards []card) {
	for _, row := range rows {
		cards = append(cards, cardOf(row, within(part, row.Details.Round)))
	}
	return cards
}

func cardOf(row *results.Row, round string) (c card) {
	m := row.Match.Match
	details := []string{round, row.Details.Date}
	for team := mark.A; team <= mark.B; team++ {
		c.Sides[team-mark.A] = cardSide{Name: wording.TeamName(&m, team), HasWon: row.IsResult() && m.Winner == team}
	}
	switch {
	case row.IsAwaited:
		c.Status = "Result to come"
		details = append(details, row.Details.Time)
		if row.Details.Court != "" {
			details = append(details, "court "+row.Details.Court)
		}
	case !row.IsResult():
		c.Status = "Result to be confirmed"
	default:
		c.showResult(m)
	}
	c.Detail = strings.Join(slices.DeleteFunc(details, func(d string) bool { return d == "" }), " · ")
	return c
}

func (c *card) showResult(m checker.Match) {
	if m.Ending != checker.Walkover {
		c.Sides[0].Games, c.Sides[1].Games = strconv.Itoa(m.GamesWon.A), strconv.Itoa(m.GamesWon.B)
	}
	m.Games = slices.Clone(m.Games)
	for i := range m.Games {
		score := &m.Games[i].Score
		*score = mark.Score{A: score.Of(m.Winner), B: score.Of(m.Winner.Other())}
	}
	c.Scores = strings.Fields(wording.Scores(&m))
}
