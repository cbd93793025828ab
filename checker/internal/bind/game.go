package bind

import (
	"slices"

	"github.com/squashsheet/squashsheet/checker/internal/divide"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/match"
	"github.com/squashsheet/squashsheet/checker/internal/phrase"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Binder binds the games of one match, one at a time.
type Binder struct {
	Sheet     *grammar.Sheet
	Causes    map[grammar.Statement]*finding.Finding
	Namings   []*grammar.Roster
	Handicaps []*grammar.Setting // of the whole match
	strangers map[string]*finding.Finding

	// The storage of the game that was bound last, which the next call of Bind reuses.
	items []search.Item
	refs  []ref
	game  Game
}

// A ref is where an item was written.
type ref struct {
	statement grammar.Statement
	cell      *grammar.Cell // for a cell of a grid
}

// A Game is one game, ready for the search.
type Game struct {
	*divide.Game
	Match    match.Match // at its start
	Items    []search.Item
	Suspects []int // items that name a stranger, or a player and the wrong team
	Findings finding.List

	Play  finding.Doubt // a line that could not be used may have been any play
	Whole finding.Doubt // a fault leaves too little to go on

	binder *Binder
	refs   []ref
	rows   [mark.TeamB + 1]gridRow
}

// Source returns the text that the game is in.
func (g *Game) Source() *grammar.Source { return g.binder.Sheet.Source }

// Speaker returns a speaker whose words suit the form of the game's sheet.
func (g *Game) Speaker() phrase.Speaker {
	speaker := phrase.Of(&g.Match)
	speaker.IsVertical = g.Columns != nil
	speaker.IsFromApp = slices.ContainsFunc(g.Statements, grammar.IsAppRally)
	return speaker
}

func (g *Game) push(s grammar.Statement, item search.Item) {
	g.Items = append(g.Items, item)
	g.refs = append(g.refs, ref{statement: s})
}

// pushMark fills its item in place, which matters at a million marks a run.
func (g *Game) pushMark(at ref, row mark.Row, value mark.Value, col int) {
	g.Items = append(g.Items, search.Item{})
	g.refs = append(g.refs, at)
	item := &g.Items[len(g.Items)-1]
	item.Mark.Row, item.Mark.Value, item.Mark.Col = row, value, col
	if value == mark.Blank {
		item.Kind = search.Unread
	}
}

// Stranger reports a name that nobody has, and returns the finding. It does so
// once in a match, however often the name is used: a slip in the line-up is still one slip.
func (g *Game) Stranger(who *grammar.Who) *finding.Finding {
	b, key := g.binder, grammar.Fold(who.String())
	if len(b.strangers) > grammar.MaxFindings {
		return finding.New(finding.UnknownPlayer, "", "")
	}
	if b.strangers == nil {
		b.strangers = map[string]*finding.Finding{}
	}
	if b.strangers[key] == nil {
		b.strangers[key] = g.Match.Roster.Stranger(who)
	}
	if first := b.strangers[key]; first.Span == who.Span && !slices.Contains(g.Findings, first) {
		g.Findings.Add(first)
	}
	return b.strangers[key]
}
