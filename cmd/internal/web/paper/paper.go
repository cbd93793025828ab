// Package paper holds a paper sheet that is being copied into the web page, a cell at a time.
// It writes the copy out as text for the checker, and knows where the next mark is due.
// It never fills in a mark, since that would hide the paper's slips.
package paper

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A Copy is what has been typed of one match. The browser stores it as JSON.
type Copy struct {
	Games  []Game `json:"games"`
	Ending string `json:"ending"` // a line of the notation, such as "match to A"; may be empty

	// IsWhole is set once the user has said that there is no more on the paper.
	IsWhole bool `json:"isWhole"`

	match  checker.Match
	header []string
}

// A Game is one grid of a copy.
type Game struct {
	Rows   [4]Row    `json:"rows"`   // A1, A2, B1 and B2
	Scores [2]string `json:"scores"` // that the paper states for A and B

	// IsWhole is set once its last mark has been typed, so that an empty cell is empty on the paper too.
	IsWhole bool `json:"isWhole"`
}

// A Row is one player's marks in a game.
type Row struct {
	Cells    []string `json:"cells"`              // by column, or on a vertical sheet by line
	Accepted []string `json:"accepted,omitempty"` // the comments that accept slips in it
}

// A Cell is a place in a copy. Its Game counts from 0.
type Cell struct {
	Game int      `json:"game"`
	Row  mark.Row `json:"row"`
	Col  int      `json:"col"`
}

// Clone returns a copy that shares nothing that can change.
func (c *Copy) Clone() *Copy {
	clone := *c
	clone.Games = slices.Clone(c.Games)
	for g := range clone.Games {
		for i, row := range clone.Games[g].Rows {
			clone.Games[g].Rows[i] = Row{slices.Clone(row.Cells), slices.Clone(row.Accepted)}
		}
	}
	return &clone
}

// Head gives a copy its players, its rules and the lines that state them. It refuses rules that have no room for what is typed.
func (c *Copy) Head(match checker.Match, header []string) error {
	typed := len(c.Games)
	for typed > 0 && c.Games[typed-1].IsEmpty() {
		typed--
	}
	if c.header != nil && typed > 0 && draw.FitsGrid(&match) == c.IsVertical() {
		return errors.New("those rules need another kind of sheet; erase the marks first, or start a new sheet")
	}
	hasPartners := func(g Game) bool { return g.row(mark.A2).hasMarks() || g.row(mark.B2).hasMarks() }
	if match.Rules.Players() == 1 && slices.ContainsFunc(c.Games, hasPartners) {
		return errors.New("singles has no rows for partners; erase their marks first")
	}
	if c.header != nil && (c.match.Rules.Points != match.Rules.Points || draw.FitsGrid(&match) == c.IsVertical()) {
		c.Games = c.Games[:typed] // the empty ones are made again, in the new size
	}
	c.match, c.header = match, header
	games := max(typed, match.Rules.BestOf)
	c.Games = append(c.Games, make([]Game, games)...)[:games]
	for g := range c.Games {
		c.Games[g].widen(draw.Blank(&match, c.IsVertical()).Columns)
	}
	return nil
}

// IsHeaded reports whether Head has been called, as it must be once a copy has been read from JSON.
func (c *Copy) IsHeaded() bool { return c.header != nil }

// Match returns the players and the rules.
func (c *Copy) Match() *checker.Match { return &c.match }

// IsVertical reports whether the players head the columns, and each serve has a line.
func (c *Copy) IsVertical() bool { return !draw.FitsGrid(&c.match) }

// Rows returns those that the rules have players for.
func (c *Copy) Rows() []mark.Row {
	if c.match.Rules.Players() == 1 {
		return []mark.Row{mark.A1, mark.B1}
	}
	return []mark.Row{mark.A1, mark.A2, mark.B1, mark.B2}
}

// Has reports whether a cell is on the sheet.
func (c *Copy) Has(at Cell) bool {
	hasGame := 0 <= at.Game && at.Game < len(c.Games)
	return hasGame && slices.Contains(c.Rows(), at.Row) && 0 <= at.Col && at.Col < c.Games[at.Game].Columns()
}

// Get returns what a cell holds.
func (c *Copy) Get(at Cell) string {
	if !c.Has(at) {
		return ""
	}
	return c.Games[at.Game].row(at.Row).Cells[at.Col]
}

// These would end a cell or start a comment in the text.
var notInCells = strings.NewReplacer("|", "?", "#", "?", "//", "/?")

// Set writes in a cell that the copy has.
func (c *Copy) Set(at Cell, text string) {
	text = strings.Join(strings.Fields(strings.ToUpper(text)), "")
	c.Games[at.Game].row(at.Row).Cells[at.Col] = notInCells.Replace(text)
}

// Grow makes room for a longer game.
func (c *Copy) Grow(game int) error {
	const more = 6
	g := &c.Games[game]
	if g.Columns() >= grammar.MaxColumn {
		return fmt.Errorf("a game cannot go past %d", grammar.MaxColumn)
	}
	g.widen(min(g.Columns()+more, grammar.MaxColumn))
	return nil
}

// Accept adds a comment that accepts a slip at a cell.
func (c *Copy) Accept(at Cell, comment string) {
	row := c.Games[at.Game].row(at.Row)
	row.Accepted = append(row.Accepted, comment)
}

// TakeBack removes such a comment.
func (c *Copy) TakeBack(at Cell, comment string) {
	row := c.Games[at.Game].row(at.Row)
	row.Accepted = slices.DeleteFunc(row.Accepted, func(other string) bool { return other == comment })
}

// IsEmpty reports whether nothing of the play has been typed.
func (c *Copy) IsEmpty() bool {
	return c.Ending == "" && !slices.ContainsFunc(c.Games, func(g Game) bool { return !g.IsEmpty() })
}

func (g *Game) row(r mark.Row) *Row { return &g.Rows[r-mark.A1] }

// Columns returns how many cells each row has.
func (g *Game) Columns() int { return len(g.Rows[0].Cells) }

func (g *Game) widen(columns int) {
	columns = max(columns, g.Columns())
	for i := range g.Rows {
		g.Rows[i].Cells = append(g.Rows[i].Cells, make([]string, max(0, columns-len(g.Rows[i].Cells)))...)
	}
}

// IsEmpty reports whether a game has neither a mark nor a score.
func (g *Game) IsEmpty() bool { return g.Scores == [2]string{} && !g.hasMarks() }

func (g *Game) hasMarks() bool { return slices.ContainsFunc(g.Rows[:], Row.hasMarks) }

func (r Row) hasMarks() bool {
	return slices.ContainsFunc(r.Cells, func(text string) bool { return text != "" })
}
