package xlsx

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"

	"github.com/squashsheet/squashsheet/grammar"
)

// Mark returns a copy of a workbook with one more tab, which lists the findings and links to their cells.
// Conditional formats colour those cells until they are typed over, so the cells themselves are not touched.
// What an earlier Mark added is replaced.
func Mark(data []byte, findings []Finding) ([]byte, error) {
	b, err := open(data)
	if err != nil {
		return nil, err
	}
	tabs, err := b.readTabs(data)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(findings, func(f Finding) bool { return len(f.Cells) == 0 }) {
		return nil, errors.New("a finding has no cell")
	}
	fills, err := fillsOf(findings)
	if err != nil {
		return nil, err
	}
	parts := b.tabs()
	for i := range tabs {
		if part := parts[tabs[i].Name]; part != "" {
			b.colour(part, &tabs[i], fills[tabs[i].Name])
		}
	}
	list(b.findingsSheet(tabs), findings)
	return b.bytes()
}

// A fill is a colour as a workbook spells it.
type fill string

const errorFill, warningFill fill = "FFFFB3B3", "FFFFEB9C"

// fillsOf returns the colour of each faulty cell, by its tab.
func fillsOf(findings []Finding) (map[string]map[point]fill, error) {
	fills := map[string]map[point]fill{}
	for _, f := range findings {
		for _, place := range f.Cells {
			tab, at, err := locate(place)
			if err != nil {
				return nil, err
			}
			if fills[tab] == nil {
				fills[tab] = map[point]fill{}
			}
			fills[tab][at] = cmp.Or(fills[tab][at], warningFill)
			if f.IsError {
				fills[tab][at] = errorFill
			}
		}
	}
	return fills, nil
}

// ownRule starts the formula of each conditional format that Mark adds, so that they can be found again. Its value is
// 0.
const ownRule = `N("squashsheet")+`

func isOwnFormat(e *etree.Element) bool {
	formula := e.FindElement("cfRule/formula")
	return e.Tag == "conditionalFormatting" && formula != nil && strings.HasPrefix(formula.Text(), ownRule)
}

// beforeFormats are the elements of a tab that must come before a new conditional format.
var beforeFormats = []string{
	"sheetData", "sheetCalcPr", "sheetProtection", "protectedRanges", "scenarios", "autoFilter", "sortState",
	"dataConsolidate", "customSheetViews", "mergeCells", "phoneticPr", "conditionalFormatting",
}

// colour replaces the conditional formats that Mark has added to a tab.
func (b *book) colour(part string, tab *grammar.Tab, fills map[point]fill) {
	if fills == nil && !slices.ContainsFunc(b.read(part).ChildElements(), isOwnFormat) {
		return
	}
	sheet := b.edit(part)
	removeChildren(sheet, isOwnFormat)
	priority := 0
	for _, rule := range sheet.FindElements(".//cfRule") {
		priority = max(priority, number(rule, "priority"))
	}
	next, styles := placeAfter(sheet, beforeFormats...), map[fill]string{}
	inOrder := func(a, b point) int { return cmp.Or(a.row-b.row, a.col-b.col) }
	for i, at := range slices.SortedFunc(maps.Keys(fills), inOrder) {
		if styles[fills[at]] == "" {
			styles[fills[at]] = b.styleOf(fills[at])
		}
		format := insertChild(sheet, next+i, "conditionalFormatting", "sqref", at.String())
		rule := addChild(format, "cfRule", "type", "expression", "dxfId", styles[fills[at]], "priority", strconv.Itoa(priority+1+i))
		addChild(rule, "formula").SetText(ownRule + whileUnchanged(tab, at))
	}
}

// whileUnchanged returns a formula that is true as long as a cell has the text that it has now.
// A cell with a digit in it may be a number or a date that is only shown so, and stays coloured.
func whileUnchanged(tab *grammar.Tab, at point) string {
	const longest = 40
	text := ""
	if at.row <= len(tab.Rows) && at.col <= len(tab.Rows[at.row-1]) {
		text = tab.Rows[at.row-1][at.col-1]
	}
	isControlOrDigit := func(r rune) bool { return r < ' ' || '0' <= r && r <= '9' }
	if len(text) > longest || strings.ContainsFunc(text, isControlOrDigit) {
		return "1"
	}
	return fmt.Sprintf(`EXACT(%s,"%s")`, at, strings.ReplaceAll(text, `"`, `""`))
}

// styleOf returns the index of the conditional style that has a fill, and adds it if there is none.
func (b *book) styleOf(colour fill) string {
	var styles *etree.Element
	if part := b.relatedAs(b.main, "styles"); b.has(part) {
		styles = b.edit(part)
	} else {
		styles, _ = b.add("styles", "styleSheet")
	}
	all := section(styles, "dxfs", "numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles")
	at := slices.IndexFunc(all.ChildElements(), func(style *etree.Element) bool {
		return len(style.ChildElements()) == 1 && style.FindElement("fill/patternFill/bgColor[@rgb='"+string(colour)+"']") != nil
	})
	if at < 0 {
		at = len(all.ChildElements())
		pattern := addChild(addChild(addChild(all, "dxf"), "fill"), "patternFill", "patternType", "solid")
		addChild(pattern, "fgColor", "rgb", string(colour))
		addChild(pattern, "bgColor", "rgb", string(colour))
		recount(all)
	}
	return strconv.Itoa(at)
}
