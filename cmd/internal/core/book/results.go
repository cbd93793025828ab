package book

import (
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/cmd/internal/core/results"
)

// Results returns a workbook with a tab for each grid.
func Results(grids []results.Grid) ([]byte, error) {
	f := New(grids[0].Title)
	styles := tableStyles{
		heading: f.Style(excelize.Style{Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}, Fill: solid("E8E8E8")}),
		flagged: f.Style(excelize.Style{NumFmt: TextFormat, Fill: solid("FFB3B3")}),
		text:    f.Style(excelize.Style{NumFmt: TextFormat}),
	}
	for _, g := range grids {
		_, err := f.NewSheet(g.Title)
		f.Try(err)
		f.Try(f.SetSheetProps(g.Title, &excelize.SheetPropsOptions{FitToPage: new(true)}))
		f.Try(f.SetPageLayout(g.Title, &excelize.PageLayoutOptions{Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}))
		f.table(g, styles)
	}
	return f.Bytes()
}

func solid(colour string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}
}

type tableStyles struct{ heading, text, flagged int }

func (f *File) table(g results.Grid, styles tableStyles) {
	const widest = 100
	w, err := f.NewStreamWriter(g.Title)
	if err != nil {
		f.Try(err)
		return
	}
	cells := make([]any, len(g.Columns)) // as the stream takes them
	for i, width := range g.Widths() {
		f.Try(w.SetColWidth(i+1, i+1, float64(min(width, widest)+3)))
		cells[i] = excelize.Cell{StyleID: styles.heading, Value: g.Columns[i].Heading}
	}
	f.Try(w.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	f.Try(w.SetRow("A1", cells))
	for n, row := range g.Rows {
		style := styles.text
		if g.Flagged[n] {
			style = styles.flagged
		}
		for i, text := range row {
			cells[i] = excelize.Cell{StyleID: style, Value: text}
			if number, err := strconv.Atoi(text); err == nil && g.Columns[i].IsNumeric {
				cells[i] = number
			}
		}
		f.Try(w.SetRow(f.At(1, n+2), cells))
	}
	f.Try(w.Flush())
}
