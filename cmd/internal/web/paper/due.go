package paper

import (
	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// First returns the cell where a game would begin, if nothing says who opens it.
func (c *Copy) First(game int) Cell {
	if c.IsVertical() {
		return Cell{game, mark.A1, 0}
	}
	return Cell{game, mark.A1, c.match.Rules.Handicap.A}
}

// Resume returns the cell where a game's next mark is due. The Scorer has replayed the copy.
func (c *Copy) Resume(game int, scorer *checker.Scorer) Cell {
	last, ok := lastRally(game, scorer.History())
	if !ok || c.IsVertical() || last.after.Status != checker.Playing || !c.Has(c.due(game, last)) {
		return c.First(game)
	}
	return c.due(game, last)
}

// After returns the empty cell where a mark is due after one that has just been typed, and makes room for it.
// If the paper is not being copied in the order of play, that is the next cell along. If it is, a game that is won is whole.
func (c *Copy) After(typed Cell, scorer *checker.Scorer) Cell {
	last, ok := lastRally(typed.Game, scorer.History())
	switch {
	case !ok || !c.isInOrder(typed, last):
		return c.Along(typed)
	case last.after.Status == checker.Playing:
		return c.emptyFrom(c.due(typed.Game, last), typed)
	}
	c.Games[typed.Game].IsWhole = true
	return c.emptyFrom(c.afterGame(typed.Game, last), typed)
}

// Along returns the next empty cell in the row of one that has just been typed, and makes room for it.
func (c *Copy) Along(typed Cell) Cell {
	return c.emptyFrom(Cell{typed.Game, typed.Row, typed.Col + 1}, typed)
}

func (c *Copy) emptyFrom(due, typed Cell) Cell {
	for c.Get(due) != "" {
		due.Col++
	}
	for !c.Has(due) {
		if c.Grow(due.Game) != nil {
			return typed
		}
	}
	return due
}

// A rally is the last that the checker found in a game.
type rally struct {
	before, after checker.Position
	winner        mark.Team
	number        int
}

func lastRally(game int, history []checker.Step) (last rally, ok bool) {
	for i, step := range history {
		if step.Position.Game == game+1 && step.Winner != mark.NoTeam {
			last = rally{history[i-1].Position, step.Position, step.Winner, last.number + 1}
		}
	}
	return last, last.number > 0
}

// isInOrder reports whether a cell is about where its team has got to, and nearly every rally before it has been typed.
func (c *Copy) isInOrder(typed Cell, last rally) bool {
	const slips = 2
	serves, latest := 0, 0
	for _, row := range c.Rows() {
		for col, text := range c.Games[typed.Game].row(row).Cells {
			if ValueOf(text).IsServe() || text == "?" {
				serves++
			}
			if text != "" && row.Team() == typed.Row.Team() {
				latest = max(latest, col)
			}
		}
	}
	isNear := func(a, b int) bool { return max(a-b, b-a) <= slips }
	return !c.IsVertical() && isNear(serves, last.number) && isNear(latest, last.after.Score.Of(typed.Row.Team()))
}

// due returns the cell of the mark that follows a rally's serve: its X or lone slash if that is owed, or else the next serve.
func (c *Copy) due(game int, last rally) Cell {
	g, before, after := &c.Games[game], last.before, last.after
	servers, partner := before.Server.Team(), before.Server.Partner()
	switch col := after.Score.Of(last.winner); {
	case last.winner == servers || c.match.Rules.Hands() == 1:
	case after.Server.Team() == servers && g.count(last.winner, col) == 0:
		return Cell{game, last.winner.First(), col}
	case after.Server.Team() != servers && before.Opening && !g.row(partner).hasMarks():
		return Cell{game, partner, before.Score.Of(servers)}
	}
	return Cell{game, after.Server, after.Score.Of(after.Server.Team())}
}

// afterGame returns where the winners open the next game. At the end of the match the cursor only gets out of the way.
func (c *Copy) afterGame(game int, last rally) Cell {
	if next := game + 1; last.after.Status == checker.GameOver && next < len(c.Games) && !c.Games[next].hasMarks() {
		return Cell{next, last.winner.First(), c.match.Rules.Handicap.Of(last.winner)}
	}
	return Cell{game, last.winner.First(), last.after.Score.Of(last.winner)}
}

// count returns how many serves and Xs a team has in a column. An X in both its rows is one.
func (g *Game) count(team mark.Team, col int) (n int) {
	upper, lower := g.text(team.First(), col), g.text(team.First().Partner(), col)
	for _, text := range []string{upper, lower} {
		if text != "" && text != "/" {
			n++
		}
	}
	if upper == "X" && lower == "X" {
		return 1
	}
	return n
}

func (g *Game) text(row mark.Row, col int) string {
	if col >= g.Columns() {
		return ""
	}
	return g.row(row).Cells[col]
}
