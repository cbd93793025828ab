package xlsx

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/beevik/etree"
	"github.com/xuri/excelize/v2"
)

// A changed cell leaves stale values in the formulas that use it. Excel can be told to work out the
// whole workbook again. LibreOffice does that only for formulas with no value, so those values are dropped too.

// A reference is some cells of a tab.
type reference struct {
	tab string // in lower case
	area
}

// A dependent is a cell with a formula, and the cells that the formula names.
type dependent struct {
	part  string
	cell  reference
	needs []reference
}

// recalculate has a spreadsheet work out again the formulas that use some cells.
func (b *book) recalculate(changed []reference) {
	var formulas []dependent
	for tab, part := range b.tabs() {
		formulas = append(formulas, dependentsIn(b.read(part), strings.ToLower(tab), part)...)
	}
	if len(formulas) == 0 || len(changed) == 0 {
		return
	}
	calculation := section(b.edit(b.main), "calcPr", "sheets", "functionGroups", "externalReferences", "definedNames")
	calculation.CreateAttr("fullCalcOnLoad", "1")

	const mostFollowed = 2000 // each is compared with every formula
	for i := 0; i < min(len(changed), mostFollowed); i++ {
		formulas = slices.DeleteFunc(formulas, func(d dependent) bool {
			if !slices.ContainsFunc(d.needs, changed[i].isIn) {
				return false
			}
			changed = append(changed, d.cell)
			dropValue(cellAt(b.edit(d.part), d.cell.first))
			return true
		})
	}
}

func (r reference) isIn(other reference) bool { return r.tab == other.tab && other.holds(r.first) }

// dropValue flags a formula as one to be calculated, which tells it from one that a program never gave a value.
func dropValue(cell *etree.Element) {
	removeChildren(cell, func(e *etree.Element) bool { return e.Tag != "f" })
	cell.RemoveAttr("t")
	cell.SelectElement("f").CreateAttr("ca", "1")
}

func dependentsIn(sheet *etree.Element, tab, part string) (list []dependent) {
	type original struct {
		text string
		at   point
	}
	shared := map[string]original{} // a formula that was filled along a row is stored once
	for _, formula := range sheet.FindElements("sheetData/row/c/f") {
		at, err := pointOf(attribute(formula.Parent(), "r"))
		if err != nil {
			continue
		}
		from, id := original{formula.Text(), at}, attribute(formula, "si")
		if from.text == "" {
			from = shared[id]
		} else if id != "" {
			shared[id] = from
		}
		shift := point{at.col - from.at.col, at.row - from.at.row}
		list = append(list, dependent{part, reference{tab, area{at, at}}, referencesIn(from.text, tab, shift)})
	}
	return list
}

var (
	quotedText = regexp.MustCompile(`"[^"]*"`)
	cellsNamed = regexp.MustCompile(`(?:(?:'((?:[^']|'')+)'|([\pL\pN_.]+))!)?` +
		`(?:(\$?[A-Z]{1,3}\$?\d+)(?::(\$?[A-Z]{1,3}\$?\d+))?|(\$?[A-Z]{1,3}|\$?\d+):(\$?[A-Z]{1,3}|\$?\d+))`)
	cornerParts = regexp.MustCompile(`^(?:(\$?)([A-Z]+))?(?:(\$?)(\d+))?$`)
)

// referencesIn returns the cells that a formula names, once it has been moved. It does not look into named ranges.
func referencesIn(formula, tab string, shift point) (list []reference) {
	for _, m := range cellsNamed.FindAllStringSubmatch(quotedText.ReplaceAllString(formula, ""), -1) {
		named := strings.ToLower(strings.ReplaceAll(m[1], "''", "'") + m[2])
		first := cornerOf(m[3]+m[5], shift, point{1, 1})
		last := cornerOf(cmp.Or(m[4], m[3])+m[6], shift, point{excelize.MaxColumns, excelize.TotalRows})
		list = append(list, reference{cmp.Or(named, tab), area{first, last}})
	}
	return list
}

// cornerOf reads "B$3". A whole row or column leaves out one coordinate, which is then that of the edge.
func cornerOf(name string, shift, edge point) point {
	m, at := cornerParts.FindStringSubmatch(name), edge
	if named, err := pointOf(m[2] + "1"); err == nil {
		at.col = named.col + shift.col*(1-len(m[1]))
	}
	if named, err := pointOf("A" + m[4]); err == nil {
		at.row = named.row + shift.row*(1-len(m[3]))
	}
	return at
}
