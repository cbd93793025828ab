package fact

import (
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/grammar/internal/syntax"
	"github.com/squashsheet/squashsheet/grammar/internal/table"
)

// On a page with no play, a row of a table may be the result of a whole match.

// A namedCell is a cell that has nothing but a side's names in it.
type namedCell struct {
	Side
	role syntax.Role
}

// readAsResult gives a row's reading the two sides that have met, if it names two.
func (t Table) readAsResult(reading *Reading, cells []table.Cell, columns []int) {
	var named []namedCell
	for i, cell := range cells {
		role := syntax.NoRole
		if columns[i] >= 0 {
			role = t.reader.roleOf(t.headings[columns[i]].Span)
		}
		tokens := t.reader.lex(cell.Span)
		isSide := holds(tokens, name) && !holds(tokens, word, pair, versus, won, retired, walkover, date, round) && tokens[0].kind != number
		if isSide && (role <= syntax.TeamRole || role == syntax.ScoreRole) {
			named = append(named, namedCell{sideOf(tokens), role})
		}
	}
	if sides := t.sidesAmong(named); sides != nil && (len(reading.Claims) > 0 || len(sides[0].Players) == 2) {
		reading.Sides = sides
	}
}

// sidesAmong picks the sides: players before clubs, and a winner's column only if it is one of the two.
func (t Table) sidesAmong(named []namedCell) []Side {
	for _, roles := range [][]syntax.Role{
		{syntax.PlayerRole}, {syntax.PlayerRole, syntax.TeamRole}, {syntax.PlayerRole, syntax.TeamRole, syntax.NoRole}, {syntax.PlayerRole, syntax.ScoreRole, syntax.NoRole}, nil,
	} {
		var sides []Side
		for _, cell := range named {
			if roles == nil || slices.Contains(roles, cell.role) {
				sides = append(sides, cell.Side)
			}
		}
		isLone := func(side Side) bool { return len(side.Players) == 1 }
		switch {
		case len(sides) == 4 && !slices.ContainsFunc(sides, func(side Side) bool { return !isLone(side) }):
			return []Side{partnered(sides[0], sides[1]), partnered(sides[2], sides[3])}
		case len(sides) == 2 && (slices.Contains(roles, syntax.ScoreRole) || t.hasWinner(sides, named)):
			return sides
		}
	}
	return nil
}

// hasWinner is false if a winner's column names neither side, which are then only the clubs.
func (t Table) hasWinner(sides []Side, named []namedCell) bool {
	text := t.reader.Page.Of(sides[0].Span) + " " + t.reader.Page.Of(sides[1].Span)
	isStranger := func(cell namedCell) bool {
		isThere := func(name table.Span) bool {
			isInText := func(word string) bool { return strings.Contains(text, word) }
			return slices.ContainsFunc(strings.Fields(t.reader.Page.Of(name)), isInText)
		}
		return cell.role == syntax.ScoreRole && cell.Players != nil && !slices.ContainsFunc(cell.Players, isThere)
	}
	return !slices.ContainsFunc(named, isStranger) || !slices.ContainsFunc(named, func(cell namedCell) bool { return cell.role == syntax.NoRole })
}

func partnered(a, b Side) Side {
	return Side{Span: a.Union(b.Span), Players: slices.Concat(a.Players, b.Players)}
}

// withScoresJoined makes one cell of a last column's scores, whose commas were not quoted.
func (t Table) withScoresJoined(cells []table.Cell) []table.Cell {
	isScores := func(cell table.Cell) bool {
		tokens := t.reader.lex(cell.Span)
		return len(tokens) > 0 && tokens[0].kind == pair
	}
	for last := len(cells) - 1; t.reader.HasNoPlay && last > 0; last-- {
		if cells[last].From < t.headings[len(t.headings)-1].To || !isScores(cells[last]) || !isScores(cells[last-1]) {
			break
		}
		cells[last-1].End = cells[last].End
		cells = cells[:last]
	}
	return cells
}
