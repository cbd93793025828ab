package page

import (
	"html/template"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// A band is as many of a game's columns as fit across a page.
type band struct {
	Columns []int
	Rows    []row
	Lines   []cells // of a vertical sheet, whose rows only head its columns
}

type row struct {
	Row, Name string
	Opens     bool // it is its team's first
	Cells     cells
}

type cell struct {
	draw.Cell
	Stressed, Accepted bool
	Notes              []int  // the numbers of the findings at it
	Given              string // by a trainee, wrongly

	Choice, Spoken string // if it can be picked
}

type cells []cell

// plainCells caches the markup of the cells that are not singled out. There are only a few
// kinds, and running the template for each would take most of a keystroke's time.
var plainCells sync.Map

// Drawn returns the markup of a row of cells.
func (row cells) Drawn() (template.HTML, error) {
	var drawn strings.Builder
	for _, c := range row {
		isPlain := !c.Stressed && c.Choice+c.Given == ""
		html, isKnown := plainCells.Load(c.Cell)
		if !isKnown || !isPlain {
			var err error
			if html, err = part("cell", c); err != nil {
				return "", err
			}
		}
		if isPlain && !isKnown {
			plainCells.Store(c.Cell, html)
		}
		if !c.Covered {
			drawn.WriteString(string(html.(template.HTML)))
		}
	}
	return template.HTML(drawn.String()), nil
}

const columnsPerBand = 22

// A stress singles out a mark's cell, with a finding's number if it has one.
type stress struct {
	mark.Mark
	note       int
	isAccepted bool
	given      string // what to show of a wrong answer, which is not in the table
}

func (c *cell) take(s stress) {
	if s.given != "" {
		c.Given = s.given
		return
	}
	c.Accepted = s.isAccepted && (c.Accepted || !c.Stressed)
	c.Stressed = true
	if s.note != 0 {
		c.Notes = append(c.Notes, s.note)
	}
}

func bands(table *draw.Table, stresses []stress) []band {
	return bandsOf(table, stresses, columnsPerBand)
}

// bandsOf cuts a table into bands of width columns, with the stressed cells singled out.
func bandsOf(table *draw.Table, stresses []stress, width int) (list []band) {
	for _, s := range stresses {
		table.Reach(s.Mark)
	}
	stressed := map[*draw.Cell][]stress{}
	for _, s := range stresses {
		at := table.Holding(s.Mark)
		stressed[at] = append(stressed[at], s)
		if !table.IsVertical && s.Col >= 0 {
			makeRoom(table, s.Mark)
		}
	}
	for from := 0; from < table.Columns; from += width {
		var b band
		for col := from; col < min(from+width, table.Columns); col++ {
			b.Columns = append(b.Columns, col)
		}
		for _, r := range table.Rows {
			drawn := row{Row: r.Row.String(), Name: r.Name, Opens: r.Player() == 1}
			for _, col := range b.Columns {
				c := cell{Cell: r.Cells[col]}
				for _, s := range stressed[&r.Cells[col]] {
					c.take(s)
				}
				drawn.Cells = append(drawn.Cells, c)
			}
			b.Rows = append(b.Rows, drawn)
		}
		if table.IsVertical {
			b.turn()
		}
		list = append(list, b)
	}
	return list
}

// makeRoom joins a team's two cells where an X is missing, and separates them where a serve is.
func makeRoom(table *draw.Table, m mark.Mark) {
	upper, lower := table.Cell(m.Row.Team().First(), m.Col), table.Cell(m.Row.Team().First().Partner(), m.Col)
	if m.Value == mark.X && upper != lower && upper.Text+lower.Text == "" {
		upper.Across, lower.Covered = true, true
	} else if table.Holding(m).Covered {
		upper.Across, lower.Covered = false, false
	}
}

// turn fills in the lines of a vertical sheet from its rows.
func (b *band) turn() {
	b.Lines = make([]cells, len(b.Columns))
	for _, r := range b.Rows {
		for line, c := range r.Cells {
			b.Lines[line] = append(b.Lines[line], c)
		}
	}
}
