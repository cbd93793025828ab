package convert

import (
	"strings"

	"github.com/rivo/uniseg"
	"github.com/xuri/excelize/v2"

	"github.com/squashsheet/squashsheet/cmd/internal/core/book"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
)

const (
	rowsPerPage = 50
	mostMerges  = 1000   // each merge of cells takes longer than the last, and an X reads the same without one
	mostRows    = 10_000 // the most rows that can be read back from a workbook
)

// A workbook has its games stacked on one tab, so that a match of
// five prints on a page. Every cell is set as text or as a number, never as a
// formula.
type workbook struct {
	*book.File
	bold, heading, label, cell, blank int // styles
	worksheet
}

// A worksheet is the tab that is being written.
type worksheet struct {
	tab                 string
	row, pageTop        int
	labelWidth, columns int
	isVertical          bool
	merges              [][2]string // made last, since each would slow every later cell
	grids               []string    // the ranges that take marks
}

func newWorksheet(tab string) worksheet { return worksheet{tab: tab, pageTop: 1, labelWidth: 16} }

func encodeWorkbook(blocks []block) ([]byte, error) {
	first := "Match"
	if len(blocks) > 0 && blocks[0].tab != "" {
		first, blocks = blocks[0].tab, blocks[1:]
	}
	w := &workbook{File: book.New(first), worksheet: newWorksheet(first)}
	w.defineStyles()
	for _, b := range blocks {
		w.row++
		switch {
		case b.tab != "":
			w.endTab()
			_, err := w.NewSheet(b.tab)
			w.Try(err)
			w.worksheet = newWorksheet(b.tab)
		case b.table != nil && b.table.IsVertical:
			w.vertical(b.table)
		case b.table != nil:
			w.table(b.table, b.hasTotals)
		case b.isField:
			w.field(b.text, b.value)
		case b.text != "":
			w.line(b)
		}
	}
	w.endTab()
	return w.Bytes()
}

func (w *workbook) endTab() {
	for _, merge := range w.merges[:min(len(w.merges), mostMerges)] {
		w.Try(w.MergeCell(w.tab, merge[0], merge[1]))
	}
	w.offerMarks()
	w.layOutPage()
}

func (w *workbook) defineStyles() {
	var box []excelize.Border
	for _, side := range []string{"left", "right", "top", "bottom"} {
		box = append(box, excelize.Border{Type: side, Color: "000000", Style: 1})
	}
	bold := &excelize.Font{Bold: true, Family: "Calibri", Size: 11}
	centred := &excelize.Alignment{Horizontal: "center", Vertical: "center"}
	shaded := excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8E8E8"}}
	w.bold = w.Style(excelize.Style{Font: bold})
	w.heading = w.Style(excelize.Style{Font: bold, Border: box, Alignment: centred, Fill: shaded})
	w.label = w.Style(excelize.Style{Border: box, Alignment: &excelize.Alignment{Vertical: "center"}, NumFmt: book.TextFormat})
	w.blank = w.Style(excelize.Style{Border: box[3:], NumFmt: book.TextFormat})
	w.cell = w.Style(excelize.Style{Border: box, Alignment: centred, NumFmt: book.TextFormat})
}

func (w *workbook) line(b block) {
	cell := w.At(1, w.row)
	w.Try(w.SetCellStr(w.tab, cell, b.text))
	if b.isHeading {
		w.Try(w.SetCellStyle(w.tab, cell, cell, w.bold))
		if w.row+6 > w.pageTop+rowsPerPage { // keep a game on one page
			w.Try(w.InsertPageBreak(w.tab, cell))
			w.pageTop = w.row
		}
	}
}

// field writes a label, with a line beside it to fill in.
func (w *workbook) field(label, value string) {
	const width = 10 // cells
	w.Try(w.SetCellStr(w.tab, w.At(1, w.row), label))
	if value != "" {
		w.Try(w.SetCellStr(w.tab, w.At(2, w.row), value))
	}
	w.Try(w.SetCellStyle(w.tab, w.At(2, w.row), w.At(1+width, w.row), w.blank))
	w.merges = append(w.merges, [2]string{w.At(2, w.row), w.At(1+width, w.row)})
}

