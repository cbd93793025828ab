package xlsx

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/beevik/etree"
)

// This file finds and changes the cells in the XML of a tab.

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

// isFilledByArray reports whether a cell gets its value from an array formula, which only the first of its cells holds.
func isFilledByArray(sheet *etree.Element, at point) bool {
	return slices.ContainsFunc(sheet.FindElements("sheetData/row/c/f[@t='array']"), func(formula *etree.Element) bool {
		return areaOf(attribute(formula, "ref")).holds(at)
	})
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
