package convert

import (
	"errors"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
)

const (
	tab         = "Match"
	rowsPerPage = 46
	mostMerges  = 1000   // each takes longer than the last, and an X reads alike without one
	mostRows    = 10_000 // that can be read from one
)

// A workbook is written on one tab, with the games stacked so that a match of
// five prints on a page. Every cell is set as text or as a number, never as a
// formula.
type workbook struct {
	*excelize.File
	row, pageTop               int
	labelWidth, columns        int
	bold, heading, label, cell int         // styles
	merges                     [][2]string // made last, since each would slow every later cell
	err                        error
}

func (w *workbook) try(err error) { w.err = errors.Join(w.err, err) }

func (w *workbook) at(col, row int) string {
	name, err := excelize.CoordinatesToCellName(col, row)
	w.try(err)
	return name
}

func (w *workbook) style(s excelize.Style) int {
	id, err := w.NewStyle(&s)
	w.try(err)
	return id
}

func encodeWorkbook(blocks []block) ([]byte, error) {
	w := &workbook{File: excelize.NewFile(), pageTop: 1, labelWidth: 16}
	defer w.Close()
	w.try(w.SetSheetName(w.GetSheetName(0), tab))
	w.defineStyles()
	for _, b := range blocks {
		w.row++
		if b.table != nil {
			w.table(b.table)
		} else if b.text != "" {
			w.line(b)
		}
	}
	for _, merge := range w.merges[:min(len(w.merges), mostMerges)] {
		w.try(w.MergeCell(tab, merge[0], merge[1]))
	}
	w.layOutPage()
	data, err := w.WriteToBuffer()
	w.try(err)
	if w.err != nil {
		return nil, w.err
	}
	return data.Bytes(), nil
}

func (w *workbook) defineStyles() {
	const textFormat = 49 // what is typed in stays as typed
	var box []excelize.Border
	for _, side := range []string{"left", "right", "top", "bottom"} {
		box = append(box, excelize.Border{Type: side, Color: "000000", Style: 1})
	}
	bold := &excelize.Font{Bold: true, Family: "Calibri", Size: 11}
	centred := &excelize.Alignment{Horizontal: "center", Vertical: "center"}
	shaded := excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8E8E8"}}
	w.bold = w.style(excelize.Style{Font: bold})
	w.heading = w.style(excelize.Style{Font: bold, Border: box, Alignment: centred, Fill: shaded})
	w.label = w.style(excelize.Style{Border: box, Alignment: &excelize.Alignment{Vertical: "center"}, NumFmt: textFormat})
	w.cell = w.style(excelize.Style{Border: box, Alignment: centred, NumFmt: textFormat})
}

func (w *workbook) line(b block) {
	cell := w.at(1, w.row)
	w.try(w.SetCellStr(tab, cell, b.text))
	if b.isHeading {
		w.try(w.SetCellStyle(tab, cell, cell, w.bold))
		if w.row+6 > w.pageTop+rowsPerPage { // keep a game on one page
			w.try(w.InsertPageBreak(tab, cell))
			w.pageTop = w.row
		}
	}
}

func (w *workbook) table(t *draw.Table) {
	w.columns = max(w.columns, t.Columns)
	w.try(w.SetCellStyle(tab, w.at(1, w.row), w.at(t.Columns+1, w.row), w.heading))
	for col := range t.Columns {
		w.try(w.SetCellInt(tab, w.at(col+2, w.row), int64(col)))
	}
	for _, row := range t.Rows {
		w.row++
		w.labelWidth = max(w.labelWidth, uniseg.StringWidth(row.Label())+2)
		w.try(w.SetRowHeight(tab, w.row, 26))
		w.try(w.SetCellStr(tab, w.at(1, w.row), row.Label()))
		w.try(w.SetCellStyle(tab, w.at(1, w.row), w.at(1, w.row), w.label))
		w.try(w.SetCellStyle(tab, w.at(2, w.row), w.at(t.Columns+1, w.row), w.cell))
		for col, cell := range row.Cells {
			if cell.Text != "" {
				w.try(w.SetCellStr(tab, w.at(col+2, w.row), cell.Text))
			}
			if cell.Across {
				w.merges = append(w.merges, [2]string{w.at(col+2, w.row), w.at(col+2, w.row+1)})
			}
		}
	}
}

func (w *workbook) layOutPage() {
	last, err := excelize.ColumnNumberToName(max(w.columns+1, 2))
	w.try(err)
	w.try(w.SetColWidth(tab, "A", "A", float64(w.labelWidth)))
	w.try(w.SetColWidth(tab, "B", last, 5))
	w.try(w.SetSheetProps(tab, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	w.try(w.SetPageLayout(tab, &excelize.PageLayoutOptions{FitToWidth: new(1), FitToHeight: new(0)}))
	w.try(w.SetPageMargins(tab, &excelize.PageLayoutMarginsOptions{Left: new(0.6), Right: new(0.6), Top: new(0.5), Bottom: new(0.5)}))
}
