package grammar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/mark"
)

// words joins the parts that are not empty.
func words(parts ...string) string {
	var b strings.Builder
	for _, part := range parts {
		if part != "" && b.Len() > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(part)
	}
	return b.String()
}

func dashed(s mark.Score) string { return fmt.Sprintf("%d-%d", s.A, s.B) }

func inColumn(team mark.Team, col int) string {
	return words("in", team.String(), "col", strconv.Itoa(col))
}

// String returns the name if there is one, and otherwise the row.
func (w Who) String() string {
	if w.Name != "" {
		return w.Name
	}
	return w.Row.String()
}

func (n *Note) String() string {
	if n.Key == "" {
		return n.Value
	}
	return words(n.Key+":", n.Value)
}

func (r *Roster) String() string {
	names := make([]string, len(r.Names))
	for i, who := range r.Names {
		names[i] = who.String()
	}
	return r.Row.String() + ": " + strings.Join(names, ", ")
}

func (s *Setting) String() string {
	switch {
	case s.Key == PlayAll && s.Word == "yes":
		return string(PlayAll)
	case s.Key == Handicap:
		var starts []string
		for _, start := range s.Starts {
			if side := start.Side.String(); side != "" {
				starts = append(starts, fmt.Sprintf("%s %d", side, start.Points))
			}
		}
		return "handicap: " + strings.Join(starts, ", ")
	case s.Word != "":
		return string(s.Key) + ": " + s.Word
	}
	return fmt.Sprintf("%s: %d", s.Key, s.Number)
}

// penalty returns "conduct stroke against Beth", or "conduct stroke to A".
func (c Conduct) penalty(what string, to Who) string {
	if against := c.Against.String(); against != "" {
		return words("conduct", what, "against", against)
	}
	return words("conduct", what, "to", to.String())
}

var setWords = [...]string{1: "one", 2: "two", 3: "three"}

func (g *Game) String() string {
	if g.Next {
		return "next game"
	}
	return "game " + strconv.Itoa(g.Number)
}

func (w *Write) String() string {
	if w.IsEntry {
		return words(w.Who.String()+":", strconv.Itoa(w.Col)+w.Value.String())
	}
	return words(w.Who.String(), w.Value.String(), inColumn(w.Team, w.Col))
}

func (r *Rally) String() string {
	if r.IsConduct {
		return r.penalty("stroke", r.Winner)
	}
	if r.Awarded {
		return "stroke to " + r.Winner.String()
	}
	return "rally " + r.Winner.String()
}

func (e *Event) String() string {
	if e.IsConduct {
		return e.penalty(strings.TrimSuffix(string(e.Kind), " to"), e.Who)
	}
	switch e.Kind {
	case Choose:
		if 0 < e.Points && e.Points < len(setWords) {
			return "set " + setWords[e.Points]
		}
		return "set " + strconv.Itoa(e.Points)
	case Retires:
		return words(e.Who.String(), string(e.Kind))
	case Winner:
		return words("winner:", e.Who.String())
	}
	return words(string(e.Kind), e.Who.String(), e.Box.String())
}

func (a *At) String() string {
	lead := max(a.Lead, mark.A)
	score := mark.Score{A: a.Score.Of(lead), B: a.Score.Of(lead.Other())}
	text := words("at", lead.String(), dashed(score), lead.Other().String()+",", a.Server.String(), "to serve", a.Box.String())
	if a.Opening {
		text += ", opening hand"
	}
	text += [...]string{"", ", first hand", ", second hand"}[a.Hand]
	return text
}

func (s *Score) String() string { return "score " + dashed(s.Points) }

func (n *NextServer) String() string {
	text := words("next server", n.Who.String(), n.Box.String())
	if n.HasCol {
		return words(text, inColumn(n.Team, n.Col))
	}
	return text
}

func (r *Result) String() string {
	games := make([]string, len(r.Games))
	for i, game := range r.Games {
		games[i] = dashed(game.Points)
	}
	return "result " + strings.Join(games, ", ")
}

// String returns a comment, since the text had no meaning to keep.
func (u *Unreadable) String() string { return "# unreadable" }

func (m *Match) String() string { return words("match", m.Name) }

func (s *Side) String() string {
	text := strings.Join(s.Players, " & ")
	if s.Club != "" {
		text = words(text, "("+s.Club+")")
	}
	if s.Team != mark.NoTeam {
		return words("team", s.Team.String(), text)
	}
	return text
}

func (o *Outcome) String() string {
	claims := make([]string, len(o.Claims))
	for i := range o.Claims {
		claims[i] = o.Claims[i].String()
	}
	if o.IsWhole {
		claims = slices.Insert(claims, 0, o.Sides[0].String()+" v "+o.Sides[1].String())
	}
	return strings.Join(claims, "; ")
}

// String returns the claim in a few plain words: "game 2: Hale/Roy won".
func (c *Claim) String() string {
	var scores []string
	for _, score := range c.Scores {
		switch points := score.Points; {
		case score.Only != mark.NoTeam:
			scores = append(scores, strconv.Itoa(points.A))
		case c.Kind == Margins && points.A == Winning:
			scores = append(scores, strconv.Itoa(points.B))
		case c.Kind == Margins:
			scores = append(scores, "-"+strconv.Itoa(points.A))
		default:
			scores = append(scores, dashed(points))
		}
	}
	text := words(c.Side.String(), string(c.Kind), strings.Join(scores, ", "))
	switch {
	case c.Game > 0:
		return fmt.Sprintf("game %d: %s", c.Game, text)
	case c.OfMatch:
		return "match: " + text
	}
	return text
}

// String returns a comment, since the text was given no meaning.
func (u *Unchecked) String() string { return "# not understood" }
