package simulate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/convert"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Plan is a slip to plant, at a rally counted from 0.
type Plan struct {
	Kind  *Kind
	Rally int
}

// A Game is one game's marks in the order of a log, with slips planted in it.
type Game struct {
	match  checker.Match
	layout convert.Layout
	lines  []line
	truth  []mark.Mark // what a faithful scorer would have written
	winner mark.Team   // the winner of the last rally
	score  mark.Score  // the score that the game ended at on court
}

// A line is one mark of a game, with what is known of any slip at it.
type line struct {
	mark.Mark
	rally  int
	slip   *Kind     // the slip that is to be blamed here, if any
	absent mark.Mark // the cell to blame in a grid, if it is not this mark's
	due    mark.Mark // what belongs here, if anything does
	gone   bool      // the mark has been left out
}

// Play makes up a game from where start stands, for at most so many rallies.
// It fails if a slip cannot happen at the rally that is planned for it.
func Play(rng *rand.Rand, start checker.Scorer, rallies int, layout convert.Layout, plans ...Plan) (*Game, bool) {
	g := &gameInPlay{Game: &Game{match: start.Match(), layout: layout}, start: start, Scorer: start}
	Toss(rng, &g.Scorer)
	for rally := 0; rally < rallies && g.Last().Position.Status == checker.Playing; rally++ {
		next := line{rally: rally}
		for _, plan := range plans {
			if plan.Rally == rally && plan.Kind.inPlay != nil {
				next.slip, next.due = plan.Kind, dueAt(g.Last().Position)
				if !plan.Kind.inPlay(g, &next) || g.Last().Position.Status != checker.Playing {
					return nil, false
				}
			}
		}
		for _, m := range Rally(rng, &g.Scorer, Team(rng)).Marks {
			next.Mark = m
			g.lines = append(g.lines, next)
			next = line{rally: rally}
		}
	}
	games := g.Match().Games
	g.score = g.Last().Position.Score
	return g.Game, g.plant(rng, games[len(games)-1].Next, plans)
}

// dueAt returns the serve that is due at a position. Its value is blank if either box would do.
func dueAt(now checker.Position) mark.Mark {
	due := mark.Mark{Row: now.Server, Col: now.Score.Of(now.Server.Team())}
	if !now.FreeBox {
		due.Value = now.Box.Serve(false)
	}
	return due
}

// Copy plants slips in the record in the last game of a real match.
func Copy(rng *rand.Rand, match checker.Match, layout convert.Layout, plans ...Plan) (*Game, bool) {
	g, last := &Game{match: match, layout: layout}, match.Games[len(match.Games)-1]
	rally := -1
	for _, m := range last.Marks {
		if m.Value.IsServe() {
			rally++
		}
		g.lines = append(g.lines, line{Mark: m, rally: rally})
	}
	return g, g.plant(rng, last.Next, plans)
}

// plant makes the planned slips in the record, and reports whether all the planned slips are now in
// the game. The mark next is the entry that would end a vertical sheet.
func (g *Game) plant(rng *rand.Rand, next mark.Mark, plans []Plan) bool {
	for _, l := range g.lines {
		if l.Value.IsServe() {
			g.winner = l.Winner()
		}
	}
	if g.layout == convert.Vertical {
		g.lines = slices.DeleteFunc(g.lines, func(l line) bool { return !l.Value.IsServe() })
		g.lines = append(g.lines, line{Mark: next, rally: -1})
	}
	g.truth = g.Marks()
	for i := range g.lines {
		l := &g.lines[i]
		if l.slip == nil {
			l.due = l.Mark
		} else {
			l.due.Value = cmp.Or(l.due.Value, l.Value).Box().Serve(l.Value.Lost())
		}
	}
	for _, plan := range plans {
		if plan.Kind.inRecord == nil {
			continue
		}
		serve := slices.IndexFunc(g.lines, func(l line) bool { return l.rally == plan.Rally })
		if serve < 0 {
			return false
		}
		at, ok := plan.Kind.inRecord(g, rng, serve)
		if !ok || g.lines[at].slip != nil {
			return false
		}
		g.lines[at].slip = plan.Kind
	}
	return len(g.Slips()) == len(plans) && (g.layout != convert.Grid || g.fitsGrid())
}

// fitsGrid reports whether every mark has a cell to itself.
func (g *Game) fitsGrid() bool {
	for _, row := range draw.New(&g.match, g.Marks()).Rows {
		if slices.ContainsFunc(row.Cells, func(c draw.Cell) bool { return strings.Contains(c.Text, " ") }) {
			return false
		}
	}
	return true
}

// Marks returns the marks as written.
func (g *Game) Marks() (marks []mark.Mark) {
	for _, l := range g.lines {
		if !l.gone {
			marks = append(marks, l.Mark)
		}
	}
	return marks
}

// A Slip is where a planted slip is.
type Slip struct {
	Kind   *Kind
	Line   int       // counted from 1; for a mark left out, the line after
	Cell   mark.Mark // of a grid
	Due    mark.Mark // what belongs there, if anything does
	layout convert.Layout
}

// Slips lists the slips in the order of play.
func (g *Game) Slips() (slips []Slip) {
	number := strings.Count(g.header(), "\n") + 1
	if g.layout == convert.Vertical {
		number++ // past the names
	}
	for _, l := range g.lines {
		if l.slip != nil {
			slip := Slip{l.slip, number, l.Mark, l.due, g.layout}
			if l.absent.Row != mark.NoRow {
				slip.Cell = l.absent
			}
			slips = append(slips, slip)
		}
		if !l.gone {
			number++
		}
	}
	return slips
}

func (g *Game) header() string {
	var text strings.Builder
	// A vertical sheet must name its rule set, since its columns would imply another.
	isNeeded := func(key grammar.Key) bool { return key == grammar.Rules && g.layout == convert.Vertical }
	for _, s := range append(convert.Rosters(&g.match), convert.Settings(g.match.Rules, isNeeded)...) {
		fmt.Fprintln(&text, s)
	}
	return fmt.Sprintf("%s\ngame %d\n", &text, g.match.Games[len(g.match.Games)-1].Number)
}

// String returns the sheet as written.
func (g *Game) String() string { return g.text(g.Marks()) }

// Faithful returns the sheet without its slips in the record.
func (g *Game) Faithful() string { return g.text(g.truth) }

func (g *Game) text(marks []mark.Mark) string {
	switch g.layout {
	case convert.Log:
		return g.header() + wording.Marks(g.match.Players, marks, "\n") + "\n"
	case convert.Vertical:
		return g.header() + draw.Vertical(&g.match, marks).String()
	}
	table := draw.New(&g.match, marks)
	for _, m := range slices.Concat(g.truth, g.Marks()) {
		table.Widen(m.Col + 1)
	}
	return g.header() + table.String()
}

// Matches reports whether a finding, on a line, is at the slip.
func (s Slip) Matches(f *checker.Finding, line int) bool {
	if s.layout != convert.Grid {
		return line == s.Line
	}
	sameRow := f.Cell.Row == s.Cell.Row || s.Cell.Value == mark.X && f.Cell.Row.Team() == s.Cell.Row.Team()
	return sameRow && f.Cell.Col == s.Cell.Col
}

// Rallies returns how many rallies were played.
func (g *Game) Rallies() (n int) {
	for _, l := range g.lines {
		n = max(n, l.rally+1)
	}
	return n
}

// Winner returns the team that won the last rally.
func (g *Game) Winner() mark.Team { return g.winner }

// Score returns the score that a game which was made up ended at.
func (g *Game) Score() mark.Score { return g.score }
