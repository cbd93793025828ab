// Package bind ties a game's statements to its players. They go in with names,
// and come out as the items that the search reads: each with its origin on the
// sheet, and with what is in doubt and why.
package bind

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// mostMarks is well past the longest game in which every rally scores. Whatever follows so many is
// play after the game, or lost among other faults, and need not be looked at.
const mostMarks = 5 * grammar.MaxColumn

// Bind binds a game that has just begun, leaving one statement out if skip is not nil.
func (b *Binder) Bind(game *divide.Game, m *match.Match, isFirst bool, skip grammar.Statement) *Game {
	g := &b.game
	*g = Game{Game: game, Match: *m, binder: b, Items: b.items[:0], refs: b.refs[:0]}
	marks, isAboveHeading := 0, game.Heading != nil
	for _, statement := range game.Statements {
		if match.IsRallyOrMark(statement) {
			marks++
		}
		if marks > mostMarks && !m.Engine.ServerScores {
			break
		}
		switch s := statement.(type) {
		case *grammar.Write:
			g.bindWrite(s)
		case *grammar.Game:
			if s == game.Heading { // not that of a blank game above it
				isAboveHeading = false
			}
		case *grammar.Grid:
			if len(game.Grids) > 0 && s == game.Grids[0] { // not a blank one from above the game
				g.bindGrid()
			}
		case *grammar.Setting:
			if s.Key == grammar.Handicap && !slices.Contains(b.Handicaps, s) {
				g.bindHandicap(s)
			}
		case *grammar.Unreadable:
			if !isAboveHeading {
				g.bindUnreadable(s)
			}
		case *grammar.Roster:
			isHeader := len(g.Items) == 0 && (game.Heading == nil || isAboveHeading)
			isMatchLineUp := isHeader && (isFirst || slices.Contains(b.Namings, s))
			if !isMatchLineUp {
				g.bindOrder(s, isHeader)
			}
		default:
			if statement != skip {
				g.bindOther(statement)
			}
		}
	}
	g.markClosingScores()
	g.guessOutcomes()
	b.items, b.refs = g.Items, g.refs
	return g
}

func (g *Game) bindWrite(w *grammar.Write) {
	row, sure := g.Match.Writer(w)
	if w.Value == mark.Blank {
		g.bindBareScore(w, row.Team())
		return
	}
	if !sure {
		g.Suspects = append(g.Suspects, len(g.Items))
	}
	g.pushMark(ref{statement: w}, row, w.Value, w.Col)
	item := &g.Items[len(g.Items)-1]
	item.IsEntry, item.IsRally = w.IsEntry, w.IsRally
}

func (g *Game) bindHandicap(s *grammar.Setting) {
	event, fault := g.Match.Handicap(s)
	switch {
	case fault != nil:
		g.Findings.Add(fault)
		g.Whole = g.Whole.Or(finding.Unchecked(fault))
	case len(g.Items) == 0:
		g.Match.State, _ = g.Match.Engine.Step(g.Match.State, event)
	default:
		g.push(s, search.Item{Kind: search.Event, Event: event})
	}
}

// bindOrder binds a team to the order listed at the top of a game (S5). A desk
// may copy the match's header above every grid, and that binds nothing.
func (g *Game) bindOrder(r *grammar.Roster, isHeader bool) {
	isTable := g.Grids != nil || g.Columns != nil
	isHeadingImplied := g.Heading != nil && g.Heading.Span.Empty() // a tab's name is above all its lines
	isCopy := isTable && (isHeader || isHeadingImplied)
	order, ok := g.Match.Order(r, len(g.Items) == 0 && !isCopy)
	switch {
	case !ok:
	case len(g.Items) == 0 || g.Grids != nil:
		g.Match.State, _ = g.Match.Engine.Step(g.Match.State, order)
	default:
		g.push(r, search.Item{Kind: search.Event, Event: order})
	}
}

// bindUnreadable binds a line that could not be read, and the rallies that it may have meant.
func (g *Game) bindUnreadable(u *grammar.Unreadable) {
	doubt := finding.Doubt{Cause: g.binder.Causes[u]}
	g.Play = g.Play.Or(doubt)
	if strings.HasPrefix(strings.ToLower(g.Source().Text(u.Span)), "at ") { // it is not known where the game starts
		g.Whole = g.Whole.Or(doubt)
	}
	if len(u.Meant) < 2 {
		g.push(u, search.Item{Kind: search.Unread})
		return
	}
	g.push(u, search.Item{Kind: search.Unread, Len: len(u.Meant)})
	for _, s := range u.Meant {
		item := search.Item{Kind: search.Unread}
		if rally, ok := s.(*grammar.Rally); ok && rally.Winner.Row != mark.NoRow {
			item = search.Item{Kind: search.Rally, Winner: rally.Winner.Row.Team()}
		}
		g.push(u, item)
	}
}

// bindOther binds a rally, an event, or a statement of the score or the server.
func (g *Game) bindOther(s grammar.Statement) {
	item, stranger, ok := g.Match.Item(s)
	_, isAt := s.(*grammar.At)
	switch {
	case stranger != nil && isAt:
		g.Whole = g.Whole.Or(finding.Unchecked(g.Stranger(stranger)))
	case stranger != nil:
		g.Play = g.Play.Or(finding.Doubt{Cause: g.Stranger(stranger)})
		if isRally(s) {
			g.push(s, search.Item{Kind: search.Unread})
		}
	case ok:
		if _, refusal := g.Match.Engine.Step(g.Match.State, item.Event); isAt && refusal != "" {
			fault := phrase.Of(&g.Match).Refused(s, &g.Match.State, refusal)
			g.Findings.Add(fault)
			g.Whole = g.Whole.Or(finding.Unchecked(fault))
		}
		g.push(s, item)
	}
}

// markClosingScores marks the scores that follow all the play and do not say whose points come first.
func (g *Game) markClosingScores() {
	for i := len(g.Items) - 1; i >= 0; i-- {
		item := &g.Items[i]
		if score, ok := g.refs[i].statement.(*grammar.Score); ok {
			item.Closes = !score.Labelled
		} else if item.Event.Kind != engine.Stop && item.Event.Kind != engine.NoLet {
			return
		}
	}
}
