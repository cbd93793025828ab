package xlsx

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"
	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/grammar"
)

// This file writes the tab that lists the findings, and recognises it when the workbook is read again.

// A Finding is one to be shown in a workbook.
type Finding struct {
	Cells         []string // the cells at fault, such as "Game 2!F4"; the finding links to the first
	IsError       bool
	Code, Message string
}

const findingsTab = "Findings"

// findingHeadings head a list of findings, here and in a table of results.
var findingHeadings = []string{"Place", "Severity", "Code", "Finding"}

func (f *Finding) row() []string {
	if f.IsError {
		return []string{f.Cells[0], "error", f.Code, f.Message}
	}
	return []string{f.Cells[0], "warning", f.Code, f.Message}
}

// clearFindings empties the rows of a list of findings, which quote scores and marks but state none.
// It reports whether the tab is such a list and nothing more.
func clearFindings(rows [][]string) (isOnlyFindings bool) {
	if len(rows) == 0 || !slices.Equal(rows[0], findingHeadings) {
		return false
	}
	for i, row := range rows {
		isFinding := len(row) == len(findingHeadings) && (row[1] == "error" || row[1] == "warning")
		if i == 0 || isFinding {
			rows[i] = nil
		}
	}
	return !slices.ContainsFunc(rows, func(row []string) bool { return row != nil })
}

// findingsSheet returns an empty tab for the findings: that of an earlier marking, or a new last one.
func (b *book) findingsSheet(tabs []grammar.Tab) *etree.Element {
	for _, tab := range tabs {
		if clearFindings(tab.Rows) && !tab.Hidden {
			sheet := b.edit(b.tabs()[tab.Name])
			sheet.Child = nil
			return sheet
		}
	}
	listed := section(b.edit(b.main), "sheets")
	isTaken := func(name string) bool {
		hasName := func(e *etree.Element) bool { return strings.EqualFold(attribute(e, "name"), name) }
		return slices.ContainsFunc(listed.ChildElements(), hasName)
	}
	name, last := findingsTab, 0
	if isTaken(name) {
		name = unused(findingsTab+" (%d)", isTaken)
	}
	for tab := range listed.ChildElementsSeq() {
		last = max(last, number(tab, "sheetId"))
	}
	sheet, id := b.add("worksheet", "worksheet")
	addChild(listed, "sheet", "xmlns:r", b.relationFamily(), "name", name, "sheetId", strconv.Itoa(last+1), "r:id", id)
	return sheet
}

// list fills an empty tab. Its text carries its own look, so that the workbook's styles stay as they are.
func list(sheet *etree.Element, findings []Finding) {
	rows := [][]string{findingHeadings}
	for i := range findings {
		rows = append(rows, findings[i].row())
	}
	setWidths(addChild(sheet, "cols"), rows)
	cells := addChild(sheet, "sheetData")
	for y, texts := range rows {
		row := addChild(cells, "row", "r", strconv.Itoa(y+1))
		for x, text := range texts {
			cell := addChild(row, "c", "r", point{x + 1, y + 1}.String(), "t", "inlineStr")
			addStyledText(addChild(cell, "is"), text, y == 0, x == 0)
		}
	}
	for i, f := range findings {
		tab, at, _ := locate(f.Cells[0])
		location := fmt.Sprintf("'%s'!%s", strings.ReplaceAll(tab, "'", "''"), at)
		addChild(section(sheet, "hyperlinks", "sheetData"), "hyperlink", "ref", point{1, i + 2}.String(), "location", location)
	}
}

func setWidths(columns *etree.Element, rows [][]string) {
	const widest = 250
	for x := range findingHeadings {
		width := 0
		for _, row := range rows {
			width = max(width, uniseg.StringWidth(row[x]))
		}
		n := strconv.Itoa(x + 1)
		addChild(columns, "col", "min", n, "max", n, "width", strconv.Itoa(min(width, widest)+3), "customWidth", "1")
	}
}

func addStyledText(parent *etree.Element, text string, isHeading, isLink bool) {
	if isHeading || isLink {
		parent = addChild(parent, "r")
	}
	switch {
	case isHeading:
		addChild(addChild(parent, "rPr"), "b")
	case isLink:
		look := addChild(parent, "rPr")
		addChild(look, "color", "rgb", "FF0563C1")
		addChild(look, "u")
	}
	addText(parent, text)
}
