package outline

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
)

// cut returns the matches that have play, which between them have all the statements of a sheet. It returns none if there is no play.
func cut(sheet *grammar.Sheet, progress func(Match) Progress) []Match {
	c := cutter{sheet: sheet, progress: progress, players: 4}
	lastPlay := -1
	for i, s := range sheet.Statements {
		if !isPlay(s) || len(c.matches) > maxMatches {
			continue
		}
		if is[*grammar.Grid](s) || lastPlay < i-1 || lastPlay < 0 {
			c.consider(lastPlay+1, i)
		}
		lastPlay = i
	}
	if lastPlay >= 0 {
		c.close(len(sheet.Statements))
	}
	return c.matches
}

// A cutter goes down a sheet, and decides at each break in play whether another match begins.
type cutter struct {
	sheet    *grammar.Sheet
	progress func(Match) Progress
	players  int // in a match
	matches  []Match
	rules    []grammar.Statement // the last settings and formats above the open match
	asked    int                 // statements, by stageAt

	open      Match
	hasPlay   bool
	names     []string // of its players, as far as they are known
	number    int      // of its last game
	onThisTab int      // its games since a tab or a line-up
}

// A gap is what stands between one piece of play and the next.
type gap struct {
	name     string // of the last match heading
	heading  *grammar.Game
	isTitled bool     // it has a new tab or a line-up
	names    []string // in line-ups and pairings
	isGrid   bool     // play goes on in one
}

func (c *cutter) consider(from, play int) {
	g := c.readGap(from, play)
	coming := c.namesAt(play, g)
	if c.hasPlay && c.begins(g, coming, from) {
		c.close(c.cutIn(from, play))
	}
	if !c.hasPlay {
		c.open.anchor = c.anchorIn(max(from, c.open.from), play)
	}
	if g.name != "" {
		c.open.Name = g.name
	}
	if !g.isGrid && !c.hasPlay { // a line-up may have been put right
		coming = append(g.names, coming...)
	}
	for _, name := range slices.Backward(coming) {
		if len(c.names) < 4*c.players && !slices.Contains(c.names, name) {
			c.names = append(c.names, name)
		}
	}
	if g.isTitled {
		c.onThisTab = 0
	}
	if g.heading != nil || g.isGrid || c.number == 0 {
		c.number++
		c.onThisTab++
	}
	if g.heading != nil && !g.heading.Next {
		c.number = g.heading.Number
	}
	c.hasPlay = true
}

func (c *cutter) readGap(from, play int) (g gap) {
	_, g.isGrid = c.sheet.Statements[play].(*grammar.Grid)
	for _, s := range c.sheet.Statements[from:play] {
		switch s := s.(type) {
		case *grammar.Match:
			g.isTitled = g.isTitled || s.Name == ""
			g.name, g.names = s.Name, nil
		case *grammar.Game:
			g.heading = s
		case *grammar.Side:
			g.isTitled, g.names = true, append(g.names, s.Players...)
		case *grammar.Roster:
			g.isTitled = true
			for _, who := range s.Names {
				g.names = append(g.names, who.Name)
			}
		case *grammar.Setting:
			c.noteRules(s)
		case *grammar.Format:
			c.noteRules(&s.Setting)
		}
	}
	return g
}

func (c *cutter) noteRules(s *grammar.Setting) {
	if s.Key == grammar.Rules {
		c.players = 4
	}
	if s.Key == grammar.Rules && strings.HasSuffix(s.Word, "singles") {
		c.players = 2
	}
}

// namesAt returns who is about to play: those whom the grid names, or else the
// last line-up, or else the first servers of a new game.
func (c *cutter) namesAt(play int, g gap) (names []string) {
	if grid, ok := c.sheet.Statements[play].(*grammar.Grid); ok {
		names = make([]string, 0, len(grid.Rows))
		for i := range grid.Rows {
			if name := grid.Rows[i].Label.Name; name != "" {
				names = append(names, name)
			}
		}
	}
	if len(names) > 0 {
		return names
	}
	if g.names != nil || len(c.names) > 0 && (g.heading == nil || g.heading.Number != 1) {
		return g.names[max(0, len(g.names)-c.players):]
	}
	const enoughToMeetAll = 40
	for _, s := range c.sheet.Statements[play:min(len(c.sheet.Statements), play+enoughToMeetAll)] {
		if w, ok := s.(*grammar.Write); ok && w.Who.Name != "" && !slices.Contains(names, w.Who.Name) {
			names = append(names, w.Who.Name)
		} else if !isPlay(s) {
			break
		}
	}
	return names
}

func (c *cutter) knows(name string) bool {
	return slices.Contains(c.names, name) || slices.ContainsFunc(c.names, func(known string) bool { return roster.Same(name, known) })
}

// begins reports whether the play after a gap is another match's.
func (c *cutter) begins(g gap, coming []string, end int) bool {
	isFirst := g.heading != nil && g.heading.Number == 1
	goesOn := g.heading != nil && (g.heading.Next || g.heading.Number > 1) || g.heading == nil && !g.isGrid && !g.isTitled
	if g.name != "" && g.name != c.open.Name && (c.open.Name != "" || g.heading == nil || !goesOn) {
		return true
	}
	strangers := 0
	for _, name := range coming {
		if !c.knows(name) && (c.players > 2 && !isFirst || words.Nearest(name, c.names) == "") {
			strangers++
		}
	}
	isFresh := g.isTitled && c.onThisTab > 1
	knowsAll := len(c.names) >= c.players
	hasOtherPlayers := strangers >= c.players && knowsAll || strangers >= c.players/2 && !goesOn && (knowsAll || isFirst && c.names != nil)
	switch {
	case hasOtherPlayers:
		return g.isGrid || g.heading != nil || strangers >= c.players || c.stageAt(end) != MidGame
	case isFirst && isFresh:
		return true
	case isFirst && c.number > 0, !goesOn && g.isGrid && isFresh:
		return c.stageAt(end) == MatchOver
	}
	return false
}

// stageAt returns how far the open match has got, if its play ends at an index.
// Junk could ask about the same games many times over, so in the end it is not answered.
func (c *cutter) stageAt(end int) Stage {
	c.asked += end - c.open.from
	if c.asked > len(c.sheet.Statements)+10_000 {
		return MidGame
	}
	open := c.open
	open.Statements = slices.Concat(c.sheet.Statements[c.open.from:end], statedIn(c.sheet.Statements[end:]))
	open.Inherited = c.rules
	return c.progress(open).Stage
}

// statedIn returns the results that come before the next heading or play.
func statedIn(statements []grammar.Statement) (stated []grammar.Statement) {
	for _, s := range statements {
		if _, isHeading := s.(*grammar.Game); isHeading || isPlay(s) {
			break
		}
		if isStated(s) {
			stated = append(stated, s)
		}
	}
	return stated
}
