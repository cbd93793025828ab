// Package page writes self-contained HTML: a match as its paper sheet looks,
// results and worksheets, and the same as parts of the web page. html/template escapes all that comes from a sheet.
package page

import (
	"embed"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

//go:embed *.html style.css
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "*.html", "style.css"))
})

func render[T any](w io.Writer, name string, data T) error {
	var page strings.Builder
	if err := templates().ExecuteTemplate(&page, name, data); err != nil {
		return err
	}
	_, err := io.WriteString(w, safe.Lines(page.String()))
	return err
}

// A band is as many of a game's columns as fit across a page.
type band struct {
	Columns []int
	Rows    []row
	Lines   [][]cell // of a vertical sheet, whose rows only head its columns
}

type row struct {
	Row, Name string
	Opens     bool // it is its team's first
	Cells     []cell
}

type cell struct {
	draw.Cell
	Stressed bool
	Notes    []int // the numbers of the findings at it

	Choice, Spoken string // if it can be picked
}

const columnsPerBand = 22

// A stress singles out a mark's cell, with a finding's number if it has one.
type stress struct {
	mark.Mark
	note int
}

func bands(table *draw.Table, stresses []stress) (list []band) {
	for _, s := range stresses {
		table.Reach(s.Mark)
	}
	stressed := map[*draw.Cell][]int{}
	for _, s := range stresses {
		at := table.Holding(s.Mark)
		stressed[at] = append(stressed[at], s.note)
		if !table.IsVertical && s.Col >= 0 {
			makeRoom(table, s.Mark)
		}
	}
	for from := 0; from < table.Columns; from += columnsPerBand {
		var b band
		for col := from; col < min(from+columnsPerBand, table.Columns); col++ {
			b.Columns = append(b.Columns, col)
		}
		for _, r := range table.Rows {
			drawn := row{Row: r.Row.String(), Name: r.Name, Opens: r.Player() == 1}
			for _, col := range b.Columns {
				notes := stressed[&r.Cells[col]]
				numbers := slices.DeleteFunc(slices.Clone(notes), func(n int) bool { return n == 0 })
				drawn.Cells = append(drawn.Cells, cell{Cell: r.Cells[col], Stressed: notes != nil, Notes: numbers})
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

// makeRoom joins a team's two cells where an X is missing, and parts them where a serve is.
func makeRoom(table *draw.Table, m mark.Mark) {
	upper, lower := table.Cell(m.Row.Team().First(), m.Col), table.Cell(m.Row.Team().First().Partner(), m.Col)
	if m.Value == mark.X && upper != lower && upper.Text+lower.Text == "" {
		upper.Across, lower.Covered = true, true
	} else if table.Holding(m).Covered {
		upper.Across, lower.Covered = false, false
	}
}

func (b *band) turn() {
	b.Lines = make([][]cell, len(b.Columns))
	for _, r := range b.Rows {
		for line, c := range r.Cells {
			b.Lines[line] = append(b.Lines[line], c)
		}
	}
}
