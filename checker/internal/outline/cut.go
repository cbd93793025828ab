package outline

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/roster"
	"github.com/squashsheet/squashsheet/checker/internal/words"
	"github.com/squashsheet/squashsheet/grammar"
)

// cut divides a sheet into the matches that have play. Between them they have all of its
// statements. It returns none if there is no play.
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
	players  int // how many play in a match
	matches  []Match
	rules    []grammar.Statement // the last settings and formats above the open match
	replayed int                 // how many statements stageAt has been asked to replay
	openMatch
}

// An openMatch is the match that a cutter is in, with what is known of it so far.
type openMatch struct {
	open      Match
	hasPlay   bool
	names     []string // the names of its players, as far as they are known
	number    int      // the number of its last game
	onThisTab int      // how many games it has had since a tab or a line-up
}

// A gap is what stands between one piece of play and the next.
type gap struct {
	name     string        // the name in its last match heading
	heading  *grammar.Game // its last game heading
	isTitled bool          // it has a new tab or a line-up
	names    []string      // the names in its line-ups and pairings
	isGrid   bool          // the play after it is a grid
}

// startsFirstGame reports whether the play after the gap is headed as game 1.
func (g *gap) startsFirstGame() bool { return g.heading != nil && g.heading.Number == 1 }

// continuesMatch reports whether the play after the gap is headed as a later game, or is simply more of a log.
func (g *gap) continuesMatch() bool {
	if g.heading != nil {
		return g.heading.Next || g.heading.Number > 1
	}
	return !g.isGrid && !g.isTitled
}

// consider reads the gap before some play, closes the open match if another begins there,
// and notes what the gap says of the match that the play belongs to.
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
	if !g.isGrid && !c.hasPlay { // a later line-up may correct an earlier one, so the names in both count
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
			g.isTitled = true
			g.names = append(g.names, s.Players...)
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
	if s.Key != grammar.Rules {
		return
	}
	c.players = 4
	if strings.HasSuffix(s.Word, "singles") {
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
	if g.names != nil || len(c.names) > 0 && !g.startsFirstGame() {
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
	return slices.ContainsFunc(c.names, func(known string) bool { return roster.Same(name, known) })
}

// begins reports whether the play after a gap is another match's.
func (c *cutter) begins(g gap, coming []string, end int) bool {
	isFirst, goesOn := g.startsFirstGame(), g.continuesMatch()
	hasNewName := g.name != "" && g.name != c.open.Name
	namesMatchLate := c.open.Name == "" && g.heading != nil && goesOn
	if hasNewName && !namesMatchLate {
		return true
	}
	strangers := c.countStrangers(coming, isFirst)
	isFresh := g.isTitled && c.onThisTab > 1
	switch {
	case c.hasOtherPlayers(g, strangers):
		startsGame := g.isGrid || g.heading != nil
		return startsGame || strangers >= c.players || c.stageAt(end) != MidGame
	case isFirst && isFresh:
		return true
	case isFirst, !goesOn && g.isGrid && isFresh:
		return c.stageAt(end) == MatchOver
	}
	return false
}

// countStrangers counts the names that the open match does not know. In singles, and
// at a first game, a name that is close to a known one is taken for a misspelling of it.
func (c *cutter) countStrangers(names []string, isFirstGame bool) (strangers int) {
	allowsTypos := c.players <= 2 || isFirstGame
	for _, name := range names {
		isKnown := c.knows(name) || allowsTypos && words.Nearest(name, c.names) != ""
		if !isKnown {
			strangers++
		}
	}
	return strangers
}

// hasOtherPlayers reports whether so many strangers after a gap point to another match.
// It takes a whole new line-up, or half of one if nothing says that the open match goes on.
func (c *cutter) hasOtherPlayers(g gap, strangers int) bool {
	knowsAll := len(c.names) >= c.players
	if knowsAll && strangers >= c.players {
		return true
	}
	knowsEnough := knowsAll || g.startsFirstGame() && c.names != nil
	return knowsEnough && strangers >= c.players/2 && !g.continuesMatch()
}

// stageAt returns how far the open match has got, if its play ends at an index.
// To avoid quadratic time, it returns MidGame once the budget for replays is spent.
func (c *cutter) stageAt(end int) Stage {
	c.replayed += end - c.open.from
	if c.replayed > len(c.sheet.Statements)+10_000 {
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

// close ends the open match before a statement, and opens the next one there.
func (c *cutter) close(end int) {
	c.open.Statements = c.sheet.Statements[c.open.from:end:end]
	c.matches = append(c.matches, c.open)
	for _, s := range c.open.Statements {
		if is[*grammar.Setting](s) || is[*grammar.Format](s) && len(c.matches) == 1 {
			c.rules = replacing(c.rules, s)
		}
	}
	c.openMatch = openMatch{open: Match{from: end}}
}
