package xlsx

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"
	"github.com/xuri/excelize/v2"
)

// A Change is a new text for one cell.
type Change struct {
	Place    string // "Game 2!F4"
	Old, New string
}

// Amend returns a copy of a workbook with some cells changed. It refuses to write over a formula.
// The other tabs, and all other parts of the file, are copied byte for byte, except
// for what it takes to have the formulas that use those cells worked out again.
func Amend(data []byte, changes []Change) ([]byte, error) {
	b, err := open(data)
	if err != nil {
		return nil, err
	}
	tabs := b.tabs()
	var changed []reference
	for _, c := range changes {
		tab, at, err := locate(c.Place)
		if err != nil {
			return nil, err
		}
		sheet := b.edit(tabs[tab])
		cell := cellAt(sheet, at)
		if cell.SelectElement("f") != nil {
			return nil, fmt.Errorf("%s has a formula, which is never written over", c.Place)
		}
		unmerge(sheet, at) // an X may be merged across its team's rows
		setText(cell, c.New)
		changed = append(changed, reference{strings.ToLower(tab), area{at, at}})
	}
	b.recalculate(changed)
	return b.bytes()
}

// A point is where a cell is, counting from 1.
type point struct{ col, row int }

func pointOf(name string) (at point, err error) {
	at.col, at.row, err = excelize.CellNameToCoordinates(name)
	return at, err
}

func (p point) String() string {
	name, _ := excelize.CoordinatesToCellName(p.col, p.row) // it came from a name
	return name
}

// locate reads a place such as "Game 2!F4".
func locate(place string) (tab string, at point, err error) {
	mark := strings.LastIndexByte(place, '!')
	at, err = pointOf(place[mark+1:])
	return place[:max(mark, 0)], at, err
}

// An area is a range of cells, such as "B2:C5".
type area struct{ first, last point }

// areaOf reads a range such as "B2:C5", or one cell. It returns an empty area if the name is not valid.
func areaOf(name string) area {
	from, to, _ := strings.Cut(name, ":")
	first, firstErr := pointOf(from)
	last, lastErr := pointOf(cmp.Or(to, from))
	if firstErr != nil || lastErr != nil {
		return area{first: point{1, 1}}
	}
	return area{first, last}
}

func (a area) holds(p point) bool {
	inColumns := a.first.col <= p.col && p.col <= a.last.col
	inRows := a.first.row <= p.row && p.row <= a.last.row
	return inColumns && inRows
}

// cellAt returns a cell of a tab. One that the file leaves out is made, with the look that it has on the screen.
func cellAt(sheet *etree.Element, at point) *etree.Element {
	rowNumber := func(e *etree.Element) int { return number(e, "r") }
	row, _ := numbered(section(sheet, "sheetData"), "row", at.row, strconv.Itoa(at.row), rowNumber)
	cell, isNew := numbered(row, "c", at.col, at.String(), func(e *etree.Element) int {
		named, _ := pointOf(attribute(e, "r"))
		return named.col
	})
	if !isNew {
		return cell
	}
	row.RemoveAttr("spans")
	style := attribute(row, "s")
	for _, columns := range sheet.FindElements("cols/col") {
		if number(columns, "min") <= at.col && at.col <= number(columns, "max") {
			style = cmp.Or(style, attribute(columns, "style"))
		}
	}
	if style != "" {
		cell.CreateAttr("s", style)
	}
	return cell
}

// numbered returns the nth row of a tab or cell of a row, and makes it if it is missing.
// One that does not give its number follows the one before.
func numbered(parent *etree.Element, tag string, n int, name string, numberOf func(*etree.Element) int) (_ *etree.Element, isNew bool) {
	at, reached := 0, 0
	for child := range parent.SelectElementsSeq(tag) {
		reached = max(reached+1, numberOf(child))
		if reached == n {
			return child, false
		}
		if reached > n {
			break
		}
		at = child.Index() + 1
	}
	return insertChild(parent, at, tag, "r", name), true
}

// setText changes a cell's text and keeps its style. The text goes in the cell itself, so that the table of shared
// strings need not change.
func setText(cell *etree.Element, text string) {
	cell.Attr = slices.DeleteFunc(cell.Attr, func(a etree.Attr) bool { return a.Key != "r" && a.Key != "s" })
	cell.Child = nil
	if text != "" {
		cell.CreateAttr("t", "inlineStr")
		addText(addChild(cell, "is"), text)
	}
}

func addText(parent *etree.Element, text string) {
	addChild(parent, "t", "xml:space", "preserve").SetText(text)
}

func unmerge(sheet *etree.Element, at point) {
	merges := sheet.SelectElement("mergeCells")
	if merges == nil {
		return
	}
	removeChildren(merges, func(merge *etree.Element) bool { return areaOf(attribute(merge, "ref")).holds(at) })
	recount(merges)
	if len(merges.ChildElements()) == 0 {
		sheet.RemoveChild(merges)
	}
}
