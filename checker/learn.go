package checker

import (
	"cmp"
	"slices"

	"github.com/squashsheet/squashsheet/grammar"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// learnNames names the players whom no header line has, from the labels of
// the grids and then from the serves.
func (c *checker) learnNames(statements []grammar.Statement) {
	if c.vacancy(mark.NoTeam) == mark.NoRow {
		return
	}
	for _, s := range statements {
		if grid, ok := s.(*grammar.Grid); ok {
			c.learnLabels(grid)
		}
	}
	c.learnServers(statements)
}

// vacancy returns a team's first row without a name, or either team's.
func (s *standing) vacancy(team mark.Team) mark.Row {
	for row := mark.A1; row <= mark.B2; row++ {
		if row.Player() <= s.engine.Players && s.roster.Of(row) == "" && (team == mark.NoTeam || team == row.Team()) {
			return row
		}
	}
	return mark.NoRow
}

func (c *checker) learnLabels(grid *grammar.Grid) {
	for _, withRow := range []bool{true, false} {
		for i := range grid.Rows {
			label := &grid.Rows[i].Label
			if label.Name == "" || withRow != (label.Row.Player() != 0) {
				continue
			}
			row := label.Row
			if !withRow {
				row = c.vacancy(row.Team())
			}
			// "Lee" under "Lee Chan" in one grid is somebody else.
			known := c.roster.find(label.Name, label.Row.Team())
			fresh := known == mark.NoRow || withRow && known.Team() != row.Team() || !c.roster.listed[known.Team()] && c.labelledAbove(grid, i, known)
			if fresh && row != mark.NoRow && row.Player() <= c.engine.Players && c.roster.Of(row) == "" {
				c.roster.set(row, label.Name)
			}
		}
	}
}

func (c *checker) labelledAbove(grid *grammar.Grid, i int, player mark.Row) bool {
	return slices.ContainsFunc(grid.Rows[:i], func(row grammar.GridRow) bool { return row.Label.Name == c.roster.Of(player) })
}

// A mention counts the serves written under one name.
type mention struct {
	name   string
	first  int
	serves [mark.B + 1]int // by team; NoTeam where it was left out
	row    mark.Row        // if one was written beside the name
}

func (m *mention) total() int { return m.serves[0] + m.serves[1] + m.serves[2] }

// learnServers takes a team's players to be the names that serve most for it,
// so that a misspelling is blamed even if it comes first.
func (c *checker) learnServers(statements []grammar.Statement) {
	var mentions []*mention
	byName, noted := map[string]*mention{}, 0
	note := func(who *grammar.Who, team mark.Team, weight int) {
		if noted++; who.Name == "" || noted > mostMarks {
			return
		}
		key := grammar.Fold(who.Name)
		if byName[key] == nil {
			byName[key] = &mention{name: who.Name, first: len(mentions)}
			mentions = append(mentions, byName[key])
		}
		byName[key].serves[cmp.Or(who.Row.Team(), team)] += weight
		byName[key].row = cmp.Or(byName[key].row, who.Row)
	}
	for _, s := range statements {
		switch s := s.(type) {
		case *grammar.Write:
			note(&s.Who, s.Team, 2)
		case *grammar.At: // a score is usually given with the server's first
			note(&s.Server, s.Lead, 1)
		}
	}

	slices.SortStableFunc(mentions, func(a, b *mention) int { return b.total() - a.total() })
	var chosen [mark.B2 + 1]*mention
	for _, m := range mentions[:min(len(mentions), 16)] {
		team := mark.A
		if m.serves[mark.B] > m.serves[mark.A] {
			team = mark.B
		}
		row := c.vacancy(team)
		if m.row.Player() != 0 && c.roster.Of(m.row) == "" && m.row.Player() <= c.engine.Players {
			row = m.row
		}
		if m.serves[team] == 0 || row == mark.NoRow || c.roster.candidates(m.name) != nil {
			continue
		}
		c.roster.set(row, m.name)
		c.roster.inferred[team], chosen[row] = true, m
	}
	for _, row := range []mark.Row{mark.A1, mark.B1} {
		if first, second := chosen[row], chosen[row.Partner()]; first != nil && second != nil && second.first < first.first && first.row+second.row == mark.NoRow {
			c.roster.set(row, second.name)
			c.roster.set(row.Partner(), first.name)
		}
	}
}