// totals adds a column in which each team has one cell.
func (w *workbook) totals(t *draw.Table) {
	col, players := t.Columns+2, len(t.Rows)/2
	w.columns = max(w.columns, t.Columns+1)
	w.Try(w.SetCellStr(w.tab, w.At(col, w.row), "Total"))
	w.Try(w.SetCellStyle(w.tab, w.At(col, w.row), w.At(col, w.row), w.heading))
	w.Try(w.SetCellStyle(w.tab, w.At(col, w.row+1), w.At(col, w.row+len(t.Rows)), w.cell))
	for top := w.row + 1; players > 1 && top < w.row+len(t.Rows); top += players {
		w.merges = append(w.merges, [2]string{w.At(col, top), w.At(col, top+1)})
	}
}

// offerMarks gives every cell of the grids a drop-down. Other text may still be typed, and is for check to judge.
func (w *workbook) offerMarks() {
	if len(w.grids) == 0 || len(w.grids) > mostMerges {
		return
	}
	list := excelize.NewDataValidation(true)
	list.Sqref = strings.Join(w.grids, " ")
	w.Try(list.SetDropList([]string{"R", "L", "R/", "L/", "X", "/", "?"}))
	w.Try(w.AddDataValidation(w.tab, list))
}

func (w *workbook) table(t *draw.Table, hasTotals bool) {
	if hasTotals {
		w.totals(t)
	}
	w.grids = append(w.grids, w.At(2, w.row+1)+":"+w.At(t.Columns+1, w.row+len(t.Rows)))
	w.columns = max(w.columns, t.Columns)
	w.Try(w.SetCellStyle(w.tab, w.At(1, w.row), w.At(t.Columns+1, w.row), w.heading))
	for col := range t.Columns {
		w.Try(w.SetCellInt(w.tab, w.At(col+2, w.row), int64(col)))
	}
	for _, row := range t.Rows {
		w.row++
		w.labelWidth = max(w.labelWidth, uniseg.StringWidth(row.Label())+2)
		w.Try(w.SetRowHeight(w.tab, w.row, 22))
		w.Try(w.SetCellStr(w.tab, w.At(1, w.row), row.Label()))
		w.Try(w.SetCellStyle(w.tab, w.At(1, w.row), w.At(1, w.row), w.label))
		w.Try(w.SetCellStyle(w.tab, w.At(2, w.row), w.At(t.Columns+1, w.row), w.cell))
		for col, cell := range row.Cells {
			if cell.Text != "" {
				w.Try(w.SetCellStr(w.tab, w.At(col+2, w.row), cell.Text))
			}
			if cell.Across {
				w.merges = append(w.merges, [2]string{w.At(col+2, w.row), w.At(col+2, w.row+1)})
			}
		}
	}
}

func (w *workbook) vertical(t *draw.Table) {
	w.columns, w.isVertical = max(w.columns, len(t.Rows)-1), true
	w.Try(w.SetCellStyle(w.tab, w.At(1, w.row), w.At(len(t.Rows), w.row+t.Columns), w.cell))
	w.Try(w.SetCellStyle(w.tab, w.At(1, w.row), w.At(len(t.Rows), w.row), w.heading))
	for y, record := range t.Records() {
		for x, text := range record {
			w.labelWidth = max(w.labelWidth, uniseg.StringWidth(text)+2)
			if text != "" {
				w.Try(w.SetCellStr(w.tab, w.At(x+1, w.row+y), text))
			}
		}
	}
	w.row += t.Columns
}

func (w *workbook) layOutPage() {
	last, err := excelize.ColumnNumberToName(max(w.columns+1, 2))
	w.Try(err)
	w.Try(w.SetColWidth(w.tab, "A", "A", float64(w.labelWidth)))
	w.Try(w.SetColWidth(w.tab, "B", last, 5.5))
	if w.isVertical {
		w.Try(w.SetColWidth(w.tab, "B", last, float64(w.labelWidth)))
	}
	w.Try(w.SetSheetProps(w.tab, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	w.Try(w.SetPageLayout(w.tab, &excelize.PageLayoutOptions{FitToWidth: new(1), FitToHeight: new(0)}))
	w.Try(w.SetPageMargins(w.tab, &excelize.PageLayoutMarginsOptions{Left: new(0.6), Right: new(0.6), Top: new(0.5), Bottom: new(0.5)}))
}
